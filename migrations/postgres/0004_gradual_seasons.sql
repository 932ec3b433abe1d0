-- A season's wallets are copied to `standings` a few at a time. One that changes first is copied as it was.
CREATE TABLE freezes (
    server      BIGINT NOT NULL REFERENCES servers,
    season      BIGINT NOT NULL,
    board       TEXT NOT NULL,
    done_up_to  BIGINT NOT NULL,
    last_member BIGINT NOT NULL,
    PRIMARY KEY (server, season)
);

CREATE FUNCTION freeze_wallet() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO standings
        SELECT server, board, season, 0, CAST(1000000000 + old.member AS TEXT), old.member, NULL, old.coins, 0, old.band, 0, 0, NULL
        FROM freezes WHERE server = old.server AND old.member > done_up_to AND old.member <= last_member
        ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

CREATE TRIGGER wallet_freezes AFTER UPDATE OF coins ON members FOR EACH ROW
    WHEN (old.coins <> new.coins AND old.user_id IS NOT NULL) EXECUTE FUNCTION freeze_wallet();
