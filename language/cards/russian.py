"""Russian sentences. A question keeps their words in the same forms, so that it can't be ungrammatical."""

import re
from collections.abc import Iterator, Sequence

from language.cards.candidate import Candidate, blanked
from language.cards.grammar import NOUNS, Grammar, TaggedWord, WordClass
from language.russian import is_common_word, readings_of
from study.offer import Doubt
from study.text import fold, has_cyrillic, word_set

_PARTS_OF_SPEECH = {
    WordClass.NOUN: "NOUN",
    WordClass.ADJECTIVE: "ADJF PRTF COMP",
    WordClass.NUMBER: "NUMR NUMB ROMN",
    WordClass.VERB: "VERB PRTS ADJS PRED",
    WordClass.VERBAL: "INFN GRND",
    WordClass.ADVERB: "ADVB PRCL INTJ",
    WordClass.PREPOSITION: "PREP",
    WordClass.JOINER: "CONJ",
    WordClass.PRONOUN: "NPRO",
}
_ROLES = {part: role for role, parts in _PARTS_OF_SPEECH.items() for part in parts.split()}
_NAMES = word_set("Name Surn Patr Geox Orgn")
_SUBORDINATOR = re.compile(r"котор\w+|что|чтобы|если|когда|где|как|чь\w+|поскольку|хотя|чего|чем|почему|кто")
_COMPOUND_PREPOSITION = re.compile(
    r"с (?:помощью|целью)|при помощи|за сч[её]т|на основе|в (?:рамках|результате|виде|качестве|течение|ходе)"
)
_LIST = r"[^,]+(?:, [^,]+)+ (?:и|или) [^,]+|[^,]+(?:, [^,]+){2,}|(?:\S+ ){1,3}и(?: \S+){1,3}"
_HOLDS = (
    r"состо[ия]т из|включа[ею]т(?: в себя)?|(?:дел[ия]тся|подразделя[ею]тся) на|завис[ия]т от|содерж[иа]т|относятся"
)
_SO = r"поэтому|из-за чего|вследствие чего|в результате чего|благодаря чему|отчего|так что"  # the effect follows
_BECAUSE = r"потому что|так как|поскольку|из-за того,? что|благодаря тому,? что"


class Russian(Grammar):
    opening = re.compile(
        r"(?i)(?:однако|также|поэтому|таким образом|но|и|а|кроме того|итак|в итоге|в целом|"
        r"важно:|определение[:.]|опр\.|def\.|вывод:|примечание:),? "
    )
    pointer = re.compile(
        r"(?i)\b(?:эт(?:от|а|и|ого|ой|их|ом|ому|им|ими|у)|так(?:ой|ая|ое|ого|ом|ую)|так(?:ие|их|ими?)(?!,? как)|"
        r"данн(?:ый|ая|ое|ого|ой|ом)|здесь|там|тут|тогда(?! как| и только|, когда)|отсюда|(?:выше|ниже)\w{4,}|"
        r"выше(?=\W*$)|таблиц\w \d|рис|рисун\w+|слайд\w*|(?:то|те|тех|того|тот|том) (?:же|врем\w+|пор|период\w*))\b|"
        r"(?<![—–-] )\bэто\b|"
        r"^(?:так|затем|потом|далее|теперь|позже|позднее|друг\w+|оба|обе|последн\w+|в результате|иначе|то есть)\b"
    )
    pronoun = re.compile(r"(?i)\b(?:он|она|оно|они|его|её|ее|их|им|ему|ей|них|нём|нем|ней|него|нее|неё|ним|ними)\b")
    aside = re.compile(
        r"(?i)\b(?:я|мы|вы|ты|нас|нам|вас|вам|меня|мне|наш(?!ей эры)(?:а|е|и|его|ей|их|ем)?|ваш\w*|дз|todo|не знаю|"
        r"на первый взгляд|"
        r"рассмотрим|приведем|приведём|получаем|получим|допустим|предположим|обозначим|пусть)\b|"
        r"^(?:см|смотри|спросить|прочитать|повторить|выучить|уточнить|узнать|выяснить|проверить|домашнее|например|"
        r"схема|рис|фото|пример(?:ы|ом|ами)?|к примеру|не забыть|ex)\b"
    )
    label = re.compile(
        r"(?i)важно(?: помнить)?|(?:самое )?главное|введение|курс|предмет|контакты|"
        r"примечание|замечание|источники?|литература|ссылки|дата|вывод|итог|определени[ея]|термины|автор|"
        r"лектор|преподаватель|теги|план|содержание|оглавление|задача|задание|решение|ответы?(?: на вопросы)?|вопросы?|"
        r"(?:лекция|глава|тема|часть|шаг|рисунок|таблица|занятие|вопрос|задание|задача|билет|семинар) \S+"
    )
    attribute = re.compile(
        r"(?i)(?:основн\w+ |главн\w+ )?(?:цел[ьи]|задачи|функци[яи]|роль|причин[аы]|следстви[ея]|последствия|итоги|"
        r"результаты?|плюсы?|минусы?|преимуществ[ао]|недостат(?:ок|ки)|ограничения|"
        r"особенност[ьи]|виды|типы|этапы|признаки|свойства|суть|идея|принцип|формула|значение|описание|назначение)|"
        r"(?:перв|втор|трет|четв[её]рт|пят)\w+(?: \w+)?"
    )
    category = re.compile(
        r"(?i)\b(?:вид|тип|форм|класс|этап|стади|фаз|уровн|част|компонент|элемент|функци|причин|фактор|признак|"
        r"свойств|принцип|метод|способ|цел|задач|итог|последстви|особенност|преимуществ|недостатк|направлени|"
        r"критери|характеристик|групп)(?:ы|и|а|я|ов|ами|ями|ей|й)\b"
    )
    counting = re.compile(r"(?i)\b(?:дв[ае]|три|четыре|пять|шесть|семь)\b")
    asking = re.compile(r"(?i)(?:что|кто|когда|где|почему|зачем|чем|как|сколько|как(?:ой|ая|ое|ие|ов[аы]?)) ")
    replying = re.compile(r"(?i)(?:потому что|так как|чтобы|он|она|они|это|да|нет)\b")
    defining = (
        re.compile(r"(?P<term>[^,]+?),? (?:это|представля[ею]т собой|означает) (?P<meaning>.+)"),
        re.compile(
            r"Под (?P<term>[^\s,]+(?: [^\s,]+){0,3}?) (?:\w+о |также )?(?:понима|подразумева)(?:ют|ется|ются) "
            r"(?P<meaning>.+)"
        ),
        re.compile(r"(?P<term>(?:[^\s,]+ ){0,3}[^\s,]+) называ(?:ют|ется|ются) (?P<meaning>\S+(?: \S+){4,})"),
        re.compile(
            r"(?P<meaning>.+?),? (?:называ(?:ют|ется|ются)|принято называть) (?P<term>(?:[^\s,]+ ){0,3}[^\s,]+)"
        ),
    )
    naming = re.compile(r"\b(?:так называем\w+|называем\w+|получил\w* название|под названием) ")
    authoring = re.compile(
        r"(?:откры|изобре|основа|предложи|написа|разработа|сформулирова|созда|доказа|вве)л[аи]?|изобрёл|ввёл"
    )
    past = re.compile(r"\w*[лн][аиоы]?(?:с[ья])?|\w+[ыя]т[аоы]?|\w*(?:ик|ёс|ер|иб|ос)")
    idiom = re.compile(
        r"\b(?:име\w+ (?:место|(?:\w+ )?значение)|(?:сы|и)гра\w+ (?:\w+ )?роль|представля\w+ собой|"
        r"(?:включа|содерж)\w+ в себ[яе]|прин[яи]\w+ участие|оказ\w+ (?:\w+ )?(?:влияние|воздействие)|"
        r"да\w+ возможность)\b"
    )
    denied_cause = re.compile(
        r"\bне (?:только |столько |просто )?(?:потому|оттого|из-за|благодаря|вследствие|для того|чтобы|за сч[её]т)\b"
    )
    phrase_end = re.compile("[,;:]")
    exercise = re.compile(
        r"(?i)(?:примеры?|задача(?= *(?:\d|№|$))|задани[ея]|упражнени[ея]|решение\W*$|домашн\w+|"
        r"преподавател[ьи]|литература|источники\W*$|ссылки|"
        r"содержание\W*$|оглавление|план (?:лекции|занятия))\b|"
        r".*\b(?:курса\b|организационное\W*$|организационные (?:вопросы|моменты)|пример\W*$)"
    )
    unanswered = "В конспекте нет ответа."

    def ask_term(self, term: str) -> str | None:
        words = self.words(term)
        is_plain = (
            len(words) <= 3
            and not self.attribute.fullmatch((self.head(term) or words[0]).text)
            and all(word.role is not WordClass.NAME or word.text.isascii() for word in words)
        )
        return f"Что такое {self.inside(term)}?" if is_plain else None

    def ask_date(self, date: str) -> str:
        year = re.fullmatch(r"(\d{3,4})(?: ?г\.?| год)?", date)
        return f"Что произошло в {year[1]} году?" if year else f"Что произошло: {date}?"

    def ask_list(self, lead: str, count: int) -> str:
        return f"{lead}: назовите все ({count})."

    def with_subject(self, text: str, subject: str) -> str | None:
        pronoun = re.match(r"Он[аои]? ", text)
        head = self.head(subject)
        if pronoun is None or head is None:
            return None
        wanted = {"Он ": {"sing", "masc"}, "Она ": {"sing", "femn"}, "Оно ": {"sing", "neut"}, "Они ": {"plur"}}
        agrees = any(wanted[pronoun[0]] <= reading for reading in readings_of(head.text.lower()))
        return f"{subject} {text[pronoun.end() :]}" if agrees or not has_cyrillic(head.text) else None

    def is_clause(self, text: str) -> bool:
        has_subject = any(word.role in (*NOUNS, WordClass.PRONOUN) and word.may_be_subject for word in self.words(text))
        return has_subject and self.main_verb(text) is not None

    def relations(self, text: str) -> Iterator[Candidate]:
        for rule in (self._comparison, self._cause, self._condition, self._listing):
            yield from rule(text)

    def _comparison(self, text: str) -> Iterator[Candidate]:
        match = re.fullmatch(r"В отличие от ([^,]+), (.+)", text)
        subject = self.subject(match[2]) if match and not self.leans(match[1]) else ""
        if match and subject and (head := self.head(subject)):
            yield Candidate(
                f"Чем {subject} {'отличаются' if head.is_plural else 'отличается'} от {match[1]}?", match[2]
            )
        elif match := re.fullmatch(r"[^,]+, в отличие от [^,]+, (.+)", text):
            yield blanked(text, *match.span(1))
        match = re.fullmatch(r"([^,]+), (?:а|тогда как|в то время как) ([^,]+)", text)
        if match and self.subject(match[1]) and (second := self.subject(match[2])):
            yield blanked(text, match.start(2) + len(second) + 1, len(text), Doubt.KEY_PART)

    def _cause(self, text: str) -> Iterator[Candidate]:
        if match := re.fullmatch(rf"([^,]+), (?:и )?(?:{_SO}) ([^,]+)", text):
            if self.is_clause(match[1]) and self.is_clause(match[2]) and not self.leans(match[2]):
                yield Candidate(f"Почему {match[2]}?", f"потому что {self.inside(match[1])}")
            return
        for asking, links in (("Почему", _BECAUSE), ("Зачем", "для того,? чтобы|чтобы")):
            match = re.fullmatch(rf"(.+?),? ((?:{links}) (.+))", text)
            if match and self.is_clause(match[1]):
                question = Candidate(f"{asking} {self.inside(match[1])}?", match[2])
                is_simple = "," not in match[1] and (asking == "Почему" or "для того" in match[2])
                yield question if is_simple else blanked(text, *match.span(3), Doubt.KEY_PART)
        match = re.fullmatch(r"([^,]+?) (?:из-за|благодаря|вследствие|с помощью|пут[её]м|за сч[её]т) ([^,]+)", text)
        if match and self.subject(match[1]):
            yield blanked(text, *match.span(2))
        if match := re.fullmatch(r"(?:Так как|Поскольку) ([^,]+), (?!котор|что)(.+)", text):
            yield blanked(text, *match.span(1))
        match = re.fullmatch(r"([^,]+?) (?:привод[ия]т|привел[аио]?|привёл) к ([^,]+)", text)
        if match and self.is_phrase(match[1]):
            yield blanked(text, *match.span(2))

    def _condition(self, text: str) -> Iterator[Candidate]:
        match = re.fullmatch(r"(?:Если|Когда) ([^,]+), (?:то )?(?!котор|что)([^,]+)", text)
        if match and self.is_clause(match[1]):
            yield blanked(text, *match.span(2), Doubt.KEY_PART)
        elif (match := re.fullmatch(r"([^,]+), (?:если|когда) (.+)", text)) and self.subject(match[1]):
            yield blanked(text, *match.span(2), None if "называ" in match[1] else Doubt.KEY_PART)

    def _listing(self, text: str) -> Iterator[Candidate]:
        match = re.fullmatch(rf"[^,]+? (?:{_HOLDS}):? ({_LIST})", text)
        if match and self.main_verb(match[1]) is None:
            yield blanked(text, *match.span(1))
        match = re.fullmatch(rf"([^,]+?) (?:являются|бывают):? ({_LIST})", text)
        if match and (self.announces_list(match[1]) or " бывают" in text):
            yield blanked(text, *match.span(2))

    def _read(self, tokens: Sequence[re.Match[str]]) -> list[TaggedWord]:
        words: list[TaggedWord] = []
        for token in tokens:
            words.append(_word(token, words[-1] if words else None))
        return words

    def _is_common(self, word: str) -> bool:
        return is_common_word(fold(word))


def _word(token: re.Match[str], previous: TaggedWord | None) -> TaggedWord:
    text, start = token[0], token.start()
    if not text[0].isalnum():
        return TaggedWord(text, start, WordClass.SIGN)
    if text[0].isdigit() or re.fullmatch(r"[IVX-]+", text):
        return TaggedWord(text, start, WordClass.NUMBER)
    if not has_cyrillic(text):
        return TaggedWord(text, start, WordClass.NAME)
    if _SUBORDINATOR.fullmatch(text.lower()):
        return TaggedWord(text, start, WordClass.SUBORDINATOR)
    if previous and _COMPOUND_PREPOSITION.fullmatch(f"{previous.text} {text}".lower()):
        return TaggedWord(text, start, WordClass.PREPOSITION)
    readings = readings_of(text.lower())
    if "impr" in readings[0] and previous and previous.role in NOUNS:  # `часть суши` gives no order
        readings = tuple(reading for reading in readings if "impr" not in reading) or readings
    role = next((role for part, role in _ROLES.items() if part in readings[0]), WordClass.NOUN)
    is_a_capital_inside = text[0].isupper() and previous is not None and previous.text not in '"«'
    if role is WordClass.NOUN and (is_a_capital_inside or (text[0].isupper() and readings[0] & _NAMES)):
        role = WordClass.NAME
    nominative = next((reading for reading in readings if "nomn" in reading), None)
    is_governed = previous is not None and (
        previous.role is WordClass.PREPOSITION or (previous.role is WordClass.ADJECTIVE and not previous.may_be_subject)
    )
    return TaggedWord(
        text, start, role, "plur" in (nominative or readings[0]), nominative is not None and not is_governed
    )
