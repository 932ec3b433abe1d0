-- A server's own scenes for its royales.
ALTER TABLE servers ADD COLUMN has_builtin_scenes INTEGER NOT NULL DEFAULT 1;
-- Numbers are never used again, so that an old list can't name the wrong scene or night.
ALTER TABLE servers ADD COLUMN last_scene INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN last_night INTEGER NOT NULL DEFAULT 0;

CREATE TABLE scenes (
    server INTEGER NOT NULL REFERENCES servers,
    scene  INTEGER NOT NULL,
    effect TEXT NOT NULL CHECK (effect IN ('find', 'lose', 'steal', 'out', 'nothing')),
    line   TEXT NOT NULL,
    PRIMARY KEY (server, scene)
) STRICT;

-- What was read from a file, until it is confirmed.
CREATE TABLE scene_imports (
    server INTEGER NOT NULL REFERENCES servers,
    import INTEGER NOT NULL, -- the interaction that brought it
    scenes TEXT NOT NULL,
    PRIMARY KEY (server, import)
) STRICT;

-- A channel with no rows has the usual squares.
CREATE TABLE squares (
    server   INTEGER NOT NULL REFERENCES servers,
    channel  INTEGER NOT NULL,
    position INTEGER NOT NULL CHECK (position BETWEEN 1 AND 10),
    letter   TEXT NOT NULL,
    name     TEXT, -- null for the usual square of that letter
    money    INTEGER NOT NULL CHECK (money BETWEEN -10000 AND 10000),
    share    INTEGER NOT NULL CHECK (share BETWEEN 1 AND 100),
    story    TEXT,
    PRIMARY KEY (server, channel, position),
    UNIQUE (server, channel, letter)
) STRICT, WITHOUT ROWID;

CREATE TABLE nights (
    server        INTEGER NOT NULL REFERENCES servers,
    night         INTEGER NOT NULL,
    channel       INTEGER NOT NULL,
    home          INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    wall_time     TEXT NOT NULL, -- of the next one, on the server's clock
    due           INTEGER NOT NULL,
    repeats       TEXT CHECK (repeats IN ('daily', 'weekly')),
    lobby_seconds INTEGER,
    ping          INTEGER,
    skipped       INTEGER,       -- when the last one was due, if it was skipped
    PRIMARY KEY (server, night)
) STRICT, WITHOUT ROWID;
