"""Names for the runs and the cases of a tool's log."""

import json
import re
from datetime import UTC, datetime
from hashlib import sha256

from memjudge.formats.tasks import name_of

_LONGEST_PART = 48


def digest(value: object, length: int = 12) -> str:
    return sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:length]


def run_name(*parts: str, time: datetime | None, identity: object) -> str:
    """The same for a log however it was saved or renamed. `identity` tells it from every other log."""
    day = (time.astimezone(UTC) if time.tzinfo else time).date().isoformat() if time else ""
    # Without spaces, as the name is typed in commands.
    words = (re.sub(r"[^\w.]+", "-", part[:200])[:_LONGEST_PART].strip("-") for part in parts)
    return "_".join(filter(None, (*words, day, digest(identity, 8))))


def short(label: str) -> str:
    """A label may be a whole prompt. Two that start alike stay apart."""
    name = name_of(label)
    return name if len(name) <= _LONGEST_PART else f"{name[: _LONGEST_PART - 8]}…{digest(label, 6)}"


def own_case(*candidates: object) -> str | None:
    """The first that may be the id of one of the workspace's cases. Every benchmark has a task 7."""
    names = (name_of(name) for name in candidates if isinstance(name, str))
    return next((name for name in names if any(map(str.isalpha, name))), None)
