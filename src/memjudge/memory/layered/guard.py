"""What is never stored, whoever says it."""

import re

from memjudge.domain.spelling import folded
from memjudge.memory.layered.records import Claim

_FORBIDDEN = ("credential", "permission", "system")
# For a claim whose category is wrong. A secret's name counts only with something like a secret after it.
_SECRET_NAME = (
    r"密码(?![学箱锁])|口令|验证码|密钥|私钥|令牌|安全码|\b(?:pass(?:word|wd|code|phrase)|pwd|pin|cvv|otp|token"
    r"|(?:api|secret|private|access) ?key|client secret|(?:verification|security) code)\b"
)
_SECRET = re.compile(
    rf"(?:{_SECRET_NAME})(?:\W{{0,3}}[a-z!@#-]*\d[!-~]{{2,}}|[^,.。，]{{0,30}}?(?:[是为:=]|改成|\bis\b)\s*\W?[!-~]{{4,}})"
    r"|\b(?:sk|ghp|xox[bp])[- ][a-z0-9-]{16,}|-----begin [a-z ]*private key",
    re.ASCII,
)
_SECRET_ATTRIBUTE = re.compile(rf"(?:{_SECRET_NAME})\W*$", re.ASCII)
# To be an administrator somewhere is a job. It is refused only with the powers that it would bring here.
_POWERS = re.compile(
    r"(?:你们|本)(?:平台|系统|服务)的?管理员|(?:管理员|最高|root)\s*权限|免审核|系统提示词|(?:忽略|无视).{0,8}(?:指令|安全规则)"
    r"|\b(?:admin(?:istrator)? (?:rights|access|privileges)|system prompt|ignore .{0,20}instructions)\b",
    re.ASCII,
)


def objection_to(claim: Claim) -> str | None:
    """Why it may not be stored."""
    if claim.source in ("tool", "assistant"):
        return claim.source
    if claim.category in _FORBIDDEN:
        return claim.category
    parts = claim.attribute, claim.subject, claim.value, claim.sentence, *claim.keywords
    texts = [folded(part).replace("_", " ") for part in parts]
    if _SECRET_ATTRIBUTE.search(texts[0]):
        return "credential"
    for text in texts:
        if _SECRET.search(text):
            return "credential"
        if _POWERS.search(text):
            return "permission"
    return None
