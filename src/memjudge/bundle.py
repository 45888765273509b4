"""Where the files that ship beside the code are: pages, cases, rubrics and the demo."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries them beneath the package; a checkout has them at its top.
ROOT = _PACKAGE / "_bundle" if (_PACKAGE / "_bundle").is_dir() else _PACKAGE.parents[1]
CASES = ROOT / "cases"
DEMO = ROOT / "data" / "demo"
PAGES = ROOT / "pages"
JUDGE = ROOT / "judge"
