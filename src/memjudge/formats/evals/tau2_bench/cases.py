"""A tau2-bench task as a case."""

from typing import Annotated

from pydantic import JsonValue

from memjudge.domain.base import Name, Tidied
from memjudge.domain.case import Case
from memjudge.formats.evals.entries import LoggedModel
from memjudge.formats.evals.tau_bench import expectations
from memjudge.formats.tasks import task_case, title_of

SUITE = "tau2-bench"


class _Action(LoggedModel):
    name: Name
    arguments: dict[str, JsonValue] = {}
    requestor: str = "assistant"
    compare_args: tuple[str, ...] | None = None

    @property
    def compared(self) -> dict[str, JsonValue]:
        names = self.arguments if self.compare_args is None else self.compare_args
        return {name: value for name, value in self.arguments.items() if name in names}


class _Criteria(LoggedModel):
    actions: tuple[_Action, ...] = ()
    communicate_info: tuple[str, ...] = ()
    nl_assertions: tuple[str, ...] = ()


class _Instructions(LoggedModel):
    reason_for_call: str = ""
    known_info: str = ""
    unknown_info: str = ""
    task_instructions: str = ""


class _Scenario(LoggedModel):
    persona: str = ""
    instructions: _Instructions | str = ""

    @property
    def text(self) -> str:
        told = self.instructions
        if isinstance(told, str):
            told = _Instructions(task_instructions=told)
        parts = told.reason_for_call, told.known_info, told.unknown_info, told.task_instructions, self.persona
        return "\n\n".join(part.strip() for part in parts if part.strip())


class _Description(LoggedModel):
    purpose: str = ""


class _State(LoggedModel):
    message_history: tuple[JsonValue, ...] = ()


class Tau2Task(LoggedModel):
    id: Annotated[str, Tidied]
    description: _Description | str = ""
    user_scenario: _Scenario = _Scenario()
    ticket: str = ""
    initial_state: _State = _State()
    evaluation_criteria: _Criteria = _Criteria()

    def case(self, case_id: str, domain: str) -> Case:
        wanted = self.evaluation_criteria
        # In some domains the user has tools too.
        calls = [(action.name, action.compared) for action in wanted.actions if action.requestor != "user"]
        purpose = self.description if isinstance(self.description, str) else self.description.purpose
        scenario = self.user_scenario.text or self.ticket
        return task_case(
            case_id,
            SUITE,
            None,
            title=title_of(purpose or scenario),
            context="organic",
            scenario=scenario,
            tags={"domain": domain},
            expected=wanted.nl_assertions,
            checks=expectations(calls, wanted.communicate_info),
        )
