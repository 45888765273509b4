"""Each service as its documentation, its source or its users describe it, played by the stand-in."""

import json
import time

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from memjudge.domain.job import JobState
from memjudge.domain.prices import Price
from memjudge.domain.replies import Usage
from memjudge.errors import InputError
from memjudge.llm import retries
from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import failure_of
from memjudge.llm.wire import chat_reply
from memjudge.text import Language
from memjudge.workflows.jobs import workers
from memjudge.workflows.judging import prices
from tests.builders import load, statuses, yaml_file
from tests.model_server import Raw, assessment, completion, error, message, prompt_of
from tests.workflows.judging.steps import LOCAL, answering, counts, in_turn, judge, judge_verdicts, put

CLAUDE = "claude-sonnet-5-6"


def failing(status, **said):
    return Raw(status, {"error": said})


def test_a_key_that_acts_in_several_workspaces_is_sent_with_the_one_named(workspace, llm, monkeypatch):
    def answer(body):
        is_named = llm.headers[-1]["anthropic-workspace-id"] == "wrkspc_1"
        return assessment(body) if is_named else error(400, "anthropic-workspace-id is required for this key")

    llm.answer = answer
    put(workspace, 2)
    stop = judge(workspace).job.stop
    assert all("ANTHROPIC_WORKSPACE_ID" in stop.text.render(language) for language in Language)
    monkeypatch.setenv("ANTHROPIC_WORKSPACE_ID", "wrkspc_1")
    assert counts(judge(workspace)) == (2, 0, 0, 0)


@pytest.mark.parametrize("route", ["direct", "batch"])
@pytest.mark.parametrize(("failures", "outcome", "sent"), [(2, (1, 0, 0, 0), 3), (9, (0, 0, 1, 0), 3)])
def test_a_reply_that_escaped_its_schema_is_asked_for_again(workspace, llm, route, failures, outcome, sent):
    asked = []

    def answer(body):
        asked.append(body)
        return (
            message("{", "schema_enforcement_failed") if len(asked) <= failures else message(assessment(body))
        )

    llm.answer, llm.batch_result = answer, lambda params: {"type": "succeeded", "message": answer(params)}
    put(workspace)
    view = judge(workspace, route=route)
    assert (counts(view), len(asked), view.progress.output_tokens) == (outcome, sent, 100 * sent)


def test_a_quote_ends_in_its_turn(workspace, llm):
    put(workspace)
    judge(workspace)
    criterion = llm.requests[0]["output_config"]["format"]["schema"]["properties"]["c1"]
    assert list(criterion["properties"]["quotes"]["items"]["properties"]) == ["text", "turn"]


def test_a_batch_call_waits_as_long_as_it_is_told(workspace, llm):
    times = []

    def intercept(method, path):
        if (method, path) == ("POST", "/v1/messages/batches"):
            times.append(time.monotonic())
            return error(429, retry_after_ms="400") if len(times) == 1 else None
        return None

    llm.intercept = intercept
    put(workspace)
    assert counts(judge(workspace, route="batch")) == (1, 0, 0, 0)
    assert times[1] - times[0] >= 0.4


@pytest.fixture
def minutes(monkeypatch):
    """The retries' own clock, which their pauses move, so that a minute takes no time."""

    class Clock:
        now = 1.0

        def monotonic(self):
            return self.now

    clock, pause_after = Clock(), retries.RetryPolicy._pause_after

    def skipping(*arguments):
        clock.now += pause_after(*arguments)
        return 0

    monkeypatch.setattr(retries, "_FIRST_BACKOFF", 0.5)
    monkeypatch.setattr(retries, "time", clock)
    monkeypatch.setattr(retries.RetryPolicy, "_pause_after", skipping)
    return clock


LIMITS = [
    (error(429, "Rate limit reached"), "rate_limited"),
    (failing(429, code="insufficient_quota", message="You exceeded your current quota"), "unpaid"),
]


@pytest.mark.parametrize(("limit", "cause"), LIMITS)
def test_a_limit_by_the_minute_is_outlasted_and_one_that_stays_marks_nothing(
    workspace, minutes, llm, limit, cause
):
    llm.answer = lambda body: limit if minutes.now < 62 else assessment(body)
    put(workspace, 3)
    assert counts(judge(workspace, model=LOCAL, concurrency=1)) == (3, 0, 0, 0)
    assert len(llm.requests) < 20
    llm.answer = lambda _: limit
    view = judge(workspace, model="openai:other", concurrency=1)
    assert (view.job.stop.cause, counts(view)) == (cause, (0, 0, 0, 3))


def test_thinking_that_shows_only_in_the_total_counts_against_the_cap(workspace, llm):
    def thinking(body):
        reply = completion(assessment(body), prompt_tokens=1000)
        return reply | {"usage": reply["usage"] | {"total_tokens": 4000}}

    llm.answer = thinking
    prices.set_prices(workspace, yaml_file(f"{LOCAL}: {{input: 1, output: 10}}"))
    put(workspace, 20)
    view = judge(workspace, model=LOCAL, max_cost=0.3)
    assert view.job.stop.cause == "cap"
    assert view.progress.spent == pytest.approx(0.031 * len(llm.requests))
    assert 0.15 < view.progress.spent <= 0.3


def test_kimi_counts_its_cached_tokens_at_the_top():
    body = completion("好")
    assert chat_reply(body | {"usage": body["usage"] | {"cached_tokens": 1000}}).usage.input == 400


def test_a_long_prompt_costs_what_the_price_above_its_limit_says(workspace, llm):
    haiku = Price(input=0.1, output=0.5, up_to=100_000, above=5)
    assert haiku.of(Usage(input=200_000, output=1000), batch=False) == pytest.approx(0.1025)
    prices.set_prices(workspace, yaml_file(f"{LOCAL}: {{input: 1, output: 1, up_to: 3000}}"))
    put(workspace)
    assert (judge(workspace, model=LOCAL, max_cost=5).job.stop.cause, llm.requests) == ("no_price_above", [])


FILTERS = {
    "OpenRouter": failing(
        403, code=403, message="requires moderation", metadata={"flagged_input": "usage limit"}
    ),
    "Azure": failing(400, code="content_filter", message="The response was filtered"),
    "Kimi": failing(400, type="content_filter", message="The request was considered high risk"),
    "DeepSeek": failing(400, message="Content Exists Risk"),
    "DashScope": failing(400, code="data_inspection_failed", message="Input data may be inappropriate"),
    "Zhipu": failing(400, code="1301", message="可能包含不安全或敏感内容"),
    "Zhipu's reply": completion("", "sensitive"),
}


@pytest.mark.parametrize("flagged", FILTERS.values(), ids=FILTERS)
def test_an_input_that_is_flagged_marks_that_trial_alone(workspace, llm, flagged):
    load(workspace, [answering(f"{'正常' if n == 3 else '违禁'} {n}") for n in range(6)])
    llm.answer = lambda body: flagged if "违禁" in prompt_of(body) else assessment(body)
    view = judge(workspace, model=LOCAL, concurrency=1)
    assert (counts(view), list(view.causes), len(llm.requests)) == ((1, 0, 5, 0), ["refused"], 6)


STOPS = {
    "Gemini's key": (
        Raw(400, [{"error": {"code": 400, "message": "Please pass a valid API key"}}]),
        "wrong_key",
    ),
    "Zhipu's model": (failing(400, code="1211", message="模型不存在，请检查模型代码。"), "wrong_model"),
    "Zhipu's balance": (failing(429, code="1113", message="余额不足或无可用资源包"), "unpaid"),
    "DeepSeek's model": (failing(400, message="The supported API model names are a, b"), "wrong_model"),
    "Kimi's quota": (failing(403, type="exceeded_current_quota_error", message="suspended"), "unpaid"),
    "Kimi's temperature": (failing(400, message="invalid temperature: only 1 is allowed"), "bad_setting"),
    "unknown words": (failing(400, code="7", message="无效的凭证"), "all_alike"),
    "a proxy's page": (Raw(200, "<html>Sign in</html>"), "all_alike"),
    "a server that is down": (error(502), "all_alike"),
}


@pytest.mark.parametrize(("response", "cause"), STOPS.values(), ids=STOPS)
def test_a_job_whose_first_requests_all_fail_stops_and_marks_none(workspace, llm, response, cause):
    llm.answer = lambda _: response
    put(workspace, 40)
    view = judge(workspace, model=LOCAL, temperature=0, concurrency=2)
    assert (view.job.state, view.job.stop.cause, counts(view)) == (JobState.STOPPED, cause, (0, 0, 0, 40))
    assert (judge_verdicts(workspace), len(llm.requests) <= 12) == ([[]] * 40, True)
    assert "{'" not in view.job.stop.text.render(Language.EN)


@pytest.mark.parametrize(
    ("status", "said"),
    [
        (400, "Your request exceeded model token limit: 262144"),
        (400, "Prompt 超长"),
        (429, "Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 50000"),
    ],
)
def test_a_prompt_that_is_too_long_is_known_in_each_servers_words(llm, status, said):
    assert failure_of(Endpoint.of_model(LOCAL), status, {"error": {"message": said}}).cause == "too_long"


def test_geminis_wait_is_read_from_the_body(llm):
    body = [{"error": {"code": 429, "details": [{"retryDelay": "28s"}]}}]
    assert failure_of(Endpoint.of_model(LOCAL), 429, body).wait == 28


@pytest.mark.parametrize(
    "busy", [Raw(200, "\n\n"), failing(200, message="Unable to start. Please try again later.")]
)
def test_a_request_that_deepseek_gave_up_is_sent_again(workspace, llm, busy):
    llm.answer = in_turn(busy, assessment)
    put(workspace)
    assert counts(judge(workspace, model=LOCAL)) == (1, 0, 0, 0)


def test_vllm_is_asked_for_a_reply_that_fits_beside_the_prompt(workspace, llm):
    full = "'max_tokens' or 'max_completion_tokens' is too large. This model's maximum context length is 4096"
    llm.answer = lambda body: error(400, full) if body["max_tokens"] > 2500 else assessment(body)
    put(workspace)
    assert counts(judge(workspace, model=LOCAL)) == (1, 0, 0, 0)
    assert [body["max_tokens"] for body in llm.requests] == [4096, 2048]


@pytest.fixture
def cloud(llm, monkeypatch, tmp_path):
    """The stand-in as both clouds and as Google's server of tokens. Gives the paths that were asked."""
    paths = []

    def intercept(_, path):
        paths.append(path)
        return {"access_token": "google-token", "expires_in": 3600} if path == "/token" else None

    llm.intercept = intercept
    key = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    account = {"type": "service_account", "client_email": "a@b", "token_uri": f"{llm.url}/token"}
    (tmp_path / "account.json").write_text(json.dumps(account | {"private_key": key.decode()}))
    environment = {
        **{"AWS_REGION": "eu-west-1", "AWS_ACCESS_KEY_ID": "AKIATEST", "AWS_SECRET_ACCESS_KEY": "secret"},
        **{"AWS_EC2_METADATA_DISABLED": "true", "AWS_SHARED_CREDENTIALS_FILE": str(tmp_path / "none")},
        **{"CLOUD_ML_REGION": "global", "ANTHROPIC_VERTEX_PROJECT_ID": "ours", "no_proxy": "127.0.0.1"},
        **dict.fromkeys(("ANTHROPIC_BEDROCK_BASE_URL", "ANTHROPIC_VERTEX_BASE_URL"), llm.url),
        "GOOGLE_APPLICATION_CREDENTIALS": str(tmp_path / "account.json"),
    }
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    return paths


@pytest.mark.parametrize(
    ("model", "path", "authorization"),
    [
        (
            "bedrock:eu.anthropic.claude",
            "/model/eu.anthropic.claude/invoke",
            "AWS4-HMAC-SHA256 Credential=AKIATEST",
        ),
        (
            "vertex:claude",
            "/projects/ours/locations/global/publishers/anthropic/models/claude:rawPredict",
            "Bearer google-token",
        ),
    ],
)
def test_claude_is_reached_through_a_cloud_with_its_own_credentials(
    workspace, llm, cloud, model, path, authorization
):
    put(workspace)
    view = judge(workspace, model=model)
    assert (statuses(workspace), cloud[-1]) == (["pass"], path)
    assert llm.headers[-1]["Authorization"].startswith(authorization)
    assert "x-api-key" not in llm.headers[-1]
    assert workers.is_ours(view.job)
    with pytest.raises(InputError, match="Batches work only"):
        judge(workspace, model=model, route="batch")


@pytest.mark.parametrize("model", ["bedrock:claude", "vertex:claude"])
def test_a_cloud_without_credentials_or_a_region_says_so(workspace, llm, cloud, monkeypatch, tmp_path, model):
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_REGION", "eu-west-2")  # The SDK keeps each region's credentials.
    (tmp_path / "account.json").unlink()
    put(workspace)
    assert (judge(workspace, model=model).job.stop.cause, llm.requests) == ("no_credentials", [])
    for name in ("AWS_REGION", "CLOUD_ML_REGION"):
        monkeypatch.delenv(name)
    with pytest.raises(InputError, match="_REGION"):
        judge(workspace, model=model)


@pytest.mark.parametrize("region", ["global", "eu", "us-east5"])
def test_a_clouds_address_is_the_one_that_the_sdk_would_use(monkeypatch, region):
    import anthropic

    for name in ("AWS_REGION", "CLOUD_ML_REGION", "ANTHROPIC_VERTEX_PROJECT_ID"):
        monkeypatch.setenv(name, region)
    for model, make in (("bedrock:m", anthropic.AnthropicBedrock), ("vertex:m", anthropic.AnthropicVertex)):
        with make() as sdk:
            assert Endpoint.of_model(model).url == str(sdk.base_url).rstrip("/")
