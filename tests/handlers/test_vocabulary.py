import pytest


@pytest.mark.parametrize("command", ["show my vocabulary", "Show my vocab", "list my vocabulary", "list my words!"])
async def test_the_list_marks_what_is_due_and_leaves_the_quiz_open(chat, command):
    await chat.say("word: thrive")
    await chat.wait(days=1)
    assert "streak 0 · ⏰ due today" in await chat.say(command)
    assert "✅ thrive" in await chat.say("процветать")


async def test_a_long_list_is_paged(chat):
    await chat.say("word: " + "\n".join(f"item{n} = {'очень длинный перевод ' * 9}" for n in range(15)))
    await chat.say("word: " + "\n".join(f"more{n} = ещё" for n in range(15)))
    assert (await chat.say("my words")).count("•") == 25
    assert (await chat.press("Next →")).count("•") == 5


async def test_delete_one_none_or_several(chat):
    await chat.say("word: give, give up, give in, thrive")
    assert "not found" in await chat.say("delete: apple")
    assert "not found" in await chat.say("delete: %")
    assert (await chat.say("delete: Give")).startswith("Removed: give.")
    assert "Several words match" in await chat.say("delete: give")
    assert (await chat.press("give in")).startswith("Removed: give in.")
    assert (await chat.say("удали: процветать")).startswith("Removed: thrive.")
    assert (await chat.say("my words")).startswith("📚 1 word\n• give up")


async def test_undo_walks_back_through_delete_edit_grading_and_add(chat):
    await chat.say("word: thrive")
    rows = [await chat.row("thrive")]
    await chat.say("quiz me")
    for step in ("процветать", "edit: thrive = цвести"):
        await chat.say(step)
        rows.append(await chat.row("thrive"))
    assert "цвести · interval 3 days" in rows[-1]
    await chat.say("delete: thrive")
    for row in reversed(rows):
        assert (await chat.say("undo")).startswith("Undone")
        assert await chat.row("thrive") == row
    assert "no answers yet" in await chat.say("stats")
    assert await chat.say("undo") == "Undone: adding thrive."
    assert await chat.say("undo") == "Nothing to undo."


async def test_stats(chat):
    for text in ("word: thrive, brave", "quiz me", "1. процветать 2. трусливый"):
        await chat.say(text)
    assert (await chat.say("stats")).startswith(
        "📊 2 words total · 0 mastered (interval > 30 days) · 2 still learning\n"
        "Due today: 0 · tomorrow: 1\n"
        "Accuracy: 50% (1 of 2)"
    )


async def test_learners_never_see_each_others_data(world, chat):
    await chat.say("word: issue")
    other = world.chat(8)
    assert "out of date" in await other.press("→ выпуск", on=chat.last)
    assert "no words yet" in await other.say("my words")
    assert "not found" in await other.say("delete: issue")
    assert await other.say("undo") == "Nothing to undo."


async def test_russian_client(world):
    chat = world.chat(language="ru")
    assert (await chat.say("слово: thrive, brave")).startswith("Добавлено: thrive — процветать. Пример:")
    assert "интервал 1 день · повторение 2 мар. 2027" in await chat.say("Мои слова")
    assert "на сегодня 2 слова" in await chat.wait(days=1)
    assert "через 3 дня" in await chat.say("1 процветать")
    assert "Квиз закрыт" in await chat.say("стоп")
    assert await chat.say("language: en") == "I'll write in English."
    assert "1 word due today" in await chat.say("проверь меня")


async def test_undo_skips_a_command_that_changed_nothing(chat):
    for text in ("word: thrive", "know: apple"):
        await chat.say(text)
    assert await chat.say("undo") == "Undone: adding thrive."
