"""`lesenka doctor`: every part checked, and a cure for each problem."""

import argparse
import asyncio
import os
import shutil
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from babel.dates import format_timedelta

from bot.locks import is_served
from bot.settings import ENV_FILE, Address, CannotStart, Settings
from bot.tools import model_client
from formats.photos import missing_packages
from jobs.pulse import Loop, Pulse
from language.dictionary.dictd import Dictd
from language.dictionary.index import ensure_index
from language.dictionary.lookup import Dictionary
from language.speech import Speaker
from storage import backups, schema
from storage.database import open_database
from storage.health import queues_in
from storage.inbox import Inbox

LEAST_FREE = 100 * 2**20
LONGEST_IN_QUEUE = 600  # seconds, as are the rest
LONGEST_WITHOUT_BACKUP = 2 * 86_400
_SEE_THE_LOG = "See its log, and restart it."
# How long each may be silent, and the cure. The other two run only when there is work, so their queues tell.
_LOOPS = {
    Loop.POLLING: (120, "Check the network and TELEGRAM_PROXY, and that no other copy polls with this token."),
    Loop.TIMERS: (120, _SEE_THE_LOG),
    Loop.HOUSEKEEPING: (2 * 3600, _SEE_THE_LOG),
    Loop.EVENTS: (float("inf"), ""),
    Loop.SENDING: (float("inf"), ""),
}


@dataclass(frozen=True)
class Check:
    part: str
    state: str
    cure: str = ""  # only a problem has one

    def __str__(self) -> str:
        return f"PROBLEM  {self.part}: {self.state} {self.cure}" if self.cure else f"ok       {self.part}: {self.state}"


async def doctor(settings: Settings, arguments: argparse.Namespace) -> None:
    if arguments.retry:
        async with open_database(settings.database) as database, database.transaction() as transaction:
            print(f"Events queued again: {await Inbox(transaction).release_kept()}")
    problems = 0
    async for check in _checks(settings, with_model=not arguments.no_model):
        print(check, flush=True)
        problems += bool(check.cure)
    if problems:
        raise CannotStart(f"problems found: {problems}")


async def _checks(settings: Settings, with_model: bool) -> AsyncIterator[Check]:
    is_running, beats = is_served(settings.data_dir, "telegram"), Pulse(settings.data_dir, "telegram").saved()
    yield Check("settings", f"valid; the data folder is {settings.data_dir}")
    yield await _token(settings)
    for check in (*_folder(settings), *_database(settings, is_running), *_words(settings)):
        yield check
    yield await _app(settings, is_running)
    if with_model:
        yield await _model(settings)
    for check in _loops(settings, is_running, beats):
        yield check


async def _token(settings: Settings) -> Check:
    if not settings.token:
        return Check("token", "none, so only the terminal chat works")
    # As in the command line, only when needed.
    from bot.telegram.connection import TokenRejected
    from bot.telegram.transport import Telegram

    try:
        async with Telegram(settings) as telegram, asyncio.timeout(5):
            return Check("token", f"accepted, for @{await telegram.username()}")
    except TokenRejected:
        return Check("token", "Telegram rejected it.", "Copy TELEGRAM_BOT_TOKEN from @BotFather again.")
    except TimeoutError:
        return Check("token", "Telegram can't be reached.", "Check the network, TELEGRAM_PROXY and TELEGRAM_API_URL.")


def _folder(settings: Settings) -> Iterator[Check]:
    free = shutil.disk_usage(settings.data_dir).free
    needed = LEAST_FREE + (settings.database.stat().st_size if settings.database.exists() else 0)
    yield Check("disk", f"{free // 2**20:,} MB free.", "Make room: a backup would not fit." if free < needed else "")
    files = [*settings.data_dir.glob("lesenka.db*"), *schema.backups_of(settings.database).glob("*")]
    if exposed := next(filter(_is_exposed, files), None):
        yield Check("files", f"others can read {exposed.name}.", f"Run: chmod -R go= {settings.data_dir}")
    if ENV_FILE.is_file() and _is_exposed(ENV_FILE):
        yield Check(
            "files", f"others can read {ENV_FILE}, the place of the token.", f"Run: chmod 600 {ENV_FILE.resolve()}"
        )


def _is_exposed(path: Path) -> bool:
    return os.name == "posix" and bool(path.stat().st_mode & 0o077)


def _database(settings: Settings, is_running: bool) -> Iterator[Check]:
    path = settings.database
    try:
        schema.refuse_if_lost(path)
        if not path.exists():
            yield Check("database", "none yet; the first start makes it")
            return
        with closing(backups.open_existing(path)) as connection:
            version = schema.usable_version(connection, path)
            schema.check(connection, path, in_full=schema.is_worth_a_full_check(path))
            queues = queues_in(connection) if version == len(schema.migrations()) else None
    except schema.UnusableDatabase as error:
        state, _stop, cure = str(error).rpartition(". ")
        yield Check("database", f"{state}.", cure)
        return
    if queues is None:
        yield Check("database", f"sound, at version {version}; the next start upgrades it")
        return
    yield Check("database", f"sound, at version {version}; learners: {queues.learners}")
    for name, count, oldest in (
        ("inbox", queues.events, queues.oldest_event),
        ("outbox", queues.replies, queues.oldest_reply),
    ):
        is_stuck = is_running and oldest is not None and time.time() - oldest > LONGEST_IN_QUEUE
        state = f"{count} waiting, the oldest from {_ago(oldest)}." if oldest else f"{count} waiting"
        yield Check(name, state, _SEE_THE_LOG if is_stuck else "")
    if queues.kept_aside:
        state = f"{queues.kept_aside} kept aside after killing the process."
        yield Check("events", state, "Upgrade, or give it more memory; then run: lesenka doctor --retry")


def _words(settings: Settings) -> Iterator[Check]:
    try:
        count = len(Dictionary(ensure_index(settings.data_dir / "cache")).headwords)
        yield Check("dictionary", f"{count:,} entries")
    except (OSError, sqlite3.Error) as error:
        yield Check("dictionary", f"unreadable ({error}).", "Delete the folder cache, and install Lesenka again.")
    speaker = Speaker(settings.voice_dir)
    if speaker.installed and not speaker.ready:
        yield Check("voice", "installed, but not downloaded.", "Run: lesenka voice")
    else:
        yield Check("voice", "ready" if speaker.ready else "not installed (optional)")
    missing = " ".join(missing_packages())
    yield Check(
        "photos", f"not read (optional). To read them: apt install {missing}" if missing else "read by Tesseract"
    )
    yield Check("older dictionary", "found" if Dictd.installed() else "not installed (optional)")


async def _model(settings: Settings) -> Check:
    if (model := model_client(settings)) is None:
        return Check("model", "not set up (optional)")
    if fault := await model.fault():
        return Check("model", f"{fault}.", "Check its server, LESENKA_LLM_URL, LESENKA_LLM_MODEL and LESENKA_LLM_KEY.")
    return Check("model", f"{model.name} answers")


async def _app(settings: Settings, is_running: bool) -> Check:
    if not settings.web_url:
        return Check("app", "not set up (optional)")
    if not is_running:
        return Check("app", f"{settings.web_url} is checked only while the bot runs")
    return await check_app(settings.web_url, settings.web_listen)


async def check_app(url: str, listen: Address) -> Check:
    import httpx  # the terminal starts sooner without it

    cure = f"Have a proxy with a valid certificate pass it on to {listen}; docs/web.md has an example."
    try:
        async with httpx.AsyncClient(timeout=5) as client:
            response = await client.get(f"{url}api/learner")
    except httpx.HTTPError as error:
        return Check("app", f"{url} can't be reached ({str(error) or type(error).__name__}).", cure)
    if response.headers.get("WWW-Authenticate") != "tma":  # as only the app refuses a request that isn't signed
        return Check("app", f"{url} answers with {response.status_code}, but not as Lesenka.", cure)
    if "X-Frame-Options" in response.headers:
        return Check("app", "Telegram Web can't show it.", "Stop the proxy from adding X-Frame-Options.")
    return Check("app", f"{url} answers")


def _loops(settings: Settings, is_running: bool, beats: dict[str, float]) -> Iterator[Check]:
    now, made = time.time(), backups.last_backup(settings.database)
    if is_running:
        yield Check("bot", f"running, started {_ago(beats.get(Loop.START))}")
    elif beats and settings.token:
        yield Check("bot", "not running.", "Start it: lesenka run")
    else:
        yield Check("bot", "not started")
    started = beats.get(Loop.START, now)
    for loop, (longest, cure) in _LOOPS.items() if beats else ():
        is_silent = is_running and now - beats.get(loop, started) > longest
        state = f"last ran {_ago(beats[loop])}." if loop in beats else "has not run yet."
        yield Check(loop, state, cure if is_silent else "")
    is_late = (
        is_running
        and now - started > LONGEST_IN_QUEUE
        and now - (made.timestamp() if made else 0) > LONGEST_WITHOUT_BACKUP
    )
    state = f"the last daily one is from {_ago(made.timestamp())}." if made else "none yet."
    yield Check("backup", state, "The log says why. `lesenka backup FILE` tries one now." if is_late else "")


def _ago(instant: float | None) -> str:
    return format_timedelta(timedelta(seconds=time.time() - (instant or time.time())), locale="en") + " ago"
