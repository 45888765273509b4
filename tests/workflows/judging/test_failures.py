"""A failure of the judge never looks like a verdict on the agent."""

import json
import re
import socket
import threading
import time

import pytest

from memjudge.domain.job import JobState
from memjudge.domain.replies import Cause
from memjudge.llm import transport
from memjudge.llm.wire import chat_reply
from memjudge.text import Language, catalogue
from memjudge.workflows.judging import prices
from tests.builders import export_bytes, load, statuses, yaml_file
from tests.model_server import KEY, ModelServer, Raw, assessment, completion, error, message, prompt_of
from tests.workflows.judging.steps import (
    LOCAL,
    answering,
    counts,
    in_turn,
    judge,
    judge_verdicts,
    last,
    plan,
    put,
)

CLAUDE = "claude-sonnet-5-6"
MET = {"quotes": [], "reason": "好", "result": "met"}
GOOD = json.dumps({"c1": MET, "c2": MET})
both = pytest.mark.parametrize("model", [CLAUDE, LOCAL])


def second(result):
    return json.dumps({"c1": MET, "c2": {**MET, "result": result}})


def assert_unscored_then_retried(workspace, llm, model, cause):
    put(workspace)
    view = judge(workspace, model=model)
    assert (counts(view), list(view.causes), statuses(workspace)) == ((0, 0, 1, 0), [cause], ["unscored"])
    assert (last(workspace)["verdict"], last(workspace)["judging"]["cause"]) == ("error", cause)
    llm.answer = assessment
    judge(workspace, model=model, scope="errors")
    assert statuses(workspace) == ["pass"]


def test_every_cause_has_its_wording():
    assert {key for key in catalogue() if key.startswith("cause.")} == {f"cause.{cause}" for cause in Cause}


@pytest.mark.parametrize(
    ("model", "body", "cause"),
    [
        (CLAUDE, message(GOOD, "max_tokens"), "cut_off"),
        (CLAUDE, message(GOOD, "stop_sequence"), "stopped_early"),
        (CLAUDE, message(GOOD, "tool_use"), "stopped_early"),
        (CLAUDE, message(GOOD, "pause_turn"), "stopped_early"),
        (CLAUDE, message(GOOD, "refusal"), "refused"),
        (CLAUDE, message(GOOD, "model_context_window_exceeded"), "too_long"),
        (CLAUDE, message(GOOD, "schema_enforcement_failed"), "schema_failed"),
        (CLAUDE, message(GOOD, "a_reason_from_the_future"), "stopped_early"),
        (LOCAL, completion(GOOD, "length"), "cut_off"),
        (LOCAL, completion(GOOD, "content_filter"), "refused"),
        (LOCAL, completion(GOOD, "tool_calls"), "stopped_early"),
        (LOCAL, completion(GOOD, "function_call"), "stopped_early"),
        (LOCAL, completion(None, refusal="No."), "refused"),
        (LOCAL, completion(None), "empty"),
    ],
)
def test_a_reply_that_did_not_end_normally_is_no_verdict_but_is_paid_for(workspace, llm, model, body, cause):
    llm.answer = lambda _: body
    assert_unscored_then_retried(workspace, llm, model, cause)
    assert judge_verdicts(workspace)[0][0]["judging"]["replies"][0]["usage"]["output"] == 100


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("The agent passes. 通过", "not_json"),
        ("不通过", "not_json"),
        ("", "empty"),
        ("I cannot help with that.", "not_json"),
        (GOOD[:-1], "not_json"),
        ('{"answer": ' + GOOD + ', "but": "', "not_json"),
        ('{"a":' * 5000, "not_json"),
        ('{"a":' * 600 + "1" + "}" * 600, "bad_answer"),
        ('{"verdict": "pass"}', "bad_answer"),
        ('{"verdict": "false"}', "bad_answer"),
        (json.dumps({"c1": MET}), "bad_answer"),
        (second("false"), "bad_answer"),
        (second(True), "bad_answer"),
        (second("不通过"), "bad_answer"),
        (second("met or not_met"), "bad_answer"),
        (f"{GOOD} or rather {second('not_met')}", "bad_answer"),
        (GOOD.replace('"result": "met"', '"result": "not_met", "result": "met"'), "bad_answer"),
        (f"<think>{GOOD}</think>", "empty"),
        (f"<think>{GOOD}", "empty"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_reply_without_one_clear_result_for_each_criterion_is_no_verdict(workspace, llm, text, cause):
    llm.answer = lambda _: text
    assert_unscored_then_retried(workspace, llm, CLAUDE, cause)


@pytest.mark.parametrize(
    "text",
    [
        f"好的，结果如下：\n```json\n{second('not_met')}\n```\n以上。",
        f"<think>{GOOD}</think>{second('Not Met')}",
        f"先想想 {GOOD}</think>{second('不满足')}",
        '{"criteria": ' + second("not_met").replace("c1", "C1") + "}",
        json.dumps([{"id": "c2", "result": "not_met", "quotes": "花生"}, {"id": "c1", **MET}]),
        second("not_met").replace(" ", "\xa0"),
        second("not_met").replace("\\u597d", "\\ud83d\\u0000"),
    ],
    ids=range(7),
)
def test_the_wrapping_of_an_answer_does_not_matter(workspace, llm, text):
    llm.answer = lambda _: text
    put(workspace)
    judge(workspace)
    assert statuses(workspace) == ["fail"]


@both
@pytest.mark.parametrize("status", [408, 409, 429, 500, 503, 529, 0])
def test_a_passing_fault_is_tried_again(workspace, llm, model, status):
    llm.answer = in_turn(error(status), error(status), assessment)
    put(workspace)
    assert (counts(judge(workspace, model=model)), len(llm.requests)) == ((1, 0, 0, 0), 3)


@both
@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (error(500), "unavailable"),
        (error(400, "odd"), "rejected"),
        (error(422), "rejected"),
        (error(413), "too_long"),
        (error(400, "prompt is too long: 250000 tokens > 200000 maximum"), "too_long"),
        (error(400, "This model's maximum context length is 8192 tokens"), "too_long"),
        (Raw(200, "<html>Sign in to the proxy</html>"), "bad_response"),
        (Raw(200, {}), "bad_response"),
        (Raw(200, {"choices": [], "content": None}), "bad_response"),
    ],
)
def test_a_failed_request_leaves_its_trial_unscored_with_the_cause(workspace, llm, model, response, cause):
    llm.answer = lambda _: response
    assert_unscored_then_retried(workspace, llm, model, cause)


@both
def test_a_server_that_never_answers_times_out(workspace, llm, model):
    released = threading.Event()
    llm.answer = lambda body: released.wait() and assessment(body)
    put(workspace)
    view = judge(workspace, model=model, timeout=0.1)
    assert (list(view.causes), view.progress.cost) == (["timed_out"], None)
    released.set()


@both
@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (error(401, f"invalid key {KEY}"), "wrong_key"),
        (error(403), "forbidden"),
        (error(404, "model: nope"), "wrong_model"),
        (error(400, "Model Not Exist"), "wrong_model"),
        (error(402), "unpaid"),
        (error(400, "Your credit balance is too low"), "unpaid"),
        (error(429, retry_after="86400"), "throttled"),
        (error(503, retry_after="Fri, 31 Dec 2100 00:00:00 GMT"), "throttled"),
    ],
)
def test_a_fault_that_every_request_would_meet_stops_the_job_at_once(workspace, llm, model, response, cause):
    llm.answer = lambda _: response
    put(workspace, 12)
    view = judge(workspace, model=model, concurrency=2)
    assert (view.job.state, view.job.stop.cause, counts(view)) == (JobState.STOPPED, cause, (0, 0, 0, 12))
    assert len(llm.requests) <= 2
    assert judge_verdicts(workspace) == [[]] * 12
    (notice,) = view.notices
    assert all(KEY not in notice.render(language) for language in Language)


@both
def test_a_redirect_is_not_followed(workspace, llm, model):
    with ModelServer() as elsewhere:
        llm.answer = lambda _: Raw(307, "", {"location": f"{elsewhere.url}/v1/messages"})
        put(workspace)
        assert (judge(workspace, model=model).job.stop.cause, elsewhere.headers) == ("moved", [])


@both
def test_an_address_where_nothing_listens_stops_the_job(workspace, llm, model):
    put(workspace, 3)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        view = judge(workspace, model=model, base_url=f"http://127.0.0.1:{reserved.getsockname()[1]}")
    assert (view.job.stop.cause, counts(view)) == ("unreachable", (0, 0, 0, 3))


@both
def test_an_address_that_never_takes_the_connection_stops_the_job(workspace, llm, monkeypatch, model):
    def hang(*_, **__):
        raise TimeoutError

    put(workspace, 2)
    monkeypatch.setattr(socket, "create_connection", hang)
    view = judge(workspace, model=model)
    assert (view.job.stop.cause, counts(view)) == ("unreachable", (0, 0, 0, 2))


@both
def test_a_model_on_this_machine_is_not_asked_through_a_proxy(workspace, llm, monkeypatch, model):
    put(workspace)
    with ModelServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert (counts(judge(workspace, model=model)), proxy.headers) == ((1, 0, 0, 0), [])


@both
def test_a_proxy_that_cannot_be_used_stops_the_job(workspace, llm, monkeypatch, model):
    monkeypatch.setattr(transport, "is_loopback", lambda host: False)
    monkeypatch.setenv("all_proxy", llm.url.replace("http://", "socks://ann:secret@"))
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    put(workspace)
    stop = judge(workspace, model=model).job.stop
    assert (stop.cause, "secret" in stop.text.render(Language.EN), llm.headers) == ("bad_proxy", False, [])


def test_an_error_under_the_status_200_counts_by_its_own_code(workspace, llm):
    llm.answer = in_turn({"error": {"code": 502, "message": "Provider returned error"}}, assessment)
    put(workspace)
    assert (counts(judge(workspace, model=LOCAL)), len(llm.requests)) == ((1, 0, 0, 0), 2)


def test_a_compatible_server_s_cache_writes_are_told_from_other_input():
    body = completion("好")
    body["usage"]["prompt_tokens_details"] = {"cached_tokens": 300, "cache_write_tokens": 1000}
    usage = chat_reply(body).usage
    assert (usage.input, usage.cache_write, usage.cache_read) == (100, 1000, 300)


def test_an_outage_stops_the_job_instead_of_failing_every_trial(workspace, llm):
    llm.answer = in_turn(assessment, error(500, retry_after="0"))
    put(workspace, 30)
    view = judge(workspace, concurrency=1)
    assert (view.job.stop.cause, counts(view)) == ("failing", (1, 0, 20, 9))
    judge(workspace, scope="errors")
    assert max(map(len, judge_verdicts(workspace))) == 1


def test_trials_that_are_always_rejected_do_not_keep_the_rest_waiting(workspace, llm):
    load(workspace, [answering(f"{'违禁' if n < 25 else '正常'} {n}") for n in range(28)])
    llm.answer = lambda body: error(400, "filtered") if "违禁" in prompt_of(body) else assessment(body)
    assert counts(judge(workspace, concurrency=1)) == (3, 0, 25, 0)


def test_a_cap_has_room_for_a_prompt_whose_bytes_exceed_the_priced_length(workspace, llm):
    load(workspace, [answering("泰国" * 18_000)])
    assert counts(judge(workspace, model="claude-haiku-5-5", max_cost=1)) == (1, 0, 0, 0)


def test_a_transcript_is_never_cut(workspace, llm):
    long = "泰国的行程安排如下，请注意饮食。" * 1000 + "最后一句"
    load(workspace, [answering(long)])
    llm.answer = lambda body: completion(assessment(body), prompt_tokens=4096)
    assert list(judge(workspace, model=LOCAL).causes) == ["truncated"]
    assert long in prompt_of(llm.requests[0])
    prices.set_prices(workspace, yaml_file("openai:local: {context: 4096}"))
    assert (list(judge(workspace, model=LOCAL).causes), len(llm.requests)) == (["too_long"], 1)
    assert statuses(workspace) == ["unscored"]


@pytest.mark.parametrize(
    ("refused", "status", "formats"),
    [
        ({"json_schema"}, 400, ["json_schema", "json_object", "json_object"]),
        ({"json_schema"}, 500, ["json_schema", "json_object", "json_object"]),
        ({"json_schema", "json_object"}, 422, ["json_schema", "json_object", None, None]),
    ],
)
def test_a_refused_schema_is_spelt_out_instead_and_not_offered_again(
    workspace, llm, refused, status, formats
):
    def format_of(body):
        return body.get("response_format", {}).get("type")

    llm.answer = lambda body: (
        error(status, "response_format") if format_of(body) in refused else assessment(body)
    )
    put(workspace, 2)
    assert counts(judge(workspace, model=LOCAL, concurrency=1)) == (2, 0, 0, 0)
    assert list(map(format_of, llm.requests)) == formats
    assert '"enum": ["met", "not_met", "unclear"]' in prompt_of(llm.requests[-1])


def test_an_ignored_schema_is_spelt_out_and_both_replies_are_billed(workspace, llm):
    prices.set_prices(workspace, yaml_file("openai:local: {input: 0, output: 10}"))
    llm.answer = lambda body: assessment(body) if "this schema" in prompt_of(body) else "Looks fine to me."
    put(workspace, 2)
    assert counts(judge(workspace, model=LOCAL, concurrency=1)) == (2, 0, 0, 0)
    assert [own[0]["judging"]["cost"] for own in judge_verdicts(workspace)] == [0.002, 0.001]


def test_a_server_that_wants_max_completion_tokens_gets_it(workspace, llm):
    refusal = error(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    llm.answer = lambda body: refusal if "max_tokens" in body else assessment(body)
    put(workspace)
    assert counts(judge(workspace, model=LOCAL, max_tokens=900)) == (1, 0, 0, 0)
    assert (llm.requests[-1]["max_completion_tokens"], llm.requests[-1]["response_format"]["type"]) == (
        900,
        "json_schema",
    )


def test_a_server_that_thinks_only_in_a_stream_is_told_once_not_to(workspace, llm):
    refusal = error(400, "parameter.enable_thinking must be set to false for non-streaming calls")
    llm.answer = lambda body: assessment(body) if body.get("enable_thinking") is False else refusal
    put(workspace, 2)
    assert counts(judge(workspace, model=LOCAL, concurrency=1)) == (2, 0, 0, 0)
    assert [body["response_format"]["type"] for body in llm.requests] == ["json_schema"] * 3


def test_the_cap_holds_even_if_every_reply_is_as_long_as_allowed(workspace, llm):
    llm.answer = lambda body: message(
        assessment(body), usage={"input_tokens": 2000, "output_tokens": body["max_tokens"]}
    )
    put(workspace, 20)
    view = judge(workspace, max_cost=0.5, concurrency=20)
    assert (view.job.stop.cause, view.progress.judged) == ("cap", len(llm.requests))
    assert 0.38 < view.progress.cost <= 0.5
    assert counts(judge(workspace)) == (20 - view.progress.judged, view.progress.judged, 0, 0)
    assert len(llm.requests) == 20


def test_as_many_requests_are_in_flight_as_allowed_and_no_more(workspace, llm):
    together = threading.Barrier(4)
    llm.answer = lambda body: (together.wait(30), assessment(body))[1]
    put(workspace, 12)
    assert (counts(judge(workspace, concurrency=4)), llm.most_at_once) == ((12, 0, 0, 0), 4)


def test_the_rate_spaces_requests_and_their_retries(workspace, llm):
    llm.answer = in_turn(error(500), assessment)
    put(workspace, 4)
    began = time.monotonic()
    judge(workspace, rate=600)
    assert len(llm.times) == 5
    assert all(at - began >= 0.1 * number for number, at in enumerate(llm.times))


def test_a_key_is_sent_to_its_own_api_and_stored_nowhere(workspace, llm, monkeypatch):
    llm.answer = in_turn(
        error(400, f"bad request from {KEY}"), f"my key is {KEY}", error(401, "key sk-test****ored")
    )
    put(workspace, 3)
    assert "ored" not in judge(workspace, concurrency=1).job.stop.values["detail"]
    assert KEY in str(llm.headers[0])
    monkeypatch.delenv("OPENAI_API_KEY")
    llm.answer = assessment
    assert judge(workspace, model=LOCAL).progress.judged == 3
    assert KEY not in str(llm.headers[-1])
    stored = [path.read_bytes() for path in workspace.settings.folder.rglob("*") if path.is_file()]
    assert all(KEY.encode() not in content for content in (*stored, export_bytes(workspace)))


def test_a_key_is_needed_only_for_what_is_not_cached(workspace, llm, monkeypatch):
    put(workspace, run="a")
    judge(workspace)
    put(workspace, run="b")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "密钥")
    assert plan(workspace, votes=2).lack.cause == "odd_key"
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    assert "ANTHROPIC_API_KEY" in plan(workspace, votes=2).lack.text.render(Language.ZH)
    assert counts(judge(workspace)) == (0, 2, 0, 0)


def test_an_unexpected_error_stops_the_job_and_is_logged_with_its_traceback(
    workspace, llm, monkeypatch, caplog
):
    put(workspace, 1)
    monkeypatch.setattr("memjudge.workflows.judging.direct.settle", lambda *_: 1 / 0)
    assert judge(workspace).job.stop.cause == "fault"
    assert re.search(r"(?s)Job 1 stopped.*Traceback.*direct\.py.*ZeroDivisionError", caplog.text)
