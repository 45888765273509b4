import json
import tracemalloc

from hypothesis import given, settings
from hypothesis import strategies as st

from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadRecord, Entry
from memjudge.formats.registry import READERS
from memjudge.text import Language
from memjudge.workflows.importing.score_column import ScoreChoice, Scorer
from tests.builders import jsonl, user
from tests.formats.traces.spans import REPLY, model, root, weather
from tests.formats.traces.test_langfuse import STEPS, TOXIC, TRACE
from tests.formats.traces.test_otel import CONVENTIONS, otlp

FILES = [
    *(("otel", spans) for spans in CONVENTIONS.values()),
    ("otel", [root({"input.value": "Hi", "output.value": "Bye", "tag.tags": ["a:b"]}), *weather()]),
    ("otel", [otlp([root(), *weather()])]),
    ("langfuse", [{"trace": {**TRACE, "scores": [TOXIC], "input": "Hi"}, "observations": STEPS}]),
    ("langfuse", [{**TRACE, "input": {"args": ["Hi"]}, "output": REPLY, "tags": ["a"], "n": [1]}]),
]
ODD = [
    None,
    -1,
    10**30,
    1e999,
    float("nan"),
    True,
    "",
    " ",
    "\x00",
    "{",
    "root",
    [],
    {},
    [[]],
    [1, 2],
    {"a": []},
]


def damaged(value, random):
    if random.random() < 0.03:
        return random.choice(ODD)
    if isinstance(value, str) and value.startswith("["):
        return json.dumps(damaged(json.loads(value), random))
    if isinstance(value, dict):
        return {key: damaged(inner, random) for key, inner in value.items() if random.random() > 0.02}
    return [damaged(inner, random) for inner in value] if isinstance(value, list) else value


def read_whole(name, content):
    try:
        for found in READERS[name].read(SourceFile.of_bytes("t.json", content)):
            if isinstance(found, Entry):
                Scorer(ScoreChoice(threshold=1)).scored(found.trial, found.scores).model_dump_json()
            else:
                (found.cause if isinstance(found, BadRecord) else found.text).render(Language.ZH)
    except InputError as error:
        error.text.render(Language.ZH)


@settings(max_examples=150)
@given(st.sampled_from(FILES), st.randoms(use_true_random=True))
def test_a_damaged_file_never_gives_a_traceback(file, random):
    name, records = file
    for written in (jsonl, lambda values: json.dumps(values, indent=1)):
        broken = [damaged(record, random) for record in records]
        for reader in READERS.values():
            reader.recognises(broken[0])
        content = written(broken).encode()
        read_whole(name, content)
        at = random.randrange(len(content))
        read_whole(name, content[:at] + random.choice([b"", b"\xff" + content[at:], content[at + 9 :]]))


def test_spans_are_not_held_in_memory(tmp_path):
    long = model(1, [user("x" * 100_000)], REPLY)
    path = tmp_path / "t.jsonl"
    path.write_text(jsonl({**long, "trace_id": f"t{n}"} for n in range(120)), encoding="utf-8")
    read_whole("otel", jsonl(weather()).encode())  # Imports are not the reader's memory.
    tracemalloc.start()
    try:
        assert sum(1 for _ in READERS["otel"].read(SourceFile.of_path(path))) == 120
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 3
    finally:
        tracemalloc.stop()
