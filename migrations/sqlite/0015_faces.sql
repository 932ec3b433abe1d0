-- The hash of a member's avatar. One that they have in this server alone has the server's id and a slash in front.
ALTER TABLE members ADD COLUMN avatar TEXT;

-- The level of the owner's career, which decides the armour in a duel's picture.
ALTER TABLE member_fighters ADD COLUMN level INTEGER NOT NULL DEFAULT 1;
