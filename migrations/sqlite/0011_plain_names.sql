-- Stored JSON gets today's names and shapes, so that the bot never has to read an older one.
-- A quote inside a JSON string is always escaped, so these patterns can match only keys, and never a member's text.

-- Schema 1 stored a hosted game with no phase around it.
UPDATE tables SET state = REPLACE(REPLACE(state,
    '{"phase":{"Hosted":', '{"phase":{"Playing":{"computers":[false],"misses":[0],"missed":[],"game":{"Hosted":'),
    ',"dice":{', '}},"dice":{')
WHERE state LIKE '{"phase":{"Hosted":%';

UPDATE tables SET state = REPLACE(state, '"terms":', '"options":');
UPDATE tables SET state = REPLACE(state, '"footing":', '"mode":') WHERE state LIKE '%"footing":%';
UPDATE tables SET state = REPLACE(state, '"earned":', '"unlocked":') WHERE state LIKE '%"earned":%';
UPDATE tables SET state = REPLACE(state, '"cut":', '"overflow":') WHERE state LIKE '%"cut":%';
UPDATE tables SET state = REPLACE(state, '"deeds":', '"antics":') WHERE state LIKE '%"deeds":%';
UPDATE tables SET anchor = REPLACE(anchor, '"ticket":', '"token":') WHERE anchor LIKE '%"ticket":%';
UPDATE giveaways SET state = REPLACE(state, '"home":', '"parent_channel":') WHERE state LIKE '%"home":%';
UPDATE giveaways SET state = REPLACE(state, '"address":', '"handle":') WHERE state LIKE '%"address":%';
UPDATE giveaways SET state = REPLACE(state, '"ticket":', '"token":') WHERE state LIKE '%"ticket":%';
UPDATE awards SET address = REPLACE(address, '"ticket":', '"token":') WHERE address LIKE '%"ticket":%';
UPDATE jobs SET job = REPLACE(job, '"CloseSheet":', '"CloseMessage":') WHERE job LIKE '%"CloseSheet":%';
UPDATE jobs SET job = REPLACE(job, '"Spin":', '"NextFrame":') WHERE job LIKE '%"Spin":%';
UPDATE jobs SET job = REPLACE(job, '"CarryImport":', '"RunImport":') WHERE job LIKE '%"CarryImport":%';
UPDATE jobs SET job = REPLACE(job, '"TellOfRole":', '"ReportRoleFault":') WHERE job LIKE '%"TellOfRole":%';
UPDATE jobs SET job = REPLACE(job, '"CallWinners":', '"MentionWinners":') WHERE job LIKE '%"CallWinners":%';
UPDATE jobs SET job = REPLACE(job, '"SettleRole":', '"SyncRole":') WHERE job LIKE '%"SettleRole":%';
UPDATE jobs SET job = REPLACE(job, '"sheet":', '"message_number":') WHERE job LIKE '%"sheet":%';
UPDATE jobs SET job = REPLACE(job, '"anchor":', '"handle":') WHERE job LIKE '%"anchor":%';
UPDATE jobs SET job = REPLACE(job, '"address":', '"handle":') WHERE job LIKE '%"address":%';
UPDATE jobs SET job = REPLACE(job, '"ticket":', '"token":') WHERE job LIKE '%"ticket":%';
UPDATE jobs SET job = REPLACE(job, '"home":', '"parent_channel":') WHERE job LIKE '%"home":%';
UPDATE jobs SET job = REPLACE(job, '"cut":', '"overflow":') WHERE job LIKE '%"cut":%';
UPDATE jobs SET job = REPLACE(job, '"earned":', '"unlocked":') WHERE job LIKE '%"earned":%';
UPDATE jobs SET job = '{"Erase":null}' WHERE job = '"Erase"';

-- A game's state is stored under the name of its kind, and what it keeps at its end is its result.
UPDATE tables SET state = REPLACE(state, '"game":{"Hosted":', '"game":{"hosted-candy":') WHERE kind = 'hosted-candy';
UPDATE tables SET state = REPLACE(state, '"game":{"Party":', '"game":{"party":') WHERE kind = 'party';
UPDATE tables SET state = REPLACE(state, '"game":{"PayDay":', '"game":{"payday":') WHERE kind = 'payday';
UPDATE tables SET state = REPLACE(state, '"game":{"Duel":', '"game":{"duel":') WHERE kind = 'duel';
UPDATE tables SET state = REPLACE(state, '],"spoils":', '],"result":') WHERE running = 0;

-- Columns and tables get the names that the code uses.
ALTER TABLE tables RENAME COLUMN home TO parent_channel;
ALTER TABLE tables RENAME COLUMN sheet TO message_number;
ALTER TABLE tables RENAME COLUMN anchor TO handle;
ALTER TABLE tables RENAME COLUMN owed_since TO redraw_pending_since;
ALTER TABLE seats RENAME COLUMN fighter TO loadout;
ALTER TABLE seats RENAME COLUMN fighter_name TO loadout_name;
ALTER TABLE seats RENAME COLUMN weapon_name TO equipment_name;
ALTER TABLE giveaways RENAME COLUMN home TO parent_channel;
ALTER TABLE nights RENAME COLUMN home TO parent_channel;
ALTER TABLE awards RENAME COLUMN address TO handle;
ALTER TABLE log_entries RENAME COLUMN act TO audit_entry;
ALTER TABLE quests RENAME COLUMN deed TO stat;
ALTER TABLE deeds RENAME COLUMN deed TO stat;
ALTER TABLE daily_deeds RENAME COLUMN deed TO stat;
ALTER TABLE finery RENAME COLUMN piece TO cosmetic;
ALTER TABLE deeds RENAME TO stats;
ALTER TABLE daily_deeds RENAME TO daily_stats;
ALTER TABLE finery RENAME TO cosmetics;
ALTER TABLE dealings RENAME TO winnings;

-- What features kept in columns of the shared rows moves to settings, counters and tables of their own.
CREATE TABLE server_settings (
    server INTEGER NOT NULL REFERENCES servers,
    name   TEXT NOT NULL,
    value  TEXT NOT NULL, -- JSON, which only its feature reads
    PRIMARY KEY (server, name)
) STRICT, WITHOUT ROWID;
INSERT INTO server_settings (server, name, value)
SELECT server, 'builtin-scenes', 'false' FROM servers WHERE has_builtin_scenes = 0;

CREATE TABLE channel_settings (
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    name    TEXT NOT NULL,
    value   TEXT NOT NULL, -- JSON, which only its feature reads
    PRIMARY KEY (server, channel, name),
    FOREIGN KEY (server, channel) REFERENCES channels
) STRICT, WITHOUT ROWID;
INSERT INTO channel_settings (server, channel, name, value)
SELECT server, channel, 'wheel', '{"price":' || wheel_price || ',"keys":"'
       || CASE wheel_takes_keys WHEN 0 THEN 'Nothing' WHEN 1 THEN 'DefaultPrice' ELSE 'WholeSpin' END || '"}'
FROM channels WHERE wheel_edited = 1;
INSERT INTO channel_settings (server, channel, name, value)
SELECT server, channel, 'arena', '{"rules":{"reward":' || reward
       || ',"armed":' || CASE armed WHEN 0 THEN 'false' ELSE 'true' END
       || ',"round_limit":' || round_limit || '},"last_id":' || last_id || '}'
FROM channels WHERE reward IS NOT NULL;

CREATE TABLE counters (
    server INTEGER NOT NULL REFERENCES servers,
    name   TEXT NOT NULL,
    last   INTEGER NOT NULL,
    PRIMARY KEY (server, name)
) STRICT, WITHOUT ROWID;
INSERT INTO counters (server, name, last)
SELECT server, 'scene', last_scene FROM servers WHERE last_scene > 0
UNION ALL SELECT server, 'night', last_night FROM servers WHERE last_night > 0
UNION ALL SELECT server, 'entry', last_entry FROM servers WHERE last_entry > 0
UNION ALL SELECT server, 'reward', last_reward FROM servers WHERE last_reward > 0
UNION ALL SELECT server, 'award', last_award FROM servers WHERE last_award > 0;

CREATE TABLE spin_secrets (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    secret TEXT NOT NULL,
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;
INSERT INTO spin_secrets (server, member, secret)
SELECT server, member, spin_secret FROM members WHERE spin_secret IS NOT NULL;

ALTER TABLE members DROP COLUMN spin_secret;
ALTER TABLE servers DROP COLUMN has_builtin_scenes;
ALTER TABLE servers DROP COLUMN last_scene;
ALTER TABLE servers DROP COLUMN last_night;
ALTER TABLE servers DROP COLUMN last_entry;
ALTER TABLE servers DROP COLUMN last_reward;
ALTER TABLE servers DROP COLUMN last_award;
ALTER TABLE channels DROP COLUMN wheel_edited;
ALTER TABLE channels DROP COLUMN wheel_price;
ALTER TABLE channels DROP COLUMN wheel_takes_keys;
ALTER TABLE channels DROP COLUMN reward;
ALTER TABLE channels DROP COLUMN armed;
ALTER TABLE channels DROP COLUMN round_limit;
ALTER TABLE channels DROP COLUMN last_id;

-- The statements that have been run for features which bring their own tables.
CREATE TABLE feature_migrations (
    name TEXT NOT NULL PRIMARY KEY
) STRICT, WITHOUT ROWID;
