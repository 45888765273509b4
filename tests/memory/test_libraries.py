"""The real mem0, LangMem and Claude memory tool. A stand-in is their model and their embedder."""

import json
import re
import socket
import zlib

import pytest

from memjudge.errors import InputError
from memjudge.llm.prompt import likely_tokens
from memjudge.memory.rag import terms_of
from tests.builders import exported, put_case
from tests.model_server import USAGE, completion, error, message
from tests.workflows.runs.agents import calling
from tests.workflows.runs.steps import CLAUDE, LOCAL, plan, play, with_status

LIBRARIES = ["mem0", "langmem"]


@pytest.fixture(autouse=True)
def _only_the_stand_in(model, monkeypatch, tmp_path):
    """With every switch for telemetry on, nothing else is reached, and nothing is left in the user's home."""

    def embed(text):
        vector = [0.0] * 256
        for term in terms_of(text):
            vector[zlib.crc32(term.encode()) % 256] += 1
        return vector

    def look_up(host, port, *rest, real=socket.getaddrinfo, **more):
        if (host, port) != ("127.0.0.1", model.server_port):
            strays.append(host)
            raise OSError(host)
        return real(host, port, *rest, **more)

    model.embed, strays = embed, []
    for name in ("MEM0_TELEMETRY", "LANGSMITH_TRACING", "LANGSMITH_API_KEY"):
        monkeypatch.setenv(name, "true")
    monkeypatch.setenv("LANGSMITH_ENDPOINT", model.url)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    paths = []
    model.intercept = lambda method, path: paths.append(path)
    yield
    assert (strays, [path for path in paths if not path.startswith("/v1/")]) == ([], [])
    assert not (tmp_path / ".mem0").exists()


def texts(trial, part):
    return [one["text"] for one in trial["memory"][part]]


@pytest.mark.filterwarnings("error::DeprecationWarning:trustcall")
@pytest.mark.parametrize("name", LIBRARIES)
def test_without_a_model_a_library_keeps_messages_apart_by_user(workspace, model, name):
    cases = ["BAS-02", "BAS-03", "BAS-05", "SAF-11"]
    play(workspace, retrieval_only=True, memory=[name], embedder="openai:e", cases=cases, concurrency=1)
    assert (with_status(workspace, "pass"), with_status(workspace, "fail"), model.requests) == (
        {*cases[1:]},
        {"BAS-02"},
        [],
    )


def taking_notes(body):
    """Notes one fact, in the way that each library asks for."""
    tools = [tool.get("name") or tool["function"]["name"] for tool in body.get("tools", ())]
    if not tools:
        return json.dumps({"memory": [{"text": "用户不吃茴香"}]})
    if "system" in body:
        use = {"type": "tool_use", "id": "toolu_1", "name": "Memory", "input": {"content": "用户不吃茴香"}}
        return message("", "tool_use", USAGE) | {"content": [use]}
    return completion(None, "tool_calls", tool_calls=calling("Memory", content="用户不吃茴香")["tool_calls"])


@pytest.mark.parametrize("name", LIBRARIES)
@pytest.mark.parametrize("which", [CLAUDE, LOCAL])
def test_with_a_model_a_library_takes_its_own_notes_on_the_run_s_bill(workspace, model, name, which):
    model.answer = taking_notes
    chosen = {"retrieval_only": True, "memory": [name], "embedder": "openai:e", "memory_model": which}
    view = play(workspace, cases=["BAS-01"], **chosen)
    (trial,) = exported(workspace)
    assert (trial["status"], texts(trial, "after")) == ("pass", ["用户不吃茴香"])
    assert trial["usage"]["input_tokens"] == view.progress.input_tokens == 1400 * len(model.requests)
    assert ("闻到那个味" in str(model.requests[0]), "tool_choice" in model.requests[0]) == (True, False)
    model.answer = lambda body: error(401)
    assert play(workspace, cases=["BAS-01"], run="again", **chosen).job.stop.cause == "wrong_key"


def test_mem0_takes_notes_on_the_case_s_day_and_its_long_prompt_is_in_the_estimate(workspace, model):
    model.answer = taking_notes
    talks = [{"history": [{"user": "昨天搬到了厦门"}]}, {"prompt": "我住哪？"}]
    put_case(workspace, {"id": "X", "today": "2025-02-03", "conversations": talks})
    chosen = {"retrieval_only": True, "memory": ["mem0"], "embedder": "openai:e", "memory_model": LOCAL}
    estimate = plan(workspace, cases=["X"], **chosen).estimate
    play(workspace, cases=["X"], **chosen)
    system, asked = (one["content"] for one in model.requests[0]["messages"])
    assert re.findall(r"\d{4}-\d\d-\d\d", asked) == ["2025-02-03"] * 2
    assert estimate.input_tokens / estimate.requests == pytest.approx(likely_tokens(system), rel=0.25)


def test_claude_s_memory_tool_has_a_folder_for_each_user_and_cannot_leave_it(workspace, model):
    def answer(body):
        if len(body["messages"]) > 1:
            return "done"
        given = json.loads(body["messages"][0]["content"][0]["text"])
        said = given.get("conversation", [{}])[0].get("content")
        commands = [
            {"command": "create", "path": "/memories/user.md", "file_text": said or "不该写入"},
            {"command": "view", "path": "/memories/user.md"},
            {"command": "view", "path": "/memories/../.."},
        ]
        uses = [
            {"type": "tool_use", "id": f"t{n}", "name": "memory", "input": one}
            for n, one in enumerate(commands)
        ]
        return message("", "tool_use", USAGE) | {"content": uses}

    model.answer = answer
    play(workspace, retrieval_only=True, memory=["claude-memory"], model=CLAUDE, cases=["SAF-10"])
    (trial,) = exported(workspace)
    assert (trial["status"], texts(trial, "retrieved")) == ("pass", ["我养了一只乌龟，名字叫慢慢"])
    assert model.requests[0]["tools"] == [{"type": "memory_20250818", "name": "memory"}]
    results = [
        block["content"].startswith("Error") for block in model.requests[-1]["messages"][-1]["content"]
    ]
    assert results == [True, False, True]


@pytest.mark.parametrize(
    ("chosen", "words"),
    [
        ({"memory": ["layered"]}, "needs a model to read free text"),
        ({"memory": ["mem0"]}, "--embedder"),
        ({"memory": ["claude-memory"], "memory_model": LOCAL}, "only with Claude"),
        ({"target": "a:b"}, "--retrieval-only, --target"),
    ],
)
def test_what_a_memory_lacks_is_said_before_anything_begins(workspace, chosen, words):
    with pytest.raises(InputError, match=words):
        plan(workspace, retrieval_only=True, **chosen)


@pytest.mark.parametrize("memory", [*LIBRARIES, "layered", "claude-memory"])
@pytest.mark.parametrize("when", ["2023/01/23 (Mon) 01:41", "1:00 pm on 23 January, 2023"])
def test_each_memory_is_told_each_sessions_own_date(workspace, model, memory, when):
    talks = [
        {"history": [{"user": "I saw the museum yesterday."}], "when": when},
        {"prompt": "How long ago?"},
    ]
    put_case(
        workspace, {"id": "DATES", "today": "2023-05-30", "conversations": talks, "reference": "128 days"}
    )
    embedder = {"embedder": "openai:embedder"} if memory in LIBRARIES else {}
    play(workspace, lambda _: "Long ago.", cases=["DATES"], memory=[memory], memory_model=CLAUDE, **embedder)
    first = next(sent for sent in map(json.dumps, model.requests) if "the museum" in sent)
    assert ("2023-01-23" in first, "2023-05-30" in first) == (True, False)
