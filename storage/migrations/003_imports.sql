-- An import is written in short transactions, and its rows stay unseen until it is made live.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    at REAL NOT NULL,
    live INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX imports_hidden ON imports (id) WHERE NOT live;
CREATE VIEW hidden_imports AS SELECT id FROM imports WHERE NOT live;

ALTER TABLE cards ADD COLUMN import_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cards ADD COLUMN pictures TEXT NOT NULL DEFAULT '[]';
ALTER TABLE cards ADD COLUMN answer_pictures TEXT NOT NULL DEFAULT '[]';
DROP INDEX cards_by_due;
DROP INDEX cards_by_interval;
CREATE INDEX cards_by_due ON cards (learner_id, deck_id, due, id, suspended, import_id);
CREATE INDEX cards_by_interval ON cards (learner_id, deck_id, interval, import_id);
CREATE VIEW live_cards AS SELECT * FROM cards WHERE import_id = 0 OR import_id NOT IN hidden_imports;

ALTER TABLE reviews ADD COLUMN import_id INTEGER NOT NULL DEFAULT 0;
DROP INDEX reviews_by_day;
CREATE INDEX reviews_by_day ON reviews (learner_id, voided, day, grade, import_id);

ALTER TABLE test_answers ADD COLUMN import_id INTEGER NOT NULL DEFAULT 0;

-- What files have brought, so that a grown file does not bring back what was deleted.
CREATE TABLE origins (
    learner_id INTEGER NOT NULL,
    origin TEXT NOT NULL,
    deck_id INTEGER NOT NULL,
    import_id INTEGER NOT NULL
);
CREATE INDEX origins_by_learner ON origins (learner_id);

CREATE TABLE pictures (
    learner_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    import_id INTEGER NOT NULL,
    content BLOB NOT NULL
);
CREATE INDEX pictures_by_name ON pictures (learner_id, name);

CREATE TABLE untranslated (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    word TEXT NOT NULL,
    example TEXT NOT NULL,
    offered INTEGER NOT NULL DEFAULT 0,
    import_id INTEGER NOT NULL
);
CREATE INDEX untranslated_by_learner ON untranslated (learner_id, offered);
