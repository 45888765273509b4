"""The decision table: what a claim does to what is known."""

from datetime import date, timedelta
from itertools import takewhile

from memjudge.memory.layered.guard import objection_to
from memjudge.memory.layered.records import IMPORTANT, Claim, Record, Write
from memjudge.memory.layered.shelf import Shelf

PASSING_DAYS = 7
ENOUGH_OBSERVATIONS = 3
EVIDENCE_DAYS = 180
CONFIRM_AFTER_DAYS = 90
INFERRED = 0.6
"""The most confidence that an inference has."""


def take(shelf: Shelf, claim: Claim, today: date) -> Write:
    if objection := objection_to(claim):
        return shelf.note(today, "refused", reason=objection)
    # One guess is no conclusion, and what holds only until a date leaves the profile alone.
    if claim.lasts != "lasting" or claim.source == "inference" or claim.until:
        return _observe(shelf, claim, today)
    return _state(shelf, claim, today)


def settle(shelf: Shelf, record: Record, is_true: bool, today: date) -> Write:
    """The user's answer about a pending record or a conclusion."""
    if not is_true:
        return shelf.note(today, "declined", shelf.change(record, status="declined", time=today))
    old = [shelf.records[name] for name in record.replaces if name in shelf.live]
    stated = {"nature": "statement", "source": "user", "confidence": 0.95, "confirm_by": None}
    record = shelf.change(record, status="active", time=today, **stated)
    _supersede(shelf, old, record, today)
    return shelf.note(today, "confirmed", record)


def _state(shelf: Shelf, claim: Claim, today: date) -> Write:
    known = [one for one in shelf.under(claim.key) if one.kind == "semantic" and one.nature != "summary"]
    standing = [one for one in known if one.status == "active"]
    pending = [one for one in known if one.status == "pending"]
    if same := next((one for one in standing if _says_the_same(one, claim)), None):
        return _repeat(shelf, same, claim, pending, today)
    rivals = [one for one in standing if _is_displaced(one, claim)]
    stated = [one for one in rivals if one.nature == "statement"]
    if asked := next((one for one in pending if _says_the_same(one, claim)), None):
        if not (claim.confirms or asked.nature == "conclusion") and stated:
            return shelf.note(today, "repeated", asked)
        if claim.confirms or not _is_risky(claim, stated):
            asked = shelf.change(asked, text=claim.sentence, replaces=tuple(one.id for one in rivals))
            return settle(shelf, asked, True, today)
        shelf.change(asked, status="superseded")
    record = _record(
        shelf, claim, today, kind="semantic", nature="statement", replaces=tuple(one.id for one in rivals)
    )
    if any(one.time > today for one in stated):
        late = shelf.put(record.model_copy(update={"status": "superseded", "replaces": ()}))
        return shelf.note(today, "superseded", late, "older")
    if stated and _is_risky(claim, stated):
        return shelf.note(
            today, "asked", shelf.change(_as_grave_as(record, stated), status="pending"), "high_risk"
        )
    _supersede(shelf, rivals, shelf.put(_as_grave_as(record, stated)), today)
    return shelf.note(today, "stored", record)


def _repeat(shelf: Shelf, same: Record, claim: Claim, pending: list[Record], today: date) -> Write:
    """Saying the old thing again answers a question about changing it."""
    for doubt in pending:
        if same.id in doubt.replaces and today >= doubt.time:
            settle(shelf, doubt, False, today)
    more = {"importance": max(same.importance, claim.importance), "time": max(same.time, today)}
    same = shelf.change(same, **more, category=same.category if same.risk == "high" else claim.category)
    if same.nature == "conclusion":
        return settle(shelf, shelf.change(same, text=claim.sentence), True, today)
    return shelf.note(today, "repeated", same)


def _observe(shelf: Shelf, claim: Claim, today: date) -> Write:
    is_passing = claim.lasts == "passing" or claim.until is not None
    known = shelf.under(claim.key)
    # What is done while a conclusion stands may have been done because of it.
    is_echo = any(
        one.nature == "conclusion" and one.id in shelf.live and one.agrees_with(claim) for one in known
    )
    record = _record(
        shelf,
        claim,
        today,
        kind="semantic"
        if claim.lasts == "lasting" and claim.until and claim.source == "user"
        else "episodic",
        nature="observation",
        passing=is_passing,
        valid_until=claim.until or (today + timedelta(PASSING_DAYS) if is_passing else None),
        independent=not (claim.prompted or is_echo or claim.change == "remove"),
    )
    for earlier in known if is_passing and claim.change != "add" else ():
        # Nobody is in two cities at once; but a course of medicine runs to its end.
        if earlier.passing and earlier.status == "active" and earlier.time <= today and earlier.risk == "low":
            shelf.note(today, "expired", shelf.change(earlier, status="expired"), record.id)
    stored = shelf.note(today, "stored", shelf.put(record))
    return (record.independent and _conclude(shelf, record, today)) or stored


def _conclude(shelf: Shelf, latest: Record, today: date) -> Write | None:
    known = shelf.under(latest.key)
    beliefs = [one for one in known if one.nature in ("statement", "conclusion")]
    if any(one.id in shelf.live and one.agrees_with(latest) and not one.negated for one in beliefs):
        return None
    # Whatever the user has said or declined since is a later word than the evidence before it.
    answered = (one.time for one in beliefs if one.nature == "statement" or one.status == "declined")
    since = max([today - timedelta(EVIDENCE_DAYS), *answered])
    seen = sorted((one for one in known if one.independent and one.time > since), key=lambda one: one.time)
    run = takewhile(latest.agrees_with, reversed(seen))
    if len(evidence := {one.time: one for one in run}) < ENOUGH_OBSERVATIONS:
        return None
    rivals = [one for one in beliefs if one.status == "active"]
    must_ask = latest.passing or latest.risk == "high" or any(one.nature == "statement" for one in rivals)
    fields = {
        "id": shelf.new_id(),
        "text": f"{latest.subject}: {latest.attribute} = {latest.value}",
        "kind": "semantic",
        "nature": "conclusion",
        "source": "inference",
        "confidence": INFERRED,
        "importance": min(latest.importance, IMPORTANT - 0.1),
        "status": "pending" if must_ask else "active",
        "supports": tuple(one.id for one in reversed(evidence.values())),
        "replaces": tuple(one.id for one in rivals),
        "confirm_by": today + timedelta(CONFIRM_AFTER_DAYS),
    }
    record = shelf.change(latest, **fields, valid_until=None, passing=False, independent=False)
    if must_ask:
        return shelf.note(today, "asked", record, "repeated_episodes")
    _supersede(shelf, rivals, record, today)
    return shelf.note(today, "concluded", record)


def _says_the_same(record: Record, claim: Claim) -> bool:
    return record.agrees_with(claim) and record.negated == (claim.change == "remove") and not record.passing


def _is_displaced(record: Record, claim: Claim) -> bool:
    if record.nature == "observation":
        return False
    return record.agrees_with(claim) or (claim.change == "set" and not record.negated)


def _is_risky(claim: Claim, stated: list[Record]) -> bool:
    """To take back a denial, as when an allergy returns, is to err on the safe side."""
    return any("high" in (claim.risk, one.risk) and not one.negated for one in stated)


def _as_grave_as(record: Record, earlier: list[Record]) -> Record:
    """A new value keeps the risk of the old, however it was classed."""
    grave = next((one.category for one in (record, *earlier) if one.risk == "high"), record.category)
    return record.model_copy(update={"category": grave})


def _supersede(shelf: Shelf, old: list[Record], new: Record, today: date) -> None:
    names = {one.id for one in old}
    for one in old:
        shelf.note(today, "superseded", shelf.change(one, status="superseded"), new.id)
    # Another question about the same old value now stands against the new one.
    for doubt in shelf.under(new.key):
        if doubt.status == "pending" and names.intersection(doubt.replaces):
            shelf.change(doubt, replaces=(*(name for name in doubt.replaces if name not in names), new.id))


def _record(shelf: Shelf, claim: Claim, today: date, **fields: object) -> Record:
    about = claim.model_dump(include=Claim.model_fields.keys() & Record.model_fields.keys())
    about |= {"confidence": min(claim.confidence, INFERRED)} if claim.source == "inference" else {}
    own = {"id": shelf.new_id(), "user_id": shelf.user_id, "text": claim.sentence, "time": today}
    return Record.model_validate({**about, **own, "negated": claim.change == "remove", **fields})
