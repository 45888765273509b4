"""The tables of accounts and signing in."""

from datetime import datetime

from sqlalchemy import Index, Text, UniqueConstraint
from sqlmodel import Field

from memjudge.store.tables import Instant, Row


class AccountRow(Row, table=True):
    __tablename__ = "accounts"
    __table_args__ = (UniqueConstraint("issuer", "subject"),)

    key: str = Field(primary_key=True)
    name: str
    role: str
    created: datetime = Field(sa_type=Instant)
    disabled: bool
    password_hash: str | None = Field(sa_type=Text)
    issuer: str | None
    subject: str | None
    listed_as: str | None


class SessionRow(Row, table=True):
    __tablename__ = "sessions"
    __table_args__ = (Index("ix_sessions_account", "account"),)

    digest: str = Field(primary_key=True)
    account: str = Field(foreign_key="accounts.key")
    expires: datetime = Field(sa_type=Instant)


class GuessRow(Row, table=True):
    """Under a digest, as people type passwords into the name box."""

    __tablename__ = "guesses"
    __table_args__ = (Index("ix_guesses_expires", "expires"),)

    digest: str = Field(primary_key=True)
    failures: int
    not_before: datetime = Field(sa_type=Instant)
    expires: datetime = Field(sa_type=Instant)


accounts = Row.metadata.tables["accounts"]
sessions = Row.metadata.tables["sessions"]
guesses = Row.metadata.tables["guesses"]
