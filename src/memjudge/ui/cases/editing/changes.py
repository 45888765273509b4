"""The differences between two versions of a case, in words."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from memjudge.domain.base import as_text
from memjudge.domain.case import Case
from memjudge.domain.checks import Check, Matcher
from memjudge.formats.io.validation import Location
from memjudge.grading.checks.matchers import describe
from memjudge.text import Translator
from memjudge.ui.app.render import show
from memjudge.ui.app.session import translator
from memjudge.ui.cases.check_wording import check_in_words
from memjudge.workflows.cases.editing.box_formats import SPELLINGS
from memjudge.workflows.cases.editing.draft import place_of
from memjudge.workflows.cases.editing.versions import VersionDifference

_MOST_SHOWN = 100
_LONGEST_MARKED = 2000
_SECTIONS = {"role": "memory_role", "about": "topic", "doubtful": "topic"}
_LABELLED = {"difficulty", "scoring", "context", "which", "extra_args", *_SECTIONS}


class ChangeLine(NamedTuple):
    place: str
    before: list[tuple[str, bool]]
    """Pieces of text, each with whether it changed."""
    after: list[tuple[str, bool]]


def show_changes(changes: Sequence[VersionDifference], case: Case, title: str | None = None) -> None:
    t = translator()
    lines = [
        ChangeLine(t(place_of(at)), *_marked(_in_words(t, at, old, case), _in_words(t, at, new, case)))
        for at, old, new in changes[:_MOST_SHOWN]
    ]
    show("cases/case_changes", lines=lines, more=len(changes) - len(lines), title=title)


def _in_words(t: Translator, at: Location, value: Any, case: Case) -> str:
    name = next(str(step) for step in reversed(at) if isinstance(step, str))
    if value is None:
        return ""
    if at[-2:-1] in (("args",), ("ignore",)):
        matcher = Matcher.model_validate(value)
        optional = f" ({t('field.optional')})" if matcher.optional else ""
        return f"{t.label('matcher', matcher.kind)} {describe(matcher, None)}{optional}"
    if isinstance(value, bool):
        return t("editor.yes" if value else "editor.no")
    if isinstance(value, list):
        return (
            "\n".join(_in_words(t, at, item, case) for item in value)
            if name not in ("words", "hints", "doubts", "cues")
            else SPELLINGS[name].shown(value, t)
        )
    if not isinstance(value, dict):
        return t.label(_SECTIONS.get(name, name), value) if name in _LABELLED else as_text(value)
    if name == "checks":
        return check_in_words(t, TypeAdapter(Check).validate_python(value), case)
    if name == "history":
        return SPELLINGS[name].shown([value], t)
    parts = (_in_words(t, (*at, key), item, case) for key, item in value.items() if item and key != "id")
    return "\n".join(parts)


def _marked(old: str, new: str) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
    """Texts with little in common are marked whole, as scattered letters would only distract."""
    if (
        max(len(old), len(new)) <= _LONGEST_MARKED
        and (matcher := SequenceMatcher(None, old, new, False)).ratio() >= 0.5
    ):
        steps = matcher.get_opcodes()
        return (
            [(old[start:end], kind != "equal") for kind, start, end, _, _ in steps],
            [(new[start:end], kind != "equal") for kind, _, _, start, end in steps],
        )
    return [(old, True)], [(new, True)]
