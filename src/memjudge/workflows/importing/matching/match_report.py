"""What each of a log's conversations seems to be, and which belong to one trial."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from memjudge.domain.case import Origin
from memjudge.formats.io.source import SourceFile
from memjudge.grading.recognition.recogniser import CaseCandidate, CaseRecogniser
from memjudge.store import cases, chat_choices
from memjudge.store.chat_choices import ChatChoice
from memjudge.workflows.grading.lexicon import lexicon_of
from memjudge.workflows.importing.matching.chats import LoggedChat, LogRecord, chats_in
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.workspace import Workspace

STRAY = ""
"""In place of a case: no test, so leave it out."""


class MatchDecision(NamedTuple):
    case: str | None
    """None until someone has decided."""
    after: int | None = None
    """The number of the chat that it follows in one trial. The trial's case is its last chat's."""


@dataclass(frozen=True)
class CaseMatch:
    """A logged conversation with the cases that it may be a test of."""

    chat: LoggedChat
    matches: Sequence[CaseCandidate]
    is_remembered: bool = False
    doubt: str | None = None
    after: int | None = None

    @property
    def best(self) -> CaseCandidate | None:
        return self.matches[0] if self.matches else None

    @property
    def decision(self) -> MatchDecision:
        """Nothing doubtful is taken."""
        return MatchDecision(STRAY if not self.best else None if self.doubt else self.best.case, self.after)


class MatchedTrial(NamedTuple):
    """The logged conversations that make up one trial, and its case."""

    case: str | None
    guesses: list[CaseMatch]

    @property
    def number(self) -> int:
        return self.guesses[-1].chat.number

    @property
    def pieces(self) -> list[LogRecord]:
        return [piece for guess in self.guesses for piece in guess.chat.pieces]


@dataclass(frozen=True)
class MatchReport:
    """Each of a log's conversations, with its likely case."""

    guesses: list[CaseMatch]
    """In the order of their chats' numbers."""

    @property
    def has_dates(self) -> bool:
        return all(guess.chat.time for guess in self.guesses)

    def units(self, decided: Mapping[int, MatchDecision]) -> list[MatchedTrial]:
        """`decided` replaces guesses. Of two chats that claim to follow one, the later stands alone."""
        units: dict[int, MatchedTrial] = {}
        for guess in self._ordered:
            case, after = decided.get(guess.chat.number, guess.decision)
            earlier = units.pop(after or 0, None)
            units[guess.chat.number] = MatchedTrial(case, [*(earlier.guesses if earlier else ()), guess])
        return sorted(units.values(), key=lambda unit: unit.guesses[0].chat.number)

    def before(self, number: int, most: int) -> list[CaseMatch]:
        """The chats that this one could follow, the latest first."""
        at = self._places[number]
        return self._ordered[max(at - most, 0) : at][::-1]

    @cached_property
    def _ordered(self) -> list[CaseMatch]:
        return _in_order(self.guesses)

    @cached_property
    def _places(self) -> dict[int, int]:
        return {guess.chat.number: at for at, guess in enumerate(self._ordered)}


def match_report(
    workspace: Workspace, files: Sequence[SourceFile], options: ImportOptions, most: int | None = None
) -> MatchReport:
    """Against the cases in use that were bundled or written. A benchmark's come with their own ids."""
    with workspace.database.reading() as db:
        known = {case.id: case for case in cases.summaries(db)}
        written = (
            case
            for case in cases.current(db, Origin.BUNDLED, Origin.EDITED)
            if not (known[case.id].retired or case.needs_runner or case.has_other_users)
        )
        recogniser, remembered = CaseRecogniser(written, lexicon_of(db)), chat_choices.everything(db)

    def afresh(chat: LoggedChat) -> CaseMatch:
        matches = recogniser.matches(chat.said)
        return CaseMatch(chat, matches, doubt=matches[0].doubt if matches else None)

    guesses = []
    for chat in chats_in(files, options, known, most):
        chosen = remembered.get(chat.digest)
        is_usable = chosen and (chosen.case_id is None or not known[chosen.case_id].retired)
        guesses.append(
            CaseMatch(chat, _as_matches(chosen), is_remembered=True) if chosen and is_usable else afresh(chat)
        )
    # A conversation that was once joined to another may this time be a whole trial by itself.
    alone = {
        guess.chat.number for guess in _joined(guesses) if guess.is_remembered and guess.doubt == "incomplete"
    }
    return MatchReport(
        _joined([afresh(guess.chat) if guess.chat.number in alone else guess for guess in guesses])
    )


def _as_matches(chosen: ChatChoice) -> list[CaseCandidate]:
    part = chosen.part if chosen.parts > 1 else None
    return [CaseCandidate(chosen.case_id, part, chosen.parts, 1, None)] if chosen.case_id else []


def _in_order(guesses: Sequence[CaseMatch]) -> list[CaseMatch]:
    """By time where the log has it, as some list the newest first."""
    zoned = {guess.chat.time and bool(guess.chat.time.tzinfo) for guess in guesses}
    return (
        sorted(guesses, key=lambda guess: guess.chat.time or 0)
        if zoned in ({True}, {False})
        else list(guesses)
    )


def _joined(guesses: Sequence[CaseMatch]) -> list[CaseMatch]:
    """Each part of a case follows the same user's part before it."""
    series = defaultdict(list)
    for guess in _in_order(guesses):
        if guess.best and guess.best.part is not None:
            series[
                guess.best.case, guess.best.parts, guess.chat.pieces[0].run, guess.chat.pieces[0].owner
            ].append(guess)
    changed: dict[int, CaseMatch] = {}
    for (_, parts, *_), own in series.items():
        for chain, is_crossed in _chains(own):
            doubt = next((guess.doubt for guess in chain if guess.doubt), None)
            doubt = "incomplete" if len(chain) < parts else doubt or ("crossed" if is_crossed else None)
            changed |= {guess.chat.number: replace(guess, doubt=doubt) for guess in chain}
            for earlier, later in pairwise(guess.chat.number for guess in chain):
                changed[later] = replace(changed[later], after=earlier)
    return [changed.get(guess.chat.number, guess) for guess in guesses]


def _chains(parts: Sequence[CaseMatch]) -> list[tuple[list[CaseMatch], bool]]:
    """Each with whether one of its parts could as well have followed another."""
    chains: list[list[CaseMatch]] = []
    waiting: defaultdict[int, list[list[CaseMatch]]] = defaultdict(list)
    crossed = set()
    for guess in parts:
        part = guess.best.part or 0 if guess.best else 0
        if len(waiting[part]) > 1:
            crossed |= {chain[0].chat.number for chain in waiting[part]}
        if waiting[part]:
            chain = waiting[part].pop()
        else:
            chains.append(chain := [])
        chain.append(guess)
        waiting[part + 1].append(chain)
    return [(chain, chain[0].chat.number in crossed) for chain in chains]
