//! The show, as the hall seats it: whoever opened it, the two fighters, and then each bettor.

use serde_json::Value;

use super::spectacle::{self, NextExchange};
use super::view::{self, Aftermath, FIGHTERS, GROUP};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, paragraphs, shorten};
use crate::games::arena::duel::{loadout, stance_draw, switch};
use crate::games::arena::duel_view::{BUILDS, REWARD_TERM, ROUND_LIMIT_TERM};
use crate::games::arena::lists::COLOUR;
use crate::games::arena::rules::combat::Bout;
use crate::games::arena::rules::show::{BETTING_TIME, FEE, Move, Show};
use crate::games::arena::rules::{FighterId, Owner};
use crate::games::arena::{store, verdicts};
use crate::hall::tables::{Clock, Game, Limit, MoveButton, Offer, Spec, View, opening};
use crate::hall::{Context, HelpPage, Options, Result, ensure, unknown};
use crate::i18n::Locale;
use crate::rules::ids::ChannelId;
use crate::rules::outcome::Outcome;
use crate::rules::stakes::STAKE;
use crate::rules::table::{Loadout, Player, Terms};
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

pub async fn open(cx: &mut Context, request: &Request) -> Result<Reply> {
    opening::idle_game(cx, request.venue.channel, GROUP).await?;
    let arena = store::load(&mut cx.tx, request.venue.parent_channel).await?;
    let pair = [arena.fighter_named(request.need("first")?)?, arena.fighter_named(request.need("second")?)?];
    let mut players = vec![Player::seated(cx.tx.get_or_create_member(&request.caller).await?)];
    for fighter in pair {
        ensure(fighter.owner == Owner::House, || {
            localised!("show-not-house", fighter = bold(&fighter.name))
        })?;
        fighter.ensure_fit()?;
        let equipment = arena.wielded(fighter.id).map(|weapon| weapon.name.clone());
        players.push(Player::computer().with(Some(Loadout { equipment, ..loadout(fighter) })));
    }
    let mut terms = Terms::default();
    terms.set(BUILDS, arena.bout(pair)?.sides)?;
    terms.set(REWARD_TERM, arena.rules.reward)?;
    terms.set(ROUND_LIMIT_TERM, arena.rules.round_limit)?;
    opening::open(cx, request, &Show::spec().kind, Offer { terms, players }).await
}

pub fn help_page() -> HelpPage {
    HelpPage {
        name: "show".to_owned(),
        emoji: "🎪",
        title: localised!("show"),
        lesson: |locale, _| {
            paragraphs([
                say!(locale, "show-lesson", seconds = BETTING_TIME.as_secs()),
                Show::how_to_play(locale),
            ])
        },
        starter: None,
        on_first_page: None,
    }
}

impl Game for Show {
    fn spec() -> Spec {
        let spec = Spec {
            colour: COLOUR,
            seats: 3..=3,
            limit: Limit::OnePerChannel { group: GROUP },
            clock: Clock::Rounds(BETTING_TIME),
            switch: switch(),
            start_command: "caesar show".to_owned(),
            board_command: "arena board".to_owned(),
            is_recorded: false,
            ..Spec::new("show", "🎪", localised!("show"))
        };
        spec.drawing([stance_draw()])
    }

    fn how_to_play(locale: &Locale) -> String {
        say!(locale, "show-rules", least = STAKE.min, most = STAKE.max, fee = FEE)
    }

    /// Only Caesar opens one, and a rematch would be anybody's.
    async fn prepare(_: &mut Tx, _: ChannelId, offer: &mut Offer) -> Result<()> {
        ensure(offer.players.len() == Self::spec().max_seats(), unknown)
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable) -> Result<Self> {
        let terms = &table.state.terms;
        let (builds, round_limit) = terms.get(BUILDS).zip(terms.get(ROUND_LIMIT_TERM)).ok_or_else(unknown)?;
        Ok(Self::new(Bout::new(builds, round_limit), table.players.len()))
    }

    fn board(&self, view: &View<'_>) -> Message {
        view::board(self, view).buttons(view::bet_buttons(self, view, |play| self.button(view, play)))
    }

    fn button(&self, view: &View<'_>, play: &Move) -> MoveButton {
        let fighter = shorten(&view::fighter_name(view.table, *play as usize), 48);
        MoveButton::new(["🔵", "🟠"][*play as usize], localised!("show-bet-on", fighter = fighter))
    }

    fn called_off(&self, view: &View<'_>) -> Option<Message> {
        Some(view::called_off(view))
    }

    async fn at_end(&self, tx: &mut Tx, table: &StoredTable, _: &Outcome) -> Result<Value> {
        let mut aftermath = Aftermath::default();
        let ids =
            FIGHTERS.map(|seat| table.players[seat].loadout.as_ref().map(|loadout| FighterId(loadout.id.0)));
        if let (Some(winner), [Some(first), Some(second)]) = (self.duel.bout.winner(), ids) {
            let mut arena = store::load(tx, table.venue.parent_channel).await?;
            let reward = table.state.terms.get(REWARD_TERM).unwrap_or(arena.rules.reward);
            let order = if winner == 0 { [first, second] } else { [second, first] };
            aftermath.spoils = Some(verdicts::reward(tx, &mut arena, order, reward)?);
        }
        NextExchange::schedule(tx, table.id);
        Ok(serde_json::to_value(aftermath)?)
    }

    async fn refresh_spoils(tx: &mut Tx, parent_channel: ChannelId, stored: &mut Value) -> Result<()> {
        *stored = serde_json::to_value(spectacle::refreshed(tx, parent_channel, stored).await?)?;
        Ok(())
    }
}
