//! What every game's message has in common: players, deadlines, stakes and results.

use super::spec::Spec;
use crate::chat::colour;
use crate::chat::reply::Message;
use crate::chat::text::{aside, bold, command, escape, lines, mention, relative};
use crate::hall::balances::{coins, overflow_note};
use crate::i18n::{Argument, Locale, LocalisedText, and_list, signed};
use crate::render::Portrait;
use crate::rules::ids::UserId;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::prize::PrizeSplit;
use crate::rules::stakes::GAMES_A_DAY;
use crate::rules::table::{MIN_MOVES, Mode, Phase, Table};
use crate::{localised, say};

/// The most names that a lobby lists. More would not fit if every name were as long as it can be.
pub(super) const NAMES_IN_A_LOBBY: usize = 24;

/// Only a large tie has more winners.
const PRIZES_SHOWN: usize = 4;
/// How many wordings the catalogue has for a move event that recurs.
const WORDINGS: usize = 5;

/// A table, for showing in one language. It decides nothing.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub table: &'a Table,
    pub spec: &'a Spec,
    pub locale: &'a Locale,
}

impl View<'_> {
    /// A seat's name, unescaped for use in pictures. Players with the same name get their seat number added.
    pub fn raw_name(&self, seat: Seat) -> String {
        match &self.table.players[seat].member {
            Some(member) if member.user.is_some() => {
                let mut others = self.table.players.iter().filter_map(|player| player.member.as_ref());
                let has_namesake = others
                    .any(|other| other.key != member.key && other.name.eq_ignore_ascii_case(&member.name));
                if has_namesake { format!("{} #{}", member.name, seat + 1) } else { member.name.clone() }
            }
            Some(_) => say!(self.locale, "former-member"),
            None => self.locale.say(&(self.spec.computer_name)(seat)),
        }
    }

    pub fn raw_names(&self) -> Vec<String> {
        self.table.seats().map(|seat| self.raw_name(seat)).collect()
    }

    pub fn portrait(&self, seat: Seat) -> Portrait {
        Portrait::of(self.table.players[seat].member.as_ref(), self.raw_name(seat))
    }

    /// A seat's name, escaped and in bold.
    pub fn name(&self, seat: Seat) -> String {
        bold(&self.raw_name(seat))
    }

    pub fn names(&self, seats: impl IntoIterator<Item = Seat>, most: usize) -> Argument {
        Self::listed(seats, most, |seat| self.name(seat))
    }

    /// Which wording of a move event to use. It varies with `occasion`, and is the same whenever that one is redrawn.
    pub fn wording(&self, occasion: usize) -> usize {
        (self.table.id.0 as usize * 3 + occasion) % WORDINGS
    }

    /// Lists up to `most` seats. `name` is called only for those shown, since there can be hundreds.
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
        self.locale.say(&self.spec.title)
    }

    /// An embed under the game's title, which turns to gold once it is over.
    pub fn card(&self, text: String) -> Message {
        if self.table.is_over() {
            Message::card(colour::GOLD, say!(self.locale, "title-game-over", game = self.title()), text)
        } else {
            Message::card(self.spec.colour, format!("{} {}", self.spec.emoji, self.title()), text)
        }
    }

    /// Adds a line that notifies these seats' members.
    pub fn calling(
        &self,
        message: Message,
        seats: &[Seat],
        line: impl Fn(Argument) -> LocalisedText,
    ) -> Message {
        let users: Vec<UserId> =
            seats.iter().filter_map(|&seat| self.table.players.get(seat)?.user()).collect();
        if users.is_empty() {
            return message;
        }
        let line = line(and_list(users.iter().map(|&user| mention(user)), users.len()));
        message.calling(users, self.locale.say(&line))
    }

    pub fn deadline(&self) -> String {
        self.table.deadline.map(|due| say!(self.locale, "deadline", when = relative(due))).unwrap_or_default()
    }

    /// Adds the stake, if there is one, to the label of a button that takes it.
    pub fn staking(&self, label: String) -> String {
        match self.table.state.options.stake {
            0 => label,
            stake => say!(self.locale, "button-staking", label = label, stake = stake),
        }
    }

    /// What rides on a game under way.
    pub fn stakes(&self) -> String {
        lines([self.coins_at_stake(), self.reward()])
    }

    /// What a manager has put up, or who has won it.
    pub(super) fn reward(&self) -> String {
        lines([self.prize_coins(), self.named_reward()])
    }

    fn prize_coins(&self) -> String {
        let locale = self.locale;
        let Some(prize) = self.table.state.options.prize_coins else { return String::new() };
        let PrizeSplit { min_players, percents } = self.spec.prize_split;
        let won = |&(seat, won): &(Seat, i64)| {
            say!(locale, "table-coins-won", player = self.name(seat), coins = coins(won))
        };
        let is_split =
            percents.len() > 1 && (self.table.is_lobby() || self.table.players.len() >= min_players);
        let shares = and_list(percents.iter().map(|percent| format!("{percent}%")), percents.len());
        match self.table.settlement() {
            Some(settlement) => lines(settlement.prizes.iter().take(PRIZES_SHOWN).map(won)),
            None if is_split => {
                say!(
                    locale,
                    "table-coins-split",
                    coins = coins(prize),
                    players = min_players,
                    shares = shares
                )
            }
            None => say!(locale, "table-coins", coins = coins(prize)),
        }
    }

    fn named_reward(&self) -> String {
        let Some(reward) = self.table.state.options.reward.as_ref().map(|it| bold(&it.name)) else {
            return String::new();
        };
        match self.table.settlement().map(|settlement| settlement.rewarded) {
            None => say!(self.locale, "table-reward", reward = reward),
            Some(Some(seat)) => {
                say!(self.locale, "table-reward-won", player = self.name(seat), reward = reward)
            }
            Some(None) => say!(self.locale, "table-reward-unwon", reward = reward),
        }
    }

    fn coins_at_stake(&self) -> String {
        let table = self.table;
        let locale = self.locale;
        match table.state.mode {
            Mode::Friendly if table.state.has_returner => say!(locale, "friendly-returned"),
            Mode::Friendly if !table.state.newcomers.is_empty() => say!(locale, "friendly-newcomer"),
            Mode::Friendly if matches!(table.state.phase, Phase::Knockout(_)) => {
                say!(locale, "friendly-tournament", games = GAMES_A_DAY)
            }
            Mode::Friendly => say!(locale, "friendly", games = GAMES_A_DAY),
            _ if table.state.parent.is_some() => say!(locale, "tournament-match"),
            _ if table.pot() > 0 => say!(locale, "pot", coins = coins(table.pot())),
            _ => String::new(),
        }
    }

    /// What a finished game paid and moved.
    pub fn settlement(&self) -> String {
        let Some(settlement) = self.table.settlement() else { return String::new() };
        let locale = self.locale;
        let share = |&(seat, won): &(Seat, i64)| {
            say!(locale, "pot-share", player = self.name(seat), coins = coins(won))
        };
        let pot = match self.table.state.mode {
            Mode::Friendly => self.coins_at_stake(),
            _ if !settlement.winnings.is_empty() => {
                say!(locale, "pot-shared", shares = and_list(settlement.winnings.iter().map(share), 4))
            }
            _ if self.table.state.options.stake > 0 && settlement.disqualified.is_empty() => {
                say!(locale, "pot-returned")
            }
            _ => String::new(),
        };
        let rating = |&(seat, [before, after]): &(Seat, [i64; 2])| {
            format!("{} {} ({})", self.name(seat), locale.number(after), locale.show(&signed(after - before)))
        };
        let ratings = match self.table.state.mode {
            Mode::Practice => aside(say!(locale, "practice")),
            _ if settlement.ratings.is_empty() => String::new(),
            _ => say!(locale, "ratings-moved", ratings = and_list(settlement.ratings.iter().map(rating), 4)),
        };
        lines([pot, self.withheld(), self.reward(), overflow_note(locale, settlement.overflow), ratings])
    }

    /// Says why a winner got less than the rules would give them. Empty if nobody did.
    pub fn withheld(&self) -> String {
        let Some(settlement) = self.table.settlement() else { return String::new() };
        let locale = self.locale;
        let (reset, banned): (Vec<Seat>, Vec<Seat>) =
            settlement.disqualified.iter().partition(|seat| self.table.state.voided.contains(seat));
        let disqualified = |(seats, cause): (Vec<Seat>, &str)| {
            (!seats.is_empty())
                .then(|| say!(locale, "winner-disqualified", cause = cause, players = self.names(seats, 4)))
        };
        let notes = [
            disqualified((banned, "banned")),
            disqualified((reset, "reset")),
            (settlement.capped > 0).then(|| say!(locale, "pot-capped", coins = coins(settlement.capped))),
            settlement.is_cut_short.then(|| aside(say!(locale, "cut-short", moves = usize::from(MIN_MOVES)))),
        ];
        lines(notes.into_iter().flatten())
    }

    pub fn default_verdict(&self, outcome: &Outcome) -> LocalisedText {
        match outcome.winners.len() {
            0 => localised!("verdict-draw"),
            count => {
                localised!("verdict-won", winners = self.names(outcome.winners.clone(), 6), count = count)
            }
        }
    }

    /// The verdict of a game for two that the seats in `gone` have left.
    pub fn forfeit_verdict(&self, gone: &[Seat], winner: Seat) -> LocalisedText {
        let quitter = self.names(gone.to_vec(), 2);
        let winner = self.name(winner);
        if self.table.late_seats().is_empty() {
            localised!("verdict-resigned", quitter = quitter, winner = winner)
        } else {
            localised!("verdict-forfeited", quitter = quitter, winner = winner)
        }
    }

    pub fn default_invitation(&self) -> String {
        let host = self.name(0);
        match self.table.challenged() {
            Some(rival) => say!(self.locale, "invitation-challenge", host = host, rival = self.name(rival)),
            None if self.spec.is_for_two() => say!(self.locale, "invitation-open-seat", host = host),
            None => say!(self.locale, "invitation-open-game", host = host),
        }
    }

    /// Who has joined a lobby so far.
    pub fn guests(&self) -> String {
        let count = self.table.players.len();
        let guest = |seat: Seat| match &self.table.players[seat].loadout {
            Some(loadout) if count <= NAMES_IN_A_LOBBY / 2 => {
                format!("{} ({})", escape(&self.raw_name(seat)), escape(&loadout.name))
            }
            _ => escape(&self.raw_name(seat)),
        };
        let names = Self::listed(self.table.seats(), NAMES_IN_A_LOBBY, guest);
        say!(self.locale, "lobby-guests", count = count, seats = self.spec.max_seats(), names = names)
    }

    /// The refusal for someone who has no seat.
    pub fn not_a_player(&self) -> LocalisedText {
        if self.table.state.parent.is_some() {
            return localised!("match-bystander", players = self.names(self.table.seats(), 2));
        }
        localised!(
            "bystander",
            players = self.names(self.table.seats(), 2),
            start = command(&self.spec.start_command)
        )
    }
}
