-- A deleted deck's cards are only hidden until `undo` can't reach them, so deleting and undoing each change two rows.
CREATE TABLE deleted_decks (
    id INTEGER PRIMARY KEY,
    learner_id INTEGER NOT NULL,
    at INTEGER NOT NULL
);
DROP VIEW live_cards;
CREATE VIEW live_cards AS
    SELECT * FROM cards WHERE (import_id = 0 OR import_id NOT IN hidden_imports)
    AND NOT EXISTS (SELECT 1 FROM deleted_decks WHERE deleted_decks.id = cards.deck_id);
