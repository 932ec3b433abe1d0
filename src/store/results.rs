//! What finished games leave behind: results, records and proofs.

use super::error::Result;
use super::sql::{Json, Query};
use super::tx::Tx;
use crate::rules::event::{Finish, Finisher};
use crate::rules::ids::{GameId, MemberKey};
use crate::rules::leaderboard::Record;
use crate::rules::proof::Proof;
use crate::rules::tags::Kind;
use crate::{row, sql};

impl Tx {
    pub fn record_results(&mut self, finish: &Finish) {
        let server = self.server;
        let drew = finish.is_draw;
        let rows = |Finisher { member, place, won, .. }: &Finisher| {
            let result = row![server, member.key, finish.game, finish.kind, *place, *won, self.now];
            (result, row![server, member.key, finish.kind, *won, drew, !won && !drew])
        };
        let (results, records): (Vec<_>, Vec<_>) =
            finish.finishers.iter().filter(|it| finish.counts_for(it)).map(rows).unzip();
        let add_up = "ON CONFLICT (server, member, kind) DO UPDATE SET wins = records.wins + excluded.wins,
                          draws = records.draws + excluded.draws, losses = records.losses + excluded.losses";
        self.queue(Query::insert_all("results (server, member, game, kind, place, won, at)", &results, ""));
        self.queue(Query::insert_all(
            "records (server, member, kind, wins, draws, losses)",
            &records,
            add_up,
        ));
    }

    pub async fn records(&mut self, member: MemberKey) -> Result<Vec<(Kind, Record)>> {
        let text = "SELECT * FROM records WHERE server = $1 AND member = $2 ORDER BY kind";
        let rows = self.all(sql!(text, self.server, member)).await?;
        rows.iter()
            .map(|row| {
                Ok((
                    row.get("kind")?,
                    Record { wins: row.get("wins")?, draws: row.get("draws")?, losses: row.get("losses")? },
                ))
            })
            .collect()
    }

    pub fn save_proof(&mut self, proof: &Proof) -> Result<()> {
        let text = "INSERT INTO proofs (server, game, kind, proof) VALUES ($1, $2, $3, $4) ON CONFLICT (server, game) DO UPDATE SET proof = $4";
        self.queue([sql!(text, self.server, proof.game, proof.kind, serde_json::to_string(proof)?)]);
        Ok(())
    }

    pub async fn proof(&mut self, game: GameId) -> Result<Option<Proof>> {
        let row = self
            .first(sql!("SELECT proof FROM proofs WHERE server = $1 AND game = $2", self.server, game))
            .await?;
        row.map(|row| Ok(row.get::<Json<Proof>>("proof")?.0)).transpose()
    }

    /// The numbers and kinds of the proofs up to a number, newest first.
    pub async fn proofs_up_to(&mut self, newest: GameId, count: usize) -> Result<Vec<(GameId, Kind)>> {
        let text =
            "SELECT game, kind FROM proofs WHERE server = $1 AND game <= $2 ORDER BY game DESC LIMIT $3";
        let rows = self.all(sql!(text, self.server, newest, count)).await?;
        rows.iter().map(|row| Ok((row.get("game")?, row.get("kind")?))).collect()
    }
}
