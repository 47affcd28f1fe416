"""The formats of an export, each with its file's extension."""

EXTENSIONS = {"tsv": "tsv", "anki": "apkg", "deck": "txt", "vocabulary": "md", "csv": "csv", "all": "json"}
