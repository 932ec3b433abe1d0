//! `/mod inspect`

use super::bans::term;
use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, lines, paragraphs, relative};
use crate::hall::balances::{balances, coins, member_name};
use crate::hall::{Context, Options, Result};
use crate::say;
use crate::store::Dealing;
use crate::words::{Words, signed};

const DEALINGS_SHOWN: usize = 10;

pub async fn inspect(cx: &mut Context, request: &Request) -> Result<Reply> {
    let (person, tx, words) = (request.need_member("member")?, &mut cx.tx, &cx.words);
    let mut facts = vec![
        bold(&person.name),
        say!(
            words,
            "inspect-ages",
            made = relative(person.id.created()),
            arrived = relative(person.arrived_at)
        ),
    ];
    facts.extend(tx.ban_of(person.id).await?.map(|ban| say!(words, "inspect-banned", term = term(&ban))));
    let Some(member) = tx.find(person.id).await? else {
        return Ok(card(words, [lines(facts), say!(words, "inspect-never-played")]));
    };
    facts.extend(
        tx.probation(member).await?.map(|it| say!(words, "inspect-probation", when = relative(it.until))),
    );
    facts.extend(tx.room_to_win(member).await?.map(|room| say!(words, "inspect-room", coins = coins(room))));
    let line = |Dealing { other, coins, rating, beaten }: &Dealing| {
        let made = other.user.map_or_else(|| "none".to_owned(), |user| relative(user.created()));
        let (coins, rating) = (signed(*coins), signed(*rating));
        say!(
            words,
            "inspect-dealing",
            member = member_name(words, other),
            coins = coins,
            rating = rating,
            beaten = *beaten,
            made = made
        )
    };
    let dealings = match &tx.dealings(member, DEALINGS_SHOWN).await?[..] {
        [] => say!(words, "inspect-no-dealings"),
        dealings => lines([say!(words, "inspect-dealings"), lines(dealings.iter().map(line))]),
    };
    Ok(card(
        words,
        [lines(facts), balances(words, tx.wallet(member).await?), dealings, say!(words, "inspect-next")],
    ))
}

fn card(words: &Words, parts: impl IntoIterator<Item = String>) -> Reply {
    Reply::Private(Message::card(colour::HALL, say!(words, "inspect-title"), paragraphs(parts)))
}
