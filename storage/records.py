"""What the records of one learner share."""

import msgspec

from storage.database import Transaction


class Records:
    """Queries that are all scoped to one learner, inside one transaction."""

    def __init__(self, transaction: Transaction, learner_id: int) -> None:
        self._db = transaction
        self._learner = learner_id


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
