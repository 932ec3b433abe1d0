-- No index names a kind of game any more. A channel runs one game of each exclusive group at a time.

ALTER TABLE tables ADD COLUMN exclusive_group TEXT;
UPDATE tables SET exclusive_group = 'candy' WHERE kind IN ('hosted-candy', 'party');
UPDATE tables SET exclusive_group = 'tournament' WHERE kind IN ('payday-tournament', 'duel-tournament');

DROP INDEX tournaments;
DROP INDEX one_candy_game;
DROP INDEX one_tournament;
CREATE INDEX tables_by_group ON tables (server, channel, exclusive_group, game) WHERE exclusive_group IS NOT NULL;
CREATE UNIQUE INDEX one_of_a_group ON tables (server, channel, exclusive_group)
    WHERE running = 1 AND exclusive_group IS NOT NULL;
