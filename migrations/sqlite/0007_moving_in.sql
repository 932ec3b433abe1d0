-- Null until the server's first use, which brings its language on Discord.
ALTER TABLE servers ADD COLUMN language TEXT;
UPDATE servers SET language = 'en';

CREATE TABLE imports (
    server       INTEGER NOT NULL REFERENCES servers,
    import       INTEGER NOT NULL,
    fingerprint  TEXT NOT NULL, -- of the balances that were read
    format       TEXT NOT NULL,
    members      INTEGER NOT NULL,
    coins        TEXT NOT NULL, -- their sum can pass 64 bits
    confirmed_at INTEGER,
    -- The last member whose waiting coins were looked for; null once all have been.
    paid_up_to   INTEGER,
    PRIMARY KEY (server, import)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX imports_once ON imports (server, fingerprint) WHERE confirmed_at IS NOT NULL;

-- Balances that have been read and are not waiting yet, each under the hash of its owner's id.
CREATE TABLE import_batches (
    server   INTEGER NOT NULL REFERENCES servers,
    import   INTEGER NOT NULL,
    batch    INTEGER NOT NULL,
    balances TEXT NOT NULL,
    PRIMARY KEY (server, import, batch)
) STRICT;

CREATE TABLE waiting_coins (
    server  INTEGER NOT NULL REFERENCES servers,
    digest  TEXT NOT NULL,
    import  INTEGER NOT NULL,
    coins   INTEGER NOT NULL CHECK (coins > 0),
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, digest, import)
) STRICT, WITHOUT ROWID;
