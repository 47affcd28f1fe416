"""The review's rows of the command table."""

from handlers.core.command import Command, Effect
from handlers.core.i18n import N_
from handlers.core.naming import names_a_deck
from handlers.review import starting, steering
from study.memory import Grade

COMMANDS = (
    Command("flip", steering.flip, "flip|переверни|перевернуть", N_("flip — show the answer, and rate yourself")),
    Command("again", steering.grading_as(Grade.AGAIN), "again|снова", N_("again — change the grade to Again")),
    Command(
        "hard",
        steering.grading_as(Grade.HARD),
        "hard|that was hard|трудно|сложно",
        N_("hard — change the grade to Hard"),
    ),
    Command("good", steering.grading_as(Grade.GOOD), "good|хорошо", N_("good — change the grade to Good")),
    Command(
        "easy",
        steering.grading_as(Grade.EASY),
        "easy|that was easy|легко|это было легко",
        N_("easy — change the grade to Easy"),
    ),
    Command(
        "rate",
        steering.rate,
        "rate …|оценка …",
        N_("rate 4 — rate the card from 1 to 5"),
        Effect.INTERRUPTS,
        recognises=steering.is_a_rating,
    ),
    Command(
        "regrade",
        steering.regrade,
        "regrade …|переоценка …",
        N_("regrade 4 — change the rating of the card before"),
        Effect.INTERRUPTS,
        recognises=steering.is_a_rating,
    ),
    Command(
        "cram",
        starting.cram,
        "cram …|зубрить …",
        N_("cram Biology — all its cards, moving no schedule"),
        Effect.INTERRUPTS,
        recognises=names_a_deck,
    ),
    Command(
        "weak",
        starting.show_weak_units,
        "weak units|weak topics|my weak topics|слабые разделы|слабые темы",
        N_("weak units — where you miss most"),
        Effect.SHOWS,
    ),
    Command(
        "reviseweak",
        starting.revise_weak_units,
        "revise weak units|revise weak topics|review weak topics|повтори слабые разделы|"
        "повтори слабые темы|повторить слабые темы",
        N_("revise weak units — a short practice round"),
    ),
)
