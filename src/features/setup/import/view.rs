//! What an import says, in a message and on the command line.

use super::offer::ImportOffer;
use super::rules::figure::{BadRate, Figure};
use super::rules::remarks::{Occurrences, Origin};
use super::rules::source::{BadSource, MAX_ENTRIES, SourceFormat};
use crate::chat::text::shorten;
use crate::rules::ids::ServerId;
use crate::rules::typed::vocabulary::Vocabulary;
use crate::words::{Argument, Languages, Phrase, Words, and_list};
use crate::{phrase, say};

const LONGEST_CELL: usize = 40;

/// Makes a file's own text harmless where it will be shown.
pub type Escaping = fn(&str) -> String;

/// A spreadsheet need not be in the language of its server.
pub fn headings(languages: &Languages) -> Vocabulary {
    let mut lists: Vec<String> = languages.iter().map(|it| say!(it.about, "typed-headings")).collect();
    // English comes last, so that its meanings stand.
    lists.reverse();
    Vocabulary::new(&lists.join("\n"))
}

pub fn preview(words: &Words, offer: &ImportOffer, escape: Escaping) -> Vec<String> {
    let ImportOffer { summary, conversion, plan, .. } = offer;
    let (ids, balances) = match &summary.format {
        SourceFormat::Csv { ids, balances } => (cell(ids, escape), cell(balances, escape)),
        _ => (cell("", escape), cell("", escape)),
    };
    let largest = plan.coins.iter().map(|(_, coins)| *coins).max().unwrap_or(0);
    let decimal_mark = if words.vocabulary().has_decimal_comma { ',' } else { '.' };
    let head = [
        Some(phrase!("import-format", format = summary.format.to_string(), ids = ids, balances = balances)),
        (conversion.rate != Figure::whole(1))
            .then(|| phrase!("import-rate", rate = conversion.rate.written(decimal_mark))),
        Some(phrase!(
            "import-sum",
            members = plan.coins.len(),
            coins = words.number(plan.total()),
            largest = largest
        )),
    ];
    let remarks = plan.remarks.0.iter().map(|(remark, Occurrences { count, examples })| {
        let mut places: Vec<String> = examples.iter().map(|it| words.show(&place(*it))).collect();
        places.extend((*count > examples.len()).then(|| "…".to_owned()));
        phrase!("import-remark", remark = remark.to_string(), count = *count, examples = places.join(", "))
    });
    let pays_the_rise = offer.has_earlier && !offer.adds;
    let warnings = [
        (summary.other_servers > 0).then(|| phrase!("import-other-servers", count = summary.other_servers)),
        (summary.pages > 1).then(|| phrase!("import-more-pages", pages = summary.pages)),
        (offer.has_earlier && offer.adds).then(|| phrase!("import-earlier")),
        pays_the_rise.then(|| phrase!("import-rise")),
        offer.rise.map(|it| phrase!("import-rise-sum", members = it.members, coins = words.number(it.coins))),
        pays_the_rise.then(|| phrase!("import-second-bot")),
    ];
    let all = head.into_iter().flatten().chain(remarks).chain(warnings.into_iter().flatten());
    all.map(|line| words.say(&line)).collect()
}

pub fn bad_rate(fault: BadRate, typed: &str, escape: Escaping) -> Phrase {
    match fault {
        BadRate::Unreadable => phrase!("import-bad-rate", typed = cell(typed, escape)),
        BadRate::Ambiguous => phrase!("import-ambiguous-rate", typed = cell(typed, escape)),
    }
}

pub fn bad_source(fault: &BadSource, server: ServerId, escape: Escaping) -> Phrase {
    let listed =
        |columns: &[String]| and_list(columns.iter().map(|name| escape(&shorten(name, LONGEST_CELL))), 5);
    match fault {
        BadSource::Unreadable { cause } => phrase!("import-unreadable", cause = escape(cause)),
        BadSource::Database => phrase!("import-is-database"),
        BadSource::Workbook => phrase!("import-is-workbook"),
        BadSource::BrokenJson { line } => phrase!("import-bad-json", line = *line),
        BadSource::UnknownJson => phrase!("import-unknown-json"),
        BadSource::NotThisServer => phrase!("import-not-this-server", server = server.to_string()),
        BadSource::NoIds => phrase!("import-no-ids"),
        BadSource::NoBalances => phrase!("import-no-balances"),
        BadSource::NoSuchColumn { typed, columns } => {
            phrase!("import-no-such-column", typed = cell(typed, escape), columns = listed(columns))
        }
        BadSource::NoColumns => phrase!("import-no-columns"),
        BadSource::SeveralIds { row, columns } => {
            phrase!("import-several-ids", row = *row, columns = listed(columns))
        }
        BadSource::SeveralBalances { row, columns } => {
            phrase!("import-several-balances", row = *row, columns = listed(columns))
        }
        BadSource::Entry { origin, fault, text } => {
            phrase!(
                "import-bad-entry",
                place = place(*origin),
                fault = fault.to_string(),
                text = cell(text, escape)
            )
        }
        BadSource::TooMany => phrase!("import-too-many", most = MAX_ENTRIES),
    }
}

fn place(origin: Origin) -> Argument {
    match origin {
        Origin::Row(row) => phrase!("import-row", row = row.to_string()).into(),
        Origin::Id(user) => user.to_string().into(),
    }
}

fn cell(text: &str, escape: Escaping) -> Phrase {
    phrase!("quoted", text = escape(&shorten(text, LONGEST_CELL)))
}
