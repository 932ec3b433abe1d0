//! The arena's lists, and the herald's reports of changes to it.

use std::collections::HashMap;

use super::action::Action;
use super::refusal::{Refusal, because, not_found};
use super::wallet::coins;
use super::{PAGE, Paging, colour};
use crate::chat::reply::{Button, Message};
use crate::chat::text::{bold, channel, counted, escape, figure, joined, lines, list, paragraphs};
use crate::rules::arena::combat::WeaponKind;
use crate::rules::arena::copy::Copied;
use crate::rules::arena::property::{
    BUDGET, FIGHTER_PRICE, FIGHTERS_EACH, Handover, POINTS_PER_STRENGTH, WEAPONS_EACH, weapon_price,
};
use crate::rules::arena::{Arena, ArenaError, CAPACITY, Fighter, Owner, Rules, Thing, Weapon};
use crate::rules::ids::{ChannelId, InteractionId, MemberKey};
use crate::rules::name::Name;

pub type Owners = HashMap<MemberKey, String>;

pub(super) fn emoji(kind: WeaponKind) -> &'static str {
    match kind {
        WeaponKind::Melee => "🗡️",
        WeaponKind::Ranged => "🏹",
        WeaponKind::Magic => "🔮",
    }
}

fn described(weapon: &Weapon) -> String {
    format!("{} {} ({}, power {})", emoji(weapon.kind), escape(&weapon.name), weapon.kind, weapon.power)
}

fn owned_by(owner: Owner, owners: &Owners) -> String {
    owner.member().and_then(|key| owners.get(&key)).map_or("the house".to_owned(), |name| escape(name))
}

fn links() -> [Button; 3] {
    [
        Action::run("arena fighters").button("🤺", "Fighters"),
        Action::run("arena armory").button("🗡️", "Armory"),
        Action::run("arena rules").button("📜", "Rules"),
    ]
}

fn listing(
    title: &str,
    entries: Vec<String>,
    page: usize,
    empty: &str,
    turn_to: impl Fn(usize) -> Action,
) -> Message {
    let (paging, count) = (Paging::new(page, entries.len()), entries.len());
    let text = if count == 0 {
        empty.to_owned()
    } else {
        lines(entries.into_iter().skip(paging.skipped()).take(PAGE))
    };
    Message::card(colour::ARENA, format!("{title} · {count}"), text)
        .footer(paging.label())
        .buttons(paging.buttons(turn_to))
}

pub fn fighters(arena: &Arena, owners: &Owners, page: usize) -> Message {
    let entry = |fighter: &Fighter| {
        let status = match fighter {
            Fighter { condemned: Some(_), .. } => "⚖️ **awaits Caesar's verdict**",
            Fighter { engaged: true, .. } => "⚔️ in a duel",
            _ => "",
        };
        let details = [
            arena.weapon_of(fighter.id).map_or("👊 unarmed".to_owned(), described),
            format!("purse {}", figure(fighter.purse)),
            format!("owned by {}", owned_by(fighter.owner, owners)),
            status.to_owned(),
        ];
        format!(
            "{} · strength {} · health {}\n-# {}",
            bold(&fighter.name),
            fighter.strength,
            fighter.health,
            joined(details, " · ")
        )
    };
    let empty = "The sand is empty. `/arena recruit` brings a fighter of your own, and Caesar can call up the `/caesar legion`.";
    let [_, armory, rules] = links();
    listing("🤺 Fighters", arena.fighters.iter().map(entry).collect(), page, empty, |page| {
        Action::Fighters { page }
    })
    .buttons([armory, rules])
}

pub fn armory(arena: &Arena, owners: &Owners, page: usize) -> Message {
    let entry = |weapon: &Weapon| {
        let holder = arena
            .holder_of(weapon)
            .map_or("on the rack".to_owned(), |holder| format!("held by {}", escape(&holder.name)));
        let (name, owner) = (bold(&weapon.name), owned_by(weapon.owner, owners));
        format!(
            "{} {name} · {} · power {}\n-# {holder} · owned by {owner}",
            emoji(weapon.kind),
            weapon.kind,
            weapon.power
        )
    };
    let empty = "The racks are bare. `/arena forge` makes a weapon of your own.";
    let [fighters, _, rules] = links();
    listing("🗡️ The armory", arena.weapons.iter().map(entry).collect(), page, empty, |page| {
        Action::Armory { page }
    })
    .buttons([fighters, rules])
}

pub fn rules(rules: Rules, just_changed: bool) -> Message {
    let limit = if rules.round_limit == 0 {
        "none".to_owned()
    } else {
        format!("{}, then a draw", rules.round_limit)
    };
    let decree = lines([
        format!("💰 Reward **{}**: the winner gains it, and the loser pays it", figure(rules.reward)),
        format!("⚔️ Fights are **{}**", if rules.armed { "armed" } else { "unarmed" }),
        format!("⏱️ Round limit **{limit}**"),
    ]);
    let title = if just_changed { "📜 As you decree, Caesar" } else { "📜 Caesar's rules" };
    let [fighters, armory, _] = links();
    Message::card(colour::ARENA, title, paragraphs([decree, super::help::combat_rules()]))
        .buttons([fighters, armory])
}

pub enum Change {
    Recruited(Fighter),
    Forged(Weapon),
    Dismissed(Fighter, Option<Name>),
    Armed(Handover),
    Disarmed(Fighter, Weapon),
    Destroyed(Weapon, Option<Name>),
    Mustered(Vec<Name>),
}

pub fn changed(actor: Owner, change: &Change) -> Message {
    let by_caesar = actor == Owner::House;
    let command = if by_caesar { "/caesar" } else { "/arena" };
    let fight = if by_caesar { "`/caesar fight` begins the games." } else { "`/arena duel` picks a fight." };
    let arm = format!("`{command} arm` puts a weapon in a fighter's hand.");
    let paid = |price| if by_caesar { String::new() } else { format!(" You paid {}.", coins(price)) };
    let also = |name: &Option<Name>, text: &str| {
        name.as_ref().map(|name| format!(" {} {text}", bold(name))).unwrap_or_default()
    };
    let (news, next) = match change {
        Change::Recruited(f) => {
            let build =
                format!("strength {}, health {} and a purse of {}", f.strength, f.health, figure(f.purse));
            (
                format!("{} enters the arena, unarmed, with {build}.{}", bold(&f.name), paid(FIGHTER_PRICE)),
                format!("`{command} forge` makes a weapon, and `{command} arm` hands it over. {fight}"),
            )
        }
        Change::Forged(weapon) => (
            format!("The smiths deliver **{}**.{}", described(weapon), paid(weapon_price(weapon.power))),
            arm,
        ),
        Change::Dismissed(fighter, left) => (
            format!(
                "{} leaves the arena for good.{}",
                bold(&fighter.name),
                also(left, "stays in the armory.")
            ),
            format!("`{command} recruit` fills the place."),
        ),
        Change::Armed(Handover { fighter, weapon, disarmed, dropped }) => {
            let others = also(disarmed, "is left unarmed.") + &also(dropped, "goes back to the armory.");
            (format!("{} takes up **{}**.{others}", bold(&fighter.name), described(weapon)), fight.to_owned())
        }
        Change::Disarmed(fighter, weapon) => (
            format!("{} is unarmed, and {} is back in the armory.", bold(&fighter.name), bold(&weapon.name)),
            arm,
        ),
        Change::Destroyed(weapon, disarmed) => (
            format!("{} is melted down.{}", bold(&weapon.name), also(disarmed, "is left unarmed.")),
            format!("`{command} forge` makes another."),
        ),
        Change::Mustered(added) if added.is_empty() => {
            ("The legion is already here, to the last blade.".to_owned(), fight.to_owned())
        }
        Change::Mustered(added) => (
            format!("The legion marches in: {}.", list(added.iter().map(|name| bold(name)), 6)),
            "Try `/caesar fight first:Warrior second:Ranger`.".to_owned(),
        ),
    };
    let title = if by_caesar { "🏛️ It is done, Caesar" } else { "🏛️ The herald proclaims" };
    let [fighters, armory, _] = links();
    Message::card(colour::ARENA, title, format!("{news}\n-# {next}")).buttons([fighters, armory])
}

pub fn confirm_copy(to: ChannelId, offer: InteractionId) -> Message {
    let text = format!(
        "{} has an arena of its own, Caesar. The copy replaces the house's fighters, weapons and rules there. \
         Members keep what is theirs.",
        channel(to)
    );
    Message::card(colour::ARENA, "🏛️ Replace that arena?", text)
        .buttons(Action::Copy { to, offer }.confirmation())
}

pub fn copied(to: ChannelId, copied: &Copied) -> Message {
    let (fighters, weapons) = (
        counted(copied.fighters as i64, "fighter", "fighters"),
        counted(copied.weapons as i64, "weapon", "weapons"),
    );
    let skipped = list(copied.skipped.iter().map(|name| bold(name)), 10);
    let text = lines([
        format!(
            "Your rules, {fighters} and {weapons} now stand in {} too, and go their own way from here.",
            channel(to)
        ),
        if skipped.is_empty() {
            skipped
        } else {
            format!("Left out, because members there own the same names: {skipped}.")
        },
    ]);
    Message::card(colour::ARENA, "🏛️ The empire grows, Caesar", text)
}

pub fn copy_onto_itself() -> Refusal {
    because("That is this very arena: a thread shares its channel's. Pick another channel.")
}

impl From<ArenaError> for Refusal {
    fn from(error: ArenaError) -> Self {
        let word = |thing| if thing == Thing::Fighter { "fighter" } else { "weapon" };
        because(match error {
            ArenaError::Range(range) => return range.into(),
            ArenaError::NotFound(Thing::Fighter, miss) => {
                return not_found("fighter", &miss, "The arena is empty: recruit one first.");
            }
            ArenaError::NotFound(Thing::Weapon, miss) => {
                return not_found("weapon", &miss, "The armory is empty: forge one first.");
            }
            ArenaError::Gone => {
                "That fighter has left the arena. `/arena fighters` lists who is here.".to_owned()
            }
            ArenaError::NameTaken(thing, name) => format!(
                "This arena already has a {} called {}. Choose another name.",
                word(thing),
                bold(&name)
            ),
            ArenaError::Full(thing) => {
                format!("An arena holds {CAPACITY} {}s at most. Caesar must make room first.", word(thing))
            }
            ArenaError::OwnsTooMany(Thing::Fighter) => format!(
                "You own {FIGHTERS_EACH} fighters here, which is the most. `/arena retire` one first."
            ),
            ArenaError::OwnsTooMany(Thing::Weapon) => {
                format!("You own {WEAPONS_EACH} weapons here, which is the most. `/arena destroy` one first.")
            }
            ArenaError::NotYours(name) => format!(
                "{} is not yours. Pick one of your own, or get one with `/arena recruit` or `forge`.",
                bold(&name)
            ),
            ArenaError::OverBudget { points } => {
                format!(
                    "That build costs {points} points, and the budget is {BUDGET}: {POINTS_PER_STRENGTH} × strength + health. Try strength 10 and health 200."
                )
            }
            ArenaError::Engaged(name) => format!(
                "{} is in a challenge, duel or tournament. They and their weapon are free when it ends.",
                bold(&name)
            ),
            ArenaError::Condemned(name) => format!(
                "{} awaits Caesar's verdict. A manager gives it with `/caesar verdict`; after a day they are spared.",
                bold(&name)
            ),
            ArenaError::NoVerdictDue(name) => {
                format!("{} awaits no verdict. One is due only when a loser's purse is empty.", bold(&name))
            }
            ArenaError::Unarmed(name) => format!("{} is already unarmed.", bold(&name)),
            ArenaError::AgainstItself => {
                "A fighter can't fight itself. Pick two different fighters.".to_owned()
            }
        })
    }
}
