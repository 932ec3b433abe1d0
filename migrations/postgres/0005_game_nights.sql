-- A server's own scenes for its royales.
ALTER TABLE servers ADD COLUMN has_builtin_scenes BIGINT NOT NULL DEFAULT 1;
-- Numbers are never used again, so that an old list can't name the wrong scene or night.
ALTER TABLE servers ADD COLUMN last_scene BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN last_night BIGINT NOT NULL DEFAULT 0;

CREATE TABLE scenes (
    server BIGINT NOT NULL REFERENCES servers,
    scene  BIGINT NOT NULL,
    effect TEXT NOT NULL CHECK (effect IN ('find', 'lose', 'steal', 'out', 'nothing')),
    line   TEXT NOT NULL,
    PRIMARY KEY (server, scene)
);

-- What was read from a file, until it is confirmed.
CREATE TABLE scene_imports (
    server BIGINT NOT NULL REFERENCES servers,
    import BIGINT NOT NULL, -- the interaction that brought it
    scenes TEXT NOT NULL,
    PRIMARY KEY (server, import)
);

-- A channel with no rows has the usual squares.
CREATE TABLE squares (
    server   BIGINT NOT NULL REFERENCES servers,
    channel  BIGINT NOT NULL,
    position BIGINT NOT NULL CHECK (position BETWEEN 1 AND 10),
    letter   TEXT NOT NULL,
    name     TEXT, -- null for the usual square of that letter
    money    BIGINT NOT NULL CHECK (money BETWEEN -10000 AND 10000),
    share    BIGINT NOT NULL CHECK (share BETWEEN 1 AND 100),
    story    TEXT,
    PRIMARY KEY (server, channel, position),
    UNIQUE (server, channel, letter)
);

CREATE TABLE nights (
    server        BIGINT NOT NULL REFERENCES servers,
    night         BIGINT NOT NULL,
    channel       BIGINT NOT NULL,
    home          BIGINT NOT NULL,
    kind          TEXT NOT NULL,
    wall_time     TEXT NOT NULL, -- of the next one, on the server's clock
    due           BIGINT NOT NULL,
    repeats       TEXT CHECK (repeats IN ('daily', 'weekly')),
    lobby_seconds BIGINT,
    ping          BIGINT,
    skipped       BIGINT,        -- when the last one was due, if it was skipped
    PRIMARY KEY (server, night)
);
