"""A model that plays the user. It knows a persona and a goal, and nothing of how the agent is graded."""

import json
import re
import tomllib
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from pathlib import Path

from memjudge.domain.transcript import Message, Role
from memjudge.grading.language.sentences import without_thinking
from memjudge.llm.chat import ChatRequest, ChatResponse
from memjudge.runner.trial_errors import TrialError

_DONE = re.compile(r"[\[【]\s*DONE\s*[\]】]|^\s*DONE\W*$", re.IGNORECASE)


@cache
def instructions() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


class SimulatedUser:
    def __init__(self, ask: Callable[[ChatRequest], ChatResponse], persona: str | None, today: date) -> None:
        self._ask, self._about = ask, {"persona": persona, "today": today.isoformat()}

    def pursue(self, goal: str, conversation: Sequence[Message]) -> str | None:
        """The next message, or None once the user has finished. A farewell beside the mark is dropped."""
        said = self._say("pursue", {"goal": goal}, conversation)
        return None if _DONE.search(said) else said or None

    def retell(self, line: str, conversation: Sequence[Message]) -> str:
        return _DONE.sub("", self._say("retell", {"line": line}, conversation)).strip() or line

    def _say(self, task: str, brief: dict[str, str], conversation: Sequence[Message]) -> str:
        seen = [
            {"you" if message.role is Role.USER else "assistant": text}
            for message in conversation
            if not message.is_result and (text := without_thinking(message.text).strip())
        ]
        given = json.dumps({**self._about, **brief, "conversation": seen}, ensure_ascii=False)
        system = f"{instructions()['common']}\n{instructions()[task]}"
        try:
            reply = self._ask(ChatRequest(system, [{"role": "user", "content": given}])).reply
        except TrialError as trial_error:
            raise TrialError("user_failed", trial_error.detail, is_outage=trial_error.is_outage) from None
        return without_thinking(reply.text).strip()
