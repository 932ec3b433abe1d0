-- Every default leaves a running server as it was.
ALTER TABLE servers ADD COLUMN policy TEXT NOT NULL DEFAULT '{}';
UPDATE servers SET policy = '{"is_set_up":true}'
    WHERE manager_role IS NOT NULL OR zone <> 'UTC' OR turn_seconds <> 60 OR pictures = 0 OR season > 1;
ALTER TABLE servers ADD COLUMN last_entry INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN last_reward INTEGER NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN last_award INTEGER NOT NULL DEFAULT 0;
-- The later of when their account was made and when they joined the server.
ALTER TABLE members ADD COLUMN arrived_at INTEGER;
-- The manager who granted it, or the other side of a payment.
ALTER TABLE ledger ADD COLUMN other INTEGER;
ALTER TABLE channels ADD COLUMN wheel_takes_keys INTEGER NOT NULL DEFAULT 1;
ALTER TABLE sectors ADD COLUMN pays TEXT; -- null where the label says it
ALTER TABLE nights ADD COLUMN reward INTEGER;

-- A ban outlives being forgotten, as a hash.
CREATE TABLE bans (
    server  INTEGER NOT NULL REFERENCES servers,
    digest  TEXT NOT NULL,
    member  INTEGER,
    reason  TEXT,
    expires INTEGER, -- null for good
    PRIMARY KEY (server, digest)
) STRICT, WITHOUT ROWID;

CREATE TABLE blocks (
    server  INTEGER NOT NULL REFERENCES servers,
    folded  TEXT NOT NULL,
    typed   TEXT NOT NULL,
    is_name INTEGER NOT NULL,
    PRIMARY KEY (server, folded)
) STRICT, WITHOUT ROWID;

-- What a member has won from another, less what they have lost to them.
CREATE TABLE dealings (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL,
    other  INTEGER NOT NULL,
    coins  INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    PRIMARY KEY (server, member, other)
) STRICT, WITHOUT ROWID;

CREATE TABLE log_entries (
    server  INTEGER NOT NULL REFERENCES servers,
    entry   INTEGER NOT NULL,
    manager INTEGER, -- a Discord id; null for the bot's own notices
    subject INTEGER,
    channel INTEGER,
    act     TEXT NOT NULL,
    at      INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, entry)
) STRICT;

CREATE TABLE rewards (
    server     INTEGER NOT NULL REFERENCES servers,
    reward     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    role       INTEGER,
    days       INTEGER CHECK (days >= 1),
    price      INTEGER CHECK (price >= 1),
    stock      INTEGER CHECK (stock >= 0),
    supplied   INTEGER, -- the stock, and all its awards
    is_removed INTEGER NOT NULL,
    PRIMARY KEY (server, reward)
) STRICT, WITHOUT ROWID;

-- One of a reward that has left the stock.
CREATE TABLE awards (
    server  INTEGER NOT NULL,
    award   INTEGER NOT NULL,
    reward  INTEGER NOT NULL,
    state   TEXT NOT NULL CHECK (state IN ('held', 'giving', 'given', 'owed', 'handed')),
    game    INTEGER,
    member  INTEGER CHECK ((member IS NULL) = (state = 'held')),
    role    INTEGER,
    days    INTEGER,
    paid    INTEGER NOT NULL,
    address TEXT, -- where to tell the member, until the role is given
    at      INTEGER NOT NULL,
    PRIMARY KEY (server, award),
    FOREIGN KEY (server, reward) REFERENCES rewards,
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;
CREATE INDEX awards_by_member ON awards (server, member);
CREATE INDEX awards_by_game ON awards (server, game);

-- Roles that the bot gave, and so may take back.
CREATE TABLE holdings (
    server   INTEGER NOT NULL,
    member   INTEGER NOT NULL,
    role     INTEGER NOT NULL,
    until    INTEGER,          -- null while no timed award has been given
    for_good INTEGER NOT NULL, -- how many awards with no days have
    PRIMARY KEY (server, member, role),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

CREATE TABLE giveaways (
    server  INTEGER NOT NULL REFERENCES servers,
    game    INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    home    INTEGER NOT NULL,
    running INTEGER NOT NULL,
    state   TEXT NOT NULL,
    expires INTEGER,
    PRIMARY KEY (server, game)
) STRICT;

CREATE TABLE entrants (
    server INTEGER NOT NULL,
    game   INTEGER NOT NULL,
    member INTEGER NOT NULL,
    number INTEGER NOT NULL CHECK (number BETWEEN 1 AND 10000),
    is_out INTEGER NOT NULL,
    PRIMARY KEY (server, game, member),
    UNIQUE (server, game, number),
    FOREIGN KEY (server, game) REFERENCES giveaways ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A wheel of typed names. They stay out of its proof, which is kept for good.
CREATE TABLE picks (
    server  INTEGER NOT NULL REFERENCES servers,
    game    INTEGER NOT NULL,
    member  INTEGER NOT NULL,
    names   TEXT NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, game)
) STRICT;

CREATE TABLE quests (
    server  INTEGER NOT NULL REFERENCES servers,
    member  INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    quest   TEXT NOT NULL,
    slot    INTEGER NOT NULL,
    state   TEXT NOT NULL CHECK (state IN ('open', 'claimed', 'swapped')),
    deed    TEXT NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, member, day, quest)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_deeds (
    server  INTEGER NOT NULL REFERENCES servers,
    member  INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    deed    TEXT NOT NULL,
    times   INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, member, day, deed)
) STRICT, WITHOUT ROWID;

-- A member has an achievement once its deed is done often enough. `today` caps what one day can add.
CREATE TABLE deeds (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL,
    deed   TEXT NOT NULL,
    times  INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    today  INTEGER NOT NULL,
    PRIMARY KEY (server, member, deed)
) STRICT, WITHOUT ROWID;

-- Games that were played before count.
INSERT INTO deeds
    SELECT r.server, r.member, deed, CAST(SUM(times) AS INTEGER), 0, 0 FROM (
        SELECT server, member, 'play' AS deed, wins + draws + losses AS times FROM records
        UNION ALL SELECT server, member, 'win', wins FROM records
        UNION ALL SELECT server, member, 'play:' || kind, wins + draws + losses FROM records
        UNION ALL SELECT server, member, 'win:' || kind, wins FROM records) r
    JOIN members m ON m.server = r.server AND m.member = r.member
    WHERE user_id IS NOT NULL AND times > 0 GROUP BY r.server, r.member, deed;

-- Bought titles and card styles, and champions' titles.
CREATE TABLE finery (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL,
    piece  TEXT NOT NULL,
    PRIMARY KEY (server, member, piece)
) STRICT, WITHOUT ROWID;

CREATE TABLE outfits (
    server INTEGER NOT NULL REFERENCES servers,
    member INTEGER NOT NULL,
    title  TEXT,
    style  TEXT,
    PRIMARY KEY (server, member)
) STRICT, WITHOUT ROWID;

ANALYZE sqlite_schema;
INSERT INTO sqlite_stat1 VALUES
    ('awards', 'awards',           '100000 10000 1'),
    ('awards', 'awards_by_member', '100000 10000 3'),
    ('awards', 'awards_by_game',   '100000 10000 2');
ANALYZE sqlite_schema;
