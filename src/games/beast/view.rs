//! The beast as everyone sees it: its health, its best hunters, and its end.

use super::components::{Celebrate, attack_button};
use super::picture::BeastScene;
use super::rules::{Beast, ROUNDS};
use super::store::{self, BeastSettings, Prize};
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::picture::Picture;
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, lines, paragraphs, relative};
use crate::games::arena::duel_view::bar;
use crate::games::arena::words::COLOUR;
use crate::games::career::words::habits;
use crate::hall::Result;
use crate::hall::balances::{coins, member_name};
use crate::hall::components::verify_button;
use crate::hall::proofs::{revealed, sealed};
use crate::i18n::{Argument, Locale, and_list};
use crate::render::Portrait;
use crate::rules::member::Member;
use crate::say;
use crate::store::Tx;

pub fn name(locale: &Locale, beast: &Beast) -> String {
    say!(locale, "beast-name", beast = beast.species().to_string())
}

pub fn title(locale: &Locale, beast: &Beast) -> String {
    format!("{} {}", beast.species().face(), name(locale, beast))
}

pub fn health(locale: &Locale, beast: &Beast) -> String {
    let left = beast.health_left();
    format!("{} **{}**/{}", bar(left, beast.health), locale.number(left), locale.number(beast.health))
}

pub fn prize_name(locale: &Locale, prize: &Prize) -> Argument {
    let paid = prize.coins.map(|amount| format!("**{}**", locale.say(&coins(amount))));
    and_list(prize.name.as_ref().map(|name| bold(name)).into_iter().chain(paid), 2)
}

/// A line of the beast's story, which depends on how it stands.
pub fn scene(locale: &Locale, beast: &Beast) -> String {
    let stage = match beast.ending {
        None => "alive",
        Some(_) if beast.has_fallen() => "fallen",
        Some(_) => "escaped",
    };
    format!("*{}*", say!(locale, "beast-story", beast = beast.species().to_string(), stage = stage))
}

fn picture(locale: &Locale, beast: &Beast, leaders: &[(Member, i64)]) -> Picture {
    let hunter = |(member, damage): &(Member, i64)| (Portrait::of(Some(member), &member.name), *damage);
    let scene = BeastScene {
        beast: *beast,
        name: name(locale, beast),
        hunters: leaders.iter().map(hunter).collect(),
    };
    let alt =
        say!(locale, "beast-alt", beast = &scene.name, left = beast.health_left(), health = beast.health);
    Picture::new(scene, locale, &alt)
}

/// The beast's card. `more` is a paragraph for one member alone.
pub async fn card(tx: &mut Tx, locale: &Locale, week: i64, more: String) -> Result<Message> {
    let (beast, drawn) = match store::load(tx, week).await? {
        Some(stored) => (stored.beast, stored.drawn),
        None => (store::unhunted(tx, week).await?, None),
    };
    let leaders = store::leaders(tx, week, 3).await?;
    let picture = picture(locale, &beast, &leaders);
    let leaders = ["🥇", "🥈", "🥉"].into_iter().zip(leaders);
    let leaders = lines(leaders.map(|(medal, (member, damage))| {
        format!("{medal} {} {}", member_name(locale, &member), say!(locale, "beast-score", damage = damage))
    }));
    let week_ends = relative(tx.settings.this_week(tx.now).end);
    let head = paragraphs([scene(locale, &beast), health(locale, &beast)]);

    let Some(ending) = beast.ending else {
        let prize = tx.server_setting::<BeastSettings>().await?.prize;
        let growth = beast.grows.then(|| say!(locale, "beast-grows"));
        let text = paragraphs([
            lines([head, growth.unwrap_or_default(), say!(locale, "beast-escapes", when = week_ends)]),
            leaders,
            prize
                .as_ref()
                .map(|prize| say!(locale, "beast-prize", reward = prize_name(locale, prize)))
                .unwrap_or_default(),
            more,
            lines([say!(locale, "road-habits"), habits(locale, beast.species().habits())]),
            aside(say!(locale, "beast-rules", rounds = ROUNDS)),
        ]);
        let footer = prize.map(|prize| sealed(locale, prize.game, &prize.secret)).unwrap_or_default();
        return Ok(Message::card(COLOUR, title(locale, &beast), text)
            .picture(picture)
            .footer(footer)
            .buttons([attack_button(locale)]));
    };

    let Some(last_blow) = ending.last_blow else {
        let paid = if beast.attacks > 0 { say!(locale, "beast-escaped-pay") } else { String::new() };
        let title = say!(locale, "beast-escaped", beast = title(locale, &beast));
        return Ok(
            Message::card(colour::CLOSED, title, paragraphs([head, leaders, paid, more])).picture(picture)
        );
    };
    let last_blow =
        say!(locale, "beast-last-blow", member = member_name(locale, &tx.account(last_blow).await?.member));
    let (mut winner, mut proof) = (String::new(), None);
    if let Some((prize, member)) = drawn {
        let member = member_name(locale, &tx.account(member).await?.member);
        winner = say!(locale, "beast-prize-won", member = member, reward = prize_name(locale, &prize));
        proof = tx.proof(prize.game).await?;
    }
    let is_current = week == tx.settings.this_week(tx.now).number;
    let next = if is_current { say!(locale, "beast-next", when = week_ends) } else { String::new() };
    let text = paragraphs([
        head,
        lines([leaders, last_blow, winner]),
        lines([say!(locale, "beast-fallen-pay"), next]),
        more,
    ]);
    let celebrate =
        is_current.then(|| Celebrate {}.button("🎉", say!(locale, "beast-button-celebrate")).primary());
    Ok(Message::card(colour::GOLD, say!(locale, "beast-fallen", beast = title(locale, &beast)), text)
        .picture(picture)
        .footer(proof.as_ref().map(|proof| revealed(locale, proof)).unwrap_or_default())
        .buttons(celebrate.into_iter().chain(proof.map(|proof| verify_button(locale, proof.game)))))
}
