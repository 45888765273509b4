"""Tokens for the API, each under the digest of its secret."""

from datetime import datetime

from sqlalchemy import Connection, insert, select, update
from sqlmodel import Field

from memjudge.domain.tokens import Token
from memjudge.store.tables.core import Instant, TableModel


class TokenRow(TableModel, table=True):
    __tablename__ = "tokens"

    digest: str = Field(primary_key=True)
    name: str
    role: str
    created: datetime = Field(sa_type=Instant)
    expires: datetime | None = Field(sa_type=Instant)
    revoked: datetime | None = Field(sa_type=Instant)


tokens = TableModel.metadata.tables["tokens"]
_TOKENS = select(*(tokens.c[name] for name in Token.model_fields))


def add(db: Connection, digest: str, token: Token) -> None:
    db.execute(insert(tokens), {**token.model_dump(), "role": token.role.value, "digest": digest})


def with_digest(db: Connection, digest: str) -> Token | None:
    row = db.execute(_TOKENS.where(tokens.c.digest == digest)).first()
    return Token.model_validate(row._asdict()) if row else None


def oldest_first(db: Connection) -> list[Token]:
    return [Token.model_validate(row._asdict()) for row in db.execute(_TOKENS.order_by(tokens.c.created))]


def revoke(db: Connection, name: str, now: datetime) -> None:
    db.execute(update(tokens).where(tokens.c.name == name, tokens.c.revoked.is_(None)), {"revoked": now})
