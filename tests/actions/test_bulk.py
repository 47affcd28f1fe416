import pickle

import pytest

from actions.bulk import Bulk


@pytest.mark.parametrize("length", [0, 1, 1203])
def test_another_process_reads_it_as_the_same_list(length):
    numbers = list(range(length))
    packed = pickle.loads(pickle.dumps(Bulk(numbers)))
    passed_on = pickle.loads(pickle.dumps(packed))
    assert (len(passed_on), list(passed_on)) == (length, numbers)
    for part in (slice(3), slice(498, 1002), slice(-2, None), slice(None, None, -7)):
        assert packed[part] == numbers[part]
    assert [packed[at] for at in range(-length, length, 400)] == [numbers[at] for at in range(-length, length, 400)]
