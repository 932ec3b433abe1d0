//! What there is to play, and each game's rules in a few lines. Every figure comes from `rules`.

use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use super::action::Action;
use super::wallet::{coins, spin_button};
use super::{colour, party, payday};
use crate::chat::reply::{Button, Choice, Menu, Message};
use crate::chat::text::{figure, lines, paragraphs};
use crate::rules::arena::property::{BUDGET, FIGHTER_PRICE, POINTS_PER_STRENGTH, weapon_price};
use crate::rules::bracket::{FEWEST_ENTRANTS, MOST_ENTRANTS};
use crate::rules::candy::{RAIN, USUAL_CANDY};
use crate::rules::payday::{FIRST_MONEY, PASSES};
use crate::rules::sitting::MISSES_TO_FORFEIT;
use crate::rules::stakes::{GAMES_A_DAY, STAKE};
use crate::rules::{daily, wheel};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Candy,
    Party,
    PayDay,
    Arena,
    Duels,
    Wheel,
    Tournament,
    Coins,
    Fairness,
}

pub(super) fn payday_summary() -> String {
    let money = payday::dollars(FIRST_MONEY);
    format!(
        "You each start with {money}. On your turn, **Roll** and take what you land on, or **Pass** ({PASSES} times a game). \
         When either of you moves past the last square, the richer one wins."
    )
}

pub(super) fn payday_rules() -> String {
    format!("{}\n-# {}", payday_summary(), payday::legend())
}

pub(super) fn party_rules() -> String {
    let summary = format!(
        "You start with {USUAL_CANDY} candy, and the most at the end wins. Each round you learn which event is coming, \
         then choose in secret:"
    );
    lines([summary, lines(party::choices())])
}

pub(super) fn stances() -> &'static str {
    "**Strike** beats **Feint**, Feint beats **Parry**, Parry beats Strike."
}

pub(super) fn duel_rules() -> String {
    format!(
        "Each round you both choose in secret: {} The better choice deals double damage, and the worse half.",
        stances()
    )
}

pub(super) fn combat_rules() -> String {
    "A blow is strength + weapon power (bare hands have 1). It doubles with the advantage:\n\
     🗡️ melee beats ranged\n🏹 ranged beats magic\n🔮 magic beats melee\n👊 any weapon beats bare hands\n\
     A loser with an empty purse awaits Caesar's verdict."
        .to_owned()
}

pub(super) fn tournament_rules() -> String {
    "Lose and you are out. The last one standing takes the title, and any pot. A draw is replayed twice, then decided by lot.".to_owned()
}

impl Topic {
    fn title(self) -> &'static str {
        match self {
            Self::Candy => "🍬 Candy Catchers, hosted",
            Self::Party => "🎉 Candy party",
            Self::PayDay => "💵 Pay Day",
            Self::Arena => "🏛️ The Arena",
            Self::Duels => "⚔️ Duels",
            Self::Wheel => "🎡 The wheel",
            Self::Tournament => "🏆 Tournaments",
            Self::Coins => "🪙 Coins, stakes and ratings",
            Self::Fairness => "🔍 Fair dice",
        }
    }

    fn lesson(self) -> String {
        let deadline = format!(
            "-# When time runs out a move is made for you, and {MISSES_TO_FORFEIT} misses in a row forfeit."
        );
        paragraphs(match self {
            Self::Candy => vec![
                "You name the players and call the events: `/candy host players: Batman 5, Katniss 4`.".to_owned(),
                format!(
                    "💰 **Struck Gold** one player gains what you say\n🌧️ **Raining Candy** everyone gains {RAIN}\n\
                     👹 **Theft** the Big Bully takes half from 1st, 3rd, 5th…\n🍀 **Tough Luck** the leader pays everyone 1"
                ),
                "Players with no candy drop out. Press **Finish**, and the most candy wins.".to_owned(),
            ],
            Self::Party => vec!["`/candy party` opens a lobby for up to 20. Alone? Computers fill it.".to_owned(), party_rules(), deadline],
            Self::PayDay => vec!["`/payday start` challenges a member, opens a seat, or plays the computer.".to_owned(), payday_rules(), deadline],
            Self::Arena => vec![
                "Each channel has an arena, and the managers are its Caesar: `/caesar legion` fills it, and `/caesar fight` stages a fight.".to_owned(),
                combat_rules(),
                "To fight with a gladiator of your own, read **Duels** in the menu.".to_owned(),
            ],
            Self::Duels => vec![
                format!(
                    "`/arena recruit` a fighter for {}, within {POINTS_PER_STRENGTH} × strength + health ≤ {BUDGET}.\n\
                     `/arena forge` a weapon (power 5 costs {}) and `/arena arm` them.\n\
                     `/arena duel` a member's fighter, or a house fighter for practice.",
                    coins(FIGHTER_PRICE),
                    coins(weapon_price(5)),
                ),
                duel_rules(),
                deadline,
            ],
            Self::Wheel => vec![
                format!("`/wheel spin` costs a key, or else the wheel's price ({} unless a manager changes it).", coins(wheel::USUAL_PRICE)),
                "It pays coins, keys, shields for Candy parties and lives for your fighters. `/wheel odds` shows every chance.".to_owned(),
            ],
            Self::Tournament => vec![
                format!("`/tournament start` opens a knockout of Pay Day or duels for {FEWEST_ENTRANTS} to {MOST_ENTRANTS} members."),
                tournament_rules(),
                "It runs itself, and calls you when your match is ready. `/tournament bracket` shows where it stands.".to_owned(),
            ],
            Self::Coins => vec![
                format!(
                    "`/daily` gives a key and {}, plus {} for each day of your streak, up to {}. `/wallet` shows every coin's history.",
                    coins(daily::COINS),
                    daily::STREAK_STEP,
                    daily::STREAK_TOP,
                ),
                format!(
                    "Games between members are rated, and can have a stake of up to {}. After {GAMES_A_DAY} in a day with the same member, \
                     the rest are friendlies. See `/profile` and `/leaderboard`.",
                    figure(STAKE.max),
                ),
                "Nothing here is ever bought with real money. `/privacy` exports or deletes your data.".to_owned(),
            ],
            Self::Fairness => vec![
                "Every game shows the SHA-256 of a secret before its first draw, and reveals the secret when it ends. \
                 `/wheel odds` shows the hash for your next spin."
                    .to_owned(),
                "Each draw comes from that secret and the latest click, so no player can foresee it and nobody can change it unseen. \
                 `/verify` replays the draws, and attaches a file that you can check yourself."
                    .to_owned(),
            ],
        })
    }

    fn starter(self) -> Button {
        match self {
            Self::Candy => Action::run("candy host").button("🍬", "Host Candy"),
            Self::Party => Action::run("candy party").button("🎉", "Candy party"),
            Self::PayDay => Action::run("payday start").button("💵", "Pay Day"),
            Self::Arena | Self::Duels => Action::run("arena fighters").button("🏛️", "Arena"),
            Self::Wheel => spin_button(),
            Self::Tournament => Action::run("tournament start").button("🏆", "Pay Day tournament"),
            Self::Coins => Action::run("daily").button("🎁", "Daily gift"),
            Self::Fairness => super::wheel::odds_button(),
        }
    }
}

pub fn help(topic: Option<Topic>) -> Message {
    let choices = Topic::iter()
        .map(|topic| Choice { label: topic.title().to_owned(), value: topic.to_string() })
        .collect();
    let menu = Menu { id: Action::Help {}.id(), placeholder: "How to play…".to_owned(), choices };
    if let Some(topic) = topic {
        return Message::card(colour::HALL, topic.title(), topic.lesson())
            .buttons([topic.starter().primary()])
            .menu(menu);
    }
    let text = "🎉 **Candy party** · `/candy party`\n-# Outwit your friends and the Big Bully.\n\
                🍬 **Candy Catchers** · `/candy host`\n-# You name the players and call the events.\n\
                💵 **Pay Day** · `/payday start`\n-# End the month richer than your rival.\n\
                🏛️ **The Arena** · `/arena recruit`\n-# Build a gladiator, then pick a duel.\n\
                🎡 **The wheel** · `/wheel spin`\n-# Your first spin is free.\n\
                🏆 **Tournaments** · `/tournament start`\n-# A knockout of Pay Day or duels.\n\n\
                Come back for `/daily`, and see `/wallet`, `/shop`, `/profile` and `/leaderboard`.\n\
                -# Managers start at `/setup show`.";
    Message::card(colour::HALL, "🎲 Welcome to Ludus", text)
        .buttons([Topic::Party, Topic::PayDay, Topic::Wheel].map(|topic| topic.starter().primary()))
        .buttons([Topic::Candy, Topic::Arena, Topic::Coins].map(Topic::starter))
        .menu(menu)
}
