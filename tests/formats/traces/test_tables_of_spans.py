import csv
import io
import json

from tests.builders import load, statuses
from tests.formats.traces.spans import TOLD, only, root, told, weather
from tests.formats.traces.test_langfuse import STEPS, TRACE


def as_csv(records):
    out = io.StringIO()
    writer = csv.DictWriter(out, list({key: None for record in records for key in record}))
    writer.writeheader()
    for record in records:
        writer.writerow({k: json.dumps(v) if isinstance(v, dict | list) else v for k, v in record.items()})
    return out.getvalue().encode()


def test_langfuses_observations_in_csv_are_one_trial_a_trace(workspace):
    content = as_csv([{**step, "parentObservationId": None, "helpful": [0.9]} for step in STEPS])
    assert told(only(content).trial) == TOLD
    load(workspace, content, "export.csv", score="helpful", threshold=0.5)
    assert statuses(workspace) == ["pass"]


def test_spans_in_csv_have_a_column_for_each_attribute():
    spans = [root(), *weather()]
    for span in spans:
        span |= {f"attributes.{key}": value for key, value in span.pop("attributes").items()}
    assert told(only(as_csv(spans)).trial) == TOLD


def test_a_table_of_traces_keeps_a_reviewers_column(workspace):
    load(workspace, as_csv([{**TRACE, "input": "Hi", "output": "Bye", "人工判定": "不通过"}]), "export.csv")
    assert statuses(workspace) == ["fail"]


def test_messages_are_read_from_cells_as_pandas_prints_them():
    cells = {
        f"attributes.llm.{side}_messages": repr([{"message.role": role, "message.content": text}])
        for side, role, text in (("input", "user", "Tea?"), ("output", "assistant", "Yes"))
    }
    assert told(only(as_csv([root(span_kind="LLM", **cells)])).trial) == ["user: Tea?", "assistant: Yes"]
