import pytest

from memjudge.formats.io.source import SourceFile
from memjudge.text import Language
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.pipeline import import_files
from tests.builders import load
from tests.formats.evals.logs import answer, inspect_log, inspect_sample, saved

QUESTION = {"question_id": "q1", "question": "Drink?", "answer": "tea", "haystack_sessions": []}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ({"eval_set_id": "s1", "tasks": [{"name": "recall", "task_id": "t1"}]}, "list of its logs"),
        ({"recall.eval": inspect_log()}, "list of its logs"),
        ({"recall.eval": {"task": "recall", "task_id": "t1", "model": "m1"}}, "list of its logs"),
        (inspect_log(status="cancelled"), "no samples (its status is cancelled)"),
        ([QUESTION, QUESTION], "memjudge cases import"),
    ],
)
def test_an_index_or_a_file_of_questions_is_skipped_and_holds_up_no_other(workspace, content, cause):
    files = {"beside.json": content, "log.json": inspect_log(inspect_sample())}
    sources = [SourceFile.of_bytes(name, saved(value)) for name, value in files.items()]
    imported = import_files(workspace, sources, ImportOptions())
    (skipped,) = imported.skipped
    assert imported.added == 1
    assert cause in skipped.text.render(Language.EN)


@pytest.mark.parametrize("record", [answer(**QUESTION), {**QUESTION, "response": "tea"}])
def test_questions_with_an_agents_answers_are_results(workspace, record):
    assert load(workspace, [record]).added == 1
