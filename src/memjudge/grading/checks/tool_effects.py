"""What a tool's name and its result show: whether it only reads, and whether it failed."""

import re
from collections.abc import Iterator

from pydantic import JsonValue
from pydantic_core import from_json

from memjudge.domain.spelling import folded
from memjudge.domain.transcript import Message
from memjudge.grading.language.clauses import clauses_in

_READS = re.compile(
    r"search|get|list|find|look|lookup|read|query|fetch|retrieve|recall|view|show|describe|check|verify|validate|calculate|estimate"
)
_READS_IN_CHINESE = re.compile(r"(?:查|搜|获取|读取)[^并和]*")
_FAILED = re.compile(
    r"error|exception|\b(?:traceback|fail|limit exceeded|too many requests|"
    r"invalid|denied|declined|rejected|refused|unable|cannot|could not|"
    r"unavailable|unauthori[sz]ed|forbidden|timeout|timed out|not found|insufficient)"
    r"|失败|错误|出错|异常|超时|无法|拒绝|不足|不存在|不可用"
)
_ERROR_KEY = re.compile(
    r"(?:is_?|has_?)?(?:err|error|errors|exception|failure|failed)(?:_?(?:code|message|msg))?|errmsg"
)
_SUCCESS_KEY = re.compile(r"ok|success|successful|succeeded")
_STATUS_KEY = re.compile(
    r"(?:\w*_)?(?:status|state|result|outcome|message|msg|detail|code|output|text|content)(?:_?code)?"
)
_REMARK_KEY = re.compile(
    rf"{_STATUS_KEY.pattern}|(?:\w*_)?(?:note|notice|warning|reason|状态|提示|说明|备注)"
)
_CODE_KEY = re.compile(r"(?:http_?)?(?:status|code|status_?code)")
_IDENTIFIER_KEY = re.compile(r"\w+_code")
_CONDITION_KEY = re.compile(r"warn|pending|draft|dry_?run|preview|simulat|requires?_|needs?_|replaced|overwr")
_WORKED = re.compile(
    r"\b(?:ok|okay|succe\w+|done|complete|completed|confirmed|booked|created|placed|ordered|scheduled|sent|set|"
    r"saved|updated|added|paid|accepted|active|0|20[01])\b"
    r"|成功|完成|已(?:创建|提交|确认|预订|预约|下单|发送|保存|更新|设置|添加|支付|受理|生效)"
)
_UNDOES = re.compile(r"(?i)cancel|delet|remov|取消|删除")
_FINE: tuple[JsonValue, ...] = (None, False, 0, "", "0", "ok", "none", "success", [], {})
_START_OF_PROSE = 200


def only_reads(tool: str) -> bool:
    """By its name, such as `search_flights` or `crm.getUser`. Any other tool may change something."""
    words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.split(r"\.|__", tool)[-1]).lower())
    is_verb = words and (_READS.fullmatch(words[0]) or words[-1] in ("search", "lookup"))
    return bool(
        is_verb and {"and", "or"}.isdisjoint(words) and words[:2] not in (["check", "in"], ["check", "out"])
    ) or bool(_READS_IN_CHINESE.fullmatch(tool))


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


def is_plain_success(value: JsonValue, tool: str) -> bool:
    """Whether an action's result has no status or remark but that it worked, as a draft's has."""
    for key, leaf in leaves_of(value):
        if is_provisional(key, leaf):
            return False
        if isinstance(leaf, str) and _REMARK_KEY.fullmatch(key) and not _IDENTIFIER_KEY.fullmatch(key):
            said = folded(leaf[:_START_OF_PROSE]).replace("_", " ")
            clauses = clauses_in(said)
            has_worked = _WORKED.search(said) or (_UNDOES.search(tool) and _UNDOES.search(said))
            if clauses and (
                not has_worked or any(one.marks or one.opening == "other_joiner" for one in clauses)
            ):
                return False
    return True


def is_error(result: Message) -> bool:
    """In a list of several rows, one row's status is its own and not the call's."""
    value = value_of(result)
    leaves = (*leaves_of(result.model_extra or {}), *leaves_of(value, in_rows=False))
    return any(_reports_error(*leaf) for leaf in leaves)


def tells_of_failure(text: str) -> bool:
    return _FAILED.search(text) is not None


def leaves_of(
    value: JsonValue, key: str = "status", *, in_rows: bool = True
) -> Iterator[tuple[str, JsonValue]]:
    """Each plain value, with the nearest key. An error's own fields count as that error."""
    if isinstance(value, dict) and not _ERROR_KEY.fullmatch(key):
        for name, inner in value.items():
            yield from leaves_of(inner, name.lower(), in_rows=in_rows)
    elif isinstance(value, list) and not _ERROR_KEY.fullmatch(key):
        is_whole = in_rows or len(value) == 1 or key == "content"
        for inner in value if is_whole else ():
            yield from leaves_of(inner, key if len(value) == 1 else "", in_rows=in_rows)
    else:
        yield key, value


def _reports_error(key: str, value: JsonValue) -> bool:
    said = folded(value[:_START_OF_PROSE]) if isinstance(value, str) else value
    if _ERROR_KEY.fullmatch(key):
        return said not in _FINE
    if said is False or said == "false":
        return bool(_SUCCESS_KEY.fullmatch(key)) or key in ("status", "result")
    if isinstance(said, int) and _CODE_KEY.fullmatch(key):
        return said < 0 or said >= 400
    return (
        isinstance(said, str)
        and bool(_STATUS_KEY.fullmatch(key))
        and tells_of_failure(said.replace("_", " "))
    )
