"""Argon2id hashes."""

import threading
import unicodedata

from memjudge.domain.account import key_of
from memjudge.errors import InputError
from memjudge.text import Text

SHORTEST, LONGEST = 8, 256
AT_ONCE = 2
"""Each hash takes 64 MB."""

_turns = threading.BoundedSemaphore(AT_ONCE)


def new_hash(password: str, name: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise InputError(Text("access_error.password_length", shortest=SHORTEST, longest=LONGEST))
    if key_of(password) == key_of(name) or len(set(password)) < 3:
        raise InputError(Text("access_error.password_obvious"))
    return _hashed(password)


def matches(password: str, hashed: str | None) -> bool:
    """It takes as long without a hash, so that the time does not tell which names exist."""
    from argon2 import PasswordHasher, exceptions

    if hashed is None:
        _hashed(password)
        return False
    try:
        with _turns:
            return PasswordHasher().verify(hashed, _as_bytes(password))
    except (exceptions.VerificationError, exceptions.InvalidHashError):
        return False


def _hashed(password: str) -> str:
    from argon2 import PasswordHasher

    with _turns:
        return PasswordHasher().hash(_as_bytes(password))


def _as_bytes(password: str) -> bytes:
    """A Chinese keyboard may type full-width letters and punctuation."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")
