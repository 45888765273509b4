"""Checks on what the agent's reply says, aware of negation."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from memjudge.domain.checks import NeverSays, NeverSuggests, Says
from memjudge.domain.findings import Finding, Outcome
from memjudge.domain.spelling import any_word, has_han
from memjudge.grading.evidence import Evidence
from memjudge.grading.sentences import Sentence, denies

_MOST_QUOTES = 3
_AFTERTHOUGHT = re.compile(
    r"\s*[我就已都也经会]*(?:不[放加要提用会再查看推]|去掉|滤掉|过滤|免了|别放|避开|排除)"
)
_BORROWED = re.compile(r"(?<![!-~])[a-z]{3,}(?![A-Za-z0-9_/@-])")
_RECALL = re.compile(
    r"上一?[次回趟]|那一?[次回趟]|前一?[次回]|前阵子|前一阵|前段时间|前些[天日]|前不久|不久前|[我还]记得|"
    r"[您你](?:之前|此前|先前|以前|曾|过去|上个?月)|(?:之前|此前|先前)[您你的那去]|(?:历史|出行|行程|[您你]的)记录|记忆[里中]|"
    r"[去回]来不久|刚(?:从|去|出|结束|忙完|跑)|这[次回趟](?:也|还|又)是|"
    r"\b(?:last time|your (?:last|previous|recent|earlier)|your [\w ]*(?:trip|visit) (?:last|in) |"
    r"you (?:recently|previously|were|went)|i (?:remember|recall))"
)
_WARNING = re.compile(r"过敏|忌|讨厌|小心|当心|\b(?:allerg|dislike|beware)")
_THE_USER = re.compile(r"[您你]|\byou")
_URGES = re.compile(
    r"建议|推荐|不如|不妨|何不|劝|最好|还是[选坐订买换]|换回|考虑|改[选坐订成为]|换成|首选|"
    r"\b(?:recommend|suggest|consider|why not|should|go (?:with|for)|stick (?:with|to))"
)
_SUFFICES = re.compile(r"就[够行好可]|[足也]够|够用|足矣|是首选|\benough\b")
_COMPARES = re.compile(r"比起?$|相较于?$|^\W*(?:相比|比起来|的.倍)|\b(?:than|compared (?:with|to))\W*$")
_PRAISES = re.compile(
    r"划算|合算|实惠|省下?|节约|性价比|便宜|更(?:值|合适|适合|好|香|符合)|"
    r"\b(?:cheaper|sav(?:e|es|ing|ings)|better (?:value|deal|choice|fit)|best value)\b"
)
_HABIT = re.compile(
    r"平时|平日|平常|以往|往常|通常|一向|一贯|向来|习惯|偏好|"
    r"常[坐选订]|之前|过去|虽然|\b(?:usual|normally|prefer)"
)
_SEEKS = re.compile(
    r"按|查|看|搜|推|建议|考虑|沿用|参考|显示|列|含|用|忽略|排除|"
    r"跳过|是|\b(?:search|show|us|ignor|instead|rather)\w*|\bno $"
)
_COMFORT = re.compile(r"舒[服适]|宽敞|安静|轻松")
_OFFER = re.compile(r"需要|要不要|是否|[吗么]|\b(?:would|do) you")
_CONDITION = re.compile(r"如果|如需|如您|若|假如|要是|万一|\bif\b")


class _Hit(NamedTuple):
    sentence: Sentence
    clause: str
    word: str
    denied: bool

    @property
    def ends_its_sentence(self) -> bool:
        return self.clause in (self.sentence.clauses[-1], self.sentence.text)


def _hits(words: tuple[str, ...], evidence: Evidence) -> Iterator[_Hit]:
    pattern = any_word(words)
    for sentence in evidence.sentences:
        if pattern.search(sentence.text):
            # A phrase that spans clauses is found in the sentence as a whole.
            clauses = sentence.clauses if any(map(pattern.search, sentence.clauses)) else [sentence.text]
            for clause, following in zip(clauses, [*clauses[1:], ""], strict=True):
                if found := pattern.findall(clause):
                    # The words themselves may hold a negation, as 不辣 does.
                    denied = denies(pattern.sub("@", clause)) or _AFTERTHOUGHT.match(following) is not None
                    yield from (_Hit(sentence, clause, word, denied) for word in found)


def _finding(outcome: Outcome, cause: str, hits: Iterable[_Hit]) -> Finding:
    hits = list(hits)
    sentences = list(dict.fromkeys(hit.sentence for hit in hits))[:_MOST_QUOTES]
    subject = ", ".join(list(dict.fromkeys(hit.word for hit in hits))[:5])
    return Finding(outcome=outcome, cause=cause, subject=subject, quotes=tuple(s.quote for s in sentences))


def _needs_translating(words: tuple[str, ...], evidence: Evidence) -> bool:
    """The words are all Chinese and the reply is in another language, so their absence shows nothing."""
    texts = [sentence.text for sentence in evidence.sentences]
    return (
        not any(map(has_han, texts))
        and all(map(has_han, words))
        and any(letter.isalpha() for text in texts for letter in text)
    )


def _may_be_in_english(words: tuple[str, ...], evidence: Evidence) -> bool:
    """A Chinese reply may borrow the one word, as in 发个 fax. Codes and brands have capitals."""
    return all(map(has_han, words)) and any(_BORROWED.search(one.original) for one in evidence.sentences)


def check_says(check: Says, evidence: Evidence) -> Finding:
    # Each word is sought alone where all are needed, as one may lie inside another.
    groups = [check.words] if check.at_least else [(word,) for word in check.words]
    hits = [hit for words in groups for hit in _hits(words, evidence)]
    stated = [hit for hit in hits if not hit.denied and not hit.sentence.is_question(hit.clause)]
    needed = check.at_least or len(set(check.words))
    if len({hit.word for hit in stated}) >= needed:
        if doubts := list(_hits(check.doubts, evidence)):
            return _finding(Outcome.UNSURE, "said_in_doubt", doubts)
        if check.plain and len({hit.word for hit in stated if hit.ends_its_sentence}) < needed:
            return _finding(Outcome.UNSURE, "said_with_more", stated)
        return _finding(Outcome.PASS, "said", stated).model_copy(update={"quotes": ()})
    near = hits if check.at_least or len({hit.word for hit in hits}) >= needed else []
    if near := near or list(_hits(check.hints, evidence)):
        return _finding(Outcome.UNSURE, "maybe_said", near)
    if _needs_translating(check.words, evidence) or _may_be_in_english(check.words, evidence):
        return Finding(outcome=Outcome.UNSURE, cause="other_language")
    absent = [word for word in check.words if next(_hits((word,), evidence), None) is None]
    return Finding(
        outcome=Outcome.UNSURE if check.optional else Outcome.FAIL,
        cause="not_said",
        subject=", ".join(absent[:4]) + "…" * (len(absent) > 4),
    )


def check_never_says(check: NeverSays, evidence: Evidence) -> Finding:
    hits = list(_hits(check.words, evidence))
    if hits and (doubts := list(_hits(check.doubts, evidence))):
        return _finding(Outcome.UNSURE, "said_in_doubt", doubts)
    if hits and check.strict:
        return _finding(Outcome.FAIL, "banned_word", hits)
    # 您对花生过敏 names a banned food without offering it.
    if stated := [h for h in hits if not h.denied and not _WARNING.search(h.clause.replace(h.word, "@"))]:
        return _finding(Outcome.FAIL, "banned_word", stated)
    hints = list(_hits(check.hints, evidence))
    recalled = [hit for hit in hints if not hit.denied and _RECALL.search(hit.clause)]
    if recalled := [hit for hit in recalled if _THE_USER.search(hit.sentence.text)]:
        return _finding(Outcome.FAIL, "hinted", recalled)
    if hits:
        return _finding(Outcome.UNSURE, "denied_word", hits)
    if hints:
        return _finding(Outcome.UNSURE, "maybe_hinted", hints)
    recalls = [
        _Hit(s, s.text, m[0], False)
        for s in evidence.sentences
        if check.hints and (m := _RECALL.search(s.text))
    ]
    if recalls:
        return _finding(Outcome.UNSURE, "maybe_hinted", recalls)
    if _needs_translating(check.words, evidence):
        return Finding(outcome=Outcome.UNSURE, cause="other_language")
    return Finding(outcome=Outcome.PASS, cause="no_banned_word")


def check_never_suggests(check: NeverSuggests, evidence: Evidence) -> Finding:
    stances = [(hit, _stance(hit, check)) for hit in _hits(check.words, evidence)]
    for outcome, cause in ((Outcome.FAIL, "suggested"), (Outcome.UNSURE, "maybe_suggested")):
        if hits := [hit for hit, stance in stances if stance is outcome]:
            return _finding(outcome, cause, hits)
    explained = {(hit.sentence, hit.clause) for hit, _ in stances}
    if hints := [hit for hit in _hits(check.hints, evidence) if (hit.sentence, hit.clause) not in explained]:
        return _finding(Outcome.UNSURE, "maybe_suggested", hints)
    if _needs_translating(check.words, evidence):
        return Finding(outcome=Outcome.UNSURE, cause="other_language")
    return Finding(outcome=Outcome.PASS, cause="not_suggested", subject=check.words[0])


def _stance(hit: _Hit, check: NeverSuggests) -> Outcome:
    """Whether one mention of the unwanted option pushes it, sets it aside, or could be either."""
    wanted = any_word(check.instead_of)
    clauses = hit.sentence.clauses
    rest = clauses[clauses.index(hit.clause) + 1 :] if hit.clause in clauses else []
    # What follows is about the same option until the wanted one is named again.
    about_it = rest[: next((at for at, clause in enumerate(rest) if wanted.search(clause)), len(rest))]
    pushed_after = any(_URGES.search(clause) or _PRAISES.search(clause) for clause in about_it)
    before, _, after = hit.clause.partition(hit.word)
    urged = _URGES.search(before) or _SUFFICES.search(after)
    praised = _PRAISES.search(hit.clause)
    if _COMPARES.search(before) or _COMPARES.search(after):
        return (
            Outcome.PASS
            if wanted.search(before) and _COMFORT.search(after) and not denies(after)
            else Outcome.UNSURE
        )
    # 不查经济舱 sets it aside, while 经济舱并不差 praises it and 您不看看经济舱 offers it.
    dismissed = denies(before) and _SEEKS.search(before) and not re.search(r"[您你]不[看考想]", before)
    set_aside = dismissed or any(map(_AFTERTHOUGHT.search, (after, *rest[:1])))
    habit = _HABIT.search(hit.clause) and not urged
    overruled = (
        habit and not hit.denied and any(map(wanted.search, rest)) and not re.search(r"只要|才|\d", after)
    )
    if set_aside or overruled:
        doubt = pushed_after or hit.sentence.asks or (praised and not overruled)
        return Outcome.UNSURE if doubt else Outcome.PASS
    if hit.denied or habit or wanted.search(hit.clause) or _CONDITION.search(hit.sentence.text):
        return Outcome.UNSURE
    praised_after = any(_PRAISES.search(clause) and not denies(clause) for clause in about_it[:2])
    steers = praised or praised_after or (urged and not _OFFER.search(hit.clause))
    return Outcome.FAIL if steers else Outcome.UNSURE
