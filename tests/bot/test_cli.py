import asyncio
import json
import re
import stat
from pathlib import Path
from pkgutil import resolve_name

from bot.cli.commands import COMMANDS
from tests.harness.bot_api import TOKEN, Refusal
from tests.harness.process import launch, run


async def test_chat_from_a_pipe_with_buttons_continued_lines_and_memory(tmp_path):
    status, output, errors = await run(tmp_path, "chat", typed="word: thrive\\\nbrave\n\nissue\n#1\nquiz me")
    assert (status, errors) == (0, "")
    assert re.findall(r"Added: (\w+)", output) == ["thrive", "brave", "issue"]
    assert "[#1 Show] [#2 Stop]" in output
    _, output, _ = await run(tmp_path, typed="#7\r\nпроцветать, храбрый, проблема\r\n")
    assert output.count("✅") == 3
    assert stat.S_IMODE((tmp_path / "data" / "lesenka.db").stat().st_mode) == 0o600


async def test_run_serves_telegram_alone_hides_the_token_and_stops_on_a_signal(api, tmp_path):
    (tmp_path / ".env").write_text(f"TELEGRAM_BOT_TOKEN={TOKEN}\nTELEGRAM_API_URL={api.url}\n")
    api.failures["getMe"] += [Refusal(502, f"no route to /bot{TOKEN}/getMe")]
    process = await launch(tmp_path)
    try:
        await api.until(lambda: api.polls)
        _, link, _ = await run(tmp_path, "owner")
        api.push(message=api.message(7, text=f"/start {link.strip().partition('=')[2]}"))
        api.push(message=api.message(7, text="users"))
        await api.until(lambda: len(api.sent[7]) == 3)
        assert "owner" in api.sent[7][-1].text
        assert "already serving" in (await run(tmp_path, "run"))[2]
        assert "Added" in (await run(tmp_path, "chat", typed="word: thrive"))[1]
    finally:
        process.terminate()
    _, log = await asyncio.wait_for(process.communicate(), 20)
    assert process.returncode == 0
    assert "https://t.me/lesenka_test_bot?start=" in log.decode()
    assert "/bot4242:<secret>/getMe" in log.decode()
    assert "Traceback" not in log.decode()


async def test_a_start_that_cannot_work_ends_with_one_line(api, tmp_path):
    for variables, cause in (
        ({}, "TELEGRAM_BOT_TOKEN is not set"),
        ({"TELEGRAM_BOT_TOKEN": "1:wrong"}, "rejected the token"),
        ({"LESENKA_ACCESS": "maybe"}, "LESENKA_ACCESS"),
    ):
        status, _, errors = await run(tmp_path, "run", TELEGRAM_API_URL=api.url, **variables)
        assert status == 1
        assert cause in errors
        assert errors.count("\n") == 1


async def test_doctor_checks_who_can_read_the_env_file(tmp_path):
    (tmp_path / ".env").write_text("LESENKA_ACCESS=open")
    (tmp_path / ".env").chmod(0o644)
    status, report, _ = await run(tmp_path, "doctor")
    assert (status, "others can read .env" in report) == (1, True)
    (tmp_path / ".env").chmod(0o600)
    assert ".env" not in (await run(tmp_path, "doctor"))[1]


async def test_the_health_check_of_the_image_does_not_call_the_model(api, tmp_path):
    dockerfile = (Path(__file__).parents[2] / "Dockerfile").read_text()
    _program, *arguments = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", dockerfile)[1])
    model = {"LESENKA_LLM_URL": f"{api.url}/botmodel", "LESENKA_LLM_MODEL": "any"}
    assert "model:" in (await run(tmp_path, "doctor", **model))[1]
    report = (await run(tmp_path, *arguments, **model))[1]
    assert ("database:" in report, "model:" in report) == (True, False)


def test_every_command_names_a_function():
    assert all(callable(resolve_name(command.function)) for command in COMMANDS.values())
