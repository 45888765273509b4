"""Which of the cases' tools and parameters an upload's unknown ones stand for."""

from collections.abc import Collection, Mapping, Sequence

import streamlit as st

from memjudge.domain.vocabulary import ToolMap, ToolRule
from memjudge.ui.app.render import show
from memjudge.ui.app.session import translator, workspace
from memjudge.ui.widgets.drafts import FormDraft
from memjudge.workflows.importing.tool_mapping import unmapped_among

_MOST_TOOLS = 20
_MOST_PARAMS = 30
_UNCHECKED = ""


def tool_map_form(calls: Mapping[str, Collection[tuple[str, ...]]], draft: FormDraft) -> ToolMap:
    """What is left undecided stays unknown, so that the checks are unsure and never wrong."""
    params, suggested, known, guess_param = unmapped_among(workspace(), calls)
    if not params:
        return ToolMap()
    rules = {}
    with st.container(border=True, gap="xsmall", key=f"tool-map-{draft.token}"):
        show("widgets/heading", title="settings.tool_map", note="matching.tools_note")
        for name in list(params)[:_MOST_TOOLS]:
            guess = suggested.root[name].tool
            with st.container(horizontal=True, gap="small"):
                tool = name if name in known else _box(draft, name, list(known), guess, name, is_tool=True)
                chosen = {
                    param: _box(draft, param, known[tool], guess_param(tool, param), f"{name}-{tool}-{param}")
                    for param in params[name][:_MOST_PARAMS]
                    if tool
                }
            renamed = {old: new or None for old, new in chosen.items() if new is not None}
            if tool is not None and (renamed or tool != name):
                rules[name] = ToolRule(tool=tool or None, params=renamed)
    return ToolMap(rules)


def _box(
    draft: FormDraft, name: str, options: Sequence[str], guess: str | None, key: str, *, is_tool: bool = False
) -> str | None:
    t = translator()
    with st.container(width=200 if is_tool else 150, gap=None):
        show("importing/tool_name", name=name, is_tool=is_tool)  # A widget's label would be read as Markdown.
        return draft.choice(
            t("field.tool" if is_tool else "field.name"),
            f"tool-{key}",
            [*options, _UNCHECKED],
            guess if guess and guess in options else None,
            format_func=lambda option: option or t("matching.unchecked"),
            placeholder=t("matching.undecided"),
            label_visibility="collapsed",
        )
