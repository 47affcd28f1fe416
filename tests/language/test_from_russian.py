from language.from_russian import english_for


def headwords(russian, dictionary):
    return [meaning.headword for meaning in english_for(russian, dictionary)]


def test_common_words_come_first(dictionary):
    assert {"postpone", "put off"} <= set(headwords("откладывать", dictionary)[:4])
    assert headwords("купил", dictionary)[0] == "buy"
    assert "cat" in headwords("коты", dictionary)
    assert headwords("", dictionary) == headwords("ыыыы", dictionary) == []


def test_rare_and_vulgar_words_only_for_want_of_others(dictionary):
    assert headwords("кошка", dictionary) == ["cat"]
    assert "bitch" in headwords("сука", dictionary)
