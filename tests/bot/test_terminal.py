import sys

from bot.console import CLEAR_LINE
from bot.terminal import Terminal


async def test_progress_is_one_line_that_is_cleared_at_the_end(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    terminal = Terminal(tmp_path)
    for text in ("10%", "20%"):
        await terminal.show_progress(0, text, None)
    terminal.end_progress()
    assert capsys.readouterr().err.split(CLEAR_LINE) == ["", "10%", "20%", ""]
