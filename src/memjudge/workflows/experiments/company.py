"""An experiment's agent, memories and simulated user, made ready for each trial."""

import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, cast

from memjudge.domain.case import Case
from memjudge.domain.experiment import OWN, Arm, Served
from memjudge.domain.job import RunJob, Stop
from memjudge.domain.prices import Price
from memjudge.grading.lexicon import Lexicon
from memjudge.llm.clients import Client, connect
from memjudge.llm.endpoint import Endpoint
from memjudge.llm.failures import Failed, Fatal
from memjudge.llm.persistence import Persistence
from memjudge.memory.interface import Memory
from memjudge.memory.registry import is_installed
from memjudge.runner.distractors import distractors_for
from memjudge.runner.guests import Hosted
from memjudge.runner.mishaps import Mishap
from memjudge.runner.playing import Staging
from memjudge.runner.protocol import Agent
from memjudge.runner.recollection import HostedMemory
from memjudge.runner.simulated_user import SimulatedUser
from memjudge.runner.travel.agent import TravelAgent
from memjudge.runner.travel.toolbox import Toolbox
from memjudge.workflows.experiments.orders import is_url
from memjudge.workflows.experiments.purse import Purse
from memjudge.workflows.experiments.voices import Metered, Voice

if TYPE_CHECKING:
    from memjudge.llm.compatible import Compatible
    from memjudge.memory.embeddings import Embeddings


class Company:
    """For any number of threads. Each has its own processes for the team's code."""

    def __init__(
        self,
        job: RunJob,
        lexicon: Lexicon,
        purse: Purse,
        guests: Mapping[str, object],
        called_off: threading.Event,
        may_ask: Callable[[], bool],
    ) -> None:
        self._order, self._lexicon, self._purse, self._guests = job.order, lexicon, purse, guests
        self._called_off, self._may_ask = called_off, may_ask
        self._hosted: dict[tuple[int, str], Hosted] = {}
        with ExitStack() as self._opened:
            self._agent_model = self._voice(job.order.model, job.price)
            self._user_model = self._voice(job.order.user_model, job.user_price)
            self._memory_model = self._voice(job.order.memory_model, job.memory_price)
            self._embeddings, self._web_agent = self._embedder(), self._web()
            self._opened = self._opened.pop_all()

    def staging(self, case: Case, arm: Arm, repeat: int, today: date) -> Staging:
        order, lexicon, memory = self._order, self._lexicon, self._memory(arm)
        return Staging(
            agent=self._agent(),
            memory=memory,
            memory_bills=memory.bills if isinstance(memory, Metered) else (),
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
        )

    def close(self) -> None:
        for step in (Hosted.dismiss, Hosted.close):
            for hosted in list(self._hosted.values()):
                step(hosted)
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
            return HostedMemory(self._host(arm.path, is_memory=True))
        if not is_installed(arm.memory):  # On a worker, which nobody asked beforehand.
            raise Fatal(Stop(cause="no_extra", values={"name": arm.memory}))
        try:
            return None if arm.memory == OWN else Metered(arm.memory, self._memory_model, self._embeddings)
        except Mishap as mishap:
            raise Fatal(
                Stop(cause="no_memory", values={"name": arm.memory, "detail": mishap.detail})
            ) from None

    def _host(self, address: str, *, is_memory: bool) -> Hosted:
        key, order = (threading.get_ident(), address), self._order
        if key not in self._hosted:
            source = self._guests.get(address, address)
            self._hosted[key] = Hosted(source, order.folder, order.timeout, self._called_off, is_memory)
        self._hosted[key].ready()
        return self._hosted[key]

    def _web(self) -> Agent | None:
        if not (self._order.target and is_url(self._order.target)):
            return None
        from memjudge.runner.web_agent import WebAgent

        agent = WebAgent(self._order.target, self._order.timeout, self._called_off)
        self._opened.callback(agent.close)
        return agent

    def _connected(self, model: str, url: str) -> tuple[Client, Persistence]:
        endpoint = Endpoint.of_model(model, url)
        client = connect(endpoint, self._order.max_tokens, self._order.timeout)
        self._opened.callback(client.close)
        return client, Persistence(endpoint, self._order.rate, self._called_off, self._may_ask)

    def _voice(self, served: Served | None, price: Price) -> Voice | None:
        return Voice(*self._connected(served.model, served.url), price, self._purse) if served else None

    def _embedder(self) -> "Embeddings | None":
        name, url = self._order.embedder, self._order.embedder_url
        if not name:
            return None
        from memjudge.memory.embeddings import Embeddings, local_model

        if not url:
            return Embeddings(local_model(name))
        client, persistence = self._connected(name, url)

        def embed(texts: list[str]) -> list[list[float]]:
            try:
                return persistence.ask(lambda: cast("Compatible", client).embed(texts))
            except Failed as failed:
                raise Mishap("embedder_failed", failed.detail, is_outage=True) from None

        return Embeddings(embed)
