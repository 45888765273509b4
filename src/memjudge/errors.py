"""Errors that are shown to the user, in the user's language."""

from memjudge.text import Language, Text


class UserError(Exception):
    """Something the user can put right. Its text names the place, the cause and the way out."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return self.text.render(Language.EN)


class InputError(UserError):
    """A file, flag or setting is wrong."""


class Conflict(InputError):
    """A colleague has saved the same thing since this edit began."""


class StorageError(UserError):
    """The database could not be read or written. Trying again later may work."""


class Forbidden(UserError):
    """The user's role does not allow it."""
