"""Cases as a Markdown document that reads back unchanged."""

import re
from collections.abc import Iterable, Iterator

from memjudge.domain.case import Case, Conversation
from memjudge.errors import InputError
from memjudge.formats.cases import document
from memjudge.formats.cases.draft import CaseDraft
from memjudge.formats.cases.merging import merged
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import yaml_text
from memjudge.text import Language, Translator

_LINES = ("title_en", "suite", "sub_dimension", "difficulty", "context", "today", "severe")
_PROSE = frozenset(
    {*_LINES, "id", "title", "memories", "conversations", "scenario", "expected", "reference", "criteria"}
    | {"scoring", "skill_enabled", "active_skills"}
)


def document_parts(cases: Iterable[Case], t: Translator) -> Iterator[str]:
    yield f"# {t('case_file.document')}\n"
    for case in cases:
        yield "\n" + _faithful(case, t)


def _faithful(case: Case, t: Translator) -> str:
    """A field that prose would alter, such as a message that quotes a dialogue, is written as YAML."""
    text = _Section(case, _PROSE, t).text()
    if _reads_back(text, case):
        return text
    given = case.model_dump(exclude_defaults=True)
    # Each is tried on a case of its own, as the whole may be long.
    safe = frozenset(key for key in _PROSE if key not in given or _survives_alone(case, key, t))
    text = _Section(case, safe, t).text()
    return text if _reads_back(text, case) else _Section(case, frozenset(), t).text()


def _survives_alone(case: Case, key: str, t: Translator) -> bool:
    alone = Case(id="case-1").model_copy(update={key: getattr(case, key)})
    return _reads_back(_Section(alone, frozenset({"id", key}), t).text(), alone)


def _reads_back(text: str, case: Case) -> bool:
    try:
        found = list(document.read(SourceFile.of_bytes("", text.encode())))
        return (
            len(found) == 1 and isinstance(found[0], CaseDraft) and merged(found[0], None).case.same_as(case)
        )
    except InputError:
        return False


class _Section:
    def __init__(self, case: Case, in_prose: frozenset[str], t: Translator) -> None:
        self._case, self._in_prose, self._t = case, in_prose, t
        self._colon = "：" if t.language is Language.ZH else ": "

    def text(self) -> str:
        case, shown = self._case, self._in_prose
        case_id = (
            case.id
            if "id" in shown
            else f"{re.sub(r'[^A-Za-z0-9]+', '', case.id)[:40]}x-1".lstrip("0123456789")
        )
        lines = [f"## {case_id} · {case.title if 'title' in shown else ''}".rstrip(), "", *self._fields()]
        given = case.model_dump(exclude_defaults=True)
        rest = {
            k: v for k, v in case.as_written().items() if k == "format" or (k in given and k not in shown)
        }
        lines += [
            self._field("more"),
            *_fence(yaml_text(rest, compact=len(rest) > 1).rstrip("\n"), 1, "yaml"),
        ]
        return "\n".join(lines) + "\n"

    def _shown(self, key: str) -> bool:
        return key in self._in_prose and bool(getattr(self._case, key))

    def _item(self, depth: int, label: str, value: object = "") -> str:
        return f"{'  ' * depth}- {label}{self._colon}{value}".rstrip()

    def _label(self, name: str) -> str:
        return self._t(f"case_label.{name}")

    def _field(self, name: str, value: object = "") -> str:
        return self._item(0, f"**{self._label(name)}**", value)

    def _fields(self) -> Iterator[str]:
        case, t = self._case, self._t
        words = {"difficulty": t.label("difficulty", case.difficulty), "severe": self._label("yes")}
        yield from (
            self._field(key, words.get(key, getattr(case, key))) for key in _LINES if self._shown(key)
        )
        if self._shown("scenario"):
            yield from (self._field("scenario"), *_fence(case.scenario or "", 1))
        if self._shown("memories") or self._shown("conversations"):
            yield self._field("input")
            yield from self._memories() if self._shown("memories") else ()
            for at, talk in enumerate(case.conversations if self._shown("conversations") else ()):
                yield from self._conversation(talk, self._label("new_session") if at else "")
        for key in filter(self._shown, ("expected", "reference")):
            yield from (self._field(key), *(f"  - {item}" for item in getattr(case, key)))
        if self._shown("criteria"):
            yield self._field("criteria")
            for criterion in case.criteria:
                sides = ("Pass", criterion.passes), ("Fail", criterion.fails)
                yield from (self._item(1, f"{side} [{criterion.id}]", text) for side, text in sides if text)
        if self._shown("scoring"):
            yield self._field("scoring", t.label("scoring", case.scoring))
        if {"skill_enabled", "active_skills"} & self._in_prose and (
            case.active_skills or not case.skill_enabled
        ):
            skills = {
                "skill_enabled": str(case.skill_enabled).lower(),
                "active_skills": f"[{', '.join(case.active_skills)}]",
            }
            yield self._field(
                "skills", f"`{', '.join(f'{k}: {v}' for k, v in skills.items() if k in self._in_prose)}`"
            )

    def _memories(self) -> Iterator[str]:
        yield self._item(1, self._label("memories"))
        for memory in self._case.memories:
            yield self._item(2, f"{self._label('memory')} {memory.id}", memory.text)
            role = self._t.label("memory_role", memory.role)
            details = {"role": role, "recorded": memory.recorded, "cues": ", ".join(memory.cues)}
            yield from (self._item(3, self._label(name), text) for name, text in details.items() if text)

    def _conversation(self, talk: Conversation, opening: str) -> Iterator[str]:
        said = [
            f"{self._label('agent' if line.user is None else 'user')}{self._colon}{line.text}"
            for line in talk.history
        ]
        for name, text in (("history", "\n".join(said)), ("prompt", talk.prompt)):
            if text:
                yield from (self._item(1, opening + self._label(name)), *_fence(text, 2))
                opening = ""
        if talk.follow_ups:
            yield self._item(1, opening + self._label("follow_ups"))
            yield from (f"    - {text}" for text in talk.follow_ups)


def _fence(text: str, depth: int, language: str = "") -> list[str]:
    marks = "`" * max(3, 1 + max(map(len, re.findall(r"`+", text)), default=0))
    return ["  " * depth + line if line else "" for line in (marks + language, *text.split("\n"), marks)]
