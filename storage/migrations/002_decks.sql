ALTER TABLE decks ADD COLUMN recall REAL NOT NULL DEFAULT 0.9;
ALTER TABLE decks ADD COLUMN new_a_day INTEGER NOT NULL DEFAULT 20;
ALTER TABLE decks ADD COLUMN due_a_day INTEGER NOT NULL DEFAULT 200;

ALTER TABLE cards ADD COLUMN number INTEGER NOT NULL DEFAULT 0;  -- words have none
ALTER TABLE cards ADD COLUMN topic TEXT NOT NULL DEFAULT '';
ALTER TABLE cards ADD COLUMN tags TEXT NOT NULL DEFAULT '[]';
ALTER TABLE cards ADD COLUMN remark TEXT NOT NULL DEFAULT '';
ALTER TABLE cards ADD COLUMN family TEXT NOT NULL DEFAULT '';
ALTER TABLE cards ADD COLUMN suspended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE cards ADD COLUMN fresh_on TEXT;
ALTER TABLE cards ADD COLUMN ease REAL NOT NULL DEFAULT 2.5;
ALTER TABLE cards ADD COLUMN stability REAL;
ALTER TABLE cards ADD COLUMN difficulty REAL;
DROP INDEX cards_by_due;
CREATE INDEX cards_by_due ON cards (learner_id, deck_id, due, suspended);

CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    text TEXT NOT NULL,
    deck_id INTEGER,  -- where its cards went, if it has any
    added TEXT NOT NULL
);
CREATE INDEX notes_by_number ON notes (learner_id, number);

CREATE TABLE test_answers (
    id INTEGER PRIMARY KEY,
    learner_id INTEGER NOT NULL,
    test INTEGER NOT NULL,  -- shared by the answers of one test
    at INTEGER NOT NULL,
    day TEXT NOT NULL,
    deck_id INTEGER,
    topic TEXT NOT NULL,
    is_right INTEGER NOT NULL
);
CREATE INDEX test_answers_by_day ON test_answers (learner_id, day);

-- What search reads: cards under even ids, notes under odd ones. FTS5 does not fold ё by itself.
CREATE VIRTUAL TABLE search USING fts5 (learner, text, content = '');
CREATE VIEW searchable_cards AS
    SELECT id, learner_id, replace(replace(front || ' ' || back || ' ' || topic, 'ё', 'е'), 'Ё', 'е') AS text
    FROM cards;
CREATE VIEW searchable_notes AS
    SELECT id, learner_id, replace(replace(text, 'ё', 'е'), 'Ё', 'е') AS text FROM notes;
INSERT INTO search (rowid, learner, text) SELECT id * 2, learner_id, text FROM searchable_cards;

CREATE TRIGGER card_added AFTER INSERT ON cards BEGIN
    INSERT INTO search (rowid, learner, text) SELECT id * 2, learner_id, text FROM searchable_cards WHERE id = new.id;
END;
CREATE TRIGGER card_deleted BEFORE DELETE ON cards BEGIN
    INSERT INTO search (search, rowid, learner, text)
    SELECT 'delete', id * 2, learner_id, text FROM searchable_cards WHERE id = old.id;
END;
CREATE TRIGGER card_changing BEFORE UPDATE ON cards
WHEN (old.front, old.back, old.topic) != (new.front, new.back, new.topic) BEGIN
    INSERT INTO search (search, rowid, learner, text)
    SELECT 'delete', id * 2, learner_id, text FROM searchable_cards WHERE id = old.id;
END;
CREATE TRIGGER card_changed AFTER UPDATE ON cards
WHEN (old.front, old.back, old.topic) != (new.front, new.back, new.topic) BEGIN
    INSERT INTO search (rowid, learner, text) SELECT id * 2, learner_id, text FROM searchable_cards WHERE id = new.id;
END;
CREATE TRIGGER note_added AFTER INSERT ON notes BEGIN
    INSERT INTO search (rowid, learner, text)
    SELECT id * 2 + 1, learner_id, text FROM searchable_notes WHERE id = new.id;
END;
CREATE TRIGGER note_deleted BEFORE DELETE ON notes BEGIN
    INSERT INTO search (search, rowid, learner, text)
    SELECT 'delete', id * 2 + 1, learner_id, text FROM searchable_notes WHERE id = old.id;
END;
