"""Accounts, and the wrong passwords that are counted against them."""

import unicodedata
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from memjudge.domain.access import UserRole


def key_of(name: str) -> str:
    """Names that differ only in letter case, width or spacing are one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@dataclass(frozen=True)
class Account:
    name: str
    """It is on the account's verdicts, so it never changes."""
    role: UserRole
    created: datetime
    disabled: bool = False
    issuer: str | None = None
    """With the subject, who this is to an OIDC provider. Such an account has no password."""
    subject: str | None = None
    listed_as: UserRole | None = None
    """The role that the OIDC settings last gave it. An admin's choice stands until this changes."""

    @property
    def is_active_admin(self) -> bool:
        return self.role is UserRole.ADMIN and not self.disabled


class WrongPasswords(NamedTuple):
    """A count of wrong passwords for one name, from one address, or in one browser."""

    failures: int
    not_before: datetime
    expires: datetime


class GuessLimit(NamedTuple):
    """How many wrong passwords cost nothing, and how long one must wait after more."""

    free: int
    """Wrong passwords before the first wait, which is a second and then doubles."""
    longest_wait: timedelta
    remembered: timedelta

    def after_failure(self, tally: WrongPasswords | None, now: datetime) -> WrongPasswords:
        failures = (tally.failures if tally else 0) + 1
        over = failures - self.free
        wait = timedelta(seconds=2 ** min(over, 20) if over >= 0 else 0)
        return WrongPasswords(failures, now + min(wait, self.longest_wait), now + self.remembered)
