"""The verdicts in a workbook that has come back: what they would change, and recording them."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from memjudge.domain.access import UserRole
from memjudge.domain.queue import Blinding
from memjudge.domain.review_workbook import ReviewWorkbook, WorkbookTrial
from memjudge.domain.trial import TrialRef
from memjudge.domain.verdict import Opinion, Source, Verdict, standing
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.validation import options
from memjudge.formats.records.verdicts import kind_named
from memjudge.formats.records.words import word_in
from memjudge.formats.review_workbook import WorkbookAnswer, answers_in
from memjudge.store import trials, verdicts
from memjudge.store.documents import review_workbooks
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.review.leases import queue_numbered, role_for
from memjudge.workflows.review.verdicts import VerdictSubmission, record_in
from memjudge.workflows.workspace import Workspace

_KEY = re.compile(r"([A-Z]{5})(\d{1,9})-(\d{1,9})")


class ReturnedRow(NamedTuple):
    key: str
    trial: TrialRef
    decided: VerdictSubmission
    conflicts: list[Text]
    """What has happened to the trial since it was handed out, where that goes against this verdict."""
    replaces_own: bool
    """The reviewer's own later verdict would give way to it."""


@dataclass
class ReturnedWorkbook:
    rows: list[ReturnedRow] = field(default_factory=list)
    """Those with a verdict that is not yet recorded."""
    already: int = 0
    blank: int = 0
    problems: list[Text] = field(default_factory=list)
    recorded: int = 0

    @property
    def conflicts(self) -> list[ReturnedRow]:
        return [row for row in self.rows if row.conflicts]

    @property
    def summary(self) -> list[Text]:
        names = ", ".join(dict.fromkeys(row.decided.by for row in self.rows))
        counts = ("already", self.already), ("blank", self.blank)
        fresh = [Text("workbook.fresh", n=len(self.rows), by=names)] if self.rows else []
        return [*fresh, *(Text(f"workbook.{name}", n=n) for name, n in counts if n)]


def look_at(workspace: Workspace, file: SourceFile, viewer: str | None = None) -> ReturnedWorkbook:
    answers = list(answers_in(file))
    with workspace.database.reading(unblinded=True) as db:
        return _Reader(db, file.name, viewer).read(answers)


def bring_back(
    workspace: Workspace, file: SourceFile, despite: Collection[str] = (), viewer: str | None = None
) -> ReturnedWorkbook:
    """Records every verdict without a conflict, and those of the rows with these keys."""
    answers = list(answers_in(file))
    guard = workspace.database.as_of_now()
    with guard.writing(UserRole.REVIEWER) as db:
        returned = _Reader(db, file.name, viewer).read(answers)
        for row in returned.rows:
            if not row.conflicts or row.key in despite:
                guard.require_for(row.decided.by, role_for(row.decided.queue))
                record_in(db, row.decided)
                returned.recorded += 1
    return returned


class _Reader:
    def __init__(self, db: Transaction, file: str, viewer: str | None) -> None:
        self._db, self._file, self._viewer = db, file, viewer
        self._review_workbooks: dict[int, ReviewWorkbook | None] = {}
        self._returned = ReturnedWorkbook()

    def read(self, answers: Sequence[WorkbookAnswer]) -> ReturnedWorkbook:
        by_key: dict[str, list[WorkbookAnswer]] = {}
        for answer in answers:
            by_key.setdefault("".join(unicodedata.normalize("NFKC", answer.key).upper().split()), []).append(
                answer
            )
        places = {key: self._place(key) for key in by_key}
        if not any(places.values()):
            raise InputError(Text("workbook.not_ours", file=self._file))
        for key, own in by_key.items():
            filled = [answer for answer in own if answer.verdict or answer.note]
            if not (place := places[key]):
                self._refuse([answer for answer in filled if answer.verdict], Text("workbook.no_key"))
            elif not filled:
                self._returned.blank += 1
            elif len({(word_in(answer.verdict), answer.kind, answer.note) for answer in filled}) > 1:
                self._refuse(filled[-1:], Text("workbook.differs", key=key))
            else:
                try:
                    self._take(key, filled[0], *place)
                except InputError as error:
                    self._refuse(filled[:1], error.text)
        return self._returned

    def _place(self, key: str) -> tuple[ReviewWorkbook, WorkbookTrial] | None:
        if not (parts := _KEY.fullmatch(key)):
            return None
        code, pk, number = parts[1], int(parts[2]), int(parts[3])
        if pk not in self._review_workbooks:
            self._review_workbooks[pk] = review_workbooks.get(self._db, pk)
        review_workbook = self._review_workbooks[pk]
        is_ours = (
            review_workbook and review_workbook.code == code and 1 <= number <= len(review_workbook.rows)
        )
        return (review_workbook, review_workbook.rows[number - 1]) if review_workbook and is_ours else None

    def _refuse(self, answers: Sequence[WorkbookAnswer], cause: Text) -> None:
        self._returned.problems += [
            Text("common.at_line", file=self._file, line=one.line, cause=cause) for one in answers
        ]

    def _take(
        self, key: str, answer: WorkbookAnswer, review_workbook: ReviewWorkbook, handed: WorkbookTrial
    ) -> None:
        ref = trials.ref(self._db, handed.pk)
        assert ref is not None, "a trial is never deleted"
        number = re.search(r"#(\d+)$", answer.case)
        if number and number[1] != key.rpartition("-")[2]:
            raise InputError(Text("workbook.misplaced", key=key))
        if not answer.verdict:
            raise InputError(Text("workbook.no_verdict", key=key))
        if (opinion := word_in(answer.verdict)) not in (Opinion.PASS, Opinion.FAIL):
            raise InputError(Text("workbook.not_a_verdict", key=key, value=answer.verdict[:40]))
        history = verdicts.histories(self._db, [ref.pk])[ref.pk]
        earlier = [verdict for verdict in history if str(verdict.id).startswith(f"{key}-")]
        kind = kind_named(answer.kind) if opinion is Opinion.FAIL else None
        fields = {"verdict": str(opinion), "reason": answer.note, "failure_kind": kind or None}
        own = {
            "id": f"{key}-{len(earlier) + 1}",
            "pk": ref.pk,
            "trial": ref.id,
            "by": review_workbook.reviewer,
        }
        decided = options(
            VerdictSubmission,
            {**fields, **own, "case_version": handed.case_version, "queue": review_workbook.queue},
        )
        content = opinion, decided.reason, decided.failure_kind
        if earlier and _says(earlier[-1]) == content:
            self._returned.already += 1
            return
        since = [v for v in history[handed.verdicts :] if v.source is Source.HUMAN and v not in earlier]
        against = list(_against(decided, since, history))
        is_blinded = (
            review_workbook.queue is not None
            and queue_numbered(self._db, review_workbook.queue).hidden_parts is not Blinding.NOTHING
        )
        # Shown a colleague's verdict now, the reviewer could still fall in with it.
        is_hidden = is_blinded and self._viewer in (None, decided.by)
        shown = [verdict for verdict in against if verdict.by == decided.by or not is_hidden]
        if content in map(
            _says, earlier
        ):  # An older copy of the workbook, unless its reviewer says otherwise.
            shown.append(earlier[-1])
        conflicts = [*map(_conflict, shown)]
        if _has_moved_on(self._db, ref, handed):
            conflicts.append(Text("workbook.case_changed"))
        self._returned.rows.append(
            ReturnedRow(key, ref, decided, conflicts, any(v.by == decided.by for v in shown))
        )


def _says(verdict: Verdict) -> tuple[Opinion | None, str, str | None]:
    return verdict.verdict, verdict.reason, verdict.failure_kind


def _against(
    decided: VerdictSubmission, since: Sequence[Verdict], history: Sequence[Verdict]
) -> Iterator[Verdict]:
    """Each reviewer's latest, where it differs."""
    stands = {verdict.id for verdict in standing(history)}
    latest = {v.by: v for v in since if v.id in stands or (v.retracts and v.by == decided.by)}
    return (verdict for verdict in latest.values() if verdict.verdict != decided.verdict)


def _conflict(verdict: Verdict) -> Text:
    if verdict.verdict is None:
        return Text("workbook.taken_back", by=verdict.by)
    return Text(
        "workbook.conflict", by=verdict.by or Text("source.human"), verdict=Text(f"opinion.{verdict.verdict}")
    )


def _has_moved_on(db: Transaction, ref: TrialRef, handed: WorkbookTrial) -> bool:
    return next(trials.load(db, [ref.pk])).case_version != handed.case_version
