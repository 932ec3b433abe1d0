//! An arena is loaded whole, changed by the rules, and saved as the difference.

use std::collections::{HashMap, HashSet};
use std::ops::{Deref, DerefMut, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::rules::combat::WeaponKind;
use super::rules::{Arena, ArenaRules, Fighter, FighterId, Owner, Weapon, WeaponId};
use crate::input::blocklist::Block;
use crate::input::name::numbered;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::store::sql::{Query, SqlRow};
use crate::store::{ChannelSetting, Invariant, LoadoutRows, Result, Storage, Tx};
use crate::{columns, row, sql};

columns!(Integer for FighterId, WeaponId: |id| id.0, |n| Some(Self(n)));
columns!(Text for WeaponKind: ToString::to_string, |text| text.parse().ok());

pub const FIGHTERS: LoadoutRows = LoadoutRows { table: "fighters", id: "fighter", tiebreak: "purse" };

/// The fighters of channel `$2` who are in a show, or whom their owner has in a duel or a tournament.
const ENGAGED: &str = "SELECT s.loadout FROM tables t CROSS JOIN seats s
                       WHERE t.server = $1 AND running = 1 AND parent_channel = $2
                         AND s.server = $1 AND s.game = t.game AND s.loadout IS NOT NULL
                         AND (kind = 'show'
                              OR (kind IN ('duel', 'duel-tournament') AND active = 1 AND s.member IS NOT NULL))";

#[derive(Serialize, Deserialize)]
struct ArenaSettings {
    rules: ArenaRules,
    /// The highest id that a fighter or a weapon has had here. No id is used twice.
    last_id: i64,
}

impl ChannelSetting for ArenaSettings {
    const NAME: &'static str = "arena";
}

pub struct StoredArena {
    pub parent_channel: ChannelId,
    /// The last seen names of the members who own something here.
    owners: HashMap<MemberKey, String>,
    arena: Arena,
    saved: Arena,
}

impl StoredArena {
    /// The name of a member who owns something here. None for the house.
    pub fn owner_name(&self, owner: Owner) -> Option<&str> {
        self.owners.get(&owner.member()?).map(String::as_str)
    }
}

impl Deref for StoredArena {
    type Target = Arena;

    fn deref(&self) -> &Arena {
        &self.arena
    }
}

impl DerefMut for StoredArena {
    fn deref_mut(&mut self) -> &mut Arena {
        &mut self.arena
    }
}

pub async fn load(tx: &mut Tx, parent_channel: ChannelId) -> Result<StoredArena> {
    let mut arena = Arena::default();
    let mut owners = HashMap::new();
    if let Some(ArenaSettings { rules, last_id }) = tx.channel_setting(parent_channel).await? {
        arena.rules = rules;
        arena.last_id = last_id;
        let fighters = format!(
            "SELECT f.*, m.name AS owner_name,
                    CAST(CASE WHEN f.fighter IN ({ENGAGED}) THEN 1 ELSE 0 END AS BIGINT) AS engaged
             FROM fighters f LEFT JOIN members m ON m.server = f.server AND m.member = f.owner
             WHERE f.server = $1 AND f.channel = $2 ORDER BY f.fighter"
        );
        for row in tx.all(sql!(fighters, tx.server, parent_channel)).await? {
            arena.fighters.push(fighter(&row, owner(&row, &mut owners)?)?);
        }
        let weapons = sql!(
            "SELECT w.*, m.name AS owner_name
             FROM weapons w LEFT JOIN members m ON m.server = w.server AND m.member = w.owner
             WHERE w.server = $1 AND w.channel = $2 ORDER BY w.weapon",
            tx.server,
            parent_channel,
        );
        for row in tx.all(weapons).await? {
            arena.weapons.push(weapon(&row, owner(&row, &mut owners)?)?);
        }
    }
    Ok(StoredArena { parent_channel, owners, saved: arena.clone(), arena })
}

pub fn save(tx: &mut Tx, stored: &mut StoredArena) {
    let server = tx.server;
    let parent_channel = stored.parent_channel;
    let now = &stored.arena;
    let saved = &stored.saved;
    tx.save_channel_setting(parent_channel, ArenaSettings { rules: now.rules, last_id: now.last_id });
    let mut queries = Vec::new();
    // A changed weapon is deleted first and inserted last, so that no step gives a fighter two.
    for gone in saved.weapons.iter().filter(|weapon| !now.weapons.contains(weapon)) {
        queries.push(sql!(
            "DELETE FROM weapons WHERE server = $1 AND channel = $2 AND weapon = $3",
            server,
            parent_channel,
            gone.id
        ));
    }
    for gone in saved.fighters.iter().filter(|fighter| now.fighter(fighter.id).is_err()) {
        queries.push(sql!(
            "DELETE FROM fighters WHERE server = $1 AND channel = $2 AND fighter = $3",
            server,
            parent_channel,
            gone.id
        ));
    }
    for f in now.fighters.iter().filter(|fighter| !saved.fighters.contains(fighter)) {
        let text = "INSERT INTO fighters (server, channel, fighter, name, owner, strength, health, purse, wins, condemned)
                    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
                    ON CONFLICT (server, channel, fighter) DO UPDATE
                    SET name = $4, owner = $5, strength = $6, health = $7, purse = $8, wins = $9, condemned = $10";
        let owner = f.owner.member();
        queries.push(sql!(
            text,
            server,
            parent_channel,
            f.id,
            f.name,
            owner,
            f.strength,
            f.health,
            f.purse,
            f.wins,
            f.condemned
        ));
    }
    for w in now.weapons.iter().filter(|weapon| !saved.weapons.contains(weapon)) {
        let weapon = row![server, parent_channel, w.id, w.name, w.owner.member(), w.kind, w.power, w.holder];
        queries.push(Query::insert(
            "weapons (server, channel, weapon, name, owner, kind, power, holder)",
            vec![weapon],
        ));
    }
    tx.queue(queries);
    stored.saved.clone_from(&stored.arena);
}

/// Which fighters' or weapons' names autocomplete offers.
#[derive(Clone, Copy)]
pub enum Offered {
    Fighters,
    FitFighters,
    FitHouseFighters,
    ArmedFighters,
    CondemnedFighters,
    FightersOf(Option<MemberKey>),
    FightersOfOthers(Option<MemberKey>),
    Weapons,
    WeaponsOf(Option<MemberKey>),
}

/// The names to offer, one a line. A row for each would cost many times more, on every key that a member presses.
pub async fn names(tx: &mut Tx, parent_channel: ChannelId, offered: Offered) -> Result<String> {
    let fit = format!("AND condemned IS NULL AND fighter NOT IN ({ENGAGED})");
    let fit_house = format!("{fit} AND owner IS NULL");
    let (thing, condition, member) = match offered {
        Offered::Fighters => ("fighter", "", None),
        Offered::FitFighters => ("fighter", &*fit, None),
        Offered::FitHouseFighters => ("fighter", &*fit_house, None),
        Offered::ArmedFighters => (
            "fighter",
            "AND fighter IN (SELECT holder FROM weapons WHERE server = $1 AND channel = $2)",
            None,
        ),
        Offered::CondemnedFighters => ("fighter", "AND condemned IS NOT NULL", None),
        Offered::FightersOf(member) => ("fighter", "AND owner = $3", member),
        Offered::FightersOfOthers(member) => ("fighter", "AND COALESCE(owner <> $3, TRUE)", member),
        Offered::Weapons => ("weapon", "", None),
        Offered::WeaponsOf(member) => ("weapon", "AND owner = $3", member),
    };
    let text = format!(
        "SELECT COALESCE(string_agg(name, '\n'), '') AS names
         FROM (SELECT name FROM {thing}s WHERE server = $1 AND channel = $2 {condition} ORDER BY {thing}) in_order"
    );
    tx.one(sql!(text, tx.server, parent_channel, member)).await?.get("names")
}

/// The channels in whose arenas these members own anything.
pub async fn arenas_of(tx: &mut Tx, owners: &RangeInclusive<MemberKey>) -> Result<Vec<ChannelId>> {
    let query = sql!(
        "SELECT channel FROM fighters WHERE server = $1 AND owner BETWEEN $2 AND $3
         UNION SELECT channel FROM weapons WHERE server = $1 AND owner BETWEEN $2 AND $3",
        tx.server,
        *owners.start(),
        *owners.end(),
    );
    tx.all(query).await?.iter().map(|row| row.get("channel")).collect()
}

/// The names of the fighters and weapons in all of the server's arenas.
pub async fn all_names(tx: &mut Tx) -> Result<Vec<String>> {
    let text = "SELECT name FROM fighters WHERE server = $1 UNION SELECT name FROM weapons WHERE server = $1";
    tx.all(sql!(text, tx.server)).await?.iter().map(|row| row.get("name")).collect()
}

/// Renames each fighter or weapon with a struck name to its id, or to the next number that is free in its arena.
/// Its seats in that arena's games get the same number.
pub async fn strike(tx: &mut Tx, block: &Block) -> Result<()> {
    for (thing, at_seat) in [("fighter", "loadout_name"), ("weapon", "equipment_name")] {
        let text = format!("SELECT channel, {thing} AS id, name FROM {thing}s WHERE server = $1 ORDER BY id");
        let read = |row: &SqlRow| Ok((row.get("channel")?, row.get("id")?, row.get("name")?));
        let named: Vec<(ChannelId, i64, String)> =
            tx.all(sql!(text, tx.server)).await?.iter().map(read).collect::<Result<_>>()?;
        let mut taken: HashSet<_> =
            named.iter().map(|(parent_channel, _, name)| (*parent_channel, name.clone())).collect();
        for (parent_channel, id, old) in named.into_iter().filter(|(.., name)| block.rules_out(name)) {
            let free = (id..).map(numbered).find(|name| taken.insert((parent_channel, name.clone())));
            let in_arena =
                format!("UPDATE {thing}s SET name = $4 WHERE server = $1 AND channel = $2 AND name = $3");
            let at_seats = format!(
                "UPDATE seats SET {at_seat} = $4 WHERE server = $1 AND {at_seat} = $3
                   AND game IN (SELECT game FROM tables WHERE server = $1 AND parent_channel = $2)"
            );
            tx.queue([in_arena, at_seats].map(|text| sql!(text, tx.server, parent_channel, old, free)));
        }
    }
    Ok(())
}

fn owner(row: &SqlRow, names: &mut HashMap<MemberKey, String>) -> Result<Owner> {
    let Some(key) = row.get("owner")? else { return Ok(Owner::House) };
    names.insert(key, row.get("owner_name")?);
    Ok(Owner::Member(key))
}

fn fighter(row: &SqlRow, owner: Owner) -> Result<Fighter> {
    Ok(Fighter {
        id: row.get("fighter")?,
        name: row.get("name")?,
        owner,
        strength: row.get("strength")?,
        health: row.get("health")?,
        purse: row.get("purse")?,
        wins: row.get("wins")?,
        condemned: row.get("condemned")?,
        engaged: row.get("engaged")?,
    })
}

fn weapon(row: &SqlRow, owner: Owner) -> Result<Weapon> {
    Ok(Weapon {
        id: row.get("weapon")?,
        name: row.get("name")?,
        owner,
        kind: row.get("kind")?,
        power: row.get("power")?,
        holder: row.get("holder")?,
    })
}

pub fn storage() -> Storage {
    Storage {
        channel_tables: vec!["fighters", "weapons"],
        invariants: vec![
            Invariant::new(
                "every duellist's fighter is alive and their own",
                "game",
                "SELECT s.server, s.game AS id FROM seats s JOIN tables t ON t.server = s.server AND t.game = s.game
                 LEFT JOIN fighters f ON f.server = s.server AND f.channel = t.parent_channel AND f.fighter = s.loadout
                     AND f.owner = s.member
                 WHERE active = 1 AND kind IN ('duel', 'duel-tournament') AND s.member IS NOT NULL AND f.fighter IS NULL",
            ),
            Invariant::new(
                "every awaited verdict has its day's limit",
                "fighter",
                "SELECT f.server, fighter AS id FROM fighters f
                 LEFT JOIN jobs j ON j.server = f.server AND j.name = 'mercy:' || channel || ':' || fighter
                 WHERE condemned IS NOT NULL AND j.name IS NULL",
            ),
        ],
        exports: vec![
            (
                "fighters",
                "SELECT CAST(channel AS TEXT) AS channel, name, strength, health, purse, wins
                 FROM fighters WHERE server = $1 AND owner = $2",
            ),
            (
                "weapons",
                "SELECT CAST(channel AS TEXT) AS channel, name, kind, power FROM weapons WHERE server = $1 AND owner = $2",
            ),
        ],
..Storage::default()
    }
}

#[cfg(test)]
mod tests;
