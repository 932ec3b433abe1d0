-- Prizes and themes for game nights, reminders, a royale's cheers and pay, and statistics.

ALTER TABLE nights ADD COLUMN coins BIGINT;
ALTER TABLE nights ADD COLUMN theme TEXT;

-- Nights repeat in more ways, and stakes can be higher.
ALTER TABLE nights DROP CONSTRAINT nights_repeats_check;
ALTER TABLE seats DROP CONSTRAINT seats_stake_check, ADD CHECK (stake >= 0);

CREATE TABLE reminders (
    server BIGINT NOT NULL,
    member BIGINT NOT NULL,
    state  TEXT NOT NULL, -- JSON
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members
);

-- What a cheer needs to know of a royale's current round.
CREATE TABLE royale_rounds (
    server  BIGINT NOT NULL REFERENCES servers,
    game    BIGINT NOT NULL,
    state   TEXT NOT NULL, -- JSON
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, game)
);

CREATE TABLE cheers (
    server   BIGINT NOT NULL,
    game     BIGINT NOT NULL,
    member   BIGINT NOT NULL,
    district BIGINT NOT NULL,
    expires  BIGINT NOT NULL,
    PRIMARY KEY (server, game, member),
    FOREIGN KEY (server, member) REFERENCES members
);

-- How many royales have paid a member on a day.
CREATE TABLE paid_royales (
    server  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    member  BIGINT NOT NULL,
    games   BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, day, member),
    FOREIGN KEY (server, member) REFERENCES members
);

CREATE TABLE daily_totals (
    server  BIGINT NOT NULL REFERENCES servers,
    day     BIGINT NOT NULL, -- counted from 1970
    metric  TEXT NOT NULL,
    key     TEXT NOT NULL,
    value   BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, day, metric, key)
);
CREATE INDEX daily_totals_by_expiry ON daily_totals (expires);

CREATE TABLE play_days (
    server  BIGINT NOT NULL,
    member  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (server, member, day),
    FOREIGN KEY (server, member) REFERENCES members
);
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
    SELECT server, at / 86400000, 'hour', lpad(CAST(at / 3600000 % 24 AS TEXT), 2, '0'), COUNT(*) FROM plays GROUP BY 1, 2, 4
    UNION ALL
    SELECT server, at / 86400000, 'games', kind, COUNT(DISTINCT game) FROM results GROUP BY 1, 2, 4
    UNION ALL
    SELECT server, at / 86400000, 'games', 'spin', COUNT(DISTINCT game) FROM ledger WHERE reason = 'spin' GROUP BY 1, 2
    UNION ALL
    SELECT server, at / 86400000, 'coins', reason, GREATEST(LEAST(SUM(amount), 9e15), -9e15) FROM ledger
    WHERE item = 'coins' GROUP BY 1, 2, 4
) totals;

DELETE FROM play_days WHERE (server, member) IN (SELECT server, member FROM members WHERE user_id IS NULL);
DROP TABLE visits;
DROP TABLE plays;
