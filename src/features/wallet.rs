//! `/wallet`, with the leaderboard of wallets and the help about coins.

use crate::chat::colour;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Button, Message, Reply, Style};
use crate::chat::request::Request;
use crate::chat::text::{bold, escape, lines, paragraphs, relative};
use crate::features::daily::rules::{MAX_STREAK_BONUS, STREAK_STEP};
use crate::features::imports::store as import_store;
use crate::hall::balances::{amount, balances, coins, member_name};
use crate::hall::components::Shortcut;
use crate::hall::{Context, Feature, HelpPage, Leaderboard, MaybeMember, Ranks, Result, command, component};
use crate::i18n::{Locale, signed};
use crate::input::name::Name;
use crate::rules::ids::MemberKey;
use crate::rules::stakes::GAMES_A_DAY;
use crate::rules::tags::LeaderboardName;
use crate::rules::wallet::{Asset, LedgerRow};
use crate::store::ScoreSource;
use crate::{components, localised, say};

const KEEPSAKES_SHOWN: usize = 15;

components! {
    "ledger" Ledger { member: MemberKey, page: usize },
}

pub fn feature() -> Feature {
    Feature::new("wallet")
        .command(command("wallet", wallet).open_to_banned().private())
        .components([component(turn_page).reads_only()])
        .leaderboard(Leaderboard {
            name: LeaderboardName::new("coins"),
            title: localised!("coins-leaderboard"),
            empty_hint: localised!("coins-way-in"),
            ranks: Ranks::MembersByPoints,
            source: ScoreSource::Wallets,
            score: |line| localised!("coins-score", coins = line.score),
            short_score: |line| coins(line.score),
            position: 10,
        })
        .help_page(HelpPage {
            name: "coins".to_owned(),
            emoji: "🪙",
            title: localised!("coins-topic"),
            lesson: |locale, _| {
                let step = STREAK_STEP;
                let top = MAX_STREAK_BONUS;
                say!(locale, "coins-lesson", step = step, top = top, games = GAMES_A_DAY)
            },
            starter: Some(Shortcut::daily_gift()),
            on_first_page: Some(Style::Secondary),
        })
}

async fn wallet(cx: &mut Context, request: &Request, MaybeMember { member }: MaybeMember) -> Result<Reply> {
    let owner = member.as_ref().unwrap_or(&request.caller);
    // Looking at someone who has never played stores nothing about them.
    if owner.id != request.caller.id && cx.tx.find(owner.id).await?.is_none() {
        let wallet = import_store::opening_wallet(&mut cx.tx, owner.id).await?;
        let note = match import_store::waiting_coins(&mut cx.tx, owner.id).await?.iter().sum::<i64>() {
            0 => say!(cx.locale, "wallet-unopened"),
            waiting => say!(cx.locale, "wallet-import-waits", coins = coins(waiting)),
        };
        let text = [bold(&owner.name), balances(&cx.locale, wallet), note];
        return Ok(Reply::Private(card(cx, paragraphs(text), Vec::new())));
    }
    let owner = cx.tx.get_or_create_member(owner).await?;
    Ok(Reply::Private(statement(cx, owner.key, 0).await?))
}

async fn turn_page(cx: &mut Context, _: &Request, Ledger { member, page }: Ledger) -> Result<Reply> {
    Ok(Reply::Update(statement(cx, member, page).await?))
}

async fn statement(cx: &mut Context, member: MemberKey, page: usize) -> Result<Message> {
    let account = cx.tx.find_account(member).await?.map(|account| account.clone());
    let account =
        account.filter(|account| account.member.user.is_some()).ok_or_else(|| localised!("wallet-closed"))?;
    let paging = Paging::new(page, account.ledger_length() as usize);
    let ledger = cx.tx.ledger(member, paging.skipped() as i64, PAGE as i64).await?;
    let keepsakes = cx.tx.keepsakes(member).await?;
    let locale = &cx.locale;

    let history = match &ledger[..] {
        [] => say!(locale, "wallet-ledger-empty"),
        rows => lines([say!(locale, "wallet-ledger"), lines(rows.iter().map(|row| ledger_line(cx, row)))]),
    };
    let held = lines([balances(locale, account.wallet()), keepsake_lines(locale, &keepsakes)]);
    let text = paragraphs([bold(&account.member.name), held, history]);
    Ok(card(cx, text, paging.buttons(locale, |page| Ledger { member, page })).footer(paging.label(locale)))
}

fn card(cx: &Context, text: String, pages: Vec<Button>) -> Message {
    let locale = &cx.locale;
    let shop = Shortcut::new("shop", "🛒", localised!("wallet-button-shop")).button(locale);
    Message::card(colour::GOLD, say!(locale, "wallet-title"), text).buttons(pages).buttons(
        [Shortcut::daily_gift().button(locale)]
            .into_iter()
            .chain(cx.registry.shop_link_buttons(locale))
            .chain([shop]),
    )
}

fn keepsake_lines(locale: &Locale, keepsakes: &[(Name, i64)]) -> String {
    let (shown, more) = keepsakes.split_at(keepsakes.len().min(KEEPSAKES_SHOWN));
    let shown =
        shown.iter().map(|(name, count)| format!("🎁 {} **{}**", escape(name), locale.number(*count)));
    lines(shown.chain((!more.is_empty()).then(|| say!(locale, "wallet-more-keepsakes", more = more.len()))))
}

fn ledger_line(cx: &Context, row: &LedgerRow) -> String {
    let locale = &cx.locale;
    let change = match &row.asset {
        Asset::Item(item) => format!(
            "{}{}",
            if row.amount > 0 { "+" } else { "-" },
            locale.say(&amount(row.amount.abs(), *item))
        ),
        Asset::Keepsake(name) => format!("{} {}", locale.show(&signed(row.amount)), escape(name)),
    };
    // A reason from a game that is no longer registered has no text, and is shown as it is stored.
    let wording = cx.registry.reasons.iter().find(|(reason, _)| *reason == row.reason);
    let reason = wording.map_or_else(|| row.reason.to_string(), |(_, wording)| locale.say(wording));
    let reason = match &row.other {
        Some(other) => {
            say!(locale, "wallet-reason-with", reason = reason, member = member_name(locale, other))
        }
        None => reason,
    };
    let reason = match row.game {
        Some(game) => say!(locale, "wallet-reason-in-game", reason = reason, game = game),
        None => reason,
    };
    format!("**{change}** · {reason} · {}", relative(row.at))
}
