//! One page of a leaderboard.

use super::components;
use super::podium::{Medallist, Podium};
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::paging::Paging;
use crate::chat::picture::Picture;
use crate::chat::reply::{Choice, Menu, Message};
use crate::chat::text::{bold, escape, joined, lines, paragraphs, sentences};
use crate::hall::{Context, Leaderboard, Ranks};
use crate::i18n::{Locale, and_list};
use crate::render::Portrait;
use crate::rules::leaderboard::{LeaderboardPage, PageRequest, Placing, Scope};
use crate::say;
use crate::store::ScoreSource;

pub fn page(
    cx: &Context,
    leaderboard: &Leaderboard,
    found: &LeaderboardPage,
    portraits: Vec<Portrait>,
    asker: &str,
    omits_imported: bool,
) -> Message {
    let locale = &cx.locale;
    let &PageRequest { scope, season, page, .. } = &found.shown;
    let is_final = season < cx.tx.settings.season && !matches!(leaderboard.source, ScoreSource::Period(_));
    let has_scopes = leaderboard.source.has_scopes();
    let paging = Paging::new(page as usize, found.entrants as usize);

    let reach = if has_scopes { scope } else { Scope::Server };
    let title = say!(locale, "leaderboard-title", board = &leaderboard.title, scope = reach.to_string());
    let listed = lines(found.lines.iter().map(|placing| line(locale, leaderboard, placing)));
    let imported = if omits_imported { say!(locale, "leaderboard-import-waits") } else { String::new() };
    let text = paragraphs([listed, askers_place(locale, leaderboard, found, asker, is_final), imported]);
    let period = match leaderboard.source {
        ScoreSource::Period(period) => say!(locale, "leaderboard-period", period = period.to_string()),
        _ if is_final => say!(locale, "leaderboard-season-final", season = season),
        _ => say!(locale, "leaderboard-season", season = season),
    };
    let turn_to =
        |scope, page| components::Leaderboard { board: leaderboard.name.clone(), scope, season, page };
    let other = if scope == Scope::Server { Scope::Channel } else { Scope::Server };
    let switch = has_scopes.then(|| {
        turn_to(other, 0).button("🔭", say!(locale, "leaderboard-scope", scope = other.to_string()))
    });
    let choices = cx
        .registry
        .leaderboards
        .iter()
        .map(|it| Choice { label: locale.say(&it.title), value: it.name.to_string() });
    let placeholder = say!(locale, "leaderboard-menu");
    let message = Message::card(colour::HALL, title, text)
        .footer(joined([period, paging.label(locale)], " · "))
        .menu(Menu {
            id: components::PickLeaderboard { scope, season }.id(),
            placeholder,
            choices: choices.collect(),
        })
        .buttons(paging.buttons(locale, |page| turn_to(scope, page)).into_iter().chain(switch));
    if page == 0 && !found.lines.is_empty() {
        message.picture(podium(locale, leaderboard, &found.lines, portraits))
    } else {
        message
    }
}

fn line(locale: &Locale, leaderboard: &Leaderboard, placing: &Placing) -> String {
    let medal = ["🥇", "🥈", "🥉"].get(placing.place as usize - 1).copied().unwrap_or_default();
    let place = locale.number(placing.place);
    let score = locale.say(&(leaderboard.score)(placing));
    sentences([format!("**{place}.** {} {score}", escape(&placing.name)), medal.to_owned()])
}

fn askers_place(
    locale: &Locale,
    leaderboard: &Leaderboard,
    found: &LeaderboardPage,
    asker: &str,
    is_final: bool,
) -> String {
    let member = bold(asker);
    let entrants = found.entrants;
    let advice = if is_final { String::new() } else { locale.say(&leaderboard.empty_hint) };
    match (&found.asker, leaderboard.ranks) {
        _ if found.lines.is_empty() && is_final => say!(locale, "leaderboard-empty-final"),
        _ if found.lines.is_empty() => sentences([say!(locale, "leaderboard-empty"), advice]),
        (Some(own), Ranks::Loadouts) => say!(
            locale,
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
                locale,
                "leaderboard-own",
                member = member,
                place = own.place,
                entrants = entrants,
                score = score
            )
        }
        (None, Ranks::TypedNames | Ranks::Loadouts) => String::new(),
        (None, _) => sentences([say!(locale, "leaderboard-absent", member = member), advice]),
    }
}

fn podium(
    locale: &Locale,
    leaderboard: &Leaderboard,
    placings: &[Placing],
    portraits: Vec<Portrait>,
) -> Picture {
    let medallist = |(placing, portrait): (&Placing, Portrait)| Medallist {
        place: placing.place,
        portrait,
        figure: locale.say(&(leaderboard.short_score)(placing)),
    };
    let medallists: Vec<Medallist> = placings.iter().zip(portraits).map(medallist).collect();
    let told = medallists
        .iter()
        .map(|it| say!(locale, "leaderboard-alt-medallist", name = &it.portrait.name, score = &it.figure));
    let alt = say!(locale, "leaderboard-alt", medallists = and_list(told, 3));
    Picture::new(Podium { caption: locale.say(&leaderboard.title), medallists }, locale, &alt)
}
