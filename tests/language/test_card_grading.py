import pytest
from hypothesis import given
from hypothesis import strategies as st

from language.grading.cards import CardGrader
from language.terms import Lexicon
from study.judgement import Finding

GENE = "a segment of DNA that codes for a protein, serving as the unit of heredity"
SENATE = "высший орган управления, созданный в 1711 году"
PIECES = [*"\n.,:?-—=()/_", "cells", "or", "not", "no", "Name one", "past", "Клетка", "это", "1945", "grow", "A."]
PIECES += ["10^999", "3", "1/0", "years", "bc", "а", "x^2", "log", "O(", "0", "from", "to", "___"]
texts = st.lists(st.sampled_from(PIECES), max_size=10).map(" ".join)


@pytest.fixture(scope="module")
def grader(dictionary):
    return CardGrader(Lexicon(dictionary))


@pytest.mark.parametrize(
    ("reference", "answer", "finding"),
    [
        ("Iron and carbon", "carbon, iorn", Finding.COMPLETE),
        ("1,500,000", "1.5 million", Finding.COMPLETE),
        ("Двести сорок", "240", Finding.COMPLETE),
        ("Random access memory", "RAM", Finding.COMPLETE),
        ("Isaac Newton", "newton", Finding.COMPLETE),
        ("It is invisible", "not visible", Finding.COMPLETE),
        ("Rome destroyed Carthage", "Carthage was destroyed by Rome", Finding.COMPLETE),
        ("Iron and carbon", "iron", Finding.INCOMPLETE),
        ("In 1812", "1821", Finding.WRONG_NUMBER),
        ("-40", "40", Finding.WRONG_NUMBER),
        ("Пётр I", "Пётр III", Finding.WRONG_NUMBER),
        ("Sound needs a medium", "sound doesn't need a medium", Finding.NEGATED),
        ("Non-toxic and non-flammable", "toxic and flammable", Finding.NEGATED),
        ("Нет", "да", Finding.NEGATED),
        ("Rome destroyed Carthage", "Carthage destroyed Rome", Finding.SWAPPED),
        ("Путь разделить на время", "время разделить на путь", Finding.SWAPPED),
        ("Вдох, затем выдох", "выдох затем вдох", Finding.SWAPPED),
        ("Three oxen, sheep and goat", "three sheep, oxen and goat", Finding.UNCLEAR),
        ("Acids are sour, bases are bitter", "acids are bitter bases are sour", Finding.SWAPPED),
        ("Вдох — в лёгкие, выдох — из лёгких", "вдох из легких выдох в легкие", Finding.SWAPPED),
        ("Invisible and non-toxic", "visible and toxic", Finding.NEGATED),
        ("It cannot fly but can swim", "it can fly but cannot swim", Finding.SWAPPED),
        ("Mean and median", "median", Finding.INCOMPLETE),
        ("Hot and wet all year", "wet and hot all year", Finding.COMPLETE),
        ("Francis Bacon", "F. Bacon", Finding.COMPLETE),
        ("Bone marrow", "bonemarrow", Finding.COMPLETE),
        ("Sodium chloride (NaCl)", "nacl", Finding.COMPLETE),
        ("It lowers blood pressure", "reduces blood pressure", Finding.COMPLETE),
        ("It lowers blood pressure", "raises blood pressure", Finding.NEGATED),
        ("Hypertonic", "hypotonic", Finding.DIFFERENT),
        ("Ring Species", "species", Finding.INCOMPLETE),
        ("oceanic ridge", "basalt or granite", Finding.DIFFERENT),
        ("The Red Sea", "sea", Finding.INCOMPLETE),
        ("Osmosis", "o", Finding.UNCLEAR),
        ("Tin or zinc", "tin", Finding.COMPLETE),
        ("Tin, lead or zinc", "tin", Finding.UNCLEAR),
        ("Bone marrow", "bone ma", Finding.COMPLETE),
        ("Osmosis", "no clue sorry", Finding.BLANK),
        ("Mitosis", "meiosis", Finding.DIFFERENT),
        ("red, blue, yellow", "red blue yellow green", Finding.UNCLEAR),
        ("Seven", "seven or eight", Finding.UNCLEAR),
        ("Sparta defeated Athens", "athens lost to sparta", Finding.COMPLETE),
        ("Sparta defeated Athens", "sparta lost to athens", Finding.NEGATED),
        ("The making, sale and use of arms", "use, making and sale of arms", Finding.COMPLETE),
        ("Distance / time", "time / distance", Finding.SWAPPED),
        ("Иван Сергеевич Тургенев", "тургенеф", Finding.COMPLETE),
        ("Щитовидная железа", "щитовидная", Finding.COMPLETE),
        ("Щитовидная железа", "железа", Finding.INCOMPLETE),
        ("Клод Моне", "мане", Finding.UNCLEAR),
        ("Ethane", "ethene", Finding.DIFFERENT),
        ("Chlorophyll", "klorofil", Finding.COMPLETE),
        ("To keep the engine cool", "i dont know, i missed that class", Finding.BLANK),
    ],
)
def test_findings(grader, reference, answer, finding):
    assert grader.judge("Well?", reference, answer).finding is finding


@pytest.mark.parametrize(
    ("question", "reference", "answer", "finding"),
    [
        ("What is a gene?", GENE, "a piece of DNA that codes for a protein", Finding.COMPLETE),
        ("What is a gene?", GENE, "DNA coding for a protein", Finding.COMPLETE),
        ("What is a gene?", GENE, "a piece of DNA", Finding.INCOMPLETE),
        ("What is a gene?", GENE, "a segment of RNA that codes for a protein", Finding.DIFFERENT),
        ("What is a gene?", GENE, "the unit of heredity", Finding.UNCLEAR),
        (
            "What is a delta?",
            "low flat land built from sediment at the mouth of a river",
            "land at a river mouth",
            Finding.COMPLETE,
        ),
        (
            "Что такое вето?",
            "право главы государства отклонить закон, например бюджет",
            "право отклонить закон",
            Finding.COMPLETE,
        ),
        ("What is inflation?", "a general rise in the price level over time", "rise in prices", Finding.COMPLETE),
        ("What is acceleration?", "change in velocity over time", "change in velocity", Finding.INCOMPLETE),
        ("Что такое Сенат?", SENATE, "высший орган управления", Finding.COMPLETE),
        ("Что такое Сенат?", SENATE, "высший орган управления, созданный в 1721 году", Finding.UNCLEAR),
        ("Что это и когда создано?", SENATE, "высший орган управления", Finding.INCOMPLETE),
        ("Name a noble gas", "neon", "helium", Finding.UNCLEAR),
        ("Name one noble gas.", "helium, neon, argon", "neon", Finding.COMPLETE),
        ("Name two noble gases.", "helium, neon, argon", "argon and neon", Finding.COMPLETE),
        ("Name two noble gases.", "helium, neon, argon", "neon", Finding.INCOMPLETE),
        ("Name one noble gas.", "helium, neon, argon", "xenon", Finding.UNCLEAR),
    ],
)
def test_the_core_is_enough(grader, question, reference, answer, finding):
    assert grader.judge(question, reference, answer).finding is finding


@pytest.mark.parametrize(
    ("question", "reference", "answer", "finding"),
    [
        ("What does the liver do?", "Stores glycogen using enzymes", "stores glycogen", Finding.COMPLETE),
        ("Какова функция хлоропластов?", "Синтез глюкозы из воды и CO2", "синтез глюкозы", Finding.COMPLETE),
        ("What does a pump do?", "Moves water from the well to the tank", "moves water", Finding.COMPLETE),
        (
            "What does a pump do?",
            "Moves water from the well to the tank",
            "moves water from tank to well",
            Finding.UNCLEAR,
        ),
        ("What does a mill do?", "Cleans and grinds grain", "cleans grain", Finding.INCOMPLETE),
        ("Что такое ромб?", "Равносторонний параллелограмм", "параллелограмм", Finding.INCOMPLETE),
    ],
)
def test_circumstances_may_be_left_out_but_not_got_wrong(grader, question, reference, answer, finding):
    assert grader.judge(question, reference, answer).finding is finding


@pytest.mark.parametrize(
    ("reference", "right", "wrong"),
    [
        ("Два года", "24 месяца", "два месяца"),
        ("2 bytes", "16 bits", "2 bits"),
        ("1.602 × 10⁻¹⁹", "1.6*10^-19", "1.6*10^19"),
        ("9,81 м/с²", "9.8", "8,9"),
        ("$40,000", "40k", "4000"),
        ("25%", "1/4", "52%"),
        ("1756–1763", "1756-63", "1756-65"),
        ("Henry VIII", "henry viii", "henry vii"),
        ("Четырнадцать", "четырнадцвть", "пятнадцать"),
    ],
)
def test_an_amount_is_compared_by_its_value(grader, reference, right, wrong):
    assert grader.judge("Well?", reference, right).is_right
    assert grader.judge("Well?", reference, wrong).is_wrong


@pytest.mark.parametrize(
    ("question", "reference", "answer", "is_right"),
    [
        ("What do plants take in?", "Carbon dioxide", "co2", True),
        ("Формула воды?", "H₂O", "н2о", True),
        ("Формула воды?", "H₂O", "вода", False),
        ("Кто запустил первый спутник?", "Советский Союз", "ссср", True),
        ("Кто собирает налоги?", "Государство", "гос-во", True),
        ("apple", "яблоко", "apple", False),
        ("Which vitamin?", "Vitamin B12", "vitamin b", False),
        ("Who sailed first?", "Magellan", "магеллан", True),
        ("What does RAM stand for?", "Random access memory", "ram", False),
        ("How many teeth has an adult?", "32", "32 pairs", False),
        ("How many teeth has an adult?", "32", "more than 32", False),
    ],
)
def test_another_way_to_write_it_passes_unless_it_says_less_or_more(grader, question, reference, answer, is_right):
    assert grader.judge(question, reference, answer).is_right is is_right


@pytest.mark.parametrize(
    ("reference", "answer", "left_out"),
    [
        ("Iron, carbon and a little chromium", "iron and carbon", "little chromium"),
        ("In Rome in 44 BC", "44 bc", "Rome"),
        ("Соль и вода", "соль, а дальше не помню", "вода"),
        (GENE, "a piece of DNA", "codes for a protein"),
    ],
)
def test_a_hard_says_what_was_left_out(grader, reference, answer, left_out):
    assert grader.judge("What is it?", reference, answer).left_out == left_out


@pytest.mark.parametrize(
    ("question", "reference", "right", "wrong"),
    [
        ("Past simple of begin?", "began", "Began.", "begun"),
        ("Plural of woman?", "women", "the women", "woman"),
        ("Comparative of good?", "better", "better", "best"),
        ("She ___ (go) to school.", "goes", "she goes to school", "go"),
        ("Noun from advise?", "advice", "advice", "advise"),
        ("Past of learn?", "learnt / learned", "learned", "learns"),
        ("They ___ already.", "have left", "they've left", "has left"),
        ("Three forms of see?", "see, saw, seen", "see saw seen", "see seen saw"),
        ("Put into the passive: They built it.", "It was built", "it was built", "it is built"),
        ("mouse →", "mice", "mice", "mouses"),
        ("Родительный падеж множественного числа от «носок»?", "носков", "Носков", "носок"),
        ("I am good ___ chess.", "at", "at", "in"),
        ("Can you give me some ____?", "advice", "some advice", "advise"),
        ("Two ____ came in.", "women", "two women", "woman"),
        ("She ____ to school daily.", "goes", "goes", "go"),
        ("The film has already ____.", "begun", "Begun", "began"),
        ("Don't ____ your keys.", "lose", "lose", "loose"),
        ("Как по-английски «совет»?", "advice", "advcie", "advise"),
        ("to begin", "began", "began", "begun"),
        ("Operator for not equal?", "!=", " != ", "=="),
        ("How do you test that they differ?", "x != y", "x!=y", "x == y"),
        ("Which language has templates?", "C++", "c++", "C"),
    ],
)
def test_where_the_form_is_the_point_it_must_be_right(grader, question, reference, right, wrong):
    assert grader.judge(question, reference, right).is_right
    assert grader.judge(question, reference, wrong).is_wrong


@pytest.mark.parametrize(
    ("question", "reference", "answer", "finding"),
    [
        ("When is the past simple used?", "for finished actions", "a finished action", Finding.COMPLETE),
        ("Какая форма правления в Испании?", "Монархия", "монархии", Finding.COMPLETE),
        ("Blood is filtered by the ____.", "kidneys", "kidney", Finding.COMPLETE),
        ("An ____ is a set of steps.", "Algorithm", "algorithms", Finding.COMPLETE),
        ("Who ruled Egypt in the past?", "Pharaohs", "the pharaoh", Finding.COMPLETE),
        ("Он ходит в школу", "He goes to school", "he go to school", Finding.UNCLEAR),
        ("Operator for not equal?", "!=", "≠", Finding.UNCLEAR),
    ],
)
def test_elsewhere_another_form_is_no_mistake(grader, question, reference, answer, finding):
    assert grader.judge(question, reference, answer).finding is finding


@pytest.mark.parametrize(
    ("question", "reference", "answer"),
    [
        ("Formula of carbon monoxide?", "CO", "Co"),
        ("Куда движется вода?", "в клетку", "через клетку"),
        ("The film has already ____.", "begun", "started"),
        ("What do you call a recommendation?", "advice", "advise"),
        ("Symbol for cobalt?", "Co", "CO"),
        ("Symbol for nobelium?", "No", "maybe NO"),
        ("When?", "in 1900", "before 1900"),
        ("Where is DNA kept?", "in the nucleus", "around the nucleus"),
        ("Куда летят птицы?", "на север", "с севера"),
        ("Ohm's law?", "I = U/R", "U = IR"),
        ("Area of a circle?", "pi*r^2", "3.14 r^2"),
        ("Binary search takes?", "O(log n)", "logarithmic time"),
        ("Binary search takes?", "O(log n)", "O(log n) or O(n)"),
        ("Simplify 4x/2", "2x", "4x/2"),
        ("Quicksort takes?", "O(n log n) on average", "O(log n) on average"),
    ],
)
def test_a_near_miss_that_may_be_right_is_asked(grader, question, reference, answer):
    assert grader.judge(question, reference, answer).finding is Finding.UNCLEAR


@pytest.mark.parametrize(("reference", "answer"), [("Co", "co"), ("NaCl", "Nacl"), ("pH", "PH"), ("No", "NO")])
def test_haste_and_a_phones_capital_are_no_other_symbol(grader, reference, answer):
    assert grader.judge("Well?", reference, answer).is_right


@pytest.mark.parametrize(
    ("reference", "right", "wrong"),
    [
        ("carry blood away from the heart", "carry blood from the heart", "carry blood to the heart"),
        ("carry blood to the heart", "carry blood back towards the heart", "carry blood away from the heart"),
        ("несут кровь от сердца", "несут кровь из сердца", "несут кровь к сердцу"),
        ("transport out of the cell", "transport from the cell", "transport into the cell"),
        ("in the nucleus", "inside the nucleus", "outside the nucleus"),
        ("до войны", "перед войной", "после войны"),
        ("switch the power on", "switch on the power", "switch the power off"),
        ("from hot air to cold air", "to cold air from hot air", "to hot air from cold air"),
    ],
)
def test_the_opposite_direction_is_wrong(grader, reference, right, wrong):
    assert grader.judge("Well?", reference, right).is_right
    assert grader.judge("Well?", reference, wrong).is_wrong


@pytest.mark.parametrize(
    ("reference", "right", "wrong"),
    [
        ("O(log n)", "log n", "O(n log n)"),
        ("O(n log n)", "nlogn", "O(n)"),
        ("O(1)", "it's O(1)", "O(n)"),
        ("pi*r^2", "A = πr²", "2*pi*r"),
        ("E = mc^2", "mc2 = e", "E = mc"),
        ("1/2 mv^2", "m*v**2 / 2", "mv^2"),
        ("PV = nRT", "pv=nrt", "PV = nR/T"),
        ("a^2 + b^2", "b squared + a squared", "a^2 - b^2"),
        ("cos x", "cos(x)", "-cos x"),
        ("2x", "2*x", "x^2"),
    ],
)
def test_a_formula_is_right_or_wrong_as_a_whole(grader, reference, right, wrong):
    assert grader.judge("Well?", reference, right).is_right
    assert grader.judge("Well?", reference, wrong).is_wrong


def test_a_formula_in_a_sentence_may_be_written_otherwise(grader):
    assert grader.judge("Quicksort takes?", "O(n log n) on average", "nlogn on average").is_right


@given(texts, texts, texts)
def test_any_answer_is_assessed_and_the_reference_itself_passes(grader, question, reference, answer):
    assert grader.judge(question, reference, answer).finding in Finding
    assert grader.judge(question, reference, reference).finding is Finding.COMPLETE
