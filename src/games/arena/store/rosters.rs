//! Fighters and weapons across stables: their names. Found weapons have no typed name, and are left out.

use std::collections::HashSet;

use super::stables::IN_A_SHOW;
use crate::games::arena::rules::Thing;
use crate::games::arena::rules::roster::Listed;
use crate::input::blocklist::Block;
use crate::input::name::numbered;
use crate::rules::ids::ChannelId;
use crate::sql;
use crate::store::{Result, Tx};

/// Which of the house's fighters or weapons are wanted.
#[derive(Clone, Copy)]
pub enum Filter {
    All,
    Fit,
    Condemned,
}

fn column(thing: Thing) -> &'static str {
    match thing {
        Thing::Fighter => "fighter",
        Thing::Weapon => "weapon",
    }
}

pub async fn of_house(
    tx: &mut Tx,
    thing: Thing,
    parent_channel: ChannelId,
    filter: Filter,
) -> Result<Vec<Listed>> {
    let condition = match filter {
        Filter::All => String::new(),
        Filter::Fit => format!("AND condemned IS NULL AND fighter NOT IN ({IN_A_SHOW})"),
        Filter::Condemned => "AND condemned IS NOT NULL".to_owned(),
    };
    let thing = column(thing);
    let rows = format!(
        "SELECT '' AS owner, {thing} AS id, name FROM {thing}s WHERE server = $1 AND channel = $2 {condition}"
    );
    listed(tx, &rows, Some(parent_channel)).await
}

pub async fn of_members(tx: &mut Tx, thing: Thing) -> Result<Vec<Listed>> {
    let thing = column(thing);
    let rows = format!("SELECT member AS owner, {thing} AS id, name FROM member_{thing}s WHERE server = $1");
    listed(tx, &rows, None).await
}

/// Reads a roster as one text. A row for each entry would cost many times more, on every key that a member presses.
async fn listed(tx: &mut Tx, rows: &str, parent_channel: Option<ChannelId>) -> Result<Vec<Listed>> {
    let text = format!(
        "SELECT COALESCE(string_agg(owner || ' ' || id || ' ' || name, '\n' ORDER BY id), '') AS roster
         FROM ({rows}) entries"
    );
    let roster: String = tx.one(sql!(text, tx.server, parent_channel)).await?.get("roster")?;
    let entry = |line: &str| {
        let (owner, rest) = line.split_once(' ')?;
        let (id, name) = rest.split_once(' ')?;
        Some(Listed { owner: owner.parse().ok(), id: id.parse().ok()?, name: name.to_owned() })
    };
    Ok(roster.lines().filter_map(entry).collect())
}

/// The names of all fighters and weapons in the server.
pub async fn all_names(tx: &mut Tx) -> Result<Vec<String>> {
    let names = |table| format!("SELECT name FROM {table} WHERE server = $1 AND name IS NOT NULL");
    let text = ["fighters", "weapons", "member_fighters", "member_weapons"].map(names).join(" UNION ");
    tx.all(sql!(text, tx.server)).await?.iter().map(|row| row.get("name")).collect()
}

/// Renames each fighter or weapon with a struck name to its id, or to the next number that is free in its stable.
/// Its seats get the same number.
pub async fn strike(tx: &mut Tx, block: &Block) -> Result<()> {
    let in_its_channel =
        "member IS NULL AND game IN (SELECT game FROM tables WHERE server = $1 AND parent_channel = $2)";
    for (prefix, owner, seats) in [("", "channel", in_its_channel), ("member_", "member", "member = $2")] {
        for (thing, at_seat) in [("fighter", "loadout_name"), ("weapon", "equipment_name")] {
            let text = format!(
                "SELECT {owner} AS owner, {thing} AS id, name FROM {prefix}{thing}s
                 WHERE server = $1 AND name IS NOT NULL ORDER BY id"
            );
            let rows = tx.all(sql!(text, tx.server)).await?;
            let named = rows.iter().map(|row| Ok((row.get("owner")?, row.get("id")?, row.get("name")?)));
            let named: Vec<(i64, i64, String)> = named.collect::<Result<_>>()?;
            let mut taken: HashSet<_> = named.iter().map(|(key, _, name)| (*key, name.clone())).collect();
            for (key, id, old) in named.into_iter().filter(|(.., name)| block.rules_out(name)) {
                let free = (id..).map(numbered).find(|name| taken.insert((key, name.clone())));
                let in_stable = format!(
                    "UPDATE {prefix}{thing}s SET name = $4 WHERE server = $1 AND {owner} = $2 AND {thing} = $3"
                );
                let at_seats = format!(
                    "UPDATE seats SET {at_seat} = $4 WHERE server = $1 AND {at_seat} = $3 AND {seats}"
                );
                tx.queue([
                    sql!(in_stable, tx.server, key, id, free),
                    sql!(at_seats, tx.server, key, old, free),
                ]);
            }
        }
    }
    Ok(())
}
