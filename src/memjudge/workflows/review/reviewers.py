"""One reviewer has one name, however it is typed."""

import unicodedata
from collections.abc import Iterable

from memjudge.store import accounts, queues, verdicts
from memjudge.store.engine.database import Transaction
from memjudge.workflows.workspace import Workspace


class Reviewers:
    """The people whom a workspace knows by name."""

    def __init__(self, db: Transaction) -> None:
        self._by_folded: dict[str, str] = {}
        self._exact: set[str] = set()
        self.learn([*(one.name for one in accounts.listed(db)), *verdicts.reviewers(db), *queues.viewers(db)])

    def __contains__(self, name: str) -> bool:
        return _folded(name) in self._by_folded

    def learn(self, names: Iterable[str]) -> None:
        for name in names:
            self._exact.add(name)
            self._by_folded.setdefault(_folded(name), name)

    def spelling_of(self, name: str) -> str:
        """The one in use, where this differs from it only in letter case, width or spaces."""
        if name not in self:
            self.learn([name])
        return name if name in self._exact else self._by_folded[_folded(name)]


def known_spelling(workspace: Workspace, name: str) -> str:
    """Somebody who is signed in has the account's name, which is checked and never changed."""
    if (actor := workspace.database.actor) and actor.name == name:
        return name
    with workspace.database.reading() as db:
        return name if verdicts.has_reviewer(db, name) else Reviewers(db).spelling_of(name)


def browser_user(db: Transaction, name: str) -> str | None:
    """The spelling under which somebody of this name has opened a trial or a queue in a browser."""
    known = [*queues.viewers(db), *queues.queue_users(db)]
    return name if name in known else next((one for one in known if _folded(one) == _folded(name)), None)


def _folded(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
