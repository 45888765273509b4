"""Who is calling, and in which language."""

import re
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from memjudge.errors import StorageError, UserError
from memjudge.text import Language, Text, Translator
from memjudge.workflows.admin.tokens import BadToken, opened_by
from memjudge.workflows.workspace import Workspace

_BEARER = HTTPBearer(auto_error=False, scheme_name="token", description="From `memjudge tokens create`.")
_WANTED = re.compile(r"(?:^|,)\s*(en|zh)\b[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?", re.IGNORECASE)


def translator_for(request: Request) -> Translator:
    """English, unless Accept-Language prefers Chinese."""
    named = _WANTED.findall(request.headers.get("accept-language", ""))
    wanted = [(float(weight or 1), tag) for tag, weight in named if float(weight or 1)]
    return Translator(Language.of_locale(max(wanted, key=lambda one: one[0], default=(0, "en"))[1]))


def _workspace(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
) -> Workspace:
    if not given:
        raise BadToken(Text("tokens.missing"))
    try:
        workspace = request.app.state.get_workspace()
    except UserError as error:  # A wrong setting is no fault of the request.
        raise StorageError(error.text) from error
    return opened_by(workspace, given.credentials)


Caller = Annotated[Workspace, Depends(_workspace)]
"""The workspace as the request's token may use it."""
