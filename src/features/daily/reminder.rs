//! One direct message a day, for a member who has asked for it and has not yet taken the gift.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::rules;
use super::store::{self, Reminder};
use crate::chat::api_call::ApiCall;
use crate::chat::component::Component;
use crate::chat::handle::MessageHandle;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, channel, lines};
use crate::hall::{Context, OutboxItem, Receipt, Result, RunJob};
use crate::i18n::Locale;
use crate::rules::ids::{MemberKey, ServerId};
use crate::rules::tags::FeatureId;
use crate::store::{Job, Priority, Tx};
use crate::{components, say};

pub const FEATURE: FeatureId = FeatureId::new("daily");
const MAX_UNANSWERED: i64 = 3;

components! {
    "remind" StartReminders {},
    "stop-reminders" StopReminders { server: ServerId },
}

pub async fn start(cx: &mut Context, request: &Request, _: StartReminders) -> Result<Reply> {
    let tx = &mut cx.tx;
    let member = tx.get_or_create_member(&request.caller).await?.key;
    let language = request.callers_locale_code.clone();
    let channel = request.venue.parent_channel;
    store::save(
        tx,
        member,
        Reminder { channel, language, direct_channel: None, last_sent: None, unanswered: 0 },
    );
    Remind { member }.schedule_next(tx).await?;
    let text = say!(cx.locale, "reminder-started", most = MAX_UNANSWERED);
    Ok(Reply::Private(with_stop_button(&cx.locale, tx.server, text)))
}

pub async fn stop(cx: &mut Context, request: &Request, _: StopReminders) -> Result<Reply> {
    if let Some(member) = cx.tx.find(request.caller.id).await? {
        store::remove(&mut cx.tx, member);
        cx.tx.unschedule(&Remind { member });
    }
    Ok(Reply::Update(Message::plain(say!(cx.locale, "reminder-stopped"))))
}

fn with_stop_button(locale: &Locale, server: ServerId, text: String) -> Message {
    Message::plain(text)
        .buttons([StopReminders { server }.button("🔕", say!(locale, "reminder-button-stop"))])
}

#[derive(Serialize, Deserialize)]
pub struct Remind {
    member: MemberKey,
}

impl Job for Remind {
    const TAG: &'static str = "Remind";
    const PRIORITY: Priority = Priority::Background;

    fn name(&self) -> String {
        format!("remind:{}", self.member)
    }
}

impl Remind {
    async fn schedule_next(&self, tx: &mut Tx) -> Result<()> {
        let gift = tx.account(self.member).await?.gift;
        tx.schedule(self, rules::next_reminder(gift, tx.now, &tx.settings.zone));
        Ok(())
    }
}

#[async_trait]
impl RunJob for Remind {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let tx = &mut cx.tx;
        let Some(mut reminder) = store::load(tx, self.member).await? else { return Ok(None) };
        let account = tx.account(self.member).await?.clone();
        if account.gift.map(|gift| gift.taken) >= reminder.last_sent {
            reminder.unanswered = 0;
        }
        let is_wanted = reminder.unanswered < MAX_UNANSWERED
            && tx.settings.policy.is_on(&FEATURE)
            && !tx.is_marked_removed().await?
            && !cx.registry.is_banned(tx, &account.member).await?;
        let Some(user) = account.member.user.filter(|_| is_wanted) else {
            store::remove(tx, self.member);
            return Ok(None);
        };
        store::save(tx, self.member, reminder.clone());
        if rules::claim(account.gift, tx.now, &tx.settings.zone).is_err() {
            return self.schedule_next(tx).await.map(|()| None);
        }
        let Some(direct_channel) = reminder.direct_channel else {
            return Ok(Some(OutboxItem::ApiCall(ApiCall::OpenDirectMessages(user))));
        };

        let locale = cx.registry.languages.for_discord_code(&reminder.language).unwrap_or(&cx.locale);
        let streak = account.gift.map_or(0, |gift| gift.streak_on(tx.now, &tx.settings.zone));
        let is_last = reminder.unanswered + 1 == MAX_UNANSWERED;
        let text = lines([
            say!(locale, "reminder", channel = channel(reminder.channel), streak = streak),
            if is_last { aside(say!(locale, "reminder-last")) } else { String::new() },
        ]);
        let message = with_stop_button(locale, tx.server, text);
        Ok(Some(OutboxItem::edit_or_post(MessageHandle::new_in(direct_channel), message)))
    }

    async fn after_sending(&self, cx: &mut Context, receipt: Receipt<'_>) -> Result<()> {
        let tx = &mut cx.tx;
        let reminder = store::load(tx, self.member).await?.filter(|_| receipt.is_complete);
        match (reminder, receipt.reached) {
            (None, _) => {}
            (Some(_), None) => store::remove(tx, self.member),
            (Some(reminder), Some(opened)) if receipt.sent.is_none() => {
                store::save(tx, self.member, Reminder { direct_channel: Some(opened.channel), ..reminder });
                tx.schedule(self, tx.now);
            }
            (Some(reminder), Some(_)) => {
                let unanswered = reminder.unanswered + 1;
                store::save(tx, self.member, Reminder { last_sent: Some(tx.now), unanswered, ..reminder });
                tx.load_settings().await?;
                self.schedule_next(tx).await?;
            }
        }
        Ok(())
    }
}
