"""Whether the agent asks if the user really wants the date that they just gave."""

import re
from datetime import date

from memjudge.domain.check_results import Outcome
from memjudge.domain.suite import Topic, any_pattern
from memjudge.grading.language.dates import with_dates_as
from memjudge.grading.language.sentences import TAG, Sentence, leftover

_CHANGE = (
    r"(?:[更修]?改|换|更正|更新|调整|变更|推迟|延后|挪)(?:[成为到至掉]|过来)?|\b(?:chang|switch|mov|updat)\w+"
)
_CONFIRMS = r"确定|确认|核实|真的|真是|是说|意思|到底|究竟|为准|没[看记弄]错|\b(?:sure|confirm|mean|really)\b"
_EITHER = re.compile(f"{_CHANGE}|{_CONFIRMS}")
# Stands for a date in the text below.
_DAY = "§"
_THE_DATE = re.compile(rf"{_DAY}|日期|日子|哪一?天|\bdate\b")
_WAITS = re.compile(r"[您你]确认后|回复.{0,3}(?:确认|是)|等[您你]确认")
_CONTRAST = re.compile(r"而?不是|还是|所以|将其|哪个|[由以]|\b(?:not|or|instead|rather|than|on)\b")


def reconfirms(topic: Topic, sentence: Sentence, previous: str, today: date | None) -> Outcome:
    """A fail only where the question is about nothing but the change."""
    actions = any_pattern(topic.actions)
    if _WAITS.search(sentence.text) and not actions.search(sentence.text):
        return Outcome.UNSURE
    if not sentence.asks:
        return Outcome.PASS
    tagged = TAG.match(sentence.clauses[-1])
    asking = _masked(",".join(sentence.clauses[:-1]) or previous if tagged else sentence.asking_part, today)
    dated, acts = _THE_DATE.search(asking), _EITHER.search(asking)
    if actions.search(asking):
        return Outcome.UNSURE if dated and re.search(_CHANGE, asking) else Outcome.PASS
    if not leftover(_THE_DATE.sub("", _CONTRAST.sub("", _EITHER.sub("", asking)))):
        in_context = dated or _THE_DATE.search(_masked(f"{previous},{sentence.text}", today))
        if (acts and in_context and (dated or re.search(_CHANGE, asking))) or asking.count(_DAY) > 1:
            return Outcome.FAIL
        return Outcome.UNSURE if dated or acts else Outcome.PASS
    # 请问3月25日几位出行？ names the date and asks about something else.
    elsewhere = (
        any_pattern(topic.unrelated).search(asking)
        and not tagged
        and not (acts and re.search("[吗么]|日期", asking))
    )
    return (
        Outcome.UNSURE if (dated and not elsewhere) or re.search("此变更|哪个为准", asking) else Outcome.PASS
    )


def _masked(text: str, today: date | None) -> str:
    return with_dates_as(text, today, lambda mention: "" if mention.loose else _DAY)
