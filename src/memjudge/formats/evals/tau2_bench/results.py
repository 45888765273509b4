"""The results file of a tau2-bench run."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from memjudge.domain.base import Moment, Parsed, Tidied
from memjudge.domain.trial import Trial
from memjudge.formats.evals.documents import documents
from memjudge.formats.evals.entries import LoggedModel, checked, entry_of, has_keys
from memjudge.formats.evals.metadata import brief, kept
from memjudge.formats.evals.naming import own_case, run_name
from memjudge.formats.evals.tau2_bench.cases import SUITE, Tau2Task
from memjudge.formats.evals.tau2_bench.messages import Tau2Message, Tick, conversation, spoken
from memjudge.formats.evals.tau_bench import reward_verdict
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadCell, BadRecord, Entry, Found, Reader
from memjudge.formats.tasks import name_of
from memjudge.text import Text

# An agent that runs out of steps or breaks the protocol has failed. These endings are not its doing.
_CRASHES = ("infrastructure_error", "unexpected_error", "user_error")
_BULK = ("policy", "effect_timeline", "speech_environment")


class _Participant(LoggedModel):
    implementation: str = ""
    llm: str = ""
    llm_args: Parsed = None


class _Environment(LoggedModel):
    domain_name: str = ""


class _Info(LoggedModel):
    agent_info: _Participant = _Participant()
    user_info: _Participant = _Participant()
    environment_info: _Environment = _Environment()


class _Reward(LoggedModel):
    reward: float | None = None


class _Simulation(LoggedModel):
    task_id: Annotated[str, Tidied]
    trial: int | None = Field(default=None, ge=0, lt=2**30)
    start_time: Moment = None
    termination_reason: str = ""
    reward_info: _Reward = _Reward()
    messages: tuple[Tau2Message, ...] = ()
    ticks: tuple[Tick, ...] = ()
    info: dict[str, Parsed] = {}


class _Results(LoggedModel):
    timestamp: Moment = None
    info: _Info = _Info()
    tasks: tuple[Tau2Task, ...] = ()

    def entry(self, record: RawRecord) -> Entry:
        run = checked(_Simulation, record.value)
        task = self._tasks.get(run.task_id)
        case_id = name_of("/".join(filter(None, (SUITE, self._domain, run.task_id))))
        scripted = len(task.initial_state.message_history) if task else 0
        messages, user_calls = conversation(run.messages or spoken(run.ticks), scripted)
        error = None if messages else "empty trajectory"
        if run.termination_reason in _CRASHES:
            error = brief(run.info.get("error") or run.termination_reason)
        reward = run.reward_info.reward
        others = {key: value for key, value in (run.model_extra or {}).items() if key not in _BULK}
        others |= {"termination_reason": run.termination_reason, "user_calls": user_calls}
        fields = {
            **self._shared,
            "case": case_id,
            "repeat": None if run.trial is None else run.trial + 1,
            "time": run.start_time or self.timestamp,
            "messages": messages,
            "error": error,
            "verdicts": [] if error or reward is None else [reward_verdict(reward, SUITE)],
            "info": kept(run.info | others | (run.reward_info.model_extra or {})),
        }
        case = task.case(case_id, self._domain) if task else None
        return Entry(record.line, checked(Trial, fields), case, own_case(run.task_id))

    @cached_property
    def _tasks(self) -> dict[str, Tau2Task]:
        return {task.id: task for task in self.tasks}

    @property
    def _domain(self) -> str:
        return self.info.environment_info.domain_name

    @cached_property
    def _shared(self) -> dict[str, Any]:
        agent = self.info.agent_info
        # Its other agents are controls, such as one that is told the solution.
        kind = "" if agent.implementation == "llm_agent" else agent.implementation
        name = name_of(" · ".join(filter(None, (agent.llm, kind))))
        config = {
            "model": agent.llm,
            "implementation": agent.implementation,
            "model_args": agent.llm_args,
            "user_model": self.info.user_info.llm,
            "domain": self._domain,
        }
        identity = self.timestamp, self._domain, name
        return {
            "run": self.timestamp and run_name(self._domain, name, time=self.timestamp, identity=identity),
            "agent": name,
            "config": kept(config | (self.info.model_extra or {})),
            "tags": {"suite": SUITE, "domain": self._domain},
            "tools_logged": True,
        }


def _recognises(record: Any) -> bool:
    return (
        has_keys(record, "simulations", "tasks")
        or has_keys(record, "simulation_index", "tasks")
        or has_keys(record, "task_id", "termination_reason", "reward_info", "start_time")
    )


def _read(file: SourceFile) -> Iterator[Found]:
    for line, facts, simulations in documents(file, ["simulations"], ["timestamp", "info", "tasks"]):
        try:
            results = checked(_Results, facts)
        except BadCell as unfit:
            yield BadRecord(line, unfit.text)
            continue
        is_empty = True
        for record in simulations:
            is_empty = False
            yield entry_of(record, results.entry)
        if is_empty:
            yield BadRecord(line, Text("evals.no_simulations"))


READER = Reader(_recognises, _read)
