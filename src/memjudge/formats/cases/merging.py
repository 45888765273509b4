"""A draft becomes a case: in the file's wording, with what only the workspace's version has."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

from memjudge.domain.case import Case, MemoryRole
from memjudge.domain.checks import flattened
from memjudge.domain.spelling import folded, likeness
from memjudge.formats.cases.draft import CaseDraft, Fields, case_at

_ALIKE = 0.1
_SAME_PLACE = 0.15
_MOST_COMPARED = 40_000


@dataclass
class MergedCase:
    case: Case
    kept: set[str] = field(default_factory=set)
    """The turns and criteria that come from the earlier version."""
    dropped_turns: bool = False
    guessed_roles: bool = False


def merged(draft: CaseDraft, current: Case | None) -> MergedCase:
    return _Merger(draft, None if draft.is_whole else current).result()


def paired(new: Sequence[str], old: Sequence[str]) -> dict[int, int]:
    """Which old text each new one rewords: equal ones first, then the most alike, then the rest in order."""
    pairs: dict[int, int] = {}
    free: dict[str, list[int]] = {}
    for at, text in enumerate(old):
        free.setdefault(text, []).append(at)
    for at, text in enumerate(new):
        if free.get(text):
            pairs[at] = free[text].pop(0)
    news = [at for at in range(len(new)) if at not in pairs]
    olds = sorted(at for places in free.values() for at in places)
    if len(news) * len(olds) <= _MOST_COMPARED:
        bonus = _SAME_PLACE if len(new) == len(old) else 0
        scores = [(likeness(new[n], old[o]) + bonus * (n == o), -n, -o) for n in news for o in olds]
        for score, n, o in sorted(scores, reverse=True):
            if score >= _ALIKE and -n in news and -o in olds:
                pairs[-n] = -o
                news.remove(-n)
                olds.remove(-o)
    return pairs | (dict(zip(news, olds, strict=True)) if len(news) == len(olds) else {})


class _Merger:
    def __init__(self, draft: CaseDraft, current: Case | None) -> None:
        self._draft, self._current = draft, current
        self._old: Fields = current.as_written() if current else {}
        self._kept: set[str] = set()
        self._dropped_turns = self._guessed_roles = False

    def result(self) -> MergedCase:
        draft, old = self._draft, self._old
        stated = {key: value for key, value in draft.stated.items() if value is not None}
        # Without this, an English title would replace the Chinese one and stay hidden behind the old English.
        if (
            str(stated.get("title", "é")).isascii()
            and old.get("title_en")
            and not old.get("title", "").isascii()
        ):
            stated.setdefault("title_en", stated.pop("title"))
        implied = {} if draft.is_whole else dict(draft.implied)
        if self._current:
            implied.pop("suite", None)
        fields = implied | {key: value for key, value in old.items() if value is not None} | stated
        if isinstance(stated.get("tags"), dict):
            fields["tags"] = old.get("tags", {}) | stated["tags"]
        if "memories" in stated:
            fields["memories"] = self._memories(stated["memories"])
        if "conversations" in stated:
            fields["conversations"] = self._conversations(stated["conversations"])
        if "criteria" in stated:
            fields |= self._criteria(stated["criteria"])
        if "checks" in stated and "second_look" not in stated:
            fields.pop("second_look", None)
        case = case_at(draft.file, draft.line, fields)
        return MergedCase(case, self._kept, self._dropped_turns, self._guessed_roles)

    def _memories(self, new: list[Fields]) -> list[Fields]:
        old = self._old.get("memories", [])
        # The old cues help to find a memory whose wording changed much.
        cued = [" ".join([memory["text"], *memory.get("cues", ())]) for memory in old]
        texts = {folded(memory["text"]): words for memory, words in zip(old, cued, strict=True)}
        memories = _inherited(
            new, old, [texts.get(folded(str(m["text"])), str(m["text"])) for m in new], cued, "m"
        )
        self._guessed_roles = any("role" not in memory for memory in memories)
        return [{"role": MemoryRole.MAY_USE.value} | memory for memory in memories]

    def _criteria(self, new: list[Fields]) -> Fields:
        old = self._old.get("criteria", [])
        if len(new) == 1 < len(old) and "id" not in new[0]:
            self._kept.update(criterion["passes"] for criterion in old)
            return {"criteria": old, "overall": new[0]}
        texts = [str(criterion.get("passes", "")) for criterion in new]
        criteria = _inherited(new, old, texts, [criterion["passes"] for criterion in old], "c")
        tested = {check.criterion for check in flattened(self._current.checks if self._current else ())}
        tested -= {criterion["id"] for criterion in criteria}
        criteria += [criterion for criterion in old if criterion["id"] in tested]
        whole: Fields = {"overall": None} if "overall" in self._old else {}
        return {"criteria": [{"passes": ""} | criterion for criterion in criteria], **whole}

    def _conversations(self, new: list[Fields]) -> list[Fields]:
        old = self._old.get("conversations", [])
        pairs = {} if len(new) == len(old) else paired(list(map(_words, new)), list(map(_words, old)))
        pairs = pairs or {at: at for at in range(min(len(new), len(old)))}
        talks = [self._talk(talk, old[pairs[at]]) if at in pairs else talk for at, talk in enumerate(new)]
        # Later conversations are follow-ups, which a document seldom spells out.
        later = old[max(pairs.values(), default=-1) + 1 :] if len(new) < len(old) else []
        self._kept.update(text for talk in later for text in _texts(talk))
        self._dropped_turns |= len(pairs) + len(later) < len(old)
        return talks + later

    def _talk(self, new: Fields, old: Fields) -> Fields:
        history = self._history(new.get("history") or [], old.get("history", []), "prompt" in new)
        kept = {key: value for key, value in old.items() if key not in (*new, "history")}
        self._kept.update(_texts(kept))
        return kept | new | ({"history": history} if history else {})

    def _history(self, new: list[Fields], old: list[Fields], has_prompt: bool) -> list[Fields]:
        """Where one speaker has two lines in a row, or the agent begins, the old line between is put back."""
        if not new:
            self._kept.update(map(_said, old))
            return old
        pairs: dict[int, int] = {}
        for speaker in ("user", "agent"):
            news, olds = (
                [at for at, line in enumerate(lines) if _speaker(line) == speaker] for lines in (new, old)
            )
            found = paired([_said(new[at]) for at in news], [_said(old[at]) for at in olds])
            pairs |= {news[n]: olds[o] for n, o in found.items()}
        unused = {at: line for at, line in enumerate(old) if at not in pairs.values()}
        history = []

        def put_back(at: int, beside: Fields) -> None:
            if at in unused and _speaker(unused[at]) != _speaker(beside):
                history.append(unused.pop(at))
                self._kept.add(_said(history[-1]))

        if _speaker(new[0]) == "agent":
            put_back(pairs.get(0, 1) - 1, new[0])
        following = [*map(_speaker, new[1:]), "user" if has_prompt else None]
        for at, line in enumerate(new):
            history.append(line)
            if at in pairs and following[at] == _speaker(line):
                put_back(pairs[at] + 1, line)
        self._dropped_turns |= bool(unused)
        return history


def _inherited(
    new: list[Fields], old: list[Fields], new_texts: list[str], old_texts: list[str], prefix: str
) -> list[Fields]:
    """Each new item over the old one that it names or rewords, whose id it takes."""
    old_ids = {item["id"]: at for at, item in enumerate(old)}
    pairs = {at: old_ids[item["id"]] for at, item in enumerate(new) if item.get("id") in old_ids}
    news = [at for at in range(len(new)) if at not in pairs]
    olds = [at for at in range(len(old)) if at not in pairs.values()]
    found = paired([new_texts[at] for at in news], [old_texts[at] for at in olds])
    pairs |= {news[n]: olds[o] for n, o in found.items()}
    taken = {*old_ids, *(item.get("id") for item in new)}
    ids = (name for number in count(1) if (name := f"{prefix}{number}") not in taken)
    return [
        old[pairs[at]] | item | {"id": old[pairs[at]]["id"]}
        if at in pairs
        else item | {"id": item.get("id") or next(ids)}
        for at, item in enumerate(new)
    ]


def _speaker(line: Fields) -> str:
    return next(name for name in ("user", "tool", "agent") if line.get(name) is not None)


def _said(line: Fields) -> str:
    return str(line[_speaker(line)])


def _texts(talk: Fields) -> list[str]:
    asked = [talk.get("prompt"), *(talk.get("follow_ups") or ())]
    return [*map(_said, talk.get("history") or ()), *(str(text) for text in asked if text)]


def _words(talk: Fields) -> str:
    return " ".join(_texts(talk))
