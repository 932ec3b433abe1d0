-- A member's fighters and weapons move out of their channels, into one stable for the whole server.

CREATE TABLE member_fighters (
    server       INTEGER NOT NULL,
    member       INTEGER NOT NULL,
    fighter      INTEGER NOT NULL,
    name         TEXT NOT NULL,
    strength     INTEGER NOT NULL CHECK (strength BETWEEN 1 AND 20),
    health       INTEGER NOT NULL CHECK (health BETWEEN 60 AND 250),
    look         INTEGER NOT NULL,
    is_gladiator INTEGER NOT NULL,
    PRIMARY KEY (server, member, fighter),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

CREATE TABLE member_weapons (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    weapon INTEGER NOT NULL,
    name   TEXT, -- of a forged weapon
    find   TEXT CHECK ((name IS NULL) <> (find IS NULL)),
    kind   TEXT NOT NULL CHECK (kind IN ('melee', 'ranged', 'magic')),
    power  INTEGER NOT NULL CHECK (power >= 0),
    spent  INTEGER NOT NULL CHECK (spent >= 0),
    holder INTEGER,
    PRIMARY KEY (server, member, weapon),
    UNIQUE (server, member, holder),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

CREATE TABLE duel_skills (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    skills TEXT NOT NULL, -- JSON
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

CREATE TABLE careers (
    server    INTEGER NOT NULL,
    member    INTEGER NOT NULL,
    number    INTEGER NOT NULL, -- counts the server's careers from 1
    stars     INTEGER NOT NULL,
    state     TEXT NOT NULL, -- JSON
    PRIMARY KEY (server, member),
    UNIQUE (server, number),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

-- A member's newest fight of each kind.
CREATE TABLE fights (
    server  INTEGER NOT NULL,
    member  INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    game    INTEGER, -- null for a fight that keeps no proof
    is_open INTEGER NOT NULL,
    state   TEXT NOT NULL, -- JSON
    PRIMARY KEY (server, member, kind),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

-- Ids now come from one counter for the server. It starts above every id that any channel has used.
INSERT INTO counters (server, name, last)
SELECT server, 'arena', MAX(value ->> 'last_id') FROM channel_settings WHERE name = 'arena' GROUP BY server;
UPDATE channel_settings SET value = value -> 'rules' WHERE name = 'arena';

CREATE TABLE new_ids AS
SELECT owned.server, channel, id, owner,
       last + ROW_NUMBER() OVER (PARTITION BY owned.server ORDER BY channel, id) AS new_id
FROM (SELECT server, channel, fighter AS id, owner FROM fighters WHERE owner IS NOT NULL
      UNION ALL SELECT server, channel, weapon, owner FROM weapons WHERE owner IS NOT NULL) owned
JOIN counters c ON c.server = owned.server AND c.name = 'arena';
CREATE INDEX new_ids_by_old ON new_ids (server, channel, id);
UPDATE counters SET last = last + (SELECT COUNT(*) FROM new_ids n WHERE n.server = counters.server)
WHERE name = 'arena';

-- The fighter with the most wins becomes the member's gladiator.
INSERT INTO member_fighters (server, member, fighter, name, strength, health, look, is_gladiator)
SELECT f.server, f.owner, new_id, name, strength, health, new_id % 1000000 * 7919 % 1000000,
       CASE ROW_NUMBER() OVER (PARTITION BY f.server, f.owner ORDER BY wins DESC, purse DESC, new_id)
           WHEN 1 THEN 1 ELSE 0 END
FROM fighters f JOIN new_ids n ON n.server = f.server AND n.channel = f.channel AND n.id = f.fighter;

-- A weapon stays in hand only where the weapon and the fighter have the same owner.
INSERT INTO member_weapons (server, member, weapon, name, kind, power, spent, holder)
SELECT w.server, w.owner, n.new_id, name, kind, power, 50 + 20 * power * power, h.new_id
FROM weapons w JOIN new_ids n ON n.server = w.server AND n.channel = w.channel AND n.id = w.weapon
LEFT JOIN new_ids h ON h.server = w.server AND h.channel = w.channel AND h.id = w.holder AND h.owner = w.owner;

-- A win is worth 10 experience, and every 25 that a purse has gained 1. The limit of 150 is five levels.
INSERT INTO careers (server, member, number, stars, state)
SELECT server, owner, ROW_NUMBER() OVER (PARTITION BY server ORDER BY owner), 0,
       '{"experience":' || CASE WHEN earned > 150 THEN 150 ELSE earned END || '}'
FROM (SELECT server, owner, SUM(10 * wins + CASE WHEN purse > 1000 THEN (purse - 1000) / 25 ELSE 0 END) AS earned
      FROM fighters WHERE owner IS NOT NULL GROUP BY server, owner) owners;
INSERT INTO counters (server, name, last) SELECT server, 'career', COUNT(*) FROM careers GROUP BY server;

-- A weapon that a duellist has chosen in secret is theirs for that duel. Round 1 has applied any earlier choice.
UPDATE tables SET state = json_set(state, '$.phase.Playing.game.duel.bout.sides[0].weapon',
    json_array(state ->> '$.phase.Playing.game.duel.swaps[0].kind', state ->> '$.phase.Playing.game.duel.swaps[0].power'))
WHERE kind = 'duel' AND running = 1 AND state ->> '$.phase.Playing.game.duel.stances' = '[]'
  AND state ->> '$.phase.Playing.game.duel.swaps[0].kind' IS NOT NULL;
UPDATE seats SET equipment_name = w.name FROM tables t, weapons w
WHERE t.server = seats.server AND t.game = seats.game AND seat = 0
  AND t.kind = 'duel' AND running = 1 AND state ->> '$.phase.Playing.game.duel.stances' = '[]'
  AND state ->> '$.phase.Playing.game.duel.swaps[0].kind' IS NOT NULL
  AND w.server = t.server AND w.channel = t.parent_channel
  AND w.weapon = state ->> '$.phase.Playing.game.duel.swaps[0].weapon';
UPDATE tables SET state = json_set(state, '$.phase.Playing.game.duel.bout.sides[1].weapon',
    json_array(state ->> '$.phase.Playing.game.duel.swaps[1].kind', state ->> '$.phase.Playing.game.duel.swaps[1].power'))
WHERE kind = 'duel' AND running = 1 AND state ->> '$.phase.Playing.game.duel.stances' = '[]'
  AND state ->> '$.phase.Playing.game.duel.swaps[1].kind' IS NOT NULL;
UPDATE seats SET equipment_name = w.name FROM tables t, weapons w
WHERE t.server = seats.server AND t.game = seats.game AND seat = 1
  AND t.kind = 'duel' AND running = 1 AND state ->> '$.phase.Playing.game.duel.stances' = '[]'
  AND state ->> '$.phase.Playing.game.duel.swaps[1].kind' IS NOT NULL
  AND w.server = t.server AND w.channel = t.parent_channel
  AND w.weapon = state ->> '$.phase.Playing.game.duel.swaps[1].weapon';

-- No duel has purses or a verdict to show any more.
UPDATE tables SET state = json_replace(state, '$.ending.Played.result', NULL) WHERE kind = 'duel' AND running = 0;

UPDATE seats SET loadout = n.new_id FROM tables t, new_ids n
WHERE t.server = seats.server AND t.game = seats.game AND t.kind IN ('duel', 'duel-tournament')
  AND n.server = seats.server AND n.channel = t.parent_channel AND n.id = seats.loadout AND n.owner = seats.member;

DELETE FROM jobs WHERE (server, name) IN (SELECT server, 'mercy:' || channel || ':' || id FROM new_ids);

-- What stays in the channels is the house's.
DELETE FROM weapons WHERE owner IS NOT NULL;
UPDATE weapons SET holder = NULL WHERE (server, channel, holder) IN (SELECT server, channel, id FROM new_ids);
DELETE FROM fighters WHERE owner IS NOT NULL;
DROP TABLE new_ids;

-- SQLite can't drop a column that has a foreign key, so both tables are made again.
ALTER TABLE weapons RENAME TO old_weapons;
ALTER TABLE fighters RENAME TO old_fighters;

CREATE TABLE fighters (
    server    INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    fighter   INTEGER NOT NULL,
    name      TEXT NOT NULL,
    strength  INTEGER NOT NULL CHECK (strength BETWEEN 1 AND 20),
    health    INTEGER NOT NULL CHECK (health BETWEEN 60 AND 250),
    purse     INTEGER NOT NULL CHECK (purse >= 0),
    wins      INTEGER NOT NULL CHECK (wins >= 0),
    condemned INTEGER CHECK (condemned IS NULL OR purse = 0),
    look      INTEGER NOT NULL,
    PRIMARY KEY (server, channel, fighter),
    UNIQUE (server, channel, name),
    FOREIGN KEY (server, channel) REFERENCES channels
) STRICT, WITHOUT ROWID;
INSERT INTO fighters (server, channel, fighter, name, strength, health, purse, wins, condemned, look)
SELECT server, channel, fighter, name, strength, health, purse, wins, condemned, fighter % 1000000 * 7919 % 1000000
FROM old_fighters;

CREATE TABLE weapons (
    server  INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    weapon  INTEGER NOT NULL,
    name    TEXT NOT NULL,
    kind    TEXT NOT NULL CHECK (kind IN ('melee', 'ranged', 'magic')),
    power   INTEGER NOT NULL CHECK (power BETWEEN 0 AND 15),
    holder  INTEGER,
    PRIMARY KEY (server, channel, weapon),
    UNIQUE (server, channel, name),
    UNIQUE (server, channel, holder),
    FOREIGN KEY (server, channel) REFERENCES channels,
    FOREIGN KEY (server, channel, holder) REFERENCES fighters
) STRICT, WITHOUT ROWID;
INSERT INTO weapons (server, channel, weapon, name, kind, power, holder)
SELECT server, channel, weapon, name, kind, power, holder FROM old_weapons;

DROP TABLE old_weapons;
DROP TABLE old_fighters;
CREATE INDEX fighters_by_wins ON fighters (server, wins DESC, purse DESC, channel, fighter);
