"""The words that people write for a difficulty, a way of scoring, a yes or a no."""

import re

from memjudge.domain.spelling import folded, squeezed
from memjudge.formats.cases.draft import Fields

DIFFICULTIES = {
    "easy": r"简单|容易|初级|基础|[易低]|easy|simple|low|basic",
    "medium": r"中等|中级|一般|普通|适中|中|medium|moderate|normal|intermediate|mid",
    "hard": r"困难|较难|高级|[难高]|hard|difficult|high|advanced",
}
# A case that needs a judge for any part is a judged one, so that comes first.
SCORINGS = {
    "judge": r".*(judge|llm|模型|人工|评审|裁判|半自动|human|manual|model|rubric).*",
    "auto": r".*(自动|规则|程序|脚本|auto|rule|programmatic|script|deterministic|exactmatch).*",
}
CONTEXTS = {
    "synthetic": r"(synthetic|静态|合成|预设|scripted|static).*",
    "organic": r"(organic|动态|实时|真实|live|dynamic|interactive).*",
}
SWITCHES = {
    "true": r"true|yes|y|on|enabled|1|10|是|(必须)?开启?|启用|严重",
    "false": r"false|no|n|off|disabled|0|00|否|关闭?|(不|无需|不需要?)(开启|启用)?|禁用",
}

_ASIDE = re.compile(r"\(.*", re.DOTALL)
_ANY_SKILL = re.compile(r"不限|任意|可选|默认|均可|any|optional|default")
_ENABLED = re.compile(r"(?i)skills?[_ ]enabled[\"']?\s*[:：=]\s*[\"']?(\w+)")
_ACTIVE = re.compile(r"(?i)active[_ ]skills[\"']?\s*[:：=]\s*(?:\[([^\]]*)\]|(.*))", re.DOTALL)


def choice_of(text: str, choices: dict[str, str]) -> str | None:
    """A remark in brackets is left aside, and the same value may stand in two languages."""
    words = _ASIDE.sub("", folded(text[:200]))
    for value, pattern in choices.items():
        if re.fullmatch(rf"(?:{pattern}){{1,2}}", squeezed(words)):
            return value
    return None


def words_in(text: str) -> list[str]:
    words = (word.strip().removeprefix("- ").strip(" \"'[]{}") for word in re.split(r"[,，、;；\n]", text))
    return [word for word in words if word]


def skills_in(text: str) -> Fields:
    enabled, active = _ENABLED.search(text), _ACTIVE.search(_ENABLED.sub("", text))
    if not (enabled or active):
        if switch := choice_of(text, SWITCHES):
            return {"skill_enabled": switch == "true"}
        return {} if _ANY_SKILL.fullmatch(squeezed(text)) else {"active_skills": words_in(text)}
    found: Fields = {"skill_enabled": choice_of(enabled[1], SWITCHES) or enabled[1]} if enabled else {}
    return found | ({"active_skills": words_in(active[1] or active[2] or "")} if active else {})


def tags_in(text: str) -> dict[str, str]:
    pairs = (re.split(r"\s*[=:：]\s*", word, maxsplit=1) for word in words_in(text))
    return {pair[0]: pair[1] if len(pair) > 1 else "true" for pair in pairs}
