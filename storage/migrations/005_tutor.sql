-- The model's answers about words. They name no learner, so all share them.
CREATE TABLE model_words (
    model TEXT NOT NULL,
    key TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (model, key)
) WITHOUT ROWID;

CREATE TABLE code_profiles (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL UNIQUE,
    profile TEXT NOT NULL
);

CREATE TABLE snippets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    learner_id INTEGER NOT NULL,
    at INTEGER NOT NULL,
    day TEXT NOT NULL,
    code TEXT NOT NULL,
    concepts TEXT  -- those that the model has named
);
CREATE INDEX snippets_by_day ON snippets (learner_id, day);
