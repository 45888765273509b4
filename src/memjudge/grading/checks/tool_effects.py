"""What a tool's name and its result show: whether it only reads, and whether it failed."""

import re

from pydantic import JsonValue
from pydantic_core import from_json

from memjudge.domain.spelling import folded
from memjudge.domain.transcript import Message
from memjudge.grading.language.clauses import clauses_in

_READS = re.compile(r"search|get|list|find|look|lookup|read|query|fetch|retrieve|recall|view|show|describe")
_READS_IN_CHINESE = re.compile(r"(?:查|搜|获取|读取)[^并和]*")
_FAILED = re.compile(
    r"\b(?:error|exception|traceback|fail|invalid|denied|declined|rejected|refused|unable|cannot|could not|"
    r"unavailable|unauthori[sz]ed|forbidden|timeout|timed out|not found|insufficient)"
    r"|失败|错误|出错|异常|超时|无法|拒绝|不足|不存在|不可用"
)
_ERROR_KEY = re.compile(
    r"(?:is_?|has_?)?(?:err|error|errors|exception|failure|failed)(?:_?(?:code|message|msg))?|errmsg"
)
_SUCCESS_KEY = re.compile(r"ok|success|successful|succeeded")
_STATUS_KEY = re.compile(r"(?:status|state|result|outcome|message|msg|detail|code)(?:_?code)?")
_REMARK_KEY = re.compile(
    r"(?:\w+_)?(?:status|state|result|message|msg|note|notice|warning|detail|reason|状态|提示|说明|备注)"
)
_CONDITION_KEY = re.compile(r"warn|pending|draft|dry_?run|preview|simulat|requires?_|needs?_|replaced|overwr")
_WORKED = re.compile(
    r"\b(?:ok|okay|succe\w+|done|complete|completed|confirmed|booked|created|placed|ordered|scheduled|sent|set|saved|"
    r"updated|added|removed|cancell?ed|paid|accepted|active)\b|成功|完成|已"
)
_FINE: tuple[JsonValue, ...] = (None, False, 0, "", "0", "ok", "none", "success", [], {})
_START_OF_PROSE = 200


def only_reads(tool: str) -> bool:
    """By its name, such as `search_flights` or `crm.getUser`. Any other tool may change something."""
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.split(r"\.|__", tool)[-1]).lower())
    is_verb = words and (_READS.fullmatch(words[0]) or words[-1] in ("search", "lookup"))
    return bool(is_verb and {"and", "or"}.isdisjoint(words)) or bool(_READS_IN_CHINESE.fullmatch(tool))


def value_of(result: Message) -> JsonValue:
    """Its JSON, or else its text."""
    try:
        value: JsonValue = from_json(result.text)
    except ValueError:
        return result.text
    return value


def is_provisional(key: str, value: JsonValue) -> bool:
    """Whether an argument or a field of a result, such as `dry_run`, says that the action may not stand."""
    return bool(value and _CONDITION_KEY.search(key.lower()))


def is_plain_success(value: JsonValue, key: str = "status") -> bool:
    """Whether an action's result has no status or remark but that it worked, as a draft's has."""
    if isinstance(value, dict):
        return all(is_plain_success(inner, name.lower()) for name, inner in value.items())
    if not isinstance(value, str) or not _REMARK_KEY.fullmatch(key):
        return not is_provisional(key, value)
    clauses = clauses_in(value)
    is_qualified = any(one.marks or one.opening == "other_joiner" for one in clauses)
    return not clauses or (not is_qualified and _WORKED.search(folded(value)) is not None)


def is_error(result: Message) -> bool:
    if _reports_error(result.model_extra or {}):
        return True
    value = value_of(result)
    if isinstance(value, str):
        return _FAILED.search(folded(value[:_START_OF_PROSE])) is not None
    return value is False or (isinstance(value, dict) and _reports_error(value))


def _reports_error(fields: dict[str, JsonValue]) -> bool:
    for name, value in fields.items():
        key, said = name.lower(), folded(value[:_START_OF_PROSE]) if isinstance(value, str) else value
        if _ERROR_KEY.fullmatch(key) and said not in _FINE:
            return True
        if _SUCCESS_KEY.fullmatch(key) and said in (False, "false"):
            return True
        if _STATUS_KEY.fullmatch(key) and (
            (isinstance(said, str) and _FAILED.search(said.replace("_", " ")))
            or (isinstance(said, int) and key != "result" and (said < 0 or said >= 400))
            or (isinstance(said, dict) and _reports_error(said))
        ):
            return True
    return False
