"""`lesenka voice` and `--with-voice`."""

import argparse
import logging

from bot.settings import CannotStart, Settings
from language.speech import Speaker

log = logging.getLogger(__name__)


async def voice(settings: Settings, _arguments: argparse.Namespace) -> None:
    speaker = Speaker(settings.voice_dir)
    if not speaker.installed:
        raise CannotStart('The "voice" extra is not installed. In the checkout, run: pip install ".[voice]"')
    try:
        speaker.fetch_voice()
    except Exception as error:  # the hub's client has no common base for its errors
        raise CannotStart(f"Could not download the voice: {error}") from error
    print("The voice is ready. Try “say: ubiquitous”.")


async def fetch_if_possible(settings: Settings, _arguments: argparse.Namespace) -> None:
    speaker = Speaker(settings.voice_dir)
    if speaker.installed and not speaker.ready:
        try:
            speaker.fetch_voice()
        except Exception:  # the hub's client has no common base for its errors
            log.warning("The voice could not be downloaded, so words have no sound. `lesenka voice` tells why.")
