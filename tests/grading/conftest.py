import pytest

from memjudge.domain.case import Case
from memjudge.domain.trial import Trial
from memjudge.grading.rules import grade
from memjudge.settings import Settings
from memjudge.store import cases
from memjudge.workflows.grading.lexicon import lexicon_of
from memjudge.workflows.workspace import Workspace
from tests.builders import own_case, user


@pytest.fixture(scope="session")
def bundled(new_home):
    workspace = Workspace(Settings(home=new_home, db=None))
    with workspace.database.reading() as db:
        found = lexicon_of(db), {case.id: case for case in cases.current(db)}
    workspace.close()
    return found


@pytest.fixture
def graded(bundled):
    """The rule verdict on the messages that follow a prompt, for a case, a bundled id or a list of checks."""
    lexicon, known = bundled

    def run(case, *messages, logged=True, whole=False, **fields):
        if isinstance(case, str):
            case = known.get(case) or known[f"C3-{case}"]
        elif not isinstance(case, Case):
            case = own_case(case)
        opening = [] if whole else [user(case.prompt or "你好")]
        trial = Trial.model_validate({"case": case.id, "messages": [*opening, *messages], **fields})
        return grade(trial, case, lexicon, run_has_tool_calls=logged)

    return run
