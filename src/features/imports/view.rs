//! What an import says, in a message and on the command line.

use super::offer::ImportOffer;
use super::rules::figure::{BadRate, Figure};
use super::rules::remarks::{Occurrences, Origin};
use super::rules::source::{BadSource, MAX_ENTRIES, SourceFormat};
use crate::chat::text::shorten;
use crate::i18n::{Argument, Languages, Locale, LocalisedText, and_list};
use crate::input::vocabulary::Vocabulary;
use crate::rules::ids::ServerId;
use crate::{localised, say};

const MAX_CELL_LEN: usize = 40;

/// Makes a file's own text harmless where it will be shown.
pub type Escaping = fn(&str) -> String;

/// The column headings of every language, since a spreadsheet need not be in its server's language.
pub fn headings(languages: &Languages) -> Vocabulary {
    let mut lists: Vec<String> = languages.iter().map(|it| say!(it.about, "typed-headings")).collect();
    // English comes last, so that its meanings win.
    lists.reverse();
    Vocabulary::new(&lists.join("\n"))
}

pub fn preview(locale: &Locale, offer: &ImportOffer, escape: Escaping) -> Vec<String> {
    let ImportOffer { summary, conversion, plan, .. } = offer;
    let (ids, balances) = match &summary.format {
        SourceFormat::Csv { ids, balances } => (cell(ids, escape), cell(balances, escape)),
        _ => (cell("", escape), cell("", escape)),
    };
    let largest = plan.coins.iter().map(|(_, coins)| *coins).max().unwrap_or(0);
    let decimal_mark = if locale.vocabulary().has_decimal_comma { ',' } else { '.' };
    let head = [
        Some(localised!(
            "import-format",
            format = summary.format.to_string(),
            ids = ids,
            balances = balances
        )),
        (conversion.rate != Figure::whole(1))
            .then(|| localised!("import-rate", rate = conversion.rate.written(decimal_mark))),
        Some(localised!(
            "import-sum",
            members = plan.coins.len(),
            coins = locale.number(plan.total()),
            largest = largest
        )),
    ];
    let remarks = plan.remarks.0.iter().map(|(remark, Occurrences { count, examples })| {
        let mut places: Vec<String> = examples.iter().map(|it| locale.show(&place(*it))).collect();
        places.extend((*count > examples.len()).then(|| "…".to_owned()));
        localised!("import-remark", remark = remark.to_string(), count = *count, examples = places.join(", "))
    });
    let pays_the_rise = offer.has_earlier && !offer.adds;
    let warnings = [
        (summary.other_servers > 0)
            .then(|| localised!("import-other-servers", count = summary.other_servers)),
        (summary.pages > 1).then(|| localised!("import-more-pages", pages = summary.pages)),
        (offer.has_earlier && offer.adds).then(|| localised!("import-earlier")),
        pays_the_rise.then(|| localised!("import-rise")),
        offer
            .rise
            .map(|it| localised!("import-rise-sum", members = it.members, coins = locale.number(it.coins))),
        pays_the_rise.then(|| localised!("import-second-bot")),
    ];
    let all = head.into_iter().flatten().chain(remarks).chain(warnings.into_iter().flatten());
    all.map(|line| locale.say(&line)).collect()
}

pub fn bad_rate(fault: BadRate, typed: &str, escape: Escaping) -> LocalisedText {
    match fault {
        BadRate::Unreadable => localised!("import-bad-rate", typed = cell(typed, escape)),
        BadRate::Ambiguous => localised!("import-ambiguous-rate", typed = cell(typed, escape)),
    }
}

pub fn bad_source(fault: &BadSource, server: ServerId, escape: Escaping) -> LocalisedText {
    let listed =
        |columns: &[String]| and_list(columns.iter().map(|name| escape(&shorten(name, MAX_CELL_LEN))), 5);
    match fault {
        BadSource::Unreadable { cause } => localised!("import-unreadable", cause = escape(cause)),
        BadSource::Database => localised!("import-is-database"),
        BadSource::Workbook => localised!("import-is-workbook"),
        BadSource::BrokenJson { line } => localised!("import-bad-json", line = *line),
        BadSource::UnknownJson => localised!("import-unknown-json"),
        BadSource::NotThisServer => localised!("import-not-this-server", server = server.to_string()),
        BadSource::NoIds => localised!("import-no-ids"),
        BadSource::NoBalances => localised!("import-no-balances"),
        BadSource::NoSuchColumn { typed, columns } => {
            localised!("import-no-such-column", typed = cell(typed, escape), columns = listed(columns))
        }
        BadSource::NoColumns => localised!("import-no-columns"),
        BadSource::SeveralIds { row, columns } => {
            localised!("import-several-ids", row = *row, columns = listed(columns))
        }
        BadSource::SeveralBalances { row, columns } => {
            localised!("import-several-balances", row = *row, columns = listed(columns))
        }
        BadSource::Entry { origin, fault, text } => {
            localised!(
                "import-bad-entry",
                place = place(*origin),
                fault = fault.to_string(),
                text = cell(text, escape)
            )
        }
        BadSource::TooMany => localised!("import-too-many", most = MAX_ENTRIES),
    }
}

fn place(origin: Origin) -> Argument {
    match origin {
        Origin::Row(row) => localised!("import-row", row = row.to_string()).into(),
        Origin::Id(user) => user.to_string().into(),
    }
}

fn cell(text: &str, escape: Escaping) -> LocalisedText {
    localised!("quoted", text = escape(&shorten(text, MAX_CELL_LEN)))
}
