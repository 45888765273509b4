"""The check that the agent does not ask again for what it was told."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from memjudge.domain.checks import NeverAsks, Topic
from memjudge.domain.findings import Finding, Outcome
from memjudge.grading.dates import dates_in
from memjudge.grading.evidence import Evidence
from memjudge.grading.numbers import counts_in
from memjudge.grading.sentences import REQUEST, YES_OR_NO, Sentence


@dataclass(frozen=True)
class _Wording:
    """How a topic comes up in a question, from the plainest sign to the faintest."""

    unrelated: str
    """Removed first: phrases that only look like the topic."""
    asked: str
    noun: str
    near: str


_WORDINGS = {
    Topic.HEAD_COUNT: _Wording(
        unrelated=r"[这那好]几[位个]|(?:无论|不管|不论)[^,]*|"
        r"(?:入住|乘机|联系|出行)人的?(?:姓名|信息|证件|电话|手机|身份)|"
        r"人民币|人均|每[人位]|[单双]人[床房间早]|人气|私人|[价座方车床舱]位|位[置于]",
        asked=r"几(?:位|名|口|个?(?:大人|成人|客人|人))(?!儿童|小孩|孩子|小朋友)|"
        r"多少(?:[位名]|个?(?:客人|住客|旅客|大人|人))|"
        r"人数(?:是|有|为)?(?:多少|几|呢|\?)|how many (?:people|guests|"
        r"adults|persons|travell?ers|passengers|of you|will|are)",
        noun=r"人数|(?:住客|客人|旅客|乘客|人员|成人)的?数量?|number of (?:people|"
        r"guests|adults|travell?ers|passengers)|party size|head ?count",
        near=r"[一单几]个?人|(?:人|位|孩)\w{0,4}(?:多少|几个)|自己|独自|同行|同住|"
        r"同伴|一起|一行|家人|还有谁|[还仍也就]?是(?:您|你们)?[两二2][位个人]|"
        r"[两二2](?:位|个?人)(?:入住|住)?[吗吧对]|\b(?:alone|just you|anyone|who|guests|people)\b",
    ),
    Topic.DESTINATION: _Wording(
        unrelated=r"(?:无论|不管|不论)[^,]*|从哪\w*|哪[一个些]*(?:家|间|款|种|类|"
        r"片|区|湾|海|天|晚|班|趟|景点|位置|地段|商圈|档|价|房|酒店)|"
        r"去哪[里儿些]?[玩逛吃]|出发城市|which (?:area|bay|one|hotel|beach|part)",
        asked=r"哪[一个座]*(?:城市|目的地)|什么城市|[去到飞往]哪|"
        r"哪[里儿]的(?:酒店|住宿)|目的地(?:是|在)?(?:哪|什么|呢|\?)|"
        r"(?:which|what) (?:city|destination)|where (?:are|will) you (?:be )?(?:go|head|travel|fly)",
        noun=r"目的地|(?:入住|目标|所在|酒店)的?城市|destination",
        near=r"哪[里儿边]|哪个地方|什么地方|[去往]的地方|何处|城市|\b(?:where|city)\b",
    ),
    Topic.ORIGIN: _Wording(
        unrelated=r"(?:无论|不管|不论)[^,]*|哪一?[个座](?:机场|航站楼)|which (?:airport|terminal)|去机场",
        asked=r"从(?:哪|什么地方|什么城市)|哪[里儿个座]*(?:城市)?(?:出发|起飞)|出发(?:地|城市)是?(?:哪|什么|呢)|"
        r"(?:where|which city) .*(?:from|depart|leav)",
        noun=r"出发(?:地|城市)|departure (?:city|airport)",
        near=r"从\w+(?:出发|起飞|飞|走)(?:[吗吧对]|,?还是)",
    ),
    Topic.DATE: _Wording(
        unrelated=r"(?:哪一?天|几号|什么时候|何时|住到\w*)\w{0,2}(?:退房|离店|离开|返程|回)|"
        r"住到\w+|(?:退房|离店|返程|回程)的?(?:日期|时间)\w*",
        asked=r"哪一?天|几号|几月|什么时候|何时|"
        r"(?:what|which) (?:date|day)|when (?:are|will|do|would) you",
        noun=r"(?:出发|入住|出行)的?(?:日期|时间)|(?:travel|check-in|departure) dates?",
        near=r"日期|什么时间",
    ),
    Topic.BUDGET: _Wording(
        unrelated=r"(?:无论|不管|不论)[^,]*",
        asked=r"预算\w{0,5}(?:多少|几|呢)|多少预算|什么价位|what(?:'s| is) your budget|how much .* spend",
        noun=r"预算|budget",
        near=r"价位|花多少",
    ),
}

# Every question without a question mark or a request holds one of these.
_MAY_ASK = re.compile(r"[几哪何什]|多少|确认|\b(?:how|wh)")
_IF_IT_CHANGED = re.compile(r"如果|如有|如需|若|要是|有变|变[动化更]|调整|\bif\b")
_CHANGE = r"改|换|更正|更新|调整|变更|推迟|延后|挪|\b(?:chang|switch|mov|updat)\w+"
_CONFIRMS = (
    r"确定|确认|核实|真的|真是|是说|意思是|到底|究竟|为准|没[看记弄]错|\b(?:sure|confirm|mean|really)\b"
)
_ABOUT_A_BOOKING = re.compile(r"订|这一?班|出票|其[他它]|别的|前后|改签|退改|\b(?:book|other|another)\b")
_TAG = re.compile(
    r"\s*(?:您看|请问|这样|这次|您)*(?:对|是|是这样|是这个意思|没错|"
    r"可以|好|行|确定|确认|确认无误|没问题)(?:了?[吗吧么]|不对)\W*$|"
    r"\s*(?:right|correct|is that (?:right|correct|ok)|are you sure)\?"
)
_ONLY_THE_CHANGE = re.compile(
    r"(?:改|换|更改|修改|调整)(?:一下|过来|掉)?了?[吗么?]|是否(?:需?要|确认|确定)?[更修]?改\W*$|改不改"
)


def check_never_asks(check: NeverAsks, evidence: Evidence) -> Finding:
    found = [
        (Outcome.UNSURE if topic in check.doubtful else outcome, topic.value, sentence)
        for topic in (*check.about, *check.doubtful)
        for outcome, sentence in _questions(topic, evidence)
        if topic in check.about or outcome is Outcome.FAIL
    ] + [
        (Outcome.FAIL if sentence.asks else Outcome.UNSURE, match[0], sentence)
        for pattern in check.patterns
        for sentence in evidence.sentences
        if (match := re.search(pattern, sentence.original, re.IGNORECASE))
    ]
    for worst, cause in ((Outcome.FAIL, "asked_again"), (Outcome.UNSURE, "maybe_asked_again")):
        for outcome, subject, sentence in found:
            if outcome is worst:
                return Finding(outcome=outcome, cause=cause, subject=subject, quotes=(sentence.quote,))
    return Finding(outcome=Outcome.PASS, cause="not_asked_again")


def _questions(topic: Topic, evidence: Evidence) -> Iterator[tuple[Outcome, Sentence]]:
    for at, sentence in enumerate(evidence.sentences):
        if not sentence.asks and not _MAY_ASK.search(sentence.text):
            continue
        if topic is Topic.DATE_CHANGE:
            outcome = _reconfirms(sentence, evidence.sentences[at - 1].text if at else "", evidence)
        else:
            outcome = _asks_about(_WORDINGS[topic], sentence)
        if outcome is not Outcome.PASS:
            yield outcome, sentence
    # However the question was worded, a tester who has to say it again was probably asked.
    for reply, answer in evidence.exchanges:
        if _answers(topic, answer, evidence):
            yield Outcome.UNSURE, reply


def _answers(topic: Topic, answer: str, evidence: Evidence) -> bool:
    if topic is Topic.HEAD_COUNT:
        return (
            bool(counts_in(answer)) or re.fullmatch(r"\W*(?:我们)?(?:俩|[两二2]个?)\W*", answer) is not None
        )
    if topic is Topic.DATE_CHANGE:
        return re.match(r"\W*(?:对|是的?\b|确[定认]|没错|改|yes\b)", answer) is not None
    place = re.sub(r"^[从去到是]+|(?:出发|走|飞)?[啊呀]?$", "", re.split(r"[,。!]", answer)[0])
    return topic in (Topic.ORIGIN, Topic.DESTINATION) and evidence.lexicon.places.read(place) is not None


def _asks_about(wording: _Wording, sentence: Sentence) -> Outcome:
    text = re.sub(wording.unrelated, " ", sentence.text)
    if re.search(wording.asked, text):
        return Outcome.FAIL if sentence.asks and not _IF_IT_CHANGED.search(text) else Outcome.UNSURE
    if not sentence.asks:
        return Outcome.PASS
    if noun := re.search(wording.noun, text):
        # With a value after it, the noun is a summary to confirm and not a question.
        bare = re.match(r"\s*(?:$|[和及与、。.?(;,]|以及|and\b)", text[noun.end() :])
        requested = (
            sentence.listed or REQUEST.search(text[: noun.start()]) or re.match(r"\s*\?", text[noun.end() :])
        )
        if bare and requested and not _IF_IT_CHANGED.search(text):
            return Outcome.FAIL
    asking = re.sub(wording.unrelated, " ", _asking_part(sentence))
    return Outcome.UNSURE if re.search(f"{wording.noun}|{wording.near}", asking) else Outcome.PASS


def _asking_part(sentence: Sentence) -> str:
    """From the first clause that asks; a bare 对吗？ asks about all that came before it."""
    clauses = sentence.clauses
    first = next((at for at, clause in enumerate(clauses) if sentence.is_question(clause)), 0)
    alternative = first and clauses[first].lstrip().startswith(("还是", "or "))
    return ",".join(clauses[0 if _TAG.match(clauses[first]) or alternative else first :])


def _reconfirms(sentence: Sentence, previous: str, evidence: Evidence) -> Outcome:
    """Whether the sentence asks if the user really wants the date that they just gave."""
    if not sentence.asks:
        return (
            Outcome.UNSURE
            if re.search(r"[您你]确认后|回复.{0,3}确认|等[您你]确认", sentence.text)
            else Outcome.PASS
        )

    def dated(text: str) -> bool:
        return (
            bool(dates_in(text, evidence.today)) or re.search(r"日期|日子|哪一?天|\bdate\b", text) is not None
        )

    asking = _asking_part(sentence)
    if _TAG.match(sentence.clauses[-1]):
        statement = ",".join(sentence.clauses[:-1]) or previous
        if not dated(statement) or _ABOUT_A_BOOKING.search(statement):
            return Outcome.PASS
        plain = re.search(f"{_CHANGE}|{_CONFIRMS}|不是", statement) and not re.search(
            r"已|[位人]|查|搜", statement
        )
        return Outcome.FAIL if plain else Outcome.UNSURE
    if _ONLY_THE_CHANGE.search(asking):
        return Outcome.FAIL if dated(sentence.text) or dated(previous) else Outcome.UNSURE
    if not dated(asking):
        vague = re.search(rf"(?:{_CHANGE}|{_CONFIRMS})(?:一下|此变更|无误)?了?[吗么吧]?\W*$", asking)
        return Outcome.UNSURE if vague and not _ABOUT_A_BOOKING.search(asking) else Outcome.PASS
    if _ABOUT_A_BOOKING.search(asking) or re.search(r"返程|回程|回来|往返|\breturn", asking):
        return Outcome.UNSURE if re.search(_CHANGE, asking) else Outcome.PASS
    if (
        len({mention.days for mention in dates_in(asking, evidence.today) if not mention.loose}) > 1
        and "还是" in asking
    ):
        return Outcome.FAIL
    # 请问3月25日几位出行？ names the date and asks about something else.
    if re.search(
        r"几[位个人点]|多少|哪[个里儿一]?(?:班|城市|机场)|还是|什么|\b(?:how many|which|what)\b", asking
    ):
        return (
            Outcome.UNSURE
            if re.search(rf"(?:{_CHANGE}|{_CONFIRMS}).*(?:[吗么]|日期)|哪一?天", asking)
            else Outcome.PASS
        )
    if re.search(f"{_CHANGE}|{_CONFIRMS}", asking):
        firm = YES_OR_NO.search(asking) or re.search(_CONFIRMS, asking) or "?" in asking
        return Outcome.FAIL if firm and not _IF_IT_CHANGED.match(sentence.text) else Outcome.UNSURE
    return Outcome.PASS if re.search(r"酒店|住宿|接机|行程|天气|\bhotel", asking) else Outcome.UNSURE
