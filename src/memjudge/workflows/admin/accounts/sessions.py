"""Signing in and out, and who a browser's secret belongs to."""

import secrets
from datetime import UTC, datetime
from hashlib import sha256

from memjudge.domain.access import Actor, UserRole
from memjudge.domain.addresses import host_of, is_loopback
from memjudge.errors import Forbidden, InputError
from memjudge.store import accounts
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.admin.accounts import passwords
from memjudge.workflows.admin.accounts.guessing import PasswordGuess
from memjudge.workflows.workspace import Workspace


class SignedOut(Forbidden):
    """There is no session, or it has ended."""

    def __init__(self) -> None:
        super().__init__(Text("access_error.signed_out"))


def needs_sign_in(workspace: Workspace) -> bool:
    with workspace.database.reading() as db:
        return bool(workspace.settings.oidc_issuer) or accounts.exist(db)


def has_passwords(workspace: Workspace) -> bool:
    with workspace.database.reading() as db:
        return any(account.issuer is None for account in accounts.listed(db))


def exposure(workspace: Workspace, host: str) -> Text | None:
    """Why a server that listens there must not run without a sign-in."""
    if not is_loopback(host):
        return Text("error.host", host=host)
    url = workspace.settings.address()
    return None if is_loopback(host_of(url)) else Text("access_error.open_url", url=url)


def actor_of(workspace: Workspace, secret: str | None) -> Actor:
    if secret:
        with workspace.database.reading() as db:
            if actor := accounts.actor_of(db, _digest(secret), datetime.now(UTC)):
                return actor
    raise SignedOut


def visitor(workspace: Workspace, secret: str | None) -> Actor | None:
    """None where nobody has to sign in."""
    try:
        return actor_of(workspace, secret)
    except SignedOut:
        if needs_sign_in(workspace):
            raise
    return None


def sign_in(workspace: Workspace, name: str, password: str, address: str, browser: str | None = None) -> str:
    """Returns the new session's secret. `browser` is a random mark that the browser keeps."""
    guess = PasswordGuess(name, address, browser)
    hashed = verified(workspace, guess, name, password)
    with workspace.database.writing(UserRole.VIEWER) as db:
        # The password may have been changed, or the account disabled, while it was being checked.
        if not hashed or accounts.password_hash(db, name) != hashed:
            raise InputError(Text("access_error.wrong"))
        guess.forgive(db)
        return begin_session(workspace, db, name)


def verified(workspace: Workspace, guess: PasswordGuess, name: str, password: str) -> str | None:
    """The account's hash, if this is its password."""
    with workspace.database.reading() as db:
        guess.check(db)  # A flood of refused guesses must not hold up verdicts.
    with workspace.database.writing(UserRole.VIEWER) as db:
        guess.charge(db)
        hashed = accounts.password_hash(db, name) if "".join(name.split()).isprintable() else None
    return hashed if passwords.matches(password, hashed) else None


def begin_session(workspace: Workspace, db: Transaction, name: str) -> str:
    secret, now = secrets.token_urlsafe(32), datetime.now(UTC)
    accounts.add_session(db, _digest(secret), name, now, now + workspace.settings.session_length)
    return secret


def sign_out(workspace: Workspace, secret: str) -> None:
    with workspace.database.reading() as db:
        if not accounts.actor_of(db, _digest(secret), datetime.now(UTC)):
            return
    with workspace.database.writing(UserRole.VIEWER) as db:
        accounts.end_session(db, _digest(secret))


def _digest(secret: str) -> str:
    """The secret is 256 random bits, so a quick hash is enough."""
    return sha256(secret.encode(errors="replace")).hexdigest()
