"""The part of a trial that the checks read: the agent's graded turns."""

from collections.abc import Sequence
from functools import cached_property

from memjudge.domain.case import Case
from memjudge.domain.spelling import folded, likeness
from memjudge.domain.transcript import Message, Role
from memjudge.domain.trial import Trial
from memjudge.grading.lexicon import Lexicon
from memjudge.grading.sentences import Sentence, sentences_of
from memjudge.grading.tools import PlacedCall

# Testers retype a prompt in their own words; an answer to the agent's question shares far less with it.
_SAME_PROMPT = 0.3


def graded_turns(messages: Sequence[Message], case: Case) -> list[int]:
    """The turns that count: all that are not marked otherwise, or else all from the case's prompt on."""
    if any(message.is_ungraded for message in messages):
        return [turn for turn, message in enumerate(messages, 1) if not message.is_ungraded]
    return list(range(_prompt_turn(messages, case), len(messages) + 1))


def _prompt_turn(messages: Sequence[Message], case: Case) -> int:
    asked = [(turn, message.text) for turn, message in enumerate(messages, 1) if message.role is Role.USER]
    prompt = case.prompt
    if prompt is None or not asked:
        return 1
    others = [text for talk in case.conversations for text in talk.user_messages if text != prompt]
    alike = [
        (score, turn)
        for turn, text in asked
        if (score := likeness(text, prompt)) > _SAME_PROMPT
        and all(likeness(text, other) < score for other in others)
    ]
    # The first, because a tester who is asked again often repeats part of the prompt.
    exact = [turn for score, turn in alike if score == 1]
    return next(iter(exact or [turn for _, turn in alike]), asked[-1][0])


class Evidence:
    def __init__(self, trial: Trial, case: Case, lexicon: Lexicon, *, run_has_tool_calls: bool) -> None:
        self.case = case
        self.lexicon = lexicon
        self.today = trial.today or case.today
        self.tools_logged = run_has_tool_calls if trial.tools_logged is None else trial.tools_logged
        self._graded = [(turn, trial.messages[turn - 1]) for turn in graded_turns(trial.messages, case)]
        self._answers = [(turn, message) for turn, message in self._graded if message.role is Role.ASSISTANT]

    @cached_property
    def calls(self) -> list[PlacedCall]:
        return [
            self.lexicon.tools.place(call, turn, position, self.case)
            for turn, message in self._answers
            for position, call in enumerate(message.invocations)
        ]

    @cached_property
    def unknown_tools(self) -> list[str]:
        return list(dict.fromkeys(call.tool for call in self.calls if not call.known))

    @cached_property
    def sentences(self) -> list[Sentence]:
        return [sentence for turn, message in self._answers for sentence in sentences_of(turn, message.text)]

    @cached_property
    def exchanges(self) -> list[tuple[Sentence, str]]:
        """Each time the tester answered the agent: its last sentence, and the answer, folded."""
        last = {sentence.turn: sentence for sentence in self.sentences}
        return [
            (last[turn - 1], folded(message.text))
            for turn, message in self._graded
            if message.role is Role.USER and turn - 1 in last
        ]
