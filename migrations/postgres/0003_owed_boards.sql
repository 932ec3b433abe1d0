-- Since when a game's board has been waiting to reach Discord. Its clock waits as long.
ALTER TABLE tables ADD COLUMN owed_since BIGINT;

-- Commands also work in a server that has no bot user, and Discord never lists such a server.
ALTER TABLE servers ADD COLUMN had_bot_user BIGINT NOT NULL DEFAULT 0;
