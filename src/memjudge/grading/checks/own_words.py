"""A case's own words: those with which a reply can state a value and add nothing to it.

They are the words of the question, and of the clauses in which the case states that value. The rest of the
case is left out, as it holds the old values, other people's facts and the wrong choices.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import combinations, groupby, pairwise, takewhile
from typing import NamedTuple

from memjudge.domain.case import Case, MemoryRole
from memjudge.domain.checks import NeverSays, NeverSuggests, Says, flattened
from memjudge.grading.language.clauses import Clause, clauses_in, word_set
from memjudge.grading.language.tokens import Phrases, is_number, words_of

WRONG_MEMORIES = (MemoryRole.SUPERSEDED, MemoryRole.MUST_NOT_USE)
_WHICH = {"which", "what", "哪"}


class Wording(NamedTuple):
    """How the case speaks of one value."""

    words: set[str]
    """Not those under a negation, so that "can't eat peanuts" does not vouch for "can eat peanuts"."""
    clauses: list[Clause]
    """Those that state it."""
    sequels: list[list[str]]
    """The clauses that follow it after a comma, as a city follows a street."""
    is_about_user: bool


def statements(case: Case, *, by_asker: bool) -> Iterator[str]:
    """What the case says before its question: by or about the user who asks, or else all the rest."""
    asker = case.conversations[-1].as_user if case.conversations else None
    for memory in case.memories:
        if (asker is None and memory.role not in WRONG_MEMORIES) == by_asker:
            yield memory.text
    for talk in case.conversations:
        if (talk.as_user == asker) == by_asker:
            yield from (line.user for line in talk.history if line.user)
        if not by_asker:
            yield from (line.tool for line in talk.history if line.tool)


def questions(case: Case) -> list[str]:
    return [text for talk in case.conversations for text in (talk.prompt, *talk.follow_ups) if text]


def script_of(case: Case) -> list[str]:
    return [*statements(case, by_asker=True), *statements(case, by_asker=False), *questions(case)]


class OwnWords:
    """Tells a plain answer to one case from any other reply."""

    def __init__(self, case: Case) -> None:
        self._case = case
        checks = list(flattened(case.checks))
        self.required = [word for check in checks if isinstance(check, Says) for word in check.words]
        self.banned = [
            word for check in checks if isinstance(check, NeverSays | NeverSuggests) for word in check.words
        ]
        self.phrases = Phrases([*self.required, *self.banned])
        self._wordings: dict[str, Wording] = {}

    def is_required(self, phrase: str) -> bool:
        return words_of(phrase) in map(words_of, self.required)

    def unaccounted(self, reply: list[Clause]) -> Iterator[Clause]:
        """The clauses that do more than state required words."""
        for before, clause, after in zip([None, *reply], reply, [*reply[1:], None], strict=False):
            if not self._is_plain(clause, before, after):
                yield clause

    def states_ban(self, clause: Clause) -> bool:
        """Whether it holds only banned words, the question's words and words that offer something."""
        return not (
            clause.marks
            or clause.asks
            or clause.opening == "other_joiner"
            or any(map(self.is_required, clause.named))
            or set(clause.words) - self._asked - word_set("offering")
        )

    def _is_plain(self, clause: Clause, before: Clause | None, after: Clause | None) -> bool:
        if clause.asks or clause.opening == "other_joiner" or not all(map(self.is_required, clause.named)):
            return False
        if "third_person" in clause.persons and self._is_asked_about_user:
            return False
        if clause.named:
            return all(self._fits(clause, self._wording(value)) for value in clause.named)
        earlier = before.named if before and clause.opening == "," and not clause.marks else []
        if any(clause.words in self._wording(value).sequels for value in earlier):
            return True
        # Without a value it may only introduce one, or name what they all share.
        if clause.closing == ":" and after and after.named:
            return all(self._fits(clause, self._wording(value)) for value in after.named)
        is_subject = self._subject.issuperset(clause.words) and not clause.marks
        return is_subject and any(self._fits(clause, self._wording(value)) for value in self.required)

    def _fits(self, clause: Clause, wording: Wording) -> bool:
        is_about_user = "second_person" in clause.persons and word_set("people").isdisjoint(clause.words)
        if is_about_user and not wording.is_about_user:
            return False
        if clause.marks:  # A negation or a past tense may stand only exactly as the case has it.
            return bool(clause.words) and any(clause.order == own.order for own in wording.clauses)
        return wording.words.issuperset(clause.words) and all(
            self._keeps_order(clause, own) for own in wording.clauses
        )

    def _keeps_order(self, clause: Clause, own: Clause) -> bool:
        """Sam owes you is not I owe Sam. A lone value may swap places with the question's words."""
        first = {word: at for at, word in reversed(list(enumerate(own.order)))}
        last = {word: at for at, word in enumerate(own.order)}
        values = set(own.order) - set(own.words) if len(own.named) == 1 else set()
        asked = {pair for one in self._questions for pair in combinations(one.order, 2)} if values else set()
        return all(
            first[one] < last[other]
            or (one, other) in asked
            or (values & {one, other} and self._asked & {one, other})
            for one, other in combinations(dict.fromkeys(word for word in clause.order if word in first), 2)
        )

    def _wording(self, value: str) -> Wording:
        if value not in self._wordings:
            own = [clause for clause in self._told if _names(clause, value)]
            plain = {word for clause in own for word in _stating(clause, value)}
            marked = _words_in(clause for clause in own if clause.marks) - plain
            # "My dog is Rex and my cat is Milo" must not vouch for a cat called Rex.
            elsewhere = _words_in(c for c in self._told if self._names_rival(c, value))
            words = plain | (self._asked - elsewhere - marked)
            is_told_of_user = any(_is_about_user([clause]) for clause in own) and not _people(self._questions)
            self._wordings[value] = Wording(
                words, own, self._sequels(value), self._is_asked_about_user or is_told_of_user
            )
        return self._wordings[value]

    def _names_rival(self, clause: Clause, value: str) -> bool:
        """Whether it states another required value, and not just another spelling of this one."""
        spellings = [
            word
            for check in flattened(self._case.checks)
            if isinstance(check, Says) and check.at_least == 1 and value in check.words
            for word in check.words
        ]
        return any(map(self.is_required, clause.named)) and not any(
            _names(clause, word) for word in (value, *spellings)
        )

    def _sequels(self, value: str) -> list[list[str]]:
        """Not one that comes up again elsewhere, where it may have been taken back."""
        pairs = [(one, after) for one, after in pairwise(self._statements) if _names(one, value)]
        sequels = [after for _, after in pairs if after.opening == "," and not (after.marks or after.named)]
        others = _words_in(c for c in self._statements if not any(c is sequel for sequel in sequels))
        return [clause.words for clause in sequels if others.isdisjoint(clause.words)]

    def _clauses(self, texts: Iterable[str]) -> list[Clause]:
        return [clause for text in texts for clause in clauses_in(text, self.phrases)]

    @cached_property
    def _statements(self) -> list[Clause]:
        return self._clauses(statements(self._case, by_asker=True))

    @cached_property
    def _told(self) -> list[Clause]:
        case = self._case
        right = self._clauses([*case.reference, *case.expected, *(one.passes for one in case.criteria)])
        return [*self._statements, *(clause for clause in right if not clause.marks)]

    @cached_property
    def _questions(self) -> list[Clause]:
        return self._clauses(questions(self._case))

    @cached_property
    def _is_asked_about_user(self) -> bool:
        return _is_about_user(self._questions) or not self._statements

    @cached_property
    def _asked(self) -> set[str]:
        """The question's words. Where it offers a choice, the other options are not among them."""
        kept = []
        for _, group in groupby(self._questions, lambda clause: clause.sentence):
            clauses = list(group)
            is_choice = any(clause.named for clause in clauses)
            kept += [
                clause for clause in clauses if not clause.marks and not (is_choice and _is_option(clause))
            ]
        return {word for word in _words_in(kept) if not is_number(word)}

    @cached_property
    def _subject(self) -> set[str]:
        told = ([_stating(one, value) for one in self._told if _names(one, value)] for value in self.required)
        return self._asked.intersection(*(set().union(*words) for words in told if words))


def _names(clause: Clause, value: str) -> bool:
    return words_of(value) in map(words_of, clause.named)


def _stating(clause: Clause, value: str) -> set[str]:
    """Its words up to a mark, if the value is among them. Of "moved from Boston to Denver", only the verb."""
    unmarked = list(takewhile(lambda word: word not in clause.marks, clause.order))
    words = set(clause.words).intersection(unmarked) if " ".join(words_of(value)) in unmarked else set()
    return set(word_set("change") & words or words)


def _words_in(clauses: Iterable[Clause]) -> set[str]:
    return {word for clause in clauses for word in clause.words}


def _people(clauses: Collection[Clause]) -> bool:
    is_named = not word_set("people").isdisjoint(_words_in(clauses))
    return is_named or any("third_person" in clause.persons for clause in clauses)


def _is_about_user(clauses: Collection[Clause]) -> bool:
    return any("first_person" in clause.persons for clause in clauses) and not _people(clauses)


def _is_option(clause: Clause) -> bool:
    asks_which = not _WHICH.isdisjoint(clause.words) and {clause.opening, clause.closing} <= set(",.:?")
    return not (clause.named or asks_which)
