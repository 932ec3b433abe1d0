//! A stable is loaded whole, changed by the rules, and saved as the difference.

use std::ops::{Deref, DerefMut};

use crate::games::arena::rules::combat::WeaponKind;
use crate::games::arena::rules::finds::Find;
use crate::games::arena::rules::{
    Build, Costume, Fighter, FighterId, Look, Stable, Weapon, WeaponId, WeaponName,
};
use crate::rules::ids::{ChannelId, MemberKey};
use crate::store::sql::{Query, SqlRow};
use crate::store::{Result, Tx};
use crate::{columns, sql};

columns!(Integer for FighterId, WeaponId, Look: |id| id.0, |n| Some(Self(n)));
columns!(Text for WeaponKind, Find: ToString::to_string, |text| text.parse().ok());

/// The house's fighters in channel `$2` who are in a show.
pub(super) const IN_A_SHOW: &str = "SELECT s.loadout FROM tables t CROSS JOIN seats s
    WHERE t.server = $1 AND running = 1 AND parent_channel = $2 AND kind = 'show'
      AND s.server = $1 AND s.game = t.game AND s.loadout IS NOT NULL";

/// The fighters whom member `$2` has in a duel or a tournament.
const IN_A_DUEL: &str =
    "SELECT s.loadout FROM seats s JOIN tables t ON t.server = s.server AND t.game = s.game
    WHERE s.server = $1 AND s.member = $2 AND active = 1 AND kind IN ('duel', 'duel-tournament')";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    House(ChannelId),
    Member(MemberKey),
}

impl Owner {
    /// The member if there is one, and otherwise the house in this channel.
    pub fn of(member: Option<MemberKey>, parent_channel: ChannelId) -> Self {
        member.map_or(Self::House(parent_channel), Self::Member)
    }

    pub fn member(self) -> Option<MemberKey> {
        if let Self::Member(member) = self { Some(member) } else { None }
    }

    /// The prefix of the owner's SQL tables, the column that names the owner, and its value.
    fn rows(self) -> (&'static str, &'static str, i64) {
        match self {
            Self::House(channel) => ("", "channel", channel.0),
            Self::Member(member) => ("member_", "member", member.0),
        }
    }
}

pub struct StoredStable {
    pub owner: Owner,
    stable: Stable,
    saved: Stable,
}

impl StoredStable {
    pub fn costume(&self, fighter: &Fighter) -> Costume {
        match self.owner {
            Owner::House(_) => Costume::usual(fighter.look),
            Owner::Member(_) => Costume { look: fighter.look, level: fighter.level },
        }
    }
}

impl Deref for StoredStable {
    type Target = Stable;

    fn deref(&self) -> &Stable {
        &self.stable
    }
}

impl DerefMut for StoredStable {
    fn deref_mut(&mut self) -> &mut Stable {
        &mut self.stable
    }
}

/// Takes ids for new fighters or weapons, and returns the first. No id is used twice in a server.
pub async fn new_ids(tx: &mut Tx, count: usize) -> Result<i64> {
    Ok(tx.take_numbers("arena", count).await? + 1 - count as i64)
}

pub async fn load(tx: &mut Tx, owner: Owner) -> Result<StoredStable> {
    let (prefix, column, key) = owner.rows();
    let rows = format!("WHERE server = $1 AND {column} = $2");
    let is_house = owner.member().is_none();
    let engaged = if is_house { IN_A_SHOW } else { IN_A_DUEL };
    let fighters = format!(
        "SELECT *, CAST(CASE WHEN fighter IN ({engaged}) THEN 1 ELSE 0 END AS BIGINT) AS engaged
         FROM {prefix}fighters {rows} ORDER BY fighter"
    );
    let mut stable = Stable::default();
    for row in tx.all(sql!(fighters, tx.server, key)).await? {
        let fighter = if is_house {
            house_fighter(&row)?
        } else {
            Fighter { level: row.get("level")?, ..fighter(&row)? }
        };
        if !is_house && row.get("is_gladiator")? {
            stable.chosen = Some(fighter.id);
        }
        stable.fighters.push(fighter);
    }
    for row in
        tx.all(sql!(format!("SELECT * FROM {prefix}weapons {rows} ORDER BY weapon"), tx.server, key)).await?
    {
        stable.weapons.push(weapon(&row, is_house)?);
    }
    Ok(StoredStable { owner, saved: stable.clone(), stable })
}

pub fn save(tx: &mut Tx, StoredStable { owner, stable, saved }: &mut StoredStable) {
    if let Owner::House(channel) = *owner {
        tx.add_channel(channel);
    }
    let (prefix, column, key) = owner.rows();
    let delete = |thing: &str, id: i64| {
        let text =
            format!("DELETE FROM {prefix}{thing}s WHERE server = $1 AND {column} = $2 AND {thing} = $3");
        sql!(text, tx.server, key, id)
    };
    let is_changed = |fighter: &&Fighter| stable.chosen != saved.chosen || !saved.fighters.contains(fighter);
    // A changed weapon is deleted first and inserted last, so that no step gives a fighter two.
    let mut queries = Vec::new();
    queries.extend(
        saved.weapons.iter().filter(|it| !stable.weapons.contains(it)).map(|it| delete("weapon", it.id.0)),
    );
    queries.extend(
        saved
            .fighters
            .iter()
            .filter(|it| stable.fighter(it.id).is_err())
            .map(|it| delete("fighter", it.id.0)),
    );
    queries.extend(
        stable
            .fighters
            .iter()
            .filter(is_changed)
            .map(|it| save_fighter(tx, *owner, it, stable.chosen == Some(it.id))),
    );
    queries.extend(
        stable.weapons.iter().filter(|it| !saved.weapons.contains(it)).map(|it| save_weapon(tx, *owner, it)),
    );
    tx.queue(queries);
    saved.clone_from(stable);
}

fn save_fighter(tx: &Tx, owner: Owner, fighter: &Fighter, is_gladiator: bool) -> Query {
    let Fighter { id, name, build: Build { strength, health }, look, level, purse, wins, condemned, .. } =
        fighter.clone();
    match owner {
        Owner::House(channel) => {
            let text = "INSERT INTO fighters (server, channel, fighter, name, strength, health, look, purse, wins, condemned)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT (server, channel, fighter) DO UPDATE
                SET name = $4, strength = $5, health = $6, look = $7, purse = $8, wins = $9, condemned = $10";
            sql!(text, tx.server, channel, id, name, strength, health, look, purse, wins, condemned)
        }
        Owner::Member(member) => {
            let text = "INSERT INTO member_fighters (server, member, fighter, name, strength, health, look, is_gladiator, level)
                VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (server, member, fighter) DO UPDATE
                SET name = $4, strength = $5, health = $6, look = $7, is_gladiator = $8, level = $9";
            sql!(text, tx.server, member, id, name, strength, health, look, is_gladiator, level)
        }
    }
}

fn save_weapon(tx: &Tx, owner: Owner, weapon: &Weapon) -> Query {
    let Weapon { id, kind, power, spent, holder, .. } = *weapon;
    let name = weapon.forged_name().cloned();
    match owner {
        Owner::House(channel) => {
            let text = "INSERT INTO weapons (server, channel, weapon, name, kind, power, holder)
                        VALUES ($1, $2, $3, $4, $5, $6, $7)";
            sql!(text, tx.server, channel, id, name, kind, power, holder)
        }
        Owner::Member(member) => {
            let text =
                "INSERT INTO member_weapons (server, member, weapon, name, kind, power, holder, find, spent)
                        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
            sql!(text, tx.server, member, id, name, kind, power, holder, weapon.find(), spent)
        }
    }
}

fn fighter(row: &SqlRow) -> Result<Fighter> {
    let build = Build { strength: row.get("strength")?, health: row.get("health")? };
    let fighter = Fighter::new(row.get("fighter")?, row.get("name")?, build);
    Ok(Fighter { look: row.get("look")?, engaged: row.get("engaged")?, ..fighter })
}

fn house_fighter(row: &SqlRow) -> Result<Fighter> {
    Ok(Fighter {
        purse: row.get("purse")?,
        wins: row.get("wins")?,
        condemned: row.get("condemned")?,
        ..fighter(row)?
    })
}

fn weapon(row: &SqlRow, is_house: bool) -> Result<Weapon> {
    let name = match row.get("name")? {
        Some(name) => WeaponName::Forged(name),
        None => WeaponName::Found(row.get("find")?),
    };
    Ok(Weapon {
        id: row.get("weapon")?,
        name,
        kind: row.get("kind")?,
        power: row.get("power")?,
        spent: if is_house { 0 } else { row.get("spent")? },
        holder: row.get("holder")?,
    })
}
