import asyncio
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from bot.cli.doctor import check_app
from bot.locks import LearnerLocks
from bot.settings import Address, CannotStart, read_settings
from tests.harness.app import App
from tests.harness.local_app import local_app
from tests.harness.process import run


async def test_the_terminals_learner_is_served_only_by_the_link(tmp_path):
    async with local_app(tmp_path) as (process, link), httpx.AsyncClient(base_url=link, trust_env=False) as client:
        app, (origin, secret, _end) = App(client), link.rsplit("/", 2)
        assert origin.startswith("http://127.0.0.1:")
        assert "<title>Lesenka" in (await client.get(link)).text
        for path in ("", "api/cards", "main.js", f"{secret[:-1]}/api/cards"):
            assert (await client.get(f"{origin}/{path}")).status_code == 401
        assert (await app.request("GET", "cards", {"Host": "elsewhere.test"})).status_code == 403

        await run(tmp_path, "chat", typed="word: thrive\n")
        async with LearnerLocks(tmp_path / "data").held(0):  # as `lesenka chat` does during a message
            adding = asyncio.create_task(app.post("words", front="brave", back="смелый"))
            await asyncio.wait([adding], timeout=0.3)
            assert await app.fronts() == ["thrive"]
        await adding
        assert await app.fronts() == ["brave", "thrive"]
    assert (process.returncode, await process.stderr.read()) == (0, b"")


async def test_a_taken_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _output, errors = await run(tmp_path, "web", "--port", str(port))
    assert (status, errors.count("\n")) == (1, 1)
    assert f"Cannot listen on 127.0.0.1:{port}" in errors


def test_aiohttp_is_not_imported_until_the_page_is_served():
    script = "import sys, bot.cli.telegram; print('aiohttp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).strip() == b"False"


def test_the_settings():
    settings = read_settings({"LESENKA_WEB_URL": "https://app.test/study", "LESENKA_WEB_LISTEN": "[::1]:81"})
    assert (settings.web_url, settings.web_listen) == ("https://app.test/study/", Address("::1", 81))
    assert (read_settings({}).web_url, str(read_settings({}).web_listen)) == ("", "127.0.0.1:8080")
    for name, value in [
        ("LESENKA_WEB_URL", "http://app.test"),
        ("LESENKA_WEB_URL", "https://app.test/#top"),
        ("LESENKA_WEB_LISTEN", "8080"),
        ("LESENKA_WEB_LISTEN", "127.0.0.1:99999"),
    ]:
        with pytest.raises(CannotStart, match=name):
            read_settings({name: value})


async def test_the_doctor_tells_the_app_from_another_server_and_from_none(world, api):
    listen = world.service.settings.web_listen
    assert str(await check_app(f"http://{listen}/", listen)).startswith("ok")
    assert "not as Lesenka" in str(await check_app(f"{api.url}/", listen))
    await world.stop()
    assert "can't be reached" in str(await check_app(f"http://{listen}/", listen))
