-- Null until the server's first use, which brings its language on Discord.
ALTER TABLE servers ADD COLUMN language TEXT;
UPDATE servers SET language = 'en';

CREATE TABLE imports (
    server       BIGINT NOT NULL REFERENCES servers,
    import       BIGINT NOT NULL,
    fingerprint  TEXT NOT NULL, -- of the balances that were read
    format       TEXT NOT NULL,
    members      BIGINT NOT NULL,
    coins        TEXT NOT NULL, -- their sum can pass 64 bits
    confirmed_at BIGINT,
    -- The last member whose waiting coins were looked for; null once all have been.
    paid_up_to   BIGINT,
    PRIMARY KEY (server, import)
);
CREATE UNIQUE INDEX imports_once ON imports (server, fingerprint) WHERE confirmed_at IS NOT NULL;

-- Balances that have been read and are not waiting yet, each under the hash of its owner's id.
CREATE TABLE import_batches (
    server   BIGINT NOT NULL REFERENCES servers,
    import   BIGINT NOT NULL,
    batch    BIGINT NOT NULL,
    balances TEXT NOT NULL,
    PRIMARY KEY (server, import, batch)
);

CREATE TABLE waiting_coins (
    server  BIGINT NOT NULL REFERENCES servers,
    digest  TEXT NOT NULL,
    import  BIGINT NOT NULL,
    coins   BIGINT NOT NULL CHECK (coins > 0),
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, digest, import)
);
