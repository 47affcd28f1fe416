import sqlite3
from contextlib import closing

import pytest

from storage import schema


def execute(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    schema.prepare(tmp_path / "lesenka.db")
    return tmp_path / "lesenka.db"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 999"), "newer"),
        (lambda path: execute(path, "DROP TABLE learners"), "not a Lesenka database"),
        (lambda path: path.write_bytes(b"rubbish" * 1000), "damaged"),
    ],
)
def test_an_unusable_file_is_refused_untouched(path, spoil, cause):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(schema.UnusableDatabase, match=cause):
        schema.prepare(path)
    assert path.read_bytes() == before


def test_a_migration_is_all_or_nothing_after_a_backup(path, monkeypatch):
    execute(path, "INSERT INTO facts VALUES ('kept', 'yes')")
    released = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "DELETE FROM facts; SELECT * FROM missing"])
    with pytest.raises(sqlite3.OperationalError):
        schema.prepare(path)
    for database in (path, *(path.parent / "backups").glob("*.db")):
        assert execute(database, "SELECT * FROM facts, pragma_user_version") == [("kept", "yes", len(released))]
    assert database != path
