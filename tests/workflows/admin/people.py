"""An account of each role."""

from datetime import UTC, datetime
from functools import cache

from argon2 import PasswordHasher

from memjudge.domain.access import UserRole
from memjudge.domain.account import Account
from memjudge.store import accounts

PASSWORD = "correct horse"
ADMIN, REVIEWER, VIEWER = "ann", "王小明", "vera"


@cache
def _quick_hash():
    return PasswordHasher(time_cost=1, memory_cost=8, parallelism=1).hash(PASSWORD)


def enrol(workspace, **others):
    """Without `others`, the usual three."""
    roles = others or {ADMIN: "admin", REVIEWER: "reviewer", VIEWER: "viewer"}
    with workspace.database.writing() as db:
        for name, role in roles.items():
            accounts.add(db, Account(name, UserRole(role), datetime.now(UTC)), _quick_hash())
