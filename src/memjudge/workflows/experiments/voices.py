"""A model as an experiment asks it: within the rate and the cap, and on the bill."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

from pydantic_core import to_json

from memjudge.domain.prices import Price
from memjudge.domain.replies import SCHEMA_ATTEMPTS, Cause, Reply
from memjudge.llm.clients import Client
from memjudge.llm.failures import Failed, Fatal
from memjudge.llm.persistence import CalledOff, Persistence
from memjudge.llm.prompt import Prompt, most_tokens
from memjudge.llm.talk import Spoken, Talk
from memjudge.memory.interface import Means, Record
from memjudge.memory.layered.extraction import has_claims
from memjudge.memory.registry import MEMORIES
from memjudge.runner.mishaps import Mishap
from memjudge.workflows.experiments.purse import Purse

if TYPE_CHECKING:
    from memjudge.memory.embeddings import Embeddings

_OF_THE_TRIAL = (Cause.CUT_OFF, Cause.TOO_LONG, Cause.REFUSED)
"""Any other failure of a model may be its server's."""

T = TypeVar("T")


class Voice:
    """For any number of threads."""

    def __init__(self, client: Client, persistence: Persistence, price: Price, purse: Purse) -> None:
        self._client, self._persistence, self._price, self._purse = client, persistence, price, purse

    def talk(self, talk: Talk) -> Spoken:
        with self._purse.paying(self._price, most_tokens(to_json(talk).decode())) as bill:
            try:
                spoken = self._persistence.ask(lambda: self._client.talk(talk))
            except Failed as failed:
                spoken = Spoken(failed.reply, [], {})
            return spoken._replace(reply=_usable(bill(spoken.reply)))

    def ask(self, prompt: Prompt) -> list[Reply]:
        """The last reply is the answer."""
        replies = self._asked(prompt)
        while replies[-1].cause == Cause.SCHEMA_FAILED and len(replies) < SCHEMA_ATTEMPTS:
            replies += self._asked(prompt)
        _usable(replies[-1])
        return replies

    def _asked(self, prompt: Prompt) -> list[Reply]:
        """A compatible server that ignores the schema is asked twice."""
        with self._purse.paying(
            self._price, prompt.most_tokens, 1 if self._client.endpoint.judge.is_claude else 2
        ) as bill:
            try:
                return [*map(bill, self._persistence.ask(lambda: self._client.ask(prompt, has_claims)))]
            except Failed as failed:
                return [bill(failed.reply)]


class Metered:
    """One trial's memory. It keeps its model's bills, and no library can hide that model's failure."""

    def __init__(self, name: str, voice: Voice | None, embeddings: "Embeddings | None") -> None:
        bills: list[Reply] = []
        self.bills: Sequence[Reply] = bills
        self._trouble: Exception | None = None

        def talk(talk: Talk) -> Spoken:
            assert voice is not None
            bills.append((spoken := self._watched(lambda: voice.talk(talk))).reply)
            return spoken

        def ask(prompt: Prompt) -> str:
            assert voice is not None
            bills.extend(replies := self._watched(lambda: voice.ask(prompt)))
            return replies[-1].text

        means = Means(embeddings, ask, talk) if voice else Means(embeddings)
        self._memory = self._done(lambda: MEMORIES[name].make(means))

    def write(self, user_id: str, records: Sequence[Record]) -> None:
        self._done(lambda: self._memory.write(user_id, records))

    def search(self, user_id: str, query: str, today: str) -> Sequence[Record]:
        return self._done(lambda: self._memory.search(user_id, query, today))

    def list(self, user_id: str) -> Sequence[Record]:
        return self._done(lambda: self._memory.list(user_id))

    def _watched(self, work: Callable[[], T]) -> T:
        try:
            return work()
        except Exception as error:
            self._trouble = error
            raise

    def _done(self, work: Callable[[], T]) -> T:
        try:
            result = work()
        except (Fatal, Mishap, CalledOff):
            raise
        except Exception as error:
            raise self._trouble or Mishap("memory_raised", f"{type(error).__name__}: {error}") from None
        if self._trouble:
            raise self._trouble
        return result


def _usable(reply: Reply) -> Reply:
    if not (cause := reply.cause):
        return reply
    named = cause if cause in (*_OF_THE_TRIAL, Cause.TIMED_OUT) else "model_failed"
    detail = reply.detail or (reply.text if cause == Cause.BAD_RESPONSE else "")
    raise Mishap(str(named), detail, is_outage=cause not in _OF_THE_TRIAL)
