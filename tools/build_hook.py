"""Builds the dictionary's index into the wheel, so that the first start does not wait for it."""

import sys

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class IndexHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        sys.path.insert(0, self.root)
        from language.dictionary.index import HOME, ensure_index

        ensure_index(HOME)
