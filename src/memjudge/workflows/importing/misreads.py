"""Signs that a file of any format was not read as it was meant. None is proof, so the user is asked."""

import re
from collections import Counter
from collections.abc import Iterator

from memjudge.domain.case import Case
from memjudge.domain.transcript import Role
from memjudge.domain.trial import Incomplete, Trial
from memjudge.formats.chats.values import decoded
from memjudge.formats.reader import Entry
from memjudge.text import Text

_COMPARED = 20_000
"""Records that are remembered, to see whether each comes again."""
_FEWEST = 3
"""So few may be alike by chance."""
_LONG_REFERENCE = 15
_SHORT_REFERENCES = 30
"""A good agent may well match fewer references of a word or two."""
_OF_A_CALL = re.compile(
    r"""["'](tool_calls|toolCalls|function_call|functionCall|tool_use|tool-call|tool_call_id)["']|"""
    r"""["'](name|tool|tool_name|toolName)["']\s*:.{0,200}["'](arguments|args|parameters)["']\s*:""",
    re.DOTALL,
)


def why_incomplete(cause: object) -> Text:
    is_known = isinstance(cause, str) and cause in tuple(Incomplete)
    return Text(f"incomplete.{cause}") if is_known else Text("incomplete.other", said=str(cause)[:200])


class MisreadCheck:
    """Sees each of one file's trials, and then names any signs of a misread."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._counts: Counter[str] = Counter()
        self._records: Counter[int] = Counter()
        self._incomplete: Counter[str] = Counter()

    def see(self, entry: Entry, case: Case) -> None:
        trial, counts = entry.trial, self._counts
        if (record := _identity(entry)) in self._records or len(self._records) < _COMPARED:
            self._records[record] += 1
        if trial.incomplete:
            self._incomplete[str(trial.incomplete)] += 1
        if trial.labels_only or trial.error or trial.incomplete or trial.retrieval_only is True:
            return
        own = [one for one in trial.messages if one.role is Role.ASSISTANT and not one.is_ungraded]
        reply = next((text for one in reversed(own) if (text := one.text.strip())), "")
        counts["trials"] += 1
        counts["judged"] += bool(trial.verdicts)
        counts["unanswered"] += not own
        counts["blank"] += not (reply or any(one.invocations or one.attachments for one in own))
        counts["calls"] += _is_a_call(reply)
        if case.reference and reply:
            counts["referenced"] += 1
            if reply in map(str.strip, case.reference):
                counts["copied"] += 1
                counts["copied at length"] += len(reply.encode()) >= _LONG_REFERENCE

    @property
    def notes(self) -> list[Text]:
        return [
            Text("incomplete.count", file=self._file, n=count, cause=why_incomplete(cause))
            for cause, count in self._incomplete.most_common(len(Incomplete))
        ]

    def doubts(self) -> Iterator[Text]:
        counts = self._counts
        if not (trials := counts["trials"]):
            pass
        elif counts["blank"] == trials and (trials >= _FEWEST or not counts["judged"]):
            yield Text("misread.no_replies", n=trials, total=trials)
        elif counts["unanswered"] >= max(_FEWEST, trials / 5):
            yield Text("misread.no_replies", n=counts["unanswered"], total=trials)
        if counts["calls"] and counts["calls"] >= trials / 5:
            yield Text("misread.calls", n=counts["calls"], total=trials)
        is_telling = counts["copied at length"] >= _FEWEST or counts["copied"] >= _SHORT_REFERENCES
        if is_telling and counts["copied"] == counts["referenced"]:
            yield Text("misread.references", n=counts["copied"])
        if len(self._records) >= _FEWEST and set(self._records.values()) == {2}:
            yield Text("misread.twice")


def _is_a_call(reply: str) -> bool:
    return reply.startswith(("{", "[")) and bool(_OF_A_CALL.search(reply)) and decoded(reply) is not reply


def _identity(entry: Entry) -> int:
    """All that would tell two honest repeats apart, and not the list or sheet that a record stood in."""
    trial: Trial = entry.trial
    said = [message.text for message in trial.messages]
    place = trial.id, trial.case, trial.run, trial.repeat, trial.time, entry.reviewer
    return hash((*place, *said, repr(trial.model_extra)))
