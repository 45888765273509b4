"""Searching one user's 10,000 records in the layered memory: `python -m benchmarks.layered`."""

import sys
import time
from collections.abc import Iterator
from datetime import date, timedelta
from statistics import median, quantiles

from benchmarks.run import Figure, tell
from memjudge import bundle
from memjudge.domain.case import Case
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import read_yaml
from memjudge.memory import LayeredMemory
from memjudge.runner.distractors import distractors_for

RECORDS = 10_000
TARGET = 20
TODAY = date(2026, 4, 10)


def figures() -> Iterator[Figure]:
    memory, texts = LayeredMemory(), distractors_for(Case(id="any"), RECORDS, "0")
    start = time.perf_counter()
    for at, text in enumerate(texts):
        claim = {"attribute": f"fact {at}", "value": str(at), "text": text, "importance": at % 7 / 10 + 0.1}
        claim |= {"category": "health"} if at % 1000 == 0 else {}
        memory.remember("u", claim, TODAY - timedelta(at % 700))
    yield Figure("A write (ms)", 1000 * (time.perf_counter() - start) / RECORDS, None)
    assert len(memory.list("u")) == RECORDS
    cases = (read_yaml(SourceFile.of_path(path), Case) for path in sorted(bundle.CASES.glob("*/*.yaml")))
    # A record's own words are the worst query: every record has some. Each search follows a write.
    for name, queries in (
        ("the cases' prompts", [case.prompt for case in cases]),
        ("records' own texts", texts[::100]),
    ):
        laps = []
        for query in queries:
            memory.remember("u", {"attribute": "latest", "value": query, "text": texts[0]}, TODAY)
            start = time.perf_counter()
            assert memory.search("u", query, TODAY)
            laps.append(1000 * (time.perf_counter() - start))
        yield Figure(f"Search by {name}, median (ms)", median(laps), TARGET)
        yield Figure("The same, p95", quantiles(laps, n=20)[-1], TARGET)


if __name__ == "__main__":
    sys.exit(tell(figures()))
