import pytest

NOTES = "add note: The Krebs cycle runs in the mitochondrial matrix. Ribosomes build proteins."
FORWARDED = {"type": "hidden_user", "date": 1, "sender_user_name": "Ann"}


async def has_no_words(chat):
    return "no words yet" in await chat.say("my words")


async def test_a_word_of_either_language_is_shown_and_added_by_a_tap(chat):
    assert (await chat.say("слово wary что значит")).startswith("wary — ")
    assert "• cat — " in await chat.say("кошка")
    assert await has_no_words(chat)
    assert (await chat.press("cat")).startswith("Added: cat — кошка.")


async def test_a_misspelt_russian_word_is_mended_in_plain_sight(chat):
    assert (await chat.say("холодилник")).startswith("«холодильник» in English.")


async def test_a_bare_list_is_added_with_its_translations(chat):
    reply = await chat.say("kettle, ladder")
    assert "Added: kettle — чайник." in reply
    assert "Added: ladder — лестница" in reply
    assert "Added: mist" in await chat.say("добавь: fog, mist")
    pasted = await chat.say("owl\nfox\nwolf\nsnail\nsquirrel")
    assert "• owl → сова" in pasted
    assert "• squirrel → белка" in pasted


async def test_a_list_that_may_be_answers_is_only_offered(chat):
    await chat.say("word: thrive, brave")
    assert "Tap one to add it" in await chat.say("thrive - стол, brave - стул")
    await chat.say("quiz me")
    assert "Tap one to add it" in await chat.say("kettle, ladder")
    assert "2 words," in await chat.say("my words")
    assert "процветать" in await chat.row("thrive")
    assert "Added: kettle" in await chat.press("Add all")


async def test_a_sentence_has_its_hard_words_offered_in_their_sense(chat):
    assert "• nutmeg — " in await chat.say("Add a pinch of nutmeg and stir")
    assert 'Example: "Add a pinch of nutmeg and stir"' in await chat.press("nutmeg")
    await chat.say("level: C2")
    assert "The hardest words:\n• reluctant" in await chat.say("She was reluctant to go home.")


async def test_a_long_text_keeps_its_other_uses(chat):
    await chat.say("The drought ruined the harvest. " * 5)
    assert {"drought", "Make cards", "Save as a note"} <= set(chat.last.buttons)


async def test_pasted_subtitles_lose_their_times(chat):
    await chat.say("1\n00:00:01,000 --> 00:00:02,000\nThe drought ruined us.\n")
    assert 'Example: "The drought ruined us."' in await chat.press("drought")


async def test_a_forwarded_post_is_no_command_and_no_answer(chat):
    await chat.say("add to Geo: Capital of Peru? | Lima")
    await chat.say("review")
    assert "• drought" in await chat.send(text="Note: the drought will last all year", forward_origin=FORWARDED)
    assert "✅" in await chat.say("Lima")
    assert "drought" not in await chat.say("notes")


@pytest.mark.parametrize("text", ["Delete: thrive", "timezone: Asia/Tokyo", "Level: C1", "/pause"])
async def test_a_forwarded_command_only_adds(chat, text):
    assert "Added" in await chat.send(text="word: thrive", forward_origin=FORWARDED)
    settings = await chat.say("settings")
    await chat.send(text=text, forward_origin=FORWARDED)
    assert await chat.say("settings") == settings
    assert "thrive" in await chat.say("my words")


async def test_a_forwarded_yes_confirms_nothing(chat):
    await chat.say("add to Geo: Capital of Peru? | Lima")
    await chat.say("delete deck Geo")
    await chat.send(text="yes", forward_origin=FORWARDED)
    assert "Geo" in await chat.say("decks")


async def test_what_is_struck_out_in_telegram_reaches_no_card(chat):
    text = "make cards: Geo 🌍\nQ: Capital of Brazil?\nA: Rio Brasilia"
    struck = {"type": "strikethrough", "offset": text.index("Rio") + 1, "length": 4}  # the globe counts twice
    assert "→ Brasilia" in await chat.send(text=text, entities=[struck])


async def test_a_cancel_counts_even_if_it_came_before_the_question(chat):
    chat.type("timezone")
    assert (await chat.say("отмена")).endswith("Cancelled.")


async def test_the_notes_answer_a_question(chat):
    await chat.say(NOTES)
    answer = "From your notes:\n• The Krebs cycle runs in the mitochondrial matrix."
    assert await chat.say("where does the Krebs cycle happen?") == answer
    assert "Ribosomes build proteins." in await chat.say("what is the function of ribosomes")
    assert "From your notes" not in await chat.say("who won the world cup?")


async def test_a_setting_changes_only_when_that_is_plainly_asked(chat):
    assert "20:00" in await chat.say("поменяй время на 20:00")
    assert "Nothing has changed" in await chat.say("давай в 18:00")
    assert "20:00" in await chat.say("settings")
    assert "18:00" in await chat.press("remind at 18:00")


async def test_a_mistyped_command_is_a_button_in_the_learners_language(world):
    chat = world.chat(language="ru")
    await chat.say("настрйки")
    assert "часовой пояс" in await chat.press("настройки")


@pytest.mark.parametrize(
    "speech",
    ["ещё не поздно", "цель есть, сил нет", "заметка странная какая-то", "добавь чуть красок", "drop it", "легко"],
)
async def test_speech_is_not_caught_by_a_command(chat, speech):
    reply = await chat.say(speech)
    assert not any(caught in reply for caught in ("deck", "cards", "review", "goal", "Saved"))
    assert await chat.say("undo") == "Nothing to undo."


async def test_another_example_is_not_the_cards_own(chat):
    own = (await chat.say("word: borrow")).split('"')[1]
    first = await chat.say("ещё пример borrow")
    assert own not in first
    assert first.lower().count("borrow") == 4
    assert set((await chat.press("More")).splitlines()[1:]).isdisjoint(first.splitlines())


async def test_a_request_amid_a_quiz_is_not_graded(chat):
    await chat.say("word: thrive")
    await chat.say("quiz me")
    assert (await chat.say("что значит wary")).startswith("wary — ")
    assert "your answer, or a command?" in await chat.say("поменяй время на 20:00")
    assert "20:00" in await chat.press("A command")
    assert "✅ thrive" in await chat.say("процветать")


async def test_a_request_is_not_stored_as_an_awaited_translation(chat):
    await chat.say("word: flarpish")
    await chat.say("с чего начать")
    assert await has_no_words(chat)


@pytest.mark.parametrize(
    "opening",
    [
        "добавь слова:",
        "add words:",
        "новые слова:",
        "добавь эти новые слова:",
        "add these words:",
        "add vocabulary:",
        "add verbs:",
        "добавь в словарь:",
    ],
)
async def test_a_list_after_a_colon_is_words_and_no_note(chat, opening):
    await chat.say(f"{opening} sneeze, cough, yawn")
    assert "3 words," in await chat.say("my words")
    assert "sneeze" not in await chat.say("notes")


async def test_a_search_leaves_out_where_to_look(chat):
    await chat.say("add note: Осмос — это диффузия воды.")
    assert "диффузия" in await chat.say("найди в заметках про осмос")
    assert "диффузия" in await chat.say("search my notes for осмос")


async def test_a_comparison_gets_a_sentence_on_each_side(chat):
    await chat.say("add note: Митоз даёт две клетки. Рибосомы строят белок. Мейоз даёт четыре клетки.")
    answer = "From your notes:\n• Митоз даёт две клетки.\n• Мейоз даёт четыре клетки."
    assert await chat.say("чем митоз отличается от мейоза") == answer
    assert await chat.say("разница между митозом и мейозом") == answer


async def test_a_greeting_and_a_tired_learner_are_understood(chat):
    assert (await chat.say("привет как дела")).startswith("🙂")
    assert (await chat.say("я сегодня устал давай завтра")).startswith("Have a rest")


async def test_a_sentence_has_bold_headwords_and_no_button_for_its_first_word(chat):
    await chat.say("Delete all the redundant files before you deploy")
    assert set(chat.last.buttons) == {"deploy", "redundant"}
    assert ("bold", "deploy") in chat.last.styled


async def test_a_lone_sentence_has_its_phrasal_verb_of_the_learners_level_offered(chat):
    assert "• put up with — " in await chat.say("Why would anyone put up with such an obnoxious roommate?")


async def test_another_example_is_of_the_word_just_looked_up(chat):
    await chat.say("что значит kettle")
    assert (await chat.say("ещё пример")).startswith("kettle — чайник")
    await chat.say("help")
    assert "Of which word?" in await chat.say("ещё пример")


async def test_a_pack_opens_by_its_name_and_false_friends_show_their_traps(chat):
    assert (await chat.say("набор еда")).startswith("📦 Food")
    assert "⚠️ False friend: «" in await chat.say("хочу ложных друзей переводчика")
