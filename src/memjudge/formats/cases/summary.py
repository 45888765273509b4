"""Where a document's summary table disagrees with its cases."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from memjudge.domain.spelling import folded, squeezed
from memjudge.formats.cases.draft import CaseDraft
from memjudge.formats.cases.grids import Grid
from memjudge.formats.cases.values import DIFFICULTIES, SCORINGS, choice_of
from memjudge.text import Text

_COUNT = re.compile(
    r"(用例|案例)?(总?数量?|[个条]数|合计|总计|小计)|(numberof|noof)?(test)?cases|(case)?count|total|n"
)
_TOTAL = re.compile(r"合计|总计|总数|共计|全部|汇总|(grand)?total|all|sum|overall")
_KINDS = {"difficulty": DIFFICULTIES, "scoring": SCORINGS}
_NUMBER = r"\d{1,6}"


def is_summary(grid: Grid) -> bool:
    return len(grid) > 1 and any(_COUNT.fullmatch(squeezed(cell)) for cell in grid[0].cells[1:])


def disagreements(file: str, grid: Grid, drafts: Sequence[CaseDraft]) -> Iterator[Text]:
    header, *body = grid
    for row in body:
        group = _group(row.cells[0], drafts)
        if group is None:
            continue
        actual = Counter(f"{key}.{draft.stated.get(key)}" for draft in group for key in _KINDS)
        actual["case_file.cases"] = len(group)
        for name, cell in zip(header.cells[1:], row.cells[1:], strict=False):
            for what, claimed in _claims(name, cell).items():
                if claimed != actual[what]:
                    counts = {"what": Text(what), "claimed": claimed, "actual": actual[what]}
                    yield Text("case_file.summary", file=file, line=row.line, row=row.cells[0], **counts)


def _group(name: str, drafts: Sequence[CaseDraft]) -> list[CaseDraft] | None:
    """The cases that a row counts; None where that cannot be told."""
    key = squeezed(name)
    if _TOTAL.fullmatch(key):
        return list(drafts)
    words = {key, *re.findall(r"[a-z0-9]+", folded(name))}
    coded = [
        d for d in drafts if squeezed(str((d.implied | d.stated).get("sub_dimension", "?"))) in words - {""}
    ]
    if found := coded or [draft for draft in drafts if key and key in squeezed(draft.section)]:
        return found
    for kind, choices in _KINDS.items():
        if value := choice_of(name, choices):
            return [draft for draft in drafts if draft.stated.get(kind) == value]
    return [] if re.match(r"[A-Z]{2,5}\b", name) else None


def _claims(column: str, cell: str) -> dict[str, int]:
    """Each count in the cell, under the catalogue's key for what it counts."""
    text = folded(cell).strip()
    if number := re.fullmatch(rf"({_NUMBER})\s*[个条]?", text):
        what = "case_file.cases" if _COUNT.fullmatch(squeezed(column)) else _counted(column)
        return {what: int(number[1])} if what else {}
    is_number_first = text[:1].isdigit()
    pattern = (
        rf"(?P<n>{_NUMBER})[个条x×\s]*(?P<name>\D+)" if is_number_first else rf"(?P<name>\D+)(?P<n>{_NUMBER})"
    )
    claims: Counter[str] = Counter()
    for match in re.finditer(pattern, text[:300]):
        if what := _counted(re.sub(r"[\s(x×*:]+$|^[\s)个条]+", "", match["name"])):
            claims[what] += int(match["n"])
    return claims


def _counted(name: str) -> str | None:
    found = (f"{kind}.{value}" for kind, choices in _KINDS.items() if (value := choice_of(name, choices)))
    return next(found, None)
