"""Telling whether a colleague has saved something since an edit of it began."""

from hashlib import sha256

from pydantic_core import to_json

from memjudge.errors import Conflict
from memjudge.text import Text


def version_of(value: object) -> str:
    """A short name for a saved value, which changes whenever it does."""
    return sha256(to_json(value)).hexdigest()[:10]


def check_unchanged(began: str | None, saved: object, wanted: object = None) -> None:
    """Refuses a save that would replace what its writer has not seen. Without `began`, it is meant to."""
    if began not in (None, version_of(saved)) and saved != wanted:
        raise Conflict(Text("drafts.conflict"))
