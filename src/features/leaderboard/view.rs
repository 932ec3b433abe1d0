//! One page of a leaderboard.

use super::controls;
use super::podium::{Medallist, Podium};
use crate::chat::colour;
use crate::chat::control::Control;
use crate::chat::paging::Paging;
use crate::chat::picture::Picture;
use crate::chat::reply::{Choice, Menu, Message};
use crate::chat::text::{bold, escape, joined, lines, paragraphs, sentences};
use crate::hall::{Context, Leaderboard, Ranks};
use crate::rules::leaderboard::{LeaderboardPage, PageRequest, Placing, Scope};
use crate::say;
use crate::store::ScoreSource;
use crate::words::{Words, and_list};

pub fn page(
    cx: &Context,
    leaderboard: &Leaderboard,
    found: &LeaderboardPage,
    asker: &str,
    omits_imported: bool,
) -> Message {
    let (words, &PageRequest { scope, season, page, .. }) = (&cx.words, &found.shown);
    let (is_final, has_scopes) =
        (season < cx.tx.settings.season, !matches!(leaderboard.source, ScoreSource::Wallets));
    let paging = Paging::new(page as usize, found.entrants as usize);

    let reach = if has_scopes { scope } else { Scope::Server };
    let title = say!(words, "leaderboard-title", board = &leaderboard.title, scope = reach.to_string());
    let listed = lines(found.lines.iter().map(|placing| line(words, leaderboard, placing)));
    let imported = if omits_imported { say!(words, "leaderboard-import-waits") } else { String::new() };
    let text = paragraphs([listed, askers_place(words, leaderboard, found, asker, is_final), imported]);
    let period = match is_final {
        true => say!(words, "leaderboard-season-final", season = season),
        false => say!(words, "leaderboard-season", season = season),
    };

    let turn_to =
        |scope, page| controls::Leaderboard { board: leaderboard.name.clone(), scope, season, page };
    let other = if scope == Scope::Server { Scope::Channel } else { Scope::Server };
    let switch = has_scopes
        .then(|| turn_to(other, 0).button("🔭", say!(words, "leaderboard-scope", scope = other.to_string())));
    let choices = cx
        .directory
        .leaderboards
        .iter()
        .map(|it| Choice { label: words.say(&it.title), value: it.name.to_string() });
    let placeholder = say!(words, "leaderboard-menu");
    let message = Message::card(colour::HALL, title, text)
        .footer(joined([period, paging.label(words)], " · "))
        .menu(Menu {
            id: controls::PickBoard { scope, season }.id(),
            placeholder,
            choices: choices.collect(),
        })
        .buttons(paging.buttons(words, |page| turn_to(scope, page)).into_iter().chain(switch));
    if page == 0 && !found.lines.is_empty() {
        message.picture(podium(words, leaderboard, &found.lines))
    } else {
        message
    }
}

fn line(words: &Words, leaderboard: &Leaderboard, placing: &Placing) -> String {
    let medal = ["🥇", "🥈", "🥉"].get(placing.place as usize - 1).copied().unwrap_or_default();
    let (place, score) = (words.number(placing.place), words.say(&(leaderboard.score)(placing)));
    sentences([format!("**{place}.** {} {score}", escape(&placing.name)), medal.to_owned()])
}

fn askers_place(
    words: &Words,
    leaderboard: &Leaderboard,
    found: &LeaderboardPage,
    asker: &str,
    is_final: bool,
) -> String {
    let (member, entrants) = (bold(asker), found.entrants);
    let advice = if is_final { String::new() } else { words.say(&leaderboard.way_in) };
    match (&found.asker, leaderboard.ranks) {
        _ if found.lines.is_empty() && is_final => say!(words, "leaderboard-empty-final"),
        _ if found.lines.is_empty() => sentences([say!(words, "leaderboard-empty"), advice]),
        (Some(own), Ranks::Pieces) => say!(
            words,
            "leaderboard-own-piece",
            member = member,
            place = own.place,
            entrants = entrants,
            piece = escape(&own.name),
            score = (leaderboard.score)(own),
        ),
        (Some(own), _) => {
            let score = (leaderboard.score)(own);
            say!(
                words,
                "leaderboard-own",
                member = member,
                place = own.place,
                entrants = entrants,
                score = score
            )
        }
        (None, Ranks::TypedNames) => String::new(),
        (None, _) => sentences([say!(words, "leaderboard-absent", member = member), advice]),
    }
}

fn podium(words: &Words, leaderboard: &Leaderboard, placings: &[Placing]) -> Picture {
    let medallist = |placing: &Placing| Medallist {
        place: placing.place,
        name: placing.name.clone(),
        figure: words.say(&(leaderboard.short_score)(placing)),
    };
    let medallists: Vec<Medallist> = placings.iter().take(3).map(medallist).collect();
    let told = medallists
        .iter()
        .map(|it| say!(words, "leaderboard-alt-medallist", name = &it.name, score = &it.figure));
    let alt = say!(words, "leaderboard-alt", medallists = and_list(told, 3));
    Picture::new(Podium { caption: words.say(&leaderboard.title), medallists }, words, &alt)
}
