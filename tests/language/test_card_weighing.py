"""Answers in other words than the card's: what passes, what fails, and what is left to the learner."""

import json
import random
import re
from importlib.resources import files

import pytest

from language.grading.cards import CardGrader
from language.grading.chances import TREES
from language.grading.loose_overlap import LooseOverlap
from language.grading.signs import signs_of
from language.terms import Lexicon, tokens_in
from study.judgement import Finding

PARAPHRASES = [
    ("Why do we shiver?", "Muscle contractions generate heat", "muscles twitch to produce warmth"),
    ("What does a thermostat do?", "Maintains a constant temperature", "keeps the temp steady"),
    ("What is a tariff?", "A tax on imported goods", "duty paid on foreign products"),
    ("Зачем нужен карантин?", "Чтобы предотвратить распространение болезни", "остановить передачу инфекции"),
    ("Что делает якорь?", "Удерживает судно на месте", "держит корабль на одном месте"),
]


@pytest.fixture(scope="module")
def grader(dictionary):
    return CardGrader(Lexicon(dictionary))


@pytest.mark.parametrize(("question", "reference", "answer"), PARAPHRASES)
def test_a_paraphrase_passes_and_never_with_a_not(grader, question, reference, answer):
    assert grader.judge(question, reference, answer).is_right
    words, negation = answer.split(), "not" if answer.isascii() else "не"
    for at in range(len(words)):
        assert not grader.judge(question, reference, " ".join([*words[:at], negation, *words[at:]])).is_right


def test_a_fluent_answer_to_another_card_never_passes(grader):
    for (question, reference, _), (_, _, answer) in (random.Random(seed).sample(PARAPHRASES, 2) for seed in range(30)):
        assert not grader.judge(question, reference, answer).is_right


@pytest.mark.parametrize(
    ("question", "reference", "right", "not_right"),
    [
        ("Where does malloc allocate?", "On the heap", "heap", "on the stack"),
        ("Which key has three sharps?", "A major", "a major", "e major"),
        ("Скорость звука?", "340 м/с", "340 м/с", "340 м/ч"),
        ("Rhyme scheme of a couplet stanza?", "AABB", "aabb", "abab"),
        ("How is density found?", "Mass divided by volume", "mass over volume", "volume over mass"),
        ("How is work found?", "Force × distance", "force times distance", "force divided by distance"),
        ("What is a mule's coat like?", "Naturally spotless", "naturally has no spots", "naturally has spots"),
        ("How does wind look?", "It is invisible", "you cant see it", "you can see it"),
        (
            "What is pragmatism?",
            "Judging ideas by results rather than origins",
            "judge ideas by results",
            "judging ideas by origins",
        ),
        (
            "Чем кран отличается от лебёдки?",
            "Кран поворачивает груз, лебёдка тянет трос",
            "лебедка тянет трос, кран поворачивает груз",
            "лебедка поворачивает груз, кран тянет трос",
        ),
        (
            "State Ohm's law",
            "Current is proportional to voltage",
            "current proportional to voltage",
            "current is hardly proportional to voltage",
        ),
        ("Кто основал Москву?", "Князь Юрий Владимирович", "юрий владимирович", "князь владимир"),
        ("Who sets food safety rules?", "European Food Authority", "the EFA", "european banking authority"),
        ("Who guards health?", "World Health Organization", "world health org", "world customs organization"),
        (
            "What happens at dusk?",
            "The tower casts its shadow on the church",
            "tower casts its shadow on the church",
            "the church casts its shadow on the tower",
        ),
        ("Как движется спутник?", "Луна летит вокруг Земли", "вокруг земли летит луна", "вокруг луны летит земля"),
        ("How is pressure found?", "Force divided by area", "force per unit of area", "area per unit of force"),
        ("Does a bicycle need fuel?", "No", "it doesnt need any", "not without a rider"),
        ("Нужен ли парусу мотор?", "Нет", "мотор ему не нужен", "не помню"),
    ],
)
def test_one_telling_change_stops_a_pass(grader, question, reference, right, not_right):
    assert grader.judge(question, reference, right).is_right
    assert not grader.judge(question, reference, not_right).is_right


@pytest.mark.parametrize(
    ("question", "reference", "right", "wrong"),
    [
        (
            "What did the treaty do?",
            "Spain ceded Florida to Britain",
            "spain gave florida to britain",
            "britain ceded florida to spain",
        ),
        ("Год Куликовской битвы?", "1380", "тысяча триста восемьдесят", "тысяча триста восемьдесят первый"),
        ("Год полёта Гагарина?", "1961", "в тысяча девятьсот шестьдесят первом", "1963"),
        ("Когда День Победы?", "9 мая", "09.05", "09.06"),
        ("Chance of a six?", "1/6", "одна шестая", "одна пятая"),
        ("Eggs in the box?", "12", "a dozen", "half a dozen"),
        ("Сколько камер в сердце птицы?", "Четыре", "четырехкамерное", "трехкамерное"),
        ("Mass of the load?", "2500 кг", "2,5 тонны", "25 тонн"),
        ("Depth of the pool?", "6 feet", "6 ft", "6 metres"),
        ("Voting age?", "At age 18", "eighteen", "21"),
        ("Which bone joins arm and chest?", "Clavicle", "collarbone", "femur"),
        ("Где жил Раскольников?", "Санкт-Петербург", "спб", "москва"),
    ],
)
def test_another_wording_of_the_same_value(grader, question, reference, right, wrong):
    assert grader.judge(question, reference, right).is_right
    assert grader.judge(question, reference, wrong).is_wrong


def test_initials_that_spell_a_word_are_not_failed(grader):
    assert not grader.judge("Who guards health?", "World Health Organization", "the WHO").is_wrong


def test_a_count_in_grammar_is_no_exercise_in_forms(grader):
    assert not grader.judge("Сколько падежей в немецком языке?", "Четыре", "четыпе").is_wrong


def test_another_name_for_the_question_is_left_to_the_learner(grader):
    assert grader.judge("Что такое диэлектрик?", "Вещество, не проводящее ток", "изолятор").grade is None


def test_the_trees_ask_only_for_signs_that_are_counted(dictionary):
    counted = set()

    def note_signs(overlap, by_rules, _typed):
        counted.update(signs_of(LooseOverlap(overlap), Finding.UNCLEAR))
        return by_rules

    CardGrader(Lexicon(dictionary), note_signs).judge(*PARAPHRASES[0])
    asked = set(map(json.loads, re.findall(r'"[^"]+"', TREES.read_text(encoding="utf-8"))))
    assert asked == counted


def test_each_other_name_is_found_by_its_opening():
    lines = (files("language.grading") / "equivalents.txt").read_text(encoding="utf-8").splitlines()
    phrases = [phrase for line in lines if line and not line.startswith("#") for phrase in line.split(" = ")]
    assert [phrase for phrase in phrases if phrase.split()[0][:3] != tokens_in(phrase)[0][:3]] == []


@pytest.mark.parametrize("name", ["english.txt", "russian.txt"])
def test_each_line_of_stand_ins_is_in_the_format(name):
    lines = (files("language.stand_ins") / name).read_text(encoding="utf-8").splitlines()
    word = "[a-zа-я0-9]+"
    assert [line for line in lines if not re.fullmatch(rf"{word}:(?: {word})*(?: \|(?: {word})+)?", line)] == []
    assert len({line.partition(":")[0] for line in lines}) == len(lines)
