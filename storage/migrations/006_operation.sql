ALTER TABLE inbox ADD COLUMN deaths INTEGER NOT NULL DEFAULT 0;  -- of the process, while it ran this event alone
ALTER TABLE inbox ADD COLUMN aside TEXT;  -- 'kept', or 'released' until a running bot picks it up again
CREATE INDEX inbox_aside ON inbox (aside) WHERE aside IS NOT NULL;

-- These questions name where the cards go by one value.
UPDATE conversations
SET state = json_set(state, '$.place', json_object(
    'deck', json_extract(state, '$.title'), 'unit', coalesce(json_extract(state, '$.unit'), '')))
WHERE kind IN ('notes', 'count') AND json_extract(state, '$.title') IS NOT NULL;
