//! `/setup import`: balances from another bot. A file is read and shown first, and no coin moves before Confirm.

pub mod offer;
pub mod rules;
pub mod view;

use self::offer::{CarryImport, ImportOffer};
use self::rules::MOST_UPLOADED;
use self::rules::figure::Figure;
use self::rules::plan::{CAP, Conversion};
use crate::chat::attachment::Attachment;
use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{escape, lines, paragraphs};
use crate::hall::controls::confirmation;
use crate::hall::{Accepts, Command, Context, Error, Options, Result, command, ensure};
use crate::rules::ids::InteractionId;
use crate::{controls, phrase, say};

controls! {
    "move-in" ConfirmBalances { import: InteractionId },
    "stay-out" CancelBalances { import: InteractionId },
}

pub(super) fn declare() -> Command {
    command("import", preview)
        .required("file", Accepts::File { most_bytes: MOST_UPLOADED })
        .optional("rate", Accepts::Text)
        .optional("cap", CAP)
        .only_asking()
        .heavy()
}

async fn preview(cx: &mut Context, request: &Request) -> Result<Reply> {
    let read_rate = |typed| Figure::read_rate(typed).map_err(|fault| view::bad_rate(fault, typed, escape));
    let rate = request.option("rate").map(read_rate).transpose()?.unwrap_or(Conversion::default().rate);
    let conversion = Conversion { rate, cap: request.within("cap", CAP)? };
    ensure(request.need::<&Attachment>("file")?.size <= MOST_UPLOADED, || phrase!("import-too-large"))?;
    let file = request.need_file("file", MOST_UPLOADED)?.to_vec();
    let (id, server, headings) = (request.id, cx.tx.server, view::headings(&cx.directory.languages));
    // Reading a large file here would hold up every other request.
    let reading = tokio::task::spawn_blocking(move || {
        let source = rules::read(&file, server, &headings)?;
        ImportOffer::new(id, server, source, conversion)
    });
    let offer = reading.await.map_err(|error| Error::Bug(error.to_string()))?;
    let offer = offer.map_err(|fault| view::bad_source(&fault, server, escape))?;

    let (earlier, words) = (cx.tx.confirmed_imports().await?, &cx.words);
    ensure(!earlier.iter().any(|it| offer.repeats(it)), || phrase!("import-repeated"))?;
    let told = lines(view::preview(words, &offer, !earlier.is_empty(), escape));
    let card =
        |end| Message::card(colour::HALL, say!(words, "import-title"), paragraphs([told.clone(), end]));
    if offer.plan.coins.is_empty() {
        return Ok(Reply::Private(card(say!(words, "import-nothing"))));
    }
    let question = lines([say!(words, "import-waits"), say!(words, "import-question")]);
    let buttons = confirmation(words, &ConfirmBalances { import: id }, &CancelBalances { import: id });
    let preview = card(question).buttons(buttons);
    offer.hold(&mut cx.tx);
    Ok(Reply::Private(preview))
}

pub(super) async fn confirm(
    cx: &mut Context,
    _: &Request,
    ConfirmBalances { import }: ConfirmBalances,
) -> Result<Reply> {
    let import = offer::confirm(cx, import).await?;
    let done =
        say!(cx.words, "import-confirmed", members = import.members, coins = cx.words.number(import.coins));
    Ok(Reply::Update(Message::plain(done)))
}

pub(super) async fn cancel(
    cx: &mut Context,
    _: &Request,
    CancelBalances { import }: CancelBalances,
) -> Result<Reply> {
    offer::held(&mut cx.tx, import).await?;
    cx.tx.drop_import(import);
    cx.tx.unschedule(&CarryImport { import });
    Ok(Reply::Update(Message::plain(say!(cx.words, "cancelled"))))
}
