"""Settings, read from `MEMJUDGE_*` environment variables."""

import os
import re
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict
from tzlocal import get_localzone

from memjudge.errors import InputError
from memjudge.text import Language, Text


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="MEMJUDGE_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("memjudge", appauthor=False))
    """The workspace folder."""
    db: str | None = None
    """A database URL; by default a SQLite file in the workspace folder."""
    tz: str | None = None
    """The time zone in which weeks begin; by default this computer's."""
    reviewer: str | None = None
    """The reviewer's name; without it the review screen asks once."""
    judge_model: str | None = None
    """The model that judges unless another is named."""
    lang: str | None = None
    """The language of the commands' output; by default the locale's."""
    url: str | None = None
    """The dashboard's address, for the links in a report."""
    font: Path | None = None
    """For a report's picture; by default one that is installed."""

    @property
    def folder(self) -> Path:
        return self.home.expanduser().resolve()

    @property
    def zone(self) -> ZoneInfo:
        try:
            return ZoneInfo(self.tz) if self.tz else get_localzone()
        except (ZoneInfoNotFoundError, ValueError, OSError) as error:
            raise InputError(Text("error.time_zone", value=self.tz or os.environ.get("TZ", ""))) from error

    def address(self, otherwise: str | None = None) -> str:
        """Without a final slash."""
        url = (self.url or otherwise or "http://127.0.0.1:8501").strip().rstrip("/")
        if not re.fullmatch(r"https?://[^\s/?#@<>\"\\]+(/[^\s?#<>\"\\]*)?", url, re.IGNORECASE):
            raise InputError(Text("error.public_url", value=url))
        return url

    @property
    def language(self) -> Language:
        return Language.of_locale(self.lang or os.environ.get("LC_ALL") or os.environ.get("LANG"))
