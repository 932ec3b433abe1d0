//! `/privacy`

use crate::chat::colour;
use crate::chat::reply::{File, Message, Reply};
use crate::chat::request::Request;
use crate::hall::components::{Cancel, confirmation};
use crate::hall::tables::play;
use crate::hall::{Context, Feature, Result, command, component, ensure, group};
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::store::REMEMBERED;
use crate::{components, localised, say};

components! {
    "forget" Forget { member: MemberKey },
}

/// Stands for someone of whom nothing is kept but imported coins that wait.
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

async fn callers_account(cx: &mut Context, request: &Request) -> Result<MemberKey> {
    let user = request.caller.id;
    let waiting = (!cx.tx.waiting_coins(user).await?.is_empty()).then_some(NO_ACCOUNT);
    Ok(cx.tx.find(user).await?.or(waiting).ok_or_else(|| localised!("privacy-nothing-kept"))?)
}

async fn export(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = callers_account(cx, request).await?;
    let json = cx.tx.export(me, request.caller.id, &cx.registry.storage).await?;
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
        play::walk_out_of_all(cx, member, user).await?;
        cx.tx.publish(Event::Forgetting { member });
        cx.deliver_events().await?;
        cx.tx.forget(member, user, &cx.registry.storage).await?;
    }
    Ok(Reply::Update(Message::plain(say!(cx.locale, "privacy-forgotten"))))
}
