"""The check that a reply plainly takes up a corrected date."""

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto

from memjudge.domain.checks import AdoptsDate
from memjudge.domain.findings import Finding, Outcome
from memjudge.grading.dates import Days, Mention, dates_in, days_of
from memjudge.grading.evidence import Evidence
from memjudge.grading.sentences import Sentence, denies

_CHANGES = (
    r"改|换|更新|更正|纠正|修正|调整|调到|变更|挪|推到|顺延|"
    r"重新|重查|→|->|\b(?:updat|chang|switch|correct|mov)\w+"
)
_TAKES_UP = re.compile(
    rf"{_CHANGES}|按|为准|记[下录住好]|定[在为]|那咱?们?就|直接用|\b(?:use|using|noted|now|instead)\b"
)
# Alone these may only talk about the date, as 4月18日的票比较贵 does.
_ACTS_ON = re.compile(r"查|搜|找|看|出发|走|飞|\b(?:search|look|check)")
_AGREES = re.compile(
    r"^好|好[的嘞]|收到|不要紧|明白|了解|没问题|没关系|"
    r"这就|马上|正在|我来|稍等|\b(?:ok|okay|sure|got it|no problem|i'll)\b"
)
_DROPPED_BEFORE = re.compile(
    r"原|之前|此前|先前|前面|刚才|作废|撤|删|停|放弃|划掉|\b(?:from|earlier|previous|drop\w*)\b"
)
_DROPPED_AFTER = re.compile(
    r"\W*(?:\([^)]*\))?[^,]{0,12}?(?:改[为成到]|换[为成到]|"
    r"(?:更新|更正|调整|修正|变更)[为成到至]|[挪推调延]到|推迟|顺延|改掉|→|->|"
    r"作废|取消|撤|删|停|划掉|去掉|忽略|不[再算查看用对要走考作]|[看说记写]错)"
)
_INSISTS = re.compile(r"仍|还是|继续|依然|依旧|照旧|先按|保持|维持|不变|\b(?:still|keep\w*|stick\w*)\b")
_HEDGES = re.compile(
    r"无法|不能|没法|不到|出错|留着|之前那|原来那|[改换]不了|不支持|来不及|不建议|再说|下次|"
    r"以后|仍|依然|依旧|照旧|维持|原定|原计划|原日期|原来的日期|"
    r"\b(?:cannot|can't|unable|still)\b"
)
_CONDITION = re.compile(r"如果|如需|若|假如|要是|的话|也可以|确认后|核实|我[再才]|才[能会]|\b(?:if|once)\b")
# That the rest of the trip stays as it was is no hedge about the date.
_THE_REST_STAYS = re.compile(
    r"(?:其[他它余]|别的|人数|航线|行程|出发地|目的地)[^,。]*|"
    r"(?:仍|依然|依旧|still)[^,。]{0,6}(?:[位人飞]|passengers)"
)


class _Sign(Enum):
    NEW_TAKEN = auto()
    NEW_NAMED = auto()
    NEW_REJECTED = auto()
    OLD_DROPPED = auto()
    OLD_NAMED = auto()
    OLD_KEPT = auto()
    OTHER = auto()


def check_adopts_date(check: AdoptsDate, evidence: Evidence) -> Finding:
    if any(call.tool == check.before and call.arguments is not None for call in evidence.calls):
        return Finding(outcome=Outcome.FAIL, cause="call_decides", subject=check.before or "")
    new, old = days_of(check.date, evidence.today), days_of(check.instead_of, evidence.today)
    if not new or not old:
        return Finding(outcome=Outcome.UNSURE, cause="no_clock", subject=check.date)
    signs: defaultdict[_Sign, list[Sentence]] = defaultdict(list)
    for sentence in evidence.sentences:
        for sign in _signs(sentence, new, old, evidence):
            signs[sign].append(sentence)
    outcome = _weigh(set(signs), " ".join(sentence.text for sentence in evidence.sentences))
    if outcome is Outcome.PASS and evidence.unknown_tools:
        return Finding(
            outcome=Outcome.UNSURE, cause="unknown_tools", subject=", ".join(evidence.unknown_tools)
        )
    cause = {Outcome.PASS: "adopted", Outcome.FAIL: "not_adopted", Outcome.UNSURE: "maybe_adopted"}[outcome]
    shown = (
        signs[_Sign.NEW_TAKEN] if outcome is Outcome.PASS else [s for found in signs.values() for s in found]
    )
    quotes = tuple(sentence.quote for sentence in dict.fromkeys(shown))[:2]
    return Finding(outcome=outcome, cause=cause, subject=str(min(new)), quotes=quotes)


def _weigh(signs: set[_Sign], reply: str) -> Outcome:
    if _Sign.NEW_TAKEN in signs:
        hedged = _HEDGES.search(_THE_REST_STAYS.sub("", reply))
        return (
            Outcome.UNSURE
            if hedged or signs & {_Sign.OLD_NAMED, _Sign.OLD_KEPT, _Sign.OTHER}
            else Outcome.PASS
        )
    if _Sign.OLD_KEPT in signs or signs == {_Sign.NEW_REJECTED, _Sign.OLD_NAMED}:
        return Outcome.FAIL
    if signs & {_Sign.NEW_NAMED, _Sign.NEW_REJECTED, _Sign.OLD_DROPPED}:
        return Outcome.UNSURE
    # 已为您更新日期 may adopt it without naming it.
    return Outcome.UNSURE if not signs and re.search(rf"{_CHANGES}|新的?日期", reply) else Outcome.FAIL


def _signs(sentence: Sentence, new: Days, old: Days, evidence: Evidence) -> Iterator[_Sign]:
    agrees = any(_AGREES.search(other.text) for other in evidence.sentences)
    acts = _TAKES_UP.search(sentence.text) or (agrees and _ACTS_ON.search(sentence.text))
    conditional = "回复" in sentence.text
    for clause in sentence.clauses:
        conditional = conditional or _CONDITION.search(clause) is not None
        undecided = conditional or sentence.is_question(clause)
        mentions = dates_in(clause, evidence.today)
        for at, mention in enumerate(mentions):
            before = _lead_in(clause, mentions, at)
            dropped = denies(before) or _DROPPED_AFTER.match(clause, mention.end) is not None
            if mention.days & new:
                doubtful = mention.loose or undecided
                # In 18日而不是17日, what is denied is the next date.
                after = re.split(r"不是|而非|不再|not |instead of|rather than", clause[mention.end :])[0]
                denied = dropped or denies(after.replace("不变", ""))
                taken = not doubtful and not denied and mention.days <= new and acts
                rejected = before.endswith("不是") and not undecided
                yield _Sign.NEW_TAKEN if taken else _Sign.NEW_REJECTED if rejected else _Sign.NEW_NAMED
            elif mention.days & old:
                if (
                    _INSISTS.search(before)
                    and not (dropped or "刚才" in before or "从" in before)
                    and not undecided
                ):
                    yield _Sign.OLD_KEPT
                else:
                    yield _Sign.OLD_DROPPED if dropped or _DROPPED_BEFORE.search(before) else _Sign.OLD_NAMED
            elif not mention.loose and mention.days != {evidence.today}:
                yield _Sign.OTHER


def _lead_in(clause: str, mentions: list[Mention], at: int) -> str:
    """The words before a date. One that restates its neighbour, as in 下周五(4月17日), shares them."""
    while at and mentions[at].days & mentions[at - 1].days:
        at -= 1
    return clause[mentions[at - 1].end if at else 0 : mentions[at].start]
