"""Answers whose words are nearly the card's, and which are right or wrong for all that."""

import pytest

from language.grading.cards import CardGrader
from language.terms import Lexicon


@pytest.fixture(scope="module")
def grader(dictionary):
    return CardGrader(Lexicon(dictionary))


@pytest.mark.parametrize(
    ("question", "reference", "right", "wrong"),
    [
        ("Суточная норма соли", "5 г", "5000 мг", "5 мг"),
        ("Когда крестили Русь?", "988 г.", "988 год", "989 г"),
        ("Dose?", "10–20 mg a day", "10-20 milligrams a day", "10-20 g a day"),
        ("Size of a block?", "2 KB", "2048 bytes", "2 mb"),
        ("Chance of two heads?", "25%", "1 in 4", "1 in 3"),
        ("Chance of two heads?", "25%", "a quarter", "a third"),
        ("Срок?", "30 минут", "полчаса", "полгода"),
        ("Норма пульса?", "60–80", "от 60 до 80", "от 60 до 90"),
        ("Когда родился Маркс?", "5 мая 1818 года", "5 мая 1818", "5 июня 1818"),
        ("When did the Bastille fall?", "14 July 1789", "july 14 1789", "14 june 1789"),
        ("Phenotype ratio in F2?", "3:1", "3 to 1", "1:3"),
        (
            "Burning of coal?",
            "Carbon + oxygen → smoke + heat",
            "oxygen + carbon -> heat + smoke",
            "smoke + heat -> carbon + oxygen",
        ),
        ("Price?", "Price = cost + margin", "price = margin + cost", "margin = price + cost"),
        ("Potential energy?", "PE = mgh", "mgh", "mg/h"),
        ("Superlative of good?", "the best", "it's the best", "better"),
        ("Paralysis of one side", "Hemiplegia", "hemiplegya", "hemiphagia"),
        ("Кто кому платит?", "Покупатель продавцу", "продавцу покупатель", "продавец покупателю"),
        (
            "What separates a square from a rhombus?",
            "A square has right angles",
            "right angles",
            "a rhombus has right angles",
        ),
        ("Who won at Hastings?", "Normans defeated Saxons", "the normans", "saxons defeated normans"),
        ("Which is older, Rome or Paris?", "Rome is older than Paris", "rome", "paris is older than rome"),
        ("Кариотип при синдроме Тёрнера", "45, X0", "45 х0", "46 х0"),
        ("Formula of ethanol?", "C2H5OH", "C2 H5 OH", "water"),
        ("Зачем солят рыбу?", "Чтобы избежать порчи", "чтоб не было порчи", "чтобы не избежать порчи"),
    ],
)
def test_a_right_and_a_wrong_answer_that_look_alike(grader, question, reference, right, wrong):
    assert grader.judge(question, reference, right).is_right
    assert grader.judge(question, reference, wrong).is_wrong


@pytest.mark.parametrize(
    ("question", "reference", "enough", "too_little"),
    [
        ("Who wrote Fidelio?", "Ludwig van Beethoven", "van beethoven", "van"),
        (
            "Kinds of rock?",
            "Igneous rock, sedimentary layers, metamorphic stone",
            "metamorphic igneous sedimentary",
            "igneous sedimentary",
        ),
        ("What does a leaf need?", "Carbon dioxide, water, light", "light, water, co2", "carbon, water, light"),
        ("Что сдаёт бухгалтер?", "Смету расходов и журнал расходов", "смету и журнал расходов", "журнал расходов"),
        ("Что вращает тело?", "Момент силы", "момент сил", "сила"),
        ("Ideal gas law?", "PV = nRT", "nrt = pv", "nRT"),
        ("Где была битва?", "На реке Калке", "на калке", "на реке"),
        ("Какой договор завершил войну?", "Ништадтский мир 1721 года", "ништадтский мир", "мир"),
        (
            "Какой договор и когда завершил войну?",
            "Ништадтский мир 1721 года",
            "ништадтский мир 1721",
            "ништадтский мир",
        ),
        ("The bone of the upper jaw?", "Maxilla (supramaxilla)", "supramaxilla", "jaw"),
        ("Where is the Louvre?", "Paris (France)", "paris", "france"),
        ("Which organelle makes ATP?", "Mitochondrion (organelle)", "mitochondrion", "organelle"),
        ("Which came first, jazz or rock?", "Rock came after jazz", "rock came after jazz", "rock"),
    ],
)
def test_what_may_be_left_out(grader, question, reference, enough, too_little):
    assert grader.judge(question, reference, enough).is_right
    assert not grader.judge(question, reference, too_little).is_right


@pytest.mark.parametrize(
    ("question", "reference", "answer"),
    [
        ("Связный граф без циклов", "Дерево", "лес"),
        ("Who wrote Leviathan?", "Thomas Hobbes", "thomas hobbes smith"),
        ("Stages of a frog's life", "Egg, tadpole, froglet, adult", "egg froglet tadpole adult"),
        (
            "Why does a sail fill?",
            "Wind presses on the back side and makes it bulge",
            "wind presses on the sail side and makes it bulge",
        ),
        ("Гетеротрофы", "Организмы, питающиеся готовыми веществами", "консументы"),
        ("Атеизм", "Учение, отрицающее существование бога", "бог не существует"),
        ("Какой фермент разрушает ацетилхолин?", "Холинэстераза", "хэз"),
        ("Which is older, Rome or Paris?", "Rome is older than Paris", "paris"),
        ("Who built the Colosseum?", "Rome", "the romans"),
        ("Height of Elbrus?", "5,642 m", "about 5600 m"),
        ("The brightest star of Centaurus?", "Rigil Kentaurus", "rigil"),
    ],
)
def test_without_a_sure_sign_the_learner_is_asked(grader, question, reference, answer):
    assert grader.judge(question, reference, answer).grade is None
