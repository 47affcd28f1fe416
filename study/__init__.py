"""The rules of study, as pure functions and frozen values: no I/O and no clock."""
