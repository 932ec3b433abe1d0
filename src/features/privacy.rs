//! `/privacy`

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::chat::colour;
use crate::chat::reply::{File, Message, Reply};
use crate::chat::request::Request;
use crate::hall::components::{Cancel, confirmation};
use crate::hall::tables::play;
use crate::hall::{Context, Feature, Result, command, component, ensure, group};
use crate::rules::event::Event;
use crate::rules::ids::{MemberKey, UserId};
use crate::store::REMEMBERED;
use crate::{components, localised, say};

components! {
    "forget" Forget { member: MemberKey },
}

/// The key for a user who has no account but has data under their id, such as imported coins that wait.
const NO_ACCOUNT: MemberKey = MemberKey(0);

pub fn feature() -> Feature {
    Feature::new("privacy")
        .command(group(
            "privacy",
            [
                command("export", export).reads_only().heavy().private(),
                command("forget", ask).reads_only().private(),
            ],
        ))
        .components([component(forget).open_to_banned()])
}

/// The sections of an export that features keep by a user's id, and so can have for someone with no account.
async fn sections_by_id(cx: &mut Context, user: UserId) -> Result<BTreeMap<&'static str, Vec<Value>>> {
    let mut sections = BTreeMap::new();
    for (name, read) in &cx.registry.export_sections {
        sections.insert(*name, read.invoke(&mut cx.tx, &user).await?);
    }
    Ok(sections)
}

async fn callers_account(cx: &mut Context, request: &Request) -> Result<MemberKey> {
    if let Some(member) = cx.tx.find(request.caller.id).await? {
        return Ok(member);
    }
    let has_data = sections_by_id(cx, request.caller.id).await?.values().any(|rows| !rows.is_empty());
    ensure(has_data, || localised!("privacy-nothing-kept"))?;
    Ok(NO_ACCOUNT)
}

async fn export(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = callers_account(cx, request).await?;
    let sections = json!(sections_by_id(cx, request.caller.id).await?);
    let json = cx.tx.export(me, &cx.registry.storage, sections).await?;
    let file = File { name: "ludus-export.json".to_owned(), bytes: json.into() };
    Ok(Reply::Private(Message { file: Some(file), ..Message::plain(say!(cx.locale, "privacy-export")) }))
}

async fn ask(cx: &mut Context, request: &Request) -> Result<Reply> {
    let member = callers_account(cx, request).await?;
    let locale = &cx.locale;
    let text = say!(locale, "privacy-question", hours = REMEMBERED.as_hours());
    let question = Message::card(colour::WARNING, say!(locale, "privacy-question-title"), text);
    Ok(Reply::Private(question.buttons(confirmation(locale, &Forget { member }, &Cancel {}))))
}

async fn forget(cx: &mut Context, request: &Request, Forget { mut member }: Forget) -> Result<Reply> {
    let user = request.caller.id;
    if member == NO_ACCOUNT && cx.tx.find(user).await?.is_none() {
        member = cx.tx.get_or_create_member(&request.caller).await?.key;
    }
    if let Some(me) = cx.tx.find(user).await? {
        // The button names one account: a late click must not wipe a newer one.
        ensure(me == member, || localised!("privacy-already-forgotten"))?;
        play::withdraw_from_all_games(cx, member, user).await?;
        cx.tx.publish(Event::Forgetting { member });
        cx.deliver_events().await?;
        cx.tx.forget(member, user, &cx.registry.storage).await?;
    }
    Ok(Reply::Update(Message::plain(say!(cx.locale, "privacy-forgotten"))))
}
