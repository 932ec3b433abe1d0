//! The party as a table game: its `Game` implementation and extensions.

use serde::{Deserialize, Serialize};

use super::party_story::{self, choice_emoji};
use super::rules::party::{DEFAULT_ROUNDS, MIN_PARTY_SIZE, Party, ShieldRaised};
use super::rules::round::{
    DIG_DRAW, DIG_ODDS, EVENT_DRAW, GOLD_AMOUNT_DRAW, GOLD_PLAYER_DRAW, MAX_GOLD, Move, event_kind_at,
};
use super::rules::{DEFAULT_CANDY, MAX_PLAYERS};
use super::scoreboard::event_name;
use super::spec::candy_spec;
use crate::chat::component::Component;
use crate::chat::reply::Message;
use crate::chat::text::{aside, lines};
use crate::hall::components::{AskToResign, Peek};
use crate::hall::proofs::DrawKind;
use crate::hall::tables::{
    CustomText, Extensions, Game, GameView, MoveButton, MoveEffects, PrivateViews, Spec, board,
};
use crate::hall::{Leaderboard, Result};
use crate::i18n::{Locale, LocalisedText};
use crate::rules::outcome::Seat;
use crate::rules::tags::Reason;
use crate::rules::wallet::{Item, Shortfall};
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

pub const SHIELD_RAISED: Reason = Reason::new("shield");

#[derive(Default, Serialize, Deserialize)]
pub struct PartyOptions {
    /// The number of rounds that the host asked for. None for the default.
    pub rounds: Option<u32>,
}

impl PartyOptions {
    fn rounds(&self) -> u32 {
        self.rounds.unwrap_or(DEFAULT_ROUNDS)
    }
}

pub fn extensions() -> Extensions<Party> {
    Extensions::none().custom_text().private_views().move_effects()
}

impl Game for Party {
    type Options = PartyOptions;
    type Result = ();

    fn spec() -> Spec {
        let spec = Spec {
            seats: 2..=MAX_PLAYERS,
            computers_fill_to: MIN_PARTY_SIZE,
            computer_name: |seat| localised!("party-computer", number = seat % MIN_PARTY_SIZE),
            message_per_round: true,
            night: Some("party"),
            ..candy_spec("party", localised!("party"), "candy party")
        };
        spec.rated_on(
            Leaderboard::of_ratings("candy", localised!("party"), localised!("party-way-in")).at_position(40),
        )
        .drawing([
            DrawKind::shuffle(MAX_PLAYERS),
            DrawKind::new(EVENT_DRAW, 100, |draw| {
                localised!("party-draw-event", event = event_name(event_kind_at(draw.value as usize)))
            })
            .opening_a_round(),
            DrawKind::new(DIG_DRAW, DIG_ODDS, |draw| localised!("party-draw-dig", pays = draw.value == 0)),
            DrawKind::between(GOLD_PLAYER_DRAW, 2, MAX_PLAYERS, |draw| {
                localised!("party-draw-gold-player", place = draw.nth())
            }),
            DrawKind::new(GOLD_AMOUNT_DRAW, MAX_GOLD, |draw| {
                localised!("party-draw-gold-amount", candy = draw.nth())
            }),
            DrawKind::computer(),
        ])
    }

    fn how_to_play(locale: &Locale) -> String {
        lines([say!(locale, "party-summary", candy = DEFAULT_CANDY), lines(party_story::choices(locale))])
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable, options: PartyOptions) -> Result<Self> {
        Ok(Self::new(table.players.len(), options.rounds(), &mut table.state.dice))
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        let game = view.table.id;
        let label = say!(view.locale, "party-peek", is_over = view.table.is_over());
        let peek = Peek { game }.button("👀", label);
        let last_row = match view.table.is_over() {
            false => vec![peek, AskToResign { game }.button("🚪", say!(view.locale, "button-leave"))],
            true => Vec::from_iter(party_story::is_big(view).then_some(peek)),
        };
        party_story::board(self, view).buttons(board::buttons(self, view)).buttons(last_row)
    }

    fn button(&self, _: &GameView<'_, Self>, play: &Move) -> MoveButton {
        let button =
            MoveButton::new(choice_emoji(*play), localised!("party-choice", choice = play.to_string()));
        if *play == Move::Shield { button.secondary() } else { button }
    }
}

impl CustomText for Party {
    fn invitation(view: &GameView<'_, Self>) -> String {
        say!(view.locale, "party-invitation", host = view.name(0), rounds = view.options.rounds())
    }

    fn small_print(view: &GameView<'_, Self>) -> String {
        aside(match view.table.state.options.stake {
            0 if !view.table.state.options.has_a_managers_prize() => {
                say!(view.locale, "party-computers-fill", full = MIN_PARTY_SIZE)
            }
            _ => say!(view.locale, "party-needs-two"),
        })
    }

    fn objection(&self, seat: Seat, _: &Move) -> Option<LocalisedText> {
        Some(if self.standings.candy(seat) == 0 {
            localised!("party-eliminated")
        } else {
            localised!("party-shield-used")
        })
    }

    fn closed_round(&self, view: &GameView<'_, Self>, round: u32) -> Option<Message> {
        Some(party_story::closed(self, view, round))
    }
}

impl PrivateViews for Party {
    fn private_view(&self, view: &GameView<'_, Self>, seat: Option<Seat>) -> Option<Message> {
        Some(party_story::in_full(self, view, seat))
    }
}

impl MoveEffects for Party {
    /// Checks that each chosen shield is still in its owner's wallet. A shield is paid for only when its round
    /// resolves, since an earlier ledger row would give the choice away.
    async fn before_move(
        &mut self,
        tx: &mut Tx,
        table: &StoredTable,
        play: Option<(Seat, &Move)>,
    ) -> Result<()> {
        for (seat, member) in table.members() {
            let is_choosing = play == Some((seat, &Move::Shield));
            if (is_choosing || self.shield_bearers().contains(&seat)) && tx.wallet(member).await?.shields == 0
            {
                if is_choosing {
                    return Err(Shortfall { item: Item::Shields, needed: 1, held: 0 }.into());
                }
                self.guard_instead(seat);
            }
        }
        Ok(())
    }

    async fn after_move(
        tx: &mut Tx,
        table: &mut StoredTable,
        ShieldRaised(seat): ShieldRaised,
    ) -> Result<()> {
        if let Some(member) = table.players[seat].key() {
            tx.spend(member, Item::Shields, 1, SHIELD_RAISED, Some(table.id)).await??;
        }
        Ok(())
    }
}
