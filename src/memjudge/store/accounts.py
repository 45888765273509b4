"""Accounts, their sessions, and the tallies of wrong passwords."""

from collections.abc import Collection
from dataclasses import asdict, fields
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, select, update

from memjudge.domain.access import Actor, UserRole
from memjudge.domain.account import Account, WrongPasswords, key_of
from memjudge.store.tables.accounts import accounts, guesses, sessions

# Built once, as it runs for every request.
_ACTOR = (
    select(accounts.c.name, accounts.c.role)
    .join_from(sessions, accounts)
    .where(sessions.c.digest == bindparam("digest"), sessions.c.expires > bindparam("now"))
    .where(~accounts.c.disabled)
)
_ANY = select(accounts.c.key).limit(1)


def exist(db: Connection) -> bool:
    return db.scalar(_ANY) is not None


def listed(db: Connection, *conditions: ColumnElement[bool]) -> list[Account]:
    columns = [accounts.c[field.name] for field in fields(Account)]
    return [
        Account(name, UserRole(role), created, disabled, issuer, subject, listed_as and UserRole(listed_as))
        for name, role, created, disabled, issuer, subject, listed_as in db.execute(
            select(*columns).where(*conditions)
        )
    ]


def named(db: Connection, name: str) -> Account | None:
    return next(iter(listed(db, accounts.c.key == key_of(name))), None)


def of_subject(db: Connection, issuer: str, subject: str) -> Account | None:
    return next(iter(listed(db, accounts.c.issuer == issuer, accounts.c.subject == subject)), None)


def add(db: Connection, account: Account, password_hash: str | None = None) -> None:
    row = {**asdict(account), "key": key_of(account.name), "password_hash": password_hash}
    db.execute(insert(accounts).values(row))


def save(db: Connection, account: Account) -> None:
    db.execute(update(accounts).where(accounts.c.key == key_of(account.name)).values(asdict(account)))


def password_hash(db: Connection, name: str) -> str | None:
    """None also for an account that is disabled."""
    found = select(accounts.c.password_hash).where(accounts.c.key == key_of(name), ~accounts.c.disabled)
    return db.execute(found).scalar()


def set_password_hash(db: Connection, name: str, hashed: str) -> None:
    db.execute(update(accounts).where(accounts.c.key == key_of(name)).values(password_hash=hashed))


def actor_of(db: Connection, digest: str, now: datetime) -> Actor | None:
    row = db.execute(_ACTOR, {"digest": digest, "now": now}).first()
    return Actor(row.name, UserRole(row.role)) if row else None


def add_session(db: Connection, digest: str, name: str, now: datetime, expires: datetime) -> None:
    db.execute(delete(sessions).where(sessions.c.expires <= now))
    db.execute(insert(sessions).values(digest=digest, account=key_of(name), expires=expires))


def end_session(db: Connection, digest: str) -> None:
    db.execute(delete(sessions).where(sessions.c.digest == digest))


def end_sessions(db: Connection, name: str) -> None:
    db.execute(delete(sessions).where(sessions.c.account == key_of(name)))


def tallies(db: Connection, digests: Collection[str], now: datetime) -> dict[str, WrongPasswords]:
    rows = db.execute(select(guesses).where(guesses.c.digest.in_(digests), guesses.c.expires > now))
    return {row.digest: WrongPasswords(row.failures, row.not_before, row.expires) for row in rows}


def put_tally(db: Connection, digest: str, tally: WrongPasswords | None, now: datetime) -> None:
    db.execute(delete(guesses).where((guesses.c.digest == digest) | (guesses.c.expires <= now)))
    if tally:
        db.execute(insert(guesses).values(digest=digest, **tally._asdict()))
