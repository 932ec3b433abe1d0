//! Pay Day as a table game: its `Game` implementation and extensions.

use super::legend::{Legend, PayDayOptions, dollars, grid_button, grid_card};
use super::rules::squares::Squares;
use super::rules::{FACES, Move, PayDay, ROLL, SQUARES, Square, TurnTaken};
use super::{store, view};
use crate::chat::reply::Message;
use crate::hall::proofs::DrawKind;
use crate::hall::tables::{
    CustomText, Extensions, Game, GameView, HouseRules, MoveButton, MoveEffects, PrivateViews, Spec, View,
    board,
};
use crate::hall::{Leaderboard, Result};
use crate::i18n::{Locale, LocalisedText};
use crate::rules::event::Event;
use crate::rules::ids::ChannelId;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::Table;
use crate::rules::tags::Milestone;
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

pub const COLOUR: u32 = 0x2ecc71;

pub fn roll_draw() -> DrawKind {
    DrawKind::new(ROLL, FACES, |draw| localised!("payday-draw-roll", die = draw.nth()))
}

/// Copies the channel's squares into the options, and returns the proof's lines for them. Default squares are
/// left out of both.
pub async fn copy_squares(
    tx: &mut Tx,
    parent_channel: ChannelId,
    options: &mut PayDayOptions,
) -> Result<Vec<String>> {
    options.squares =
        Some(store::load(tx, parent_channel).await?).filter(|squares| *squares != Squares::default());
    Ok(options.squares.as_ref().map(Squares::setting).unwrap_or_default())
}

pub fn note_landing(tx: &mut Tx, table: &Table, seat: Seat, square: Square) {
    if let (Square::Lottery, Some(member)) = (square, table.players[seat].key()) {
        tx.publish(Event::Achieved { member, milestone: Milestone::new("lottery") });
    }
}

pub fn extensions() -> Extensions<PayDay> {
    Extensions::none().custom_text().house_rules().move_effects().private_views()
}

impl Game for PayDay {
    type Options = PayDayOptions;
    type Result = ();

    fn spec() -> Spec {
        let ratings = Leaderboard::of_ratings("payday", localised!("payday"), localised!("payday-way-in"));
        Spec { colour: COLOUR, ..Spec::new("payday", "💵", localised!("payday")) }
            .rated_on(ratings.at_position(30))
            .in_tournaments("payday", localised!("payday-tournament"), localised!("payday"))
            .drawing([DrawKind::shuffle(SQUARES), DrawKind::first_move(2), roll_draw()])
    }

    fn how_to_play(locale: &Locale) -> String {
        view::summary(locale)
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable, options: PayDayOptions) -> Result<Self> {
        Ok(Self::new(&options.squares.unwrap_or_default(), &mut table.state.dice))
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        board::with_verdict(self, view, view::position(self, view), &self.resigned, |outcome| {
            verdict(self, view, outcome)
        })
        .picture(view::picture(self, view))
        .or_as_text(view::grid(self, view), Some(grid_button(view)))
    }

    fn button(&self, _: &GameView<'_, Self>, play: &Move) -> MoveButton {
        match play {
            Move::Roll => MoveButton::new("🎲", localised!("payday-roll")),
            Move::Pass => MoveButton::new("✋", localised!("payday-pass")).secondary(),
        }
    }
}

impl CustomText for PayDay {
    fn invitation(view: &GameView<'_, Self>) -> String {
        match view.table.challenged() {
            Some(rival) => {
                say!(view.locale, "payday-challenge", host = view.name(0), rival = view.name(rival))
            }
            None => view.default_invitation(),
        }
    }

    fn small_print(view: &GameView<'_, Self>) -> String {
        Legend::of(view).key()
    }

    fn objection(&self, seat: Seat, _: &Move) -> Option<LocalisedText> {
        (seat == self.to_move).then(|| localised!("payday-no-passes"))
    }
}

impl PrivateViews for PayDay {
    fn private_view(&self, view: &GameView<'_, Self>, _: Option<Seat>) -> Option<Message> {
        Some(grid_card(view, view::grid(self, view)))
    }
}

impl HouseRules for PayDay {
    async fn apply_house_rules(
        tx: &mut Tx,
        parent_channel: ChannelId,
        options: &mut PayDayOptions,
    ) -> Result<Vec<String>> {
        copy_squares(tx, parent_channel, options).await
    }
}

impl MoveEffects for PayDay {
    async fn after_move(tx: &mut Tx, table: &mut StoredTable, (seat, turn): (Seat, TurnTaken)) -> Result<()> {
        if let TurnTaken::Landed { square, .. } = turn {
            note_landing(tx, table, seat, square);
        }
        Ok(())
    }
}

fn verdict(game: &PayDay, view: &View<'_>, outcome: &Outcome) -> LocalisedText {
    let Some(winner) = outcome.first_winner() else { return localised!("payday-draw") };
    let [won, lost] = [winner, 1 - winner].map(|seat| dollars(view.locale, game.players[seat].money));
    localised!("payday-won", winner = view.name(winner), won = won, lost = lost)
}
