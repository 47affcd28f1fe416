"""What every reader of files is given."""

from datetime import date, tzinfo
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile


class Upload(NamedTuple):
    content: bytes
    deck: str  # for cards that name none
    today: date
    zone: tzinfo

    def unzipped(self) -> ZipFile:
        return ZipFile(BytesIO(self.content))
