"""Tokens for the API. They need no accounts, and only an admin makes, lists or revokes them.

A token that has an account's name reviews under that name, so it may do no more than that account.
"""

import secrets
from datetime import UTC, datetime, timedelta
from hashlib import sha256

from pydantic import Field

from memjudge.domain.access import Actor, UserRole
from memjudge.domain.account import key_of
from memjudge.domain.base import Name, StrictModel
from memjudge.domain.tokens import Token
from memjudge.errors import Forbidden, InputError
from memjudge.formats.io import validation
from memjudge.store import accounts, tokens
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.review.reviewers import browser_user
from memjudge.workflows.workspace import Workspace

_PREFIX = "mj_"
"""Lets a scanner for leaked secrets recognise one."""


class BadToken(Forbidden):
    """It is unknown, expired or revoked."""


class _Wanted(StrictModel):
    name: Name
    role: UserRole
    days: int | None = Field(ge=1, le=36_500)


def create_token(
    workspace: Workspace, name: str, role: UserRole | str = UserRole.REVIEWER, days: int | None = None
) -> tuple[Token, str]:
    """Also returns its secret, which is not kept. Without `days` it never expires."""
    wanted, now = validation.options(_Wanted, {"name": name, "role": role, "days": days}), datetime.now(UTC)
    expires = now + timedelta(days=wanted.days) if wanted.days else None
    secret = _PREFIX + secrets.token_urlsafe(32)
    with workspace.database.writing(UserRole.ADMIN) as db:
        if any(one.state_at(now) == "active" for one in _named(db, wanted.name)):
            raise InputError(Text("tokens.name_taken", name=wanted.name))
        account = accounts.named(db, wanted.name)
        if account and account.disabled:
            raise InputError(Text("tokens.account_disabled", name=account.name))
        if account and not account.role.covers(wanted.role):
            own = Text(f"user_role.{account.role}")
            raise InputError(Text("tokens.above_account", name=account.name, role=own, flag=account.role))
        token = Token(name=(account or wanted).name, role=wanted.role, created=now, expires=expires)
        tokens.add(db, _digest(secret), token)
    return token, secret


def list_tokens(workspace: Workspace) -> list[Token]:
    """The oldest first, with those that are expired or revoked."""
    workspace.database.require(UserRole.ADMIN)
    with workspace.database.reading() as db:
        return tokens.oldest_first(db)


def revoke_token(workspace: Workspace, name: str) -> Token:
    """May be repeated."""
    with workspace.database.writing(UserRole.ADMIN) as db:
        if not (found := _named(db, name)):
            raise InputError(Text("tokens.unknown", name=name))
        for token in found:
            tokens.revoke(db, token.name, datetime.now(UTC))
        return _named(db, name)[-1]


def opened_by(workspace: Workspace, secret: str) -> Workspace:
    """The workspace as the token may use it. The token is looked up now, and again before each write."""

    def identify() -> Actor:
        with workspace.database.reading() as db:
            token = tokens.with_digest(db, _digest(secret))
            account = token and accounts.named(db, token.name)
            # Without accounts, a token is a person's if somebody reviews under its name.
            person = None if not token or accounts.exist(db) else browser_user(db, token.name)
        if not token:
            raise BadToken(Text("tokens.not_valid"))
        if (state := token.state_at(datetime.now(UTC))) != "active":
            raise BadToken(Text(f"tokens.is_{state}", name=token.name))
        if not account:
            return Actor(person or token.name, token.role, UserRole.REVIEWER if person else UserRole.VIEWER)
        if account.disabled:
            raise BadToken(Text("tokens.account_disabled", name=account.name))
        return Actor(
            account.name, token.role if account.role.covers(token.role) else account.role, account.role
        )

    identify()
    return workspace.acting_as(identify)


def _named(db: Transaction, name: str) -> list[Token]:
    return [token for token in tokens.oldest_first(db) if key_of(token.name) == key_of(name)]


def _digest(secret: str) -> str:
    """256 random bits cannot be guessed, so they need neither salt nor a slow hash."""
    return sha256(secret.encode()).hexdigest()
