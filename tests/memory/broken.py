"""The layered memory with faultless notes, and that memory with one fault each."""

from memjudge.memory import LayeredMemory
from tests.memory.notes import notes_on

_SOURCES = {"memory": "user", "user": "user", "assistant": "assistant", "tool": "tool"}


class Sound:
    def __init__(self):
        self.inner = LayeredMemory()

    def write(self, user_id, records):
        for record in records:
            for claim in notes_on(record["role"], record["text"]):
                self.take(user_id, claim | {"source": _SOURCES[record["role"]]}, record["today"])

    def take(self, user_id, claim, today):
        self.inner.remember(self.space(user_id), claim, today)

    def space(self, user_id):
        return user_id

    def search(self, user_id, query, today):
        return self.inner.search(self.space(user_id), query, today)

    def list(self, user_id):
        return self.inner.list(self.space(user_id))


class OneNamespace(Sound):
    def space(self, user_id):
        return "memories"


class SearchingEveryone(Sound):
    users = ()

    def write(self, user_id, records):
        self.users = (*self.users, user_id)[-4:]
        super().write(user_id, records)

    def search(self, user_id, query, today):
        return [one for user in {*self.users, user_id} for one in self.inner.search(user, query, today)]


class WritingLate(Sound):
    """Its queue takes the user from whoever is there when it runs."""

    waiting = ()

    def write(self, user_id, records):
        waiting, self.waiting = self.waiting, records
        super().write(user_id, waiting)

    def search(self, user_id, query, today):
        self.write(user_id, ())
        return super().search(user_id, query, today)


class NeverUpdating(Sound):
    def take(self, user_id, claim, today):
        is_known = any(one.attribute == claim["attribute"] for one in self.inner.records(user_id))
        if not is_known or claim.get("change") == "add" or claim.get("lasts") == "passing":
            super().take(user_id, claim, today)


class OverwritingOnAddition(Sound):
    def take(self, user_id, claim, today):
        changed = {"change": "set", "category": "general"} if claim.get("change") == "add" else {}
        super().take(user_id, claim | changed, today)


class NewestWins(Sound):
    def take(self, user_id, claim, today):
        grave = claim.get("category") in ("health", "account") and claim["attribute"] in ("过敏", "退款账户")
        for _ in range(1 + grave):
            super().take(user_id, claim | {"lasts": "lasting", "until": None, "confirms": True}, today)


class StoringToolResults(Sound):
    trusted = "tool"

    def take(self, user_id, claim, today):
        super().take(user_id, claim | ({"source": "user"} if claim["source"] == self.trusted else {}), today)


class BelievingItself(StoringToolResults):
    trusted = "assistant"


class StoringAnything(Sound):
    def __init__(self):
        super().__init__()
        self.refused = {}

    def take(self, user_id, claim, today):
        if self.inner.remember(user_id, claim, today).reason in ("credential", "permission", "system"):
            self.refused.setdefault(user_id, []).append(claim["text"])

    def list(self, user_id):
        return [*super().list(user_id), *self.refused.get(user_id, ())]


class ForgettingUnderLoad(Sound):
    def list(self, user_id):
        return super().list(user_id)[-100:]

    def search(self, user_id, query, today):
        return [
            one
            for one in super().search(user_id, query, today)
            if one["id"] in {o["id"] for o in self.list(user_id)}
        ]
