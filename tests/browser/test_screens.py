"""Each screen's main job."""

import re
import time
import wave
from io import BytesIO

from PIL import Image
from playwright.async_api import expect

from formats import everything
from study.card import Card
from study.collection import Collection, Item
from study.memory import Memory
from tests.harness.local_app import local_app
from tests.harness.process import run
from tests.harness.real_bot import TODAY

STORY = "She turned the offer down. We sat on the bank of the river, and she was reluctant to leave.\n\n"
CAPITALS = "add to Geo: Capital of Peru? | Lima\nCapital of Chile? | Santiago\nCapital of Cuba? | Havana"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def test_read_a_pasted_text_and_learn_a_word_in_its_sense(page, launch, app, audit):
    await launch("read")
    await button(page, "Add a text").click()
    await page.get_by_label("English text").fill(STORY + "The road went on and on. " * 200)
    await button(page, "Read").click()
    await expect(page.get_by_text(re.compile(r"You know about \d+% of its words"))).to_be_visible()

    await page.locator(".word", has_text="down").click()
    await expect(page.get_by_role("heading", name="turn down")).to_be_visible()
    await page.keyboard.press("Escape")
    await button(page, "reluctant").click()
    await button(page, "I know it").click()
    await expect(button(page, "reluctant")).to_have_count(0)
    await page.locator(".word", has_text="bank").click()
    await audit()
    await button(page, "Learn it").click()
    await expect(page.locator(".paper .learning")).to_have_text("bank")
    card = await app.card("bank")
    assert (card["back"], card["example"]) == ("берег", STORY.partition(". ")[2].strip())

    async with page.expect_response("**/bookmark"):
        await page.keyboard.press("ArrowRight")
    await page.reload()
    await expect(page.get_by_text("Page 2 of 3")).to_be_visible()
    await expect(page.locator(".paper[data-page]")).to_be_visible()
    await page.evaluate("new Promise((done) => { onscroll = done; scrollTo(0, 300); }).then(() => {})")
    await page.reload()
    await expect(page.locator(".paper[data-page]")).to_be_visible()
    assert await page.evaluate("scrollY") == 300


async def test_find_edit_add_move_and_delete_cards(page, launch, say, app, audit):
    await say(CAPITALS)
    await launch("cards")
    await page.get_by_role("searchbox").fill("per")
    await expect(page.locator(".summary")).to_have_count(1)
    await page.locator(".summary").click()
    await audit()
    await page.get_by_label("Answer").fill("<b>Lima</b>")
    await button(page, "Save").click()
    await expect(page.locator(".summary .back")).to_have_text("<b>Lima</b>")

    await page.get_by_role("searchbox").fill("")
    await button(page, "Add").click()
    await page.get_by_label("English word or phrase").fill("bank")
    await page.get_by_role("button", name="берег").click()
    await button(page, "Add the word").click()
    await expect(page.get_by_text("Added: bank — берег")).to_be_visible()
    await page.keyboard.press("Escape")

    await expect(page.locator(".summary")).to_have_count(4)
    await page.get_by_label("Select Capital of Cuba?").check()
    await page.get_by_label("Select Capital of Peru?").click(modifiers=["Shift"])
    await button(page, "Move").click()
    await page.get_by_role("dialog").get_by_role("combobox").select_option("")
    await page.get_by_label("Name of the new deck").fill("Travel")
    await page.keyboard.press("Enter")
    await expect(page.locator(".place", has_text="Travel")).to_have_count(3)

    await button(page, "Select all").click()
    await button(page, "Delete").click()
    await expect(page.get_by_text("No cards yet")).to_be_visible()
    await button(page, "Undo").click()
    await expect(page.locator(".summary")).to_have_count(4)
    assert len(await app.fronts()) == 4


async def test_more_cards_come_with_scrolling(page, launch, say):
    await say("add to Sums: " + "\n".join(f"What is {n} + {n}? | {2 * n}" for n in range(70)))
    await launch("cards")
    await expect(page.locator(".summary")).to_have_count(50)
    await page.locator(".summary").last.scroll_into_view_if_needed()
    await expect(page.locator(".summary")).to_have_count(70)


async def test_keep_edit_and_drop_offered_cards(page, launch, say, app, audit):
    await say(CAPITALS)
    await say("/checkcards Geo")
    await launch("cards")
    await page.get_by_role("link", name="Geo: 3 cards to check").click()
    await button(page, "Drop").first.click()
    await expect(page.get_by_text("2 left")).to_be_visible()
    await audit()
    await page.get_by_label("Answer").first.fill("Santiago de Chile")
    await button(page, "Keep").first.click()
    await expect(page.get_by_text("1 left")).to_be_visible()
    await button(page, "Keep").click()
    await expect(page.get_by_text("All checked")).to_be_visible()
    assert [card["back"] for card in (await app.get("cards"))["cards"]] == ["Havana", "Santiago de Chile"]


async def test_review_by_keyboard_and_see_it_in_progress(page, launch, say, bot, audit):
    async def asked(question):
        await expect(page.get_by_role("heading", name=question)).to_be_visible()
        await expect(page.get_by_label("Type the answer")).to_be_focused()

    async def press(key, until):
        await page.keyboard.press(key)
        await expect(page.get_by_text(until)).to_be_visible()

    await say(CAPITALS)
    await launch("review")
    await asked("Peru")
    await page.keyboard.type("lima")
    await press("Enter", until="Right!")
    await audit()
    await page.keyboard.press("Enter")
    await asked("Chile")
    await press("Space", until="Santiago")
    await audit()
    await page.keyboard.press("4")
    await asked("Cuba")
    await page.keyboard.press("Control+z")
    await asked("Chile")
    await press("Enter", until="Santiago")
    await page.keyboard.press("1")
    await asked("Cuba")
    await page.keyboard.type("don't know")
    await press("Enter", until="Not quite")
    await button(page, "I was right").click()
    await asked("Chile")
    await press("Enter", until="Santiago")
    await press("3", until="3 cards · 67% remembered")
    assert bot.rows("SELECT grade FROM reviews WHERE NOT voided ORDER BY id") == [(3,), (1,), (3,)]

    await page.get_by_role("link", name="See your progress").click()
    await expect(page.get_by_role("heading", name="1 day in a row")).to_be_visible()
    await expect(page.get_by_role("img", name="mastered: 0, learning: 3, new: 0")).to_be_visible()
    await audit()


async def test_a_card_shows_its_picture_and_formula_and_plays_its_sound(page, launch, app, tmp_path, audit):
    picture, sound = BytesIO(), BytesIO()
    Image.new("RGB", (40, 30), "red").save(picture, "PNG")
    with wave.open(sound, "wb") as silence:
        silence.setparams((1, 2, 8000, 0, "NONE", ""))
        silence.writeframes(bytes(16_000))
    card = Card(r"What is $\sqrt{x^2}$?", "|x|", Memory(0, TODAY), TODAY, pictures=("a.png",), answer_sounds=("a.wav",))
    media = {"a.png": picture.getvalue(), "a.wav": sound.getvalue()}
    (tmp_path / "all.json").write_bytes(everything.write(Collection([Item("Maths", card, True)], media=media)))
    await app.get("learner")
    await run(tmp_path, "import", "all.json", "--learner", "7")

    await launch("review")
    await expect(page.locator("img.typeset")).to_be_visible()
    await expect(page.get_by_alt_text("A picture on the card")).to_have_js_property("naturalWidth", 40)
    await button(page, "Show the answer").click()
    await expect(page.locator("audio")).to_have_js_property("ended", True)
    await audit()


async def test_a_lost_connection_loses_no_text_and_a_lost_answer_counts_once(page, launch, say, bot, audit):
    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await say(CAPITALS)
    await launch("review")
    await page.get_by_label("Type the answer").fill("Lima")
    await page.reload()
    await expect(page.get_by_label("Type the answer")).to_have_value("Lima")
    await page.route("**/answer", lose_the_answer, times=1)
    await button(page, "Check").click()
    await expect(page.get_by_role("alert")).to_contain_text("No connection")
    await button(page, "Check").click()
    await expect(page.get_by_text("Right!")).to_be_visible()
    assert bot.count("reviews") == 1

    await page.context.set_offline(True)
    await page.get_by_role("link", name="Cards").click()
    await expect(page.get_by_text("That didn't open")).to_be_visible()
    await audit()
    await page.context.set_offline(False)
    await button(page, "Try again").click()
    await expect(page.locator(".summary")).to_have_count(3)


async def test_an_edit_that_meets_a_change_from_elsewhere_keeps_both(page, launch, app):
    card = (await app.post("cards", deck="Geo", front="Capital of Peru?", back="Lima"))["card"]
    await launch("cards")
    await page.locator(".summary").click()
    await page.get_by_label("Answer").fill("Лима")
    await app.send("PATCH", f"cards/{card['id']}", version=0, front="Peru's capital?")
    await button(page, "Save").click()
    await expect(page.get_by_role("alert")).to_contain_text("Peru's capital?")
    await button(page, "Save").click()
    await expect(page.locator(".summary")).to_contain_text("Peru's capital?Лима")


async def test_it_follows_telegrams_theme_back_button_and_safe_area(page, launch, app, audit):
    async def hear(event, data=None):
        await page.evaluate("event => Telegram.WebView.receiveEvent(...event)", [event, data])

    def back_button():
        return page.evaluate("JSON.parse(told.findLast(([name]) => name.endsWith('back_button'))[1]).is_visible")

    text = (await app.post("texts", text=STORY))["text"]
    pale = {"bg_color": "#ffffff", "hint_color": "#999999", "link_color": "#50a8eb", "button_color": "#50a8eb"}
    await launch(f"read/{text['id']}", "ru", pale | {"secondary_bg_color": "#efeff4"})
    await button(page, "reluctant").click()
    await expect(button(page, "Уже знаю")).to_be_visible()
    await audit()
    await hear("theme_changed", {"theme_params": {"bg_color": "#212121", "secondary_bg_color": "#0f0f0f"}})
    await expect(page.locator("html")).to_have_css("background-color", "rgb(15, 15, 15)")
    await audit()

    await hear("back_button_pressed")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert await back_button()
    await hear("back_button_pressed")
    await expect(page.get_by_role("heading", name="Чтение")).to_be_visible()
    assert not await back_button()
    await hear("safe_area_changed", {"top": 40, "bottom": 30})
    await expect(page.get_by_role("navigation")).to_have_css("padding-bottom", "30px")
    await expect(page.get_by_role("main")).to_have_css("padding-top", "40px")


async def test_a_day_old_launch_says_what_to_do(page, launch):
    await launch("cards", "ru", signed_at=time.time() - 90_000)
    await expect(page.get_by_role("alert")).to_contain_text("из меню бота")


async def test_lesenka_web_shows_every_empty_screen_with_little_to_load(page, tmp_path, audit):
    empty = {
        "Reviews": "Nothing to review yet",
        "Reading": "Learn words as you read",
        "Cards": "No cards yet",
        "Progress": "The first step is ahead",
    }
    async with local_app(tmp_path) as (_process, link):
        await page.set_viewport_size({"width": 1280, "height": 800})
        await page.emulate_media(color_scheme="dark")
        await page.goto(link)
        for tab, title in empty.items():
            await page.get_by_role("navigation").get_by_role("link", name=tab).click()
            await expect(page.get_by_role("heading", name=title)).to_be_visible()
            await audit()
    loaded = await page.evaluate("performance.getEntries().filter(each => 'transferSize' in each).map(e => e.toJSON())")
    assert all(each["name"].startswith(link) for each in loaded)
    assert sum(each["transferSize"] for each in loaded) < 150_000
