//! The league's screen, and its lines on the home screen.

use super::components::{Attack, Revenge, ShowDefence, league_button};
use super::rivals;
use super::rules::{DEFENDERS_EDGE, FIGHTS, Leaguer};
use super::state::KIND;
use super::store::{self, LEAGUE, LastWeek, Report};
use crate::chat::component::Component;
use crate::chat::reply::{Button, Message, Style};
use crate::chat::text::{aside, bold, escape, joined, lines, paragraphs, relative, shorten};
use crate::games::arena::words::COLOUR;
use crate::games::career::components::home_button;
use crate::games::career::store::fights;
use crate::hall::balances::member_name;
use crate::hall::{Context, Result, Section, Subject};
use crate::i18n::Locale;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::leaderboard::{Period, Scope};
use crate::say;
use crate::store::{ScoreSource, Tx};

const NAME_ON_A_BUTTON: usize = 20;

pub async fn show(cx: &mut Context, member: MemberKey, leaguer: &Leaguer) -> Result<Message> {
    let left = leaguer.fights.left;
    let mut entries = Vec::new();
    let mut attacks = Vec::new();
    for (slot, &(rival, is_attacked)) in leaguer.rivals.iter().enumerate() {
        let (_, defender) = rivals::in_slot(cx, member, leaguer.day, slot, rival).await?;
        let (locale, side) = (&cx.locale, defender.side);
        entries.push(joined(
            [
                format!("{} {}", side.face, bold(&side.name)),
                defender
                    .owner
                    .map(|owner| say!(locale, "arena-owned-by", owner = escape(&owner)))
                    .unwrap_or_default(),
                if is_attacked { say!(locale, "league-attacked") } else { String::new() },
            ],
            " · ",
        ));
        let label = say!(locale, "league-button-attack", name = shorten(&side.name, NAME_ON_A_BUTTON));
        attacks.push(
            Attack { day: leaguer.day, slot }
                .button("⚔️", label)
                .primary()
                .disabled_if(is_attacked || left == 0),
        );
    }

    let (tx, locale) = (&mut cx.tx, &cx.locale);
    let reports = store::reports(tx, member).await?;
    let text = paragraphs([
        lines([fights_left(tx, locale, member, leaguer).await?, lines(entries)]),
        lines(reports.iter().map(|report| report_line(locale, report))),
        lines([place(tx, locale, member).await?, champion(tx, locale).await?]),
        aside(say!(locale, "league-rules", percent = DEFENDERS_EDGE)),
    ]);
    let revenge = reports.iter().filter(|report| left > 0 && report.can_be_avenged());
    Ok(Message::card(COLOUR, say!(locale, "league-title"), text)
        .buttons(attacks)
        .buttons(revenge.map(|report| revenge_button(locale, report)))
        .buttons([ShowDefence {}.button("🏰", say!(locale, "league-button-defence")), home_button(locale)]))
}

pub async fn on_home_screen(tx: &mut Tx, Subject { member, locale }: &Subject) -> Result<Section> {
    let mut leaguer = store::load(tx, *member).await?;
    if tx.restricted_until(*member).await?.is_none() {
        leaguer.fights.fill(FIGHTS, tx.now, tx.settings.today(tx.now));
    }
    let reports = store::reports(tx, *member).await?;
    let to_avenge = reports.iter().find(|report| report.can_be_avenged());
    let text = lines([
        match fights::is_open(tx, *member, &KIND).await? {
            true => say!(locale, "league-fight-waits"),
            false => fights_left(tx, locale, *member, &leaguer).await?,
        },
        to_avenge.or(reports.first()).map(|report| report_line(locale, report)).unwrap_or_default(),
        champion(tx, locale).await?,
    ]);
    let revenge = to_avenge.filter(|_| leaguer.fights.left > 0).map(|report| revenge_button(locale, report));
    Ok(Section { text, buttons: [league_button(locale)].into_iter().chain(revenge).collect(), figure: None })
}

async fn fights_left(tx: &mut Tx, locale: &Locale, member: MemberKey, leaguer: &Leaguer) -> Result<String> {
    if leaguer.fights.left > 0 {
        return Ok(say!(locale, "league-fights", count = leaguer.fights.left));
    }
    let next =
        tx.restricted_until(member).await?.unwrap_or(leaguer.fights.next_fill(tx.settings.today(tx.now)));
    Ok(say!(locale, "league-no-fights", when = relative(next)))
}

fn report_line(locale: &Locale, report: &Report) -> String {
    say!(
        locale,
        "league-report",
        member = member_name(locale, &report.attacker),
        was_beaten = report.was_beaten
    )
}

fn revenge_button(locale: &Locale, report: &Report) -> Button {
    let label =
        say!(locale, "league-button-revenge", name = shorten(&report.attacker.name, NAME_ON_A_BUTTON));
    Revenge { game: report.game }.button("🔥", label).style(Style::Danger)
}

async fn place(tx: &mut Tx, locale: &Locale, member: MemberKey) -> Result<String> {
    if tx.probation(member).await?.is_some() {
        return Ok(say!(locale, "league-newcomer"));
    }
    let when = relative(tx.settings.this_week(tx.now).end);
    let source = ScoreSource::Period(Period::Week);
    Ok(match tx.placing(&LEAGUE, source, Scope::Server, ChannelId(0), member).await? {
        Some(line) => say!(locale, "league-place", place = line.place, wins = line.score, when = when),
        None => say!(locale, "league-no-place", when = when),
    })
}

/// Names last week's champion, if that week had one.
async fn champion(tx: &mut Tx, locale: &Locale) -> Result<String> {
    let last: LastWeek = tx.server_setting().await?;
    let Some((champion, wins)) =
        last.champion.filter(|_| last.week + 1 == tx.settings.this_week(tx.now).number)
    else {
        return Ok(String::new());
    };
    Ok(say!(
        locale,
        "league-champion",
        member = member_name(locale, &tx.account(champion).await?.member),
        wins = wins
    ))
}
