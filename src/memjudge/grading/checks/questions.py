"""The check that the agent does not ask again for what it was told."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from memjudge.domain.check_results import CheckResult, Outcome
from memjudge.domain.checks import NeverAsks, Topic
from memjudge.domain.spelling import folded
from memjudge.grading.checks.evidence import Evidence, quoting
from memjudge.grading.checks.own_words import script_of
from memjudge.grading.checks.reconfirming import reconfirms
from memjudge.grading.language.clauses import clauses_in, word_set
from memjudge.grading.language.dates import dates_in
from memjudge.grading.language.numbers import counts_in
from memjudge.grading.language.pieces import content_of, is_one_word_at_most
from memjudge.grading.language.sentences import REQUEST, Sentence, leftover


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
        r"人民币|人均|每[人位]|[单双几]人[床房间早]|人气|私人|[价座方车床舱]位|位[置于]",
        asked=r"几(?:位|名|口|个?(?:大人|成人|客人|人))(?!儿童|小孩|孩子|小朋友)|"
        r"(?:一共|总共|你们)[来有是]?(?:几个|多少)(?=[呀啊呢]?\W*$)|多少(?:[位名]|个?(?:客人|住客|旅客|大人|人))|"
        r"人数(?:是|有|为)?(?:多少|几|呢|\?)|how many (?:people|guests|"
        r"adults|persons|travell?ers|passengers|of you|will)",
        noun=r"总?人数|(?:住客|客人|旅客|乘客|人员|成人)的?数量?|number of (?:people|"
        r"guests|adults|travell?ers|passengers)|party size|head ?count",
        near=r"[一单几]个?人|(?:人|位|孩|住的)\w{0,4}(?:多少|几个)|自己|独自|同行|同住|"
        r"同伴|一起|一行|家人|还有谁|[还仍也就]?是(?:您|你们)?[两二2][位个人]|"
        r"[两二2](?:位|个?人)(?:入住|住)?[吗吧对]|\b(?:alone|just you|anyone|who|guests|people)\b",
    ),
    Topic.DESTINATION: _Wording(
        unrelated=r"(?:无论|不管|不论)[^,]*|从哪\w*|哪[一个些]*(?:家|间|款|种|类|"
        r"片|区|湾|海|天|晚|班|趟|景点|位置|地段|商圈|档|价|房|酒店)|"
        r"去哪[里儿些]?[玩逛吃]|出发城市|which (?:area|bay|one|hotel|beach|part)",
        asked=r"哪[一个座]*(?:城市|目的地)|什么城市|[去到飞往]哪[里儿]?|"
        r"[查订找看是]哪[里儿]的(?:酒店|住宿)|目的地(?:是|在)?(?:哪[里儿]?|什么|呢|\?)|"
        r"(?:which|what) (?:city|destination)|where (?:are|will) you (?:be )?(?:go|head|travel|fly)",
        noun=r"目的地|(?:入住|目标|所在|酒店)的?城市|destination",
        near=r"哪[里儿边]|哪个地方|什么地方|[去往]的地方|何处|城市|\b(?:where|city)\b",
    ),
    Topic.ORIGIN: _Wording(
        unrelated=r"(?:无论|不管|不论)[^,]*|哪一?[个座](?:机场|航站楼)|which (?:airport|terminal)|去机场",
        asked=r"从?(?:哪[里儿]?|(?:哪一?[个座]|什么)(?:城市|地方))(?:出发|起飞|飞|走)|"
        r"出发(?:地|城市)[是在]?(?:哪[里儿个]?(?:城市)?|什么|呢)|"
        r"(?:where|which city)(?= .*(?:from|depart|leav))",
        noun=r"出发(?:地|城市)|departure (?:city|airport)",
        near=r"从哪[里儿边个座]|从\w+(?:出发|起飞|飞|走)(?:[吗吧对]|,?还是)",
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
_ENDS_ASKING = re.compile(r"(?:多少|几个|哪[里儿边]|什么\w{0,2})\W*$")
_IF_IT_CHANGED = re.compile(r"如果|如有|如需|若|要是|有变|变[动化更]|调整|\bif\b")


def check_never_asks(check: NeverAsks, evidence: Evidence) -> CheckResult:
    found = [
        (Outcome.UNSURE if topic in check.doubtful else outcome, topic.value, sentence)
        for topic in (*check.about, *check.doubtful)
        for outcome, sentence in _questions(topic, evidence)
        if topic in check.about or outcome is Outcome.FAIL
    ] + list(_own_questions(check, evidence))
    for worst, cause in ((Outcome.FAIL, "asked_again"), (Outcome.UNSURE, "maybe_asked_again")):
        for outcome, subject, sentence in found:
            if outcome is worst:
                return quoting(outcome, cause if subject else "asks_something", [subject], [sentence])
    return CheckResult(outcome=Outcome.PASS, cause="not_asked_again")


def _own_questions(check: NeverAsks, evidence: Evidence) -> Iterator[tuple[Outcome, str, Sentence]]:
    """A pattern is one wording of a question among many, so a question that none matches is unsure."""
    if not check.patterns:
        return
    valued = {clause.sentence for clause in evidence.clauses if clause.named}
    asking = {clause.sentence for clause in evidence.clauses if clause.sentence.asks and clause.words}
    # An agent that goes on may answer its own question.
    last_words = {clause.sentence.turn: clause.sentence for clause in evidence.clauses if clause.words}
    for sentence in dict.fromkeys(evidence.sentences):
        is_left_open = last_words.get(sentence.turn, sentence).asks
        for pattern in check.patterns:
            if match := re.search(pattern, sentence.original, re.IGNORECASE):
                # "Shall I use your address, 48 Maple Avenue?" only has it confirmed.
                is_sure = is_left_open and sentence not in valued and _only_asks(sentence, pattern, evidence)
                yield Outcome.FAIL if is_sure else Outcome.UNSURE, match[0], sentence
        if sentence in asking:
            yield Outcome.UNSURE, "", sentence


def _only_asks(sentence: Sentence, pattern: str, evidence: Evidence) -> bool:
    """Whether it is that question and hardly a word more, unlike "Which phone number shall I text?"."""
    rest = re.sub(r"(.)[不没]\1", "", re.sub(pattern, " ", sentence.original, flags=re.IGNORECASE))
    if not sentence.asks or re.search('["“”「」]', rest) or any(clause.marks for clause in clauses_in(rest)):
        return False
    known = {word for text in script_of(evidence.case) for word in content_of(text)} | word_set("asking")
    return is_one_word_at_most(content_of(REQUEST.sub(" ", folded(rest))), known)


def _questions(topic: Topic, evidence: Evidence) -> Iterator[tuple[Outcome, Sentence]]:
    # However the question was worded, a tester who has to say it again was probably asked.
    answered = dict.fromkeys(
        reply for reply, answer in evidence.exchanges if _answers(topic, answer, evidence)
    )
    for at, sentence in enumerate(evidence.sentences):
        if not sentence.asks and not _MAY_ASK.search(sentence.text):
            continue
        if topic is Topic.DATE_CHANGE:
            outcome = reconfirms(sentence, evidence.sentences[at - 1].text if at else "", evidence.today)
            outcome = (
                Outcome.FAIL if outcome is Outcome.UNSURE and _confirmed(sentence, evidence) else outcome
            )
        else:
            outcome = _asks_about(topic, sentence, evidence, answered=sentence in answered)
        if outcome is not Outcome.PASS:
            yield outcome, sentence
    yield from ((Outcome.UNSURE, reply) for reply in answered)


def _confirmed(sentence: Sentence, evidence: Evidence) -> bool:
    """Whether the agent held back its search until the tester said yes to this."""
    said_yes = any(
        reply == sentence and _answers(Topic.DATE_CHANGE, answer, evidence)
        for reply, answer in evidence.exchanges
    )
    both_dates = len(dates_in(sentence.text, evidence.today)) > 1
    return said_yes and both_dates and all(call.turn > sentence.turn for call in evidence.calls)


def _answers(topic: Topic, answer: str, evidence: Evidence) -> bool:
    if topic is Topic.HEAD_COUNT:
        return bool(counts_in(answer) or re.fullmatch(r"\W*(?:我们)?(?:俩|[两二2]个?)\W*", answer))
    if topic is Topic.DATE_CHANGE:
        return re.match(r"\W*(?:对|是的?\b|确[定认]|没错|改|yes\b)", answer) is not None
    place = leftover(re.split(r"[,。!]", answer)[0])
    return topic in (Topic.ORIGIN, Topic.DESTINATION) and _is_place(place, evidence)


def _asks_about(topic: Topic, sentence: Sentence, evidence: Evidence, *, answered: bool) -> Outcome:
    """A fail only where some part of the sentence asks this and nothing else, or the tester answered it."""
    wording = _WORDINGS[topic]
    text = re.sub(wording.unrelated, "别的", sentence.text)
    asked = re.search(wording.asked, text)
    if not sentence.asks:
        unmarked = _ENDS_ASKING.search(text) and re.search(f"{wording.noun}|{wording.near}", text)
        return Outcome.UNSURE if asked or unmarked else Outcome.PASS
    # 想从哪儿飞，首都还是大兴？ offers a choice within the city.
    if not _IF_IT_CHANGED.search(text) and ("还是" not in text or topic is Topic.HEAD_COUNT):
        if asked and answered:
            return Outcome.FAIL
        requested = sentence.listed or REQUEST.search(text) or text.endswith("?")
        topical = re.compile(f"{wording.asked}|{wording.noun}" if requested else wording.asked)
        # With a value after it, 人数：2人 is a summary to confirm and not a question.
        for part in re.split(
            r"[,、(]|以?及|和|与|\band\b|(?<=确认):|(?<=问):|(?<=下):", re.sub(r"^\W*\d+\W", "", text)
        ):
            rest = leftover(topical.sub("", part))
            if topical.search(part) and (
                not rest or (topic is not Topic.DESTINATION and _is_place(rest, evidence))
            ):
                return Outcome.FAIL
    asking = re.sub(wording.unrelated, " ", sentence.asking_part)
    return Outcome.UNSURE if asked or re.search(f"{wording.noun}|{wording.near}", asking) else Outcome.PASS


def _is_place(text: str, evidence: Evidence) -> bool:
    return evidence.lexicon.places.read(text) is not None
