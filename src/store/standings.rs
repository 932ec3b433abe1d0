//! Writing leaderboards: an entrant's row as games change it.

use sha2::{Digest, Sha256};

use super::band::band;
use super::error::Result;
use super::leaderboards::{WHOLE_SERVER, channel_of};
use super::tx::Tx;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::leaderboard::{Entrant, Scope};
use crate::rules::rating::FIRST_RATING;
use crate::rules::tags::LeaderboardName;
use crate::rules::wallet::TOP;
use crate::sql;

/// An entrant's row on a leaderboard.
pub struct Standing {
    leaderboard: LeaderboardName,
    season: i64,
    channel: ChannelId,
    entrant: Entrant,
    pub score: i64,
    pub tiebreak: i64,
    pub wins: i64,
    pub games: i64,
    pub rating: f64,
}

impl Tx {
    pub async fn standing(
        &mut self,
        leaderboard: &LeaderboardName,
        scope: Scope,
        parent_channel: ChannelId,
        entrant: Entrant,
    ) -> Result<Standing> {
        self.standing_in(
            leaderboard.clone(),
            self.settings.season,
            channel_of(scope, parent_channel),
            entrant,
        )
        .await
    }

    /// A member's row on a leaderboard that has a period of its own. `period` is from `Period::number`.
    pub async fn standing_for_period(
        &mut self,
        leaderboard: &LeaderboardName,
        period: i64,
        member: MemberKey,
    ) -> Result<Standing> {
        self.standing_in(leaderboard.clone(), period, WHOLE_SERVER, Entrant::Member(member)).await
    }

    async fn standing_in(
        &mut self,
        leaderboard: LeaderboardName,
        season: i64,
        channel: ChannelId,
        entrant: Entrant,
    ) -> Result<Standing> {
        let text = "SELECT score, tiebreak, wins, games, rating FROM standings
                    WHERE server = $1 AND board = $2 AND season = $3 AND channel = $4 AND entrant = $5";
        let query = sql!(text, self.server, leaderboard, season, channel, key(&entrant));
        let newcomer = Standing {
            leaderboard,
            season,
            channel,
            entrant,
            score: 0,
            tiebreak: 0,
            wins: 0,
            games: 0,
            rating: FIRST_RATING,
        };
        let Some(row) = self.first(query).await? else { return Ok(newcomer) };
        Ok(Standing {
            score: row.get("score")?,
            tiebreak: row.get("tiebreak")?,
            wins: row.get("wins")?,
            games: row.get("games")?,
            rating: row.get("rating")?,
            ..newcomer
        })
    }

    pub fn save_standing(&mut self, standing: &Standing) {
        let (member, name) = match &standing.entrant {
            Entrant::Member(member) => (Some(*member), None),
            Entrant::TypedName(name) => (None, Some(name.clone())),
        };
        let score = standing.score.clamp(0, TOP);
        let query = sql!(
            "INSERT INTO standings (server, board, season, channel, entrant, member, name, score, tiebreak, band, wins, games, rating)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
             ON CONFLICT (server, board, season, channel, entrant) DO UPDATE SET
                 score = $8, tiebreak = $9, band = $10, wins = $11, games = $12, rating = $13",
            self.server,
            standing.leaderboard,
            standing.season,
            standing.channel,
            key(&standing.entrant),
            member,
            name,
            score,
            standing.tiebreak,
            band(score).start,
            standing.wins,
            standing.games,
            standing.rating,
        );
        self.queue([query]);
    }

    /// The first members of a period's leaderboard, with their scores.
    pub async fn period_leaders(
        &mut self,
        leaderboard: &LeaderboardName,
        period: i64,
        count: usize,
    ) -> Result<Vec<(MemberKey, i64)>> {
        let text = "SELECT member, score FROM standings WHERE server = $1 AND board = $2 AND season = $3 AND channel = 0
                    ORDER BY score DESC, tiebreak DESC, entrant LIMIT $4";
        let rows = self.all(sql!(text, self.server, *leaderboard, period, count)).await?;
        rows.iter().map(|row| Ok((row.get("member")?, row.get("score")?))).collect()
    }

    /// Deletes a leaderboard's rows for a period that is over.
    pub fn drop_period(&mut self, leaderboard: &LeaderboardName, period: i64) {
        for table in ["standings", "tallies"] {
            let text = format!("DELETE FROM {table} WHERE server = $1 AND board = $2 AND season = $3");
            self.queue([sql!(text, self.server, *leaderboard, period)]);
        }
    }

    /// Takes a member's name off the seasons that are over. The rows stay, so that nobody else's place changes.
    pub fn anonymise_past_places(&mut self, member: MemberKey) {
        let server = self.server;
        let blank =
            "UPDATE standings SET member = NULL, name = '' WHERE server = $1 AND member = $2 AND season < $3";
        self.queue([sql!(blank, server, member, self.settings.season)]);
    }

    /// The names on a leaderboard of typed names, in any season.
    pub async fn typed_names(&mut self, leaderboard: &LeaderboardName) -> Result<Vec<String>> {
        let text = "SELECT DISTINCT entrant FROM standings WHERE server = $1 AND board = $2 AND channel = 0 AND name <> ''
                    ORDER BY entrant";
        self.all(sql!(text, self.server, *leaderboard)).await?.iter().map(|row| row.get("entrant")).collect()
    }

    /// Takes a name off one leaderboard, or off all. Its rows in past seasons stay, blanked, so no place changes.
    pub fn unrank(&mut self, leaderboard: Option<&LeaderboardName>, name: &str) {
        let rows = "server = $1 AND ($2 IS NULL OR board = $2) AND name = $3";
        let delete = format!("DELETE FROM standings WHERE {rows} AND season = $4");
        // A typed name is its row's key too.
        let blank = format!(
"UPDATE standings SET name = '', member = NULL, entrant = CASE WHEN entrant = name THEN $4 ELSE entrant END
             WHERE {rows}"
);
        let key = hex::encode(Sha256::digest(name));
        self.queue([
            sql!(delete, self.server, leaderboard.cloned(), name.to_owned(), self.settings.season),
            sql!(blank, self.server, leaderboard.cloned(), name.to_owned(), key),
        ]);
    }
}

fn key(entrant: &Entrant) -> String {
    match entrant {
        Entrant::Member(member) => member.to_string(),
        Entrant::TypedName(name) => name.clone(),
    }
}
