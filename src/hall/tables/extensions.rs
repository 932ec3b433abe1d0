//! Which optional traits a game implements. Rust can't ask that of a type, so a game lists them.

use futures_util::future::BoxFuture;

use super::game::{Game, GameView};
use super::optional::{CheckedOffers, CustomText, HouseRules, MoveEffects, PrivateViews, Results};
use crate::chat::reply::Message;
use crate::hall::error::Result;
use crate::i18n::LocalisedText;
use crate::rules::dice::Dice;
use crate::rules::ids::{ChannelId, MemberKey};
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::stakes::{Payout, evenly};
use crate::rules::table::Player;
use crate::rules::turns::{Crowd, Payouts, TimedRounds};
use crate::store::{StoredTable, Tx};

type Async<'a, T> = BoxFuture<'a, Result<T>>;

/// The methods of a game's optional traits. For a trait that is not listed, they do what the hall does by default.
#[expect(clippy::type_complexity, reason = "each field repeats the signature of the method of its name")]
pub struct Extensions<G: Game> {
    pub(super) crowd_moves: fn(&G, Option<Seat>) -> Vec<G::Move>,
    pub(super) play_from_crowd: fn(&mut G, MemberKey, G::Move) -> Vec<G::MoveEvent>,
    pub(super) close_round: fn(&mut G, &mut dyn Dice) -> Vec<G::MoveEvent>,
    pub(super) payouts: fn(&G, &[i64]) -> Vec<Payout>,
    pub(super) invitation: fn(&GameView<'_, G>) -> String,
    pub(super) small_print: fn(&GameView<'_, G>) -> String,
    pub(super) objection: fn(&G, Seat, &G::Move) -> Option<LocalisedText>,
    pub(super) called_off: fn(&G, &GameView<'_, G>) -> Option<Message>,
    pub(super) closed_round: fn(&G, &GameView<'_, G>, u32) -> Option<Message>,
    pub(super) private_view: fn(&G, &GameView<'_, G>, Option<Seat>) -> Option<Message>,
    pub(super) acknowledgement: fn(&G, &GameView<'_, G>, &G::Move) -> Option<LocalisedText>,
    pub(super) apply_house_rules:
        for<'a> fn(&'a mut Tx, ChannelId, &'a mut G::Options) -> Async<'a, Vec<String>>,
    pub(super) check_offer:
        for<'a> fn(&'a mut Tx, ChannelId, &'a mut G::Options, &'a mut [Player]) -> Async<'a, ()>,
    pub(super) before_move:
        for<'a> fn(&'a mut G, &'a mut Tx, &'a StoredTable, Option<(Seat, &'a G::Move)>) -> Async<'a, ()>,
    pub(super) after_move: for<'a> fn(&'a mut Tx, &'a mut StoredTable, G::MoveEvent) -> Async<'a, ()>,
    pub(super) at_end: Option<
        for<'a> fn(&'a G, &'a mut Tx, &'a StoredTable, G::Options, &'a Outcome) -> Async<'a, G::Result>,
    >,
    pub(super) refresh: for<'a> fn(&'a mut Tx, ChannelId, G::Result) -> Async<'a, G::Result>,
}

impl<G: Game> Extensions<G> {
    pub fn none() -> Self {
        Self {
            crowd_moves: |_, _| Vec::new(),
            play_from_crowd: |_, _, _| Vec::new(),
            close_round: |_, _| Vec::new(),
            payouts: |game, stakes| {
                game.outcome()
                    .map(|outcome| evenly(stakes.iter().sum(), &outcome.winners))
                    .unwrap_or_default()
            },
            invitation: |view| view.default_invitation(),
            small_print: |_| String::new(),
            objection: |_, _, _| None,
            called_off: |_, _| None,
            closed_round: |_, _, _| None,
            private_view: |_, _, _| None,
            acknowledgement: |_, _, _| None,
            apply_house_rules: |_, _, _| Box::pin(async { Ok(Vec::new()) }),
            check_offer: |_, _, _, _| Box::pin(async { Ok(()) }),
            before_move: |_, _, _, _| Box::pin(async { Ok(()) }),
            after_move: |_, _, _| Box::pin(async { Ok(()) }),
            at_end: None,
            refresh: |_, _, result| Box::pin(async { Ok(result) }),
        }
    }

    pub fn crowd(self) -> Self
    where
        G: Crowd,
    {
        Self { crowd_moves: G::crowd_moves, play_from_crowd: G::play_from_crowd, ..self }
    }

    pub fn timed_rounds(self) -> Self
    where
        G: TimedRounds,
    {
        Self { close_round: G::close_round, ..self }
    }

    pub fn payouts(self) -> Self
    where
        G: Payouts,
    {
        Self { payouts: G::payouts, ..self }
    }

    pub fn custom_text(self) -> Self
    where
        G: CustomText,
    {
        Self {
            invitation: G::invitation,
            small_print: G::small_print,
            objection: G::objection,
            called_off: G::called_off,
            closed_round: G::closed_round,
            ..self
        }
    }

    pub fn private_views(self) -> Self
    where
        G: PrivateViews,
    {
        Self { private_view: G::private_view, acknowledgement: G::acknowledgement, ..self }
    }

    pub fn house_rules(self) -> Self
    where
        G: HouseRules,
    {
        Self {
            apply_house_rules: |tx, channel, options| Box::pin(G::apply_house_rules(tx, channel, options)),
            ..self
        }
    }

    pub fn checked_offers(self) -> Self
    where
        G: CheckedOffers,
    {
        Self {
            check_offer: |tx, channel, options, players| {
                Box::pin(G::check_offer(tx, channel, options, players))
            },
            ..self
        }
    }

    pub fn move_effects(self) -> Self
    where
        G: MoveEffects,
    {
        Self {
            before_move: |game, tx, table, play| Box::pin(game.before_move(tx, table, play)),
            after_move: |tx, table, event| Box::pin(G::after_move(tx, table, event)),
            ..self
        }
    }

    pub fn results(self) -> Self
    where
        G: Results,
    {
        Self {
            at_end: Some(|game, tx, table, options, outcome| {
                Box::pin(game.at_end(tx, table, options, outcome))
            }),
            refresh: |tx, channel, result| Box::pin(G::refresh(tx, channel, result)),
            ..self
        }
    }
}
