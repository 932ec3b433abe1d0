//! `/mod reset` and `reset-server`

use std::ops::RangeInclusive;

use async_trait::async_trait;
use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::store;
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, paragraphs};
use crate::features::imports::store as import_store;
use crate::hall::balances::{balances, coins};
use crate::hall::components::{Cancel, confirmation};
use crate::hall::eligibility::ensure_outranks;
use crate::hall::tables::{play, settle};
use crate::hall::{Context, OneMember, OutboxItem, Result, RunJob, ensure};
use crate::i18n::Locale;
use crate::rules::event::Event;
use crate::rules::ids::{GameId, InteractionId, MemberKey};
use crate::rules::wallet::Wallet;
use crate::store::Job;
use crate::{components, localised, say};

/// Members reset in one step: few enough that no other request waits long.
const MEMBERS_AT_ONCE: i64 = 200;
pub const SERVER_RESET_JOB: &str = "reset-members";

components! {
    /// Confirms a member's reset. `question` is the interaction that asked, so that Confirm works only once.
    "reset" ResetMember { member: MemberKey, question: InteractionId },
    "reset-server" ResetServer { question: InteractionId },
}

pub(super) async fn ask(
    cx: &mut Context,
    request: &Request,
    OneMember { member: person }: OneMember,
) -> Result<Reply> {
    let tx = &mut cx.tx;
    let locale = &cx.locale;
    ensure_outranks(&request.caller, &person)?;
    let name = bold(&person.name);
    // Imported coins can be reset only in a wallet, which also records that they were imported.
    if import_store::awaits_imported_coins(tx, person.id).await? {
        tx.get_or_create_member(&person).await?;
    }
    let member = tx.find(person.id).await?.ok_or_else(|| localised!("reset-never-played", member = &name))?;
    let games = tx.games_of(member, None).await?.len();
    let text = paragraphs([
        say!(locale, "reset-question", member = name, games = games, coins = coins(Wallet::welcome().coins)),
        balances(locale, tx.wallet(member).await?),
    ]);
    Ok(question(locale, text, &ResetMember { member, question: request.id }))
}

pub(super) async fn ask_for_server(cx: &mut Context, request: &Request) -> Result<Reply> {
    ensure(request.caller.manages_server, || localised!("needs-manage-server"))?;
    let members = store::count_members(&mut cx.tx).await?;
    let games = cx.tx.games_under(None).await?.len();
    let welcome = coins(Wallet::welcome().coins);
    let text = say!(cx.locale, "reset-server-question", members = members, games = games, coins = welcome);
    Ok(question(&cx.locale, text, &ResetServer { question: request.id }))
}

fn question(locale: &Locale, text: String, confirm: &impl Component) -> Reply {
    let card = Message::card(colour::WARNING, say!(locale, "reset-title"), text);
    Reply::Private(card.buttons(confirmation(locale, confirm, &Cancel {})))
}

pub(super) async fn confirm(
    cx: &mut Context,
    _: &Request,
    ResetMember { member, question }: ResetMember,
) -> Result<Reply> {
    if !cx.is_first_press(format!("reset {question}")).await? {
        return Ok(Reply::Acknowledge);
    }
    let account = cx.tx.find_account(member).await?.filter(|account| account.member.user.is_some());
    let account = account.ok_or_else(|| localised!("wallet-closed"))?.clone();
    if let Some(user) = account.member.user {
        play::withdraw_from_all_games(cx, member, user).await?;
    }
    settle::void_seats_of(&mut cx.tx, member).await?;
    cx.tx.publish(Event::MemberResetBegun { member });
    cx.deliver_events().await?;
    cx.tx.anonymise_past_places(member);
    reset(cx, member..=member).await?;
    cx.audit_entry.subject = Some(member);
    cx.audit_entry.change("coins", account.wallet().coins, Wallet::welcome().coins);
    Ok(Reply::Update(Message::plain(say!(cx.locale, "reset-done", member = bold(&account.member.name)))))
}

pub(super) async fn confirm_for_server(
    cx: &mut Context,
    request: &Request,
    asked: ResetServer,
) -> Result<Reply> {
    ensure(request.caller.manages_server, || localised!("needs-manage-server"))?;
    if !cx.is_first_press(format!("reset {}", asked.question)).await? {
        return Ok(Reply::Acknowledge);
    }
    let games: Vec<GameId> = cx.tx.games_under(None).await?.into_iter().map(|(game, _)| game).collect();
    settle::stop(cx, &games).await?;
    cx.tx.publish(Event::ServerResetBegun);
    store::reset_ownerless(
        &mut cx.tx,
        cx.registry.leaderboards.iter().filter_map(|it| it.source.loadout_rows()),
    );
    cx.audit_entry.after("members", store::count_members(&mut cx.tx).await?);
    ResetMembers { first: MemberKey(1), last: cx.tx.last_member().await? }.run(cx).await?;
    Ok(Reply::Update(Message::plain(say!(cx.locale, "reset-server-done"))))
}

async fn reset(cx: &mut Context, members: RangeInclusive<MemberKey>) -> Result<()> {
    cx.tx.publish(Event::Resetting { members: members.clone() });
    cx.deliver_events().await?;
    cx.tx.reset(&members, &cx.registry.storage).await?;
    Ok(())
}

/// Resets a server in small steps, pausing for other servers after each. Its own members wait until it is done.
#[derive(Serialize, Deserialize)]
pub(super) struct ResetMembers {
    first: MemberKey,
    last: MemberKey,
}

impl Job for ResetMembers {
    const TAG: &'static str = "ResetMembers";

    fn name(&self) -> String {
        SERVER_RESET_JOB.to_owned()
    }
}

#[async_trait]
impl RunJob for ResetMembers {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let up_to = self.last.min(MemberKey(self.first.0 + MEMBERS_AT_ONCE - 1));
        reset(cx, self.first..=up_to).await?;
        cx.tx.settings.is_resetting = up_to < self.last;
        cx.tx.save_settings();
        if up_to < self.last {
            let rest = Self { first: MemberKey(up_to.0 + 1), last: self.last };
            cx.tx.schedule(&rest, cx.tx.now + SignedDuration::from_millis(20));
        }
        Ok(None)
    }
}
