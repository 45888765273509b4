"""YAML that gives back every character of a case's text."""

import io
import re
import sys

from ruamel.yaml import YAML
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.representer import RoundTripRepresenter, SafeRepresenter

from memjudge.formats.cases.draft import Fields

_FRAGILE = re.compile("^[?:]|[\n\x85\u2028\u2029]")
"""What ruamel may write in a way that it reads back otherwise, unless in double quotes."""


class _Exact(RoundTripRepresenter):
    def text(self, text: str) -> ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if _FRAGILE.search(text) else None)


_Exact.add_representer(str, _Exact.text)
_Exact.add_representer(type(None), SafeRepresenter.represent_none)


def exact_yaml(fields: Fields, *, compact: bool = False) -> str:
    """`compact` puts each innermost mapping on one line."""
    yaml = YAML()
    yaml.Representer = _Exact
    yaml.default_flow_style = None if compact else False
    yaml.width = sys.maxsize  # Where ruamel folds a line beside an escape, a space appears.
    yaml.indent(mapping=2, sequence=4, offset=2)
    stream = io.StringIO()
    yaml.dump(fields, stream)
    return stream.getvalue()
