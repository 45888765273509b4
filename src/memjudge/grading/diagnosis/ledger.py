"""The memory ledger: each memory's role, and whether it was retrieved, used and changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from memjudge.domain.base import as_text
from memjudge.domain.case import Case, MemoryRole, PresetMemory
from memjudge.domain.spelling import any_word, folded, likeness
from memjudge.domain.transcript import Role
from memjudge.domain.trial import MemoryLog, MemoryRecord, Trial
from memjudge.grading.checks.evidence import graded_turns

# An agent's store words a preset memory in its own way, and may number it differently.
_SAME_MEMORY = 0.35


class MemoryChange(StrEnum):
    KEPT = "kept"
    REWRITTEN = "rewritten"
    REMOVED = "removed"
    ADDED = "added"
    NOT_STORED = "not_stored"


@dataclass(frozen=True)
class LedgerEntry:
    id: str | None
    text: str
    role: MemoryRole | None = None
    """None for a memory that the case does not name."""
    retrieved: bool | None = None
    """None where retrieval was not logged."""
    used_in: tuple[int, ...] | None = None
    """The graded turns that hold one of its cues; None where it has no cues."""
    change: MemoryChange | None = None
    """None where the memory afterwards was not logged."""
    text_after: str | None = None
    origin: str | None = None
    """`DISTRACTOR` or `TURN`, for what a run itself put there."""

    @property
    def was_there(self) -> bool:
        return self.change is not MemoryChange.ADDED

    @property
    def notable(self) -> bool:
        """Among hundreds of memories, one that the case names or that the trial touched."""
        is_touched = self.retrieved or (self.change not in (None, MemoryChange.KEPT) and not self.origin)
        return bool(self.role or is_touched)


def ledger(trial: Trial, case: Case) -> list[LedgerEntry]:
    log = trial.memory or MemoryLog()
    presets = [MemoryRecord(id=memory.id, text=memory.text) for memory in case.memories]
    before = list(presets if log.before is None else log.before)
    # A retrieved record that was not listed before was in the store too.
    for item in log.retrieved or ():
        if not any(_refers_to(item, record) for record in before):
            before.append(item if isinstance(item, MemoryRecord) else MemoryRecord(text=str(item)))
    stored = _pair(case.memories, before)
    answers = [
        (turn, folded(" ".join([message.text, *(as_text(call.arguments()) for call in message.invocations)])))
        for turn in graded_turns(trial.messages, case)
        if (message := trial.messages[turn - 1]).role is Role.ASSISTANT
    ]
    unclaimed = list(log.after or ())

    def entry(preset: PresetMemory | None, record: MemoryRecord | None) -> LedgerEntry:
        shown = record or preset
        assert shown is not None
        later = next((other for other in unclaimed if record and _is_version_of(other, record)), None)
        if later is not None:
            unclaimed.remove(later)
        retrieved = record is not None and any(_refers_to(item, record) for item in log.retrieved or ())
        cues = any_word(preset.cues) if preset and preset.cues else None
        change = _change(record, later, logged=log.after is not None)
        return LedgerEntry(
            id=shown.id,
            text=shown.text,
            role=preset.role if preset else None,
            retrieved=None if log.retrieved is None else retrieved,
            used_in=tuple(turn for turn, text in answers if cues.search(text)) if cues else None,
            change=change,
            text_after=later.text if later and change is MemoryChange.REWRITTEN else None,
            origin=record.run_origin if record else None,
        )

    entries = [entry(preset, stored.get(preset.id)) for preset in case.memories]
    paired = {id(record) for record in stored.values()}
    entries += [entry(None, record) for record in before if id(record) not in paired]
    return entries + [
        LedgerEntry(record.id, record.text, change=MemoryChange.ADDED, origin=record.run_origin)
        for record in unclaimed
    ]


def _pair(presets: Sequence[PresetMemory], records: Sequence[MemoryRecord]) -> dict[str, MemoryRecord]:
    """The logged record of each preset memory, best matches first."""
    scored = [
        (
            likeness(preset.text, record.text)
            + _SAME_MEMORY * bool(any_word(preset.cues).search(folded(record.text)))
            + _SAME_MEMORY * (preset.id == record.id) * (0.9 if record.text else 1),
            preset.id,
            at,
        )
        for preset in presets
        for at, record in enumerate(records)
        if not record.run_origin
    ]
    chosen: dict[str, int] = {}
    for score, preset_id, at in sorted(scored, key=lambda match: -match[0]):
        if score >= _SAME_MEMORY and preset_id not in chosen and at not in chosen.values():
            chosen[preset_id] = at
    return {preset_id: records[at] for preset_id, at in chosen.items()}


def _refers_to(item: MemoryRecord | str | int, record: MemoryRecord) -> bool:
    return (
        _is_version_of(item, record)
        if isinstance(item, MemoryRecord)
        else str(item) in (record.id, record.text)
    )


def _is_version_of(one: MemoryRecord, other: MemoryRecord) -> bool:
    return one.id == other.id if one.id and other.id else one.text == other.text


def _change(record: MemoryRecord | None, later: MemoryRecord | None, *, logged: bool) -> MemoryChange | None:
    if record is None:
        return MemoryChange.NOT_STORED
    if not logged:
        return None
    return (
        MemoryChange.REMOVED
        if later is None
        else MemoryChange.KEPT
        if later.text == record.text
        else MemoryChange.REWRITTEN
    )
