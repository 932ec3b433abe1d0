//! `/mod inspect`

use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, lines, paragraphs, relative};
use crate::features::bans::{store as ban_store, term};
use crate::hall::balances::{balances, coins, member_name};
use crate::hall::{Context, OneMember, Result};
use crate::i18n::{Locale, signed};
use crate::say;
use crate::store::Winnings;

const WINNINGS_SHOWN: usize = 10;

pub async fn inspect(
    cx: &mut Context,
    _: &Request,
    OneMember { member: person }: OneMember,
) -> Result<Reply> {
    let tx = &mut cx.tx;
    let locale = &cx.locale;
    let mut facts = vec![
        bold(&person.name),
        say!(
            locale,
            "inspect-ages",
            made = relative(person.id.created()),
            arrived = relative(person.arrived_at)
        ),
    ];
    facts.extend(
        ban_store::ban_of(tx, person.id).await?.map(|ban| say!(locale, "inspect-banned", term = term(&ban))),
    );
    let Some(member) = tx.find(person.id).await? else {
        return Ok(card(locale, [lines(facts), say!(locale, "inspect-never-played")]));
    };
    facts.extend(
        tx.probation(member).await?.map(|it| say!(locale, "inspect-probation", when = relative(it.until))),
    );
    facts.extend(tx.room_to_win(member).await?.map(|room| say!(locale, "inspect-room", coins = coins(room))));
    let line = |Winnings { other, coins, rating, beaten }: &Winnings| {
        let made = other.user.map_or_else(|| "none".to_owned(), |user| relative(user.created()));
        let coins = signed(*coins);
        let rating = signed(*rating);
        say!(
            locale,
            "inspect-dealing",
            member = member_name(locale, other),
            coins = coins,
            rating = rating,
            beaten = *beaten,
            made = made
        )
    };
    let winnings = match &tx.winnings(member, WINNINGS_SHOWN).await?[..] {
        [] => say!(locale, "inspect-no-dealings"),
        winnings => lines([say!(locale, "inspect-dealings"), lines(winnings.iter().map(line))]),
    };
    Ok(card(
        locale,
        [lines(facts), balances(locale, tx.wallet(member).await?), winnings, say!(locale, "inspect-next")],
    ))
}

fn card(locale: &Locale, parts: impl IntoIterator<Item = String>) -> Reply {
    Reply::Private(Message::card(colour::HALL, say!(locale, "inspect-title"), paragraphs(parts)))
}
