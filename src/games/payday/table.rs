//! Pay Day, as the hall seats it.

use super::legend::{Legend, SQUARES_TERM, dollars, squares_of};
use super::rules::squares::Squares;
use super::rules::{FACES, Move, PayDay, ROLL, SQUARES, Square, TurnTaken};
use super::{store, view};
use crate::chat::reply::Message;
use crate::hall::proofs::DrawKind;
use crate::hall::tables::{Game, MoveButton, Spec, View, board};
use crate::hall::{Leaderboard, Result};
use crate::i18n::{Locale, LocalisedText};
use crate::rules::event::Event;
use crate::rules::ids::ChannelId;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::{Table, Terms};
use crate::rules::tags::Milestone;
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

pub const COLOUR: u32 = 0x2ecc71;

pub fn roll_draw() -> DrawKind {
    DrawKind::new(ROLL, FACES, |draw| localised!("payday-draw-roll", die = draw.nth()))
}

/// The usual squares take no room in the terms, and none in the proof.
pub async fn fix_squares(tx: &mut Tx, parent_channel: ChannelId, terms: &mut Terms) -> Result<()> {
    let own = Some(store::load(tx, parent_channel).await?).filter(|squares| *squares != Squares::default());
    terms.setting = own.as_ref().map(Squares::setting).unwrap_or_default();
    Ok(terms.set(SQUARES_TERM, own)?)
}

pub fn note_landing(tx: &mut Tx, table: &Table, seat: Seat, square: Square) {
    if let (Square::Lottery, Some(member)) = (square, table.players[seat].key()) {
        tx.publish(Event::Achieved { member, milestone: Milestone::new("lottery") });
    }
}

impl Game for PayDay {
    fn spec() -> Spec {
        let ratings = Leaderboard::of_ratings("payday", localised!("payday"), localised!("payday-way-in"));
        Spec { state_tag: "PayDay", colour: COLOUR, ..Spec::new("payday", "💵", localised!("payday")) }
            .rated_on(ratings.at_position(30))
            .in_tournaments("payday", localised!("payday-tournament"), localised!("payday"))
            .drawing([DrawKind::shuffle(SQUARES), DrawKind::first_move(2), roll_draw()])
    }

    fn how_to_play(locale: &Locale) -> String {
        view::summary(locale)
    }

    fn small_print(view: &View<'_>) -> String {
        Legend::of(view).key()
    }

    async fn fix_house_rules(tx: &mut Tx, parent_channel: ChannelId, terms: &mut Terms) -> Result<()> {
        fix_squares(tx, parent_channel, terms).await
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable) -> Result<Self> {
        Ok(Self::new(&squares_of(table), &mut table.state.dice))
    }

    fn board(&self, view: &View<'_>) -> Message {
        board::standard(self, view, view::position(self, view), &self.resigned)
            .picture(view::picture(self, view))
    }

    fn button(&self, _: &View<'_>, play: &Move) -> MoveButton {
        match play {
            Move::Roll => MoveButton::new("🎲", localised!("payday-roll")),
            Move::Pass => MoveButton::new("✋", localised!("payday-pass")).secondary(),
        }
    }

    fn invitation(view: &View<'_>) -> String {
        match view.table.challenged() {
            Some(rival) => {
                say!(view.locale, "payday-challenge", host = view.name(0), rival = view.name(rival))
            }
            None => view.default_invitation(),
        }
    }

    fn verdict(&self, view: &View<'_>, outcome: &Outcome) -> LocalisedText {
        let Some(winner) = outcome.first_winner() else { return localised!("payday-draw") };
        let [won, lost] = [winner, 1 - winner].map(|seat| dollars(view.locale, self.players[seat].money));
        localised!("payday-won", winner = view.name(winner), won = won, lost = lost)
    }

    fn objection(&self, seat: Seat, _: &Move) -> Option<LocalisedText> {
        (seat == self.to_move).then(|| localised!("payday-no-passes"))
    }

    async fn after_move(tx: &mut Tx, table: &mut StoredTable, (seat, turn): (Seat, TurnTaken)) -> Result<()> {
        if let TurnTaken::Landed { square, .. } = turn {
            note_landing(tx, table, seat, square);
        }
        Ok(())
    }
}
