//! Leaderboards. A page reads an index, and a place adds up tallies instead of counting everyone above.

use std::ops::Range;

use super::sql::{Query, Row, sql};
use super::{Result, Tx};
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::standing::{Board, BoardPage, FIRST_RATING, Leaderboard, PAGE, Placing, Scope};
use crate::rules::wallet::TOP;

const WHOLE_SERVER: ChannelId = ChannelId(0);
/// Six significant bits make bands about 2% wide: few to add up, and each quick to count.
const BAND_BITS: u32 = 6;

/// The band that holds a score. Stored rows carry its start, so changing it needs a migration.
pub(super) fn band(score: i64) -> Range<i64> {
    let width = 1 << (i64::BITS - score.leading_zeros()).saturating_sub(BAND_BITS);
    let start = score / width * width;
    start..start + width
}

#[derive(Clone, Copy)]
pub enum Entrant<'a> {
    Member(MemberKey),
    Typed(&'a str),
}

/// One board of one season, in a channel or the whole server.
#[derive(Clone, Copy)]
struct Ladder {
    board: Board,
    season: i64,
    channel: ChannelId,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Standings,
    Wallets,
    Arena,
    AllArenas,
}

impl Source {
    /// The lines of the ladder `$1` to `$4`, their order, and the column that names their member.
    fn parts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Standings => (
                "SELECT COALESCE(s.name, m.name) AS name, s.member, score, tiebreak, wins, games
                 FROM standings s LEFT JOIN members m ON m.server = s.server AND m.member = s.member
                 WHERE s.server = $1 AND board = $2 AND season = $3 AND channel = $4",
                "score DESC, tiebreak DESC, entrant",
                "s.member",
            ),
            Self::Wallets => (
                "SELECT name, member, coins AS score, coins * 0 AS tiebreak, coins * 0 AS wins, coins * 0 AS games
                 FROM members WHERE server = $1 AND user_id IS NOT NULL",
                "coins DESC, member",
                "member",
            ),
            Self::Arena => (
                "SELECT name, owner AS member, wins AS score, purse AS tiebreak, wins, wins AS games
                 FROM fighters WHERE server = $1 AND channel = $4",
                "wins DESC, purse DESC, fighter",
                "owner",
            ),
            Self::AllArenas => (
                "SELECT name, owner AS member, wins AS score, purse AS tiebreak, wins, wins AS games
                 FROM fighters WHERE server = $1",
                "wins DESC, purse DESC, channel, fighter",
                "owner",
            ),
        }
    }
}

/// An entrant's row as a game changes it.
pub struct Standing {
    pub score: i64,
    pub tiebreak: i64,
    pub wins: i64,
    pub games: i64,
    pub rating: f64,
}

impl Tx {
    pub async fn leaderboard(
        &mut self,
        wanted: BoardPage,
        home: ChannelId,
        asker: Option<MemberKey>,
    ) -> Result<Leaderboard> {
        let ladder = self.ladder(wanted.board, wanted.season, wanted.scope, home);
        let entrants = self.entrants(ladder).await?;
        let page = wanted.page.clamp(0, (entrants - 1).max(0) / PAGE);
        let (lines, order, _) = ladder.source.parts();
        let query =
            self.on(ladder, sql!(format!("{lines} ORDER BY {order} LIMIT $5 OFFSET $6"), PAGE, page * PAGE));
        let mut lines = self.all(query).await?.iter().map(placing).collect::<Result<Vec<_>>>()?;
        for index in 0..lines.len() {
            let figures = |line: &Placing| (line.score, line.tiebreak);
            lines[index].place = match index.checked_sub(1).map(|above| &lines[above]) {
                Some(above) if figures(above) == figures(&lines[index]) => above.place,
                // A tie can reach back into the page before.
                None if page > 0 => self.place(ladder, &lines[index]).await?,
                _ => page * PAGE + index as i64 + 1,
            };
        }
        let on_first_page = lines.iter().find(|line| page == 0 && asker.is_some() && line.member == asker);
        let asker = match (on_first_page, asker) {
            (None, Some(member)) => self.own_placing(ladder, member).await?,
            (found, _) => found.cloned(),
        };
        Ok(Leaderboard { shown: BoardPage { page, ..wanted }, entrants, lines, asker })
    }

    /// A member's line on one of this season's boards.
    pub async fn placing(
        &mut self,
        board: Board,
        scope: Scope,
        home: ChannelId,
        member: MemberKey,
    ) -> Result<Option<Placing>> {
        self.own_placing(self.ladder(board, self.settings.season, scope, home), member).await
    }

    pub async fn standing(
        &mut self,
        board: Board,
        scope: Scope,
        home: ChannelId,
        entrant: Entrant<'_>,
    ) -> Result<Standing> {
        let text = "SELECT score, tiebreak, wins, games, rating FROM standings
                    WHERE server = $1 AND board = $2 AND season = $3 AND channel = $4 AND entrant = $5";
        let query =
            self.on(self.ladder(board, self.settings.season, scope, home), sql!(text, entrant.text()));
        let Some(row) = self.first(query).await? else {
            return Ok(Standing { score: 0, tiebreak: 0, wins: 0, games: 0, rating: FIRST_RATING });
        };
        Ok(Standing {
            score: row.get("score")?,
            tiebreak: row.get("tiebreak")?,
            wins: row.get("wins")?,
            games: row.get("games")?,
            rating: row.get("rating")?,
        })
    }

    pub fn save_standing(
        &mut self,
        board: Board,
        scope: Scope,
        home: ChannelId,
        entrant: Entrant<'_>,
        standing: &Standing,
    ) {
        let (member, name) = match entrant {
            Entrant::Member(member) => (Some(member), None),
            Entrant::Typed(name) => (None, Some(name.to_owned())),
        };
        let Standing { score, tiebreak, wins, games, rating } = *standing;
        let score = score.clamp(0, TOP);
        let text = "INSERT INTO standings VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
                    ON CONFLICT (server, board, season, channel, entrant) DO UPDATE SET
                        score = $8, tiebreak = $9, band = $10, wins = $11, games = $12, rating = $13";
        let query =
            sql!(text, entrant.text(), member, name, score, tiebreak, band(score).start, wins, games, rating);
        self.queue([self.on(self.ladder(board, self.settings.season, scope, home), query)]);
    }

    /// The typed names that the server's hosted Candy boards hold, in any season.
    pub async fn typed_names(&mut self) -> Result<Vec<String>> {
        let text = "SELECT DISTINCT entrant FROM standings WHERE server = $1 AND board = $2 AND channel = 0 ORDER BY entrant";
        self.all(sql!(text, self.server, Board::CandyHosted))
            .await?
            .iter()
            .map(|row| row.get("entrant"))
            .collect()
    }

    /// From every channel's and every season's board.
    pub fn unrank(&mut self, name: &str) {
        let text = "DELETE FROM standings WHERE server = $1 AND board = $2 AND entrant = $3";
        self.queue([sql!(text, self.server, Board::CandyHosted, name.to_owned())]);
    }

    /// Freezes the two boards that read living rows, and starts the next season.
    pub async fn end_season(&mut self) -> Result<()> {
        self.write_books();
        let (server, season) = (self.server, self.settings.season);
        // The padded key keeps equal balances in the order that they had.
        let wallets = "INSERT INTO standings
                       SELECT server, 'coins', $2, 0, CAST(1000000000 + member AS TEXT), member, NULL, coins, 0, band, 0, 0, NULL
                       FROM members WHERE server = $1 AND user_id IS NOT NULL";
        self.queue([sql!(wallets, server, season)]);
        for row in self.all(sql!("SELECT DISTINCT wins FROM fighters WHERE server = $1", server)).await? {
            let wins: i64 = row.get("wins")?;
            let fighters = "INSERT INTO standings
                            SELECT server, 'arena', $2, channel * scope.kept, channel || ':' || fighter, owner, name,
                                   wins, purse, $4, wins, wins, NULL
                            FROM fighters, (SELECT 0 AS kept UNION ALL SELECT 1) scope WHERE server = $1 AND wins = $3";
            self.queue([sql!(fighters, server, season, wins, band(wins).start)]);
        }
        self.queue([sql!("UPDATE fighters SET wins = 0 WHERE server = $1", server)]);
        self.settings.season += 1;
        self.save_settings().await
    }

    fn ladder(&self, board: Board, season: i64, scope: Scope, home: ChannelId) -> Ladder {
        let channel = if scope == Scope::Server || board == Board::Coins { WHOLE_SERVER } else { home };
        let (season, source) = match board {
            Board::Coins if season == self.settings.season => (0, Source::Wallets),
            Board::Arena if season == self.settings.season && scope == Scope::Channel => (0, Source::Arena),
            Board::Arena if season == self.settings.season => (0, Source::AllArenas),
            _ => (season, Source::Standings),
        };
        Ladder { board, season, channel, source }
    }

    /// Gives a query the ladder as `$1` to `$4`, before its own arguments.
    fn on(&self, ladder: Ladder, query: Query) -> Query {
        let mut whole = sql!(query.text, self.server, ladder.board, ladder.season, ladder.channel);
        whole.arguments.extend(query.arguments);
        whole
    }

    async fn entrants(&mut self, ladder: Ladder) -> Result<i64> {
        let text = match ladder.source {
            Source::Arena => "SELECT COUNT(*) AS count FROM fighters WHERE server = $1 AND channel = $4",
            Source::AllArenas => "SELECT COUNT(*) AS count FROM fighters WHERE server = $1",
            Source::Standings | Source::Wallets => {
                "SELECT CAST(COALESCE(SUM(entrants), 0) AS BIGINT) AS count FROM tallies
                 WHERE server = $1 AND board = $2 AND season = $3 AND channel = $4"
            }
        };
        self.one(self.on(ladder, sql!(text))).await?.get("count")
    }

    async fn own_placing(&mut self, ladder: Ladder, member: MemberKey) -> Result<Option<Placing>> {
        let (lines, _, column) = ladder.source.parts();
        let rows = self.all(self.on(ladder, sql!(format!("{lines} AND {column} = $5"), member))).await?;
        let own = rows.iter().map(placing).collect::<Result<Vec<_>>>()?;
        let Some(best) = own.into_iter().max_by_key(|line| (line.score, line.tiebreak)) else {
            return Ok(None);
        };
        Ok(Some(Placing { place: self.place(ladder, &best).await?, ..best }))
    }

    async fn place(&mut self, ladder: Ladder, line: &Placing) -> Result<i64> {
        let ahead_in_band = match ladder.source {
            Source::Standings => {
                "standings WHERE server = $1 AND board = $2 AND season = $3 AND channel = $4
                 AND score < $7 AND (score, tiebreak) > ($5, $6)"
            }
            Source::Wallets => {
                "members WHERE server = $1 AND user_id IS NOT NULL AND coins < $7 AND coins > $5"
            }
            // Arenas are bounded, so they keep no tallies.
            Source::Arena => "fighters WHERE server = $1 AND channel = $4 AND (wins, purse) > ($5, $6)",
            Source::AllArenas => "fighters WHERE server = $1 AND (wins, purse) > ($5, $6)",
        };
        let text = format!(
            "SELECT CAST(COALESCE(SUM(entrants), 0) AS BIGINT) + (SELECT COUNT(*) FROM {ahead_in_band}) + 1 AS place
             FROM tallies WHERE server = $1 AND board = $2 AND season = $3 AND channel = $4 AND band >= $7"
        );
        self.one(self.on(ladder, sql!(text, line.score, line.tiebreak, band(line.score).end)))
            .await?
            .get("place")
    }
}

impl Entrant<'_> {
    fn text(self) -> String {
        match self {
            Self::Member(member) => member.to_string(),
            Self::Typed(name) => name.to_owned(),
        }
    }
}

fn placing(row: &Row) -> Result<Placing> {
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
