import socket

import pytest

from memjudge.domain.prices import Price
from memjudge.workflows.judging import prices
from tests.model_server import KEY, ModelServer, Raw, assessment, completion, error, message, prompt_of
from tests.workflows.judging.steps import LOCAL, judge, put


def results(checkup):
    return {subject: check["result"] for subject, check in checkup["checks"].items()}


def test_a_model_that_works_is_asked_once_and_each_part_is_named(memjudge, llm):
    status, out, _ = memjudge("doctor")
    assert (status, len(llm.requests), KEY in out) == (0, 1, False)
    assert [line.partition(":")[0].strip() for line in out.splitlines() if line.startswith("  [")] == [
        f"[OK] {subject}"
        for subject in ("Key", "Model", "Structured output", "Cache", "Usage figures", "Price")
    ]


@pytest.mark.parametrize("model", ["claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6"])
def test_its_longest_reply_would_cost_under_a_cent(memjudge, llm, model):
    memjudge("doctor", "--model", model)
    (sent,) = llm.requests
    characters = len(sent["system"][0]["text"] + prompt_of(sent) + str(sent["output_config"]))
    price: Price = prices._bundled()[model]
    assert price.at_most(round(characters / 3.2), sent["max_tokens"], batch=False) < 0.01


@pytest.mark.parametrize(
    ("answer", "subject", "words"),
    [
        (error(401, f"bad key {KEY}"), "key", "OPENAI_API_KEY"),
        (error(404), "model", "has no model"),
        (error(400, "看不懂的错误"), "request", "看不懂的错误"),
        (Raw(200, "<html>Sign in</html>"), "address", "Sign in"),
        ("I think that it passes.", "structure", "larger model"),
    ],
)
def test_what_fails_is_named_with_the_way_out(memjudge, llm, answer, subject, words):
    llm.answer = lambda _: answer
    status, out, _ = memjudge("doctor", "--model", LOCAL)
    (checkup,) = memjudge.json("doctor", "--model", LOCAL)
    assert (status, checkup["usable"], results(checkup)[subject]) == (1, False, "fails")
    assert (words in checkup["checks"][subject]["text"], KEY in out) == (True, False)


def test_with_no_key_or_no_server_it_says_which(memjudge, llm, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    assert results(*memjudge.json("doctor")) == {"key": "fails"}
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{reserved.getsockname()[1]}"
        assert results(*memjudge.json("doctor", "--model", LOCAL, "--base-url", url)) == {"address": "fails"}


def test_what_only_costs_more_or_cannot_be_seen_is_no_failure(memjudge, llm):
    llm.answer = lambda body: message("{", "max_tokens", {"input_tokens": 900, "output_tokens": 600})
    (claude,) = memjudge.json("doctor")
    assert (claude["usable"], results(claude)["structure"], results(claude)["cache"]) == (
        True,
        "unknown",
        "unknown",
    )
    llm.answer = lambda body: completion(assessment(body)) | {"usage": None}
    assert results(*memjudge.json("doctor", "--model", LOCAL))["usage"] == "unknown"


def test_it_tries_the_models_in_use_and_no_address_of_an_old_job(workspace, memjudge, llm, monkeypatch):
    monkeypatch.setenv("MEMJUDGE_HOME", str(workspace.settings.home))
    monkeypatch.setenv("MEMJUDGE_EMBEDDER", "openai:embedder")
    put(workspace)
    with ModelServer() as elsewhere:
        judge(workspace, model="openai:elsewhere", base_url=f"{elsewhere.url}/v1")
        judge(workspace, model=LOCAL)
        judge(workspace)
        tried = [(one["model"], one["usable"]) for one in memjudge.json("doctor")]
        assert len(elsewhere.requests) == 1
    assert tried == [("claude-sonnet-5-6", True), (LOCAL, True), ("openai:embedder", True)]
