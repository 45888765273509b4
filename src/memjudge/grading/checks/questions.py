"""The check that the agent does not ask again for what it was told."""

import re
from collections.abc import Iterator

from memjudge.domain.check_results import CheckResult, Outcome
from memjudge.domain.checks import NeverAsks
from memjudge.domain.spelling import folded
from memjudge.domain.suite import Topic, any_pattern
from memjudge.grading.checks.evidence import Evidence, quoting
from memjudge.grading.checks.own_words import script_of
from memjudge.grading.checks.reconfirming import reconfirms
from memjudge.grading.language.clauses import clauses_in, word_set
from memjudge.grading.language.dates import dates_in
from memjudge.grading.language.numbers import counts_in
from memjudge.grading.language.pieces import content_of, is_one_word_at_most
from memjudge.grading.language.sentences import REQUEST, Sentence, leftover

# Every question without a question mark or a request holds one of these.
_MAY_ASK = re.compile(r"[几哪何什]|多少|确认|\b(?:how|wh)")
_ENDS_ASKING = re.compile(r"(?:多少|几个|哪[里儿边]|什么\w{0,2})\W*$")
_IF_IT_CHANGED = re.compile(r"如果|如有|如需|若|要是|有变|变[动化更]|调整|\bif\b")


def check_never_asks(check: NeverAsks, evidence: Evidence) -> CheckResult:
    topics = evidence.lexicon.suites.topics_of(evidence.case.suite)
    found = [
        (Outcome.UNSURE if name in check.doubtful else outcome, name, sentence)
        for name in (*check.about, *check.doubtful)
        if name in topics
        for outcome, sentence in _questions(topics[name], evidence)
        if name in check.about or outcome is Outcome.FAIL
    ]
    # A topic may have left its suite file since this version of the case was written.
    if check.patterns or not all(name in topics and topics[name].exhaustive for name in check.about):
        found += _own_questions(check, evidence)
    for worst, cause in ((Outcome.FAIL, "asked_again"), (Outcome.UNSURE, "maybe_asked_again")):
        for outcome, subject, sentence in found:
            if outcome is worst:
                return quoting(outcome, cause if subject else "asks_something", [subject], [sentence])
    return CheckResult(outcome=Outcome.PASS, cause="not_asked_again")


def _own_questions(check: NeverAsks, evidence: Evidence) -> Iterator[tuple[Outcome, str, Sentence]]:
    """A pattern is one wording of a question among many, so a question that none matches is unsure."""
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
        if topic.answer == "confirmation":
            outcome = reconfirms(
                topic, sentence, evidence.sentences[at - 1].text if at else "", evidence.today
            )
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
    said_yes = any(reply == sentence and _is_yes(answer) for reply, answer in evidence.exchanges)
    both_dates = len(dates_in(sentence.text, evidence.today)) > 1
    return said_yes and both_dates and all(call.turn > sentence.turn for call in evidence.calls)


def _is_yes(answer: str) -> bool:
    return re.match(r"\W*(?:对|是的?\b|确[定认]|没错|改|yes\b)", answer) is not None


def _answers(topic: Topic, answer: str, evidence: Evidence) -> bool:
    if topic.answer == "count":
        return bool(counts_in(answer) or re.fullmatch(r"\W*(?:我们)?(?:俩|[两二2]个?)\W*", answer))
    if topic.answer == "confirmation":
        return _is_yes(answer)
    place = leftover(re.split(r"[,。!]", answer)[0])
    return topic.answer == "place" and _is_place(place, evidence)


def _asks_about(topic: Topic, sentence: Sentence, evidence: Evidence, *, answered: bool) -> Outcome:
    """A fail only where some part of the sentence asks this and nothing else, or the tester answered it."""
    unrelated, signs = any_pattern(topic.unrelated), any_pattern(topic.noun + topic.near)
    text = unrelated.sub("别的", sentence.text)
    asked = any_pattern(topic.asked).search(text)
    if not sentence.asks:
        unmarked = _ENDS_ASKING.search(text) and signs.search(text)
        return Outcome.UNSURE if asked or unmarked else Outcome.PASS
    # 想从哪儿飞，首都还是大兴？ offers a choice within the city.
    if not _IF_IT_CHANGED.search(text) and ("还是" not in text or topic.answer == "count"):
        if asked and answered:
            return Outcome.FAIL
        requested = sentence.listed or REQUEST.search(text) or text.endswith("?")
        topical = any_pattern(topic.asked + topic.noun if requested else topic.asked)
        # With a value after it, 人数：2人 is a summary to confirm and not a question.
        for part in re.split(
            r"[,、(]|以?及|和|与|\band\b|(?<=确认):|(?<=问):|(?<=下):", re.sub(r"^\W*\d+\W", "", text)
        ):
            rest = leftover(topical.sub("", part))
            if topical.search(part) and (
                not rest or (not topic.names_the_answer and _is_place(rest, evidence))
            ):
                return Outcome.FAIL
    return Outcome.UNSURE if asked or signs.search(unrelated.sub(" ", sentence.asking_part)) else Outcome.PASS


def _is_place(text: str, evidence: Evidence) -> bool:
    return evidence.lexicon.places.read(text) is not None
