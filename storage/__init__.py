"""All SQL on `lesenka.db`: a module for each kind of record."""
