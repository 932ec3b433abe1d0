//! The Arena's data. A stable belongs to a member in the whole server, or to the house in one channel.

pub mod rosters;
mod stables;
#[cfg(test)]
mod tests;

pub use self::stables::{Owner, StoredStable, load, new_ids, save};
use super::rules::duel::DEFAULT_SKILLS;
use super::rules::house::ArenaRules;
use super::rules::skills::Skill;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::sql;
use crate::store::sql::Json;
use crate::store::{ChannelSetting, Invariant, LoadoutRows, MemberTable, Result, Storage, Tx};

pub const HOUSE_FIGHTERS: LoadoutRows = LoadoutRows { table: "fighters", id: "fighter", tiebreak: "purse" };

impl ChannelSetting for ArenaRules {
    const NAME: &'static str = "arena";
}

pub async fn rules(tx: &mut Tx, parent_channel: ChannelId) -> Result<ArenaRules> {
    Ok(tx.channel_setting(parent_channel).await?.unwrap_or_default())
}

/// The skills that a member, or else the computer, brings to a fight on even terms.
pub async fn duel_skills(tx: &mut Tx, member: Option<MemberKey>) -> Result<[Skill; 2]> {
    let text = "SELECT skills FROM duel_skills WHERE server = $1 AND member = $2";
    let row = tx.first(sql!(text, tx.server, member)).await?;
    row.map_or(Ok(DEFAULT_SKILLS), |row| Ok(row.get::<Json<_>>("skills")?.0))
}

pub fn save_duel_skills(tx: &mut Tx, member: MemberKey, skills: [Skill; 2]) {
    let text = "INSERT INTO duel_skills (server, member, skills) VALUES ($1, $2, $3)
                ON CONFLICT (server, member) DO UPDATE SET skills = $3";
    tx.queue([sql!(text, tx.server, member, Json(skills))]);
}

pub fn storage() -> Storage {
    Storage {
        channel_tables: vec!["fighters", "weapons"],
        member_tables: vec![
            MemberTable::new("member_fighters").exported_as("fighters", "*"),
            MemberTable::new("member_weapons").exported_as("weapons", "*"),
            MemberTable::new("duel_skills"),
        ],
        invariants: vec![
            Invariant::new(
                "every duellist's fighter is alive and their own",
                "game",
                "SELECT s.server, s.game AS id FROM seats s JOIN tables t ON t.server = s.server AND t.game = s.game
                 LEFT JOIN member_fighters f ON f.server = s.server AND f.member = s.member AND f.fighter = s.loadout
                 WHERE active = 1 AND kind IN ('duel', 'duel-tournament') AND s.member IS NOT NULL
                   AND f.fighter IS NULL",
            ),
            Invariant::new(
                "a member's weapon is held only by a fighter of theirs",
                "weapon",
                "SELECT w.server, weapon AS id FROM member_weapons w
                 LEFT JOIN member_fighters f ON f.server = w.server AND f.member = w.member AND f.fighter = holder
                 WHERE holder IS NOT NULL AND f.fighter IS NULL",
            ),
            Invariant::new(
                "every awaited verdict has its day's limit",
                "fighter",
                "SELECT f.server, fighter AS id FROM fighters f
                 LEFT JOIN jobs j ON j.server = f.server AND j.name = 'mercy:' || channel || ':' || fighter
                 WHERE condemned IS NOT NULL AND j.name IS NULL",
            ),
        ],
        ..Storage::default()
    }
}
