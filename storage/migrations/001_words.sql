-- Instants are Unix seconds. Dates are ISO text, in the learner's own calendar.

CREATE TABLE facts (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE learners (
    id INTEGER PRIMARY KEY,  -- the Telegram user id; 0 is the terminal
    role TEXT NOT NULL,
    profile TEXT NOT NULL,
    blocked INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE invitations (
    code TEXT PRIMARY KEY,
    role TEXT NOT NULL,
    zone TEXT NOT NULL,
    expires_at REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    key TEXT NOT NULL,  -- the folded name; empty for the built-in deck of words
    scheduler TEXT NOT NULL
);
CREATE UNIQUE INDEX decks_by_key ON decks (learner_id, key);

CREATE TABLE cards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    deck_id INTEGER NOT NULL,
    key TEXT NOT NULL,  -- the folded front
    front TEXT NOT NULL,
    back TEXT NOT NULL,
    example TEXT NOT NULL,
    accepted TEXT NOT NULL,
    doubted TEXT NOT NULL,
    added TEXT NOT NULL,
    interval INTEGER NOT NULL,
    due TEXT NOT NULL,
    streak INTEGER NOT NULL,
    lapses INTEGER NOT NULL,
    reviewed TEXT,
    version INTEGER NOT NULL
);
CREATE INDEX cards_by_key ON cards (learner_id, deck_id, key);
CREATE INDEX cards_by_due ON cards (learner_id, deck_id, due);
CREATE INDEX cards_by_interval ON cards (learner_id, deck_id, interval);

CREATE TABLE reviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    card_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    day TEXT NOT NULL,
    grade INTEGER NOT NULL,
    answer TEXT NOT NULL,
    before TEXT NOT NULL,
    after TEXT NOT NULL,
    voided INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX reviews_by_card ON reviews (card_id);
CREATE INDEX reviews_by_day ON reviews (learner_id, voided, day, grade);

CREATE TABLE conversations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    state TEXT NOT NULL,
    active_at INTEGER NOT NULL
);
CREATE UNIQUE INDEX conversations_by_kind ON conversations (learner_id, kind);

CREATE TABLE undo_steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    at REAL NOT NULL,
    label TEXT NOT NULL
);
CREATE INDEX undo_steps_by_learner ON undo_steps (learner_id);

CREATE TABLE undo_changes (
    id INTEGER PRIMARY KEY,
    step_id INTEGER NOT NULL REFERENCES undo_steps ON DELETE CASCADE,
    table_name TEXT NOT NULL,
    row_id INTEGER NOT NULL,
    before TEXT,
    after TEXT
);
CREATE INDEX undo_changes_by_step ON undo_changes (step_id);

CREATE TABLE timers (
    learner_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    transport TEXT GENERATED ALWAYS AS (iif(learner_id = 0, 'terminal', 'telegram')),
    due_at REAL NOT NULL,
    PRIMARY KEY (learner_id, name)
);
CREATE INDEX timers_by_due ON timers (transport, due_at);

CREATE TABLE inbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    transport TEXT GENERATED ALWAYS AS (iif(learner_id = 0, 'terminal', 'telegram')),
    update_id INTEGER UNIQUE,
    at REAL NOT NULL,
    event TEXT  -- NULL once handled: the row stays a while, to recognise a repeated update
);
CREATE INDEX inbox_waiting ON inbox (transport, id) WHERE event IS NOT NULL;

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    transport TEXT GENERATED ALWAYS AS (iif(learner_id = 0, 'terminal', 'telegram')),
    at INTEGER NOT NULL,
    urgent INTEGER NOT NULL,
    reply BLOB,  -- NULL once sent: the row stays a while, for its buttons and its question
    keyboard TEXT NOT NULL,
    pressed TEXT NOT NULL DEFAULT '[]',
    question_id INTEGER,
    tried_after INTEGER,  -- the newest inbox id when sending began: only later events can answer it
    message_id INTEGER
);
CREATE INDEX outbox_waiting ON outbox (transport, id) WHERE reply IS NOT NULL;
CREATE INDEX outbox_by_message ON outbox (learner_id, message_id);
CREATE INDEX outbox_by_question ON outbox (question_id) WHERE question_id IS NOT NULL;
