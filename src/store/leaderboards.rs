//! Reading leaderboards. A page reads an index, and a place adds up tallies instead of counting everyone above.

use super::band::band;
use super::error::Result;
use super::sql::{Query, SqlRow};
use super::tx::Tx;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::leaderboard::{LINES_A_PAGE, LeaderboardPage, PageRequest, Period, Placing, Scope};
use crate::rules::tags::LeaderboardName;
use crate::sql;

pub(super) const WHOLE_SERVER: ChannelId = ChannelId(0);
/// The season number under which current wallets and loadouts are ranked.
const LIVE: i64 = 0;

/// Where this season's scores are read. Every earlier season's are standings.
#[derive(Clone, Copy)]
pub enum ScoreSource {
    Standings,
    /// Members' coins, ranked for the whole server only.
    Wallets,
    Loadouts(LoadoutRows),
    /// Standings for the whole server only, which no season ends.
    Period(Period),
}

impl ScoreSource {
    /// Whether a channel has a ranking of its own, beside the whole server's.
    pub fn has_scopes(self) -> bool {
        matches!(self, Self::Standings | Self::Loadouts(_))
    }

    pub fn loadout_rows(self) -> Option<LoadoutRows> {
        if let Self::Loadouts(rows) = self { Some(rows) } else { None }
    }
}

/// A game's SQL table of a channel's own loadouts, which has the columns `server`, `channel`, `name` and `wins`.
/// A channel holds few enough that they need no tallies.
#[derive(Clone, Copy)]
pub struct LoadoutRows {
    pub table: &'static str,
    pub id: &'static str,
    pub tiebreak: &'static str,
}

/// One leaderboard of one season, in a channel or the whole server. Its queries have it as `$1` to `$4`.
struct Ranking {
    leaderboard: LeaderboardName,
    season: i64,
    channel: ChannelId,
    source: ScoreSource,
}

impl Ranking {
    /// The query for its lines, their order, and the column that names their member.
    fn lines(&self) -> (String, String, &'static str) {
        match self.source {
            ScoreSource::Standings | ScoreSource::Period(_) => (
                "SELECT COALESCE(s.name, m.name) AS name, s.member, score, tiebreak, wins, games
                 FROM standings s LEFT JOIN members m ON m.server = s.server AND m.member = s.member
                 WHERE s.server = $1 AND board = $2 AND season = $3 AND channel = $4"
                    .to_owned(),
                "score DESC, tiebreak DESC, entrant".to_owned(),
                "s.member",
            ),
            ScoreSource::Wallets => (
                "SELECT name, member, coins AS score, coins * 0 AS tiebreak, coins * 0 AS wins, coins * 0 AS games
                 FROM members WHERE server = $1 AND user_id IS NOT NULL"
                    .to_owned(),
                "coins DESC, member".to_owned(),
                "member",
            ),
            ScoreSource::Loadouts(rows @ LoadoutRows { id, tiebreak, .. }) => (
                format!(
                    "SELECT name, CAST(NULL AS BIGINT) AS member, wins AS score, {tiebreak} AS tiebreak, wins, wins AS games FROM {}",
                    self.loadouts(rows)
                ),
                format!("wins DESC, {tiebreak} DESC, channel, {id}"),
                "CAST(NULL AS BIGINT)",
            ),
        }
    }

    fn loadouts(&self, rows: LoadoutRows) -> String {
        let in_channel = if self.channel == WHOLE_SERVER { "" } else { " AND channel = $4" };
        format!("{} WHERE server = $1{in_channel}", rows.table)
    }
}

pub(super) fn channel_of(scope: Scope, parent_channel: ChannelId) -> ChannelId {
    if scope == Scope::Server { WHOLE_SERVER } else { parent_channel }
}

impl Tx {
    pub async fn leaderboard(
        &mut self,
        wanted: PageRequest,
        source: ScoreSource,
        parent_channel: ChannelId,
        asker: Option<MemberKey>,
    ) -> Result<LeaderboardPage> {
        let ranking = &self.ranking(&wanted, source, parent_channel);
        let entrants = self.entrants(ranking).await?;
        let page = wanted.page.clamp(0, (entrants - 1).max(0) / LINES_A_PAGE);
        let (lines, order, _) = ranking.lines();
        let skipped = page * LINES_A_PAGE;
        // Skipping costs as much as reading, so a page is reached from the nearer end.
        let on_page = LINES_A_PAGE.min(entrants - skipped);
        let is_from_the_end = 2 * skipped > entrants;
        let (order, offset) =
            if is_from_the_end { (reversed(&order), entrants - skipped - on_page) } else { (order, skipped) };
        let query = sql!(format!("{lines} ORDER BY {order} LIMIT $5 OFFSET $6"), on_page, offset);
        let mut lines =
            self.all(self.on(ranking, query)).await?.iter().map(placing).collect::<Result<Vec<_>>>()?;
        if is_from_the_end {
            lines.reverse();
        }
        for index in 0..lines.len() {
            let figures = |line: &Placing| (line.score, line.tiebreak);
            lines[index].place = match index.checked_sub(1).map(|above| &lines[above]) {
                Some(above) if figures(above) == figures(&lines[index]) => above.place,
                // A tie can reach back into the page before.
                None if page > 0 => self.place(ranking, &lines[index]).await?,
                _ => skipped + index as i64 + 1,
            };
        }
        let on_first_page = lines.iter().find(|line| page == 0 && asker.is_some() && line.member == asker);
        let asker = match (on_first_page, asker) {
            (None, Some(member)) => self.own_placing(ranking, member).await?,
            (found, _) => found.cloned(),
        };
        Ok(LeaderboardPage { shown: PageRequest { page, ..wanted }, entrants, lines, asker })
    }

    /// A member's best line in this season.
    pub async fn placing(
        &mut self,
        leaderboard: &LeaderboardName,
        source: ScoreSource,
        scope: Scope,
        parent_channel: ChannelId,
        member: MemberKey,
    ) -> Result<Option<Placing>> {
        let wanted =
            PageRequest { leaderboard: leaderboard.clone(), scope, season: self.settings.season, page: 0 };
        self.own_placing(&self.ranking(&wanted, source, parent_channel), member).await
    }

    fn ranking(&self, wanted: &PageRequest, source: ScoreSource, parent_channel: ChannelId) -> Ranking {
        let channel =
            if source.has_scopes() { channel_of(wanted.scope, parent_channel) } else { WHOLE_SERVER };
        let (season, source) = match source {
            ScoreSource::Period(period) => (period.number(self.settings.this_week(self.now).number), source),
            ScoreSource::Wallets | ScoreSource::Loadouts(_) if wanted.season == self.settings.season => {
                (LIVE, source)
            }
            _ => (wanted.season, ScoreSource::Standings),
        };
        Ranking { leaderboard: wanted.leaderboard.clone(), season, channel, source }
    }

    /// Binds the ranking as `$1` to `$4`, before the query's own arguments.
    fn on(&self, ranking: &Ranking, query: Query) -> Query {
        let mut whole = sql!(query.text, self.server, ranking.leaderboard, ranking.season, ranking.channel);
        whole.arguments.extend(query.arguments);
        whole
    }

    async fn entrants(&mut self, ranking: &Ranking) -> Result<i64> {
        let query = match ranking.source {
            ScoreSource::Loadouts(rows) => {
                sql!(format!("SELECT COUNT(*) AS count FROM {}", ranking.loadouts(rows)))
            }
            _ => sql!(
                "SELECT CAST(COALESCE(SUM(entrants), 0) AS BIGINT) AS count FROM tallies
                 WHERE server = $1 AND board = $2 AND season = $3 AND channel = $4"
            ),
        };
        self.one(self.on(ranking, query)).await?.get("count")
    }

    async fn own_placing(&mut self, ranking: &Ranking, member: MemberKey) -> Result<Option<Placing>> {
        let (lines, _, column) = ranking.lines();
        let rows = self.all(self.on(ranking, sql!(format!("{lines} AND {column} = $5"), member))).await?;
        let own = rows.iter().map(placing).collect::<Result<Vec<_>>>()?;
        let Some(best) = own.into_iter().max_by_key(|line| (line.score, line.tiebreak)) else {
            return Ok(None);
        };
        Ok(Some(Placing { place: self.place(ranking, &best).await?, ..best }))
    }

    async fn place(&mut self, ranking: &Ranking, line: &Placing) -> Result<i64> {
        let ahead_in_band = match ranking.source {
            ScoreSource::Standings | ScoreSource::Period(_) => {
                "standings WHERE server = $1 AND board = $2 AND season = $3 AND channel = $4
                 AND score < $7 AND (score, tiebreak) > ($5, $6)"
                    .to_owned()
            }
            ScoreSource::Wallets => {
                "members WHERE server = $1 AND user_id IS NOT NULL AND coins < $7 AND coins > $5".to_owned()
            }
            ScoreSource::Loadouts(rows) => {
                format!("{} AND (wins, {}) > ($5, $6)", ranking.loadouts(rows), rows.tiebreak)
            }
        };
        let text = format!(
            "SELECT CAST(COALESCE(SUM(entrants), 0) AS BIGINT) + (SELECT COUNT(*) FROM {ahead_in_band}) + 1 AS place
             FROM tallies WHERE server = $1 AND board = $2 AND season = $3 AND channel = $4 AND band >= $7"
        );
        self.one(self.on(ranking, sql!(text, line.score, line.tiebreak, band(line.score).end)))
            .await?
            .get("place")
    }
}

fn reversed(order: &str) -> String {
    let other_way =
        |column: &str| column.strip_suffix(" DESC").map_or_else(|| format!("{column} DESC"), str::to_owned);
    order.split(", ").map(other_way).collect::<Vec<_>>().join(", ")
}

fn placing(row: &SqlRow) -> Result<Placing> {
    Ok(Placing {
        place: 0,
        name: row.get("name")?,
        member: row.get("member")?,
        score: row.get("score")?,
        tiebreak: row.get("tiebreak")?,
        wins: row.get("wins")?,
        games: row.get("games")?,
    })
}
