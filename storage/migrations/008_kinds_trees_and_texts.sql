-- Each chat's queues are read from here, one row at a time.
CREATE INDEX inbox_by_chat ON inbox (learner_id, id) WHERE event IS NOT NULL;
CREATE INDEX outbox_by_chat ON outbox (learner_id, id) WHERE reply IS NOT NULL;

-- Learners whose rows are gone, but whose text may still be in the files.
CREATE TABLE erasures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER  -- NULL once it only remains to compact the database
);

CREATE TABLE steady_clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    steady REAL NOT NULL,
    wall REAL NOT NULL  -- what the machine's clock showed then
);
INSERT INTO steady_clock SELECT 1, at, at FROM outbox ORDER BY id DESC LIMIT 1;

-- Saving checks the version that was read.
ALTER TABLE learners ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decks ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

-- Midnight was the default, and was stored just like a chosen hour.
UPDATE learners SET profile = json_set(profile, '$.day_starts_at', 4)
WHERE json_extract(profile, '$.day_starts_at') = 0;

DROP TABLE undo_steps;
CREATE TABLE undo_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    at REAL NOT NULL,
    change TEXT NOT NULL,
    subject TEXT NOT NULL
);
CREATE INDEX undo_steps_by_learner ON undo_steps (learner_id);

ALTER TABLE conversations ADD COLUMN is_fresh INTEGER NOT NULL DEFAULT 0;  -- nothing has been said since it was asked
UPDATE outbox SET keyboard = replace(keyboard, ',"question":', ',"conversation":');
ALTER TABLE outbox RENAME COLUMN question_id TO conversation_id;

-- Kinds of cards.
ALTER TABLE decks ADD COLUMN kind TEXT NOT NULL DEFAULT 'question';
ALTER TABLE cards ADD COLUMN kind TEXT NOT NULL DEFAULT 'question';
UPDATE decks SET kind = 'word' WHERE key = '';
UPDATE cards SET kind = 'word' WHERE deck_id IN (SELECT id FROM decks WHERE kind = 'word');

-- Units.
CREATE TABLE units (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    deck_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    key TEXT NOT NULL,
    is_listed INTEGER NOT NULL DEFAULT 0,
    difficulty INTEGER NOT NULL DEFAULT 2,
    finished TEXT,
    exercised INTEGER NOT NULL DEFAULT 0,
    exam INTEGER,
    attempt TEXT NOT NULL DEFAULT 'null',
    version INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX units_by_key ON units (learner_id, deck_id, key);
ALTER TABLE cards RENAME COLUMN topic TO unit;
ALTER TABLE cards ADD COLUMN unit_id INTEGER;
ALTER TABLE test_answers RENAME COLUMN topic TO unit;

INSERT OR IGNORE INTO units (
    learner_id, deck_id, position, name, key, is_listed, difficulty, finished, exercised, exam, attempt)
SELECT learner_id, decks.id, unit.key, json_extract(value, '$.name'), unit_key(json_extract(value, '$.name')),
       json_extract(course, '$.is_listed'), json_extract(value, '$.difficulty'), json_extract(value, '$.finished'),
       json_extract(value, '$.exercised'), json_extract(value, '$.exam'),
       coalesce(json_extract(value, '$.attempt'), 'null')
FROM decks, json_each(course, '$.units') AS unit;
INSERT OR IGNORE INTO units (learner_id, deck_id, position, name, key)
SELECT learner_id, deck_id, 100, value, unit_key(value) FROM notes, json_each(contents, '$.headings') AS heading
WHERE deck_id IS NOT NULL ORDER BY number, heading.key;
INSERT OR IGNORE INTO units (learner_id, deck_id, position, name, key)
SELECT learner_id, deck_id, 100, unit, unit_key(unit) FROM cards WHERE unit != '' AND kind = 'question'
GROUP BY deck_id, unit ORDER BY min(number);
DELETE FROM units WHERE key = '';
UPDATE cards SET unit_id = (
    SELECT id FROM units WHERE (learner_id, deck_id, key) = (cards.learner_id, cards.deck_id, unit_key(cards.unit)))
WHERE unit != '';
UPDATE decks SET course = json_remove(course, '$.units', '$.is_listed');

-- Code concepts become cards of a built-in deck. No deck that a learner names can have its key.
CREATE TABLE exercise_records (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL UNIQUE,
    record TEXT NOT NULL
);
INSERT INTO exercise_records SELECT id, learner_id, profile FROM code_profiles;
DROP TABLE code_profiles;
INSERT INTO decks (learner_id, name, key, scheduler, kind)
SELECT learner_id, 'Code', '|code', 'sm2', 'concept' FROM exercise_records;
INSERT INTO cards (
    learner_id, deck_id, kind, key, front, back, example, family, tags, accepted, doubted, added,
    interval, due, streak, lapses, reviewed, ease, version)
SELECT decks.learner_id, decks.id, 'concept', fold(json_extract(value, '$.sighting.concept.name')),
       json_extract(value, '$.sighting.concept.name'), '', json_extract(value, '$.sighting.code'), drill.key,
       iif(json_extract(value, '$.sighting.concept.is_underlying'),
           json_array(json_extract(value, '$.last_kind'), 'underlying'), json_array(json_extract(value, '$.last_kind'))),
       '[]', '', coalesce(json_extract(value, '$.memory.reviewed'), date()), json_extract(value, '$.memory.interval'),
       json_extract(value, '$.memory.due'), json_extract(value, '$.memory.streak'),
       json_extract(value, '$.memory.lapses'), json_extract(value, '$.memory.reviewed'),
       json_extract(value, '$.memory.ease'), 0
FROM exercise_records JOIN decks ON decks.learner_id = exercise_records.learner_id AND decks.kind = 'concept',
     json_each(record, '$.drills') AS drill;
UPDATE exercise_records SET record = json_remove(record, '$.drills');

-- Open tests, exams, practice and exercises become rounds of prompts.
UPDATE conversations SET state = json_set(state, '$.prompts', json((
    SELECT json_group_array(json_object(
        'question', json_extract(value, '$.card.front'), 'answer', json_extract(value, '$.card.back'),
        'kind', coalesce((SELECT kind FROM decks WHERE id = json_extract(value, '$.card.deck_id')), 'question'),
        'deck_id', nullif(json_extract(value, '$.card.deck_id'), 0), 'unit', json_extract(value, '$.card.topic'),
        'options', json(json_extract(value, '$.options')),
        'hint', json_extract(value, '$.hint'), 'worked', json_extract(value, '$.worked')))
    FROM json_each(state, '$.questions'))))
WHERE kind IN ('test', 'exam');
UPDATE conversations SET state = json_set(
    state, '$.title', coalesce(json_extract(state, '$.subject'), ''),
    '$.prompts', json((
        SELECT json_group_array(json_set(problem, '$.deck_id', json_extract(state, '$.deck_id'))) FROM (
            SELECT json_object('question', '', 'answer', '') AS problem FROM json_each(state, '$.marks')
            UNION ALL SELECT json_extract(state, '$.problem')
            UNION ALL SELECT value FROM json_each(state, '$.ahead')))))
WHERE kind IN ('practice', 'exercise');
UPDATE conversations SET state = json_set(state, '$.answers', json((
    SELECT json_group_array('') FROM json_each(state, '$.marks'))))
WHERE kind IN ('test', 'practice', 'exercise');
UPDATE conversations
SET state = json_insert(
    json_insert(state, '$.marks', json_array()),
    '$.marks[#]', NULL, '$.answers[#]', coalesce(json_extract(state, '$.typed'), ''))
WHERE kind IN ('test', 'practice', 'exercise')
AND (json_extract(state, '$.undecided') OR json_extract(state, '$.typed') != '');
DELETE FROM conversations WHERE kind = 'awase verdict';
UPDATE conversations SET state = json_set(state, '$.deck', json_extract(state, '$.topic'))
WHERE kind IN ('units', 'syllabus', 'plan date');

ALTER TABLE decks ADD COLUMN new_counts_as_due INTEGER NOT NULL DEFAULT 0;

-- Every subdeck gets its parents.
UPDATE OR IGNORE decks SET name = deck_name(name), key = fold(deck_name(name)) WHERE instr(name, '::');
WITH RECURSIVE parents (id, name, rest) AS (
    SELECT id, '', name FROM decks WHERE instr(name, '::')
    UNION ALL
    SELECT id, iif(name = '', '', name || '::') || substr(rest, 1, instr(rest, '::') - 1),
           substr(rest, instr(rest, '::') + 2)
    FROM parents WHERE instr(rest, '::'))
INSERT OR IGNORE INTO decks (learner_id, name, key, scheduler, new_a_day, due_a_day)
SELECT learner_id, parents.name, fold(parents.name), scheduler, max(new_a_day), max(due_a_day)
FROM parents JOIN decks USING (id) WHERE parents.name != '' GROUP BY learner_id, fold(parents.name) ORDER BY min(id);

ALTER TABLE pictures RENAME TO media;
ALTER TABLE cards ADD COLUMN sounds TEXT NOT NULL DEFAULT '[]';
ALTER TABLE cards ADD COLUMN answer_sounds TEXT NOT NULL DEFAULT '[]';

ALTER TABLE cards ADD COLUMN guid TEXT NOT NULL DEFAULT '';
ALTER TABLE cards ADD COLUMN place_in_note INTEGER NOT NULL DEFAULT 0;
UPDATE cards SET guid = lower(hex(randomblob(8)));

ALTER TABLE cards ADD COLUMN source TEXT NOT NULL DEFAULT '';

-- Cards that wait for the learner's Keep, Edit or Drop.
CREATE TABLE offers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    deck_id INTEGER NOT NULL,
    card_id INTEGER,  -- if it is about a card that exists
    doubt TEXT NOT NULL,
    draft TEXT NOT NULL
);
CREATE INDEX offers_by_deck ON offers (learner_id, deck_id, card_id);

-- A word's training has a memory of its own.
ALTER TABLE cards ADD COLUMN training TEXT;
CREATE INDEX cards_by_training ON cards (learner_id, json_extract(training, '$.due')) WHERE training IS NOT NULL;

-- The app's writes, and what each was answered.
CREATE TABLE receipts (
    id INTEGER PRIMARY KEY,
    learner_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    at INTEGER NOT NULL,
    answer BLOB NOT NULL
);
CREATE UNIQUE INDEX receipts_by_key ON receipts (learner_id, key);

-- Texts to read.
CREATE TABLE texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    title TEXT NOT NULL,
    digest TEXT NOT NULL,  -- the same text is kept once
    characters INTEGER NOT NULL,
    words INTEGER NOT NULL,
    pages INTEGER NOT NULL,
    bookmark INTEGER NOT NULL,  -- a page's number
    opened_at INTEGER NOT NULL,
    at INTEGER  -- when it was deleted. It is swept once that can no longer be undone.
);
CREATE INDEX texts_by_learner ON texts (learner_id, opened_at);

CREATE TABLE text_pages (
    learner_id INTEGER NOT NULL,
    text_id INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
    number INTEGER NOT NULL,
    content TEXT NOT NULL
);
CREATE UNIQUE INDEX text_pages_by_number ON text_pages (text_id, number);
CREATE INDEX text_pages_by_learner ON text_pages (learner_id);

ALTER TABLE cards ADD COLUMN is_learning INTEGER NOT NULL DEFAULT 0;

-- The search index merges its segments by eights, and so half as often as it did.
INSERT INTO search (search, rank) VALUES ('automerge', 8);
