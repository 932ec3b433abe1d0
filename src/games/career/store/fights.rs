//! A member's newest fight of each kind. A finished one is kept, so that a late click can show its result again.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::games::arena::rules::Look;
use crate::games::arena::rules::stance::Stance;
use crate::games::career::rules::Career;
use crate::games::career::rules::fight::Fight;
use crate::rules::dice::{SealedDice, Secret};
use crate::rules::event::Event;
use crate::rules::ids::{GameId, InteractionId, MemberKey, UserId};
use crate::rules::proof::Proof;
use crate::rules::tags::Kind;
use crate::sql;
use crate::store::sql::Json;
use crate::store::{Result, Tx};

pub const PAID_BOUT: Kind = Kind::new("bout");

/// What a kind of fight keeps beside its rounds. It holds no typed name, so that a struck name is gone from it too.
pub trait Details: Serialize + DeserializeOwned {
    /// The fight's kind, which is also that of its proof.
    fn kind(&self) -> Kind;

    fn is_open(&self) -> bool;

    /// What is needed to read the fight's draws, beside the habits.
    fn opponent(&self) -> String;
}

#[derive(Serialize, Deserialize)]
pub struct StoredFight<D> {
    /// The interaction that began the fight. Its buttons name it.
    pub id: InteractionId,
    /// None for a fight that keeps no proof.
    pub game: Option<GameId>,
    pub dice: SealedDice,
    pub fight: Fight,
    pub details: D,
}

/// A fight, with all else that its board shows.
pub struct Loaded<D> {
    pub stored: StoredFight<D>,
    pub career: Career,
    /// The name and the look of the member's gladiator, unless they have retired them all.
    pub gladiator: Option<(String, Look)>,
}

impl<D: Details> StoredFight<D> {
    /// Fights a round, unless the click is for another fight or an earlier round. Returns whether it did.
    pub fn play(
        &mut self,
        (id, round): (InteractionId, usize),
        stance: Stance,
        click: InteractionId,
    ) -> bool {
        let is_due = self.details.is_open()
            && self.fight.is_won().is_none()
            && (id, round) == (self.id, self.fight.round());
        if is_due {
            self.dice.latest = click;
            self.fight.play(stance, &mut self.dice);
        }
        is_due
    }

    pub fn proof(&self) -> Option<Proof> {
        let habits = self.fight.habits.map(|habit| habit.to_string()).join(" ");
        let setting = vec![format!("{}: {habits}", self.details.opponent())];
        Some(Proof::new(self.game?, self.details.kind(), &self.dice, Vec::new()).in_setting(setting))
    }
}

/// Loads a fight with one query, since every round does.
pub async fn load<D: Details>(tx: &mut Tx, member: MemberKey, kind: &Kind) -> Result<Option<Loaded<D>>> {
    let text = "SELECT f.state, c.state AS career, name, look FROM fights f
        JOIN careers c ON c.server = f.server AND c.member = f.member
        LEFT JOIN member_fighters g ON g.server = f.server AND g.member = f.member
        WHERE f.server = $1 AND f.member = $2 AND kind = $3 ORDER BY is_gladiator DESC, fighter LIMIT 1";
    let Some(row) = tx.first(sql!(text, tx.server, member, *kind)).await? else { return Ok(None) };
    Ok(Some(Loaded {
        stored: row.get::<Json<_>>("state")?.0,
        career: row.get::<Json<_>>("career")?.0,
        gladiator: row.get::<Option<String>>("name")?.zip(row.get("look")?),
    }))
}

pub async fn is_open(tx: &mut Tx, member: MemberKey, kind: &Kind) -> Result<bool> {
    let text = "SELECT game FROM fights WHERE server = $1 AND member = $2 AND kind = $3 AND is_open = 1";
    Ok(tx.first(sql!(text, tx.server, member, *kind)).await?.is_some())
}

/// A user's newest fight of a kind, with their key.
pub async fn of_user<D: Details>(
    tx: &mut Tx,
    user: UserId,
    kind: &Kind,
) -> Result<Option<(MemberKey, Loaded<D>)>> {
    let Some(member) = tx.find(user).await? else { return Ok(None) };
    Ok(load(tx, member, kind).await?.map(|fight| (member, fight)))
}

/// Saves a fight in place of the member's last one of its kind, and its proof if it is over.
pub fn save<D: Details>(tx: &mut Tx, member: MemberKey, stored: &StoredFight<D>) -> Result<()> {
    let text =
        "INSERT INTO fights (server, member, kind, game, is_open, state) VALUES ($1, $2, $3, $4, $5, $6)
                ON CONFLICT (server, member, kind) DO UPDATE SET game = $4, is_open = $5, state = $6";
    let is_open = stored.details.is_open();
    let state = serde_json::to_string(stored)?;
    tx.queue([sql!(text, tx.server, member, stored.details.kind(), stored.game, is_open, state)]);
    match (!is_open).then(|| stored.proof()).flatten() {
        Some(proof) => {
            tx.publish(Event::Played(proof.kind.clone()));
            tx.save_proof(&proof)
        }
        None => Ok(()),
    }
}

/// The secret of an open fight of any kind.
pub async fn secret_of(tx: &mut Tx, game: GameId) -> Result<Option<Secret>> {
    let text = "SELECT state FROM fights WHERE server = $1 AND game = $2 AND is_open = 1";
    let Some(row) = tx.first(sql!(text, tx.server, game)).await? else { return Ok(None) };
    Ok(Some(row.get::<Json<StoredFight<serde_json::Value>>>("state")?.0.dice.secret))
}
