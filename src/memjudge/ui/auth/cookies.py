"""The cookies of signing in."""

from datetime import timedelta
from hashlib import sha256
from typing import Literal

from starlette.responses import Response

from memjudge.workflows.workspace import Workspace

Kind = Literal["session", "browser", "next"]


def cookie_name(workspace: Workspace, kind: Kind = "session") -> str:
    """Browsers share cookies between a host's ports. The workspace's id itself is not for strangers."""
    return f"memjudge_{kind}_{sha256(workspace.id.encode()).hexdigest()[:12]}"


def set_cookie(response: Response, name: str, value: str, lasting: timedelta, *, secure: bool) -> None:
    # Lax, so that a link in a chat message opens signed in.
    seconds = int(lasting.total_seconds())
    response.set_cookie(name, value, seconds, httponly=True, samesite="lax", secure=secure)
