"""Short ways to import case files, and to read the result."""

from pathlib import Path

from memjudge.formats.cases.draft import CaseDraft
from memjudge.formats.cases.merging import merged
from memjudge.formats.cases.registry import read_cases
from memjudge.formats.io.source import SourceFile
from memjudge.text import Language
from memjudge.workflows.cases import library
from memjudge.workflows.cases.importing import import_case_files

FILES = Path(__file__).parent / "files"


def text_of(name):
    return (FILES / name).read_text(encoding="utf-8")


def file_of(content, name="cases.md"):
    return SourceFile.of_bytes(name, content.encode() if isinstance(content, str) else content)


def cases_in(content, name="cases.md"):
    """Each case as a new workspace would take it."""
    found = [one for one in read_cases([file_of(content, name)]) if hasattr(one, "id")]
    return [merged(one, None).case if isinstance(one, CaseDraft) else one.case for one in found]


def fields_in(content, name="cases.md"):
    return [case.model_dump(mode="json", exclude_defaults=True) for case in cases_in(content, name)]


def put(workspace, content, name="cases.md", suite=None):
    return import_case_files(workspace, [file_of(content, name)], suite)


def stored(workspace, case_id):
    return library.get_case(workspace, case_id).case


def said(texts):
    return [text.render(Language.EN) for text in texts]
