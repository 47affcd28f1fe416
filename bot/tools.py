"""Putting together what actions work with."""

from dataclasses import asdict
from typing import TYPE_CHECKING

from actions.context import Tools
from actions.workers import Workers
from bot.settings import Settings
from handlers.core.i18n import LANGUAGES, catalogue
from language.dictionary.index import ensure_index
from language.toolkit import Toolkit

if TYPE_CHECKING:
    from language.model.client import ModelClient


def make_tools(settings: Settings, workers: Workers) -> Tools:
    toolkit = Toolkit(ensure_index(settings.data_dir / "cache"), settings.voice_dir)
    return Tools(toolkit, workers, model_client(settings))


def warm_up(tools: Tools) -> None:
    """Load what is otherwise loaded on first use."""
    tools.language.card_grader.judge("Which word?", "первое слово", "the other word")
    tools.language.pronunciations.ipa("word", "n")
    for code in LANGUAGES:
        catalogue(code)


def model_client(settings: Settings) -> "ModelClient | None":
    if settings.model is None:
        return None
    from language.model.client import ModelClient  # the terminal starts sooner without it

    return ModelClient(**asdict(settings.model))
