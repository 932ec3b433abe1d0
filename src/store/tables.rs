//! Games and their seats.

use std::ops::{Deref, DerefMut};

use jiff::Timestamp;

use super::members::member;
use super::sql::{Json, Query, Row, sql};
use super::{Job, Result, StoreError, Tx};
use crate::chat::anchor::Anchor;
use crate::chat::request::Place;
use crate::rules::gathering::{Chair, Champion, Gathering, State};
use crate::rules::ids::{ChannelId, GameId, MemberKey};
use crate::rules::sitting::Kind;

/// The version of a table's JSON.
const FORMAT: i64 = 1;

/// A game, with where it is played and how its message is reached.
pub struct StoredTable {
    pub place: Place,
    pub anchor: Anchor,
    /// Rises with every save.
    pub revision: i64,
    /// Rises when the game moves on to a new message.
    pub sheet: u32,
    /// Since when the deadline has been counting.
    pub clock_from: Timestamp,
    /// When a move was last made.
    pub changed_at: Timestamp,
    gathering: Gathering,
    saved_chairs: Vec<Chair>,
    saved_deadline: Option<Timestamp>,
}

impl StoredTable {
    pub fn new(gathering: Gathering, place: Place, anchor: Anchor, now: Timestamp) -> Self {
        let (saved_chairs, saved_deadline) = (Vec::new(), None);
        Self {
            place,
            anchor,
            revision: 0,
            sheet: 0,
            clock_from: now,
            changed_at: now,
            gathering,
            saved_chairs,
            saved_deadline,
        }
    }
}

impl Deref for StoredTable {
    type Target = Gathering;

    fn deref(&self) -> &Gathering {
        &self.gathering
    }
}

impl DerefMut for StoredTable {
    fn deref_mut(&mut self) -> &mut Gathering {
        &mut self.gathering
    }
}

impl Tx {
    pub async fn table(&mut self, game: GameId) -> Result<Option<StoredTable>> {
        let query = sql!("SELECT * FROM tables WHERE server = $1 AND game = $2", self.server, game);
        let Some(row) = self.first(query).await? else { return Ok(None) };
        if row.get::<i64>("format")? != FORMAT {
            return Err(StoreError::Failed(format!("game {game} is stored in an unknown format")));
        }
        let seats = sql!(
            "SELECT s.member, user_id, name, seated, active, stake, fighter, fighter_name, weapon_name
             FROM seats s LEFT JOIN members m ON m.server = s.server AND m.member = s.member
             WHERE s.server = $1 AND s.game = $2 ORDER BY seat",
            self.server,
            game,
        );
        let chairs = self.all(seats).await?.iter().map(chair).collect::<Result<Vec<_>>>()?;
        let (deadline, state) = (row.get("deadline")?, row.get::<Json<State>>("state")?.0);
        Ok(Some(StoredTable {
            place: Place { channel: row.get("channel")?, home: row.get("home")? },
            anchor: row.get::<Json<Anchor>>("anchor")?.0,
            revision: row.get("revision")?,
            sheet: row.get("sheet")?,
            clock_from: row.get("clock_from")?,
            changed_at: row.get("changed_at")?,
            saved_chairs: chairs.clone(),
            saved_deadline: deadline,
            gathering: Gathering { id: game, kind: row.get("kind")?, chairs, deadline, state },
        }))
    }

    /// Also keeps the job that enforces the deadline in step with it.
    pub fn save_table(&mut self, table: &mut StoredTable) -> Result<()> {
        table.revision += 1;
        let (server, game) = (self.server, table.id);
        let mut queries = vec![sql!(
            "INSERT INTO tables VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
             ON CONFLICT (server, game) DO UPDATE SET running = $6, revision = $7, sheet = $8, deadline = $9,
                 clock_from = $10, changed_at = $11, anchor = $12, format = $13, state = $14",
            server,
            game,
            table.place.channel,
            table.place.home,
            table.kind,
            !table.is_over(),
            table.revision,
            table.sheet,
            table.deadline,
            table.clock_from,
            table.changed_at,
            serde_json::to_string(&table.anchor)?,
            FORMAT,
            serde_json::to_string(&table.state)?,
        )];
        if table.chairs.len() < table.saved_chairs.len() {
            queries.push(sql!(
                "DELETE FROM seats WHERE server = $1 AND game = $2 AND seat >= $3",
                server,
                game,
                table.chairs.len()
            ));
        }
        let changed = table
            .chairs
            .iter()
            .enumerate()
            .filter(|(seat, chair)| table.saved_chairs.get(*seat) != Some(chair));
        queries.extend(changed.map(|(seat, chair)| self.save_chair(game, seat, chair)));
        self.queue(queries);
        table.saved_chairs.clone_from(&table.gathering.chairs);
        if std::mem::replace(&mut table.saved_deadline, table.gathering.deadline) != table.deadline {
            match table.deadline {
                Some(due) => self.schedule(Job::Deadline { game }, due),
                None => self.unschedule(&Job::Deadline { game }),
            }
        }
        Ok(())
    }

    /// Notes where a sheet's message turned out to be, unless the game has moved to another meanwhile.
    pub fn move_anchor(&mut self, game: GameId, sheet: u32, from: &Anchor, to: &Anchor) {
        let text =
            "UPDATE tables SET anchor = $5 WHERE server = $1 AND game = $2 AND sheet = $3 AND anchor = $4";
        let query = sql!(text, self.server, game, sheet, Json(from.clone()), Json(to.clone()));
        self.queue([query]);
    }

    fn save_chair(&self, game: GameId, seat: usize, chair: &Chair) -> Query {
        let champion = chair.champion.as_ref();
        sql!(
            "INSERT INTO seats VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, NULL)
             ON CONFLICT (server, game, seat) DO UPDATE SET member = $4, seated = $5, active = $6, stake = $7,
                 fighter = $8, fighter_name = $9, weapon_name = $10",
            self.server,
            game,
            seat,
            chair.key(),
            chair.seated,
            chair.active,
            chair.stake,
            champion.map(|champion| champion.id),
            champion.map(|champion| champion.name.clone()),
            champion.and_then(|champion| champion.weapon.clone()),
        )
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

    /// The channel's newest tournament, running or not.
    pub async fn last_tournament(&mut self, channel: ChannelId) -> Result<Option<GameId>> {
        let text = "SELECT MAX(game) AS game FROM tables
                    WHERE server = $1 AND channel = $2 AND kind IN ('payday-tournament', 'duel-tournament')";
        self.one(sql!(text, self.server, channel)).await?.get("game")
    }

    /// Those that are running in a channel or in its threads, or with no channel, in the whole server.
    pub async fn games_under(&mut self, channel: Option<ChannelId>) -> Result<Vec<(GameId, Kind)>> {
        let text = "SELECT game, kind FROM tables
                    WHERE server = $1 AND running = 1 AND ($2 IS NULL OR $2 IN (channel, home))";
        self.games(sql!(text, self.server, channel)).await
    }

    /// Those in which a member is still playing, or is challenged: in one channel, or in any.
    pub async fn games_of(
        &mut self,
        member: MemberKey,
        channel: Option<ChannelId>,
    ) -> Result<Vec<(GameId, Kind)>> {
        let text = "SELECT t.game, kind FROM seats s JOIN tables t ON t.server = s.server AND t.game = s.game
                    WHERE s.server = $1 AND s.member = $2 AND s.active = 1 AND ($3 IS NULL OR t.channel = $3)";
        self.games(sql!(text, self.server, member, channel)).await
    }

    async fn games(&mut self, query: Query) -> Result<Vec<(GameId, Kind)>> {
        let rows = self.all(query).await?;
        let mut games =
            rows.iter().map(|row| Ok((row.get("game")?, row.get("kind")?))).collect::<Result<Vec<_>>>()?;
        // Sorting in SQL would tempt the planner to walk all the server's games in order.
        games.sort_by_key(|(game, _)| *game);
        Ok(games)
    }

    /// The most counted games that any two members of a saved game have had with each other since then.
    pub async fn most_meetings(&mut self, game: GameId, since: Timestamp) -> Result<i64> {
        let query = sql!(
            "SELECT COUNT(*) AS meetings FROM seats here
             CROSS JOIN seats mine CROSS JOIN seats theirs
             WHERE here.server = $1 AND here.game = $2
               AND mine.server = $1 AND mine.member = here.member AND mine.counted_at >= $3
               AND theirs.server = $1 AND theirs.game = mine.game AND theirs.member + 0 > mine.member
               AND theirs.member + 0 IN (SELECT member FROM seats WHERE server = $1 AND game = $2)
             GROUP BY mine.member, theirs.member ORDER BY meetings DESC LIMIT 1",
            self.server,
            game,
            since,
        );
        self.first(query).await?.map_or(Ok(0), |row| row.get("meetings"))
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

fn chair(row: &Row) -> Result<Chair> {
    let champion = match row.get("fighter")? {
        Some(id) => Some(Champion { id, name: row.get("fighter_name")?, weapon: row.get("weapon_name")? }),
        None => None,
    };
    Ok(Chair {
        member: member(row)?,
        seated: row.get("seated")?,
        active: row.get("active")?,
        stake: row.get("stake")?,
        champion,
    })
}
