//! A giveaway's messages.

use super::rules::{Giveaway, GiveawayEntry, GiveawayStage};
use super::store::{self, StoredGiveaway};
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Style};
use crate::chat::text::{bold, joined, lines, mention, paragraphs, relative, role};
use crate::games::wheel::name_wheel;
use crate::hall::balances::{coins, member_name};
use crate::hall::components::verify_button;
use crate::hall::proofs::{revealed, sealed};
use crate::hall::{Context, Result};
use crate::i18n::{Locale, and_list};
use crate::rules::ids::GameId;
use crate::store::Tx;
use crate::{components, say};

/// The most entrants that the wheel shows. More would leave no room for their names.
const NAMES_ON_THE_WHEEL: usize = 20;

components! {
    "enter" Enter { game: GameId },
    "leave-giveaway" Withdraw { game: GameId },
}

pub async fn card(cx: &mut Context, stored: &StoredGiveaway) -> Result<Message> {
    Ok(match stored.giveaway.stage {
        GiveawayStage::Open => open(cx, &stored.giveaway).await?,
        GiveawayStage::Drawn => drawn(cx, stored).await?,
        GiveawayStage::Cancelled => {
            let text = lines([bold(&stored.giveaway.prize), say!(cx.locale, "giveaway-cancelled")]);
            Message::card(colour::CLOSED, say!(cx.locale, "giveaway-title"), text).footer(say!(
                cx.locale,
                "footer-game",
                game = stored.giveaway.id
            ))
        }
    })
}

pub async fn open(cx: &mut Context, giveaway: &Giveaway) -> Result<Message> {
    let Giveaway { id, places, ends, .. } = *giveaway;
    let entrants = store::count_entrants(&mut cx.tx, id).await?;
    let host = host(cx, giveaway).await?;
    let locale = &cx.locale;
    let conditions = lines([
        say!(locale, "giveaway-ends", winners = places, when = relative(ends)),
        giveaway.role.map(|id| say!(locale, "giveaway-role", role = role(id))).unwrap_or_default(),
        say!(locale, "giveaway-entrants", count = entrants),
        host,
    ]);
    Ok(Message::card(
        colour::GOLD,
        say!(locale, "giveaway-title"),
        paragraphs([prize(locale, giveaway), conditions]),
    )
    .footer(sealed(locale, id, &giveaway.dice.secret))
    .buttons([Enter { game: id }.button("🎟️", say!(locale, "giveaway-enter")).style(Style::Success)]))
}

async fn host(cx: &mut Context, giveaway: &Giveaway) -> Result<String> {
    let Some(host) = giveaway.host else { return Ok(String::new()) };
    let name = member_name(&cx.locale, &cx.tx.account(host).await?.member);
    Ok(say!(cx.locale, "giveaway-host", member = name))
}

fn prize(locale: &Locale, giveaway: &Giveaway) -> String {
    let reward = giveaway.reward.as_ref().map(|it| say!(locale, "giveaway-reward", reward = bold(&it.name)));
    let paid = giveaway.coins.map(|amount| say!(locale, "giveaway-coins", coins = coins(amount)));
    lines([bold(&giveaway.prize), paid.unwrap_or_default(), reward.unwrap_or_default()])
}

async fn drawn(
    cx: &mut Context,
    StoredGiveaway { giveaway, unspun, uncalled, .. }: &StoredGiveaway,
) -> Result<Message> {
    let host = host(cx, giveaway).await?;
    let count = store::count_entrants(&mut cx.tx, giveaway.id).await?;
    let tx = &mut cx.tx;
    let locale = &cx.locale;
    let mut winners = Vec::new();
    let is_known = |place: &usize| unspun.is_empty() || !uncalled.contains(place) || *place < unspun[0];
    for (place, GiveawayEntry { member, number, .. }) in
        giveaway.winners.iter().enumerate().filter(|(place, _)| is_known(place))
    {
        let name = member_name(locale, &tx.account(*member).await?.member);
        let rest = giveaway.paid.get(place).filter(|paid| Some(**paid) < giveaway.coins);
        winners.push(joined(
            [
                say!(locale, "giveaway-winner", member = name, number = *number),
                rest.map(|rest| say!(locale, "giveaway-coins-left", coins = coins(*rest)))
                    .unwrap_or_default(),
            ],
            " · ",
        ));
    }
    let status = match unspun.first() {
        Some(_) => say!(locale, "giveaway-turning", count = count),
        None => say!(locale, "giveaway-drawn", winners = winners.len(), count = count),
    };
    let history = [
        Some(giveaway.entrants_passed_over())
            .filter(|&count| count > 0)
            .map(|count| say!(locale, "giveaway-passed-over", count = count)),
        Some(giveaway.rerolls())
            .filter(|&count| count > 0)
            .map(|count| say!(locale, "giveaway-rerolls", count = count)),
    ];
    let facts = [status].into_iter().chain(history.into_iter().flatten()).chain([host]);
    let text = paragraphs([prize(locale, giveaway), lines(winners), lines(facts)]);
    let mut card = Message::card(colour::GOLD, say!(locale, "giveaway-title"), text);
    if let Some(winner) = giveaway.winners.get(unspun.first().or(uncalled.first()).copied().unwrap_or(0)) {
        let (names, stop) = names_around(tx, giveaway, winner).await?;
        let draw = if unspun.is_empty() { name_wheel::resting } else { name_wheel::spinning };
        card = card.picture(draw(locale, &names, stop));
    }
    Ok(match tx.proof(giveaway.id).await?.filter(|_| unspun.is_empty()) {
        Some(proof) => card.footer(revealed(locale, &proof)).buttons([verify_button(locale, giveaway.id)]),
        None => card.footer(sealed(locale, giveaway.id, &giveaway.dice.secret)),
    })
}

/// The names for the wheel, which are the winner and those who entered just before and after, and the winner's index.
async fn names_around(
    tx: &mut Tx,
    giveaway: &Giveaway,
    winner: &GiveawayEntry,
) -> Result<(Vec<String>, usize)> {
    let last = (winner.number + NAMES_ON_THE_WHEEL / 2).max(NAMES_ON_THE_WHEEL).min(giveaway.entrants);
    let first = last.saturating_sub(NAMES_ON_THE_WHEEL) + 1;
    let mut names = Vec::new();
    for entry in store::entries(tx, giveaway.id, first..=last).await? {
        let name = &tx.account(entry.member).await?.member.name;
        names.push(if entry.is_out { format!("#{}", entry.number) } else { name.clone() });
    }
    Ok((names, winner.number - first))
}

/// The message that mentions the winners of `places`. None if there is nobody to mention.
pub async fn call(cx: &mut Context, giveaway: &Giveaway, places: &[usize]) -> Result<Option<Message>> {
    let mut users = Vec::new();
    for (_, winner) in giveaway.winners.iter().enumerate().filter(|(place, _)| places.contains(place)) {
        users.extend(cx.tx.account(winner.member).await?.member.user);
    }
    let count = users.len();
    let winners = and_list(users.iter().map(|&user| mention(user)), users.len());
    let text =
        say!(cx.locale, "giveaway-call", winners = winners, count = count, prize = bold(&giveaway.prize));
    Ok((count > 0).then(|| Message::default().calling(users, text)))
}
