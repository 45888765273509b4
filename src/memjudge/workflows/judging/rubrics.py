"""The bundled rubrics and the workspace's own."""

from collections.abc import Sequence
from functools import cache

from ruamel.yaml.scalarstring import LiteralScalarString

from memjudge import bundle
from memjudge.domain.judge import Example, Rubric
from memjudge.domain.versions import check_unchanged
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.validation import options
from memjudge.formats.io.yaml_file import read_yaml, yaml_text
from memjudge.store import rubrics
from memjudge.store.engine.database import Transaction
from memjudge.text import Text, listed
from memjudge.workflows.workspace import Workspace

DEFAULT = "memory"


@cache
def bundled() -> tuple[Rubric, ...]:
    found = (
        read_yaml(SourceFile.of_bundled(path), Rubric) for path in (bundle.JUDGE / "rubrics").glob("*.yaml")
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


def name_for_draft(rubric: Rubric) -> str:
    return f"our-{rubric.name}" if rubric in bundled() else rubric.name


def lineage(known: Sequence[Rubric], rubric: Rubric) -> list[Rubric]:
    """The team's versions of it, the latest first, and then the bundled one that they began from."""
    name = name_for_draft(rubric)
    return [one for one in reversed(known) if name_for_draft(one) == name]


def rubric_text(rubric: Rubric) -> str:
    fields = {"format": rubric.format, **rubric.model_dump(mode="json", exclude_defaults=True)}
    return yaml_text({**fields, "instructions": LiteralScalarString(rubric.instructions + "\n")})


def add_rubric(workspace: Workspace, file: SourceFile) -> Rubric:
    return _add(workspace, read_yaml(file, Rubric), file.name)


def save_draft(
    workspace: Workspace, name: str, instructions: str, examples: Sequence[Example], began: str | None = None
) -> Rubric:
    """As the next version under that name, unless its latest says the same.

    `began` is the version of the text that was edited, which must be the latest under that name.
    """
    own = [rubric for rubric in list_rubrics(workspace) if rubric.name == name.strip()]
    version = own[-1].version if own else 0
    fields = {"name": name, "version": version + 1, "instructions": instructions, "examples": tuple(examples)}
    draft = options(Rubric, fields)
    if own and own[-1].model_dump(exclude={"version"}) == draft.model_dump(exclude={"version"}):
        return own[-1]
    if own:
        check_unchanged(began, rubric_text(own[-1]))
    return _add(workspace, draft, draft.name)


def _add(workspace: Workspace, rubric: Rubric, source: str) -> Rubric:
    """Adding the same one again changes nothing."""
    with workspace.database.writing() as db:
        versions = [own for own in rubrics.own(db) if own.name == rubric.name]
        if any(other.model_dump() == rubric.model_dump() for other in (*bundled(), *versions)):
            return rubric
        # A later release must be free to add versions under its own names.
        if any(other.name == rubric.name for other in bundled()):
            raise InputError(Text("error.bundled_rubric", file=source, name=rubric.name))
        if any(own.version == rubric.version for own in versions):
            raise InputError(
                Text("error.rubric_taken", file=source, ref=rubric.ref, next=versions[-1].version + 1)
            )
        rubrics.add(db, rubric)
    return rubric
