"""The verdicts and scores in one row."""

from typing import Any

from memjudge.domain.verdict import FAILURE_KINDS, Opinion
from memjudge.formats.reader import BadCell, Score
from memjudge.formats.records.cells import is_nothing, text_of, value_at
from memjudge.formats.records.layout import ScoreColumn
from memjudge.text import Text, catalogue

_OPEN = frozenset(
    (
        "unscored",
        "excluded",
        "pending",
        "skip",
        "skipped",
        "todo",
        "tbd",
        "?",
        "？",
        "未评分",
        "已排除",
        "未测",
        "未测试",
        "未执行",
        "待定",
        "待测",
        "跳过",
        "不适用",
    )
)
_CRASHED = frozenset(
    ("error", "crash", "crashed", "timeout", "blocked", "出错", "报错", "异常", "超时", "阻塞")
)


def opinion_in(column: str, value: Any) -> Opinion | None:
    """None for a blank, and for a word that says that nobody has decided."""
    word = text_of(value).strip().casefold()
    if is_nothing(value) or word in _OPEN:
        return None
    if opinion := Opinion.ERROR if word in _CRASHED else Opinion._missing_(word):
        return opinion
    raise BadCell(
        Text("invalid.value", field=column, value=f'"{text_of(value)[:60]}"', advice=Text("advice.verdict"))
    )


def scores_in(row: Any, columns: list[ScoreColumn], reason: str) -> tuple[list[Score], str | None]:
    """Also the word that says that the trial crashed, if a column of verdicts has one."""
    scores, crash = [], None
    for path, higher_is_better, is_verdict in columns:
        value = value_at(row, path)
        if is_verdict:
            opinion = opinion_in(path, value)
            crash = text_of(value) if opinion is Opinion.ERROR else crash
            value = opinion.value if opinion in (Opinion.PASS, Opinion.FAIL) else None
        if not is_nothing(value):
            beside = text_of(value_at(row, f"{path.rpartition('.')[0]}.reason")) if "." in path else ""
            scores.append(Score(path, value, reason or beside, higher_is_better=higher_is_better))
    return scores, crash


def kind_named(text: str) -> str | None:
    """One of the built-in kinds, by its name in either language, or else the user's own word."""
    for kind in FAILURE_KINDS:
        if text.casefold() in map(str.casefold, catalogue()[f"failure_kind.{kind}"].values()):
            return kind
    return text or None
