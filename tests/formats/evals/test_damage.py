from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memjudge.errors import InputError
from memjudge.formats.io.archives import zipfile
from memjudge.text import Language
from tests.builders import load
from tests.formats.evals import logs

EDITED = {"m": {"value": "C", "history": [{"value": "I"}, {"value": "C", "provenance": {"author": "qa"}}]}}
INSPECT = logs.inspect_log(logs.inspect_sample(scores=EDITED, metadata={"case": "x"}, attachments={"a": "b"}))
LOGS = [
    logs.tau2_results(logs.tau2_simulation()),
    INSPECT,
    logs.promptfoo_output(logs.promptfoo_row(), prompts=[{"provider": "m1", "label": "plain"}]),
    [logs.promptfoo_row(success=False)],
    [logs.answer(label=True, question="Tea?", answer="tea", question_type="recall")],
]
ODD = [
    None,
    True,
    -1,
    10**30,
    float("inf"),
    "",
    " ",
    "\x00",
    "é" * 500,
    "0001-01-01",
    [],
    [[1]],
    {},
    {"": {}},
]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


@st.composite
def damaged(draw):
    log = deepcopy(draw(st.sampled_from(LOGS)))
    is_zipped = log == INSPECT and draw(st.booleans())
    parts = [list(member) for member in logs.inspect_members(log)] if is_zipped else [["", log]]
    if draw(st.booleans()):
        holder, key = draw(st.sampled_from([place for _, part in parts for place in places(part)]))
        holder[key] = draw(st.sampled_from(ODD))
        return logs.zipped(parts) if is_zipped else logs.saved(log)
    content = logs.zipped(parts, zipfile.ZIP_ZSTANDARD) if is_zipped else logs.saved(log)
    at = draw(st.integers(0, len(content)))
    return content[:at] + draw(st.binary(max_size=2)) + content[at + draw(st.sampled_from([1, 2, 10**6])) :]


def test_a_damaged_log_gets_a_message_and_never_a_traceback(workspace):
    @settings(max_examples=80)
    @given(damaged(), st.booleans())
    def check(content, skip_bad):
        is_refused = False
        try:
            imported = load(workspace, content, "log.json", skip_bad=skip_bad, as_new_run=True)
            texts = [*imported.notices, *(skipped.text for skipped in imported.skipped)]
        except InputError as error:
            texts = [error.text]
            is_refused = True
        assert not is_refused or "log.json" in texts[0].render(Language.EN)
        assert all(text.render(language) for text in texts for language in Language)

    check()


@pytest.mark.parametrize("line", [b"```json\n", b"// exported on Monday\n"])
def test_json_below_a_fence_or_a_comment_is_not_taken_for_a_table(workspace, line):
    with pytest.raises(InputError) as refused:
        load(workspace, line + logs.saved(INSPECT), "log.json")
    assert "log.json, line 1: JSON allows no comment" in refused.value.text.render(Language.EN)
