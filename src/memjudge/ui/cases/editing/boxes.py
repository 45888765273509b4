"""Widgets that show one key of a draft and write it back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from memjudge.text import catalogue
from memjudge.ui.app.session import translator
from memjudge.ui.cases.editing.drafts import form
from memjudge.workflows.cases.editing.draft import EditedPart


def row(**options: Any) -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="bottom", gap="small", **options)


def line(part: EditedPart, name: str, **options: Any) -> None:
    _typed(st.text_input, part, name, options)


def area(part: EditedPart, name: str, **options: Any) -> None:
    _typed(st.text_area, part, name, {"height": "content", **options})


def named(
    part: EditedPart, name: str, known: Sequence[str], may_be_empty: bool = False, **options: Any
) -> str:
    """One of the known names, or a new one."""
    t = translator()
    current = part.text(name, t)
    names = [*dict.fromkeys(filter(None, [*known, current]))]
    chosen = st.selectbox(
        options=["", *names] if may_be_empty else names,
        index=names.index(current) + may_be_empty if current else None,
        format_func=lambda name: name or t("common.not_set"),
        accept_new_options=True,
        placeholder=t("editor.choose_or_type"),
        **_bound(part, name, options),
    )
    part.type(name, chosen or "", t)
    return chosen or ""


def choice(
    part: EditedPart, name: str, values: Sequence[Any], wording: Callable[[Any], str], **options: Any
) -> Any:
    """The first is the default."""
    current = part.values.get(name, values[0])
    current = current if current in values else values[0]
    # By position, as two choices may read the same and None is one of them.
    at = st.selectbox(
        options=range(len(values)),
        format_func=lambda at: wording(values[at]),
        index=values.index(current),
        **_bound(part, name, options),
    )
    return _set(part, name, current, values[at])


def choices(part: EditedPart, name: str, values: Sequence[str], wording: Callable[[str], str]) -> None:
    current = list(part.values.get(name, ()))
    options = _bound(part, name, {"placeholder": translator()("mapping.none"), "select_all": False})
    _set(part, name, current, st.multiselect(options=values, default=current, format_func=wording, **options))


def tick(part: EditedPart, name: str, default: bool = False, **options: Any) -> None:
    current = part.values.get(name, default)
    _set(part, name, current, st.checkbox(value=current, **_bound(part, name, options)))


def adder(part: EditedPart, name: str, **values: Any) -> None:
    def add() -> None:
        part.add(name, **values)

    label = translator()(f"editor.add_{name}")
    st.button(f"＋ {label}", key=f"add-{name}-{part.key}", type="tertiary", on_click=add)


def menu(part: EditedPart, name: str, acts: Mapping[str, Callable[[], None]], **options: Any) -> None:
    """Does what is chosen, and is empty again."""
    label, key = translator()(f"editor.{name}"), f"{name}-{part.key}"

    def act() -> None:
        chosen, st.session_state[key] = st.session_state[key], None
        if chosen in acts:
            acts[chosen]()

    options |= {"placeholder": f"＋ {label}", "label_visibility": "collapsed"}
    st.selectbox(label, list(acts), None, key=key, on_change=act, **options)


def remover(owner: EditedPart, name: str, part: EditedPart) -> None:
    def remove() -> None:
        owner.parts(name)[:] = [other for other in owner.parts(name) if other is not part]

    st.button(translator()("editor.remove"), key=f"remove-{part.key}", type="tertiary", on_click=remove)


def _typed(widget: Callable[..., Any], part: EditedPart, name: str, options: dict[str, Any]) -> None:
    t = translator()
    if (hint := f"hint.{name}") in catalogue():
        options = {"placeholder": t(hint), **options}
    options = _bound(part, name, options)

    def box(value: str, key: str) -> Any:
        return widget(value=value, **{**options, "key": key})

    part.type(name, form().box(f"{name}-{part.key}", part.saved_text(name, t), box), t)


def _set(part: EditedPart, name: str, current: Any, chosen: Any) -> Any:
    if chosen != current:
        part.values[name] = chosen
    return chosen


def _bound(part: EditedPart, name: str, options: dict[str, Any]) -> dict[str, Any]:
    t = translator()
    key = f"{name}-{part.key}-{form().token}-{t.language}{options.get('key', '')}"
    return {"label": t.label("field", name), **options, "key": key}
