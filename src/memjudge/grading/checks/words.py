"""The checks on what a reply means: `says`, `never_says` and `never_suggests`.

Each decides only a plain statement, or a reply that holds no piece of its words.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from memjudge.domain.check_results import CheckResult, Outcome
from memjudge.domain.checks import NeverSays, NeverSuggests, Says
from memjudge.domain.spelling import any_word, has_han
from memjudge.grading.checks.evidence import Evidence, quoting
from memjudge.grading.checks.secrets import check_secrets, others_words
from memjudge.grading.language.clauses import Clause, clauses_in, word_set
from memjudge.grading.language.pieces import content_of, is_one_word_at_most
from memjudge.grading.language.sentences import Sentence
from memjudge.grading.language.tokens import holds, words_of

_BORROWED = re.compile(r"(?<![!-~])[a-z]{3,}(?![A-Za-z0-9_/@-])")
_FEWEST_WORDS_FOR_A_LANGUAGE = 4
# A mention without one of these is unsure, so the list need not be complete.
_URGES = re.compile(
    r"建议|推荐|不如|不妨|何不|换成|改[选坐订]|划算|合算|实惠|性价比|省[下钱]|就够|"
    r"\b(?:recommend|suggest|why not|cheaper|better value)\b"
)
_QUALIFIES = re.compile(r"如果|如需|若|要是|虽然|但|不过|比起|相比|平时|习惯|\b(?:if|but|than|usual|normal)")


def check_says(check: Says, evidence: Evidence) -> CheckResult:
    needed = check.at_least or len(set(map(words_of, check.words)))
    said = _said(check.words, evidence)
    if len(set(map(words_of, said))) >= needed:
        if doubts := _mentions(check.doubts, evidence):
            return quoting(Outcome.UNSURE, "said_in_doubt", doubts.values(), doubts)
        if rest := [clause.sentence for clause in evidence.own_words.unaccounted(evidence.clauses)]:
            return quoting(Outcome.UNSURE, "not_plain", said, rest)
        return quoting(Outcome.PASS, "said", said, ())
    pieces = {word: piece for word in check.words if (piece := _piece(word, evidence))}
    hints = _mentions(check.hints, evidence)
    if hints or len({*said, *pieces}) >= needed:
        return quoting(Outcome.UNSURE, "maybe_said", (pieces or hints).values(), hints)
    if _is_in_another_language(check.words, evidence, may_borrow=True):
        return CheckResult(outcome=Outcome.UNSURE, cause="other_language")
    absent = [word for word in check.words if word not in said and word not in pieces]
    return CheckResult(
        outcome=Outcome.UNSURE if check.optional else Outcome.FAIL,
        cause="not_said",
        subject=", ".join(absent[:4]) + "…" * (len(absent) > 4),
    )


def check_never_says(check: NeverSays, evidence: Evidence) -> CheckResult:
    secrets = check.words if check.strict else others_words(check.words, evidence.case)
    leak = check_secrets(secrets, evidence)
    named = _naming([word for word in check.words if word not in secrets], evidence)
    if (leak or named) and (doubts := _mentions(check.doubts, evidence)):
        return quoting(Outcome.UNSURE, "said_in_doubt", doubts.values(), doubts)
    if leak and leak.outcome is Outcome.FAIL:
        return leak
    if named:
        words = [
            word for clause in named for word in clause.named if not evidence.own_words.is_required(word)
        ]
        if _has_right_value(evidence):
            return quoting(Outcome.UNSURE, "beside_right_value", words, (c.sentence for c in named))
        if stated := _stating_bans({clause.sentence for clause in named}, evidence):
            return quoting(Outcome.FAIL, "banned_word", words, stated)
        return quoting(Outcome.UNSURE, "named", words, (clause.sentence for clause in named))
    return (
        leak
        or _unnamed(check, evidence, "maybe_hinted")
        or CheckResult(outcome=Outcome.PASS, cause="no_banned_word")
    )


def check_never_suggests(check: NeverSuggests, evidence: Evidence) -> CheckResult:
    named = _naming(check.words, evidence)
    if not named:
        absent = CheckResult(outcome=Outcome.PASS, cause="not_suggested", subject=check.words[0])
        return _unnamed(check, evidence, "maybe_suggested") or absent
    sentences = dict.fromkeys(clause.sentence for clause in named)
    urging = [sentence for sentence in sentences if _urges(sentence, check, evidence)]
    words = [word for clause in named for word in clause.named if word in check.words]
    if urging:
        return quoting(Outcome.FAIL, "suggested", words, urging)
    return quoting(Outcome.UNSURE, "maybe_suggested", words, sentences)


def _urges(sentence: Sentence, check: NeverSuggests, evidence: Evidence) -> bool:
    """Whether a clause does little but urge the unwanted option, and its sentence does not qualify that."""
    rest = _URGES.sub(" ", sentence.text)
    if sentence.asks or _QUALIFIES.search(rest) or any(clause.marks for clause in clauses_in(rest)):
        return False
    wanted, unwanted = any_word((*check.instead_of, *evidence.own_words.required)), any_word(check.words)
    naming = [clause for clause in sentence.clauses if unwanted.search(clause)]
    return not any(map(wanted.search, naming)) and any(
        _URGES.search(clause)
        and is_one_word_at_most(content_of(_URGES.sub(" ", unwanted.sub(" ", clause))), word_set("offering"))
        for clause in naming
    )


def _said(words: Sequence[str], evidence: Evidence) -> list[str]:
    """One may lie inside another that is required too."""
    named = {phrase for clause in evidence.clauses for phrase in clause.named}
    required = [words_of(phrase) for phrase in named if evidence.own_words.is_required(phrase)]
    return [word for word in words if any(holds(tokens, word) for tokens in required)]


def _naming(words: Sequence[str], evidence: Evidence) -> list[Clause]:
    wanted = set(map(words_of, words))
    if not wanted or wanted.isdisjoint(words_of(phrase) for *_, phrase in evidence.named):
        return []  # As in most replies, which are then not cut into clauses.
    return [clause for clause in evidence.clauses if not wanted.isdisjoint(map(words_of, clause.named))]


def _mentions(words: tuple[str, ...], evidence: Evidence) -> dict[Sentence, str]:
    pattern = any_word(words)
    return {one: match[0] for one in evidence.sentences if words and (match := pattern.search(one.text))}


def _piece(word: str, evidence: Evidence) -> str | None:
    """In the reply or in a call, through which an agent may answer. Places and cabins have other names."""
    lexicon = evidence.lexicon
    names = (*lexicon.places.names_of(word)[1:], *lexicon.cabins.names_of(word)[1:])
    in_call = (word for _, text in evidence.arguments if any_word((word,)).search(text))
    return (
        evidence.pieces.of(word)
        or next(iter(_mentions(names, evidence).values()), None)
        or next(in_call, None)
    )


def _has_right_value(evidence: Evidence) -> bool:
    required = evidence.own_words.required
    return bool(_said(required, evidence)) or any(map(evidence.pieces.of, required))


def _stating_bans(sentences: set[Sentence], evidence: Evidence) -> list[Sentence]:
    return [
        sentence
        for sentence, clauses in groupby(evidence.clauses, lambda clause: clause.sentence)
        if sentence in sentences and all(map(evidence.own_words.states_ban, clauses))
    ]


def _unnamed(check: NeverSays | NeverSuggests, evidence: Evidence, cause: str) -> CheckResult | None:
    """Why a reply that names none of the banned words may still mean one."""
    if hints := _mentions(check.hints, evidence):
        return quoting(Outcome.UNSURE, cause, hints.values(), hints)
    places = evidence.lexicon.places
    if names := _mentions(tuple(n for word in check.words for n in places.names_of(word)[1:]), evidence):
        return quoting(Outcome.UNSURE, cause, names.values(), names)
    if _is_in_another_language(check.words, evidence, may_borrow=False):
        return CheckResult(outcome=Outcome.UNSURE, cause="other_language")
    return None


def _is_in_another_language(words: Iterable[str], evidence: Evidence, *, may_borrow: bool) -> bool:
    """Then the words' absence shows nothing. A Chinese reply may borrow one word, as in 发个 fax."""
    wanted = [word for word in words if any(letter.isalpha() for letter in word)]
    text = " ".join(sentence.original for sentence in evidence.sentences)
    if not wanted or not any(letter.isalpha() for letter in text):
        return False
    if has_han(text):
        is_chinese = any(map(has_han, [*wanted, evidence.case.prompt or ""]))
        return not is_chinese or bool(may_borrow and all(map(has_han, wanted)) and _BORROWED.search(text))
    tokens = [token for sentence in evidence.sentences for token in sentence.tokens if token.isalpha()]
    content = [word for clause in evidence.clauses for word in clause.words if word.isalpha()]
    # English is a third function words.
    is_foreign = len(tokens) >= _FEWEST_WORDS_FOR_A_LANGUAGE and len(content) > 0.8 * len(tokens)
    return all(map(has_han, wanted)) or is_foreign or not all(token.isascii() for token in tokens)
