"""Keeps a reading transaction from giving out the verdicts that its user must not see yet.

Whatever reads a trial or its status calls `refuse`. So a new page or route is closed to a blind reviewer
until its workflow leaves those trials out, or says with `unblinded` that it sends none of what it reads.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from sqlalchemy import Connection

from memjudge.domain.queue import Blinded, BlindTrial

_OPTION = "memjudge_hidden"


def hide(db: Connection, find: Callable[[], Mapping[int, BlindTrial]]) -> None:
    """`find` gives the trials by their keys. It is called at most once, and only if one is read."""

    def found() -> Mapping[int, BlindTrial]:
        with unblinded(db):
            return find()

    db.execution_options(**{_OPTION: cache(found)})


def hidden(db: Connection) -> Mapping[int, BlindTrial]:
    find: Callable[[], Mapping[int, BlindTrial]] | None = db.get_execution_options().get(_OPTION)
    return find() if find else {}


def refuse(db: Connection, pks: Iterable[int]) -> None:
    if (waiting := hidden(db)) and (found := [waiting[pk] for pk in pks if pk in waiting]):
        raise Blinded(found)


def refuse_where(db: Connection, is_shown: Callable[[BlindTrial], bool]) -> None:
    refuse(db, [pk for pk, one in hidden(db).items() if is_shown(one)])


@contextmanager
def unblinded(db: Connection) -> Iterator[None]:
    find = db.get_execution_options().get(_OPTION)
    db.execution_options(**{_OPTION: None})
    try:
        yield
    finally:
        db.execution_options(**{_OPTION: find})
