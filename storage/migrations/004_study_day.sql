ALTER TABLE decks ADD COLUMN course TEXT NOT NULL DEFAULT '{}';
ALTER TABLE notes ADD COLUMN contents TEXT NOT NULL DEFAULT '{}';

CREATE TABLE activities (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    at INTEGER NOT NULL,
    day TEXT NOT NULL,
    deck_id INTEGER,
    amount INTEGER NOT NULL,
    about TEXT NOT NULL,
    focus_until INTEGER NOT NULL,
    session INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    voided INTEGER NOT NULL DEFAULT 0,  -- undone: its time still counts, what it produced does not
    import_id INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX activities_by_session ON activities (learner_id, session, at);
CREATE INDEX activities_by_kind ON activities (learner_id, kind, day);
CREATE VIEW live_activities AS SELECT * FROM activities WHERE import_id = 0 OR import_id NOT IN hidden_imports;

-- Each kind of timer has a queue of its own.
DROP INDEX timers_by_due;
CREATE INDEX timers_by_due ON timers (transport, name, due_at);

CREATE TRIGGER note_changing BEFORE UPDATE OF text ON notes BEGIN
    INSERT INTO search (search, rowid, learner, text)
    SELECT 'delete', id * 2 + 1, learner_id, text FROM searchable_notes WHERE id = old.id;
END;
CREATE TRIGGER note_changed AFTER UPDATE OF text ON notes BEGIN
    INSERT INTO search (rowid, learner, text)
    SELECT id * 2 + 1, learner_id, text FROM searchable_notes WHERE id = new.id;
END;
