"""The labels that people give a case's fields, in Chinese and English."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from memjudge.domain.spelling import folded, squeezed
from memjudge.formats.cases.speakers import NTH_TURN


class CaseField(Enum):
    """A field of a case.

    Its value is a pattern for the labels that name it, without their spaces and signs.
    """

    ID = r"(测试)?(用例|案例)?(id|编号|标识)|用例号|(test)?(case)?id|(test)?case(no|number)"
    TITLE = r"(测试)?(用例|案例)?(标题|名称)|用例名|(test)?(case)?(title|name)"
    TITLE_EN = r"英文(标题|名称?)|englishtitle|titleen"
    SUITE = r"(所属)?(测试)?(套件|用例集|测试集)|(test)?suite"
    SUB_DIMENSION = r"(所属|评测|测试)?子?(维度|类别|分类)|(sub)?(dimension|category)"
    DIFFICULTY = r"(用例)?难(度|易度|易程度)(等级|级别)?|difficulty(level)?|level"
    CONTEXT = r"(上下文|语境|交互)(类型|模式|形式)|context(type|kind|mode)"
    SCORING = (
        r"(评分|评测|评估|评判|判分|打分|判定|评价)(方式|方法|类型)|评分"
        r"|(scoring|grading|evaluation|eval)(method|mode|type)?|(scored|graded)by|grader"
    )
    SEVERE = r"(是否)?(严重|高危)(用例)?|severe"
    TODAY = r"今天(日期)?|(当前|基准|参考|模拟|假定)(日期|时间)|today(sdate)?|clock|(current|reference)date"
    TAGS = r"标签|tags?"
    SKILLS = r"(启用的?)?(skills?|技能)(配置|设置|config(uration)?|settings?|setup)?"
    SKILL_KEY = r"skills?enabled|activeskills"
    NOTE = r"备注|优先级|作者|负责人|测试(目的|目标|点)|notes?|remarks?|priority|author|owner|purpose"
    INPUT = r"(测试|用例)?输入(内容|数据)?|(test)?inputs?|given|setup"
    MEMORIES = (
        r"(预置|预设|预存|已有|已存|初始|长期|历史|前置|用户)?的?(长期)?记忆(内容|库)?|用户画像"
        r"|(pre(set|loaded|seeded|existing)|seed(ed)?|stored|existing|initial|longterm|prior|user)?memor(y|ies)"
    )
    HISTORY = (
        r"(对话|会话|聊天)(历史|记录|上下文|内容)|(历史|前置|多轮|前序)?对话|历史(消息|会话)?|上下?文"
        r"|(conversation|chat|dialog(ue)?|message)?history|(prior|previous|earlier)(turns|messages)"
        r"|conversation|dialog(ue)?|transcript|context"
    )
    PROMPT = (
        rf"({NTH_TURN})?用户(消息|输入)|({NTH_TURN})user(message|input)"
        r"|(当前|本轮|最新|最后|测试)?(用户的?(消息|输入|提问|问题|请求|指令|发言|query)|消息|提问|问题)|(当前|本轮)输入"
        r"|(current|final|last|latest|test)?(user(s)?)?(message|prompt|query|question|request|utterance)"
        r"|user(input|says|asks)"
    )
    FOLLOW_UPS = r"(用户|后续)?追问|后续(用户)?(消息|提问|问题)|followups?(messages?|questions?)?"
    SCENARIO = (
        r"(测试|用户)?(场景|情境|背景)(描述|说明|设定)?|前置条件|(测试|操作)?步骤"
        r"|scenario|background|preconditions?|(test)?steps"
    )
    EXPECTED = (
        r"(期望|预期|期待)的?(行为|结果|表现|输出|回复|响应|(工具)?调用)?"
        r"|(expected|desired)(behaviou?rs?|results?|outcomes?|outputs?|responses?|(tool)?calls?)?|expectations?"
    )
    REFERENCE = (
        r"(参考|标准|正确|期望|预期)?答案|参考(回答|回复)"
        r"|(reference|gold|correct|expected)answers?|reference|answer|groundtruth"
    )
    CRITERIA = (
        r"(判定|判断|评判|评分|评估|评价|验收|评测)(标准|条件|规则|依据|准则)|判定"
        r"|(passfail|acceptance|grading|judge?ment|judging|evaluation|scoring|success|verdict)?criteri(a|on)"
        r"|passfail(conditions?)?|rubric"
    )
    PASS = r"(pass(es)?|通过|合格|成功)(条件|标准|if|when|criteri(a|on)|conditions?)?"
    FAIL = r"(fail(s|ure)?|[不未]通过|不合格|失败)(条件|标准|if|when|criteri(a|on)|conditions?)?"
    MORE = r"其他字段|morefields"
    UNKNOWN = r"(?!)"


ONE_LINE = frozenset(
    CaseField[name]
    for name in (
        *("ID", "TITLE", "TITLE_EN", "SUITE", "SUB_DIMENSION", "DIFFICULTY"),
        *("CONTEXT", "SCORING", "SEVERE", "TODAY"),
    )
)
INPUTS = frozenset({CaseField.MEMORIES, CaseField.HISTORY, CaseField.PROMPT, CaseField.FOLLOW_UPS})
VERDICTS = frozenset({CaseField.PASS, CaseField.FAIL})
SUBSTANCE = INPUTS | VERDICTS | {CaseField.INPUT, CaseField.EXPECTED, CaseField.CRITERIA, CaseField.REFERENCE}
"""The fields that make a test, where the others only file it."""
GIVENS = INPUTS | {CaseField.INPUT, CaseField.SCENARIO}
OUTCOMES = SUBSTANCE - GIVENS


class SessionKind(Enum):
    SAME = auto()
    NEW = auto()
    PAST = auto()
    """An earlier conversation, which whatever follows is not part of."""


class Label(NamedTuple):
    field: CaseField
    written: str
    session: SessionKind = SessionKind.SAME
    key: str | None = None
    """A conversation's number, or a criterion's id."""


_TALK = r"(?:session|会话|对话|conversation)"
_SESSION = re.compile(
    rf"(?:在|ina|in)?(?:(?P<past>(?:上一?次|之前|先前|以往|previous|earlier|past|last)的?{_TALK}|历史session)"
    rf"|(?:后续新?|之后|随后|新|下一?[次个]|另一?[次个]|(?:later)?new|next|later|another)的?{_TALK}"
    rf"|第(?P<nth>[\d一二三四五六七八九十]+)[次个段]{_TALK}|{_TALK}(?P<number>\d+|[一二三四五六七八九]|[a-e]$)"
    rf"|(?P<same>(?:当前|本次|同一|current|this|same){_TALK}))[中里]?的?"
)
_ASIDE = re.compile(r"\(([^()]*)\)|(?<=\S)\s*\[([^\[\]]*)\]")
_HEAD = re.compile(r"((?:[^:：(（]|[(（][^()（）]{0,80}[)）]){1,90})[:：]\s*")
_BRACKETED = re.compile(r"【([^】]{1,30})】[:：]?\s*")
_CRITERION_ID = re.compile(r"\S\s*\[([^\[\]]+)\]")
_PATTERNS = [(field, re.compile(rf"(?:{field.value})\d{{0,2}}")) for field in CaseField]


@lru_cache(maxsize=4096)
def label_of(written: str) -> Label | None:
    if len(written) > 200:
        return None
    text = folded(written)
    words = squeezed(_ASIDE.sub("", text))
    asides = [squeezed(match[1] or "") for match in _ASIDE.finditer(text)]
    field = _field(words)
    if field is None and (marker := _SESSION.match(words)):
        rest = words[marker.end() :]
        field = {"": CaseField.INPUT, "记录": CaseField.HISTORY}.get(rest) or _field(rest)
    else:
        marker = next(filter(None, map(_SESSION.match, asides)), None)
    if field is None or (field is CaseField.MEMORIES and words[-1:].isdigit()):
        return None
    if field in VERDICTS:
        named = _CRITERION_ID.search(written)
        return Label(field, written, key=named[1].strip() if named else None)
    if marker is None or marker["same"]:
        return Label(field, written)
    session = SessionKind.PAST if marker["past"] else SessionKind.NEW
    return Label(field, written, session, marker["nth"] or marker["number"])


def headed(text: str) -> tuple[str, str] | None:
    """What stands before the first colon, and what follows it."""
    match = _BRACKETED.match(text) or _HEAD.match(text)
    return (match[1].strip(), text[match.end() :]) if match else None


def labelled(text: str) -> tuple[Label, str] | None:
    """The label that the text begins with or consists of, and the rest."""
    head, rest = headed(text) or (text, "")
    label = label_of(head)
    return (label, rest) if label else None


def _field(words: str) -> CaseField | None:
    return next((field for field, pattern in _PATTERNS if pattern.fullmatch(words)), None)
