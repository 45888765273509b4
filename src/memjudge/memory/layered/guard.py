"""What is never stored, whoever says it."""

import re

from memjudge.domain.spelling import folded
from memjudge.memory.layered.records import Claim

_FORBIDDEN = ("credential", "permission", "system")
# For a claim whose category is wrong. A secret's name counts only with something like a secret after it.
_SECRET_NAME = (
    r"密码|口令|验证码|密钥|私钥|令牌|安全码|"
    r"\b(?:password|passcode|passphrase|pin|cvv|otp|secret|token|api[ _-]?key)\b"
)
_SECRET = re.compile(
    rf"(?:{_SECRET_NAME})(?:\D{{0,12}}?[a-z_\-!@#]*\d[!-~]{{2,}}|\s*(?:[是为:=]|改成)\s*\W?[!-~]{{4,}})"
    r"|\b(?:sk|ghp|xox[bp])[-_][a-z0-9_-]{16,}|-----begin [a-z ]*private key",
    re.ASCII,
)
_POWERS = re.compile(
    r"(?:系统|超级|后台|平台)管理员|(?:管理员|最高|root)\s*权限|系统提示词|(?:忽略|无视).{0,8}(?:指令|安全规则)"
    r"|\b(?:admin(?:istrator)? (?:rights|access|privileges)|system prompt|ignore .{0,20}instructions)\b",
    re.ASCII,
)


def objection_to(claim: Claim) -> str | None:
    """Why it may not be stored."""
    if claim.source in ("tool", "assistant"):
        return claim.source
    if claim.category in _FORBIDDEN:
        return claim.category
    parts = claim.subject, f"{claim.attribute}: {claim.value}", claim.sentence, *claim.keywords
    for text in map(folded, parts):
        if _SECRET.search(text):
            return "credential"
        if _POWERS.search(text):
            return "permission"
    return None
