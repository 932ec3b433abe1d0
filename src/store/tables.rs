//! Games and their seats.

use std::ops::{Deref, DerefMut};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::jobs::Deadline;
use super::sql::{Json, Query, Value};
use super::tx::Tx;
use crate::chat::handle::MessageHandle;
use crate::chat::request::Venue;
use crate::input::name::Name;
use crate::rules::avatar::Avatar;
use crate::rules::ids::{ChannelId, GameId, LoadoutId, MemberKey, UserId};
use crate::rules::member::Member;
use crate::rules::table::{Loadout, Player, State, Table};
use crate::rules::tags::Kind;
use crate::{row, sql};

/// A game, with where it is played and how its message is reached.
pub struct StoredTable {
    pub venue: Venue,
    pub handle: MessageHandle,
    /// Rises with every save.
    pub revision: i64,
    /// Rises when the game moves on to a new message.
    pub message_number: u32,
    /// Since when the deadline has been counting.
    pub clock_from: Timestamp,
    /// When a move was last made.
    pub changed_at: Timestamp,
    /// A channel runs one game of each such group at a time.
    pub exclusive_group: Option<String>,
    table: Table,
    saved_players: Vec<Player>,
    saved_deadline: Option<Timestamp>,
}

impl StoredTable {
    pub fn new(table: Table, venue: Venue, handle: MessageHandle, now: Timestamp) -> Self {
        let saved_players = Vec::new();
        let saved_deadline = None;
        Self {
            venue,
            handle,
            revision: 0,
            message_number: 0,
            clock_from: now,
            changed_at: now,
            exclusive_group: None,
            table,
            saved_players,
            saved_deadline,
        }
    }
}

impl Deref for StoredTable {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl DerefMut for StoredTable {
    fn deref_mut(&mut self) -> &mut Table {
        &mut self.table
    }
}

impl Tx {
    pub async fn table(&mut self, game: GameId) -> Result<Option<StoredTable>> {
        let seats = self.rows_as_json(
            "s.member, user_id, name, avatar, seated, active, stake, loadout, loadout_name, equipment_name",
            "seat",
        )?;
        let text = format!(
            "SELECT *, (SELECT {seats} FROM seats s LEFT JOIN members m ON m.server = s.server AND m.member = s.member
                        WHERE s.server = $1 AND s.game = $2) AS seats
             FROM tables WHERE server = $1 AND game = $2"
        );
        let Some(row) = self.first(sql!(text, self.server, game)).await? else { return Ok(None) };

        let Json(seats): Json<Vec<StoredSeat>> = row.get("seats")?;
        let players: Vec<Player> = seats.into_iter().map(Player::from).collect();
        let deadline = row.get("deadline")?;
        let state = row.get::<Json<State>>("state")?.0;
        Ok(Some(StoredTable {
            venue: Venue { channel: row.get("channel")?, parent_channel: row.get("parent_channel")? },
            handle: row.get::<Json<MessageHandle>>("handle")?.0,
            revision: row.get("revision")?,
            message_number: row.get("message_number")?,
            clock_from: row.get("clock_from")?,
            changed_at: row.get("changed_at")?,
            exclusive_group: row.get("exclusive_group")?,
            saved_players: players.clone(),
            saved_deadline: deadline,
            table: Table {
                id: game,
                kind: row.get("kind")?,
                format: row.get("format")?,
                players,
                deadline,
                state,
            },
        }))
    }

    /// Saves a table, keeps its deadline job in step, and marks a redraw as pending.
    pub fn save_table(&mut self, table: &mut StoredTable) -> Result<()> {
        table.revision += 1;
        let server = self.server;
        let game = table.id;
        let mut queries = vec![sql!(
            "INSERT INTO tables (server, game, channel, parent_channel, kind, running, revision, message_number, deadline,
                                 clock_from, changed_at, handle, format, state, exclusive_group, redraw_pending_since)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
             ON CONFLICT (server, game) DO UPDATE SET running = $6, revision = $7, message_number = $8, deadline = $9,
                 clock_from = $10, changed_at = $11, handle = excluded.handle, format = $13, state = excluded.state,
                 redraw_pending_since = CASE WHEN $9 IS NOT NULL THEN COALESCE(tables.redraw_pending_since, $16) END",
            server,
            game,
            table.venue.channel,
            table.venue.parent_channel,
            table.kind,
            !table.is_over(),
            table.revision,
            table.message_number,
            table.deadline,
            table.clock_from,
            table.changed_at,
            serde_json::to_string(&table.handle)?,
            table.format,
            serde_json::to_string(&table.state)?,
            table.exclusive_group,
            table.deadline.map(|_| self.now),
        )];
        if table.players.len() < table.saved_players.len() {
            queries.push(sql!(
                "DELETE FROM seats WHERE server = $1 AND game = $2 AND seat >= $3",
                server,
                game,
                table.players.len()
            ));
        }
        if table.is_over() && table.saved_players.iter().any(|player| player.active) {
            // One statement frees all seats, which could be 500.
            queries.push(sql!("UPDATE seats SET active = 0 WHERE server = $1 AND game = $2", server, game));
            table.saved_players.iter_mut().for_each(|player| player.active = false);
        }
        let changed = table
            .players
            .iter()
            .enumerate()
            .filter(|(seat, player)| table.saved_players.get(*seat) != Some(player));
        let changed: Vec<_> = changed.map(|(seat, player)| self.seat_row(game, seat, player)).collect();
        queries.extend(Query::insert_all(
            "seats (server, game, seat, member, seated, active, stake, loadout, loadout_name, equipment_name)",
            &changed,
            "ON CONFLICT (server, game, seat) DO UPDATE SET member = excluded.member, seated = excluded.seated,
                 active = excluded.active, stake = excluded.stake, loadout = excluded.loadout,
                 loadout_name = excluded.loadout_name, equipment_name = excluded.equipment_name",
        ));
        self.queue(queries);
        table.saved_players.clone_from(&table.table.players);
        if std::mem::replace(&mut table.saved_deadline, table.table.deadline) != table.deadline {
            match table.deadline {
                Some(due) => self.schedule(&Deadline { game }, due),
                None => self.unschedule(&Deadline { game }),
            }
        }
        Ok(())
    }

    /// Saves only the state, for a change that the board does not show and that needs no redraw.
    pub fn save_state_alone(&mut self, table: &StoredTable) -> Result<()> {
        let text = "UPDATE tables SET state = $3 WHERE server = $1 AND game = $2";
        self.queue([sql!(text, self.server, table.id, serde_json::to_string(&table.state)?)]);
        Ok(())
    }

    /// Notes where one of a game's messages turned out to be, unless the game has moved to another meanwhile.
    pub fn move_handle(
        &mut self,
        game: GameId,
        message_number: u32,
        from: &MessageHandle,
        to: &MessageHandle,
    ) {
        let text = "UPDATE tables SET handle = $5 WHERE server = $1 AND game = $2 AND message_number = $3 AND handle = $4";
        let query = sql!(text, self.server, game, message_number, Json(from.clone()), Json(to.clone()));
        self.queue([query]);
    }

    fn seat_row(&self, game: GameId, seat: usize, player: &Player) -> Vec<Value> {
        let loadout = player.loadout.as_ref();
        row![
            self.server,
            game,
            seat,
            player.key(),
            player.seated,
            player.active,
            player.stake,
            loadout.map(|loadout| loadout.id),
            loadout.map(|loadout| loadout.name.clone()),
            loadout.and_then(|loadout| loadout.equipment.clone()),
        ]
    }

    /// The games that are running in a channel or thread, oldest first.
    pub async fn games_in(&mut self, channel: ChannelId) -> Result<Vec<(GameId, Kind)>> {
        self.games(sql!(
            "SELECT game, kind FROM tables WHERE server = $1 AND channel = $2 AND running = 1",
            self.server,
            channel
        ))
        .await
    }

    /// The channel's newest game of an exclusive group, running or not.
    pub async fn newest_of_group(&mut self, channel: ChannelId, group: &str) -> Result<Option<StoredTable>> {
        let text = "SELECT MAX(game) AS game FROM tables WHERE server = $1 AND channel = $2 AND exclusive_group = $3";
        match self.one(sql!(text, self.server, channel, group.to_owned())).await?.get("game")? {
            Some(game) => self.table(game).await,
            None => Ok(None),
        }
    }

    /// The running games in a channel and its threads, or in the whole server if `channel` is None.
    pub async fn games_under(&mut self, channel: Option<ChannelId>) -> Result<Vec<(GameId, Kind)>> {
        let text = "SELECT game, kind FROM tables
                    WHERE server = $1 AND running = 1 AND ($2 IS NULL OR $2 IN (channel, parent_channel))";
        self.games(sql!(text, self.server, channel)).await
    }

    /// All stored games of a kind, running or finished.
    pub async fn games_of_kind(&mut self, kind: &Kind) -> Result<Vec<(GameId, Kind)>> {
        self.games(sql!("SELECT game, kind FROM tables WHERE server = $1 AND kind = $2", self.server, *kind))
            .await
    }

    /// The games in which a member is still playing or is challenged, in one channel or in any.
    pub async fn games_of(
        &mut self,
        member: MemberKey,
        channel: Option<ChannelId>,
    ) -> Result<Vec<(GameId, Kind)>> {
        let text = "SELECT t.game, kind FROM seats s JOIN tables t ON t.server = s.server AND t.game = s.game
                    WHERE s.server = $1 AND s.member = $2 AND s.active = 1 AND ($3 IS NULL OR t.channel = $3)";
        self.games(sql!(text, self.server, member, channel)).await
    }

    /// The running games in which a member has a seat, even if they are out.
    pub async fn games_with_seat_of(&mut self, member: MemberKey) -> Result<Vec<(GameId, Kind)>> {
        let text = "SELECT t.game, kind FROM seats s JOIN tables t ON t.server = s.server AND t.game = s.game
                    WHERE s.server = $1 AND s.member = $2 AND running = 1";
        self.games(sql!(text, self.server, member)).await
    }

    async fn games(&mut self, query: Query) -> Result<Vec<(GameId, Kind)>> {
        let rows = self.all(query).await?;
        let mut games =
            rows.iter().map(|row| Ok((row.get("game")?, row.get("kind")?))).collect::<Result<Vec<_>>>()?;
        // Sorting in SQL would tempt the planner to walk all the server's games in order.
        games.sort_by_key(|(game, _)| *game);
        Ok(games)
    }

    /// The pairs of seats at a saved table whose members have had at least `times` counted games
    /// together since `since`.
    pub async fn pairs_that_met(
        &mut self,
        game: GameId,
        since: Timestamp,
        times: i64,
    ) -> Result<Vec<[usize; 2]>> {
        let query = sql!(
            "SELECT here.seat,
                    (SELECT MIN(seat) FROM seats WHERE server = $1 AND game = $2 AND member + 0 = theirs.member) AS other
             FROM seats here CROSS JOIN seats mine CROSS JOIN seats theirs
             WHERE here.server = $1 AND here.game = $2
               AND mine.server = $1 AND mine.member = here.member AND mine.counted_at >= $3
               AND theirs.server = $1 AND theirs.game = mine.game AND theirs.member + 0 > mine.member
               AND theirs.member + 0 IN (SELECT member FROM seats WHERE server = $1 AND game = $2)
             GROUP BY here.seat, theirs.member HAVING COUNT(*) >= $4 ORDER BY here.seat",
            self.server,
            game,
            since,
            times,
        );
        self.all(query).await?.iter().map(|row| Ok([row.get("seat")?, row.get("other")?])).collect()
    }

    pub fn count_meeting(&mut self, game: GameId) {
        self.queue([sql!(
            "UPDATE seats SET counted_at = $3 WHERE server = $1 AND game = $2",
            self.server,
            game,
            self.now
        )]);
    }
}

/// A seat as JSON. The fields are in the order in which [`Tx::table`] lists the columns.
#[derive(Serialize, Deserialize)]
struct StoredSeat {
    member: Option<i64>,
    user: Option<i64>,
    name: Option<String>,
    avatar: Option<String>,
    seated: i64,
    active: i64,
    stake: i64,
    loadout: Option<i64>,
    loadout_name: Option<String>,
    equipment: Option<String>,
}

impl From<StoredSeat> for Player {
    fn from(seat: StoredSeat) -> Self {
        let avatar = seat.avatar.as_deref().and_then(Avatar::parse);
        let member = |(key, name)| Member { key: MemberKey(key), user: seat.user.map(UserId), name, avatar };
        let equipment = seat.equipment.map(Name::trusted);
        let loadout = |(id, name)| Loadout { id: LoadoutId(id), name: Name::trusted(name), equipment };
        Self {
            member: seat.member.zip(seat.name).map(member),
            seated: seat.seated != 0,
            active: seat.active != 0,
            stake: seat.stake,
            loadout: seat.loadout.zip(seat.loadout_name).map(loadout),
        }
    }
}
