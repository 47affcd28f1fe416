"""Requests for a command that needs no argument, told by their cues."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from language.requests.outcomes import NoRequest, Request, SureRequest, Understanding, UnsureRequest
from language.requests.wording import CHANGING, ENQUIRING, has, spoken, unexplained
from language.terms import stems_of

MOST_UNEXPLAINED = 3  # words, in a message that still touches on a command
_WORDS = r"слов(?:а|ам|ах|ами|ечки)?|словар\w+|лексик\w+|words?|vocab\w*|dictionary|wordlist"
_CARDS = r"карточ\w+|cards?|flashcards?"
_NOTES = r"заметк\w+|заметок|конспект\w*|записи|notes?"
_STARTING = r"нач\w+|запус\w+|устро\w+|прове[дс]\w+|пройд\w+|пройти|сдела\w+|включи|start|begin|run|take|go|time|try"
_STUDY = r"(?:по)?учит\w+|учим|(?:по)?занима\w+|позаним\w+|изуч\w+|study|studying|learn|learning|английск\w+|english"
_CHECKING = r"(?:про|по)?тест\w*|провер\w+|test|check"
_TODAY = r"сегодня\w*|today|today'?s"
THIS_TEXT = r"этого|текст\w*|фото\w*|картинк\w+|страниц\w+|скрин\w*|отсюда|text|photo|picture|page|screenshot|out"
MORNINGS = r"напомина\w+|напоминалк\w+|уведомлен\w+|рассылк\w+|оповещен\w+|reminders?|notifications?"


@dataclass(frozen=True)
class Cued:
    command: str
    cues: tuple[str, ...]  # each must be there
    beside: str = "$^"  # what else may be
    is_confirmed: bool = False  # it ends or takes back something, so it is only ever offered
    shows: bool = False  # so a question about it is a request for it

    @property
    def request(self) -> Request:
        return Request(*self.command.split(maxsplit=1))


_CUED = (
    Cued(
        "testlevel",
        (
            r"уров\w+|словарн\w+ запас\w*|level|vocabulary size",
            rf"{_CHECKING}|определ\w+|узна\w+|оцени\w*|како[йв]|what|what'?s|assess|estimate|find out",
        ),
        r"английск\w+|пройти|english|take",
        shows=True,
    ),
    Cued(
        "newwords",
        (_WORDS, r"нов\w+|предлож\w+|посовету\w+|подбери|подкинь|нибудь|полезн\w+|new|suggest|recommend|teach|useful"),
        rf"{_STUDY}|{_TODAY}|выучить|научи|несколько|пару|few|more",
        shows=True,
    ),
    Cued(
        "newwords",
        (
            r"английск(?:ий|ому)|english",
            r"(?:хочу|хотел\w* бы|помоги|начать) (?:вы|по)?(?:учить|изучать|подтянуть)|научи|"
            r"(?:want to|wanna|like to|help me|start) (?:learn|learning|improve)|teach me",
        ),
        r"язык\w*",
    ),
    Cued(
        "packs",
        (r"набор\w*|подборк\w+|по темам|packs?|word ?lists|by topic",),
        rf"{_WORDS}|готов\w+|тематическ\w+|available",
        shows=True,
    ),
    Cued("train", (r"(?:по)?тренир\w+|(?:по)?практик\w+|train|training|practi[sc]e",), rf"{_STARTING}|{_WORDS}"),
    Cued(
        "hardwords",
        (_WORDS, r"трудн\w+|сложн\w+|забыва\w+|ошиба\w+|пута\w+|hard\w*|difficult|miss|forget\w*"),
        r"сам\w+|чаще|постоянно|most|keep",
        shows=True,
    ),
    Cued(
        "today",
        (r"с чего|откуда|where (?:\w+ ){0,3}(?:start|begin)|get(?:ting)? started",),
        f"{_STARTING}|{_STUDY}",
        shows=True,
    ),
    Cued(
        "today",
        (r"что|че|чо|чем|what|what'?s|anything", rf"делать|заняться|дальше|next|due|left|{_TODAY}|{_STUDY}"),
        r"повтор\w+|план\w*|осталось|будем|review|plan",
        shows=True,
    ),
    Cued("today", (r"план\w*|задани\w+|plan|agenda|tasks?", _TODAY), shows=True),
    Cued("today", (r"поехали|погнали|приступим|начинаем|начнем|let'?s (?:go|begin|get going)",), f"{_STUDY}|{_TODAY}"),
    Cued(
        "quiz",
        (r"квиз\w*|викторин\w+|опрос\w*|quiz\w*",),
        rf"{_STARTING}|{_WORDS}|{_TODAY}|нов\w+|один|new|another|one|more",
    ),
    Cued(
        "quiz",
        (
            r"провер\w+|(?:по)?спр[оа][сш]\w+|(?:по|про)гон\w+|опроси|(?:про|по)?тест\w*|повтор\w+|закреп\w+|test|"
            r"ask|drill|check|review|revise|repeat|practi[sc]e|go over",
            _WORDS,
        ),
        rf"{_STARTING}|{_TODAY}|знани\w+|помню|стар\w+|вчерашн\w+|выученн\w+|knowledge|old",
    ),
    Cued(
        "quiz",
        (
            r"провер\w+|(?:по)?спр[оа][сш]\w+|погоня\w+|опроси|(?:про|по)тест\w*|ask|drill|check",
            r"меня|себя|знания|me|myself",
        ),
        r"нибудь|something|questions?",
    ),
    Cued(
        "review",
        (r"повтор(?:им|ять|ить|ение|ения|яем)|поповторя\w+|review|revise|revision",),
        rf"{_STARTING}|{_CARDS}|{_TODAY}|пройденное|материал|due",
    ),
    Cued("review", (rf"повтори|пройд\w+|go through|{_STUDY}", _CARDS), _TODAY),
    Cued(
        "today",
        (_STUDY, r"хочу|давай\w*|го|пора|готов\w?|нач\w+|будем|want|wanna|let'?s|ready|start|time"),
        f"{_WORDS}|{_TODAY}",
        shows=True,
    ),
    Cued(
        "stats",
        (
            r"статистик\w+|стат[ауы]|прогресс\w*|успех\w*|результат\w*|достижени\w+|стрик\w*|сери[яю]|дней подряд|"
            r"stats?|statistics|progress|streak|results|score|how am i doing|how i'?m doing",
        ),
        rf"{_TODAY}|{_WORDS}|недел\w+|месяц|учеб\w+|дела|идет|week|month|long|going",
        shows=True,
    ),
    Cued(
        "stats",
        (r"сколько|many|much", r"выучи\w+|выучен\w*|знаю|занима\w+|learn(?:ed|t)|know|mastered|studied"),
        rf"{_WORDS}|{_TODAY}|времени|time",
        shows=True,
    ),
    Cued(
        "words",
        (_WORDS, r"мо[ий]\w*|сво[ий]\w*|меня|я|спис\w+|все|весь|покаж\w+|открой|my|i|list|all|show"),
        r"спис\w+|учу|учим|добав(?:ил|лял|лен)\w*|сохран(?:ил|ял|ен)\w*|записа\w+|накопи\w+|added|saved|learning|"
        r"studying",
        shows=True,
    ),
    Cued("words", (r"что|what", r"добав(?:ил|лял)\w*|сохранил\w*|учу|выучил\w?|added|saved"), shows=True),
    Cued("decks", (r"колод\w*|decks",), r"спис\w+", shows=True),
    Cued("decks", (_CARDS, r"мои\w*|меня|все|покаж\w+|my|all|show"), r"спис\w+", shows=True),
    Cued("notes", (_NOTES, r"мои\w*|меня|все|покаж\w+|открой|спис\w+|my|all|show|list|open"), r"saved", shows=True),
    Cued(
        "weak",
        (r"слаб\w+|ошиба\w+|ошибк\w+|хуже|weak\w*|mistakes|worst",),
        r"мест\w+|тем\w+|чаще|больше|част\w+|знаю|spots?|points?|topics?|areas?|most",
        shows=True,
    ),
    Cued(
        "history", (r"истори\w+|history|log", r"заняти\w+|учеб\w+|мо[яю]|покаж\w+|sessions?|study|my|show"), shows=True
    ),
    Cued(
        "settings",
        (r"настройк\w+|настроек|параметры|опции|settings?|options|preferences|config\w*",),
        rf"{CHANGING}|зайти|go",
        shows=True,
    ),
    Cued(
        "settings",
        (r"во сколько|когда|какое время|what time|when", rf"{MORNINGS}|квиз\w*|quiz|remind"),
        r"при[хдс]\w+|будет|стоит|следующ\w+|next|come|send",
        shows=True,
    ),
    Cued(
        "help",
        (
            r"помо[гщ]\w+|хелп\w*|справк\w+|инструкци\w+|команд(?:ы|ах)?|меню|возможности|функции|умеешь|"
            r"можешь делать|help|commands|menu|instructions|manual|features",
        ),
        r"спис\w+|делать|разобраться|доступн\w+|available",
        shows=True,
    ),
    Cued(
        "help",
        (r"как|how", r"польз\w+|работа\w+|использовать|устроен\w*|use|works?"),
        r"тобой|боту?|ботом|им|объясни|расскажи|не|понимаю|понял\w?|ничего|explain|thing|don'?t|understand",
        shows=True,
    ),
    Cued(
        "help",
        (
            r"что ты (?:\w+ )?(?:можешь|делаешь|такое)|кто ты|ты кто|что (?:это|ты) за бот|зачем ты|"
            r"what (?:\w+ )?(?:can|do|are) (?:you|u|i|this bot) (?:able to )?(?:do|ask)|who are (?:you|u)|"
            r"i'?m (?:lost|confused)|"
            r"(?:ничего )?не понимаю|запутал\w+",
        ),
        r"нужен|such|else",
        shows=True,
    ),
    Cued(
        "word",
        (r"добав\w+|запис\w+|запиши|сохран\w+|внести|add|save", rf"слово|{_WORDS}"),
        r"нов\w+|сво\w+|new|own",
        shows=True,
    ),
    Cued(
        "help", (r"как|how", r"удал\w+|измен\w+|исправ\w+|delete|remove|edit", rf"слово|перевод|{_WORDS}"), shows=True
    ),
    Cued("packs", (rf"(?:{_WORDS}) (?:для|про|на тему|по теме|about|for)",), r"english", is_confirmed=True),
    Cued("quizsize", (_WORDS, r"(?:слишком|очень) много|поменьше|меньше|too many|fewer|less"), is_confirmed=True),
    Cued(
        "testlevel",
        (
            _WORDS,
            r"(?:слишком|очень) (?:легк|прост|сложн)\w+|по(?:сложнее|легче|проще)|too (?:easy|hard)|harder|easier",
        ),
        is_confirmed=True,
    ),
    Cued(
        "remind",
        (r"(?:слишком|очень) (?:рано|поздно)|too (?:early|late)",),
        rf"{MORNINGS}|пишешь|квиз|quiz",
        is_confirmed=True,
    ),
    Cued("words", (r"список",), shows=True),
    Cued("example", (r"пример\w*|examples?",), r"друг\w+|один|приведи|больше|another|more|one|other", shows=True),
    Cued(
        "make",
        (r"сдела\w+|созда\w+|состав\w+|сгенер\w+|преврати|make|create|generate|turn", rf"{_CARDS}|колоду|deck"),
        rf"{THIS_TEXT}|{_NOTES}|нов\w+|new|into",
        shows=True,
    ),
    Cued("addnote", (r"сохран\w+|запиши|добав\w+|save|keep|add", _NOTES), rf"{THIS_TEXT}|as"),
    Cued(
        "wordsfrom",
        (r"найди|выпиши|выбери|вытащи|разбери|сложные|незнакомые|find|pick|extract|difficult|unknown", THIS_TEXT),
        rf"{_WORDS}|нов\w+|new|hard",
    ),
    Cued(
        "export anki",
        (r"anki|анки", r"экспорт\w*|выгру\w+|скача\w+|перен[ео]с\w+|перекин\w+|сохран\w+|export|download|send|move"),
        f"{_WORDS}|{_CARDS}|файл\\w*|into|file",
        shows=True,
    ),
    Cued(
        "import",
        (r"импорт\w*|загруз\w+|import|upload",),
        rf"{_WORDS}|{_CARDS}|спис\w+|файл\w*|колод\w+|anki|анки|quizlet|excel|file|deck",
        shows=True,
    ),
    Cued(
        "export all",
        (r"б[еэ]кап\w*|резервн\w+ копи\w+|backup|back up",),
        r"сдела\w+|данн\w+|make|data|everything",
        shows=True,
    ),
    Cued(
        "export",
        (r"экспорт\w*|выгру\w+|скача\w+|export|download",),
        rf"{_WORDS}|{_CARDS}|спис\w+|файл\w*|таблиц\w+|excel|[эе]ксел\w+|file|as",
        shows=True,
    ),
    Cued(
        "stoppomodoro",
        (
            r"помодоро|помидор\w*|таймер\w*|pomodoro|timer",
            r"останов\w+|выключ\w+|отключ\w+|отмен\w+|убери|stop|cancel|off|kill",
        ),
        r"turn",
    ),
    Cued(
        "startpomodoro",
        (r"помодоро|помидор\w*|таймер\w*|pomodoro|timer", rf"{_STARTING}|постав\w+|давай|хочу|set|let'?s"),
    ),
    Cued(
        "pomodoro",
        (r"помодоро|помидор\w*|таймер\w*|pomodoro|timer",),
        r"осталось|времени|до|конца|time|left|long",
        shows=True,
    ),
    Cued(
        "undo",
        (
            r"отмен\w+|откат\w+|верни\w*|вернуть|undo|revert|take (?:\w+ )?back|oops|не то(?:т|"
            r" слово)? добавил\w?|по ошибке|(?:удали|убери) последн\w+(?: слово)?|(?:delete|remove) the last(?: word)?",
        ),
        r"последн\w+|предыдущ\w+|действие|было|назад|обратно|добавление|удаление|случайно|last|one|action|change",
        is_confirmed=True,
    ),
    Cued(
        "done",
        (r"хватит|достаточно|все|закончи\w+|заканчива\w+|enough|done|finished|that'?s (?:it|all)", _TODAY),
        r"устал\w?",
        is_confirmed=True,
    ),
    Cued(
        "erase",
        (r"удал\w+|сотри|стереть|delete|erase|wipe|remove", r"данн\w+|аккаунт|профиль|обо мне|data|account|profile"),
        is_confirmed=True,
    ),
    Cued(
        "invite",
        (r"пригла\w+|поделиться|invite|share",),
        r"друг\w+|подруг\w+|ботом|ссылк\w+|friends?|someone|link",
        is_confirmed=True,
    ),
)


_OF_A_DECK = {
    "test": r"(?:про|по)?тест\w*|провер\w+|спроси|погоня\w+|квиз\w*|опрос\w*|вопрос\w+|test|quiz|ask|questions",
    "review": rf"(?:по)?повтор\w+|{_STUDY}|review|revise|go over|repeat",
    "cards": rf"{_CARDS}|колод\w+|покажи|открой|deck|show|open",
}


def read_deck_request(words: str, decks: Sequence[str]) -> Understanding:
    """`давай повторим историю`: the deck's name may be in any case."""
    for name in decks:
        named = " ".join(rf"{re.escape(stem)}\w{{0,3}}" for stem in stems_of(spoken(name).split()))
        slash = next(
            (slash for slash, cue in _OF_A_DECK.items() if named and has(cue, words) and has(named, words)), ""
        )
        if slash and not unexplained(words, named, _OF_A_DECK[slash], _OF_A_DECK["cards"], _STARTING, r"тем\w+"):
            return SureRequest(Request(slash, name))
    return NoRequest()


def read_by_cues(words: str) -> Understanding:
    """`words` are as `spoken` gives them."""
    if has(r"thanks?|спасибо", words) and has("for|за", words):
        return NoRequest()
    touched = [
        (len(unexplained(words, *cued.cues, cued.beside)), cued)
        for cued in _CUED
        if all(has(cue, words) for cue in cued.cues)
    ]
    touched.sort(key=lambda pair: pair[0])
    if not touched or touched[0][0]:
        return NoRequest(tuple(dict.fromkeys(cued.request for left, cued in touched if left <= MOST_UNEXPLAINED)))
    cued = touched[0][1]
    if cued.is_confirmed or (has(ENQUIRING, words) and not cued.shows):
        return UnsureRequest((cued.request,))
    return SureRequest(cued.request)
