import pytest

from memjudge.domain.case import Case
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import read_yaml


@pytest.mark.parametrize(
    ("typed", "value"), [("0571", 571), ("3.50", 3.5), ("+86", 86), ("1e3", 1000.0), ("12", 12), ("=", "=")]
)
def test_a_number_keeps_its_spelling_only_where_text_is_wanted(typed, value):
    text = f"""
        id: {typed}
        checks:
          - {{kind: says, at_least: 1, words: [{typed}]}}
          - {{kind: call, tool: dial, args: {{code: {{equals: {typed}}}}}}}
    """
    case = read_yaml(SourceFile.of_bytes("case.yaml", text.encode()), Case)
    said, called = case.checks
    assert (case.id, said.words) == (typed, (typed,))
    assert (called.args["code"].equals, type(called.args["code"].equals)) == (value, type(value))
