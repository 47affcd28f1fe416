"""Makes the fixture of a schema version, by talking to that version: `python -m tools.schema_fixture [CHECKOUT]`."""

import gzip
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
# By the version that can first take them. The last lines leave questions open.
CONVERSATION = (
    (1, "timezone: Asia/Almaty"),
    (1, "word: thrive = цвести | Cats thrive here.\\\nbrave"),
    (1, "quiz me"),
    (1, "1. цвести 2. не знаю"),
    (2, "make cards: Geo\\\n# Capitals\\\nLima is the capital of Peru."),
    (2, "review Geo"),
    (2, "the capital of Peru"),
    (2, "test me on Geo"),
    (2, "don't know"),
    (3, "import:\\\nharbour - гавань\\\nledger - гроссбух\\\nqwzx"),
    (4, "units Law: Contracts, Torts (3)"),
    (4, "I finished contracts"),
    (4, "study plan for Law in 3 months"),
    (5, "/awase --tipo theory\\\ndef evens(xs):\\\n    yield from xs[::2]"),
    (5, "no idea"),
    (1, "quiz me"),
    (2, "make cards: Cells"),
)


def main(checkout: Path) -> None:
    version = len(list(checkout.glob("storage/migrations/*.sql")))
    with TemporaryDirectory() as folder:
        subprocess.run(
            [sys.executable, "-m", "bot", "chat"],
            input="\n".join(text for since, text in CONVERSATION if since <= version).encode(),
            cwd=checkout,
            env=os.environ | {"LESENKA_DATA_DIR": folder, "LESENKA_TIMEZONE": "UTC"},
            check=True,
        )
        database = Path(folder, "lesenka.db")
        with closing(sqlite3.connect(database)) as connection:
            assert connection.execute("PRAGMA user_version").fetchone() == (version,)
        fixture = ROOT / "tests" / "storage" / "fixtures" / f"version-{version}.db.gz"
        fixture.write_bytes(gzip.compress(database.read_bytes(), mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT)
