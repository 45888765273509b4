"""Makes the agent, the memory and the simulated user for each trial of an experiment."""

import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, cast

from memjudge.domain.case import Case
from memjudge.domain.experiment import OWN, Arm, ServedModel
from memjudge.domain.job import RunJob, StopReason
from memjudge.domain.prices import Price
from memjudge.grading.lexicon import Lexicon
from memjudge.llm.clients import Client, connect
from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import FatalModelError, RequestError
from memjudge.llm.retries import RetryPolicy
from memjudge.memory.interface import Memory
from memjudge.memory.registry import is_installed
from memjudge.runner.distractors import distractors_for
from memjudge.runner.playing import TrialSetup
from memjudge.runner.protocol import Agent
from memjudge.runner.simulated_user import SimulatedUser
from memjudge.runner.travel.agent import TravelAgent
from memjudge.runner.travel.toolbox import Toolbox
from memjudge.runner.trial_errors import TrialError
from memjudge.runner.trial_memory import UserMemory
from memjudge.runner.user_code import UserCodeProcess
from memjudge.workflows.runs.bill import RunBill
from memjudge.workflows.runs.metered import MeteredMemory, MeteredModel
from memjudge.workflows.runs.specs import is_url

if TYPE_CHECKING:
    from memjudge.llm.compatible import CompatibleClient
    from memjudge.memory.embeddings import Embeddings


class TrialFactory:
    """Makes the agent, memory and simulated user of each trial.

    Thread-safe: each thread has its own processes.
    """

    def __init__(
        self,
        job: RunJob,
        lexicon: Lexicon,
        bill: RunBill,
        given_code: Mapping[str, object],
        called_off: threading.Event,
        may_ask: Callable[[], bool],
    ) -> None:
        self._order, self._lexicon, self._bill, self._given_code = job.order, lexicon, bill, given_code
        self._called_off, self._may_ask = called_off, may_ask
        self._process: dict[tuple[int, str], UserCodeProcess] = {}
        with ExitStack() as self._opened:
            self._agent_model = self._metered_model(job.order.model, job.price)
            self._user_model = self._metered_model(job.order.user_model, job.user_price)
            self._memory_model = self._metered_model(job.order.memory_model, job.memory_price)
            self._embeddings, self._web_agent = self._embedder(), self._web()
            self._opened = self._opened.pop_all()

    def setup(self, case: Case, arm: Arm, repeat: int, today: date) -> TrialSetup:
        order, lexicon, memory = self._order, self._lexicon, self._memory(arm)
        return TrialSetup(
            agent=self._agent(),
            memory=memory,
            memory_bills=memory.bills if isinstance(memory, MeteredMemory) else (),
            user=SimulatedUser(self._user_model.talk, case.persona, today) if self._user_model else None,
            retold=order.retold,
            toolbox=Toolbox(
                {"enabled": case.skill_enabled, "active": case.active_skills},
                today,
                lexicon.places,
                lexicon.cabins,
            ),
            # The same in every arm, so that their trials pair.
            distractors=distractors_for(
                case, max(order.distractors, case.distractors), f"{order.seed}/{repeat}"
            ),
            today=today,
            max_steps=order.max_steps,
            scripted_tool=lexicon.suites.of(case.suite).scripted_tool,
        )

    def close(self) -> None:
        for step in (UserCodeProcess.dismiss, UserCodeProcess.close):
            for process in list(self._process.values()):
                step(process)
        self._opened.close()

    def _agent(self) -> Agent | None:
        if self._order.retrieval_only:
            return None
        if self._agent_model:
            return TravelAgent(self._agent_model.talk)
        return self._web_agent or partial(
            self._host(str(self._order.target), is_memory=False).call, "__call__"
        )

    def _memory(self, arm: Arm) -> Memory | None:
        if arm.path:
            return UserMemory(self._host(arm.path, is_memory=True))
        if not is_installed(arm.memory):  # On a worker, which nobody asked beforehand.
            raise FatalModelError(StopReason(cause="no_extra", values={"name": arm.memory}))
        try:
            return (
                None if arm.memory == OWN else MeteredMemory(arm.memory, self._memory_model, self._embeddings)
            )
        except TrialError as trial_error:
            raise FatalModelError(
                StopReason(cause="no_memory", values={"name": arm.memory, "detail": trial_error.detail})
            ) from None

    def _host(self, address: str, *, is_memory: bool) -> UserCodeProcess:
        key, order = (threading.get_ident(), address), self._order
        if key not in self._process:
            source = self._given_code.get(address, address)
            self._process[key] = UserCodeProcess(
                source, order.folder, order.timeout, self._called_off, is_memory
            )
        self._process[key].ready()
        return self._process[key]

    def _web(self) -> Agent | None:
        if not (self._order.target and is_url(self._order.target)):
            return None
        from memjudge.runner.web_agent import WebAgent

        agent = WebAgent(self._order.target, self._order.timeout, self._called_off)
        self._opened.callback(agent.close)
        return agent

    def _connected(self, model: str, url: str) -> tuple[Client, RetryPolicy]:
        endpoint = Endpoint.of_model(model, url)
        client = connect(endpoint, self._order.max_tokens, self._order.timeout)
        self._opened.callback(client.close)
        return client, RetryPolicy(endpoint, self._order.rate, self._called_off, self._may_ask)

    def _metered_model(self, served: ServedModel | None, price: Price) -> MeteredModel | None:
        return MeteredModel(*self._connected(served.model, served.url), price, self._bill) if served else None

    def _embedder(self) -> "Embeddings | None":
        name, url = self._order.embedder, self._order.embedder_url
        if not name:
            return None
        from memjudge.memory.embeddings import Embeddings, local_model

        if not url:
            return Embeddings(local_model(name))
        client, retry_policy = self._connected(name, url)

        def embed(texts: list[str]) -> list[list[float]]:
            try:
                return retry_policy.ask(lambda: cast("CompatibleClient", client).embed(texts))
            except RequestError as failed:
                raise TrialError("embedder_failed", failed.detail, is_outage=True) from None

        return Embeddings(embed)
