//! What every game's message has in common: players, deadlines, stakes and results.

use super::spec::Spec;
use crate::chat::colour;
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, command, escape, lines, mention, relative};
use crate::hall::balances::{coins, cut_note};
use crate::rules::ids::UserId;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::stakes::GAMES_A_DAY;
use crate::rules::table::{MIN_MOVES, Mode, Phase, Table};
use crate::words::{Argument, Phrase, Words, and_list, signed};
use crate::{phrase, say};

/// More would not fit, were every name as long as it can be.
pub(super) const NAMES_IN_A_LOBBY: usize = 24;

/// How many lines the catalogue has for a happening that recurs.
const WORDINGS: usize = 5;

/// A table, for showing in one language. It decides nothing.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub table: &'a Table,
    pub spec: &'a Spec,
    pub words: &'a Words,
}

impl View<'_> {
    /// Unescaped, as a picture wants it. Namesakes are told apart by their seats.
    pub fn raw_name(&self, seat: Seat) -> String {
        match &self.table.players[seat].member {
            Some(member) if member.user.is_some() => {
                let mut others = self.table.players.iter().filter_map(|player| player.member.as_ref());
                let has_namesake = others
                    .any(|other| other.key != member.key && other.name.eq_ignore_ascii_case(&member.name));
                if has_namesake { format!("{} #{}", member.name, seat + 1) } else { member.name.clone() }
            }
            Some(_) => say!(self.words, "former-member"),
            None => self.words.say(&(self.spec.computer_name)(seat)),
        }
    }

    pub fn raw_names(&self) -> Vec<String> {
        self.table.seats().map(|seat| self.raw_name(seat)).collect()
    }

    /// Escaped, and in bold.
    pub fn name(&self, seat: Seat) -> String {
        bold(&self.raw_name(seat))
    }

    pub fn names(&self, seats: impl IntoIterator<Item = Seat>, most: usize) -> Argument {
        Self::listed(seats, most, |seat| self.name(seat))
    }

    /// Which of a happening's wordings to use. It differs from one `occasion` to the next, and stays the same
    /// whenever that one is shown.
    pub fn wording(&self, occasion: usize) -> usize {
        (self.table.id.0 as usize * 3 + occasion) % WORDINGS
    }

    /// Of hundreds of seats, only those that are shown are named.
    pub fn listed(
        seats: impl IntoIterator<Item = Seat>,
        most: usize,
        name: impl Fn(Seat) -> String,
    ) -> Argument {
        let names = seats
            .into_iter()
            .enumerate()
            .map(|(index, seat)| if index < most { name(seat) } else { String::new() });
        and_list(names, most)
    }

    pub fn title(&self) -> String {
        self.words.say(&self.spec.title)
    }

    /// An embed under the game's title, which turns to gold once it is over.
    pub fn card(&self, text: String) -> Message {
        if self.table.is_over() {
            Message::card(colour::GOLD, say!(self.words, "title-game-over", game = self.title()), text)
        } else {
            Message::card(self.spec.colour, format!("{} {}", self.spec.emoji, self.title()), text)
        }
    }

    /// Adds a line that notifies these seats' members.
    pub fn calling(&self, message: Message, seats: &[Seat], line: impl Fn(Argument) -> Phrase) -> Message {
        let users: Vec<UserId> =
            seats.iter().filter_map(|&seat| self.table.players.get(seat)?.user()).collect();
        if users.is_empty() {
            return message;
        }
        let line = line(and_list(users.iter().map(|&user| mention(user)), users.len()));
        message.calling(users, self.words.say(&line))
    }

    pub fn deadline(&self) -> String {
        self.table.deadline.map(|due| say!(self.words, "deadline", when = relative(due))).unwrap_or_default()
    }

    /// The label of a button that takes the stake.
    pub fn staking(&self, label: String) -> String {
        match self.table.state.terms.stake {
            0 => label,
            stake => say!(self.words, "button-staking", label = label, stake = stake),
        }
    }

    /// What rides on a game under way.
    pub fn stakes(&self) -> String {
        lines([self.coins_at_stake(), self.reward()])
    }

    pub(super) fn reward(&self) -> String {
        let Some(reward) = self.table.state.terms.reward.as_ref().map(|it| bold(&it.name)) else {
            return String::new();
        };
        match self.table.settlement().map(|settlement| settlement.rewarded) {
            None => say!(self.words, "table-reward", reward = reward),
            Some(Some(seat)) => {
                say!(self.words, "table-reward-won", player = self.name(seat), reward = reward)
            }
            Some(None) => say!(self.words, "table-reward-unwon", reward = reward),
        }
    }

    fn coins_at_stake(&self) -> String {
        let (table, words) = (self.table, self.words);
        match table.state.mode {
            Mode::Friendly if table.state.has_returner => say!(words, "friendly-returned"),
            Mode::Friendly if !table.state.newcomers.is_empty() => say!(words, "friendly-newcomer"),
            Mode::Friendly if matches!(table.state.phase, Phase::Knockout(_)) => {
                say!(words, "friendly-tournament", games = GAMES_A_DAY)
            }
            Mode::Friendly => say!(words, "friendly", games = GAMES_A_DAY),
            _ if table.state.parent.is_some() => say!(words, "tournament-match"),
            _ if table.pot() > 0 => say!(words, "pot", coins = coins(table.pot())),
            _ => String::new(),
        }
    }

    /// What a finished game paid and moved.
    pub fn settlement(&self) -> String {
        let (Some(settlement), words) = (self.table.settlement(), self.words) else { return String::new() };
        let share = |&(seat, won): &(Seat, i64)| {
            say!(words, "pot-share", player = self.name(seat), coins = coins(won))
        };
        let pot = match self.table.state.mode {
            Mode::Friendly => self.coins_at_stake(),
            _ if !settlement.winnings.is_empty() => {
                say!(words, "pot-shared", shares = and_list(settlement.winnings.iter().map(share), 4))
            }
            _ if self.table.state.terms.stake > 0 && settlement.disqualified.is_empty() => {
                say!(words, "pot-returned")
            }
            _ => String::new(),
        };
        let rating = |&(seat, [before, after]): &(Seat, [i64; 2])| {
            format!("{} {} ({})", self.name(seat), words.number(after), words.show(&signed(after - before)))
        };
        let ratings = match self.table.state.mode {
            Mode::Practice => aside(say!(words, "practice")),
            _ if settlement.ratings.is_empty() => String::new(),
            _ => say!(words, "ratings-moved", ratings = and_list(settlement.ratings.iter().map(rating), 4)),
        };
        lines([pot, self.withheld(), self.reward(), cut_note(words, settlement.cut), ratings])
    }

    /// Why a winner got less than the rules would give them. Empty if nobody did.
    pub fn withheld(&self) -> String {
        let Some(settlement) = self.table.settlement() else { return String::new() };
        let words = self.words;
        let (reset, banned): (Vec<Seat>, Vec<Seat>) =
            settlement.disqualified.iter().partition(|seat| self.table.state.voided.contains(seat));
        let disqualified = |(seats, cause): (Vec<Seat>, &str)| {
            (!seats.is_empty())
                .then(|| say!(words, "winner-disqualified", cause = cause, players = self.names(seats, 4)))
        };
        let notes = [
            disqualified((banned, "banned")),
            disqualified((reset, "reset")),
            (settlement.capped > 0).then(|| say!(words, "pot-capped", coins = coins(settlement.capped))),
            settlement.is_cut_short.then(|| aside(say!(words, "cut-short", moves = usize::from(MIN_MOVES)))),
        ];
        lines(notes.into_iter().flatten())
    }

    pub fn usual_verdict(&self, outcome: &Outcome) -> Phrase {
        match outcome.winners.len() {
            0 => phrase!("verdict-draw"),
            count => phrase!("verdict-won", winners = self.names(outcome.winners.clone(), 6), count = count),
        }
    }

    /// For a game for two that `gone` have left.
    pub fn forfeit_verdict(&self, gone: &[Seat], winner: Seat) -> Phrase {
        let (quitter, winner) = (self.names(gone.to_vec(), 2), self.name(winner));
        if self.table.late_seats().is_empty() {
            phrase!("verdict-resigned", quitter = quitter, winner = winner)
        } else {
            phrase!("verdict-forfeited", quitter = quitter, winner = winner)
        }
    }

    pub fn usual_invitation(&self) -> String {
        let host = self.name(0);
        match self.table.challenged() {
            Some(rival) => say!(self.words, "invitation-challenge", host = host, rival = self.name(rival)),
            None if self.spec.is_for_two() => say!(self.words, "invitation-open-seat", host = host),
            None => say!(self.words, "invitation-open-game", host = host),
        }
    }

    /// Who has joined a lobby so far.
    pub fn guests(&self) -> String {
        let count = self.table.players.len();
        let guest = |seat: Seat| match &self.table.players[seat].piece {
            Some(piece) if count <= NAMES_IN_A_LOBBY / 2 => {
                format!("{} ({})", escape(&self.raw_name(seat)), escape(&piece.name))
            }
            _ => escape(&self.raw_name(seat)),
        };
        let names = Self::listed(self.table.seats(), NAMES_IN_A_LOBBY, guest);
        say!(self.words, "lobby-guests", count = count, seats = self.spec.most_seats(), names = names)
    }

    /// The refusal for someone who has no seat.
    pub fn bystander(&self) -> Phrase {
        if self.table.state.parent.is_some() {
            return phrase!("match-bystander", players = self.names(self.table.seats(), 2));
        }
        phrase!(
            "bystander",
            players = self.names(self.table.seats(), 2),
            start = command(&self.spec.start_command)
        )
    }
}
