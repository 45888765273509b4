"""Whether a case's new wording still bears out what its checks rely on."""

import re
from collections.abc import Iterator, Sequence, Set
from datetime import date
from typing import NamedTuple

from memjudge.domain.case import Case, PresetMemory
from memjudge.domain.checks import Check, Contains, Says, flattened
from memjudge.domain.spelling import folded, likeness
from memjudge.grading.lexicon import Lexicon
from memjudge.workflows.cases.mentions import Fact, FactKind, Mentions, facts_of

_INPUT = ("memories", "user", "agent", "prompts")
_STANCES = {
    "from": (re.compile(r"(?:从|由|from)\s*$"), re.compile(r"\s*(?:出发|起飞|飞|→|->|到|去|to\b)")),
    "to": (re.compile(r"(?:去|到|飞|往|→|->|\bto)\s*$"), re.compile(r"(?!)")),
    "denied": (re.compile(r"(?:不是|不要|并非|\bnot|instead of)\s*$"), re.compile(r"(?!)")),
}


class _Wording(NamedTuple):
    parts: dict[str, str]
    today: date | None

    def text(self, *names: str) -> str:
        return "\n".join(self.parts[name] for name in names or self.parts)


def _wording(case: Case, kept: Set[str]) -> _Wording:
    lines = [line for talk in case.conversations for line in talk.history]
    parts: dict[str, Sequence[str | None]] = {
        "memories": [memory.text for memory in case.memories],
        "user": [case.scenario, *(line.user for line in lines)],
        "agent": [line.agent for line in lines],
        "prompts": [text for talk in case.conversations for text in (talk.prompt, *talk.follow_ups)],
        "expected": [*case.expected, *case.reference],
        "passes": [case.overall.passes]
        if case.overall
        else [criterion.passes for criterion in case.criteria],
    }
    # What was kept is old wording, and would vouch for the old facts.
    # Criteria are read only where there is no `overall`.
    texts = {
        name: folded("\n".join(text for text in part if text and (name == "passes" or text not in kept)))
        for name, part in parts.items()
    }
    return _Wording(texts, case.today)


def _has_lost_its_cues(old: PresetMemory, new: PresetMemory) -> bool:
    """Not even part of a cue is left, as 转机 is of 不愿转机 in 不想转机."""
    was_cued = old.cues == new.cues and any(folded(cue) in folded(old.text) for cue in old.cues)
    return was_cued and not any(
        folded(cue) in folded(new.text) or likeness(cue, new.text) for cue in new.cues
    )


class CaseRevision:
    """Two versions of a case. `kept` holds the texts that the new one only inherited."""

    def __init__(self, old: Case, new: Case, kept: Set[str], lexicon: Lexicon) -> None:
        self._case, self._kept = new, kept
        self._old_memories = {memory.id: memory for memory in old.memories}
        self._old, self._new = _wording(old, kept), _wording(new, kept)
        self._mentions = Mentions(lexicon)

    def undermines(self, check: Check) -> bool:
        return any(map(self._has_changed, self._relied_on(check)))

    def outdates_kept_text(self) -> bool:
        kinds = (FactKind.PLACE, FactKind.DATE, FactKind.NUMBER)
        text = folded("\n".join(self._kept))
        facts = (fact for kind in kinds for fact in self._mentions.all_in(text, kind, self._old.today))
        is_replaced = any(self._is_lost(fact, *_INPUT) and self._is_replaced(fact, _INPUT) for fact in facts)
        return is_replaced or any(
            _has_lost_its_cues(self._old_memories.get(memory.id, memory), memory)
            for memory in self._case.memories
        )

    def _relied_on(self, check: Check) -> Iterator[Fact]:
        yield from facts_of(check)
        # A list of right answers, such as a city's dishes, depends on the place that its criterion names.
        tested = {
            inner.criterion or check.criterion
            for inner in flattened([check])
            if isinstance(inner, Says | Contains)
        }
        for criterion in self._case.criteria:
            if criterion.id in tested:
                yield from self._mentions.all_in(folded(criterion.passes), FactKind.PLACE, None)

    def _has_changed(self, fact: Fact) -> bool:
        # A head count can be put without a number, as in "my wife and I".
        is_gone = self._is_lost(fact) or (fact.kind is not FactKind.COUNT and self._is_lost(fact, *_INPUT))
        return is_gone or self._is_replaced(fact, tuple(self._old.parts)) or self._is_reversed(fact)

    def _spans(self, fact: Fact, wording: _Wording, *parts: str) -> list[tuple[int, int]]:
        return self._mentions.spans(fact, wording.text(*parts), wording.today)

    def _is_lost(self, fact: Fact, *parts: str) -> bool:
        if not self._spans(fact, self._old, *parts) or self._spans(fact, self._new, *parts):
            return False
        return not any(
            self._spans(other, self._new, *parts) and not self._spans(other, self._old, *parts)
            for other in (Fact(FactKind.WORD, word) for word in fact.synonyms)
        )

    def _is_replaced(self, fact: Fact, parts: Sequence[str]) -> bool:
        """One part lost it, and gained another of its kind that the case never had."""
        return any(
            not self._spans(rival, self._old)
            for part in parts
            if self._is_lost(fact, part)
            for rival in self._mentions.all_in(self._new.text(part), fact.kind, self._new.today)
        )

    def _is_reversed(self, fact: Fact) -> bool:
        """No word is missing, but the origin is now the destination, or the right date the wrong one."""
        old, new = self._stances(fact, self._old), self._stances(fact, self._new)
        ways = {"from", "to"}
        is_turned = (
            fact.kind is FactKind.PLACE and len(old & ways) == len(new & ways) == 1 and not old & new & ways
        )
        return bool(is_turned or (old and "denied" in new - old and "plain" not in new))

    def _stances(self, fact: Fact, wording: _Wording) -> set[str]:
        text, found = wording.text("user", "prompts"), set()
        for start, end in self._spans(fact, wording, "user", "prompts"):
            before = text[max(start - 12, 0) : start]
            stances = [
                name
                for name, (left, right) in _STANCES.items()
                if left.search(before) or right.match(text, end)
            ]
            found.update(stances or ["plain"])
        return found
