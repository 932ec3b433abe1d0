//! `/setup import`: balances from another bot. A file is read and shown first, and no coin moves before Confirm.

pub mod files;
pub mod offer;
pub mod rules;
pub mod store;
pub mod view;

use async_trait::async_trait;
use serde_json::{Value, json};

use self::files::ColumnHints;
use self::offer::{ImportOffer, RunImport};
use self::rules::figure::Figure;
use self::rules::plan::{CAP, Conversion};
use crate::chat::colour;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{escape, lines, paragraphs};
use crate::hall::components::confirmation;
use crate::hall::{
    Context, Feature, FileCommand, ParsedFile, Result, Upload, component, ensure, file_command,
};
use crate::i18n::LocalisedText;
use crate::rules::event::Event;
use crate::rules::ids::{InteractionId, UserId};
use crate::store::{Store, Tx};
use crate::{components, localised, options, say};

components! {
    "move-in" ConfirmBalances { import: InteractionId },
    "stay-out" CancelBalances { import: InteractionId },
}

options! {
    pub struct ImportOptions { rate: Option<String>, cap: Option<i64> = CAP, column: Option<String>, add: Option<bool> }
}

pub fn feature() -> Feature {
    Feature::new("imports")
        .subcommand("setup", file_command::<ImportOffer>("import").only_asking().private())
        .components([component(confirm).managing("setup import"), component(cancel).for_managers()])
        .job::<RunImport>()
        .listener(on_event)
        .storage(store::storage())
        .export_section("imported_coins_waiting", export_coins)
        .export_section("imported_balances_waiting", export_balances)
        .ledger_reason(store::IMPORTED, localised!("import-reason"))
}

async fn on_event(cx: &mut Context, event: &Event) -> Result<()> {
    match *event {
        Event::MemberResetBegun { member } => store::withhold_imported_coins(&mut cx.tx, member).await?,
        Event::ServerResetBegun => store::delete_all(&mut cx.tx),
        Event::Forgetting { member } => store::forget(&mut cx.tx, member).await?,
        _ => {}
    }
    Ok(())
}

async fn export_coins(tx: &mut Tx, user: &UserId) -> Result<Vec<Value>> {
    Ok(store::waiting_coins(tx, *user).await?.into_iter().map(Value::from).collect())
}

async fn export_balances(tx: &mut Tx, user: &UserId) -> Result<Vec<Value>> {
    Ok(store::waiting_balances_of(tx, *user).await?.iter().map(|balance| json!(balance)).collect())
}

impl FileCommand for ImportOffer {
    type Options = ImportOptions;

    const MAX_BYTES: usize = 10 * 1024 * 1024;

    fn too_large(_: usize) -> LocalisedText {
        localised!("import-too-large")
    }

    fn read(file: &[u8], options: ImportOptions, upload: &Upload) -> Result<Box<dyn ParsedFile>> {
        let Upload { request, server, settings, registry, .. } = upload;
        let read_rate =
            |typed| Figure::read_rate(typed).map_err(|fault| view::bad_rate(fault, typed, escape));
        let rate = options.rate.as_deref().map(read_rate).transpose()?.unwrap_or(Conversion::default().rate);
        let conversion = Conversion { rate, cap: options.cap };
        let adds = options.add.unwrap_or(false);
        let hints = ColumnHints {
            headings: view::headings(&registry.languages),
            currency: settings.policy.currency.as_ref().map(|currency| currency.name.as_str().to_owned()),
            column: options.column,
        };
        let offer = files::read(file, *server, &hints)
            .and_then(|source| ImportOffer::new(request.id, *server, source, conversion, adds))
            .map_err(|fault| view::bad_source(&fault, *server, escape))?;
        Ok(Box::new(offer))
    }
}

#[async_trait]
impl ParsedFile for ImportOffer {
    async fn look_up(&mut self, store: &Store, request: &Request) -> Result<()> {
        self.compare_with_earlier(store, request.at).await
    }

    async fn answer(self: Box<Self>, cx: &mut Context, _: &Request) -> Result<Reply> {
        let earlier = store::confirmed_imports(&mut cx.tx).await?;
        ensure(!earlier.iter().any(|it| self.repeats(it)), || localised!("import-repeated"))?;
        let locale = &cx.locale;
        let told = lines(view::preview(locale, &self, escape));
        let card = |end| Message::card(colour::HALL, say!(locale, "import-title"), paragraphs([told, end]));
        if self.coins_to_pay() == 0 {
            return Ok(Reply::Private(card(say!(locale, "import-nothing"))));
        }
        let question = lines([say!(locale, "import-waits"), say!(locale, "import-question")]);
        let import = self.id;
        let buttons = confirmation(locale, &ConfirmBalances { import }, &CancelBalances { import });
        let preview = card(question).buttons(buttons);
        self.hold(&mut cx.tx);
        Ok(Reply::Private(preview))
    }
}

async fn confirm(
    cx: &mut Context,
    _: &Request,
    ConfirmBalances { import }: ConfirmBalances,
) -> Result<Reply> {
    let has_earlier = !store::confirmed_imports(&mut cx.tx).await?.is_empty();
    let import = offer::confirm(cx, import).await?;
    let awaits_reset = cx.tx.settings.is_resetting;
    let locale = &cx.locale;
    let told = [
        Some(say!(locale, "import-confirmed", members = import.members, coins = locale.number(import.coins))),
        (has_earlier && !import.adds).then(|| say!(locale, "import-rise")),
        awaits_reset.then(|| say!(locale, "import-awaits-reset")),
    ];
    Ok(Reply::Update(Message::plain(lines(told.into_iter().flatten()))))
}

async fn cancel(cx: &mut Context, _: &Request, CancelBalances { import }: CancelBalances) -> Result<Reply> {
    offer::held(&mut cx.tx, import).await?;
    store::drop_import(&mut cx.tx, import);
    cx.tx.unschedule(&RunImport { import });
    Ok(Reply::Update(Message::plain(say!(cx.locale, "cancelled"))))
}
