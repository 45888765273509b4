"""A document's tables: of cases, of one case's fields, or of counts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from memjudge.domain.spelling import squeezed
from memjudge.formats.cases.labels import SUBSTANCE, CaseField, label_of
from memjudge.formats.cases.rows import DocumentLine, cell_rows

Grid = list[DocumentLine]

_COLUMN_NAMES = {
    *("", "字段", "项目", "项", "属性", "内容", "值", "说明", "角色", "轮次", "发言", "结果", "条件", "含义"),
    *("field", "item", "key", "property", "attribute", "value", "content", "description", "details"),
    *("role", "speaker", "turn", "message", "text", "result", "condition", "meaning"),
}


def gathered(rows: Sequence[DocumentLine]) -> list[DocumentLine | Grid]:
    parts: list[DocumentLine | Grid] = []
    for row in rows:
        if row.cells and parts and isinstance(parts[-1], list) and not row.after_gap:
            parts[-1].append(row)
        else:
            parts.append([row] if row.cells else row)
    return parts


def are_case_columns(headers: Sequence[str]) -> bool:
    fields = {label.field for label in map(label_of, headers) if label}
    return CaseField.ID in fields and bool(fields & SUBSTANCE)


def as_rows(grid: Grid) -> Iterator[DocumentLine]:
    """A table of one case's fields or turns, as the `label: value` lines that it stands for."""
    header, *body = grid
    is_titled = all(squeezed(cell) in _COLUMN_NAMES for cell in header.cells)
    if body and not is_titled and all(map(label_of, header.cells)):
        pairs = [(row, *pair) for row in body for pair in zip(header.cells, row.cells, strict=False)]
    else:
        pairs = [(row, " - ".join(row.cells[:-1]), row.cells[-1]) for row in (body if is_titled else grid)]
    for row, name, value in pairs:
        lines = cell_rows(value, row.line, row.indent + 1)
        inline = lines.pop(0).text if lines and not lines[0].bullet else ""
        yield replace(row, text=f"{name}: {inline}".strip() if name else inline, cells=(), after_gap=False)
        yield from lines
