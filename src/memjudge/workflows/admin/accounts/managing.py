"""Adding and changing accounts. None is ever deleted, as its name is on its verdicts."""

from dataclasses import replace
from datetime import UTC, datetime

from memjudge.domain.access import UserRole
from memjudge.domain.account import Account, key_of
from memjudge.domain.base import MAX_NAME
from memjudge.errors import InputError
from memjudge.store import accounts
from memjudge.store.engine.database import Transaction
from memjudge.text import Text
from memjudge.workflows.admin.accounts import passwords
from memjudge.workflows.admin.accounts.guessing import PasswordGuess
from memjudge.workflows.admin.accounts.sessions import SignedOut, verified
from memjudge.workflows.workspace import Workspace


def list_accounts(workspace: Workspace) -> list[Account]:
    workspace.database.require(UserRole.ADMIN)
    with workspace.database.reading() as db:
        return sorted(accounts.listed(db), key=lambda account: (account.disabled, key_of(account.name)))


def get_account(workspace: Workspace, name: str) -> Account:
    workspace.database.require_for(name, UserRole.VIEWER)
    with workspace.database.reading() as db:
        return _named(db, name)


def free_name(workspace: Workspace, name: str) -> str:
    """As it would be stored. For refusing a name before the password is asked for."""
    workspace.database.require(UserRole.ADMIN)
    with workspace.database.reading() as db:
        return _free(db, name)


def add_account(workspace: Workspace, name: str, password: str, role: UserRole | None = None) -> Account:
    """By default an admin where there is none, and otherwise a reviewer."""
    hashed = passwords.new_hash(password, free_name(workspace, name))
    with workspace.database.writing() as db:
        usual = UserRole.REVIEWER if admins(db) else UserRole.ADMIN
        account = Account(_free(db, name), role or usual, datetime.now(UTC))
        accounts.add(db, account, hashed)
    return account


def set_role(workspace: Workspace, name: str, role: UserRole) -> Account:
    with workspace.database.writing() as db:
        return _save(db, replace(_named(db, name), role=role))


def set_disabled(workspace: Workspace, name: str, disabled: bool) -> Account:
    with workspace.database.writing() as db:
        account = _save(db, replace(_named(db, name), disabled=disabled))
        if disabled:
            accounts.end_sessions(db, name)
    return account


def end_sessions(workspace: Workspace, name: str) -> Account:
    with workspace.database.writing() as db:
        account = _named(db, name)
        accounts.end_sessions(db, name)
    return account


def set_password(workspace: Workspace, name: str, password: str) -> Account:
    workspace.database.require(UserRole.ADMIN)
    hashed = passwords.new_hash(password, name)
    with workspace.database.writing() as db:
        return _put_password(db, name, hashed)


def change_own_password(workspace: Workspace, current: str, new: str) -> None:
    """It ends every session of the account, this one too."""
    if not (actor := workspace.database.actor):
        raise SignedOut
    hashed = passwords.new_hash(new, actor.name)
    if not verified(workspace, PasswordGuess(actor.name), actor.name, current):
        raise InputError(Text("access_error.wrong_current"))
    with workspace.database.writing(UserRole.VIEWER, actor.name) as db:
        _put_password(db, actor.name, hashed)


def admins(db: Transaction) -> list[str]:
    return [account.name for account in accounts.listed(db) if account.is_active_admin]


def _put_password(db: Transaction, name: str, hashed: str) -> Account:
    account = _named(db, name)
    if account.issuer:
        raise InputError(Text("access_error.no_password", name=account.name, issuer=account.issuer))
    accounts.set_password_hash(db, name, hashed)
    accounts.end_sessions(db, name)
    PasswordGuess(name).forget_name(db)
    return account


def _save(db: Transaction, account: Account) -> Account:
    if admins(db) == [account.name] and not account.is_active_admin:
        raise InputError(Text("access_error.last_admin", name=account.name))
    accounts.save(db, account)
    return account


def _tidied(name: str) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= MAX_NAME and name.isprintable()):
        raise InputError(Text("access_error.name", longest=MAX_NAME))
    return name


def _named(db: Transaction, name: str) -> Account:
    if account := accounts.named(db, _tidied(name)):
        return account
    raise InputError(Text("access_error.no_account", name=name))


def _free(db: Transaction, name: str) -> str:
    name = _tidied(name)
    if taken := accounts.named(db, name):
        raise InputError(Text("access_error.taken", name=taken.name))
    return name
