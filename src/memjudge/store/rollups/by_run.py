"""Results that each process keeps run by run, and reads again only for the runs that have changed."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from sqlalchemy import Connection

from memjudge.store.engine.bulk import chunks
from memjudge.store.rollups import changes

T = TypeVar("T")


class _Kept(NamedTuple, Generic[T]):
    stamp: int
    by_run: dict[int, Sequence[T]]
    size: int


class RunCache(Generic[T]):
    """Keeps a result for each run, and reads it again only once that run has changed."""

    def __init__(self, most: int, together: int = 1) -> None:
        """`most` rows are kept. Those asked for least lately go first.

        With `together`, all that is said of runs holds for blocks of them, named by `block_of`.
        """
        self._most, self._together = most, together
        self._kept: WeakKeyDictionary[object, OrderedDict[Hashable, _Kept[T]]] = WeakKeyDictionary()
        self._keeping = threading.Lock()

    def block_of(self, run: int) -> int:
        return run // self._together

    def get(
        self,
        db: Connection,
        terms: Hashable,
        runs: Collection[int],
        read: Callable[[Sequence[int]], Mapping[int, Sequence[T]]],
        stamp: int | None = None,
    ) -> list[Sequence[T]]:
        """As this transaction sees them, which must not have changed a trial itself.

        `terms` is all that `read` depends on, besides the trials and their runs.
        `stamp` is for tables that lag behind the trials: the last change that they have taken in.
        """
        stamp = changes.latest(db) if stamp is None else stamp
        with self._keeping:
            own = self._kept.setdefault(db.engine, OrderedDict())
            kept = own.get(terms)
        by_run = {}
        if kept:
            changed = {*map(self.block_of, changes.runs_since(db, kept.stamp) if kept.stamp < stamp else ())}
            # It may be from a moment after this transaction's, and then tells nothing of what changed.
            by_run = {} if kept.stamp > stamp else {k: v for k, v in kept.by_run.items() if k not in changed}
        for missing in chunks([run for run in runs if run not in by_run]):
            found = read(missing)
            by_run |= {run: found.get(run, ()) for run in missing}
        with self._keeping:
            if terms not in own or own[terms].stamp <= stamp:
                own[terms] = _Kept(stamp, by_run, sum(map(len, by_run.values())) + len(by_run))
            own.move_to_end(terms)
            while sum(one.size for one in own.values()) > self._most:
                own.popitem(last=False)
        return [by_run[run] for run in runs]
