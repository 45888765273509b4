"""Finds words in transcripts and in reviewers' notes. It needs no index, so 过敏 is found like any word."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import tzinfo
from typing import Any

from pydantic_core import from_json
from sqlalchemy import ColumnElement, Connection, or_, select

from memjudge.domain.selection import Selection
from memjudge.domain.transcript import unescaped
from memjudge.store.engine.bulk import chunks
from memjudge.store.engine.portable import holds
from memjudge.store.selecting import selected
from memjudge.store.tables.core import transcripts, trials, verdicts
from memjudge.store.verdicts import HUMAN

_SHOWN_KEYS = ("content", "tool_calls", "function_call", "refusal")
_UNSHOWN_KEYS = ("id", "type")
_ESCAPED_IN_JSON = re.compile(r'["\\/\x00-\x1f]')


def with_notes(
    db: Connection, selection: Selection, zone: tzinfo, runs: Sequence[int], words: Sequence[str]
) -> set[int]:
    """The runs' selected trials on which a reviewer's note may hold one of the words."""
    query = selected(selection, zone, trials.c.pk).join(verdicts, verdicts.c.trial_pk == trials.c.pk)
    noted = HUMAN, trials.c.run_pk.in_(runs), _spelt(db, verdicts.c.reason, *words)
    return set(db.scalars(query.where(*noted)))


def with_words(
    db: Connection, selection: Selection, zone: tzinfo, runs: Sequence[int], words: Sequence[str]
) -> Iterator[tuple[int, str]]:
    """The runs' selected trials whose transcripts may hold every word, each with its text."""
    query = selected(selection, zone, trials.c.pk, transcripts.c.body).join(transcripts)
    query = query.where(trials.c.run_pk.in_(runs), *(_may_hold(db, word) for word in words))
    return ((pk, _text_of(body)) for pk, body in db.execute(query.execution_options(yield_per=500)))


def texts_of(db: Connection, pks: Iterable[int]) -> Iterator[tuple[int, str]]:
    for chunk in chunks(pks):
        rows = db.execute(select(transcripts).where(transcripts.c.trial_pk.in_(chunk))).all()
        yield from ((pk, _text_of(body)) for pk, body in rows)


def _may_hold(db: Connection, word: str) -> ColumnElement[bool]:
    plain = max(_ESCAPED_IN_JSON.split(word), key=len)
    # A call's arguments are often JSON within JSON, with each Chinese character as an escape.
    escaped = json.dumps(plain)[1:-1].replace("\\", "\\\\")
    body = transcripts.c.body
    if escaped == plain:
        return _spelt(db, body, plain)
    # Most have no escape, which is quicker to find out than what they hold in any letter case.
    return _spelt(db, body, plain) | (body.contains("\\\\u", autoescape=True) & holds(db, body, escaped))


def _spelt(db: Connection, column: ColumnElement[Any], *words: str) -> ColumnElement[bool]:
    """SQLite knows the letter case of ASCII alone."""
    cased = (
        one
        for word in words
        for one in ([word] if word.isascii() else [word, word.lower(), word.upper(), word.title()])
    )
    return or_(*(holds(db, column, one) for one in dict.fromkeys(cased)))


def _text_of(body: str) -> str:
    record = from_json(body)
    shown = [message.get(key) for message in record.get("messages") or () for key in _SHOWN_KEYS]
    return unescaped("\n".join(_strings([*shown, record.get("error")])))


def _strings(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, dict):
            yield from _strings(item for key, item in value.items() if key not in _UNSHOWN_KEYS)
        elif isinstance(value, list):
            yield from _strings(value)
        elif value is not None:
            yield str(value)
