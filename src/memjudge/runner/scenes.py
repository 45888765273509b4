"""A case as the steps that are played: all that the runner takes from its conversations."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from memjudge.domain.case import Case, ContextType, Conversation
from memjudge.grading.language.dates import day_named

MOST_IMPROVISED = 6
"""Messages of a simulated user towards one goal."""


class Act(Enum):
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


_SCRIPTED = {"user": Act.USER_SAID, "assistant": Act.AGENT_SAID, "tool": Act.TOOL_SAID}


class Step(NamedTuple):
    act: Act
    text: str


class Scene(NamedTuple):
    """One conversation."""

    steps: list[Step]
    as_user: str | None
    when: str | None
    today: date | None = None

    @property
    def is_live(self) -> bool:
        return any(step.act.is_live for step in self.steps)


def scenes_of(case: Case, *, organic: bool, can_simulate: bool) -> list[Scene]:
    """Nothing where the case asks the agent nothing."""
    talks, is_organic = list(case.conversations), organic or case.context is ContextType.ORGANIC
    has_script = any(talk.user_messages for talk in talks)
    is_simulated = not has_script or (can_simulate and case.context is ContextType.ORGANIC)
    if case.scenario and is_simulated and not any(talk.goal for talk in talks):
        talks[-1:] = [(talks[-1] if talks else Conversation()).model_copy(update={"goal": case.scenario})]
    asks = any(talk.prompt or talk.follow_ups or talk.goal for talk in talks)
    scenes = [
        Scene(_steps(talk, is_organic, asks), talk.as_user, talk.when, talk.today or day_named(talk.when))
        for talk in talks
    ]
    if not asks and scenes and (steps := scenes[-1].steps) and steps[-1].act is Act.USER_SAID:
        steps[-1] = Step(Act.ASK, steps[-1].text)
    return scenes if any(scene.is_live for scene in scenes) else []


def queries_of(case: Case) -> list[Scene]:
    """With no agent to answer: every history as it is written, and a goal as one message."""
    scenes = scenes_of(
        case.model_copy(update={"context": ContextType.SYNTHETIC}), organic=False, can_simulate=False
    )
    return [
        scene._replace(steps=[Step(Act.ASK if act is Act.PURSUE else act, text) for act, text in scene.steps])
        for scene in scenes
    ]


def needs_simulator(scenes: list[Scene]) -> bool:
    return any(step.act is Act.PURSUE for scene in scenes for step in scene.steps)


def _steps(talk: Conversation, is_organic: bool, asks: bool) -> list[Step]:
    if is_organic:
        steps = [Step(Act.LEAD_IN if asks else Act.ASK, line.user) for line in talk.history if line.user]
    else:
        steps = [Step(_SCRIPTED[line.role], line.text) for line in talk.history]
    steps += [Step(Act.ASK, text) for text in (talk.prompt, *talk.follow_ups) if text]
    return [*steps, *([Step(Act.PURSUE, talk.goal)] if talk.goal else [])]
