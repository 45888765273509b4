"""The price table: the bundled one, with the workspace's own entries in place of its."""

from functools import cache

from memjudge import bundle
from memjudge.domain.prices import Price, PriceTable
from memjudge.domain.versions import check_unchanged
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import read_yaml, yaml_text
from memjudge.store import preferences
from memjudge.store.engine.database import Transaction
from memjudge.workflows.workspace import Workspace

_PRICES = "prices"


@cache
def _bundled() -> dict[str, Price]:
    return read_yaml(SourceFile.of_bundled(bundle.JUDGE / "prices.yaml"), PriceTable).root


def prices(db: Transaction) -> dict[str, Price]:
    return _bundled() | PriceTable.model_validate_json(preferences.get(db, _PRICES) or "{}").root


def priced_models(workspace: Workspace) -> list[str]:
    with workspace.database.reading() as db:
        return list(prices(db))


def current_prices(workspace: Workspace) -> str:
    with workspace.database.reading() as db:
        return _prices_text(db)


def _prices_text(db: Transaction) -> str:
    table = {model: price.model_dump(exclude_none=True) for model, price in prices(db).items()}
    return yaml_text(table, compact=True)


def set_prices(workspace: Workspace, file: SourceFile, began: str | None = None) -> None:
    """Only entries that differ are kept, so that a later release can still correct the others."""
    table = read_yaml(file, PriceTable).root
    same = {
        model
        for model, price in _bundled().items()
        if table.get(model, price).model_dump() == price.model_dump()
    }
    own = PriceTable({model: price for model, price in table.items() if model not in same})
    with workspace.database.writing() as db:
        check_unchanged(began, _prices_text(db))
        preferences.put(db, _PRICES, own.model_dump_json())
