//! The audit log: it listens for audit entries, stores them, lists them, and posts them to its channel.

mod store;
mod view;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use crate::chat::handle::MessageHandle;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{joined, lines};
use crate::chat::{colour, limits};
use crate::hall::{Context, Feature, MaybeMember, OutboxItem, Receipt, Result, RunJob, command, component};
use crate::input::blocklist::Blocklist;
use crate::rules::event::Event;
use crate::rules::ids::UserId;
use crate::store::{Job, Priority};
use crate::{components, say};

components! {
    /// Turns to a page of the entries by or about the user `of`, which is 0 for everyone's.
    "log" LogPage { of: UserId, page: usize },
}

pub fn feature() -> Feature {
    Feature::new("audit-log")
        .subcommand("mod", command("log", show).reads_only())
        .components([component(turn_page).for_managers().reads_only()])
        .job::<PostEntry>()
        .listener(keep)
        .storage(store::storage())
}

async fn keep(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::Forgetting { member } = event {
        store::erase_reasons(&mut cx.tx, *member).await?;
    }
    let Event::Logged(audit_entry) = event else { return Ok(()) };
    let entry = store::add(&mut cx.tx, audit_entry).await?;
    let job = PostEntry { entry };
    if cx.tx.settings.policy.log_channel.is_some() && !cx.tx.is_scheduled(&job).await? {
        cx.tx.schedule(&job, cx.tx.now);
    }
    Ok(())
}

async fn show(cx: &mut Context, _: &Request, MaybeMember { member }: MaybeMember) -> Result<Reply> {
    let of = member.map_or(UserId(0), |person| person.id);
    Ok(Reply::Private(page(cx, LogPage { of, page: 0 }).await?))
}

async fn turn_page(cx: &mut Context, _: &Request, to: LogPage) -> Result<Reply> {
    Ok(Reply::Update(page(cx, to).await?))
}

async fn page(cx: &mut Context, LogPage { of, page }: LogPage) -> Result<Message> {
    let user = Some(of).filter(|user| user.0 != 0);
    let locale = &cx.locale;
    let paging = Paging::new(page, store::count(&mut cx.tx, user).await?);
    let entries = store::newest(&mut cx.tx, user, paging.skipped(), PAGE).await?;
    let listed = lines(entries.iter().map(|entry| view::line(locale, entry, limits::DESCRIPTION / PAGE - 1)));
    let text = if entries.is_empty() { say!(locale, "log-empty") } else { listed };
    Ok(Message::card(colour::HALL, say!(locale, "log-title"), text)
        .footer(joined(
            [paging.label(locale), say!(locale, "log-kept", days = store::KEPT.as_hours() / 24)],
            " · ",
        ))
        .buttons(paging.buttons(locale, |page| LogPage { of, page })))
}

/// Posts one entry and then the next. A server has one such job, so its entries stay in order and take one worker.
#[derive(Serialize, Deserialize)]
pub struct PostEntry {
    entry: i64,
}

impl Job for PostEntry {
    const TAG: &'static str = "PostEntry";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        "log".to_owned()
    }
}

#[async_trait]
impl RunJob for PostEntry {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let entry = store::entry(&mut cx.tx, self.entry).await?;
        let Some((mut entry, channel)) = entry.zip(cx.tx.settings.policy.log_channel) else {
            return Ok(None);
        };
        if entry.audit_entry.is_discreet {
            entry.audit_entry.details.clear();
        }
        entry.audit_entry.mask(&Blocklist::widened(&cx.tx.blocks().await?));
        let message = Message::plain(view::line(&cx.locale, &entry, limits::CONTENT));
        Ok(Some(OutboxItem::edit_or_post(MessageHandle::new_in(channel), message)))
    }

    async fn after_sending(&self, cx: &mut Context, _: Receipt<'_>) -> Result<()> {
        let next = Self { entry: self.entry + 1 };
        if store::entry(&mut cx.tx, next.entry).await?.is_some() {
            cx.tx.schedule(&next, cx.tx.now);
        }
        Ok(())
    }
}
