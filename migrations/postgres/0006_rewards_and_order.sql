-- Every default leaves a running server as it was.
ALTER TABLE servers ADD COLUMN policy TEXT NOT NULL DEFAULT '{}';
UPDATE servers SET policy = '{"is_set_up":true}'
    WHERE manager_role IS NOT NULL OR zone <> 'UTC' OR turn_seconds <> 60 OR pictures = 0 OR season > 1;
ALTER TABLE servers ADD COLUMN last_entry BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN last_reward BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN last_award BIGINT NOT NULL DEFAULT 0;
-- The later of when their account was made and when they joined the server.
ALTER TABLE members ADD COLUMN arrived_at BIGINT;
-- The manager who granted it, or the other side of a payment.
ALTER TABLE ledger ADD COLUMN other BIGINT;
ALTER TABLE channels ADD COLUMN wheel_takes_keys BIGINT NOT NULL DEFAULT 1;
ALTER TABLE sectors ADD COLUMN pays TEXT; -- null where the label says it
ALTER TABLE nights ADD COLUMN reward BIGINT;

-- A ban outlives being forgotten, as a hash.
CREATE TABLE bans (
    server  BIGINT NOT NULL REFERENCES servers,
    digest  TEXT NOT NULL,
    member  BIGINT,
    reason  TEXT,
    expires BIGINT, -- null for good
    PRIMARY KEY (server, digest)
);

CREATE TABLE blocks (
    server  BIGINT NOT NULL REFERENCES servers,
    folded  TEXT NOT NULL,
    typed   TEXT NOT NULL,
    is_name BIGINT NOT NULL,
    PRIMARY KEY (server, folded)
);

-- What a member has won from another, less what they have lost to them.
CREATE TABLE dealings (
    server BIGINT NOT NULL REFERENCES servers,
    member BIGINT NOT NULL,
    other  BIGINT NOT NULL,
    coins  BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    PRIMARY KEY (server, member, other)
);

CREATE TABLE log_entries (
    server  BIGINT NOT NULL REFERENCES servers,
    entry   BIGINT NOT NULL,
    manager BIGINT, -- a Discord id; null for the bot's own notices
    subject BIGINT,
    channel BIGINT,
    act     TEXT NOT NULL,
    at      BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, entry)
);

CREATE TABLE rewards (
    server     BIGINT NOT NULL REFERENCES servers,
    reward     BIGINT NOT NULL,
    name       TEXT NOT NULL,
    role       BIGINT,
    days       BIGINT CHECK (days >= 1),
    price      BIGINT CHECK (price >= 1),
    stock      BIGINT CHECK (stock >= 0),
    supplied   BIGINT, -- the stock, and all its awards
    is_removed BIGINT NOT NULL,
    PRIMARY KEY (server, reward)
);

-- One of a reward that has left the stock.
CREATE TABLE awards (
    server  BIGINT NOT NULL,
    award   BIGINT NOT NULL,
    reward  BIGINT NOT NULL,
    state   TEXT NOT NULL CHECK (state IN ('held', 'giving', 'given', 'owed', 'handed')),
    game    BIGINT,
    member  BIGINT CHECK ((member IS NULL) = (state = 'held')),
    role    BIGINT,
    days    BIGINT,
    paid    BIGINT NOT NULL,
    address TEXT, -- where to tell the member, until the role is given
    at      BIGINT NOT NULL,
    PRIMARY KEY (server, award),
    FOREIGN KEY (server, reward) REFERENCES rewards,
    FOREIGN KEY (server, member) REFERENCES members
);
CREATE INDEX awards_by_member ON awards (server, member);
CREATE INDEX awards_by_game ON awards (server, game);

-- Roles that the bot gave, and so may take back.
CREATE TABLE holdings (
    server   BIGINT NOT NULL,
    member   BIGINT NOT NULL,
    role     BIGINT NOT NULL,
    until    BIGINT,          -- null while no timed award has been given
    for_good BIGINT NOT NULL, -- how many awards with no days have
    PRIMARY KEY (server, member, role),
    FOREIGN KEY (server, member) REFERENCES members
);

CREATE TABLE giveaways (
    server  BIGINT NOT NULL REFERENCES servers,
    game    BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    home    BIGINT NOT NULL,
    running BIGINT NOT NULL,
    state   TEXT NOT NULL,
    expires BIGINT,
    PRIMARY KEY (server, game)
);

CREATE TABLE entrants (
    server BIGINT NOT NULL,
    game   BIGINT NOT NULL,
    member BIGINT NOT NULL,
    number BIGINT NOT NULL CHECK (number BETWEEN 1 AND 10000),
    is_out BIGINT NOT NULL,
    PRIMARY KEY (server, game, member),
    UNIQUE (server, game, number),
    FOREIGN KEY (server, game) REFERENCES giveaways ON DELETE CASCADE
);

-- A wheel of typed names. They stay out of its proof, which is kept for good.
CREATE TABLE picks (
    server  BIGINT NOT NULL REFERENCES servers,
    game    BIGINT NOT NULL,
    member  BIGINT NOT NULL,
    names   TEXT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, game)
);

CREATE TABLE quests (
    server  BIGINT NOT NULL REFERENCES servers,
    member  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    quest   TEXT NOT NULL,
    slot    BIGINT NOT NULL,
    state   TEXT NOT NULL CHECK (state IN ('open', 'claimed', 'swapped')),
    deed    TEXT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, member, day, quest)
);

CREATE TABLE daily_deeds (
    server  BIGINT NOT NULL REFERENCES servers,
    member  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    deed    TEXT NOT NULL,
    times   BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, member, day, deed)
);

-- A member has an achievement once its deed is done often enough. `today` caps what one day can add.
CREATE TABLE deeds (
    server BIGINT NOT NULL REFERENCES servers,
    member BIGINT NOT NULL,
    deed   TEXT NOT NULL,
    times  BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    today  BIGINT NOT NULL,
    PRIMARY KEY (server, member, deed)
);

-- Games that were played before count.
INSERT INTO deeds
    SELECT r.server, r.member, deed, CAST(SUM(times) AS BIGINT), 0, 0 FROM (
        SELECT server, member, 'play' AS deed, wins + draws + losses AS times FROM records
        UNION ALL SELECT server, member, 'win', wins FROM records
        UNION ALL SELECT server, member, 'play:' || kind, wins + draws + losses FROM records
        UNION ALL SELECT server, member, 'win:' || kind, wins FROM records) r
    JOIN members m ON m.server = r.server AND m.member = r.member
    WHERE user_id IS NOT NULL AND times > 0 GROUP BY r.server, r.member, deed;

-- Bought titles and card styles, and champions' titles.
CREATE TABLE finery (
    server BIGINT NOT NULL REFERENCES servers,
    member BIGINT NOT NULL,
    piece  TEXT NOT NULL,
    PRIMARY KEY (server, member, piece)
);

CREATE TABLE outfits (
    server BIGINT NOT NULL REFERENCES servers,
    member BIGINT NOT NULL,
    title  TEXT,
    style  TEXT,
    PRIMARY KEY (server, member)
);
