"""The marks that open a turn of a dialogue, such as `用户：` and `Turn 2 - Agent:`."""

import re

NTH_TURN = r"第\s*[\d一二三四五六七八九十]{1,4}\s*轮|(?i:turn|round|t)\s*\d{1,4}"

_USER = "用户|用戶|使用者|客户|顾客|User|USER|Human|Customer"
_AGENT = "Agent|AGENT|Assistant|ASSISTANT|AI ?助手|AI|Chatbot|Bot|Model|助手|助理|智能体|客服|机器人|模型"
_TURN = rf"(?:[\[(（]?(?:{NTH_TURN})[\])）]?\s*(?:[-–—:：,，.]\s*)?)"
_ASIDE = r"(?:\s*[(（][^()（）]{0,30}[)）])?"
_OPENING = re.compile(
    rf"(?i)\W{{0,3}}?(?:{_TURN}|\d{{1,4}}\s*[-.、]\s*)?(?:(?:(?P<user>{_USER}|U|Q|问)|{_AGENT}|A|答)\d{{0,2}}"
    rf"(?:说|回复|回答)?{_ASIDE}\**\s*[:：](?:\*\*)?|[\[【](?:(?P<boxed>{_USER})|{_AGENT})[\]】][:：]?)\s*"
)
_WITHIN = re.compile(rf"(?<=[\s。？！）|｜])(?:{_TURN})?(?:{_USER}|{_AGENT}){_ASIDE}\s?[:：]")


def spoken(text: str) -> tuple[str, str] | None:
    """`user` or `agent`, and their words."""
    opening = _OPENING.match(text)
    return opening and ("user" if opening["user"] or opening["boxed"] else "agent", text[opening.end() :])


def turns_in(text: str) -> list[str]:
    """Flattening puts a whole dialogue on one line."""
    opening = _OPENING.match(text)
    starts = [match.start() for match in _WITHIN.finditer(text, opening.end() if opening else 0)]
    return [text[start:end].strip() for start, end in zip([0, *starts], [*starts, len(text)], strict=True)]
