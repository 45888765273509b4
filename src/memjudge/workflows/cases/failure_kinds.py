"""The kinds of failure that reviewers are offered for each suite."""

from collections.abc import Iterable

from pydantic import Field
from pydantic_core import from_json, to_json

from memjudge.domain.base import Name, StrictModel
from memjudge.domain.verdict import FAILURE_KINDS
from memjudge.domain.versions import check_unchanged
from memjudge.formats.io.validation import options
from memjudge.formats.records.verdicts import kind_named
from memjudge.store import preferences
from memjudge.store.engine.database import Transaction
from memjudge.text import Language, Translator
from memjudge.workflows.workspace import Workspace

MOST_KINDS = 9
"""One for each digit key."""


class _Kinds(StrictModel):
    kinds: tuple[Name, ...] = Field(max_length=MOST_KINDS)


def kinds_in(db: Transaction, suite: str) -> tuple[str, ...]:
    return tuple(from_json(preferences.get(db, f"kinds:{suite}") or "[]")) or FAILURE_KINDS


def kinds_of(workspace: Workspace, suite: str) -> tuple[str, ...]:
    with workspace.database.reading() as db:
        return kinds_in(db, suite)


def kinds_text(kinds: Iterable[str], language: Language) -> str:
    """As the Settings page shows them for editing."""
    return "\n".join(Translator(language).label("failure_kind", kind) for kind in kinds)


def set_kinds(
    workspace: Workspace,
    suite: str,
    names: Iterable[str],
    began: str | None = None,
    language: Language = Language.EN,
) -> None:
    """None brings back the built-in ones. Verdicts keep the kinds that they were given."""
    kinds = options(
        _Kinds, {"kinds": [*dict.fromkeys(filter(None, (kind_named(name.strip()) for name in names)))]}
    )
    with workspace.database.writing() as db:
        check_unchanged(began, kinds_text(kinds_in(db, suite), language))
        preferences.put(db, f"kinds:{suite}", to_json(kinds.kinds).decode())
