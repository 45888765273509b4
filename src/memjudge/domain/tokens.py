"""A token for the API, without its secret."""

from datetime import datetime
from typing import Literal

from memjudge.domain.access import UserRole
from memjudge.domain.base import StrictModel


class Token(StrictModel):
    name: str
    """No two active tokens share one."""
    role: UserRole
    created: datetime
    expires: datetime | None = None
    revoked: datetime | None = None

    def state_at(self, now: datetime) -> Literal["active", "expired", "revoked"]:
        if self.revoked:
            return "revoked"
        return "expired" if self.expires and self.expires <= now else "active"
