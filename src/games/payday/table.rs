//! Pay Day, as the hall seats it.

use super::legend::{Legend, SQUARES_TERM, dollars, squares_of};
use super::rules::squares::Squares;
use super::rules::{FACES, Move, PayDay, ROLL, SQUARES, Square, TurnTaken};
use super::{store, view};
use crate::chat::reply::Message;
use crate::hall::proofs::DrawKind;
use crate::hall::tables::{Game, MoveButton, Spec, View, board};
use crate::hall::{Leaderboard, Result};
use crate::rules::event::Event;
use crate::rules::ids::ChannelId;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::{Table, Terms};
use crate::rules::tags::Feat;
use crate::store::{StoredTable, Tx};
use crate::words::{Phrase, Words};
use crate::{phrase, say};

pub const COLOUR: u32 = 0x2ecc71;

pub fn roll_draw() -> DrawKind {
    DrawKind::new(ROLL, FACES, |draw| phrase!("payday-draw-roll", die = draw.nth()))
}

/// The usual squares take no room in the terms, and none in the proof.
pub async fn fix_squares(tx: &mut Tx, home: ChannelId, terms: &mut Terms) -> Result<()> {
    let own = Some(store::load(tx, home).await?).filter(|squares| *squares != Squares::default());
    terms.setting = own.as_ref().map(Squares::setting).unwrap_or_default();
    Ok(terms.set(SQUARES_TERM, own)?)
}

pub fn note_landing(tx: &mut Tx, table: &Table, seat: Seat, square: Square) {
    if let (Square::Lottery, Some(member)) = (square, table.players[seat].key()) {
        tx.publish(Event::Achieved { member, feat: Feat::new("lottery") });
    }
}

impl Game for PayDay {
    fn spec() -> Spec {
        let ratings = Leaderboard::of_ratings("payday", phrase!("payday"), phrase!("payday-way-in"));
        Spec { state_tag: "PayDay", colour: COLOUR, ..Spec::new("payday", "💵", phrase!("payday")) }
            .rated_on(ratings.at_position(30))
            .in_tournaments("payday", phrase!("payday-tournament"), phrase!("payday"))
            .drawing([DrawKind::shuffle(SQUARES), DrawKind::first_move(2), roll_draw()])
    }

    fn how_to_play(words: &Words) -> String {
        view::summary(words)
    }

    fn small_print(view: &View<'_>) -> String {
        Legend::of(view).key()
    }

    async fn fix_house_rules(tx: &mut Tx, home: ChannelId, terms: &mut Terms) -> Result<()> {
        fix_squares(tx, home, terms).await
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable) -> Result<Self> {
        Ok(Self::new(&squares_of(table), &mut table.state.dice))
    }

    fn board(&self, view: &View<'_>) -> Message {
        board::usual(self, view, view::position(self, view), &self.resigned)
            .picture(view::picture(self, view))
    }

    fn button(&self, _: &View<'_>, play: &Move) -> MoveButton {
        match play {
            Move::Roll => MoveButton::new("🎲", phrase!("payday-roll")),
            Move::Pass => MoveButton::new("✋", phrase!("payday-pass")).secondary(),
        }
    }

    fn invitation(view: &View<'_>) -> String {
        match view.table.challenged() {
            Some(rival) => {
                say!(view.words, "payday-challenge", host = view.name(0), rival = view.name(rival))
            }
            None => view.usual_invitation(),
        }
    }

    fn verdict(&self, view: &View<'_>, outcome: &Outcome) -> Phrase {
        let Some(winner) = outcome.first_winner() else { return phrase!("payday-draw") };
        let [won, lost] = [winner, 1 - winner].map(|seat| dollars(view.words, self.players[seat].money));
        phrase!("payday-won", winner = view.name(winner), won = won, lost = lost)
    }

    fn objection(&self, seat: Seat, _: &Move) -> Option<Phrase> {
        (seat == self.to_move).then(|| phrase!("payday-no-passes"))
    }

    async fn after_move(tx: &mut Tx, table: &mut StoredTable, (seat, turn): (Seat, TurnTaken)) -> Result<()> {
        if let TurnTaken::Landed { square, .. } = turn {
            note_landing(tx, table, seat, square);
        }
        Ok(())
    }
}
