"""A reply cut into sentences and clauses, and which of them ask."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from memjudge.domain.check_results import Quote
from memjudge.domain.spelling import folded
from memjudge.grading.language.tokens import tokens_of

_SENTENCE = re.compile(
    r"(?:[^。！？!?；;.]|(?<=^\d)\.|(?<=\b(?:Dr|Mr|Ms|St))\.|(?<=\bMrs)\.|\.(?!\s|$))+[。！？!?；;.]*"
)
# An endless sentence is cut, at a pause if it has one, so that no pattern's time grows with its square.
_STRETCH = re.compile(r".{1,300}$|.{100,300}[,，、\s]|.{1,300}")
_CLAUSE_END = re.compile(
    r"(?<!day),(?!\d{3}\b)|(?<!\d):|:(?!\d)|——|…+|\.{3}|~(?!\d)| - | — |"
    r"\bbut\b|但是?|不过(?![敏夜去关分])|可是"
)
_MARKUP = re.compile(r"[*`]+|(?<![a-z#])#+")
# Some servers leave a model's reasoning in the reply. The user is not shown it.
_THINKING = re.compile(r"\A\s*<(think|thinking)>.*?</\1>", re.DOTALL)
_LIST_MARK = re.compile(r"^\s*(?:[-•·>]\s+|\d{1,2}(?:[.)]\s+|[.)、](?=[^\W\d])))(?=\S)")
_LIST_ITEM = re.compile(r"\s*(?:[-*•·]|\d+[.、)）]|[①-⑨])")

REQUEST = re.compile(
    r"请问|想问|问一下|问下|告诉我|告知|跟我说|和我说|说一下|说下|报一下|报个|发我|"
    r"(?:请|麻烦|烦请|劳烦|劳驾|还?需要?您|方便|能否|可否)您?(?:再次|"
    r"[再先])?(?:帮忙)?(?:提供|补充|确认|给|填|回复|说|核实|明确)|"
    r"(?:需要|想|得|要)[再先]?(?:跟您|和您|向您)?(?:知道|了解|确认|核实|核对)|还差|还缺|"
    r"\b(?:tell me|let me know|please (?:provide|confirm|specify|share)|"
    r"need to (?:know|confirm)|(?:could|can) you)\b"
)
YES_OR_NO = re.compile(
    r"[吗么]\W*$|吧\?|是否|是不是|要不要|对不对|需不需要|^\s*(?:do|did|would|shall|should|are|is) \w+ .*\?"
)
TAG = re.compile(
    r"\s*(?:您看|请问|这样|这次|您)*(?:对|是|是这样|是这个意思|没错|"
    r"可以|好|行|确定|确认|确认无误|没问题)(?:了?[吗吧么]|不对)\W*$|"
    r"\s*(?:right|correct|is that (?:right|correct|ok)|are you sure)\?"
)
_COURTESIES = re.compile(
    r"好的|那么|另外|对了|顺便|一下|这次|这趟|此次|本次|此行|现在|到时候?|一共|总共|一行|大概|具体|计划|打算|准备|希望|"
    r"需要|是否|是不是|要不要|可以|入住|出行|出发|同行|乘机|起飞|前往|酒店|住宿|机票|航班|房间|预订|查询|搜索|"
    r"[请您你们咱我帮给为这边那还再就先想要是有会在从把将共住订查找看走飞去来的了呢吗么吧呀啊呐哦]|[\W_]|"
    r"\b(?:and|so|but|also|then|now|just|please|could|can|would|will|do|did|are|is|be|you|your|me|i|to|the|it|for|in|at|from|"
    r"this|that|of|there|like|want|need|stay\w*|check\w*|travel\w*|fly\w*|\w*ing|hotels?|flights?|trip|time|total|party)\b"
)


@dataclass(frozen=True)
class Sentence:
    turn: int
    original: str
    text: str
    """Folded, and without Markdown's emphasis marks."""
    listed: bool = False
    """An item in a list of things that the agent asks for."""

    @property
    def quote(self) -> Quote:
        return Quote(turn=self.turn, text=self.original)

    @cached_property
    def tokens(self) -> tuple[str, ...]:
        return tokens_of(_LIST_MARK.sub("", self.text))

    @cached_property
    def clauses(self) -> list[str]:
        return [clause for clause in _CLAUSE_END.split(self.text) if clause.strip(" .。!;")] or [self.text]

    @cached_property
    def asks(self) -> bool:
        text = self.text
        return (
            self.listed
            or "?" in text
            or bool(REQUEST.search(text) or re.search(r"[吗呢呐]\W*$|是否|是不是|要不要", text))
        )

    def is_question(self, clause: str) -> bool:
        """A sentence often states first and asks last, as in 已改为25日，请问几位？"""
        return self.asks and (
            self.listed or "?" in clause or bool(REQUEST.search(clause) or YES_OR_NO.search(clause))
        )

    @property
    def asking_part(self) -> str:
        """From the first clause that asks; a bare 对吗？ asks about all that came before it."""
        clauses = self.clauses
        first = next((at for at, clause in enumerate(clauses) if self.is_question(clause)), 0)
        whole = TAG.match(clauses[first]) or clauses[first].lstrip().startswith(("还是", "or "))
        return ",".join(clauses[0 if whole else first :])


def leftover(text: str) -> str:
    """What remains of a question without its courtesies. With nothing left, it asks nothing else."""
    request = list(REQUEST.finditer(text))
    return _COURTESIES.sub("", text[request[-1].end() :] if request else text)


def without_thinking(reply: str) -> str:
    return _THINKING.sub("", reply)


# An agent's trials of one case share many sentences, and each keeps what has been worked out from it.
@lru_cache(maxsize=4096)
def _sentence(turn: int, original: str, listed: bool) -> Sentence:
    return Sentence(turn, original, _MARKUP.sub("", folded(original)).replace("’", "'"), listed)


def sentences_of(turn: int, reply: str) -> Iterator[Sentence]:
    in_request = False
    for line in filter(str.strip, without_thinking(reply).splitlines()):
        listed = in_request and _LIST_ITEM.match(line) is not None
        for stretch in (part for match in _SENTENCE.findall(line) for part in _STRETCH.findall(match)):
            if original := stretch.strip():
                yield _sentence(turn, original, listed)
        in_request = listed or (
            line.rstrip(" *").endswith((":", "：")) and bool(REQUEST.search(folded(line[-300:])))
        )
