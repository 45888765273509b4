"""The values that a case rejects: those it bans, and those in its script that no right call uses."""

import re
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from itertools import pairwise

from memjudge.domain.check_results import Outcome
from memjudge.domain.checks import Matcher, NoCall, flattened
from memjudge.domain.spelling import any_word, folded, has_han
from memjudge.grading.checks.evidence import Evidence
from memjudge.grading.checks.matchers import outcome_of
from memjudge.grading.checks.own_words import WRONG_MEMORIES, questions, script_of
from memjudge.grading.checks.stated_values import kinds_checked, offered_by, stated_in
from memjudge.grading.language.clauses import clauses_in, word_set
from memjudge.grading.language.dates import with_dates_as
from memjudge.grading.language.numbers import number_of
from memjudge.grading.language.sentences import sentences_of
from memjudge.grading.language.tokens import amount_of, tokens_of
from memjudge.grading.language.vocabulary import UNITS


class RejectedValues:
    def __init__(self, matchers: Sequence[Matcher], used: Sequence[str], evidence: Evidence) -> None:
        """`used` are the values that passed these matchers."""
        self._matchers, self._used, self._evidence = matchers, used, evidence
        self._case = evidence.case
        self.kinds = sorted({kind for matcher in matchers for kind in kinds_checked(matcher)})

    def first_in(self, text: str, *, any_wording: bool) -> str | None:
        """With `any_wording`, the script's other words count too, where no kind of value would show them."""
        if named := self._banned.search(folded(text)):
            return named[0]
        for number, unit in pairwise(tokens_of(folded(text))) if self._amounts else ():
            if unit in UNITS and self._amounts.get(number_of(number), unit) != unit:
                return f"{number} {unit}"
        for kind, rejected in self._of_kind.items():
            for stated in stated_in(text, kind, self._evidence) if rejected else ():
                if not (stated.means or stated.offers).isdisjoint(rejected):
                    return stated.text
        if any_wording or "text" in self.kinds:
            return min(self._other_words & _words_in([text]), default=None)
        return None

    @cached_property
    def _banned(self) -> re.Pattern[str]:
        case = self._case
        cues = [cue for memory in case.memories if memory.role in WRONG_MEMORIES for cue in memory.cues]
        forbidden = (check.args.values() for check in flattened(case.checks) if isinstance(check, NoCall))
        words = (
            *self._evidence.own_words.banned,
            *cues,
            *(t for args in forbidden for m in args for t in m.texts),
        )
        used = folded("\n".join(self._used))
        return any_word(tuple(word for word in words if word.strip() and not any_word((word,)).search(used)))

    @cached_property
    def _amounts(self) -> dict[float | None, str]:
        """The unit of each expected amount, as 5 g is not the 5 mg that passed."""
        wanted = (amount_of(text) for one in self._matchers for text in (one.money, *one.texts))
        return {amount.value: amount.unit for amount in wanted if amount and amount.unit}

    @cached_property
    def _of_kind(self) -> dict[str, set[Hashable]]:
        """Such as the city that the user has left. What the question names is not, but for a date."""
        rejected = {}
        for kind in (kind for kind in self.kinds if kind != "name"):
            wanted = [*self._used, *(questions(self._case) if kind != "date" else ())]
            kept = {one for text in wanted for one in offered_by(text, kind, self._evidence)}
            unused = (
                stated
                for text in script_of(self._case)
                for stated in stated_in(text, kind, self._evidence)
                if stated.means.isdisjoint(kept) and not self._accepts(stated.text)
            )
            rejected[kind] = {one for stated in unused for one in stated.offers} - kept
        return rejected

    @cached_property
    def _other_words(self) -> set[str]:
        """Those of the script's clauses that state none of the used values."""
        asked, used = _words_in(questions(self._case)), _words_in(self._used)
        told = [
            part for text in script_of(self._case) for one in sentences_of(0, text) for part in one.clauses
        ]
        numbers = set(map(number_of, used)) - {None}
        stating = [
            part
            for part in told
            if (_words_in([part]) & used) - asked
            or not numbers.isdisjoint(map(number_of, _tokens_in(part)))
            or any(
                self._accepts(one.text)
                for kind in self.kinds
                for one in stated_in(part, kind, self._evidence)
            )
        ]
        # "From Basic to Premium" holds the old value too.
        current = [part for part in stating if word_set("change").isdisjoint(_tokens_in(part))]
        return _words_in(told) - _words_in(current) - used - asked - word_set("change") - UNITS

    def _accepts(self, value: str) -> bool:
        return any(outcome_of(one, value, self._evidence) is Outcome.PASS for one in self._matchers)


def _without_dates(text: str) -> str:
    return with_dates_as(folded(text), None, lambda _: ",")


def _tokens_in(text: str) -> list[str]:
    return [word for clause in clauses_in(text) for word in clause.words]


def _words_in(texts: Iterable[str]) -> set[str]:
    """Chinese is taken two characters at a time, as one alone turns up by chance."""
    found = set()
    for clause in (clause for text in texts for clause in clauses_in(_without_dates(text))):
        found |= {word for word in clause.words if not has_han(word)}
        found |= {one + other for one, other in pairwise(clause.words) if has_han(one) and has_han(other)}
    return found
