"""The role that a page needs where reading is not enough."""

from memjudge.domain.access import UserRole

_NEEDED = {
    "record": UserRole.REVIEWER,
    "queues": UserRole.REVIEWER,
    "rubrics": UserRole.ADMIN,
    "edit": UserRole.ADMIN,
}


def role_of_page(page: str) -> UserRole:
    return _NEEDED.get(page, UserRole.VIEWER)
