//! The managers' log: it listens for acts, keeps them, lists them, and posts them to its channel.

pub mod store;
mod view;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use crate::chat::address::Address;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{joined, lines};
use crate::chat::{colour, limits};
use crate::hall::{Context, Options, Outgoing, Result, RunJob};
use crate::rules::blocklist::Blocklist;
use crate::rules::event::Event;
use crate::rules::ids::UserId;
use crate::store::Job;
use crate::store::Priority;
use crate::{controls, say};

controls! {
    /// `of` is 0 for everyone's entries.
    "log" LogPage { of: UserId, page: usize },
}

pub async fn keep(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::Forgetting { member } = event {
        store::erase_reasons(&mut cx.tx, *member).await?;
    }
    let Event::Logged(act) = event else { return Ok(()) };
    let entry = store::add(&mut cx.tx, act).await?;
    if cx.tx.settings.policy.log_channel.is_some() {
        cx.tx.schedule(&PostEntry { entry }, cx.tx.now);
    }
    Ok(())
}

pub async fn show(cx: &mut Context, request: &Request) -> Result<Reply> {
    let of = request.member("member")?.map_or(UserId(0), |person| person.id);
    Ok(Reply::Private(page(cx, LogPage { of, page: 0 }).await?))
}

pub async fn turn_page(cx: &mut Context, _: &Request, to: LogPage) -> Result<Reply> {
    Ok(Reply::Update(page(cx, to).await?))
}

async fn page(cx: &mut Context, LogPage { of, page }: LogPage) -> Result<Message> {
    let (user, words) = (Some(of).filter(|user| user.0 != 0), &cx.words);
    let paging = Paging::new(page, store::count(&mut cx.tx, user).await?);
    let entries = store::newest(&mut cx.tx, user, paging.skipped(), PAGE).await?;
    let listed = lines(entries.iter().map(|entry| view::line(words, entry, limits::DESCRIPTION / PAGE - 1)));
    let text = if entries.is_empty() { say!(words, "log-empty") } else { listed };
    Ok(Message::card(colour::HALL, say!(words, "log-title"), text)
        .footer(joined(
            [paging.label(words), say!(words, "log-kept", days = store::KEPT.as_hours() / 24)],
            " · ",
        ))
        .buttons(paging.buttons(words, |page| LogPage { of, page })))
}

#[derive(Serialize, Deserialize)]
pub struct PostEntry {
    entry: i64,
}

impl Job for PostEntry {
    const TAG: &'static str = "PostEntry";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("log:{}", self.entry)
    }
}

#[async_trait]
impl RunJob for PostEntry {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let entry = store::entry(&mut cx.tx, self.entry).await?;
        let Some((mut entry, channel)) = entry.zip(cx.tx.settings.policy.log_channel) else {
            return Ok(None);
        };
        if entry.act.is_discreet {
            entry.act.details.clear();
        }
        entry.act.mask(&Blocklist::widened(&cx.tx.blocks().await?));
        let message = Message::plain(view::line(&cx.words, &entry, limits::CONTENT));
        Ok(Some(Outgoing::edit_or_post(Address::new_in(channel), message)))
    }
}
