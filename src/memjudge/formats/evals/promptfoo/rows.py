"""One result of a promptfoo evaluation: a test, put to a provider with a prompt."""

import re
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from pydantic import AliasChoices, BeforeValidator, Field

from memjudge.domain.base import Parsed
from memjudge.domain.case import Case
from memjudge.formats.chats.secrets import is_secret, redacted
from memjudge.formats.chats.values import object_in, without, word
from memjudge.formats.evals.entries import LoggedModel
from memjudge.formats.evals.metadata import brief, kept, text_without_files
from memjudge.formats.evals.naming import digest, own_case
from memjudge.formats.evals.promptfoo.messages import transcript
from memjudge.formats.tasks import task_case, title_of

SUITE = "promptfoo"
_FAILED_ASSERTION, _ERROR = 1, 2
_LEADING_ID = re.compile(r"\W*([A-Za-z]\w*(?:-[A-Za-z0-9]+)*-\d+)(?![A-Za-z0-9-])")


class Column(NamedTuple):
    """A provider with a prompt: a column of promptfoo's table."""

    provider: str
    prompt: str
    position: int
    settings: str
    """Some versions give two providers of one name the same position."""


class _Provider(LoggedModel):
    id: str = ""
    label: str = ""
    config: Parsed = None


class _Prompt(LoggedModel):
    raw: Parsed = None
    label: str = Field(default="", validation_alias=AliasChoices("label", "display"))


class _Assertion(LoggedModel):
    type: str = ""
    value: Parsed = None


class _Test(LoggedModel):
    description: str = ""
    vars: dict[str, Parsed] | None = None
    assertions: tuple[_Assertion, ...] = Field(default=(), validation_alias="assert")
    metadata: dict[str, Parsed] = {}


class _Grading(LoggedModel):
    passed: bool = Field(default=True, validation_alias="pass")
    reason: Parsed = None
    assertion: _Assertion = _Assertion()
    metadata: dict[str, Parsed] = {}
    components: tuple["_Grading | None", ...] = Field(default=(), validation_alias="componentResults")

    @property
    def is_broken(self) -> bool:
        """Whether it failed only for want of a grade. A set of assertions fails with its members."""
        if word(self.reason).startswith("Scoring function error: "):
            return True
        failed = [part for part in self.components if part and not part.passed]
        return bool(failed) and all(part.metadata.get("graderError") or part.is_broken for part in failed)


class _Response(LoggedModel):
    output: Parsed = None
    error: Parsed = None
    prompt: Parsed = None
    """What was sent, where the provider built it."""
    metadata: dict[str, Parsed] = {}


class PromptfooResult(LoggedModel):
    success: bool
    provider: Annotated[
        _Provider, BeforeValidator(lambda value: {"id": value} if isinstance(value, str) else value)
    ] = _Provider()
    prompt: Annotated[
        _Prompt, BeforeValidator(lambda value: {"raw": value} if isinstance(value, str) else value)
    ]
    position: int = Field(default=0, validation_alias="promptIdx")
    test: _Test = Field(default=_Test(), validation_alias="testCase")
    vars: dict[str, Parsed] = {}
    response: _Response | None = None
    error: Parsed = None
    failure: int = Field(default=0, validation_alias="failureReason")
    grading: _Grading = Field(default=_Grading(), validation_alias="gradingResult")

    @cached_property
    def column(self) -> Column:
        name = redacted(self.provider.label or self.provider.id)
        return Column(name, self.prompt.label, self.position, digest(kept(object_in(self.provider.config))))

    @cached_property
    def inputs(self) -> dict[str, Any]:
        """Without credentials and the variables that promptfoo adds, which differ in each run."""
        given = self.vars if self.test.vars is None else self.test.vars
        return {
            name: value
            for name, value in sorted(given.items())
            if not (name.startswith("__") or name in ("_conversation", "sessionId") or is_secret(name))
        }

    @cached_property
    def test_key(self) -> str:
        """Not its position, which a new test shifts, nor the prompt, so that all columns pair up."""
        return digest([self.test.description, self.inputs])

    @property
    def assertions_key(self) -> str:
        return digest([(assertion.type, assertion.value) for assertion in self.test.assertions], 6)

    @property
    def known_as(self) -> str | None:
        named = (
            fields.get(key) for fields in (self.test.metadata, self.inputs) for key in ("case", "case_id")
        )
        leading = _LEADING_ID.match(self.test.description[:200])
        return own_case(*named, leading[1] if leading else self.test.description)

    @property
    def crash(self) -> str | None:
        """A failed assertion fills `error` too, and older versions do not say which it was."""
        if self.success or self.failure == _FAILED_ASSERTION:
            return None
        response = self.response
        # An error after a sound reply is the grader's.
        if response and not response.error and (self.failure != _ERROR or response.output is not None):
            return None
        return brief(self.error or (response and response.error) or "no response")

    @property
    def is_stripped(self) -> bool:
        return self.response is not None and self.response.output == "[output stripped]"

    @property
    def verdicts(self) -> list[dict[str, Any]]:
        """promptfoo passes a test that asserts nothing, and fails one whose grader broke."""
        if self.success:
            is_graded = self.grading.reason != "No assertions"
        else:
            is_graded = self.failure != _ERROR and not self.grading.is_broken
        reason = brief(self.grading.reason or self.error or "")
        verdict = {"source": "score", "by": SUITE, "verdict": self.success, "reason": reason}
        return [verdict] if is_graded and not self.crash else []

    @property
    def messages(self) -> list[dict[str, Any]]:
        response = self.response or _Response()
        output = "" if response.output is None and not self.crash else response.output
        return transcript(response.prompt or self.prompt.raw, output, response.metadata.get("messages"))

    @property
    def info(self) -> dict[str, Any]:
        others = self.model_extra or {}
        usage = self.response and (self.response.model_extra or {}).get("tokenUsage")
        assertions = [
            {
                "type": part.assertion.type,
                "value": part.assertion.value,
                "pass": part.passed,
                "reason": part.reason,
            }
            for part in self.grading.components
            if part
        ]
        # Its metadata is the response's too, with the HTTP exchange and the conversation.
        own = without(object_in(others.get("metadata")), "http", "messages")
        thrown = self.error if self.failure == _ERROR and not self.crash else None
        more = {"metadata": own, "tokenUsage": usage, "assertions": assertions, "graderError": thrown}
        return kept(others | more)

    def case(self, key: str) -> Case:
        inputs = {name: redacted(text_without_files(value)) for name, value in self.inputs.items()}
        listed = "\n".join(f"{name}: {text}" for name, text in inputs.items())
        prompt = next(iter(inputs.values())) if len(inputs) == 1 else None
        return task_case(
            f"{SUITE}/{key}",
            SUITE,
            prompt,
            *self._asserted("equals", "factuality", "similar"),
            title=title_of(self.test.description or prompt or listed),
            scenario=None if prompt else listed or None,
            expected=self._asserted("llm-rubric", "model-graded-closedqa", "g-eval"),
        )

    def _asserted(self, *types: str) -> list[str]:
        """A template or a file's name would tell a judge nothing."""
        graded = [part.assertion for part in self.grading.components if part]
        values = (one.value for one in self.test.assertions or graded if one.type in types)
        return [text for text in values if isinstance(text, str) and not re.search(r"^file://|\{\{", text)]
