"""What is kept of a log's other fields: nothing bulky, and no credentials."""

import math
import re
from typing import Any

from memjudge.domain.base import as_text
from memjudge.formats.chats.secrets import is_secret, redacted

_LONGEST_TEXT = 4000
_MOST_VALUES = 500
_DEEPEST = 8
_FILE = re.compile(r"(?<=;base64,)[A-Za-z0-9+/=]{256,}|\A[A-Za-z0-9+/=]{2000,}\Z")
_HOLDS_SECRETS = re.compile(r"(?i)^(auth|env)$|headers$")


def kept(fields: dict[str, Any]) -> dict[str, Any]:
    """Each field is limited on its own, so that one large one costs no other."""
    trimmed = {key: _Trimmer().trimmed(value) for key, value in fields.items() if not _is_private(key)}
    return {key: value for key, value in trimmed.items() if value not in (None, "", {}, [])}


def _is_private(name: str) -> bool:
    return is_secret(name) or bool(_HOLDS_SECRETS.search(name))


def text_without_files(value: object) -> str:
    """With an image or a recording in base64 cut to an ellipsis."""
    return _FILE.sub("…", as_text(value))


def brief(value: object) -> str:
    """For an error or a reason, which may quote a whole request."""
    text = text_without_files(value)
    return redacted(text[:_LONGEST_TEXT]) + ("…" if len(text) > _LONGEST_TEXT else "")


def tags_in(metadata: dict[str, Any]) -> dict[str, str]:
    """Those that memjudge slices by. Others, such as a sample's own id, would crowd the filters."""
    names = ("difficulty", "sub_dimension", "category")
    return {name: brief(metadata[name])[:100] for name in names if isinstance(metadata.get(name), str | int)}


class _Trimmer:
    def __init__(self) -> None:
        self._left = _MOST_VALUES

    def trimmed(self, value: Any, depth: int = 0) -> Any:
        self._left -= 1
        if isinstance(value, str):
            return brief(value)
        if isinstance(value, float) and not math.isfinite(value):
            return None
        if not isinstance(value, dict | list):
            return value
        if depth == _DEEPEST:
            return "…"
        if isinstance(value, list):
            return [self.trimmed(item, depth + 1) for item in value if self._left > 0]
        return {
            key: self.trimmed(item, depth + 1)
            for key, item in value.items()
            if self._left > 0 and item is not None and not _is_private(key)
        }
