//! `/wallet`, with the leaderboard of wallets and the help about coins.

use crate::chat::colour;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Button, Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{bold, escape, lines, paragraphs, relative};
use crate::hall::balances::{amount, balances, coins, member_name};
use crate::hall::controls::Shortcut;
use crate::hall::{Accepts, Context, Feature, Leaderboard, Options, Ranks, Result, Topic, command, control};
use crate::rules::gift;
use crate::rules::ids::MemberKey;
use crate::rules::name::Name;
use crate::rules::stakes::{GAMES_A_DAY, STAKE};
use crate::rules::tags::LeaderboardName;
use crate::rules::wallet::{Asset, LedgerRow};
use crate::store::ScoreSource;
use crate::words::{Words, signed};
use crate::{controls, phrase, say};

const KEEPSAKES_SHOWN: usize = 15;

controls! {
    "ledger" Ledger { member: MemberKey, page: usize },
}

pub fn feature() -> Feature {
    Feature::new()
        .command(command("wallet", wallet).optional("member", Accepts::Member).open_to_banned().private())
        .controls([control(turn_page).reads_only()])
        .leaderboard(Leaderboard {
            name: LeaderboardName::new("coins"),
            title: phrase!("coins-leaderboard"),
            way_in: phrase!("coins-way-in"),
            ranks: Ranks::MembersByPoints,
            source: ScoreSource::Wallets,
            score: |line| phrase!("coins-score", coins = line.score),
            short_score: |line| coins(line.score),
            position: 10,
        })
        .topic(Topic {
            name: "coins".to_owned(),
            emoji: "🪙",
            title: phrase!("coins-topic"),
            lesson: |words, _| {
                let (step, top) = (gift::STREAK_STEP, gift::STREAK_TOP);
                say!(words, "coins-lesson", step = step, top = top, stake = STAKE.max, games = GAMES_A_DAY)
            },
            starter: Some(Shortcut::daily_gift()),
            on_first_page: Some(Style::Secondary),
        })
}

async fn wallet(cx: &mut Context, request: &Request) -> Result<Reply> {
    let owner = request.member("member")?.unwrap_or(&request.caller);
    // Looking at someone who has never played stores nothing about them.
    if owner.id != request.caller.id && cx.tx.find(owner.id).await?.is_none() {
        let wallet = cx.tx.opening_wallet(owner.id).await?;
        let note = match cx.tx.waiting_coins(owner.id).await?.iter().sum::<i64>() {
            0 => say!(cx.words, "wallet-unopened"),
            waiting => say!(cx.words, "wallet-import-waits", coins = coins(waiting)),
        };
        let text = [bold(&owner.name), balances(&cx.words, wallet), note];
        return Ok(Reply::Private(card(cx, paragraphs(text), Vec::new())));
    }
    let owner = cx.tx.enrol(owner).await?;
    Ok(Reply::Private(statement(cx, owner.key, 0).await?))
}

async fn turn_page(cx: &mut Context, _: &Request, Ledger { member, page }: Ledger) -> Result<Reply> {
    Ok(Reply::Update(statement(cx, member, page).await?))
}

async fn statement(cx: &mut Context, member: MemberKey, page: usize) -> Result<Message> {
    let account = cx.tx.find_account(member).await?.map(|account| account.clone());
    let account =
        account.filter(|account| account.member.user.is_some()).ok_or_else(|| phrase!("wallet-closed"))?;
    let paging = Paging::new(page, account.ledger_length() as usize);
    let ledger = cx.tx.ledger(member, paging.skipped() as i64, PAGE as i64).await?;
    let (keepsakes, words) = (cx.tx.keepsakes(member).await?, &cx.words);

    let history = match &ledger[..] {
        [] => say!(words, "wallet-ledger-empty"),
        rows => lines([say!(words, "wallet-ledger"), lines(rows.iter().map(|row| ledger_line(cx, row)))]),
    };
    let held = lines([balances(words, account.wallet()), keepsake_lines(words, &keepsakes)]);
    let text = paragraphs([bold(&account.member.name), held, history]);
    Ok(card(cx, text, paging.buttons(words, |page| Ledger { member, page })).footer(paging.label(words)))
}

fn card(cx: &Context, text: String, pages: Vec<Button>) -> Message {
    let words = &cx.words;
    let shop = Shortcut::new("shop", "🛒", phrase!("wallet-button-shop")).button(words);
    Message::card(colour::GOLD, say!(words, "wallet-title"), text).buttons(pages).buttons(
        [Shortcut::daily_gift().button(words)]
            .into_iter()
            .chain(cx.directory.ware_buttons(words))
            .chain([shop]),
    )
}

fn keepsake_lines(words: &Words, keepsakes: &[(Name, i64)]) -> String {
    let (shown, more) = keepsakes.split_at(keepsakes.len().min(KEEPSAKES_SHOWN));
    let shown = shown.iter().map(|(name, count)| format!("🎁 {} **{}**", escape(name), words.number(*count)));
    lines(shown.chain((!more.is_empty()).then(|| say!(words, "wallet-more-keepsakes", more = more.len()))))
}

fn ledger_line(cx: &Context, row: &LedgerRow) -> String {
    let words = &cx.words;
    let change = match &row.asset {
        Asset::Item(item) => format!(
            "{}{}",
            if row.amount > 0 { "+" } else { "-" },
            words.say(&amount(row.amount.abs(), *item))
        ),
        Asset::Keepsake(name) => format!("{} {}", words.show(&signed(row.amount)), escape(name)),
    };
    // A game that is no longer in the hall has left only its stored reasons behind.
    let wording = cx.directory.reasons.iter().find(|(reason, _)| *reason == row.reason);
    let reason = wording.map_or_else(|| row.reason.to_string(), |(_, wording)| words.say(wording));
    let reason = match &row.other {
        Some(other) => say!(words, "wallet-reason-with", reason = reason, member = member_name(words, other)),
        None => reason,
    };
    let reason = match row.game {
        Some(game) => say!(words, "wallet-reason-in-game", reason = reason, game = game),
        None => reason,
    };
    format!("**{change}** · {reason} · {}", relative(row.at))
}
