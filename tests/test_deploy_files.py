"""The files in deploy/ keep up with the product."""

import re
import tomllib

from memjudge.settings import Settings
from tests.builders import ROOT


def test_every_variable_is_a_setting():
    files = ROOT / "docs" / "deployment.md", *(ROOT / "deploy").glob("[!.]*")
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    named = {name.lower() for name in re.findall(r"MEMJUDGE_(\w+)", text)}
    assert {"url", "oidc_issuer"} < named <= set(Settings.model_fields)


def test_the_image_is_given_all_that_the_wheel_bundles():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    bundled = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    lines = re.findall(r"^COPY (.*) \S+$", (ROOT / "deploy" / "Dockerfile").read_text(encoding="utf-8"), re.M)
    assert set(bundled) <= set(" ".join(lines).split())
