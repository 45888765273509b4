"""Serves Plotly's script from its installed package, so that nothing is fetched from elsewhere."""

import gzip
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, Response

_MEDIA_TYPE = "text/javascript"
_KEPT = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
"""Its address changes with its version."""


@cache
def script_file() -> Path:
    package = find_spec("plotly")
    assert package, "it is a dependency"
    return Path(str(package.origin)).parent / "package_data" / "plotly.min.js"


@cache
def _packed() -> bytes:
    return gzip.compress(script_file().read_bytes(), 3)


def plotly_script(request: Request) -> Response:
    """Starlette calls it off the event loop, where packing it holds up no verdict."""
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return FileResponse(script_file(), headers=_KEPT, media_type=_MEDIA_TYPE)
    return Response(_packed(), headers={**_KEPT, "Content-Encoding": "gzip"}, media_type=_MEDIA_TYPE)
