"""Who may come in through an OIDC provider, and as which account."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256

from memjudge.domain.access import UserRole
from memjudge.domain.account import Account
from memjudge.domain.addresses import host_of, is_loopback
from memjudge.domain.base import MAX_NAME
from memjudge.errors import Forbidden, InputError
from memjudge.settings import Settings, entries_of
from memjudge.store import accounts
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.admin.accounts.managing import admins
from memjudge.workflows.admin.accounts.sessions import begin_session
from memjudge.workflows.workspace import Workspace

Claims = Mapping[str, object]
"""Of an ID token whose signature, audience and nonce have been checked."""

_BY_CLAIM = ("group:", "sub:")
_ENTRY = re.compile(r"(group|sub):.+|[^@\s*]*@[^@\s*]+")
_LONGEST_STEM = MAX_NAME - 20


def check_provider(settings: Settings) -> None:
    """Refuses OIDC settings that are incomplete, or that do not say who may come in."""
    needed = {
        "OIDC_ISSUER": settings.oidc_issuer,
        "OIDC_CLIENT_ID": settings.oidc_client_id,
        "OIDC_CLIENT_SECRET": settings.oidc_client_secret.get_secret_value(),
    }
    lists = _lists(settings)
    if not any([*needed.values(), *lists.values()]):
        return
    if missing := [
        f"MEMJUDGE_{name}" for name, value in {**needed, "URL": settings.url}.items() if not value
    ]:
        raise InputError(Text("access_error.oidc_missing", names=", ".join(missing)))
    scheme, host = settings.oidc_issuer.partition("://")[0], host_of(settings.oidc_issuer)
    if not host or not (scheme == "https" or (scheme == "http" and is_loopback(host))):
        raise InputError(Text("access_error.oidc_issuer", value=settings.oidc_issuer))
    if not any(lists.values()):
        raise InputError(Text("access_error.oidc_nobody"))
    for role, entries in lists.items():
        if wrong := next((entry for entry in entries if not _ENTRY.fullmatch(entry)), None):
            raise InputError(Text("access_error.oidc_entry", name=f"MEMJUDGE_OIDC_{role.name}S", value=wrong))


def sign_in_with(workspace: Workspace, claims: Claims) -> str:
    """Returns the new session's secret."""
    issuer, subject = workspace.settings.oidc_issuer.rstrip("/"), str(claims.get("sub") or "")
    if not (issuer and subject and subject.isprintable()) or str(claims.get("iss")).rstrip("/") != issuer:
        raise Forbidden(Text("access_error.oidc_other_issuer", found=claims.get("iss"), issuer=issuer))
    marks = _marks(claims)
    role = next((role for role, entries in _lists(workspace.settings).items() if marks & entries), None)
    if role is None:
        why = "oidc_unverified" if claims.get("email") and not _verified_email(claims) else "oidc_not_listed"
        raise Forbidden(Text(f"access_error.{why}", who=claims.get("email") or subject, subject=subject))
    with workspace.database.writing() as db:
        account = accounts.of_subject(db, issuer, subject)
        if account is None:
            name = _new_name(db, claims, issuer, subject)
            account = Account(name, role, datetime.now(UTC), issuer=issuer, subject=subject, listed_as=role)
            accounts.add(db, account)
        elif account.disabled:
            raise Forbidden(Text("access_error.disabled", name=account.name))
        elif account.listed_as is not role and (role is UserRole.ADMIN or admins(db) != [account.name]):
            accounts.save(db, replace(account, role=role, listed_as=role))
        return begin_session(workspace, db, account.name)


def _lists(settings: Settings) -> dict[UserRole, set[str]]:
    """The highest role first."""
    lists = settings.oidc_admins, settings.oidc_reviewers, settings.oidc_viewers
    return {
        role: {entry if entry.startswith(_BY_CLAIM) else entry.lower() for entry in entries_of(setting)}
        for role, setting in zip(reversed(UserRole), lists, strict=True)
    }


def _verified_email(claims: Claims) -> str | None:
    email = str(claims.get("email") or "")
    # Some providers send the flag as text. Outside ASCII, lower case can turn one address into another.
    is_sound = claims.get("email_verified") in (True, "true") and email.isascii() and email.isprintable()
    return email.lower() if is_sound and re.fullmatch(r"[^@\s:]+@[^@\s]+", email) else None


def _marks(claims: Claims) -> set[str]:
    """Every entry that would list this person."""
    groups, email = claims.get("groups"), _verified_email(claims)
    return {
        f"sub:{claims['sub']}",
        *(f"group:{group}" for group in (groups if isinstance(groups, list) else [groups]) if group),
        *([email, email[email.index("@") :]] if email else []),
    }


def _new_name(db: Transaction, claims: Claims, issuer: str, subject: str) -> str:
    """A name that its owner can choose gets a suffix, or it could claim a colleague's verdicts."""
    email = _verified_email(claims)
    if email and len(email) <= MAX_NAME and not accounts.named(db, email):
        return email
    chosen = email or str(claims.get("name") or claims.get("preferred_username") or subject)
    stem = " ".join("".join(filter(str.isprintable, chosen)).split())[:_LONGEST_STEM]
    digest = sha256(f"{issuer} {subject}".encode()).hexdigest()
    names = (f"{stem} ({digest[:length]})".strip() for length in range(6, 17))
    return next(name for name in names if not accounts.named(db, name))
