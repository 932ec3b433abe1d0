-- The league and the weekly beast.

CREATE TABLE league_members (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    state  TEXT NOT NULL, -- JSON
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

-- The attacks on a member's gladiator.
CREATE TABLE league_reports (
    server      INTEGER NOT NULL,
    member      INTEGER NOT NULL,
    game        INTEGER NOT NULL,
    attacker    INTEGER NOT NULL,
    was_beaten  INTEGER NOT NULL,
    is_answered INTEGER NOT NULL,
    expires     INTEGER NOT NULL,
    PRIMARY KEY (server, member, game),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;
CREATE INDEX league_reports_by_expiry ON league_reports (expires);

CREATE TABLE beasts (
    server   INTEGER NOT NULL REFERENCES servers,
    week     INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    damage   INTEGER NOT NULL,
    has_ended INTEGER NOT NULL,
    state    TEXT NOT NULL, -- JSON
    expires  INTEGER, -- null until its week is over
    PRIMARY KEY (server, week)
) STRICT, WITHOUT ROWID;

CREATE TABLE beast_allowances (
    server INTEGER NOT NULL,
    member INTEGER NOT NULL,
    state  TEXT NOT NULL, -- JSON
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

-- What each member has done to a week's beast.
CREATE TABLE beast_hunters (
    server  INTEGER NOT NULL,
    member  INTEGER NOT NULL,
    week    INTEGER NOT NULL,
    number  INTEGER NOT NULL, -- the beast's attack that was the member's first
    attacks INTEGER NOT NULL,
    damage  INTEGER NOT NULL,
    paid    INTEGER, -- null until the first payment
    expires INTEGER, -- null while the member may be owed coins
    PRIMARY KEY (server, member, week),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;
CREATE INDEX beast_hunters_by_damage ON beast_hunters (server, week, damage DESC, number);
CREATE INDEX beast_hunters_unpaid ON beast_hunters (server, week, member) WHERE expires IS NULL;
CREATE INDEX beast_hunters_by_expiry ON beast_hunters (expires) WHERE expires IS NOT NULL;
