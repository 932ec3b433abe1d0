-- Prizes and themes for game nights, reminders, a royale's cheers and pay, and statistics.

ALTER TABLE nights ADD COLUMN coins INTEGER;
ALTER TABLE nights ADD COLUMN theme TEXT;

-- Nights repeat in more ways, and stakes can be higher. A check goes only with its column.
ALTER TABLE nights RENAME COLUMN repeats TO old_repeats;
ALTER TABLE nights ADD COLUMN repeats TEXT;
UPDATE nights SET repeats = old_repeats;
ALTER TABLE nights DROP COLUMN old_repeats;
ALTER TABLE seats RENAME COLUMN stake TO old_stake;
ALTER TABLE seats ADD COLUMN stake INTEGER NOT NULL DEFAULT 0 CHECK (stake >= 0);
UPDATE seats SET stake = old_stake;
ALTER TABLE seats DROP COLUMN old_stake;

CREATE TABLE reminders (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    state  TEXT NOT NULL, -- JSON
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

-- What a cheer needs to know of a royale's current round.
CREATE TABLE royale_rounds (
    server  INTEGER NOT NULL REFERENCES servers,
    game    INTEGER NOT NULL,
    state   TEXT NOT NULL, -- JSON
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE cheers (
    server   INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    member   INTEGER NOT NULL,
    district INTEGER NOT NULL,
    expires  INTEGER NOT NULL,
    PRIMARY KEY (server, game, member),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

-- How many royales have paid a member on a day.
CREATE TABLE paid_royales (
    server  INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    member  INTEGER NOT NULL,
    games   INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, day, member),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_totals (
    server  INTEGER NOT NULL REFERENCES servers,
    day     INTEGER NOT NULL, -- counted from 1970
    metric  TEXT NOT NULL,
    key     TEXT NOT NULL,
    value   INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, day, metric, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_totals_by_expiry ON daily_totals (expires);

CREATE TABLE play_days (
    server  INTEGER NOT NULL,
    member  INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (server, member, day),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;
CREATE INDEX play_days_by_expiry ON play_days (expires);

-- The past is filled in by days and hours of UTC. Rows that are too old go with the next pruning.
CREATE TEMPORARY TABLE plays AS
SELECT server, member, at FROM results
UNION
SELECT server, member, at FROM ledger
WHERE reason IN ('daily', 'quest', 'spin', 'stake', 'shop', 'finery', 'reward', 'recruit', 'forge', 'shield');

INSERT INTO play_days (server, member, day, expires)
SELECT DISTINCT server, member, at / 86400000, (at / 86400000 + 90) * 86400000 FROM plays;

CREATE TEMPORARY TABLE visits AS
SELECT server, member, day, MIN(day) OVER (PARTITION BY server, member) AS first_day FROM play_days;

INSERT INTO daily_totals (server, day, metric, key, value, expires)
SELECT server, day, metric, key, value, (day + 185) * 86400000 FROM (
    SELECT server, day, 'players' AS metric, '' AS key, COUNT(*) AS value FROM visits GROUP BY server, day
    UNION ALL
    SELECT server, day, 'new', '', COUNT(*) FROM visits WHERE day = first_day GROUP BY server, day
    UNION ALL
    SELECT server, first_day, 'back-next-day', '', COUNT(*) FROM visits WHERE day = first_day + 1
    GROUP BY server, first_day
    UNION ALL
    SELECT server, first_day, 'back-next-week', '', COUNT(DISTINCT member) FROM visits
    WHERE day - first_day BETWEEN 7 AND 13 GROUP BY server, first_day
    UNION ALL
    SELECT server, at / 86400000, 'hour', substr('0' || (at / 3600000 % 24), -2), COUNT(*) FROM plays GROUP BY 1, 2, 4
    UNION ALL
    SELECT server, at / 86400000, 'games', kind, COUNT(DISTINCT game) FROM results GROUP BY 1, 2, 4
    UNION ALL
    SELECT server, at / 86400000, 'games', 'spin', COUNT(DISTINCT game) FROM ledger WHERE reason = 'spin' GROUP BY 1, 2
    UNION ALL
    SELECT server, at / 86400000, 'coins', reason, CAST(MAX(MIN(TOTAL(amount), 9e15), -9e15) AS INTEGER) FROM ledger
    WHERE item = 'coins' GROUP BY 1, 2, 4
) totals;

DELETE FROM play_days WHERE (server, member) IN (SELECT server, member FROM members WHERE user_id IS NULL);
DROP TABLE visits;
DROP TABLE plays;
