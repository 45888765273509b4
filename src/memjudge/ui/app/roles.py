"""The role that a page needs where reading is not enough, and the pages that a reviewer can do without."""

from memjudge.domain.access import Actor, UserRole

_NEEDED = {
    "record": UserRole.REVIEWER,
    "queues": UserRole.REVIEWER,
    "rubrics": UserRole.ADMIN,
    "edit": UserRole.ADMIN,
}
_NOT_FOR_REVIEWING = ("calibration", "trends", "compare", "weekly", "data", "settings")


def role_of_page(page: str) -> UserRole:
    return _NEEDED.get(page, UserRole.VIEWER)


def is_folded_away(page: str, user: Actor | None) -> bool:
    return user is not None and user.role is UserRole.REVIEWER and page in _NOT_FOR_REVIEWING
