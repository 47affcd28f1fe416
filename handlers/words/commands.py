"""The vocabulary's rows of the command table."""

from actions.words import LONGEST_LIST
from handlers.core.command import Command, Effect, Files, always, is_a_number
from handlers.core.i18n import N_
from handlers.words import (
    adding,
    articles,
    editing,
    examples,
    imported,
    listing,
    looking_up,
    rounds,
    senses,
    sound,
    verdicts,
)
from study.learner import Focus
from study.note import LONGEST_NOTES

ADD = Command(
    "word",
    adding.add_words,
    "word …|words:|add word …|add words:|new word:|new words:|слово …|слова:|добавь слово …|добавить слово …|"
    "добавь слова:|добавить слова:|новые слова:",
    N_("word: thrive — add a word (your own translation: word: thrive = процветать)"),
    Effect.INTERRUPTS,
    recognises=adding.are_words,
    longest=LONGEST_LIST,
    everyday=Focus.WORDS,
)

COMMANDS = (
    Command(
        "words",
        listing.list_words,
        "show my vocabulary …|show my vocab …|list my vocabulary …|list my vocab …|list my words …|show my words …|"
        "show vocabulary|show vocab|show words|list vocabulary|list vocab|list words|my words …|my vocabulary|"
        "my vocab|vocabulary|words|мои слова …|покажи мои слова …|мой словарь|покажи словарь|список слов|словарь",
        N_("list my words — everything that you have added"),
        Effect.SHOWS,
        everyday=Focus.WORDS,
    ),
    Command(
        "edit",
        editing.edit_word,
        "edit …|измени …|изменить …|исправь …",
        N_("edit: thrive = преуспевать — change a translation and keep the progress"),
        Effect.INTERRUPTS,
        recognises=editing.names_stored_words,
    ),
    Command(
        "translate",
        looking_up.translate,
        "translate:|переведи:",
        N_("translate: thrive — or just send a word or a sentence, in either language"),
        Effect.SHOWS,
        longest=LONGEST_LIST,
    ),
    Command(
        "example",
        examples.show_examples,
        "example:|пример:",
        N_("example: thrive — more sentences with the word"),
        Effect.SHOWS,
    ),
    Command(
        "meanings",
        senses.list_meanings,
        "meanings:|meanings of …|значения:|значения слова …",
        N_("meanings: run — all its senses, each added by a tap"),
        Effect.SHOWS,
    ),
    Command(
        "wrong",
        verdicts.i_was_wrong,
        "i was wrong …|я ошибся …|я ошиблась …",
        N_("I was wrong: thrive — settle a 🤔 the other way"),
        Effect.INTERRUPTS,
        recognises=always,
    ),
    Command(
        "say",
        sound.say_aloud,
        "say:|скажи:|произнеси …",
        N_("say: thrive — hear the word and its sentence"),
        Effect.SHOWS,
    ),
)

ROUNDS = (
    Command(
        "quizsize",
        rounds.set_quiz_size,
        "quiz size …|размер квиза …|по # слов|по # слова|по # слову|давай по # слов|давай по # слова|давай по #|"
        "спрашивай по # слов",
        N_("quiz size 5 — how many words a round has"),
        Effect.INTERRUPTS,
        recognises=is_a_number,
    ),
    Command("nextround", rounds.next_round, "next round|следующий раунд", N_("next round — go on with the quiz")),
    Command(
        "retry",
        rounds.retry_mistakes,
        "retry mistakes|retry|повтори ошибки|повторить ошибки|работа над ошибками",
        N_("retry mistakes — the words that you missed last, moving no schedule"),
    ),
    Command(
        "hardwords",
        rounds.list_hard_words,
        "hard words|difficult words|трудные слова|сложные слова",
        N_("hard words — those that you miss most"),
        Effect.SHOWS,
    ),
)

IMPORTED = (
    Command(
        "untranslated",
        imported.offer_untranslated,
        "untranslated|без перевода",
        N_("untranslated — imported words that need a translation"),
    ),
    Command(
        "know",
        imported.know,
        "know:|i know:|знаю:",
        N_("know: thrive — stop asking a word"),
        Effect.INTERRUPTS,
        recognises=editing.names_stored_words,
    ),
    Command(
        "pace",
        imported.set_words_a_day,
        "new words a day …|new words per day …|новых слов в день …",
        N_("new words a day: 20 — how fast imported words start"),
        Effect.INTERRUPTS,
        recognises=always,
    ),
    Command(
        "wordsfrom",
        articles.words_from,
        "words from …|слова из …",
        N_("words from: a text — the words worth learning in it"),
        Effect.SHOWS,
        longest=LONGEST_NOTES,
        files=Files.PROSE,
    ),
    Command(
        "level",
        articles.set_level,
        "level …|уровень …",
        N_("level: B2 — which words you know already"),
        Effect.INTERRUPTS,
        recognises=articles.is_a_level,
    ),
)
