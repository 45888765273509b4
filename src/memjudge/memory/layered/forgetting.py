"""Three ways to forget: by expiry, by summing up episodes, and by making room."""

from collections import Counter
from datetime import date
from itertools import islice

from memjudge.memory.layered.records import Key
from memjudge.memory.layered.shelf import Shelf

MOST_EPISODES = 20
"""Of one subject and attribute. Past that, the older half becomes one summary."""
_VALUES_NAMED = 5


def expire(shelf: Shelf, today: date) -> None:
    for name in sorted(shelf.expiring):
        if (until := shelf.records[name].valid_until) and until < today:
            shelf.note(today, "expired", shelf.change(shelf.records[name], status="expired"))


def summarise(shelf: Shelf, key: Key, today: date) -> None:
    episodes = [
        one
        for one in shelf.under(key)
        if one.kind == "episodic" and one.status == "active" and not (one.passing or one.is_protected)
    ]
    if len(episodes) <= MOST_EPISODES:
        return
    old = sorted(episodes, key=lambda one: one.time)[: MOST_EPISODES // 2]
    counts, last = Counter(one.value for one in old).most_common(), old[-1]
    named = ", ".join(f"{value} ×{times}" for value, times in counts[:_VALUES_NAMED])
    fields = {
        "id": shelf.new_id(),
        "text": f"{last.subject}: {last.attribute}, {old[0].time} – {last.time}: {named}"
        + ", …" * (len(counts) > _VALUES_NAMED),
        "value": counts[0][0],
        "supports": tuple(one.id for one in old),
    }
    summary = shelf.change(last, **fields, kind="semantic", nature="summary", independent=False)
    for one in old:
        shelf.note(today, "summarised", shelf.change(one, status="superseded"), summary.id)


def make_room(shelf: Shelf, capacity: int, today: date) -> None:
    """The least lately used go first. Protected records stay, even if they alone are too many."""
    spare = (one for name in shelf.live if not (one := shelf.records[name]).is_protected)
    for record in list(islice(spare, max(len(shelf.live) - capacity, 0))):
        shelf.drop(record)
        shelf.note(today, "forgotten", record)
