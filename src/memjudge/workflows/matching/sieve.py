"""Turns a log's records into trials of the cases that they were matched to."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from memjudge.domain.transcript import Message
from memjudge.formats.reader import Entry
from memjudge.workflows.matching.chats import continued
from memjudge.workflows.matching.survey import Unit


class Sieve:
    def __init__(self, units: Sequence[Unit], time: datetime | None, zone: tzinfo) -> None:
        self._units = {
            place: unit for unit in units for guess in unit.guesses for place in guess.chat.records
        }
        self._time, self._zone = time, zone
        self._held: dict[tuple[int, int], Entry] = {}

    def __call__(self, file: int, at: int, entry: Entry) -> Entry | None:
        """The trial, with the last of its records. A record that names its own case goes through as it is."""
        if (unit := self._units.get(place := (file, at))) is None:
            return entry
        if not unit.case:
            return None
        self._held[place] = entry
        if place != max(guess.chat.records[-1] for guess in unit.guesses):
            return None
        return self._trial_of(unit, unit.case)

    def _trial_of(self, unit: Unit, case: str) -> Entry:
        messages: list[Message] = []
        entries: list[Entry] = []
        for number, guess in enumerate(unit.guesses, 1):
            own: list[Message] = []
            for place in guess.chat.records:
                entries.append(self._held.pop(place))
                own = continued(own, entries[-1].trial.messages)
            mark = {"conversation": number} if unit.guesses[1:] else {}
            messages += [message.model_copy(update=mark) for message in own]
        last = entries[-1].trial
        time = self._time or last.time
        fields = {
            # Its place in the log, which no later decision moves, and under which next week's log clashes.
            "id": last.id or f"chat-{unit.guesses[-1].chat.number}",
            "case": case,
            "messages": tuple(messages),
            "today": last.today or (time and (time.astimezone(self._zone) if time.tzinfo else time).date()),
            "error": next((one.trial.error for one in entries if one.trial.error), None),
        }
        return Entry(entries[-1].line, last.model_copy(update=fields))
