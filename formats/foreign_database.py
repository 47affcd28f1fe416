"""Opening somebody else's SQLite file, read-only."""

import sqlite3
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from study.collection import Fault, Refusal


@contextmanager
def opened(chunks: Iterable[bytes]) -> Iterator[sqlite3.Connection]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "foreign.db")
        with path.open("wb") as file:
            file.writelines(chunks)
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro&immutable=1", uri=True)) as database:
            database.create_collation("unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower()))
            database.execute("PRAGMA trusted_schema = OFF")
            # A view in a table's place could compute for ever.
            if database.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
                raise Refusal(Fault.UNKNOWN)
            yield database


def tables_of(database: sqlite3.Connection) -> set[str]:
    return {name.lower() for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
