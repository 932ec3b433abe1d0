-- Background jobs have workers of their own, so that deadlines and boards never wait behind them.
ALTER TABLE jobs ADD COLUMN is_background BIGINT NOT NULL DEFAULT 0;
UPDATE jobs SET is_background = 1
WHERE name LIKE 'role:%' OR name LIKE 'tell-of-role:%' OR name LIKE 'log:%' OR name LIKE 'import:%' OR name = 'erase';
DROP INDEX jobs_by_due;
CREATE INDEX jobs_by_due ON jobs (is_background, due);

-- Each award has its own time, so that taking one back leaves the others whole.
CREATE TABLE timed_awards (
    server  BIGINT NOT NULL,
    award   BIGINT NOT NULL,
    reward  BIGINT NOT NULL,
    state   TEXT NOT NULL CHECK (state IN ('held', 'giving', 'given', 'owed', 'handed', 'lapsed')),
    game    BIGINT,
    member  BIGINT CHECK ((member IS NULL) = (state = 'held')),
    role    BIGINT,
    seconds BIGINT, -- how long the role lasts; null for good
    until   BIGINT, -- when that time is over, once the role has been given
    paid    BIGINT NOT NULL,
    address TEXT,    -- where to tell the member, until the role is given
    at      BIGINT NOT NULL,
    PRIMARY KEY (server, award),
    FOREIGN KEY (server, reward) REFERENCES rewards,
    FOREIGN KEY (server, member) REFERENCES members
);

-- A holding ended with its newest award, and each older award ended where the next began.
INSERT INTO timed_awards (server, award, reward, state, game, member, role, seconds, until, paid, address, at)
SELECT a.server, award, reward,
       CASE WHEN state <> 'given' OR days IS NOT NULL OR for_good > 0 THEN state
            WHEN user_id IS NULL THEN 'handed' ELSE 'lapsed' END,
       game, a.member, a.role, days * 86400,
       CASE WHEN state = 'given' AND days IS NOT NULL THEN COALESCE(h.until - 86400000 * (
           SELECT CAST(COALESCE(SUM(later.days), 0) AS BIGINT) FROM awards later
           WHERE later.server = a.server AND later.member = a.member AND later.role = a.role AND later.state = 'given'
             AND (later.at, later.award) > (a.at, a.award)), a.at) END,
       paid, address, at
FROM awards a
LEFT JOIN holdings h ON h.server = a.server AND h.member = a.member AND h.role = a.role
LEFT JOIN members m ON m.server = a.server AND m.member = a.member;
DROP TABLE awards;
ALTER TABLE timed_awards RENAME TO awards;
CREATE INDEX awards_by_member ON awards (server, member);
CREATE INDEX awards_by_game ON awards (server, game);

-- A holding now says only that the role is the bot's to take back, and whether Discord has confirmed giving it.
ALTER TABLE holdings ADD COLUMN is_given BIGINT NOT NULL DEFAULT 1;
UPDATE holdings SET is_given = 0 WHERE until IS NULL AND for_good = 0 AND EXISTS (
    SELECT 1 FROM awards a
    WHERE a.server = holdings.server AND a.member = holdings.member AND a.role = holdings.role AND state = 'giving');
ALTER TABLE holdings DROP COLUMN until;
ALTER TABLE holdings DROP COLUMN for_good;
-- After a refusal, Discord is not asked again before this.
ALTER TABLE holdings ADD COLUMN retry_at BIGINT;

-- A ban now counts only if it is in force at the draw. `is_out` marks those who left the giveaway or were forgotten.
UPDATE entrants SET is_out = 0
WHERE EXISTS (SELECT 1 FROM members m WHERE m.server = entrants.server AND m.member = entrants.member AND user_id IS NOT NULL);

-- The reasons for forgotten members' bans had stayed in the log.
UPDATE log_entries SET act = '{"what":"mod ban","details":[],"is_discreet":false}'
WHERE act LIKE '{"what":"mod ban"%' AND EXISTS (
    SELECT 1 FROM members m WHERE m.server = log_entries.server AND m.member = subject AND user_id IS NULL);

-- While a server is being reset, its members wait.
ALTER TABLE servers ADD COLUMN is_resetting BIGINT NOT NULL DEFAULT 0;
UPDATE servers SET is_resetting = 1 WHERE server IN (SELECT server FROM jobs WHERE name = 'reset-members');

-- The day that the server had reached when its time zone last changed. Quests never go back to an earlier one.
ALTER TABLE servers ADD COLUMN min_day BIGINT NOT NULL DEFAULT 0;

-- How often a member has beaten the other in a royale, and how many royales between them have counted on one day.
ALTER TABLE dealings ADD COLUMN beaten BIGINT NOT NULL DEFAULT 0;
ALTER TABLE dealings ADD COLUMN met_on BIGINT NOT NULL DEFAULT 0;
ALTER TABLE dealings ADD COLUMN meetings BIGINT NOT NULL DEFAULT 0;

-- A key pays for a whole spin (2) only where the log shows that a manager said so. Otherwise (1) it pays 500 coins of one.
UPDATE channels SET wheel_takes_keys = 2 WHERE wheel_takes_keys = 1 AND EXISTS (
    SELECT 1 FROM log_entries e
    WHERE e.server = channels.server AND e.channel = channels.channel AND act LIKE '{"what":"prizes keys"%');

-- The guards against second accounts are now on by default. A 0 stays only where the log shows that a manager set it.
UPDATE servers SET policy = REPLACE(policy, ',"winnings_limit":0', '')
WHERE server NOT IN (SELECT server FROM log_entries WHERE act LIKE '{"what":"setup winnings"%');
UPDATE servers SET policy = REPLACE(policy, ',"newcomer_days":0', '')
WHERE server NOT IN (SELECT server FROM log_entries WHERE act LIKE '{"what":"setup newcomers"%');

-- A server has one job for its log, which goes on from its oldest entry that has not been posted.
DELETE FROM jobs WHERE name LIKE 'log:%' AND EXISTS (
    SELECT 1 FROM jobs older WHERE older.server = jobs.server AND older.name LIKE 'log:%'
       AND (LENGTH(older.name), older.name) < (LENGTH(jobs.name), jobs.name));
UPDATE jobs SET name = 'log' WHERE name LIKE 'log:%';
