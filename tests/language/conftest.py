import pytest

from language.cards.writer import write_cards
from language.dictionary.index import HOME, ensure_index
from language.toolkit import Toolkit


@pytest.fixture(scope="module")
def write(tmp_path_factory):
    toolkit = Toolkit(ensure_index(HOME), tmp_path_factory.mktemp("voice"))
    return lambda notes: write_cards(notes, toolkit)
