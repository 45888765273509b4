"""Label Studio's JSON export, as a table of its tasks' data with each annotator's verdict."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from memjudge.domain.verdict import Opinion
from memjudge.formats.chats.values import Json, first, list_in, object_in
from memjudge.formats.io.json_documents import first_of
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.records.cells import columns_of, text_of
from memjudge.formats.records.words import DECIDED, word_in
from memjudge.formats.tables import Table
from memjudge.formats.tasks import name_of


def by_task(table: Table) -> Table:
    """Any other table is returned as it is."""
    if not {"data", "annotations"} <= {*table.columns}:
        return table
    rows = partial(_rows, table)
    return replace(table, columns=columns_of(record.value for record in first_of(rows())), rows=rows)


def _rows(table: Table) -> Iterator[RawRecord]:
    for record in table.rows():
        is_task = not record.problem and isinstance(record.value, dict)
        yield record._replace(value=_row(record.value)) if is_task else record


def _row(task: Json) -> Json:
    row = {"id": task.get("id"), **{key: _datum(value) for key, value in object_in(task.get("data")).items()}}
    verdicts = []
    for annotation in map(object_in, list_in(task.get("annotations"))):
        results = (
            [] if annotation.get("was_cancelled") else [*map(object_in, list_in(annotation.get("result")))]
        )
        opinions, notes = set(), list[str]()
        for result in results:
            value = object_in(result.get("value"))
            notes += map(text_of, list_in(value.get("text")))
            for chosen in list_in(value.get("choices")) or [value.get("rating")]:
                if "choices" in value and (word := word_in(text_of(chosen))) in DECIDED:
                    opinions.add(word)
                elif chosen is not None:  # For the user to say which values pass.
                    row[f"scores.{result.get('from_name')}"] = chosen
        if opinions:
            verdict = Opinion.FAIL if Opinion.FAIL in opinions else Opinion.PASS
            said = {
                "source": "human",
                "by": _annotator(annotation),
                "verdict": verdict,
                "reason": "\n".join(notes),
            }
            verdicts.append(said | {"time": first(annotation, "updated_at", "created_at")})
    # Other choices beside a verdict say more about it, and decide nothing.
    kept = {key.replace("scores.", "choice ", 1): value for key, value in row.items()} if verdicts else row
    return kept | {"verdicts": verdicts}


def _datum(value: Any) -> Any:
    """A dialogue is shown as paragraphs, each with its author."""
    lines = [object_in(line) for line in value] if isinstance(value, list) else []
    if lines and all(line.keys() >= {"author", "text"} for line in lines):
        return [{"role": line["author"], "content": line["text"]} for line in lines]
    return value


def _annotator(annotation: Json) -> str:
    """An export has only a user's number, unless it was asked for their details."""
    user = annotation.get("completed_by")
    email = first(user, "email", "id") if isinstance(user, dict) else user
    return name_of(email) if isinstance(email, str) else name_of(f"Label Studio {text_of(email)}")
