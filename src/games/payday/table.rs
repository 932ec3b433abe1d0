//! Pay Day, as the hall seats it.

use super::rules::{FACES, Move, PayDay, ROLL, SQUARES, Square, TurnTaken};
use super::view;
use crate::chat::reply::Message;
use crate::chat::text::{aside, lines};
use crate::hall::proofs::DrawKind;
use crate::hall::tables::{Game, MoveButton, Spec, View, board};
use crate::hall::{Leaderboard, Result};
use crate::rules::event::Event;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::Table;
use crate::rules::tags::Feat;
use crate::store::{StoredTable, Tx};
use crate::words::{Phrase, Words};
use crate::{phrase, say};

impl Game for PayDay {
    fn spec() -> Spec {
        let ratings = Leaderboard::of_ratings("payday", phrase!("payday"), phrase!("payday-way-in"));
        Spec { state_tag: "PayDay", colour: 0x2ecc71, ..Spec::new("payday", "💵", phrase!("payday")) }
            .rated_on(ratings.at_position(30))
            .in_tournaments("payday", phrase!("payday-tournament"), phrase!("payday"))
            .drawing([
                DrawKind::shuffle(SQUARES),
                DrawKind::first_move(2),
                DrawKind::new(ROLL, FACES, |draw| phrase!("payday-draw-roll", die = draw.nth())),
            ])
    }

    fn how_to_play(words: &Words) -> String {
        lines([view::summary(words), aside(view::legend(words))])
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable) -> Result<Self> {
        Ok(Self::new(&mut table.state.dice))
    }

    fn board(&self, view: &View<'_>) -> Message {
        board::usual(self, view, view::position(self, view), &self.resigned)
            .picture(view::picture(self, view))
    }

    fn button(play: &Move) -> MoveButton {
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
        let [won, lost] =
            [winner, 1 - winner].map(|seat| view::dollars(view.words, self.players[seat].money));
        phrase!("payday-won", winner = view.name(winner), won = won, lost = lost)
    }

    fn objection(&self, seat: Seat, _: &Move) -> Option<Phrase> {
        (seat == self.to_move).then(|| phrase!("payday-no-passes"))
    }

    async fn after_move(tx: &mut Tx, table: &Table, (seat, turn): (Seat, TurnTaken)) -> Result<()> {
        if let (TurnTaken::Landed { square: Square::Lottery, .. }, Some(member)) =
            (turn, table.players[seat].key())
        {
            tx.publish(Event::Achieved { member, feat: Feat::new("lottery"), game: table.id });
        }
        Ok(())
    }
}
