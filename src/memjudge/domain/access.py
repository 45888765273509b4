"""Who is acting, and what they may do."""

from typing import NamedTuple

from memjudge.domain.base import Choice


class UserRole(Choice):
    """What a user may do. Each role may do all that those before it may."""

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
    person_role: UserRole | None = None
    """Of a token: the role of the person whose name it has. A program's counts as a viewer's."""

    @property
    def answers_audits(self) -> bool:
        return (self.person_role or self.role).covers(UserRole.REVIEWER)
