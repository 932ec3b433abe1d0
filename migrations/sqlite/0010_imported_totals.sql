-- An import that adds is paid in full. Any other pays each member only the rise over their total.
-- Those that are confirmed already were promised in full, so their waiting coins and batches add to the totals.
ALTER TABLE imports ADD COLUMN adds INTEGER NOT NULL DEFAULT 0;
UPDATE imports SET adds = 1 WHERE confirmed_at IS NOT NULL;

-- What has been imported for a member since the server was last reset, without what still waits.
CREATE TABLE imported_totals (
    server      INTEGER NOT NULL,
    member      INTEGER NOT NULL,
    coins       INTEGER NOT NULL CHECK (coins BETWEEN 1 AND 1000000000000000),
    since_entry INTEGER NOT NULL, -- the length of their ledger before the first of these imports
    PRIMARY KEY (server, member),
    FOREIGN KEY (server, member) REFERENCES members
) STRICT, WITHOUT ROWID;

-- A server's reset deletes its imports, so ledger rows that are older than the first import left don't count.
INSERT INTO imported_totals (server, member, coins, since_entry)
SELECT l.server, l.member, MIN(SUM(l.amount), 1000000000000000), MIN(l.entry) - 1
FROM (SELECT server, MIN(confirmed_at) AS since FROM imports GROUP BY server) i
JOIN ledger l ON l.server = i.server AND l.reason = 'import' AND l.at >= i.since
JOIN members m ON m.server = l.server AND m.member = l.member AND m.user_id IS NOT NULL
GROUP BY l.server, l.member;
