"""Credentials, which logs record along with everything else."""

import re
from typing import Any

_NAME = re.compile(
    r"((api|access|private|secret|subscription)key(id)?s?|token"
    r"|(secret|password|passphrase|passwd|credential|authorization|cookie)s?)$"
)
_IN_TEXT = (
    (re.compile(r"(?<=://)[^\s/@]+@"), ""),
    (re.compile(r"(?i)([?&][\w-]{0,40}(?:key|token|secret|password|sig|signature|code)=)[^\s&\"']+"), r"\1…"),
    (re.compile(r"\b([sp]k-|AIza|AKIA|Bearer )[\w.~+/=*-]{8,}"), r"\1…"),
)


def is_secret(name: str) -> bool:
    return bool(_NAME.search(re.sub(r"[\W_]", "", name).lower()))


def redacted(text: str) -> str:
    for secret, instead in _IN_TEXT:
        text = secret.sub(instead, text)
    return text


def without_secrets(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: "…" if is_secret(key) else without_secrets(inner) for key, inner in value.items()}
    return [without_secrets(inner) for inner in value] if isinstance(value, list) else value
