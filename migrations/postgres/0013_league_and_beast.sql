-- The league and the weekly beast.

CREATE TABLE league_members (
    server BIGINT NOT NULL,
    member BIGINT NOT NULL,
    state  TEXT NOT NULL, -- JSON
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members
);

-- The attacks on a member's gladiator.
CREATE TABLE league_reports (
    server      BIGINT NOT NULL,
    member      BIGINT NOT NULL,
    game        BIGINT NOT NULL,
    attacker    BIGINT NOT NULL,
    was_beaten  BIGINT NOT NULL,
    is_answered BIGINT NOT NULL,
    expires     BIGINT NOT NULL,
    PRIMARY KEY (server, member, game),
    FOREIGN KEY (server, member) REFERENCES members
);
CREATE INDEX league_reports_by_expiry ON league_reports (expires);

CREATE TABLE beasts (
    server   BIGINT NOT NULL REFERENCES servers,
    week     BIGINT NOT NULL,
    game     BIGINT NOT NULL,
    damage   BIGINT NOT NULL,
    has_ended BIGINT NOT NULL,
    state    TEXT NOT NULL, -- JSON
    expires  BIGINT, -- null until its week is over
    PRIMARY KEY (server, week)
);

CREATE TABLE beast_allowances (
    server BIGINT NOT NULL,
    member BIGINT NOT NULL,
    state  TEXT NOT NULL, -- JSON
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members
);

-- What each member has done to a week's beast.
CREATE TABLE beast_hunters (
    server  BIGINT NOT NULL,
    member  BIGINT NOT NULL,
    week    BIGINT NOT NULL,
    number  BIGINT NOT NULL, -- the beast's attack that was the member's first
    attacks BIGINT NOT NULL,
    damage  BIGINT NOT NULL,
    paid    BIGINT, -- null until the first payment
    expires BIGINT, -- null while the member may be owed coins
    PRIMARY KEY (server, member, week),
    FOREIGN KEY (server, member) REFERENCES members
);
CREATE INDEX beast_hunters_by_damage ON beast_hunters (server, week, damage DESC, number);
CREATE INDEX beast_hunters_unpaid ON beast_hunters (server, week, member) WHERE expires IS NULL;
CREATE INDEX beast_hunters_by_expiry ON beast_hunters (expires) WHERE expires IS NOT NULL;
