"""Opens a finding, and records what people then say of it."""

from collections.abc import Collection, Mapping
from datetime import UTC, datetime, time

from memjudge.domain.access import UserRole
from memjudge.domain.base import Day, StrictModel
from memjudge.domain.findings import Finding, FindingMark, FindingState
from memjudge.domain.versions import check_unchanged
from memjudge.errors import InputError
from memjudge.formats.io.validation import options
from memjudge.store import finding_trials, trials
from memjudge.store.documents import findings
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.workspace import Workspace


class _Fix(StrictModel):
    day: Day = None


def open_finding(workspace: Workspace, pks: Collection[int], **fields: object) -> Finding:
    """`fields` are its title, and optionally its owner, ticket and note, and who opens it."""
    if not pks:
        raise InputError(Text("findings.no_trials"))
    with workspace.database.writing(UserRole.REVIEWER) as db:
        finding = findings.save(db, _checked({**fields, "created": datetime.now(UTC)}))
        finding_trials.link(db, finding.pk, pks)
    return finding


def amend_finding(
    workspace: Workspace, pk: int, began: Mapping[str, str] | None = None, **fields: object
) -> None:
    """`began` has the version from which each changed field was edited."""
    with workspace.database.writing(UserRole.REVIEWER) as db:
        stored = dict(_stored(db, pk))
        for name, value in fields.items():
            check_unchanged((began or {}).get(name), stored[name] or "", value)
        findings.save(db, _checked({**stored, **fields}))


def add_trials(workspace: Workspace, pk: int, pks: Collection[int]) -> None:
    if not pks:
        raise InputError(Text("findings.no_trials"))
    with workspace.database.writing(UserRole.REVIEWER) as db:
        finding_trials.link(db, _stored(db, pk).pk, pks)


def remove_case(workspace: Workspace, pk: int, case: str) -> None:
    with workspace.database.writing(UserRole.REVIEWER) as db:
        linked = finding_trials.linked(db, finding=pk).get(pk, [])
        if all(one.case == case for one in linked):
            raise InputError(Text("findings.last_case"))
        finding_trials.unlink(db, pk, [one.pk for one in linked if one.case == case])


def mark_finding(
    workspace: Workspace, pk: int, state: FindingState, by: str | None, day: str | None = None
) -> None:
    """Fixed, dismissed, or open again. A fix of an earlier `day` counts from that day's end."""
    now, fixed = datetime.now(UTC), options(_Fix, {"day": day}).day
    if fixed and fixed > now.astimezone(workspace.zone).date():
        raise InputError(Text("findings.future_day", day=fixed))
    moment = min(now, datetime.combine(fixed, time.max, workspace.zone)) if fixed else now
    with workspace.database.writing(UserRole.REVIEWER) as db:
        finding = _stored(db, pk)
        mark = FindingMark(state=state, by=by, time=moment, last_trial=trials.last_shown_pk(db))
        if finding.marks and mark.repeats(finding.marks[-1], workspace.zone):
            return
        findings.save(db, finding.model_copy(update={"marks": (*finding.marks, mark)}))


def _stored(db: Transaction, pk: int) -> Finding:
    if found := findings.get(db, pk):
        return found
    raise InputError(Text("findings.unknown", number=pk))


def _checked(fields: dict[str, object]) -> Finding:
    if not str(fields.get("title") or "").strip():
        raise InputError(Text("findings.no_title"))
    return options(Finding, {**fields, "ticket": str(fields.get("ticket") or "").strip()})
