"""The word quiz: asking a round, and reading the reply."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from actions import answering, cards, word_queue, words
from actions.word_queue import QuizScope
from handlers.core import word_texts
from handlers.core.conversation import Conversation, Fit
from handlers.core.i18n import _, ngettext
from handlers.core.objections import Objection
from handlers.core.turn import Turn
from handlers.words.quiz_fit import fit_of_reply, is_a_full_sheet
from handlers.words.results import JudgedAnswer, grade_answers, grade_practice, right_line
from language.quiz_replies import read_reply
from study.card import Card
from study.chat import Button, Styled
from study.judgement import Finding
from study.prompt import Prompt
from study.text import plain, shorten


async def start_round(turn: Turn, scope: QuizScope, size: int | None = None) -> bool:
    """False if no word is left."""
    round_ = await word_queue.next_round(turn, scope, size)
    if not round_.cards:
        return False
    if scope.everything:
        title = ngettext(
            "🧠 Words review — nothing due today, so here is {n} word",
            "🧠 Words review — nothing due today, so here are all {n} words",
            round_.left,
        )
    else:
        title = ngettext("🧠 Words review — {n} word due today", "🧠 Words review — {n} words due today", round_.left)
    await NextRound.close(turn)
    card_ids, is_last = tuple(card.id for card in round_.cards), round_.left == len(round_.cards)
    quiz = WordQuiz(card_ids, scope.everything, scope.asked, is_last, is_catching_up=scope.is_catching_up)
    await _open(turn, quiz, title, round_.cards)
    return True


async def start_practice(turn: Turn, chosen: Sequence[Card]) -> None:
    quiz = WordQuiz(
        tuple(card.id for card in chosen), everything=False, asked_before=(), is_last=True, is_practice=True
    )
    await _open(turn, quiz, _("🔁 Once more. No schedule moves."), chosen)


async def show(turn: Turn) -> None:
    open_ = WordQuiz.current(turn)
    if open_ is None:
        raise Objection(_("No quiz is open. Say “quiz me” to start one."))
    waiting = open_.state.waiting(await open_.state.cards(turn))
    turn.say(
        *(_revealed(number, card, is_hidden=len(waiting) > 1) for number, card in waiting.items()),
        _("Nothing is rescheduled. The quiz is still open: answer it, or say “stop”."),
        conversation=await open_.state.carry_on(turn),
    )


def _revealed(number: int, card: Card, is_hidden: bool) -> str:
    """Of several, each translation is under a spoiler, so that one can be looked at and not the rest."""
    line = word_texts.with_bold(f"{number}. {word_texts.described(card)}", card.front)
    return Styled.of(line, "spoiler", card.back) if is_hidden else line


async def _open(turn: Turn, quiz: "WordQuiz", title: str, chosen: Sequence[Card]) -> None:
    quiz = replace(quiz, last_reviewed=tuple(card.memory.reviewed for card in chosen))
    _ask(turn, await quiz.start(turn), title, await _prompts(turn, dict(enumerate(chosen, 1))))


async def _prompts(turn: Turn, round_: dict[int, Card]) -> dict[int, Prompt]:
    return dict(zip(round_, await words.prompts_for(turn, list(round_.values())), strict=True))


def _ask(turn: Turn, conversation: int, title: str, prompts: dict[int, Prompt]) -> None:
    show_button = Button(_("Show"), "show", conversation=conversation, repeatable=True)
    lines = [
        word_texts.with_bold(f"{n}. {each.question}\n{each.sentence}".strip(), each.question)
        for n, each in prompts.items()
    ]
    turn.say(
        title,
        *lines,
        _('Reply with the Russian translation of each, or say "show" to reveal them.'),
        buttons=[[show_button, Button(_("Stop"), "stop", conversation=conversation)]],
        conversation=conversation,
    )


@dataclass(frozen=True)
class NextRound(Conversation, kind="next round"):
    """It waits for a tap on Next."""

    scope: QuizScope

    async def fit(self, turn: Turn, text: str) -> Fit:
        is_latest = turn.conversations[0].state is self
        return Fit.RIGHT if is_latest and plain(text) in ("next", "more", "дальше", "далее", "еще") else Fit.NO

    async def answer(self, turn: Turn, text: str) -> None:
        if not await start_round(turn, self.scope):
            await self.close(turn)
            turn.say(_("No more words are due today."))


@dataclass(frozen=True)
class WordQuiz(Conversation, kind="quiz"):
    card_ids: tuple[int, ...]
    everything: bool
    asked_before: tuple[int, ...]
    is_last: bool
    answered: tuple[int, ...] = ()  # numbers
    asked_again: tuple[int, ...] = ()  # those that were first answered in another sense
    is_catching_up: bool = False
    is_practice: bool = False  # no schedule moves
    has_misses: bool = False
    last_reviewed: tuple[date | None, ...] = ()  # of each card, when the round began

    @property
    def is_study(self) -> bool:
        return True

    @property
    def is_unanswered(self) -> bool:
        return not self.answered

    async def cards(self, turn: Turn) -> dict[int, Card]:
        """The round by number, less the words deleted since."""
        found = await cards.by_id(turn, self.card_ids)
        return {number: found[id_] for number, id_ in enumerate(self.card_ids, 1) if id_ in found}

    def waiting(self, round_: dict[int, Card]) -> dict[int, Card]:
        done = {*self.answered, *self._answered_elsewhere(round_)}
        return {number: card for number, card in round_.items() if number not in done}

    def _answered_elsewhere(self, round_: dict[int, Card]) -> list[int]:
        """In a review, or in the app."""
        reviewed = {number: card.memory.reviewed for number, card in round_.items()}
        return [number for number, day in enumerate(self.last_reviewed, 1) if reviewed.get(number) != day]

    async def waiting_cards(self, turn: Turn) -> list[Card]:
        return list(self.waiting(await self.cards(turn)).values())

    def rest(self, done: Iterable[int]) -> QuizScope:
        """What is left once the words with these numbers are done."""
        asked = (*self.asked_before, *(self.card_ids[number - 1] for number in done))
        return QuizScope(self.everything, asked, self.is_catching_up)

    async def fit(self, turn: Turn, text: str) -> Fit:
        if is_a_full_sheet(text, [n for n in range(1, len(self.card_ids) + 1) if n not in self.answered]):
            return Fit.PLAIN
        round_ = await self.cards(turn)
        prompts = await _prompts(turn, round_)
        numbers = tuple(self.waiting(round_)) or self._shown(prompts)
        return await turn.workers.run_if_long(fit_of_reply, text, prompts, numbers, turn.toolkit)

    async def answer(self, turn: Turn, text: str) -> None:
        round_ = await self.cards(turn)
        prompts = await _prompts(turn, round_)
        waiting, shown = {number: prompts[number] for number in self.waiting(round_)}, self._shown(prompts)
        answers = (await turn.workers.run_if_long(read_reply, text, prompts, shown, turn.toolkit)).answers
        if not answers and len(waiting) < len(shown):
            answers = (await turn.workers.run_if_long(read_reply, text, prompts, tuple(waiting), turn.toolkit)).answers
        fresh = {number: answer for number, answer in sorted(answers.items()) if number in waiting}
        if fresh:
            await self._grade(turn, fresh, round_, prompts)
        elif not waiting:
            await self._end_ungraded(turn, answers, round_, prompts)
        elif answers:
            _ask(turn, await self.carry_on(turn), _("That one is already graded. Still waiting for:"), waiting)
        else:
            title = _("I can't tell which answer is for which word, so nothing has changed. Please number them:")
            _ask(turn, await self.carry_on(turn), title, waiting)

    async def stop(self, turn: Turn) -> None:
        await self.close(turn)
        turn.say(_("Quiz closed. The unanswered words stay as they were."))

    async def repeat(self, turn: Turn) -> None:
        waiting = await _prompts(turn, self.waiting(await self.cards(turn)))
        _ask(turn, await self.carry_on(turn), _("Still waiting for:"), waiting)

    def _shown(self, prompts: dict[int, Prompt]) -> tuple[int, ...]:
        """The numbers in the last message, which still has those that have been answered elsewhere since."""
        return tuple(number for number in prompts if number not in self.answered)

    async def _end_ungraded(
        self, turn: Turn, answers: dict[int, str], round_: dict[int, Card], prompts: dict[int, Prompt]
    ) -> None:
        """Its last words have been answered elsewhere, or deleted. A right answer is acknowledged, and counts once."""
        right = [n for n, text in answers.items() if (await answering.judge_offline(turn, prompts[n], text)).is_right]
        await self.close(turn)
        turn.say(
            *(right_line(round_[number], turn.today) for number in right),
            _("The words of that quiz are answered or gone. Say “quiz me” for a new one."),
        )

    async def _grade(
        self, turn: Turn, answers: dict[int, str], round_: dict[int, Card], prompts: dict[int, Prompt]
    ) -> None:
        """An answer in another sense is not graded the first time: its word is asked once more."""
        judgements = await answering.judge(turn, *((prompts[number], text) for number, text in answers.items()))
        judged = {n: JudgedAnswer(round_[n], answers[n], each) for n, each in zip(answers, judgements, strict=True)}
        again = [n for n in judged if judged[n].judgement.finding is Finding.OTHER_SENSE and n not in self.asked_again]
        graded = [number for number in judged if number not in again]
        has_misses = self.has_misses or any(judged[number].is_a_miss for number in graded)
        answered = tuple(dict.fromkeys((*self.answered, *graded, *self._answered_elsewhere(round_))))
        quiz = replace(self, answered=answered, asked_again=(*self.asked_again, *again), has_misses=has_misses)
        rest = {number: prompts[number] for number in quiz.waiting(round_)}
        if graded:
            grade = grade_practice if self.is_practice else grade_answers
            await grade(turn, [judged[number] for number in graded], [] if rest else quiz._next_steps(turn))
        if rest:
            title = "\n".join(word_texts.other_sense_line(prompts[n], shorten(answers[n], 60)) for n in again)
            _ask(turn, await quiz.carry_on(turn), title or _("Still waiting for:"), rest)
            return
        await self.close(turn)
        if not self.is_last:
            await NextRound(self.rest(range(1, len(self.card_ids) + 1))).start(turn)

    def _next_steps(self, turn: Turn) -> list[Button]:
        has_next = not self.is_last or NextRound.current(turn) is not None
        steps = {
            Button(_("Next"), "/nextround"): has_next,
            Button(_("Retry mistakes"), "/retry"): self.has_misses,
            Button(_("Train me"), "/train"): not has_next,
        }
        return [button for button, is_offered in steps.items() if is_offered]
