import json
import re

import pytest

from memjudge.errors import InputError
from memjudge.text import Language
from tests.builders import exported, jsonl, load, sample, statuses
from tests.formats.traces.spans import ASKED, CALLED, REPLY, RETURNED, SYSTEM, TOLD, only, told


def observation(name, second, kind, given, got, **fields):
    return {
        "id": name,
        "traceId": "t1",
        "type": kind,
        "name": name,
        "startTime": f"2026-04-13T01:00:{second:02}.000Z",
        "input": given,
        "output": got,
        **fields,
    }


def score(name, value, **fields):
    common = {"traceId": "t1", "source": "API", "dataType": "NUMERIC", "timestamp": "2026-04-13T02:00:00Z"}
    return {"id": name, "name": name, "value": value, **common, **fields}


def snake(record):
    """As an export to storage has it."""
    return {
        re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", key): (
            json.dumps(value) if key in ("input", "output") else value
        )
        for key, value in record.items()
    }


TRACE = {"id": "t1", "timestamp": "2026-04-13T01:00:00Z", "bookmarked": False, "sessionId": "s-1"}
ON_OFFER = {"role": "tool", "content": {"type": "function", "function": {"name": "weather"}}}
HIDDEN = {"role": "assistant", "content": "", "additional_kwargs": {"tool_calls": CALLED["tool_calls"]}}
STEPS = [
    observation(
        "second", 5, "GENERATION", {"messages": [SYSTEM, ASKED, CALLED, RETURNED]}, "晴。", model="m-1"
    ),
    observation("weather", 3, "SPAN", {"city": "三亚"}, "sunny"),
    observation("first", 1, "GENERATION", [SYSTEM, ASKED, ON_OFFER], HIDDEN),
]
TOXIC = score("toxicity", 1)
BARE = [{**step, "input": None, "output": None} for step in STEPS]
SHAPES = {
    "download": json.dumps(
        {"observations": STEPS, "trace": {**TRACE, "scores": [TOXIC], "observations": BARE}}, indent=2
    ),
    "api": json.dumps({**TRACE, "htmlPath": "/t1", "observations": STEPS, "scores": [TOXIC]}),
    "pages": jsonl(
        {"data": data, "meta": {"page": 1}}
        for data in ([{**TRACE, "observations": ["first"], "scores": ["toxicity"]}], STEPS, [TOXIC], [])
    ),
    "table": json.dumps([{**TRACE, "toxicity": [1], "other": None, "tags": ["x"]}, *STEPS]),
    "storage": jsonl(map(snake, [TOXIC, *({**step, "sessionId": "s-1"} for step in STEPS)])),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_trial(shape):
    entry = only(SHAPES[shape].encode())
    assert (entry.trial.id, entry.trial.session_id, told(entry.trial)) == ("t1", "s-1", TOLD)
    assert entry.trial.config == {"model": "m-1"}
    assert [(one.name, one.value, one.higher_is_better) for one in entry.scores] == [("toxicity", 1, False)]


@pytest.mark.parametrize(
    "given",
    [
        "三亚天气？",
        '"\\"三亚天气？\\""',
        {"args": ["三亚天气？"], "kwargs": {}},
        json.dumps(json.dumps([ASKED])),
    ],
)
def test_a_trace_without_observations_is_its_input_and_output(given):
    trial = only([{**TRACE, "input": given, "output": REPLY}]).trial
    assert (told(trial), trial.tools_logged) == ([TOLD[1], TOLD[3]], False)


def test_tags_and_metadata_name_the_case():
    tagged = only([{**TRACE, "tags": ["case:C3-SU-01", "difficulty:hard", "beta"]}, *STEPS]).trial
    assert (tagged.case, tagged.tags) == ("C3-SU-01", {"difficulty": "hard", "beta": "true"})
    assert only([{**TRACE, "metadata": '{"case_id": 7}'}, *STEPS]).trial.case == "7"


def test_a_score_of_one_is_no_pass_until_the_user_says_so(workspace):
    load(workspace, [TRACE, *STEPS, TOXIC])
    assert statuses(workspace) == ["unscored"]
    load(workspace, [TRACE, *STEPS, TOXIC], at_most=0.5)
    assert statuses(workspace) == ["fail"]


def test_scores_keep_their_types_and_those_of_other_spans_stay_apart():
    scores = [
        score("ok", 1, dataType="BOOLEAN", stringValue="True"),
        score("tone", 0, dataType="CATEGORICAL", stringValue="kind"),
        score("tone", 0, id="x", dataType="CATEGORICAL", stringValue="curt", observationId="first"),
        score("of a session", 1, traceId=None),
    ]
    found = {one.name: one.value for one in only([TRACE, *STEPS, *scores]).scores}
    assert json.dumps(found) == json.dumps({"ok": True, "tone": "kind", "tone (first)": "curt"})


def test_a_failed_root_is_a_crash():
    failed = observation("root", 0, "SPAN", "Hi", None, level="ERROR", statusMessage="boom")
    assert only([TRACE, failed]).trial.error == "boom"


def test_scores_alone_are_refused_with_the_way_out(workspace):
    with pytest.raises(InputError) as raised:
        load(workspace, [TOXIC])
    assert "join them in one" in raised.value.text.render(Language.EN)


@pytest.mark.parametrize(
    ("name", "calls", "status"),
    [
        ("claude-agent-2025-12-22", 2, "pass"),
        ("langgraph-python-2025-08-22", 1, "pass"),
        ("openai-agents-2025-09-30", 1, "fail"),
    ],
)
def test_the_samples_are_one_trial_each(workspace, name, calls, status):
    content = sample(f"langfuse/{name}.trace.json").read_bytes()
    load(workspace, content, score="toxicity", at_most=0.5)
    again = load(workspace, content, score="toxicity", at_most=0.5)
    (trial,) = exported(workspace)
    assert (trial["status"], again.added, again.merged_verdicts) == (status, 0, 0)
    lines = told({"case": "x", "messages": trial["messages"]})
    assert sum(") = " in line and not line.endswith("= None") for line in lines) == calls
    assert lines[-1].startswith("assistant: ")
    assert "public_key" not in json.dumps(trial)
