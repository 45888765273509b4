"""Tokens for the API. They need no accounts, and only an admin makes, lists or revokes them."""

import secrets
from datetime import UTC, datetime, timedelta
from hashlib import sha256

from pydantic import Field

from memjudge.domain.access import Actor, UserRole
from memjudge.domain.base import Closed, Name
from memjudge.domain.tokens import Token
from memjudge.errors import Forbidden, InputError
from memjudge.formats import validation
from memjudge.store import tokens
from memjudge.text import Text
from memjudge.workflows.workspace import Workspace

_PREFIX = "mj_"
"""Lets a scanner for leaked secrets recognise one."""


class BadToken(Forbidden):
    """It is unknown, expired or revoked."""


class _Wanted(Closed):
    name: Name
    role: UserRole
    days: int | None = Field(ge=1, le=36_500)


def create_token(
    workspace: Workspace, name: str, role: UserRole | str = UserRole.REVIEWER, days: int | None = None
) -> tuple[Token, str]:
    """Also returns its secret, which is not kept. Without `days` it never expires."""
    wanted, now = validation.options(_Wanted, {"name": name, "role": role, "days": days}), datetime.now(UTC)
    expires = now + timedelta(days=wanted.days) if wanted.days else None
    token = Token(name=wanted.name, role=wanted.role, created=now, expires=expires)
    secret = _PREFIX + secrets.token_urlsafe(32)
    with workspace.database.writing(UserRole.ADMIN) as db:
        if any(one.name == token.name and one.state_at(now) == "active" for one in tokens.oldest_first(db)):
            raise InputError(Text("tokens.name_taken", name=token.name))
        tokens.add(db, _digest(secret), token)
    return token, secret


def list_tokens(workspace: Workspace) -> list[Token]:
    """The oldest first, with those that are expired or revoked."""
    workspace.database.require(UserRole.ADMIN)
    with workspace.database.reading() as db:
        return tokens.oldest_first(db)


def revoke_token(workspace: Workspace, name: str) -> Token:
    """May be repeated."""
    name = name.strip()
    with workspace.database.writing(UserRole.ADMIN) as db:
        if all(token.name != name for token in tokens.oldest_first(db)):
            raise InputError(Text("tokens.unknown", name=name))
        tokens.revoke(db, name, datetime.now(UTC))
        return [token for token in tokens.oldest_first(db) if token.name == name][-1]


def opened_by(workspace: Workspace, secret: str) -> Workspace:
    """The workspace as the token may use it. The token is looked up now, and again before each write."""

    def identify() -> Actor:
        with workspace.database.reading() as db:
            token = tokens.with_digest(db, _digest(secret))
        if not token:
            raise BadToken(Text("tokens.not_valid"))
        if (state := token.state_at(datetime.now(UTC))) != "active":
            raise BadToken(Text(f"tokens.is_{state}", name=token.name))
        return Actor(token.name, token.role)

    identify()
    return workspace.acting_as(identify)


def _digest(secret: str) -> str:
    """256 random bits cannot be guessed, so they need neither salt nor a slow hash."""
    return sha256(secret.encode()).hexdigest()
