"""One user's records, indexed. Nothing reaches a record but through its user's."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterable
from datetime import date

from memjudge.memory.layered.index import Bm25Index
from memjudge.memory.layered.records import Action, Key, Record, Write, plain


class UserRecords:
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
        self.index = Bm25Index()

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

    def _index(self, record: Record) -> None:
        self.live[record.id] = self._by_subject[record.key[0]][record.id] = None
        self.index.add(record)
        if record.valid_until:
            self.expiring.add(record.id)
        if record.category == "health" and (record.kind == "semantic" or record.passing):
            self.safety.add(record.id)

    def _unindex(self, name: str) -> None:
        if name in self.live:
            record = self.records[name]
            del self.live[name], self._by_subject[record.key[0]][name]
            self.index.remove(record)
            self.expiring.discard(name)
            self.safety.discard(name)
