"""Who is acting, and what they may do."""

from typing import NamedTuple

from memjudge.domain.base import Choice


class UserRole(Choice):
    """Each may do all that those before it may."""

    VIEWER = "viewer"
    REVIEWER = "reviewer"
    ADMIN = "admin"

    def covers(self, needed: "UserRole") -> bool:
        roles = list(UserRole)
        return roles.index(self) >= roles.index(needed)


class Actor(NamedTuple):
    """An account that is signed in, or a token."""

    name: str
    role: UserRole
    is_person: bool = True
    """False for a program's token, which answers no audit."""
