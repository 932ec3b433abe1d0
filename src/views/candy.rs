//! Candy Catchers: the board that both forms share, and the hosted game.

use super::action::Action;
use super::pictures::{Bar, CandyChart, Scene};
use super::refusal::{self, Refusal, because};
use super::{colour, picture, table};
use crate::chat::reply::{Field, Form, Message, Picture, Style};
use crate::chat::text::{bold, figure, lines, list, paragraphs, quote, signed};
use crate::rules::candy::hosted::{BadGold, HostedGame};
use crate::rules::candy::roster::{BadRoster, Fault};
use crate::rules::candy::{CANDY, Event, MOST_PLAYERS, Omen, RAIN, Standings};
use crate::rules::gathering::{Ending, Gathering};
use crate::rules::table::Seat;

const EXAMPLE: &str = "Batman 5, Katniss Everdeen 4";

/// Standings, with what is needed to show them.
pub(super) struct Scoreboard<'a> {
    pub names: Vec<&'a str>,
    pub now: &'a Standings,
    /// Before the last event or round.
    pub before: Option<&'a Standings>,
}

impl Scoreboard<'_> {
    fn change(&self, player: Seat) -> i64 {
        self.before.map_or(0, |before| self.now.candy(player) - before.candy(player))
    }

    fn listed(&self, players: impl IntoIterator<Item = Seat>, most: usize) -> String {
        list(players.into_iter().map(|player| bold(self.names[player])), most)
    }

    /// `note` adds to a player's line.
    pub fn lines(&self, note: impl Fn(Seat) -> String) -> String {
        lines((1..).zip(self.now.stashes()).map(|(place, stash)| {
            let change = Some(self.change(stash.player)).filter(|&change| change != 0);
            let change = change.map(|change| format!(" ({})", signed(change))).unwrap_or_default();
            let name = crate::chat::text::escape(self.names[stash.player]);
            format!("**{place}.** {name} **{}** 🍬{change}{}", figure(stash.candy), note(stash.player))
        }))
    }

    /// Those who ran out of candy, as opposed to leaving by forfeit.
    pub fn drop_outs(&self, forfeited: &[Seat]) -> String {
        let is_broke = |player: &Seat| self.now.candy(*player) == 0 && !forfeited.contains(player);
        let gone: Vec<Seat> = self.before.iter().flat_map(|b| b.players()).filter(is_broke).collect();
        let verb = if gone.len() == 1 { "drops" } else { "drop" };
        if gone.is_empty() { String::new() } else { format!("💀 {} {verb} out.", self.listed(gone, 10)) }
    }

    pub fn verdict(&self) -> String {
        match &self.now.leaders()[..] {
            [] => "The arena is empty. The Big Bully has it all, and there is no winner.".to_owned(),
            [winner] => format!(
                "👑 {} wins with {} candy! Their District roars.",
                bold(self.names[*winner]),
                figure(self.now.candy(*winner))
            ),
            tied => format!(
                "👑 {} share the win with {} candy each!",
                self.listed(tied.to_vec(), 6),
                figure(self.now.candy(tied[0]))
            ),
        }
    }

    /// `met` is the order in which the event found the players.
    pub fn narrate(&self, event: Event, met: &Standings, shielded: &[Seat]) -> String {
        let (emoji, label) = look(event.omen());
        let leader = met.players().next();
        let story = match event {
            Event::Gold { player, amount } => {
                format!("{} stumbles on a hoard of {} candy.", bold(self.names[player]), figure(amount))
            }
            Event::Rain => format!("The Districts send parachutes, and everyone gains {RAIN}."),
            Event::Theft => {
                match met.players().step_by(2).filter(|player| !shielded.contains(player)).collect::<Vec<_>>()
                {
                    robbed if robbed.is_empty() => "The Big Bully finds nothing but shields.".to_owned(),
                    robbed => format!("The Big Bully takes half from {}.", self.listed(robbed, 4)),
                }
            }
            Event::ToughLuck if met.stashes().len() < 2 => {
                "The leader looks around, but there is nobody to pay.".to_owned()
            }
            Event::ToughLuck if leader.is_some_and(|leader| shielded.contains(&leader)) => {
                format!("{} hides behind a shield and shares nothing.", self.listed(leader, 1))
            }
            Event::ToughLuck => {
                format!("{} must share: one candy each, from last place up.", self.listed(leader, 1))
            }
        };
        format!("{emoji} **{label}!** {story}")
    }

    pub fn chart(&self, caption: String, is_final: bool) -> Picture {
        let winners = if is_final { self.now.leaders() } else { Vec::new() };
        let out = (0..self.names.len()).filter(|&player| self.now.candy(player) == 0);
        let bar = |player: Seat| Bar {
            name: self.names[player].to_owned(),
            candy: self.now.candy(player),
            change: self.change(player),
            winner: winners.contains(&player),
        };
        let bars: Vec<Bar> = self.now.players().chain(out).map(bar).collect();
        let alt = format!(
            "Candy as bars: {}.",
            list(bars.iter().map(|bar| format!("{} {}", bar.name, bar.candy)), 8)
        );
        picture(Scene::Candy(CandyChart { caption, bars }), &alt)
    }
}

pub(super) fn look(omen: Omen) -> (&'static str, &'static str) {
    match omen {
        Omen::Gold => ("💰", "Struck Gold"),
        Omen::Rain => ("🌧️", "Raining Candy"),
        Omen::Theft => ("👹", "Theft"),
        Omen::ToughLuck => ("🍀", "Tough Luck"),
    }
}

pub(super) fn hosted(game: &Gathering, hosted: &HostedGame) -> Message {
    let names = hosted.names.iter().map(String::as_str).collect();
    let board =
        Scoreboard { names, now: &hosted.standings, before: hosted.last.as_ref().map(|(_, before)| before) };
    let host = bold(table::name(game, 0));
    let news = match &hosted.last {
        Some((event, before)) => lines([board.narrate(*event, before, &[]), board.drop_outs(&[])]),
        None => "The Districts are watching, and the Big Bully prowls.".to_owned(),
    };
    let footer = format!("Game {}", game.id);
    let Some(ending) = &game.state.ending else {
        let caption = hosted.last.as_ref().map_or("The hunt begins", |(event, _)| look(event.omen()).1);
        let (id, turn) = (game.id, game.turn());
        let events = [Omen::Gold, Omen::Rain, Omen::Theft, Omen::ToughLuck].map(|omen| {
            let (emoji, label) = look(omen);
            Action::Event { game: id, turn, omen }.button(emoji, label).primary()
        });
        let text =
            paragraphs([news, board.lines(|_| String::new()), format!("{host} calls the next event.")]);
        return Message::card(colour::CANDY, "🍬 Candy Catchers", text)
            .footer(footer)
            .picture(board.chart(caption.to_owned(), false))
            .buttons(events)
            .buttons([Action::Finish { game: id, turn }.button("🏁", "Finish").style(Style::Danger)]);
    };

    let played = matches!(ending, Ending::Played(_));
    let board = Scoreboard { before: board.before.filter(|_| hosted.is_empty()), ..board };
    let text = paragraphs([
        if hosted.is_empty() { news } else { String::new() },
        if played { board.verdict() } else { "The game was stopped, and nobody wins.".to_owned() },
        board.lines(|_| String::new()),
        if played && !hosted.is_ranked() {
            "-# Not ranked: that takes two players and an event.".to_owned()
        } else {
            String::new()
        },
    ]);
    Message::card(colour::GOLD, "🏁 Candy Catchers: game over", text)
        .footer(footer)
        .picture(board.chart("The final board".to_owned(), played))
        .buttons([
            Action::run("candy host").button("🍬", "Host another").primary(),
            Action::run("candy party").button("🎉", "Throw a party"),
        ])
}

pub fn roster_form() -> Form {
    let example = "Batman 5\nKatniss Everdeen 4\nPeter Parker".to_owned();
    let field =
        Field { id: "players", label: "One player a line, with their candy", example, multiline: true };
    Form { id: Action::Roster {}.id(), title: "Who enters the arena?", fields: vec![field] }
}

pub fn gold_form(game: &Gathering, hosted: &HostedGame) -> Form {
    let example = hosted.names_still_in().last().unwrap_or_default().to_owned();
    let fields = vec![
        Field { id: "player", label: "Who struck gold?", example, multiline: false },
        Field { id: "amount", label: "How much candy?", example: "3".to_owned(), multiline: false },
    ];
    Form { id: Action::Gold { game: game.id }.id(), title: "Struck Gold", fields }
}

pub fn no_game() -> Refusal {
    because("There is no Candy game running in this channel. Start one with `/candy host` or `/candy party`.")
}

pub fn party_runs_itself() -> Refusal {
    because("This channel's Candy game is a party, which draws its own events. `/candy board` shows it.")
}

impl From<BadGold> for Refusal {
    fn from(error: BadGold) -> Self {
        let range = format!("The amount must be a whole number from 1 to {}.", figure(CANDY.max));
        because(match error {
            BadGold::NotPositive | BadGold::TooMuch(_) => format!("Bad candy count...ignoring\n{range}"),
            BadGold::Player(miss) => {
                format!("Invalid player...ignoring\n{}", refusal::not_found("player", &miss, "").0)
            }
        })
    }
}

impl From<BadRoster> for Refusal {
    fn from(error: BadRoster) -> Self {
        because(match error {
            BadRoster::Empty => {
                format!("The roster is empty. Name 1 to {MOST_PLAYERS} players, as in `{EXAMPLE}`.")
            }
            BadRoster::TooMany => format!("That is more than {MOST_PLAYERS} players. Leave some out."),
            BadRoster::Entry { typed, fault } => {
                let fault = match fault {
                    Fault::Ambiguous => format!(
                        "is ambiguous. Put a comma between players, as in `{EXAMPLE}`; a name that ends in a number takes a colon, as in `Agent 47: 5`"
                    ),
                    Fault::Candy => {
                        format!("needs its candy as a whole number from 1 to {}", figure(CANDY.max))
                    }
                    Fault::Name(fault) => format!("has a name that {}", refusal::bad_name(fault)),
                    Fault::Repeated => {
                        "is in the roster twice. Give each player a name of their own".to_owned()
                    }
                };
                format!("The entry {} {fault}.", quote(&typed))
            }
        })
    }
}
