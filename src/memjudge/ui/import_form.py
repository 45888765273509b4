"""Uploading files of trials: a preview, the choice of columns and of a score, and the outcome."""

from collections.abc import Sequence

import streamlit as st

from memjudge.errors import UserError
from memjudge.formats.source import SourceFile
from memjudge.text import Text
from memjudge.ui.forms import yaml_form
from memjudge.ui.render import notice, show
from memjudge.ui.session import translator, workspace
from memjudge.workflows.ingest import ImportOptions, import_files
from memjudge.workflows.intake import Imported, RunTaken
from memjudge.workflows.preview import MAPPABLE, Preview, preview
from memjudge.workflows.regrade import set_tool_map, tool_map_text

Given = dict[str, object]

_OUTCOME = "import-outcome"
_PREVIEWS = "import-previews"
_MAIN_FIELDS = ("case", "input", "output", "expected", "judge", "reason", "human", "time")
_RULES = ("threshold", "at_most", "passing")


def import_form() -> None:
    t = translator()
    uploads = st.file_uploader(t("data.files"), accept_multiple_files=True, key="files", on_change=_forget)
    files = [SourceFile.of_bytes(upload.name, upload.getvalue()) for upload in uploads or ()]
    reading = st.container()
    with st.container(horizontal=True):
        given: Given = {
            name: st.text_input(
                t(f"data.{name}"), placeholder=t(f"data.{name}_default"), key=f"import-{name}"
            )
            for name in ("run", "agent", "time")
        }
    with st.container(horizontal=True):
        given |= {
            name: st.checkbox(t(f"data.{name}"), key=f"import-{name}") for name in ("skip_bad", "retest")
        }
    if uploads:
        with reading:
            given |= _how_to_read(files[0], uploads[0].file_id, {"time": given["time"]}, len(files))
    if st.button(t("data.import"), type="primary", disabled=not files, key="import"):
        _import(files, given)
    outcome = st.session_state.get(_OUTCOME)
    if isinstance(outcome, RunTaken):
        notice("warn", Text("data.run_taken", **outcome.details))
        st.button(t("data.as_new_run"), on_click=_import, args=(files, given | {"as_new_run": True}))
    elif isinstance(outcome, UserError):
        notice("bad", outcome.text)
    elif isinstance(outcome, Imported):
        _show_imported(outcome)


def _how_to_read(file: SourceFile, key: str, given: Given, files: int) -> Given:
    """Each step offers what the file gives under the choices before it."""
    t = translator()
    if parts := _previewed(file, given).parts:
        part = st.selectbox(
            t("mapping.part"), parts, None, placeholder=t("mapping.any_part"), key=f"part-{key}"
        )
        given, key = given | {"part": part}, f"{key}-{part}"
    guess = _previewed(file, given)
    if guess.columns:
        given |= {"map": _mapping(guess, key)}
    mapped = _previewed(file, given)
    if mapped.scores or mapped.columns:
        given |= _score_choice(mapped, key)
    show("preview", file=file.name, preview=_previewed(file, given), files=files)
    return given


def _mapping(guess: Preview, key: str) -> tuple[str, ...]:
    """Only what differs from the guess, so that other files of the upload are still read by their headers."""
    t, chosen = translator(), {}

    def boxes(names: Sequence[str]) -> None:
        with st.container(horizontal=True, key=f"columns-{names[0]}"):
            for name in names:
                guessed = [guess.mapping[name]] if name in guess.mapping else []
                picked = _several(t(f"column.{name}"), guess.columns, guessed, f"{name}-{key}")
                chosen.update({name: "+".join(picked)} if picked != guessed else {})

    is_doubtful = guess.needs_mapping or (bool(guess.unused) and not guess.has_answers)
    with st.expander(t("mapping.title"), expanded=is_doubtful, key=f"mapping-{key}"):
        boxes(_MAIN_FIELDS)
        if st.checkbox(t("mapping.more"), key=f"more-{key}"):
            boxes([name for name in MAPPABLE if name not in (*_MAIN_FIELDS, "score")])
            for family in ("human", "tags"):
                known = [column for name, column in guess.mapping.items() if name.startswith(f"{family}.")]
                picked = _several(t(f"mapping.{family}"), guess.columns, known, f"{family}s-{key}")
                chosen |= {
                    f"{family}.{column.replace('=', ' ')}": column for column in picked if column not in known
                }
                chosen |= {
                    name: ""
                    for name, column in guess.mapping.items()
                    if column in known and column not in picked
                }
    return tuple(f"{name}={column}" for name, column in chosen.items())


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


def _score_choice(mapped: Preview, key: str) -> Given:
    t, seen = translator(), mapped.scores
    only = 0 if len(seen) == 1 else None
    with st.container(horizontal=True, key="columns-score"):
        name = st.selectbox(
            t("mapping.score"),
            [*dict.fromkeys([*seen, *mapped.columns])],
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
            None,
            lambda name: t(f"mapping.{name}"),
            placeholder=t("mapping.plain"),
            key=f"rule-{key}",
        )
        value = st.text_input(t(f"mapping.{rule}_value"), key=f"value-{key}-{rule}").strip() if rule else ""
    if not (rule and value):
        # Left as it was offered, it is no choice, and another file of the upload need not have it.
        return {} if [name] == list(seen) else {"score": name}
    words = [word.strip() for word in value.replace("，", ",").split(",") if word.strip()]
    return {"score": name, rule: words if rule == "passing" else value}


def _previewed(file: SourceFile, given: Given) -> Preview:
    previews: dict[str, Preview] = st.session_state.setdefault(_PREVIEWS, {})
    key = repr(sorted((name, value) for name, value in given.items() if value))
    if key not in previews:
        try:
            previews[key] = preview(file, ImportOptions.of(**given))
        except UserError as error:
            previews[key] = Preview(problem=error.text)
    return previews[key]


def _forget() -> None:
    for key in (_OUTCOME, _PREVIEWS):
        st.session_state.pop(key, None)


def _import(files: Sequence[SourceFile], given: Given) -> None:
    label = translator()("data.importing")
    bar = st.progress(0.0, label)

    def tell(done: int, size: int) -> None:
        bar.progress(min(done / (size or 1), 1.0), label)

    try:
        st.session_state[_OUTCOME] = import_files(workspace(), files, ImportOptions.of(**given), tell)
    except UserError as error:
        st.session_state[_OUTCOME] = error
    bar.empty()


def _show_imported(imported: Imported) -> None:
    show("imported", imported=imported)
    if imported.unplaced:
        suggestion = tool_map_text(imported.suggested_map)
        yaml_form(
            f"suggestion-{hash(suggestion)}",
            translator()("data.suggested_map"),
            suggestion,
            lambda space, file: set_tool_map(space, file, extend=True),
        )
