"""`question<TAB>answer` lines."""

import csv
from collections.abc import Iterable
from io import StringIO

from study.card import Card


def write_tsv(cards: Iterable[Card]) -> str:
    text = StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows((card.front, card.back) for card in cards)
    return text.getvalue()
