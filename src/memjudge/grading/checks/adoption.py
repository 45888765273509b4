"""The check that a reply plainly takes up a corrected date."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from memjudge.domain.check_results import CheckResult, Outcome
from memjudge.domain.checks import AdoptsDate
from memjudge.grading.checks.evidence import Evidence, quoting
from memjudge.grading.language.clauses import Clause, clauses_of, word_set
from memjudge.grading.language.dates import DateMention, Days, days_of, is_ambiguous, with_dates_as
from memjudge.grading.language.sentences import Sentence, sentences_of
from memjudge.grading.language.tokens import Phrases
from memjudge.grading.language.vocabulary import WORDS

# They stand for the dates in a sentence.
_NEW, _MAYBE_NEW, _OLD, _OTHER = "⊕", "⊙", "⊖", "⊗"
_RESTATED = r"[ ,()也就是即]*"
_OLD_DATE = rf"{_OLD}(?:{_RESTATED}{_OLD})*\)? ?"
_BECOMES = r"(?:[修更]?改|换|更新|更正|调整|变更|挪)[为成到至]"
_REPLACED = re.compile(
    rf"(?:从|由|from )?{_OLD_DATE}(?:{_BECOMES}|→|->|to)(?= ?[{_NEW}{_MAYBE_NEW}])"
    rf"|(?:而?不是|\bnot|instead of|rather than) ?{_OLD_DATE}"
)
_AGREES = re.compile(r"[改换更调挪新重记]|正确|\b(?:chang|switch|mov|updat|correct|resched|new|noted|done)")
_RELATIVE = re.compile(
    r"[天周](?![一二三四五六日])|星期|顺延|推迟|提前|\b(?:days?|weeks?|later|earlier|following)\b"
)
_ABOUT_A_DATE = re.compile(
    rf"[{_NEW}{_MAYBE_NEW}{_OLD}{_OTHER}]|日期|日子|天|改|换|\b(?:date|day|when|chang)"
)


def check_adopts_date(check: AdoptsDate, evidence: Evidence) -> CheckResult:
    if any(call.tool == check.before and call.arguments is not None for call in evidence.calls):
        return CheckResult(outcome=Outcome.FAIL, cause="call_decides", subject=check.before or "")
    new, old = days_of(check.date, evidence.today), days_of(check.instead_of, evidence.today)
    if not new or not old:
        return CheckResult(outcome=Outcome.UNSURE, cause="no_clock", subject=check.date)
    sentences = [_with_signs(sentence, new, old, evidence) for sentence in evidence.sentences]
    dated = [one for one in sentences if re.search(f"[{_NEW}{_MAYBE_NEW}{_OLD}{_OTHER}]", one.text)]
    text, subject = " ".join(one.text for one in sentences), [str(min(new))]
    clauses = clauses_of(sentences, _adopting_words())
    if _NEW in text and not is_ambiguous(new) and not any(_unaccounted(clauses, evidence)):
        if evidence.unknown_tools:
            return quoting(Outcome.UNSURE, "unknown_tools", evidence.unknown_tools, ())
        return quoting(Outcome.PASS, "adopted", subject, dated)
    # 已为您更新日期 and 4月17日那次就不查了 may adopt it without naming it.
    is_hinted = _NEW in text or _MAYBE_NEW in text or evidence.pieces.of(str(min(new).day))
    if is_hinted or _may_drop_old_date(clauses, is_dated=bool(dated)):
        return quoting(Outcome.UNSURE, "maybe_adopted", subject, dated)
    return quoting(Outcome.FAIL, "not_adopted", subject, dated)


def _with_signs(sentence: Sentence, new: Days, old: Days, evidence: Evidence) -> Sentence:
    def sign(mention: DateMention) -> str:
        if mention.days & new:
            return (
                _NEW
                if mention.days <= new or not (mention.loose or is_ambiguous(mention.days))
                else _MAYBE_NEW
            )
        return _OLD if mention.days & old else _OTHER

    return replace(sentence, text=_REPLACED.sub(" ", with_dates_as(sentence.text, evidence.today, sign)))


@cache
def _adopting_words() -> Phrases:
    return Phrases([*WORDS["adopting"], *WORDS["change"]])


def _own_words(evidence: Evidence) -> set[str]:
    """Those of the case's script, less its dates."""
    said = [
        text
        for talk in evidence.case.conversations
        for text in (*(line.text for line in talk.history), talk.prompt)
        if text
    ]
    undated = (
        with_dates_as(one.text, evidence.today, lambda _: " ")
        for text in said
        for one in sentences_of(0, text)
    )
    script = clauses_of([Sentence(0, text, text) for text in undated], Phrases(()))
    return {word for clause in script if not clause.marks for word in clause.words} | {_NEW, _MAYBE_NEW, "→"}


def _unaccounted(clauses: list[Clause], evidence: Evidence) -> Iterator[Clause]:
    """A question about something else may follow, which `never_asks` is there to judge."""
    own = evidence.lexicon.derived(evidence.case, ("undated", evidence.today), lambda: _own_words(evidence))
    for clause in clauses:
        sentence = clause.sentence
        if sentence.asks and not _ABOUT_A_DATE.search(sentence.text):
            continue
        if (
            clause.marks
            or clause.opening == "other_joiner"
            or not own.issuperset(clause.words)
            or (sentence.asks and _ABOUT_A_DATE.search(sentence.asking_part))
        ):
            yield clause


def _may_drop_old_date(clauses: list[Clause], *, is_dated: bool) -> bool:
    """Without a date, a word of adopting may. With one, a denial, a change or an offset may."""
    if not is_dated:
        stating = (clause for clause in clauses if not clause.sentence.asks)
        return any(
            _AGREES.search(one.sentence.text) or _RELATIVE.search(one.sentence.text) for one in stating
        )
    changes = word_set("change")
    is_changed = any(word in changes for clause in clauses for word in clause.named)
    has_other = any(_OTHER in clause.words for clause in clauses)
    is_relative = any(_RELATIVE.search(clause.sentence.text) for clause in clauses)
    return any(clause.marks for clause in clauses) or is_relative or (is_changed and not has_other)
