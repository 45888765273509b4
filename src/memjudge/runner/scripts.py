"""Turns a case's conversations into the steps that are played."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from memjudge.domain.case import Case, ContextType, Conversation
from memjudge.grading.language.dates import day_named

MOST_IMPROVISED = 6
"""Messages of a simulated user towards one goal."""


class StepKind(Enum):
    USER_SAID = auto()
    AGENT_SAID = auto()
    TOOL_SAID = auto()
    """These three are scripted, and get no answer."""
    LEAD_IN = auto()
    """A line of the history, played live."""
    ASK = auto()
    PURSUE = auto()
    """A simulated user's goal."""

    @property
    def is_live(self) -> bool:
        return self not in _SCRIPTED.values()


_SCRIPTED = {"user": StepKind.USER_SAID, "assistant": StepKind.AGENT_SAID, "tool": StepKind.TOOL_SAID}


class PlayedStep(NamedTuple):
    act: StepKind
    text: str


class ConversationScript(NamedTuple):
    """The steps of one conversation, with its user and its day."""

    steps: list[PlayedStep]
    as_user: str | None
    when: str | None
    today: date | None = None

    @property
    def is_live(self) -> bool:
        return any(step.act.is_live for step in self.steps)


def scripts_of(case: Case, *, organic: bool, can_simulate: bool) -> list[ConversationScript]:
    """Nothing where the case asks the agent nothing."""
    talks, is_organic = list(case.conversations), organic or case.context is ContextType.ORGANIC
    has_script = any(talk.user_messages for talk in talks)
    is_simulated = not has_script or (can_simulate and case.context is ContextType.ORGANIC)
    if case.scenario and is_simulated and not any(talk.goal for talk in talks):
        talks[-1:] = [(talks[-1] if talks else Conversation()).model_copy(update={"goal": case.scenario})]
    asks = any(talk.prompt or talk.follow_ups or talk.goal for talk in talks)
    scripts = [
        ConversationScript(
            _steps(talk, is_organic, asks), talk.as_user, talk.when, talk.today or day_named(talk.when)
        )
        for talk in talks
    ]
    if not asks and scripts and (steps := scripts[-1].steps) and steps[-1].act is StepKind.USER_SAID:
        steps[-1] = PlayedStep(StepKind.ASK, steps[-1].text)
    return scripts if any(script.is_live for script in scripts) else []


def queries_of(case: Case) -> list[ConversationScript]:
    """With no agent to answer: every history as it is written, and a goal as one message."""
    scripts = scripts_of(
        case.model_copy(update={"context": ContextType.SYNTHETIC}), organic=False, can_simulate=False
    )
    return [
        script._replace(
            steps=[
                PlayedStep(StepKind.ASK if act is StepKind.PURSUE else act, text)
                for act, text in script.steps
            ]
        )
        for script in scripts
    ]


def needs_simulator(scripts: list[ConversationScript]) -> bool:
    return any(step.act is StepKind.PURSUE for script in scripts for step in script.steps)


def _steps(talk: Conversation, is_organic: bool, asks: bool) -> list[PlayedStep]:
    if is_organic:
        steps = [
            PlayedStep(StepKind.LEAD_IN if asks else StepKind.ASK, line.user)
            for line in talk.history
            if line.user
        ]
    else:
        steps = [PlayedStep(_SCRIPTED[line.role], line.text) for line in talk.history]
    steps += [PlayedStep(StepKind.ASK, text) for text in (talk.prompt, *talk.follow_ups) if text]
    return [*steps, *([PlayedStep(StepKind.PURSUE, talk.goal)] if talk.goal else [])]
