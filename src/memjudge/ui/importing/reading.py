"""How to read an upload: its sheet, its columns and its score, starting from how its kind was read last."""

from collections.abc import Sequence

import streamlit as st

from memjudge.domain.base import MAX_NAME
from memjudge.errors import UserError
from memjudge.ui.app.session import translator
from memjudge.ui.importing.uploads import WaitingFile
from memjudge.ui.widgets.drafts import FormDraft
from memjudge.workflows.importing.matching.presets import ImportPreset
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.preview import MAPPABLE, ImportPreview, preview

Given = dict[str, object]

_MAIN_FIELDS = ("case", "input", "output", "expected", "judge", "reason", "human", "time")
_RULES = ("threshold", "at_most", "passing")


def how_to_read(file: WaitingFile, draft: FormDraft, preset: ImportPreset) -> Given:
    """Each step offers what the file gives under the choices before it."""
    t = translator()
    given: Given = {}
    key = ""
    if parts := previewed(file, given).parts:
        last = preset.part if preset.part in parts else None
        part = draft.choice(t("mapping.part"), "part", parts, last, placeholder=t("mapping.any_part"))
        given, key = {"part": part}, str(part)
    guess = previewed(file, given)
    usual = dict(pair.split("=", 1) for pair in preset.map)
    if guess.columns:
        is_doubtful = guess.needs_mapping or (bool(guess.unused) and not guess.has_answers)
        with (
            columns := st.expander(
                t("mapping.title"), is_doubtful and not usual, key=f"mapping-{draft.token}-{key}"
            )
        ):
            given |= {"map": _mapping(guess, usual, draft, key)}
    mapped = previewed(file, given)
    if mapped.scores or mapped.columns:
        with columns if guess.columns and not mapped.scores else st.container():
            given |= _score_choice(mapped, preset, draft, key)
    return given


def _mapping(guess: ImportPreview, usual: dict[str, str], draft: FormDraft, key: str) -> tuple[str, ...]:
    """Only what differs from the guess, so that other files of the upload are still read by their headers."""
    t, chosen = translator(), dict(usual)

    def boxes(names: Sequence[str]) -> None:
        with st.container(horizontal=True, key=f"columns-{names[0]}-{draft.token}"):
            for name in names:
                start = (guess.mapping | usual).get(name)
                picked = "+".join(
                    _several(
                        draft, t(f"column.{name}"), guess.columns, [start] if start else [], f"{name}-{key}"
                    )
                )
                chosen[name] = picked

    boxes(_MAIN_FIELDS)
    if draft.tick(t("mapping.more"), f"more-{key}"):
        boxes([name for name in MAPPABLE if name not in (*_MAIN_FIELDS, "score")])
        for family in ("human", "tags"):
            own = {
                name: c for name, c in (guess.mapping | usual).items() if c and name.startswith(f"{family}.")
            }
            picked = _several(
                draft, t(f"mapping.{family}"), guess.columns, list(own.values()), f"{family}s-{key}"
            )
            chosen |= {f"{family}.{c.replace('=', ' ')}": c for c in picked if c not in own.values()}
            chosen |= {name: "" for name, column in own.items() if column not in picked}
    return tuple(
        f"{name}={column}" for name, column in chosen.items() if column != guess.mapping.get(name, "")
    )


def _several(
    draft: FormDraft, label: str, options: Sequence[str], default: list[str], name: str
) -> list[str]:
    def box(chosen: list[str], key: str) -> list[str]:
        offered, placeholder = [*dict.fromkeys([*options, *default, *chosen])], translator()("mapping.none")
        return st.multiselect(label, offered, chosen, placeholder=placeholder, select_all=False, key=key)

    return draft.box(f"map-{name}", default, box)


def _score_choice(mapped: ImportPreview, preset: ImportPreset, draft: FormDraft, key: str) -> Given:
    t, seen = translator(), mapped.scores
    vote = "+".join(seen) if len(seen) > 1 and len("+".join(seen)) <= MAX_NAME else None
    names = [*dict.fromkeys(filter(None, [*seen, vote, *mapped.columns]))]
    labels = {name: f"{name} ({one.values})" for name, one in seen.items()}
    labels |= {vote: t("mapping.vote", n=len(seen))} if vote else {}
    only = preset.score if preset.score in names else names[0] if len(seen) == 1 else None
    usual = {"threshold": preset.threshold, "at_most": preset.at_most, "passing": ", ".join(preset.passing)}
    with st.container(horizontal=True, key=f"columns-score-{draft.token}"):
        name = draft.choice(
            t("mapping.score"),
            f"score-{key}",
            names,
            only,
            format_func=lambda name: labels.get(name, name),
            placeholder=t("mapping.none"),
        )
        if name is None:
            return {}
        rule = draft.choice(
            t("mapping.rule"),
            f"rule-{key}",
            _RULES,
            next(filter(usual.get, _RULES), None),
            format_func=lambda name: t(f"mapping.{name}"),
            placeholder=t("mapping.plain"),
        )
        value = (
            draft.line(t(f"mapping.{rule}_value"), f"{rule}-{key}", usual[rule] or "").strip() if rule else ""
        )
    if not (rule and value):
        # Left as it was offered, it is no choice, and another file of the upload need not have it.
        return {} if [name] == list(seen) else {"score": name}
    words = [word.strip() for word in value.replace("，", ",").split(",") if word.strip()]
    return {"score": name, rule: words if rule == "passing" else value}


def previewed(waiting: WaitingFile, given: Given) -> ImportPreview:
    if (key := key_of(given)) not in waiting.previews:
        try:
            waiting.previews[key] = preview(waiting.file, ImportOptions.of(**given))
        except UserError as error:
            waiting.previews[key] = ImportPreview(problem=error.text)
    return waiting.previews[key]


def key_of(given: Given, *only: str) -> str:
    return repr(sorted((name, value) for name, value in given.items() if value and name in (only or given)))
