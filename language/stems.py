"""What the forms of a word share, in English or Russian."""

from functools import lru_cache

import snowballstemmer

from study.text import has_cyrillic


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    return str(snowballstemmer.stemmer("russian" if has_cyrillic(word) else "english").stemWord(word))
