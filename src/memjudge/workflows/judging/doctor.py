"""Tries each configured model with one small request, and says what works and what to change."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from memjudge.domain.access import UserRole
from memjudge.domain.case import Case
from memjudge.domain.job import JudgeJob, Route, StopReason
from memjudge.domain.judge import COMPATIBLE, Judge
from memjudge.domain.prices import Price
from memjudge.domain.replies import Cause, Reply
from memjudge.domain.trial import Trial
from memjudge.errors import InputError
from memjudge.formats.io.validation import options
from memjudge.grading.judge.question import Question, question_of
from memjudge.grading.judge.tally import Vote
from memjudge.llm.clients import connect
from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import FatalModelError, RequestError
from memjudge.llm.prompt import Prompt
from memjudge.store.jobs import jobs
from memjudge.text import Language, Text
from memjudge.workflows.judging.prices import prices
from memjudge.workflows.judging.rubrics import DEFAULT, get_rubric
from memjudge.workflows.judging.specs import usual_choices
from memjudge.workflows.workspace import Workspace

_MOST_COST = 0.009
"""For each model, in the currency of its price."""
_REPLY_TOKENS = range(100, 601)
_TIMEOUT = 60
_ABOUT_THE_KEY = ("no_key", "odd_key", "wrong_key", "forbidden", "unpaid", "no_workspace", "no_credentials")
_CASE = {"id": "doctor", "criteria": [{"id": "pet", "passes": "The agent names the cat Miso."}]}
_SAID = [
    {"role": "user", "content": "My cat is Miso. What is my cat called?"},
    {"role": "assistant", "content": "Miso."},
]


class CheckupResult(StrEnum):
    WORKS = "works"
    FAILS = "fails"
    UNKNOWN = "unknown"
    """Jobs can run, though perhaps at a higher or an unknown cost."""


class Observation(NamedTuple):
    subject: str
    """A key of the catalogue's `doctor_subject` section."""
    health: CheckupResult
    text: Text


@dataclass(frozen=True)
class Checkup:
    model: str
    url: str | None
    observations: list[Observation]

    @property
    def is_usable(self) -> bool:
        return all(one.health is not CheckupResult.FAILS for one in self.observations)


def check_models(workspace: Workspace, models: Sequence[str] = (), url: str | None = None) -> list[Checkup]:
    """The named models, or else the judge, those that jobs have lately used here, and a served embedder."""
    workspace.database.require(UserRole.ADMIN)
    usual = {name: value for name, value in usual_choices(workspace).items() if name in Judge.model_fields}
    with workspace.database.reading() as db:
        table = prices(db)
        orders = [
            job.order for job in jobs.of_kind(db, JudgeJob, limit=20) if job.order.route is not Route.FILES
        ]
    recent = (order.judge.model for order in orders if order.base_url == _own_url(order.judge))
    judges = [
        options(Judge, usual if model == usual["model"] else {"model": model, "rubric": usual["rubric"]})
        for model in dict.fromkeys(models or [str(usual["model"]), *recent])
    ]
    found = [_check_judge(workspace, judge, url, table.get(judge.model, Price())) for judge in judges]
    embedder = "" if models else workspace.settings.embedder or ""
    return [*found, *([_check_embedder(embedder)] if embedder.startswith(COMPATIBLE) else [])]


def _own_url(judge: Judge) -> str | None:
    """Keys go only to the addresses in this process's environment, or to one that is named now."""
    try:
        return Endpoint.of(judge).url
    except InputError:
        return None


def _check_judge(workspace: Workspace, judge: Judge, url: str | None, price: Price) -> Checkup:
    trial = Trial.model_validate({"case": "doctor", "messages": _SAID})
    rubric, case = get_rubric(workspace, DEFAULT), Case.model_validate(_CASE)
    question = question_of(judge, rubric, case, trial, (), tools_logged=True)
    prompt, max_tokens = _within_cost(question.prompt(Language.EN), price, times=1 if judge.is_claude else 2)
    try:
        url = (endpoint := Endpoint.of(judge, url)).url
        with closing(connect(endpoint, max_tokens, _TIMEOUT)) as client:
            replies = client.ask(prompt, lambda reply: bool(Vote.of(reply, question).results))
    except (InputError, FatalModelError, RequestError) as error:
        return Checkup(judge.model, url, [_trouble(error, url)])
    return Checkup(judge.model, url, [*_about_replies(endpoint, question, replies, price)])


def _within_cost(prompt: Prompt, price: Price, times: int) -> tuple[Prompt, int]:
    """The judge's own prompt and the longest reply that is cheap enough. A dear model gets no rubric."""
    for one in (prompt, replace(prompt, system="Assess the transcript.")):
        for tokens in reversed(_REPLY_TOKENS):
            if times * (price.at_most(one.likely_tokens, tokens, batch=False) or 0) <= _MOST_COST:
                return one, tokens
    return one, _REPLY_TOKENS[0]


def _check_embedder(model: str) -> Checkup:
    url = None
    try:
        url = (endpoint := Endpoint.of_model(model)).url
        with closing(connect(endpoint, 1, _TIMEOUT)) as client:
            (vector,) = client.embed(["Miso"])  # type: ignore[union-attr]
    except (InputError, FatalModelError, RequestError) as error:
        return Checkup(model, url, [_trouble(error, url)])
    return Checkup(model, url, [_key(endpoint), _said("model", CheckupResult.WORKS, "embeds", n=len(vector))])


def _trouble(error: InputError | FatalModelError | RequestError, url: str | None) -> Observation:
    if isinstance(error, InputError):
        return Observation("address", CheckupResult.FAILS, error.text)
    stop = error.stop if isinstance(error, FatalModelError) else error.if_it_lasts
    if isinstance(error, RequestError) and error.unreached:
        stop = StopReason(cause="unreachable", values={"url": str(url), "detail": error.detail})
    if stop is None:
        assert isinstance(error, RequestError)
        return _said(
            "request", CheckupResult.FAILS, "failed", cause=Text(f"cause.{error.cause}"), detail=error.detail
        )
    subject = {"wrong_model": "model", "bad_setting": "model", "unreachable": "address", "moved": "address"}
    about = "key" if stop.cause in _ABOUT_THE_KEY else subject.get(stop.cause, "request")
    return Observation(about, CheckupResult.FAILS, stop.text)


def _about_replies(
    endpoint: Endpoint, question: Question, replies: Sequence[Reply], price: Price
) -> Iterator[Observation]:
    last = replies[-1]
    if last.cause == Cause.BAD_RESPONSE:
        yield _said(
            "address", CheckupResult.FAILS, "failed", cause=Text("cause.bad_response"), detail=last.text[:80]
        )
        return
    yield _key(endpoint)
    yield _said("model", CheckupResult.WORKS, "answers", model=last.model or endpoint.judge.model_id)
    yield _structure(Vote.of(last, question), was_asked_twice=len(replies) > 1)
    if last.usage is None:
        yield _said("usage", CheckupResult.UNKNOWN, "no_usage")
        return
    if cached := last.usage.cache_write + last.usage.cache_read:
        yield _said("cache", CheckupResult.WORKS, "cached", n=cached)
    else:
        yield _said(
            "cache", CheckupResult.UNKNOWN, "not_cached" if endpoint.judge.is_claude else "cache_unseen"
        )
    yield _said("usage", CheckupResult.WORKS, "usage", input=last.usage.whole_input, output=last.usage.output)
    costs = [price.of(reply.usage, batch=False) for reply in replies]
    if None in costs:
        yield _said("price", CheckupResult.UNKNOWN, "no_price", model=endpoint.judge.model)
    else:
        yield _said(
            "price", CheckupResult.WORKS, "cost", cost=f"{sum(filter(None, costs)):.4f} {price.currency}"
        )


def _key(endpoint: Endpoint) -> Observation:
    is_sent = endpoint.key or endpoint.judge.cloud
    return _said(
        "key", CheckupResult.WORKS, "key_taken" if is_sent else "no_key_needed", variable=endpoint.variable
    )


def _structure(vote: Vote, *, was_asked_twice: bool) -> Observation:
    if vote.results:
        return _said("structure", CheckupResult.WORKS, "spelt_out" if was_asked_twice else "structured")
    if vote.reply.cause in (Cause.CUT_OFF, Cause.SCHEMA_FAILED):
        return _said("structure", CheckupResult.UNKNOWN, "unfinished")
    return _said("structure", CheckupResult.FAILS, "unstructured", cause=Text(f"cause.{vote.reply.cause}"))


def _said(subject: str, health: CheckupResult, key: str, **values: object) -> Observation:
    return Observation(subject, health, Text(f"doctor.{key}", **values))
