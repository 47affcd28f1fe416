"""`lesenka import` beside Anki's own import of the same package: `python -m benchmarks.importing`."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from anki.collection import (
    AddNoteRequest,
    Collection,
    ExportAnkiPackageOptions,
    ImportAnkiPackageOptions,
    ImportAnkiPackageRequest,
)


def build(folder, count):
    collection = Collection(str(folder / "source.anki2"))
    basic, requests = collection.models.by_name("Basic"), []
    for n in range(count):
        note = collection.new_note(basic)
        note.fields = [f"What is <b>term {n}</b>?", f"The meaning of term {n},<br>on two lines"]
        requests.append(AddNoteRequest(note, 1))
    collection.add_notes(requests)
    collection.sched.set_due_date(collection.find_cards("")[::2], "1-100!")
    package = str(folder / "deck.apkg")
    collection.export_anki_package(out_path=package, options=ExportAnkiPackageOptions(with_scheduling=True), limit=None)
    collection.close()
    return package


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def measure(folder, count):
    package, target = build(folder, count), Collection(str(folder / "target.anki2"))
    request = ImportAnkiPackageRequest(package_path=package, options=ImportAnkiPackageOptions(with_scheduling=True))
    theirs = seconds(lambda: target.import_anki_package(request))
    target.close()
    command, variables = [sys.executable, "-m", "bot", "import", package], {"LESENKA_DATA_DIR": str(folder / "data")}
    ours = seconds(lambda: subprocess.run(command, env=os.environ | variables, check=True, capture_output=True))
    print(f"{count} cards: Lesenka {ours:.2f} s with its start, Anki {theirs:.2f} s, ratio {ours / theirs:.1f}")


if __name__ == "__main__":
    for cards in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as scratch:
            measure(Path(scratch), cards)
