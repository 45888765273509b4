"""promptfoo's JSON output, of any version, and its JSON Lines."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from memjudge.domain.base import Moment, Parsed
from memjudge.domain.trial import Incomplete, Trial
from memjudge.formats.chats.values import first, list_in, object_in, word
from memjudge.formats.evals.documents import LogDocument, documents
from memjudge.formats.evals.entries import LoggedModel, checked, entry_of, has_keys
from memjudge.formats.evals.metadata import kept, tags_in
from memjudge.formats.evals.naming import digest, run_name, short
from memjudge.formats.evals.promptfoo.rows import SUITE, Column, PromptfooResult
from memjudge.formats.io.json_documents import samples
from memjudge.formats.io.json_records import RawRecord, records
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadCell, BadRecord, Entry, Found, Note, Reader
from memjudge.text import Text

# The first versions, and the library, give the summary without the object around it.
_LISTS = ("results.results", "results")
_FACTS = (
    *("evalId", "config.description"),
    *(f"{at}{key}" for at in ("", "results.") for key in ("timestamp", "prompts", "table.head")),
)


class _Summary(LoggedModel):
    timestamp: Moment = None
    prompts: Parsed = None
    table: dict[str, Parsed] = {}

    def headings(self) -> list[tuple[str, str]]:
        """The provider and the prompt of each column."""
        given = map(object_in, list_in(self.prompts or object_in(self.table.get("head")).get("prompts")))
        return [(word(one.get("provider")), word(first(one, "label", "display"))) for one in given]


class _Facts(_Summary):
    evalId: str = ""
    results: _Summary = _Summary()
    config: dict[str, Parsed] = {}


class _Evaluation:
    """What must be known of all the rows before any one can be named."""

    def __init__(self, facts: _Facts, rows: Iterator[RawRecord], stem: str) -> None:
        self._time = facts.results.timestamp or facts.timestamp
        self._title = word(facts.config.get("description")) or (SUITE if facts.evalId else stem)
        self._identity: object = facts.evalId or self._time
        self._assertions: defaultdict[str, set[str]] = defaultdict(set)
        columns: set[Column] = set()
        for record in rows:
            with suppress(BadCell):
                row = checked(PromptfooResult, record.value)
                columns.add(row.column)
                self._assertions[row.test_key].add(row.assertions_key)
                # JSON Lines have no id and no time. Nothing of the grade is used, as it can be edited.
                marks = [record.value.get(key) for key in ("id", "latencyMs", "response")]
                self._identity = self._identity or digest([row.test_key, row.column, marks])
        self.agents = _agents(columns)
        found = Counter((column.provider, column.prompt) for column in columns)
        listed = Counter(facts.results.headings() or facts.headings())
        self._mixed = set(listed - found)

    def read(self, record: RawRecord) -> Entry | BadRecord:
        found = entry_of(record, self._entry)
        if isinstance(found, BadRecord):
            with suppress(BadCell):
                row = checked(PromptfooResult, record.value)
                return found._replace(case=f"{SUITE}/{self._key(row)}", run=self._run(row))
        return found

    def _entry(self, record: RawRecord) -> Entry:
        row = checked(PromptfooResult, record.value)
        if (row.column.provider, row.column.prompt) in self._mixed:
            raise BadCell(Text("evals.namesakes", provider=short(row.column.provider)))
        case = row.case(self._key(row))
        config = {"model": row.provider.id, "prompt": row.prompt.label, "model_args": row.provider.config}
        fields = {
            "case": case.id,
            "run": self._run(row),
            "agent": self.agents[row.column],
            "time": self._time,
            "config": kept(config),
            "tags": tags_in(row.test.metadata),
            "messages": row.messages,
            "error": row.crash,
            **({"incomplete": Incomplete.STRIPPED.value} if row.is_stripped else {}),
            "verdicts": row.verdicts,
            "info": row.info,
        }
        return Entry(record.line, checked(Trial, fields), case, row.known_as)

    def _key(self, row: PromptfooResult) -> str:
        """Two tests may differ only in what they assert."""
        is_shared = len(self._assertions[row.test_key]) > 1
        return f"{row.test_key}-{row.assertions_key}" if is_shared else row.test_key

    def _run(self, row: PromptfooResult) -> str:
        parts = self.agents[row.column].split(" · ")[:2]
        return run_name(
            self._title, *parts, time=self._time, identity=[self._identity, self.agents[row.column]]
        )


def _agents(columns: set[Column]) -> dict[Column, str]:
    """A lone prompt is left out of the name, so that a trend goes on when the prompt is reworded."""
    has_prompts = len({column.prompt for column in columns}) > 1
    alike: defaultdict[str, list[Column]] = defaultdict(list)
    for column in sorted(columns):
        parts = short(column.provider) or SUITE, short(column.prompt) if has_prompts else ""
        alike[" · ".join(filter(None, parts))].append(column)
    return {
        column: f"{name} #{number}" if number > 1 else name
        for name, namesakes in alike.items()
        for number, column in enumerate(namesakes, 1)
    }


def _is_row(value: Any) -> bool:
    return has_keys(value, "success", "prompt") and bool(value.keys() & {"vars", "testCase", "gradingResult"})


def _recognises(record: Any) -> bool:
    if not has_keys(record, "results"):
        return _is_row(record)
    summary = object_in(record["results"]) or record
    return has_keys(summary, "version", "results", "stats") or any(
        map(_is_row, list_in(summary.get("results")))
    )


def _read(file: SourceFile) -> Iterator[Found]:
    is_flat = any(_is_row(record.value) for record in samples(file))

    def evaluations() -> Iterator[LogDocument]:
        return iter([LogDocument(1, {}, records(file))]) if is_flat else documents(file, _LISTS, _FACTS)

    ungraded = 0
    for surveyed, document in zip(evaluations(), evaluations(), strict=True):
        try:
            evaluation = _Evaluation(checked(_Facts, surveyed.facts), surveyed.records, file.stem)
        except BadCell as unfit:
            yield BadRecord(document.line, unfit.text)
            continue
        for found in map(evaluation.read, document.records):
            ungraded += isinstance(found, Entry) and not (found.trial.verdicts or found.trial.error)
            yield found
        if len(evaluation.agents) > 1:
            yield Note(Text("evals.columns", file=file.name, n=len(evaluation.agents)))
    if ungraded:
        yield Note(Text("evals.ungraded", file=file.name, n=ungraded))


READER = Reader(_recognises, _read)
