"""Cases for files that bring their own tasks, or none."""

import re
import unicodedata
from hashlib import sha256

from memjudge.domain.base import MAX_NAME
from memjudge.domain.case import Case
from memjudge.domain.transcript import Role
from memjudge.domain.trial import Trial

IMPORTED = "imported"
BY_INPUT = "input/"
_TITLE = 80
_DIGEST = 12


def title_of(text: str) -> str:
    title = " ".join(text[: 10 * _TITLE].split())
    return title if len(title) <= _TITLE else title[: _TITLE - 1] + "…"


def name_of(text: object) -> str:
    """Fit to be a case's, a run's or a tag's name. One that is too long ends in a digest of the whole."""
    name = " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", str(text)).split())
    # With room for the suffix that keeps two tasks of one id apart.
    longest = MAX_NAME - 2 * _DIGEST
    return name if len(name) <= longest else f"{name[: longest - _DIGEST]}…{_digest(name)[1:]}"


def task_case(case_id: str, suite: str, prompt: str | None, *reference: str, **more: object) -> Case:
    """A judged case. `more` holds any other fields of a case."""
    fields: dict[str, object] = {"id": name_of(case_id), "suite": name_of(suite), "own_tools": True}
    if prompt and prompt.strip():
        fields |= {
            "title": title_of(prompt),
            "conversations": [{"prompt": prompt.replace("\r\n", "\n").strip()}],
        }
    if answers := [answer for answer in reference if answer.strip()]:
        fields["reference"] = answers
    return Case.model_validate(fields | more)


def questions_in(trial: Trial) -> list[str]:
    """What the user said, apart from scripted history."""
    return [message.text for message in trial.messages if message.role is Role.USER and not message.scripted]


def input_id(prompt: str) -> str:
    return f"{BY_INPUT}{_digest(' '.join(unicodedata.normalize('NFKC', prompt).split()))}"


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:_DIGEST]
