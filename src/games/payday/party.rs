//! The Pay Day party as a table game: its `Game` implementation and extensions.

use super::legend::{Legend, PayDayOptions, change, dollars, grid_button, grid_card};
use super::party_view;
use super::rules::party::{LATE_DIE, MAX_WORKERS, Move, PayDayParty};
use super::rules::{FIRST_MONEY, PayDay, SQUARES, Square};
use super::table::{copy_squares, note_landing, roll_draw};
use crate::chat::reply::{Message, Style};
use crate::chat::text::{aside, isolate, lines, paragraphs, shorten};
use crate::hall::components::Shortcut;
use crate::hall::proofs::DrawKind;
use crate::hall::tables::defaults::time_limit_note;
use crate::hall::tables::{
    CustomText, Extensions, Game, GameView, HouseRules, Limit, MoveButton, MoveEffects, PrivateViews, Spec,
    board, resigning,
};
use crate::hall::{HelpBlurb, HelpPage, Leaderboard, Result};
use crate::i18n::{Locale, LocalisedText};
use crate::rules::ids::ChannelId;
use crate::rules::outcome::Seat;
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

pub fn help_page() -> HelpPage {
    HelpPage {
        name: "payday-party".to_owned(),
        emoji: "🎲",
        title: localised!("payday-party"),
        lesson: |locale, _| {
            paragraphs([
                say!(locale, "payday-party-lesson", seats = MAX_WORKERS),
                PayDayParty::how_to_play(locale),
                lines([aside(say!(locale, "payday-own-squares")), time_limit_note(locale)]),
            ])
        },
        starter: Some(Shortcut::new("payday party", "🎲", localised!("payday-party"))),
        on_first_page: Some(Style::Primary),
    }
}

pub fn help_blurb() -> HelpBlurb {
    let command = "payday party".to_owned();
    HelpBlurb {
        emoji: "🎲",
        title: localised!("payday-party"),
        command,
        tagline: |locale, _| say!(locale, "payday-party-tagline"),
        is_for_company: true,
    }
}

pub fn extensions() -> Extensions<PayDayParty> {
    Extensions::none().custom_text().house_rules().move_effects().private_views()
}

impl Game for PayDayParty {
    type Options = PayDayOptions;
    type Result = ();

    fn spec() -> Spec {
        let title = localised!("payday-party");
        let for_two = PayDay::spec();
        let ratings =
            Leaderboard::of_ratings("payday-party", title.clone(), localised!("payday-party-way-in"));
        let refusal = localised!(
            "already-playing",
            game = &title,
            board = crate::chat::text::command(&for_two.board_command)
        );
        let spec = Spec {
            colour: for_two.colour,
            seats: 2..=MAX_WORKERS,
            computers_fill_to: 2,
            limit: Limit::OnePerMember { refusal },

            start_command: "payday party".to_owned(),
            board_command: for_two.board_command,
            night: Some("payday-party"),
            ..Spec::new("payday-party", "🎲", title)
        };
        spec.rated_on(ratings.at_position(35)).drawing([
            DrawKind::shuffle(SQUARES),
            roll_draw(),
            DrawKind::between(LATE_DIE, 2, MAX_WORKERS + 1, |draw| {
                localised!("payday-draw-late-die", die = draw.nth())
            }),
            DrawKind::computer(),
        ])
    }

    fn how_to_play(locale: &Locale) -> String {
        say!(locale, "payday-party-rules", money = dollars(locale, FIRST_MONEY))
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable, options: PayDayOptions) -> Result<Self> {
        Ok(Self::new(table.players.len(), &options.squares.unwrap_or_default(), &mut table.state.dice))
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        board::standard(self, view, party_view::position(self, view), &self.gone)
            .picture(party_view::picture(self, view))
            .buttons(resigning::button(view))
            .or_as_text(party_view::grid(self, view), Some(grid_button(view)))
    }

    fn button(&self, view: &GameView<'_, Self>, &Move(index): &Move) -> MoveButton {
        let die = self.dice[index];
        let Some(tile) =
            self.picker().and_then(|seat| self.destination(seat, die)).map(|it| Legend::of(view).tile(it))
        else {
            return MoveButton::new("🏁", localised!("payday-die-finishes", die = die));
        };
        let square = isolate(shorten(&tile.name, 40));
        let money = change(view.locale, tile.money);
        let style = if tile.money < 0 { Style::Secondary } else { Style::Success };
        MoveButton {
            emoji: "🎲",
            label: localised!("payday-die", die = die, square = square, money = money),
            style,
        }
    }
}

impl CustomText for PayDayParty {
    fn invitation(view: &GameView<'_, Self>) -> String {
        say!(view.locale, "payday-party-invitation", host = view.name(0))
    }

    fn small_print(view: &GameView<'_, Self>) -> String {
        let field = match view.table.state.options.stake {
            0 if !view.table.state.options.has_a_managers_prize() => {
                say!(view.locale, "payday-party-computer")
            }
            _ => say!(view.locale, "payday-party-needs-two"),
        };
        lines([Legend::of(view).key(), aside(field)])
    }

    fn objection(&self, seat: Seat, _: &Move) -> Option<LocalisedText> {
        self.gone.contains(&seat).then(|| localised!("payday-party-gone"))
    }
}

impl PrivateViews for PayDayParty {
    fn private_view(&self, view: &GameView<'_, Self>, _: Option<Seat>) -> Option<Message> {
        Some(grid_card(view, party_view::grid(self, view)))
    }
}

impl HouseRules for PayDayParty {
    async fn apply_house_rules(
        tx: &mut Tx,
        parent_channel: ChannelId,
        options: &mut PayDayOptions,
    ) -> Result<Vec<String>> {
        copy_squares(tx, parent_channel, options).await
    }
}

impl MoveEffects for PayDayParty {
    async fn after_move(tx: &mut Tx, table: &mut StoredTable, (seat, square): (Seat, Square)) -> Result<()> {
        note_landing(tx, table, seat, square);
        Ok(())
    }
}
