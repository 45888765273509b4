"""Sentences as clauses, each reduced to what could carry a fact."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from memjudge.grading.language.sentences import Sentence, sentences_of
from memjudge.grading.language.tokens import PAUSES, Phrases, words_of
from memjudge.grading.language.vocabulary import ROLES, WORDS

_ROLE_OF = {word: role for role, words in ROLES.items() for word in words}
_PERSONS = ("first_person", "second_person", "third_person")
_MARKS = ("negation", "past")
_SOUGHT = "\0"


@dataclass
class Clause:
    """The words between two punctuation marks or conjunctions."""

    sentence: Sentence
    named: list[str] = field(default_factory=list)
    """The phrases that were sought, where it holds them."""
    words: list[str] = field(default_factory=list)
    """Its other tokens, less the function words."""
    order: list[str] = field(default_factory=list)
    """Those two and its marks, as they come."""
    marks: set[str] = field(default_factory=set)
    """`negation` and `past`, which change what all of it means."""
    persons: set[str] = field(default_factory=set)
    interjections: list[str] = field(default_factory=list)
    opening: str = "."
    """The punctuation mark before it, or `and`, or `other_joiner`."""
    closing: str = "."
    is_courtesy: bool = False

    @property
    def asks(self) -> bool:
        return self.closing == "?" and not (self.is_courtesy and not self.words and not self.named)


@cache
def word_set(name: str) -> frozenset[str]:
    """The tokens of one of the vocabulary's lists of words."""
    return frozenset(token for word in WORDS[name] for token in words_of(word))


@cache
def _closed_words() -> Phrases:
    return Phrases(_ROLE_OF)


def clauses_of(sentences: Sequence[Sentence], sought: Phrases) -> list[Clause]:
    """A sought phrase is taken whole, even if it holds a negation or spans a full stop, as Dr. Lee does."""
    tokens = [token for sentence in sentences for token in (*sentence.tokens, ".")]
    origins = [sentence for sentence in sentences for _ in range(len(sentence.tokens) + 1)]
    clauses: list[Clause] = []
    clause, opening = None, "."
    for at, role, text in _with_roles(tokens, sought):
        if role in (*PAUSES, "and", "other_joiner"):
            if clause:
                clause.closing = role
            # In ", but" it is the conjunction that counts.
            clause, opening = None, role if clause or opening != "other_joiner" else opening
            continue
        if not clause:
            clauses.append(clause := Clause(origins[at], opening=opening))
        if role in (_SOUGHT, None, *_MARKS):
            clause.order.append(role if role in _MARKS else " ".join(words_of(text)) if role else text)
        if role == _SOUGHT:
            clause.named.append(text)
        elif role in _MARKS:
            clause.marks.add(role)
        elif role in _PERSONS:
            clause.persons.add(role)
        elif role == "courtesy":
            clause.is_courtesy = True
        elif role == "interjection":
            clause.interjections.append(text)
        elif role != "function":
            clause.words.append(text)
    for clause in clauses:
        clause.words += clause.interjections if clause.named or clause.words else ()
    return clauses


def clauses_in(text: str, sought: Phrases | None = None) -> list[Clause]:
    return clauses_of(list(sentences_of(0, text)), sought or Phrases(()))


def _with_roles(tokens: list[str], sought: Phrases) -> Iterator[tuple[int, str | None, str]]:
    found = {start: (end, _SOUGHT, phrase) for start, end, phrase in sought.find(tokens)}
    rest = [_SOUGHT if token in PAUSES else token for token in tokens]
    for start, (end, *_) in found.items():
        rest[start:end] = [_SOUGHT] * (end - start)
    found |= {start: (end, _ROLE_OF[word], word) for start, end, word in _closed_words().find(rest)}
    at = 0
    while at < len(tokens):
        token = tokens[at]
        end, role, text = found.get(at) or (at + 1, token if token in PAUSES else None, token)
        yield at, role, text
        at = end
