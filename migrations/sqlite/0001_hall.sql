-- Times are Unix milliseconds, and flags are 0 or 1. A member is known by `member`, a key of our own:
-- only `members.user_id` ties it to Discord.

CREATE TABLE servers (
    server       INTEGER NOT NULL PRIMARY KEY,
    manager_role INTEGER,
    zone         TEXT NOT NULL DEFAULT 'UTC',
    turn_seconds INTEGER NOT NULL DEFAULT 60 CHECK (turn_seconds BETWEEN 10 AND 86400),
    pictures     INTEGER NOT NULL DEFAULT 1,
    season       INTEGER NOT NULL DEFAULT 1 CHECK (season >= 1),
    last_game    INTEGER NOT NULL DEFAULT 0,
    removed_at   INTEGER
) STRICT, WITHOUT ROWID;

-- A null price or rule stands for the default.
CREATE TABLE channels (
    server       INTEGER NOT NULL REFERENCES servers,
    channel      INTEGER NOT NULL,
    switched_off TEXT NOT NULL DEFAULT '',
    wheel_edited INTEGER NOT NULL DEFAULT 0,
    wheel_price  INTEGER CHECK (wheel_price >= 1),
    reward       INTEGER CHECK (reward BETWEEN 1 AND 1000),
    armed        INTEGER,
    round_limit  INTEGER CHECK (round_limit >= 0),
    last_id      INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, channel)
) STRICT, WITHOUT ROWID;

CREATE TABLE members (
    server           INTEGER NOT NULL REFERENCES servers,
    member           INTEGER NOT NULL,
    user_id          INTEGER,
    name             TEXT NOT NULL,
    coins            INTEGER NOT NULL CHECK (coins BETWEEN 0 AND 1000000000000000),
    lives            INTEGER NOT NULL CHECK (lives BETWEEN 0 AND 1000000000000000),
    keys             INTEGER NOT NULL CHECK (keys BETWEEN 0 AND 1000000000000000),
    shields          INTEGER NOT NULL CHECK (shields BETWEEN 0 AND 1000000000000000),
    band             INTEGER NOT NULL, -- the coins rounded down, for `tallies`
    entries          INTEGER NOT NULL, -- how many ledger rows they have
    gift             TEXT,
    spin_secret      TEXT,
    restricted_until INTEGER,          -- for a member who came back soon after being forgotten
    PRIMARY KEY (server, member)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX members_by_user ON members (server, user_id);
CREATE INDEX members_by_coins ON members (server, coins DESC, member) WHERE user_id IS NOT NULL;

CREATE TABLE ledger (
    server   INTEGER NOT NULL,
    member   INTEGER NOT NULL,
    entry    INTEGER NOT NULL,
    item     TEXT NOT NULL,
    keepsake TEXT CHECK ((item = 'keepsake') = (keepsake IS NOT NULL)),
    amount   INTEGER NOT NULL CHECK (amount <> 0),
    reason   TEXT NOT NULL,
    game     INTEGER,
    at       INTEGER NOT NULL,
    PRIMARY KEY (server, member, entry),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

CREATE TABLE keepsakes (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    name   TEXT NOT NULL,
    amount INTEGER NOT NULL CHECK (amount BETWEEN 1 AND 1000000000000000),
    PRIMARY KEY (server, member, name),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

CREATE TABLE sectors (
    server   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    position INTEGER NOT NULL CHECK (position BETWEEN 1 AND 50),
    label    TEXT NOT NULL,
    value    INTEGER NOT NULL CHECK (value BETWEEN 1 AND 1000000),
    width    INTEGER NOT NULL CHECK (width BETWEEN 1 AND 100),
    PRIMARY KEY (server, channel, position),
    FOREIGN KEY (server, channel) REFERENCES channels
) STRICT, WITHOUT ROWID;

CREATE TABLE fighters (
    server    INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    fighter   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    owner     INTEGER,
    strength  INTEGER NOT NULL CHECK (strength BETWEEN 1 AND 20),
    health    INTEGER NOT NULL CHECK (health BETWEEN 60 AND 250),
    purse     INTEGER NOT NULL CHECK (purse >= 0),
    wins      INTEGER NOT NULL CHECK (wins >= 0),
    condemned INTEGER CHECK (condemned IS NULL OR purse = 0),
    PRIMARY KEY (server, channel, fighter),
    UNIQUE (server, channel, name),
    FOREIGN KEY (server, channel) REFERENCES channels,
    FOREIGN KEY (server, owner) REFERENCES members
) STRICT, WITHOUT ROWID;
CREATE INDEX fighters_by_wins ON fighters (server, wins DESC, purse DESC, channel, fighter);
CREATE INDEX fighters_by_owner ON fighters (server, owner);

CREATE TABLE weapons (
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    weapon  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    owner   INTEGER,
    kind    TEXT NOT NULL CHECK (kind IN ('melee', 'ranged', 'magic')),
    power   INTEGER NOT NULL CHECK (power BETWEEN 0 AND 15),
    holder  INTEGER,
    PRIMARY KEY (server, channel, weapon),
    UNIQUE (server, channel, name),
    UNIQUE (server, channel, holder),
    FOREIGN KEY (server, channel) REFERENCES channels,
    FOREIGN KEY (server, channel, holder) REFERENCES fighters,
    FOREIGN KEY (server, owner) REFERENCES members
) STRICT, WITHOUT ROWID;
CREATE INDEX weapons_by_owner ON weapons (server, owner);

CREATE TABLE tables (
    server     INTEGER NOT NULL REFERENCES servers,
    game       INTEGER NOT NULL,
    channel    INTEGER NOT NULL, -- a channel or a thread
    home       INTEGER NOT NULL, -- the channel, or the thread's parent
    kind       TEXT NOT NULL,
    running    INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    sheet      INTEGER NOT NULL,
    deadline   INTEGER,
    clock_from INTEGER NOT NULL, -- since when the deadline has been counting
    changed_at INTEGER NOT NULL,
    anchor     TEXT NOT NULL,
    format     INTEGER NOT NULL, -- the version of `state`
    state      TEXT NOT NULL,
    PRIMARY KEY (server, game)
) STRICT;
CREATE INDEX tables_running ON tables (server, channel) WHERE running = 1;
CREATE INDEX tables_finished ON tables (changed_at) WHERE running = 0;
CREATE INDEX tournaments ON tables (server, channel, game) WHERE kind IN ('payday-tournament', 'duel-tournament');
CREATE UNIQUE INDEX one_candy_game ON tables (server, channel)
    WHERE running = 1 AND kind IN ('hosted-candy', 'party');
CREATE UNIQUE INDEX one_tournament ON tables (server, channel)
    WHERE running = 1 AND kind IN ('payday-tournament', 'duel-tournament');

CREATE TABLE seats (
    server       INTEGER NOT NULL,
    game         INTEGER NOT NULL,
    seat         INTEGER NOT NULL,
    member       INTEGER,          -- null for a computer player
    seated       INTEGER NOT NULL,
    active       INTEGER NOT NULL,
    stake        INTEGER NOT NULL CHECK (stake BETWEEN 0 AND 1000),
    fighter      INTEGER,
    fighter_name TEXT,
    weapon_name  TEXT,
    counted_at   INTEGER,          -- when it began, if it counts towards a pair's games of the day
    PRIMARY KEY (server, game, seat),
    FOREIGN KEY (server, game) REFERENCES tables ON DELETE CASCADE,
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_member ON seats (server, member, counted_at);
CREATE INDEX seats_active ON seats (server, member) WHERE active = 1;

CREATE TABLE results (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    game   INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    place  INTEGER NOT NULL,
    won    INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (server, member, game),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

-- The sums of `results`, so that a profile reads no history.
CREATE TABLE records (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    wins   INTEGER NOT NULL,
    draws  INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (server, member, kind),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

CREATE TABLE proofs (
    server INTEGER NOT NULL REFERENCES servers,
    game   INTEGER NOT NULL,
    kind   TEXT NOT NULL,
    proof  TEXT NOT NULL,
    PRIMARY KEY (server, game)
) STRICT;

-- This season's coins and arena boards read `members` and `fighters`. All other boards are here.
CREATE TABLE standings (
    server   INTEGER NOT NULL REFERENCES servers,
    board    TEXT NOT NULL,
    season   INTEGER NOT NULL,
    channel  INTEGER NOT NULL, -- 0 for the whole server
    entrant  TEXT NOT NULL,
    member   INTEGER,
    name     TEXT,         -- null where the member's name is shown
    score    INTEGER NOT NULL CHECK (score >= 0),
    tiebreak INTEGER NOT NULL,
    band     INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    games    INTEGER NOT NULL,
    rating   REAL,
    PRIMARY KEY (server, board, season, channel, entrant),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_score ON standings (server, board, season, channel, score DESC, tiebreak DESC, entrant);
CREATE INDEX standings_by_member ON standings (server, member, board, season, channel);

-- How many entrants a board has in each band of scores, so that finding a place counts only one band.
-- The triggers below keep it. The wallets' live board is season 0.
CREATE TABLE tallies (
    server   INTEGER NOT NULL,
    board    TEXT NOT NULL,
    season   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    band     INTEGER NOT NULL,
    entrants INTEGER NOT NULL,
    PRIMARY KEY (server, board, season, channel, band)
) STRICT, WITHOUT ROWID;

-- Counts that lapse: the day's spins on a generous wheel, and buttons that have been pressed.
CREATE TABLE quotas (
    server  INTEGER NOT NULL REFERENCES servers,
    name    TEXT NOT NULL,
    used    INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, name)
) STRICT, WITHOUT ROWID;

-- What briefly outlives a forgotten member, so that coming back earns nothing.
CREATE TABLE forgotten (
    server  INTEGER NOT NULL REFERENCES servers,
    digest  TEXT NOT NULL,
    gift    TEXT,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, digest)
) STRICT, WITHOUT ROWID;

CREATE TABLE jobs (
    server   INTEGER NOT NULL REFERENCES servers,
    name     TEXT NOT NULL, -- jobs of one name merge
    due      INTEGER NOT NULL,
    serial   INTEGER NOT NULL,  -- changes when the job is scheduled again
    attempts INTEGER NOT NULL,
    job      TEXT NOT NULL,
    PRIMARY KEY (server, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX jobs_by_due ON jobs (due);

-- An interaction's id begins with its time, so old ones are a range of this key.
CREATE TABLE interactions (
    interaction INTEGER NOT NULL PRIMARY KEY,
    server      INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- When each shard was last seen alive, and last identified.
CREATE TABLE clocks (
    name TEXT NOT NULL PRIMARY KEY,
    at   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER wallet_opened AFTER INSERT ON members WHEN new.user_id IS NOT NULL BEGIN
    INSERT INTO tallies VALUES (new.server, 'coins', 0, 0, new.band, 1)
        ON CONFLICT DO UPDATE SET entrants = entrants + 1;
END;

CREATE TRIGGER wallet_moved AFTER UPDATE ON members
WHEN old.user_id IS NOT NULL AND (old.band <> new.band OR new.user_id IS NULL) BEGIN
    UPDATE tallies SET entrants = entrants - 1
        WHERE (server, board, season, channel, band) = (old.server, 'coins', 0, 0, old.band);
    INSERT INTO tallies SELECT new.server, 'coins', 0, 0, new.band, 1 WHERE new.user_id IS NOT NULL
        ON CONFLICT DO UPDATE SET entrants = entrants + 1;
END;

CREATE TRIGGER standing_added AFTER INSERT ON standings BEGIN
    INSERT INTO tallies VALUES (new.server, new.board, new.season, new.channel, new.band, 1)
        ON CONFLICT DO UPDATE SET entrants = entrants + 1;
END;

CREATE TRIGGER standing_moved AFTER UPDATE ON standings WHEN old.band <> new.band BEGIN
    UPDATE tallies SET entrants = entrants - 1
        WHERE (server, board, season, channel, band) = (old.server, old.board, old.season, old.channel, old.band);
    INSERT INTO tallies VALUES (new.server, new.board, new.season, new.channel, new.band, 1)
        ON CONFLICT DO UPDATE SET entrants = entrants + 1;
END;

CREATE TRIGGER standing_removed AFTER DELETE ON standings BEGIN
    UPDATE tallies SET entrants = entrants - 1
        WHERE (server, board, season, channel, band) = (old.server, old.board, old.season, old.channel, old.band);
END;

-- With no statistics SQLite takes a server to have ten rows, and would rather read them all than use an index.
-- These describe large servers, so that the plans are right at any size.
ANALYZE sqlite_schema;
INSERT INTO sqlite_stat1 VALUES
    ('members',   'members',             '1000000 10000 1'),
    ('members',   'members_by_user',     '1000000 10000 1'),
    ('members',   'members_by_coins',    '1000000 10000 10 1'),
    ('fighters',  'fighters',            '100000 1000 50 1'),
    ('fighters',  'fighters_by_wins',    '100000 1000 50 10 2 1'),
    ('fighters',  'fighters_by_owner',   '100000 1000 3'),
    ('fighters',  'sqlite_autoindex_fighters_2', '100000 1000 50 1'),
    ('weapons',   'sqlite_autoindex_weapons_2',  '100000 1000 50 1'),
    ('weapons',   'sqlite_autoindex_weapons_3',  '100000 1000 50 1'),
    ('weapons',   'weapons',             '100000 1000 50 1'),
    ('weapons',   'weapons_by_owner',    '100000 1000 3'),
    ('seats',     'seats',               '1000000 10000 2 1'),
    ('seats',     'seats_by_member',     '1000000 10000 20 1'),
    ('seats',     'seats_active',        '10000 100 1'),
    ('standings', 'standings',           '1000000 100000 20000 10000 1000 1'),
    ('standings', 'standings_by_score',  '1000000 100000 20000 10000 1000 10 5 1'),
    ('standings', 'standings_by_member', '1000000 100000 10 4 2 1');
ANALYZE sqlite_schema;
