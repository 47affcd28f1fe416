"""The rows of the command table that span features."""

from actions.answering import LONGEST_ANSWER
from actions.words import LONGEST_LIST
from handlers.account.settings import is_period
from handlers.across import (
    card_in_hand,
    flashcards,
    general,
    morning,
    overruling,
    reviewing,
    starting_out,
    survey,
    undoing,
    unit_work,
    words_or_cards,
)
from handlers.core.command import Command, Effect, Files, always, has_a_colon
from handlers.core.i18n import N_
from handlers.core.naming import lists_cards, names_a_deck
from handlers.units.finding import names_a_unit
from handlers.words.editing import names_stored_words
from study.card import LONGEST_SIDE
from study.chat import LONGEST_PASTE
from study.learner import Focus
from study.note import LONGEST_NOTES

WORDS = (
    Command(
        "quiz",
        words_or_cards.quiz_me,
        "quiz me|quiz|quizme|проверь меня|quiz my words|проверь|проверь слова|проверь мои слова|квиз|спроси меня",
        N_("quiz me — review your words now"),
        everyday=Focus.WORDS,
    ),
    Command(
        "delete",
        words_or_cards.delete,
        "delete …|remove:|удали …|удалить …",
        N_("delete: thrive — remove a word"),
        Effect.INTERRUPTS,
        recognises=names_stored_words,
        longest=LONGEST_LIST,
        everyday=Focus.WORDS,
    ),
    Command(
        "show",
        general.show,
        "show|show me|show answer|show answers|покажи|показать|покажи ответ|покажи ответы|покажи перевод",
        N_("show — reveal the quiz's translations"),
        Effect.SHOWS,
    ),
    Command(
        "right",
        overruling.i_was_right,
        "i was right …|я был прав …|я была права …|я прав …|я права …",
        N_("I was right: thrive — overrule a ❌, or settle a 🤔"),
        Effect.INTERRUPTS,
        recognises=always,
    ),
)

GENERAL = (
    Command(
        "undo",
        undoing.undo_latest,
        "undo|отмена|отмени|отменить",
        N_("undo — take back the last change"),
        everyday=Focus.BOTH,
    ),
    Command("stop", general.stop, "stop|cancel|стоп|хватит", N_("stop — end the quiz, review or test")),
    Command(
        "yes",
        general.confirm,
        "yes, go ahead|да, продолжай",
        N_("yes, go ahead — confirm what I have just asked"),
        Effect.ANSWERS,
    ),
)

ADDING = (
    Command(
        "add",
        words_or_cards.add,
        "add …|add cards …|добавь …|добавить …",
        N_("add — more notes for a deck that you have"),
        longest=LONGEST_NOTES,
        files=Files.PROSE_OR_LISTS,
    ),
    Command(
        "addto",
        words_or_cards.add_to,
        "add to …|добавь в …|добавить в …",
        N_("add to Biology: question | answer — one card"),
        Effect.INTERRUPTS,
        recognises=has_a_colon,
        longest=LONGEST_NOTES,
        files=Files.PROSE_OR_LISTS,
    ),
)

DECKS = (
    Command(
        "deck",
        words_or_cards.show_or_paste,
        "deck …|колода …",
        N_("deck: Biology — its cards; a pasted DECK: is imported"),
        Effect.INTERRUPTS,
        recognises=words_or_cards.names_or_pastes_a_deck,
        longest=LONGEST_PASTE,
    ),
    Command(
        "cards",
        words_or_cards.show_deck,
        "cards:|карточки:",
        N_("cards: Biology, page 2 — a page of its cards"),
        Effect.SHOWS,
    ),
)

CARDS = (
    Command(
        "drop",
        card_in_hand.drop,
        "drop …|delete card …|delete cards …|убери …|удали карточку …|удали карточки …",
        N_("drop 3, 7 — remove cards of the deck listed last"),
        Effect.INTERRUPTS,
        recognises=lists_cards,
    ),
    Command(
        "editcard",
        card_in_hand.edit_card,
        "edit card …|измени карточку …",
        N_("edit card 3: question | answer — change a card and keep its progress"),
        Effect.INTERRUPTS,
        recognises=always,
        longest=2 * LONGEST_SIDE + 200,
    ),
    Command(
        "source",
        card_in_hand.show_source,
        "card source …|источник карточки …",
        N_("card source 3 — the sentence that it was made from"),
        Effect.SHOWS,
        recognises=lists_cards,
    ),
    Command(
        "move",
        card_in_hand.move,
        "move …|перенеси …",
        N_("move 3, 7 to Biology — to another deck"),
        Effect.INTERRUPTS,
        recognises=card_in_hand.moves_cards,
    ),
    Command(
        "suspend",
        card_in_hand.suspend,
        "suspend …|отложи …",
        N_("suspend 3 — keep it out of reviews"),
        Effect.INTERRUPTS,
        recognises=lists_cards,
    ),
    Command(
        "unsuspend",
        card_in_hand.unsuspend,
        "unsuspend …|верни …",
        N_("unsuspend 3 — bring it back"),
        Effect.INTERRUPTS,
        recognises=lists_cards,
    ),
)

REVIEWS = (
    Command(
        "review",
        reviewing.review,
        "review …|revise …|spaced repetition|повторение …|повторить …|повтори …",
        N_("review — the due cards, one at a time"),
        Effect.INTERRUPTS,
        recognises=reviewing.names_a_deck_or_a_unit,
        everyday=Focus.DECKS,
    ),
    Command(
        "more",
        reviewing.more,
        "more …|ещё …",
        N_("more — go on past the daily limit"),
        Effect.INTERRUPTS,
        recognises=reviewing.names_a_deck_or_a_unit,
    ),
)

QUESTIONS = (
    Command(
        "unsure",
        card_in_hand.flag_unsure,
        "unsure …|сомневаюсь …",
        N_("unsure — flag the card"),
        Effect.INTERRUPTS,
        recognises=lists_cards,
    ),
    Command("next", general.skip, "next|skip|дальше|далее|пропустить", N_("next — skip the card")),
    Command(
        "hint",
        general.hint,
        "hint|give me a hint|подсказка|подскажи",
        N_("hint — a clue to the open question"),
        Effect.SHOWS,
    ),
    Command(
        "answer",
        general.answer,
        "my answer:|мой ответ:",
        N_("my answer: B — the same as typing the letter"),
        Effect.ANSWERS,
        longest=LONGEST_ANSWER,
    ),
)

TODAY = Command(
    "today",
    survey.show_survey,
    "let's start|let's study|what should i study today|what should i study|what do i study today|what's pending|"
    "what is pending|what to study|давай начнём|начнём|давай заниматься|давай учиться|что учить сегодня|"
    "что мне учить сегодня|что сегодня учить|что учить|что на сегодня|что осталось|что у меня на сегодня",
    N_("let's start — what to study today"),
    Effect.SHOWS,
    everyday=Focus.BOTH,
)

START = Command("start", starting_out.start, "start|старт|начать", N_("/start — the welcome"))

MORNING = (
    Command(
        "later",
        morning.later,
        "later|remind me later|not now|позже|попозже|напомни позже|напомни попозже|не сейчас|давай позже",
        N_("later — today's reminder again, in three hours"),
    ),
    Command(
        "tonight",
        morning.in_the_evening,
        "tonight|remind me tonight|remind me in the evening|напомни вечером|давай вечером|лучше вечером",
        N_("tonight — today's reminder again, at 19:00"),
    ),
    Command(
        "oneatatime",
        morning.one_at_a_time,
        "one at a time|one by one|по одному|давай по одному",
        N_("one at a time — the quiz's words, each in its own message"),
    ),
)

PAUSES = (
    Command(
        "pause",
        general.pause,
        "pause …|пауза …",
        N_("pause, or pause 7 days — no reminders for a while"),
        Effect.INTERRUPTS,
        recognises=is_period,
    ),
    Command(
        "resume",
        general.resume,
        "resume|unpause|продолжить|продолжи|возобновить|возобнови",
        N_("resume — reminders again"),
    ),
)

UNITS = (
    Command(
        "unitcards",
        unit_work.unit_cards,
        "unit cards …|cards for unit …|cards for chapter …|карточки раздела …|карточки главы …",
        N_("unit cards 2 — make or review them"),
        Effect.INTERRUPTS,
        recognises=always,
    ),
    Command(
        "exercise",
        unit_work.unit_exercise,
        "exercise …|упражнение …",
        N_("exercise 2 — an open question on the unit"),
        Effect.INTERRUPTS,
        recognises=names_a_unit,
        needs_a_deck=True,
    ),
    Command(
        "exam",
        unit_work.unit_or_deck_exam,
        "exam …|mock test …|экзамен …|пробный экзамен …",
        N_("exam 2 — the unit's cards, with no feedback until the end"),
        Effect.INTERRUPTS,
        recognises=names_a_unit,
        needs_a_deck=True,
    ),
    Command(
        "unsurecards",
        unit_work.unsure_cards,
        "unsure cards …|сомнительные карточки …",
        N_("unsure cards — practise those that you flagged"),
        Effect.INTERRUPTS,
        recognises=always,
    ),
    Command(
        "goals",
        general.set_goals,
        "goals …|goal …|цели …|цель …",
        N_("goals Biology: one; two — up to three"),
        Effect.INTERRUPTS,
        recognises=names_a_deck,
    ),
)

FLASHCARDS = Command(
    "flashcards",
    flashcards.flashcards,
    "create flashcards …|make flashcards …|make me flashcards …|flashcards for …|flashcards …|flashcard|"
    "карточки по …|карточки про …|сделай карточки по …|создай карточки по …|сделай карточки про …|"
    "создай карточки про …",
    N_("create flashcards for photosynthesis — a small deck on it"),
    Effect.INTERRUPTS,
    recognises=always,
    longest=LONGEST_NOTES,
    files=Files.PROSE,
)

IMPORT = Command(
    "import",
    words_or_cards.import_text,
    "import …|импорт …",
    N_("import — send a file, or paste a list after it"),
    longest=LONGEST_PASTE,
)
