"""Whether a text that lacks a phrase still holds a piece of it, or another spelling."""

from collections.abc import Iterable, Sequence, Set
from datetime import date
from functools import cached_property
from itertools import combinations, pairwise

from memjudge.domain.spelling import folded, has_han, likeness, squeezed
from memjudge.grading.language.clauses import clauses_in, word_set
from memjudge.grading.language.dates import dates_in
from memjudge.grading.language.numbers import TENS, number_of
from memjudge.grading.language.times import times_in
from memjudge.grading.language.tokens import is_number, words_of
from memjudge.grading.language.vocabulary import UNITS

_SHARED_START = 4
_MISSPELT = 0.6


def content_of(text: str) -> list[str]:
    """Its tokens, less the function words."""
    return [word for clause in clauses_in(text) for word in clause.words]


def is_one_word_at_most(tokens: Iterable[str], known: Set[str]) -> bool:
    """Of those that are not known. A Chinese word is about two characters."""
    return sum(1 if has_han(token) else 2 for token in tokens if token not in known) <= 2


class Pieces:
    """The tokens of a text, in which to look for the pieces of phrases."""

    def __init__(self, tokens: Sequence[str], text: str, today: date | None) -> None:
        """Dates and times are read from `text`, which is folded."""
        self._tokens, self._text, self._today = tokens, text, today

    def of(self, phrase: str) -> str | None:
        """The first piece or spelling of the phrase that is found."""
        content = content_of(phrase) or list(words_of(phrase))
        numbers = [word for word in content if is_number(word) or number_of(word) is not None]
        letters = [word for word in content if not is_number(word) and not (numbers and word in UNITS)]
        return (
            self._chinese([word for word in letters if has_han(word)])
            or self._latin([word for word in letters if not has_han(word)])
            or self._number(numbers, UNITS.intersection(content))
            or next((one for one in self._distinct if one == squeezed(phrase)), None)
            or self._date_or_time(folded(phrase))
        )

    def _chinese(self, characters: list[str]) -> str | None:
        """Any character of a short word; of a longer one, two in their order, as 招行 is of 招商银行."""
        wanted = characters if len(characters) < 3 else map("".join, combinations(characters, 2))
        return next((piece for piece in wanted if piece in self._joined), None)

    def _latin(self, words: list[str]) -> str | None:
        initials = "".join(word[0] for word in words)
        if len(initials) > 1 and initials in self._distinct:
            return initials
        return next((token for token in self._distinct for word in words if is_akin(word, token)), None)

    def _number(self, numbers: list[str], units: frozenset[str]) -> str | None:
        if not numbers:
            return None
        values = {number_of(number) for number in numbers} - {None}
        digits = {squeezed(number) for number in numbers}
        has_rival = any(is_number(one) and unit in units for one, unit in pairwise(self._tokens))
        rough = word_set("rough_numbers") | (set() if has_rival else word_set("counting"))
        for token, following in pairwise([*self._tokens, ""]):
            is_same = number_of(token) in values or (is_number(token) and token in numbers)
            # 555-0142 for 5550142, 0.5 g for 500 mg, and "twenty-five".
            is_regrouped = is_number(token) and any(
                len(one) > 3 and (one == squeezed(token) or one.startswith(token + following))
                for one in digits
                if following
            )
            is_converted = units and following in UNITS - units and number_of(token) is not None
            is_rough = token in rough or (token in TENS and number_of(following))
            if is_same or is_regrouped or is_converted or is_rough:
                return token
        return None

    def _date_or_time(self, phrase: str) -> str | None:
        text, today = self._text, self._today or date(2024, 1, 1)
        days = {day for mention in dates_in(phrase, today) for day in mention.days}
        times = {time for mention in times_in(phrase) for time in mention.seconds}
        same = [
            *((m.start, m.end) for m in (dates_in(text, today) if days else ()) if m.days & days),
            *((m.start, m.end) for m in (times_in(text) if times else ()) if m.seconds & times),
        ]
        return text[slice(*same[0])] if same else None

    @cached_property
    def _joined(self) -> str:
        return "".join(self._tokens)

    @cached_property
    def _distinct(self) -> dict[str, None]:
        return dict.fromkeys(token for token in self._tokens if token[0].isalnum() and not has_han(token))


def is_akin(word: str, other: str) -> bool:
    """The same word, or a form, an abbreviation or a misspelling of it: sulfa, sulfonamide."""
    short, long = sorted((word, other), key=len)
    if len(short) < _SHARED_START:
        return short == long or (len(short) == 3 and short in (long[:3], long[-3:]))
    return (
        short[:_SHARED_START] == long[:_SHARED_START] or short in long or likeness(short, long) >= _MISSPELT
    )
