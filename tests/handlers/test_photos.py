import pytest

from actions.workers import Workers
from bot.delivery import joining
from formats import photos
from study.collection import Fault, Refusal
from tests.harness.files import read
from tests.harness.photos import needs_tesseract, page_of, screenshot, snapshot

PAGE = page_of(["The drought ruined the harvest that year, and the farmers", "were reluctant to borrow money again."])
LIST = page_of(["kettle - чайник", "ladder\tлестница", "squirrel - белка", "flarpish - зюмзявый"])


@needs_tesseract
async def test_a_hard_photo_of_a_page_has_its_words_offered(chat):
    assert "• drought — засуха" in await chat.send(photo=chat.photo(snapshot(PAGE)))
    assert "the farmers were reluctant to borrow money again." in await chat.press("drought")


@needs_tesseract
async def test_a_list_is_confirmed_less_what_may_be_misread(chat):
    reply = await chat.upload("list.jpg", screenshot(LIST, is_dark=True), caption="запомни")
    assert reply.splitlines()[1:4] == ["• kettle — чайник", "• ladder — лестница", "• squirrel — белка"]
    assert "Left out" in reply
    assert "Imported 3 words" in await chat.press("Add all")


@needs_tesseract
async def test_a_caption_says_what_to_do_with_an_album(world, chat, monkeypatch):
    monkeypatch.setattr(joining, "QUIET_SECONDS", 0.2)
    other = page_of(["Ribosomes build proteins from amino acids."])
    chat.type(photo=chat.photo(screenshot(PAGE)), media_group_id="1", caption="сохрани в заметки")
    await chat.send(photo=chat.photo(screenshot(other)), media_group_id="1")
    assert "money again.\nRibosomes build proteins" in await chat.say("note 1")


@needs_tesseract
async def test_a_photo_with_no_text(chat):
    blank = chat.photo(screenshot(page_of([""])))
    assert "can't make out any text" in await chat.send(photo=blank)
    assert "• drought" in await chat.send(photo=blank, caption="A severe drought hits Spain")


async def test_a_caption_that_is_a_request_needs_no_reading(chat):
    assert (await chat.send(photo=chat.photo(b"unread"), caption="что значит wary")).startswith("wary — ")


def test_without_tesseract_the_packages_are_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert photos.missing_packages() == ["tesseract-ocr", "tesseract-ocr-rus"]
    with pytest.raises(Refusal) as refusal:
        read(screenshot(PAGE))
    assert refusal.value.fault is Fault.NO_PHOTO_READER


async def test_without_tesseracts_data_the_learner_is_asked_for_text(world, chat, monkeypatch, tmp_path):
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    monkeypatch.setattr(world.service.tools.workers, "run", Workers().run)  # a worker keeps its own environment
    assert "Send me the text" in await chat.send(photo=chat.photo(screenshot(PAGE)))


@needs_tesseract
@pytest.mark.parametrize("caption", ["переведи пж", "что тут написано?"])
async def test_a_caption_that_names_no_word_has_the_photo_read(chat, caption):
    assert "• drought" in await chat.send(photo=chat.photo(screenshot(PAGE)), caption=caption)
