"""The tables of accounts and signing in."""

from datetime import datetime

from sqlalchemy import Index, Text, UniqueConstraint
from sqlmodel import Field

from memjudge.store.tables.core import Instant, TableModel


class AccountRow(TableModel, table=True):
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


class SessionRow(TableModel, table=True):
    __tablename__ = "sessions"
    __table_args__ = (Index("ix_sessions_account", "account"),)

    digest: str = Field(primary_key=True)
    account: str = Field(foreign_key="accounts.key")
    expires: datetime = Field(sa_type=Instant)


class GuessRow(TableModel, table=True):
    """A count of wrong passwords. Its key is a digest, as people type passwords into the name box."""

    __tablename__ = "guesses"
    __table_args__ = (Index("ix_guesses_expires", "expires"),)

    digest: str = Field(primary_key=True)
    failures: int
    not_before: datetime = Field(sa_type=Instant)
    expires: datetime = Field(sa_type=Instant)


accounts = TableModel.metadata.tables["accounts"]
sessions = TableModel.metadata.tables["sessions"]
guesses = TableModel.metadata.tables["guesses"]
