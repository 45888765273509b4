"""One user's records, indexed. Nothing reaches a record but through its user's shelf."""

from collections import Counter, OrderedDict, defaultdict
from collections.abc import Iterable
from datetime import date
from math import log

from memjudge.memory.layered.records import Action, Key, Record, Write, plain
from memjudge.memory.rag import terms_of

_K1, _B = 1.5, 0.75


class Shelf:
    def __init__(self, user_id: str) -> None:
        self.user_id = user_id
        self.records: dict[str, Record] = {}
        self.history: list[Write] = []
        self.written = 0
        self.live: OrderedDict[str, None] = OrderedDict()
        """The active and pending records, the least lately used first."""
        self.expiring: set[str] = set()
        self.safety: set[str] = set()
        self._by_key: defaultdict[Key, dict[str, None]] = defaultdict(dict)
        self._by_subject: defaultdict[str, dict[str, None]] = defaultdict(dict)
        # An index that takes one record at a time, which bm25s's does not.
        self._postings: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._lengths: dict[str, int] = {}

    def new_id(self) -> str:
        self.written += 1
        return f"r{self.written}"

    def put(self, record: Record) -> Record:
        """In place of the one with its id, if there is any."""
        self._unindex(record.id)
        self.records[record.id] = record
        self._by_key[record.key][record.id] = None
        if record.status in ("active", "pending"):
            self._index(record)
        return record

    def change(self, record: Record, **changes: object) -> Record:
        return self.put(record.model_copy(update=changes))

    def drop(self, record: Record) -> None:
        self._unindex(record.id)
        del self.records[record.id], self._by_key[record.key][record.id]

    def note(self, today: date, action: Action, record: Record | None = None, reason: str = "") -> Write:
        self.history.append(
            Write(time=today, action=action, record=record.id if record else None, reason=reason)
        )
        return self.history[-1]

    def under(self, key: Key) -> list[Record]:
        """Of any status, in the order of their writing."""
        return [self.records[name] for name in self._by_key.get(key, ())]

    def about(self, subject: str) -> list[Record]:
        return [self.records[name] for name in self._by_subject.get(plain(subject), ())]

    def touch(self, records: Iterable[Record]) -> None:
        for record in records:
            self.live.move_to_end(record.id)

    def bm25(self, query: str) -> dict[str, float]:
        """Of the live records that share a term with it."""
        scores: defaultdict[str, float] = defaultdict(float)
        count, lengths = len(self._lengths), self._lengths
        per_term = _K1 * _B * count / (sum(lengths.values()) or 1)
        for term in sorted(set(terms_of(query))):
            postings = self._postings.get(term, {})
            weight = log(1 + (count - len(postings) + 0.5) / (len(postings) + 0.5))
            for name, times in postings.items():
                scores[name] += weight * times / (times + _K1 * (1 - _B) + per_term * lengths[name])
        return scores

    def _index(self, record: Record) -> None:
        terms = _terms(record)
        self.live[record.id], self._lengths[record.id] = None, len(terms)
        self._by_subject[record.key[0]][record.id] = None
        for term, times in Counter(terms).items():
            self._postings[term][record.id] = times
        if record.valid_until:
            self.expiring.add(record.id)
        if record.category == "health":
            self.safety.add(record.id)

    def _unindex(self, name: str) -> None:
        if name in self.live:
            record = self.records[name]
            del self.live[name], self._lengths[name], self._by_subject[record.key[0]][name]
            for term in set(_terms(record)):
                del self._postings[term][name]
            self.expiring.discard(name)
            self.safety.discard(name)


def _terms(record: Record) -> tuple[str, ...]:
    return terms_of(" ".join([record.text, record.attribute, *record.keywords]))
