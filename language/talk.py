"""Telling talk from answers: courtesies, yes and no, and requests to the bot."""

import re

from language.grading.phrases import is_blank, parts_of
from language.requests.wording import has, spoken, unexplained
from language.russian import is_said_to_someone
from study.text import plain, word_set

_COURTESY = (
    "thanks|thank you|thx|ty|a lot|so much|ok|okay|k|hi|hello|hey|bye|good (morning|night|evening)|cool|great|nice|"
    "wait|hold on|one (sec|second|moment|minute)|i need a (minute|moment|sec)|hm+|huh|what|"
    "got it|lol|later|спасибо|большое|тебе|спс|пасиб[оа]?|благодарю|ок|окей|оке|ага|угу|ладно|хорошо|понятно|ясно|"
    "понял|поняла|привет|здравствуй|здравствуйте|пока|добр(ое утро|ый день|ый вечер)|спокойной ночи|круто|супер|"
    "класс|отлично|щас|сейчас|потом|позже|секунду|минутку|погоди|подожди|[ах]{3,}|хм+|мм+|бот|"
    "ой|опечатка|давай|"
    "(привет|здравствуй(те)?|добр(ое утро|ый день|ый вечер)|hi|hello|hey)( бот)? "
    "(как (у тебя |твои )?(дела|жизнь|настроение|поживаешь|ты)|что нового|how are (you|u)( doing)?|what'?s up)"
)
_YES = {"yes", "y", "yeah", "yep", "ok", "sure", "confirm", "all", "да", "ага", "ок", "давай", "подтверждаю", "все"}
_SMALL_TALK = re.compile(f"(?:(?:{_COURTESY})(?: |$))+")
_VERDICTS = dict.fromkeys(("yes", "y", "right", "i was right", "да", "верно", "я был прав", "я была права"), True)
_VERDICTS |= dict.fromkeys(("no", "n", "wrong", "i was wrong", "нет", "неверно", "я ошибся", "я ошиблась"), False)
LONGEST_TALK = 25  # words
_ABOUT_US = word_set(
    "я мне меня мной мы нам ты тебе тебя вы вам давай давайте пожалуйста плиз можно надо нужно некогда надоело "
    "устал устала занят занята хватит завтра вечером утром потом позже попозже сегодня сейчас бот квиз "
    "скучно лень телефон мин минут минуту минуты секунд brb gimme afk "
    "слов карточек вопросов слишком поменьше побольше полегче помедленнее "
    "me my please pls plz let's lets tomorrow tonight later bot quiz sorry busy tired"
)
_ENGLISH_OPENING = re.compile(
    r"(?:i|i'm|im|i'll|i've|i'd|you|u|can (?:you|u|we|i)|could (?:you|we)|would you|let|give|send|show|tell|ask|remind|"
    r"back in|be right back|"
    r"wait|hold on|hang on|go back|not now|no more|enough|too (?:many|much|hard|easy|long|fast)|fewer|"
    r"that's (?:too|not|enough|wrong)|this (?:card|question|one|is (?:too|so|boring|wrong))|"
    r"(?:what|why|how|where|when|who)(?:'s| is| are| was| do| does| did| many| much| long| can))\b"
)
_ENGLISH_HEDGE = re.compile(
    r"\b(?:i(?:'m| am)? (?:really |honestly )?(?:think|believe|guess|suppose|would say|not sure|forg[oe]t|have no \w+|"
    r"(?:don'?t|do not|can'?t) (?:know|remember|recall))|i'd say)\b"
)


def is_talk(text: str) -> bool:
    """Whether it may be said to the bot rather than in answer to its question. Hedging and "no idea" are answers."""
    words = plain(text).split()
    if len(words) > LONGEST_TALK or is_blank(text) or re.search(r"\w ?= ?\w", text):
        return False
    if re.match(r"[^\W\d][\w' ]{0,30}:\s*\S", text):
        return False
    rest = _ENGLISH_HEDGE.sub("", " ".join(part.key for part in parts_of(text))).split()
    return (
        bool(_ABOUT_US.intersection(rest))
        or any(map(is_said_to_someone, rest[:3]))
        or (len(rest) > 1 and rest[0] in ("еду", "лечу"))  # as a first word, these are the verbs
        or (len(rest) > 1 and _ENGLISH_OPENING.match(" ".join(rest)) is not None)
        or (len(rest) > 2 and "?" in text)
    )


def is_like_a_translation(text: str) -> bool:
    """Each of its parts is shaped like a dictionary's translation: `стол`, `быстро`, `горячий чай`, `брать в долг`."""
    for part in parts_of(text):
        head, *rest = part.words
        is_headword = not head.known or (
            head.text in head.lemmas and (head.nominative or head.kind not in ("n", "adj"))
        )
        is_inflected_verb = head.kind == "v" and not any(head.text == verb for verb, _aspect in head.infinitives)
        if rest:
            is_shaped = (head.kind == "v" and len(rest) < 3) or (head.kind == "adj" and [w.kind for w in rest] == ["n"])
        else:
            is_shaped = head.kind != "function" and not head.text.isdecimal()
        if is_inflected_verb or not is_headword or not is_shaped:
            return False
    return not is_talk(text)


def own_verdict(text: str) -> bool | None:
    """Whether the learner calls their own answer right; None if they say neither."""
    return _VERDICTS.get(plain(text))


def is_small_talk(text: str) -> bool:
    words = plain(text)
    if not words:  # emoji and brackets, but not the dash or question mark of "I don't know"
        return not re.fullmatch(r"[-–—?,;\s]+", text)
    return len(words) < 60 and _SMALL_TALK.fullmatch(words) is not None


def is_putting_off(text: str) -> bool:
    """`я сегодня устал, давай завтра`."""
    words = spoken(text)
    excuse = (
        r"устала?|нет (?:сил|времени)|(?:сил|времени) нет|некогда|занята?|не (?:сегодня|могу|хочу|буду)|"
        r"(?:давай|лучше|до|на) завтра|tired|busy|not today|no time|(?:let'?s .*|maybe|see you) tomorrow"
    )
    beside = r"сегодня|завтра|очень|сильно|продолжим|позанимаемся|заниматься|отложим|today|tomorrow|too|very"
    return has(excuse, words) and not unexplained(words, excuse, beside)


def is_agreement(text: str) -> bool:
    words = plain(text).split()
    return 0 < len(words) <= 3 and words[0] in _YES and not {"no", "not", "нет", "не"} & set(words)


def is_refusal(text: str) -> bool:
    return is_cancellation(text) or plain(text) in ("no", "нет", "не надо")


def is_cancellation(text: str) -> bool:
    return plain(text) in ("cancel", "отмена", "отменить")


def is_skipping(text: str) -> bool:
    return plain(text) in ("skip", "later", "пропустить", "пропусти", "потом", "позже")
