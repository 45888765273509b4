"""How to read an upload: its sheet, its columns and its score, starting from how its kind was read last."""

from collections.abc import Sequence

import streamlit as st

from memjudge.errors import UserError
from memjudge.formats.source import SourceFile
from memjudge.ui.session import translator
from memjudge.workflows.ingest import ImportOptions
from memjudge.workflows.matching.habits import Habit
from memjudge.workflows.preview import MAPPABLE, Preview, preview

Given = dict[str, object]

PREVIEWS = "import-previews"
_MAIN_FIELDS = ("case", "input", "output", "expected", "judge", "reason", "human", "time")
_RULES = ("threshold", "at_most", "passing")


def how_to_read(file: SourceFile, key: str, habit: Habit) -> Given:
    """Each step offers what the file gives under the choices before it."""
    t = translator()
    given: Given = {}
    if parts := previewed(file, given).parts:
        last = parts.index(habit.part) if habit.part in parts else None
        part = st.selectbox(
            t("mapping.part"), parts, last, placeholder=t("mapping.any_part"), key=f"part-{key}"
        )
        given, key = {"part": part}, f"{key}-{part}"
    guess = previewed(file, given)
    usual = dict(pair.split("=", 1) for pair in habit.map)
    if guess.columns:
        is_doubtful = guess.needs_mapping or (bool(guess.unused) and not guess.has_answers)
        with (columns := st.expander(t("mapping.title"), is_doubtful and not usual, key=f"mapping-{key}")):
            given |= {"map": _mapping(guess, usual, key)}
    mapped = previewed(file, given)
    if mapped.scores or mapped.columns:
        with columns if guess.columns and not mapped.scores else st.container():
            given |= _score_choice(mapped, habit, key)
    return given


def _mapping(guess: Preview, usual: dict[str, str], key: str) -> tuple[str, ...]:
    """Only what differs from the guess, so that other files of the upload are still read by their headers."""
    t, chosen = translator(), dict(usual)

    def boxes(names: Sequence[str]) -> None:
        with st.container(horizontal=True, key=f"columns-{names[0]}"):
            for name in names:
                start = (guess.mapping | usual).get(name)
                picked = "+".join(
                    _several(t(f"column.{name}"), guess.columns, [start] if start else [], f"{name}-{key}")
                )
                chosen[name] = picked

    boxes(_MAIN_FIELDS)
    if st.checkbox(t("mapping.more"), key=f"more-{key}"):
        boxes([name for name in MAPPABLE if name not in (*_MAIN_FIELDS, "score")])
        for family in ("human", "tags"):
            own = {
                name: c for name, c in (guess.mapping | usual).items() if c and name.startswith(f"{family}.")
            }
            picked = _several(t(f"mapping.{family}"), guess.columns, list(own.values()), f"{family}s-{key}")
            chosen |= {f"{family}.{c.replace('=', ' ')}": c for c in picked if c not in own.values()}
            chosen |= {name: "" for name, column in own.items() if column not in picked}
    return tuple(
        f"{name}={column}" for name, column in chosen.items() if column != guess.mapping.get(name, "")
    )


def _several(label: str, options: Sequence[str], default: Sequence[str], key: str) -> list[str]:
    placeholder = translator()("mapping.none")
    return st.multiselect(
        label,
        [*dict.fromkeys([*options, *default])],
        default,
        placeholder=placeholder,
        select_all=False,
        key=f"map-{key}",
    )


def _score_choice(mapped: Preview, habit: Habit, key: str) -> Given:
    t, seen = translator(), mapped.scores
    names = [*dict.fromkeys([*seen, *mapped.columns])]
    only = names.index(habit.score) if habit.score in names else 0 if len(seen) == 1 else None
    usual = {"threshold": habit.threshold, "at_most": habit.at_most, "passing": ", ".join(habit.passing)}
    with st.container(horizontal=True, key="columns-score"):
        name = st.selectbox(
            t("mapping.score"),
            names,
            only,
            format_func=lambda name: f"{name} ({seen[name].values})" if name in seen else name,
            placeholder=t("mapping.none"),
            key=f"score-{key}-{only}",
        )
        if name is None:
            return {}
        rule = st.selectbox(
            t("mapping.rule"),
            _RULES,
            next((at for at, rule in enumerate(_RULES) if usual[rule]), None),
            lambda name: t(f"mapping.{name}"),
            placeholder=t("mapping.plain"),
            key=f"rule-{key}",
        )
        value = (
            st.text_input(t(f"mapping.{rule}_value"), usual[rule] or "", key=f"value-{key}-{rule}").strip()
            if rule
            else ""
        )
    if not (rule and value):
        # Left as it was offered, it is no choice, and another file of the upload need not have it.
        return {} if [name] == list(seen) else {"score": name}
    words = [word.strip() for word in value.replace("，", ",").split(",") if word.strip()]
    return {"score": name, rule: words if rule == "passing" else value}


def previewed(file: SourceFile, given: Given) -> Preview:
    previews: dict[str, Preview] = st.session_state.setdefault(PREVIEWS, {})
    if (key := key_of(given)) not in previews:
        try:
            previews[key] = preview(file, ImportOptions.of(**given))
        except UserError as error:
            previews[key] = Preview(problem=error.text)
    return previews[key]


def key_of(given: Given) -> str:
    return repr(sorted((name, value) for name, value in given.items() if value))
