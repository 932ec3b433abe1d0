-- Times are Unix milliseconds, and flags are 0 or 1. A member is known by `member`, a key of our own:
-- only `members.user_id` ties it to Discord.

CREATE TABLE servers (
    server       BIGINT NOT NULL PRIMARY KEY,
    manager_role BIGINT,
    zone         TEXT NOT NULL DEFAULT 'UTC',
    turn_seconds BIGINT NOT NULL DEFAULT 60 CHECK (turn_seconds BETWEEN 10 AND 86400),
    pictures     BIGINT NOT NULL DEFAULT 1,
    season       BIGINT NOT NULL DEFAULT 1 CHECK (season >= 1),
    last_game    BIGINT NOT NULL DEFAULT 0,
    removed_at   BIGINT
);

-- A null price or rule stands for the default.
CREATE TABLE channels (
    server       BIGINT NOT NULL REFERENCES servers,
    channel      BIGINT NOT NULL,
    switched_off TEXT NOT NULL DEFAULT '',
    wheel_edited BIGINT NOT NULL DEFAULT 0,
    wheel_price  BIGINT CHECK (wheel_price >= 1),
    reward       BIGINT CHECK (reward BETWEEN 1 AND 1000),
    armed        BIGINT,
    round_limit  BIGINT CHECK (round_limit >= 0),
    last_id      BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (server, channel)
);

CREATE TABLE members (
    server           BIGINT NOT NULL REFERENCES servers,
    member           BIGINT NOT NULL,
    user_id          BIGINT,
    name             TEXT NOT NULL,
    coins            BIGINT NOT NULL CHECK (coins BETWEEN 0 AND 1000000000000000),
    lives            BIGINT NOT NULL CHECK (lives BETWEEN 0 AND 1000000000000000),
    keys             BIGINT NOT NULL CHECK (keys BETWEEN 0 AND 1000000000000000),
    shields          BIGINT NOT NULL CHECK (shields BETWEEN 0 AND 1000000000000000),
    band             BIGINT NOT NULL, -- the coins rounded down, for `tallies`
    entries          BIGINT NOT NULL, -- how many ledger rows they have
    gift             TEXT,
    spin_secret      TEXT,
    restricted_until BIGINT,          -- for a member who came back soon after being forgotten
    PRIMARY KEY (server, member)
);
CREATE UNIQUE INDEX members_by_user ON members (server, user_id);
CREATE INDEX members_by_coins ON members (server, coins DESC, member) WHERE user_id IS NOT NULL;

CREATE TABLE ledger (
    server   BIGINT NOT NULL,
    member   BIGINT NOT NULL,
    entry    BIGINT NOT NULL,
    item     TEXT NOT NULL,
    keepsake TEXT CHECK ((item = 'keepsake') = (keepsake IS NOT NULL)),
    amount   BIGINT NOT NULL CHECK (amount <> 0),
    reason   TEXT NOT NULL,
    game     BIGINT,
    at       BIGINT NOT NULL,
    PRIMARY KEY (server, member, entry),
    FOREIGN KEY (server, member) REFERENCES members
);

CREATE TABLE keepsakes (
    server BIGINT NOT NULL,
    member BIGINT NOT NULL,
    name   TEXT NOT NULL,
    amount BIGINT NOT NULL CHECK (amount BETWEEN 1 AND 1000000000000000),
    PRIMARY KEY (server, member, name),
    FOREIGN KEY (server, member) REFERENCES members
);

CREATE TABLE sectors (
    server   BIGINT NOT NULL,
    channel  BIGINT NOT NULL,
    position BIGINT NOT NULL CHECK (position BETWEEN 1 AND 50),
    label    TEXT NOT NULL,
    value    BIGINT NOT NULL CHECK (value BETWEEN 1 AND 1000000),
    width    BIGINT NOT NULL CHECK (width BETWEEN 1 AND 100),
    PRIMARY KEY (server, channel, position),
    FOREIGN KEY (server, channel) REFERENCES channels
);

CREATE TABLE fighters (
    server    BIGINT NOT NULL,
    channel   BIGINT NOT NULL,
    fighter   BIGINT NOT NULL,
    name      TEXT NOT NULL,
    owner     BIGINT,
    strength  BIGINT NOT NULL CHECK (strength BETWEEN 1 AND 20),
    health    BIGINT NOT NULL CHECK (health BETWEEN 60 AND 250),
    purse     BIGINT NOT NULL CHECK (purse >= 0),
    wins      BIGINT NOT NULL CHECK (wins >= 0),
    condemned BIGINT CHECK (condemned IS NULL OR purse = 0),
    PRIMARY KEY (server, channel, fighter),
    UNIQUE (server, channel, name),
    FOREIGN KEY (server, channel) REFERENCES channels,
    FOREIGN KEY (server, owner) REFERENCES members
);
CREATE INDEX fighters_by_wins ON fighters (server, wins DESC, purse DESC, channel, fighter);
CREATE INDEX fighters_by_owner ON fighters (server, owner);

CREATE TABLE weapons (
    server  BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    weapon  BIGINT NOT NULL,
    name    TEXT NOT NULL,
    owner   BIGINT,
    kind    TEXT NOT NULL CHECK (kind IN ('melee', 'ranged', 'magic')),
    power   BIGINT NOT NULL CHECK (power BETWEEN 0 AND 15),
    holder  BIGINT,
    PRIMARY KEY (server, channel, weapon),
    UNIQUE (server, channel, name),
    UNIQUE (server, channel, holder),
    FOREIGN KEY (server, channel) REFERENCES channels,
    FOREIGN KEY (server, channel, holder) REFERENCES fighters,
    FOREIGN KEY (server, owner) REFERENCES members
);
CREATE INDEX weapons_by_owner ON weapons (server, owner);

CREATE TABLE tables (
    server     BIGINT NOT NULL REFERENCES servers,
    game       BIGINT NOT NULL,
    channel    BIGINT NOT NULL, -- a channel or a thread
    home       BIGINT NOT NULL, -- the channel, or the thread's parent
    kind       TEXT NOT NULL,
    running    BIGINT NOT NULL,
    revision   BIGINT NOT NULL,
    sheet      BIGINT NOT NULL,
    deadline   BIGINT,
    clock_from BIGINT NOT NULL, -- since when the deadline has been counting
    changed_at BIGINT NOT NULL,
    anchor     TEXT NOT NULL,
    format     BIGINT NOT NULL, -- the version of `state`
    state      TEXT NOT NULL,
    PRIMARY KEY (server, game)
);
CREATE INDEX tables_running ON tables (server, channel) WHERE running = 1;
CREATE INDEX tables_finished ON tables (changed_at) WHERE running = 0;
CREATE INDEX tournaments ON tables (server, channel, game) WHERE kind IN ('payday-tournament', 'duel-tournament');
CREATE UNIQUE INDEX one_candy_game ON tables (server, channel)
    WHERE running = 1 AND kind IN ('hosted-candy', 'party');
CREATE UNIQUE INDEX one_tournament ON tables (server, channel)
    WHERE running = 1 AND kind IN ('payday-tournament', 'duel-tournament');

CREATE TABLE seats (
    server       BIGINT NOT NULL,
    game         BIGINT NOT NULL,
    seat         BIGINT NOT NULL,
    member       BIGINT,          -- null for a computer player
    seated       BIGINT NOT NULL,
    active       BIGINT NOT NULL,
    stake        BIGINT NOT NULL CHECK (stake BETWEEN 0 AND 1000),
    fighter      BIGINT,
    fighter_name TEXT,
    weapon_name  TEXT,
    counted_at   BIGINT,          -- when it began, if it counts towards a pair's games of the day
    PRIMARY KEY (server, game, seat),
    FOREIGN KEY (server, game) REFERENCES tables ON DELETE CASCADE,
    FOREIGN KEY (server, member) REFERENCES members
);
CREATE INDEX seats_by_member ON seats (server, member, counted_at);
CREATE INDEX seats_active ON seats (server, member) WHERE active = 1;

CREATE TABLE results (
    server BIGINT NOT NULL,
    member BIGINT NOT NULL,
    game   BIGINT NOT NULL,
    kind   TEXT NOT NULL,
    place  BIGINT NOT NULL,
    won    BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    PRIMARY KEY (server, member, game),
    FOREIGN KEY (server, member) REFERENCES members
);

-- The sums of `results`, so that a profile reads no history.
CREATE TABLE records (
    server BIGINT NOT NULL,
    member BIGINT NOT NULL,
    kind   TEXT NOT NULL,
    wins   BIGINT NOT NULL,
    draws  BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (server, member, kind),
    FOREIGN KEY (server, member) REFERENCES members
);

CREATE TABLE proofs (
    server BIGINT NOT NULL REFERENCES servers,
    game   BIGINT NOT NULL,
    kind   TEXT NOT NULL,
    proof  TEXT NOT NULL,
    PRIMARY KEY (server, game)
);

-- This season's coins and arena boards read `members` and `fighters`. All other boards are here.
CREATE TABLE standings (
    server   BIGINT NOT NULL REFERENCES servers,
    board    TEXT NOT NULL,
    season   BIGINT NOT NULL,
    channel  BIGINT NOT NULL, -- 0 for the whole server
    entrant  TEXT COLLATE "C" NOT NULL,
    member   BIGINT,
    name     TEXT,         -- null where the member's name is shown
    score    BIGINT NOT NULL CHECK (score >= 0),
    tiebreak BIGINT NOT NULL,
    band     BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    games    BIGINT NOT NULL,
    rating   DOUBLE PRECISION,
    PRIMARY KEY (server, board, season, channel, entrant),
    FOREIGN KEY (server, member) REFERENCES members
);
CREATE INDEX standings_by_score ON standings (server, board, season, channel, score DESC, tiebreak DESC, entrant);
CREATE INDEX standings_by_member ON standings (server, member, board, season, channel);

-- How many entrants a board has in each band of scores, so that finding a place counts only one band.
-- The triggers below keep it. The wallets' live board is season 0.
CREATE TABLE tallies (
    server   BIGINT NOT NULL,
    board    TEXT NOT NULL,
    season   BIGINT NOT NULL,
    channel  BIGINT NOT NULL,
    band     BIGINT NOT NULL,
    entrants BIGINT NOT NULL,
    PRIMARY KEY (server, board, season, channel, band)
);

-- Counts that lapse: the day's spins on a generous wheel, and buttons that have been pressed.
CREATE TABLE quotas (
    server  BIGINT NOT NULL REFERENCES servers,
    name    TEXT NOT NULL,
    used    BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, name)
);

-- What briefly outlives a forgotten member, so that coming back earns nothing.
CREATE TABLE forgotten (
    server  BIGINT NOT NULL REFERENCES servers,
    digest  TEXT NOT NULL,
    gift    TEXT,
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, digest)
);

CREATE TABLE jobs (
    server   BIGINT NOT NULL REFERENCES servers,
    name     TEXT NOT NULL, -- jobs of one name merge
    due      BIGINT NOT NULL,
    serial   BIGINT NOT NULL,  -- changes when the job is scheduled again
    attempts BIGINT NOT NULL,
    job      TEXT NOT NULL,
    PRIMARY KEY (server, name)
);
CREATE INDEX jobs_by_due ON jobs (due);

-- An interaction's id begins with its time, so old ones are a range of this key.
CREATE TABLE interactions (
    interaction BIGINT NOT NULL PRIMARY KEY,
    server      BIGINT NOT NULL
);

-- When each shard was last seen alive, and last identified.
CREATE TABLE clocks (
    name TEXT NOT NULL PRIMARY KEY,
    at   BIGINT NOT NULL
);

CREATE FUNCTION tally(BIGINT, TEXT, BIGINT, BIGINT, BIGINT, BIGINT) RETURNS void LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO tallies VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (server, board, season, channel, band) DO UPDATE SET entrants = tallies.entrants + $6;
END $$;

CREATE FUNCTION tally_wallet() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF old.user_id IS NOT NULL THEN
        PERFORM tally(old.server, 'coins', 0, 0, old.band, -1);
    END IF;
    IF new.user_id IS NOT NULL THEN
        PERFORM tally(new.server, 'coins', 0, 0, new.band, 1);
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION tally_standing() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF TG_OP <> 'INSERT' THEN
        PERFORM tally(old.server, old.board, old.season, old.channel, old.band, -1);
    END IF;
    IF TG_OP <> 'DELETE' THEN
        PERFORM tally(new.server, new.board, new.season, new.channel, new.band, 1);
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER wallet_opened AFTER INSERT ON members FOR EACH ROW EXECUTE FUNCTION tally_wallet();
CREATE TRIGGER wallet_moved AFTER UPDATE ON members FOR EACH ROW
    WHEN (old.band <> new.band OR new.user_id IS NULL) EXECUTE FUNCTION tally_wallet();
CREATE TRIGGER standing_added_or_removed AFTER INSERT OR DELETE ON standings FOR EACH ROW
    EXECUTE FUNCTION tally_standing();
CREATE TRIGGER standing_moved AFTER UPDATE ON standings FOR EACH ROW
    WHEN (old.band <> new.band) EXECUTE FUNCTION tally_standing();
