from ruamel.yaml import YAML

from memjudge import bundle
from scripts import build_places


def test_the_table_matches_the_locked_data_packages():
    is_current = build_places.TABLE.read_text(encoding="utf-8") == build_places.table()
    assert is_current, "run scripts/build_places.py"


def test_every_bundled_alias_names_a_city_or_region_of_the_table(bundled):
    aliases = YAML(typ="safe").load(bundle.CASES / "aliases.yaml")
    rows = [line.split("\t") for line in build_places.TABLE.read_text(encoding="utf-8").splitlines()]
    assert set(aliases["places"]) - {name for row in rows for name in row} == set()
    assert [
        names[0] for names in aliases["regions"].values() if bundled[0].places.read(names[0]) is None
    ] == []
