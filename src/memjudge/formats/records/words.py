"""What people type in a cell of verdicts."""

import re
from enum import Enum, auto
from functools import lru_cache

from memjudge.domain.verdict import Opinion

DECIDED = (Opinion.PASS, Opinion.FAIL)


class Undecided(Enum):
    """A word in a cell of verdicts that gives none."""

    OPEN = auto()
    NOT_RUN = auto()


_MEANINGS: dict[Opinion | Undecided, str] = {
    Opinion.PASS: "success 已通过 测试通过 符合 符合预期 达标 ○ ☑",
    Opinion.FAIL: "failure notpassed 没通过 测试不通过 不符合 不符合预期 不达标 未达标 不对 x ✖ ✕",
    Opinion.ERROR: "crash crashed timeout block blocked 出错 报错 异常 超时 阻塞",
    Undecided.OPEN: "unscored excluded pending tbd ? ？ 未评分 已排除 待定 待确认 待审核 未审核 不适用",
    Undecided.NOT_RUN: "skip skipped todo notrun notexecuted untested nt "
    "未测 未测试 未执行 待测 待测试 待执行 跳过",
}
_WORDS = {word: meaning for meaning, words in _MEANINGS.items() for word in words.split()}
_LONGEST = 40


def word_in(text: str) -> Opinion | Undecided | None:
    """A mark and a word, as in ✅通过, must agree. None for anything else, such as 部分通过."""
    return _meaning(text) if len(text := text.strip()) <= _LONGEST else None


@lru_cache(maxsize=1024)
def _meaning(text: str) -> Opinion | Undecided | None:
    bare = re.sub(r"[\s_\ufe0f\u200b]|[.。!！]$", "", text.casefold())
    said = {_WORDS.get(part) or Opinion._missing_(part) for part in re.findall(r"[\w.]+|.", bare)}
    return said.pop() if len(said) == 1 else None
