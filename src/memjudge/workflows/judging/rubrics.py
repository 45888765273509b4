"""The bundled rubrics and the workspace's own."""

from functools import cache

from ruamel.yaml.scalarstring import LiteralScalarString

from memjudge import bundle
from memjudge.domain.judge import Rubric
from memjudge.errors import InputError
from memjudge.formats.source import SourceFile
from memjudge.formats.yaml_file import read_yaml, yaml_text
from memjudge.store import rubrics
from memjudge.store.database import Transaction
from memjudge.text import Text, listed
from memjudge.workflows.workspace import Workspace

DEFAULT = "memory"


@cache
def bundled() -> tuple[Rubric, ...]:
    found = (
        read_yaml(SourceFile.of_path(path), Rubric) for path in (bundle.JUDGE / "rubrics").glob("*.yaml")
    )
    return tuple(sorted(found, key=lambda rubric: (rubric.name, rubric.version)))


def list_rubrics(workspace: Workspace) -> list[Rubric]:
    with workspace.database.reading() as db:
        return [*bundled(), *rubrics.own(db)]


def rubric_named(db: Transaction, ref: str) -> Rubric:
    """`name@version`, or a name alone for its latest version."""
    known = [*bundled(), *rubrics.own(db)]
    if found := [rubric for rubric in known if ref.strip() in (rubric.ref, rubric.name)]:
        return found[-1]
    raise InputError(Text("error.no_rubric", value=ref, known=listed([rubric.ref for rubric in known], 20)))


def get_rubric(workspace: Workspace, ref: str) -> Rubric:
    with workspace.database.reading() as db:
        return rubric_named(db, ref)


def next_version(workspace: Workspace, rubric: Rubric) -> Rubric:
    """A draft with that rubric's wording, under a name and a version that are free."""
    name = f"our-{rubric.name}" if rubric in bundled() else rubric.name
    taken = [other.version for other in list_rubrics(workspace) if other.name == name]
    return rubric.model_copy(update={"name": name, "version": max(taken, default=0) + 1})


def rubric_text(rubric: Rubric) -> str:
    return yaml_text({**rubric.model_dump(), "instructions": LiteralScalarString(rubric.instructions + "\n")})


def add_rubric(workspace: Workspace, file: SourceFile) -> Rubric:
    """Adding the same one again changes nothing."""
    rubric = read_yaml(file, Rubric)
    with workspace.database.writing() as db:
        versions = [own for own in rubrics.own(db) if own.name == rubric.name]
        if any(other.model_dump() == rubric.model_dump() for other in (*bundled(), *versions)):
            return rubric
        # A later release must be free to add versions under its own names.
        if any(other.name == rubric.name for other in bundled()):
            raise InputError(Text("error.bundled_rubric", file=file.name, name=rubric.name))
        if any(own.version == rubric.version for own in versions):
            raise InputError(
                Text("error.rubric_taken", file=file.name, ref=rubric.ref, next=versions[-1].version + 1)
            )
        rubrics.add(db, rubric)
    return rubric
