"""A database made by each version of the schema opens whole. `tools/schema_fixture.py` makes them."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import schema
from tests.harness.process import run

NOT_KEPT = ("undo_", "search", "sqlite_", "conversations")  # cleared, derived, or tried below


def contents(path, columns=None):
    with closing(sqlite3.connect(path)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        columns = columns or {
            table: ", ".join(row[1] for row in connection.execute(f"PRAGMA table_info({table})"))
            for table in tables
            if not table.startswith(NOT_KEPT)
        }
        return columns, {t: set(connection.execute(f"SELECT {names} FROM {t}")) for t, names in columns.items()}


@pytest.mark.parametrize("version", range(1, len(schema.migrations()) + 1))
async def test_every_version_opens_whole_and_its_open_questions_go_on(tmp_path, version):
    path = tmp_path / "data" / "lesenka.db"
    path.parent.mkdir()
    path.write_bytes(gzip.decompress((Path(__file__).parent / "fixtures" / f"version-{version}.db.gz").read_bytes()))
    columns, before = contents(path)
    schema.prepare(path)
    assert contents(path, columns)[1] == before
    assert len(before["reviews"]) >= 2

    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM timers")  # a morning would replace the open quiz
    typed = ["Ribosomes are the parts that build proteins."] * (version > 1)
    typed += ["thrive - цвести", "search: цвести", "stats", "study plan", "/awase status", "export all"]
    status, said, errors = await run(tmp_path, "chat", typed="\n".join(typed))
    assert (status, errors) == (0, "")
    expected = [
        "✅ thrive",
        "thrive → цвести",
        "Cells: 1 new card",
        "4 words total",
        "STUDY PLAN: Law",
        "Concepts trained: 1",
    ]
    assert [text for text in expected[: version + 1] if text not in said] == []
    exported = json.loads((path.parent / "files" / "lesenka.json").read_text(encoding="utf-8"))["collection"]
    assert exported["profile"]["zone"] == "Asia/Almaty"
