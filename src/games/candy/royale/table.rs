//! The royale as a table game: its `Game` implementation and extensions.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::history::RememberScenes;
use super::pay::{self, Paid};
use super::{cheers, districts, fate, ranking, themes, view};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, lines, sentences};
use crate::features::rewards::choice;
use crate::features::rewards::choice::RewardName;
use crate::games::candy::rules::round::{EVENT_DRAW, event_kind_at};
use crate::games::candy::rules::royale::{
    CHEER, DEAL_DRAW, FILLED_TO, MAX_RUNNERS, Move, NO_HIDING_AT, OpenRound, ROUND_DRAW, ROUND_TIME, Royale,
};
use crate::games::candy::rules::scene::ScenePack;
use crate::games::candy::rules::theme::History;
use crate::games::candy::scoreboard::event_name;
use crate::games::candy::spec::candy_spec;
use crate::games::candy::story::store;
use crate::hall::balances::coins;
use crate::hall::proofs::DrawKind;
use crate::hall::tables::{
    Clock, CustomText, DailyLimit, Extensions, Game, GameView, MoveButton, MoveEffects, PrivateViews,
    Results, Spec, TableTheme, opening,
};
use crate::hall::{Context, Result, read_duration};
use crate::i18n::{Locale, LocalisedText};
use crate::rules::dice::SEEDS;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::prize::{PRIZE_COINS, PrizeSplit};
use crate::rules::stakes::{GAMES_A_DAY, STAKE};
use crate::rules::table::TableOptions;
use crate::store::{StoredTable, Tx};
use crate::{localised, options, say};

options! {
    pub struct OpenRoyale {
        stake: Option<i64> = STAKE,
        starts: Option<String>,
        crowd: Option<bool>,
        reward: Option<RewardName>,
        coins: Option<i64> = PRIZE_COINS,
        theme: Option<TableTheme>,
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct RoyaleOptions {
    /// Whether cheers give candy. None if the host did not choose.
    crowd: Option<bool>,
}

pub async fn open(cx: &mut Context, request: &Request, asked: OpenRoyale) -> Result<Reply> {
    let mut options = TableOptions::staking(asked.stake);
    options.reward = choice::offered(cx, request, asked.reward).await?.map(|reward| reward.label());
    options.prize_coins = choice::offered_coins(cx, request, asked.coins)?;
    options.theme = asked.theme.map(|theme| theme.name);
    options.lobby_time =
        asked.starts.map(|typed| read_duration(&typed, cx.dialects(), opening::LOBBY_TIMES)).transpose()?;
    opening::open_lobby::<Royale>(cx, request, options, RoyaleOptions { crowd: asked.crowd }).await
}

/// Whether hiding and cheers count. Friends in the crowd must never decide a pot, and a prize only if its manager agrees.
fn crowd_matters(options: &TableOptions, own: &RoyaleOptions) -> bool {
    options.stake == 0 && own.crowd.unwrap_or(!options.has_a_prize())
}

pub fn extensions() -> Extensions<Royale> {
    Extensions::none().crowd().timed_rounds().custom_text().private_views().move_effects().results()
}

impl Game for Royale {
    type Options = RoyaleOptions;
    type Result = Option<Paid>;

    fn spec() -> Spec {
        let spec = Spec {
            seats: 2..=MAX_RUNNERS,
            computers_fill_to: FILLED_TO,
            computer_name: |seat| localised!("party-computer", number = seat % FILLED_TO),
            clock: Clock::Rounds(ROUND_TIME),
            lobby_time: SignedDuration::from_mins(2),
            starts_by_itself: true,
            message_per_round: true,
            daily_limit: DailyLimit::StakedOfUpTo(FILLED_TO),
            night: Some("royale"),
            prize_split: PrizeSplit { min_players: 10, percents: &[60, 25, 15] },
            themes: themes::choices(),
            ..candy_spec("royale", localised!("royale"), "candy royale")
        };
        spec.drawing([
            DrawKind::new(DEAL_DRAW, SEEDS, |draw| {
                localised!("royale-draw-districts", seed = draw.value.to_string())
            }),
            DrawKind::new(EVENT_DRAW, 100, |draw| {
                localised!("party-draw-event", event = event_name(event_kind_at(draw.value as usize)))
            })
            .opening_a_round(),
            DrawKind::new(ROUND_DRAW, SEEDS, |draw| {
                localised!("royale-draw-round", seed = draw.value.to_string())
            }),
        ])
    }

    fn how_to_play(locale: &Locale) -> String {
        say!(locale, "royale-rules", seconds = ROUND_TIME.as_secs())
    }

    async fn begin(tx: &mut Tx, table: &mut StoredTable, own: RoyaleOptions) -> Result<Self> {
        let scenes = store::scenes(tx).await?.into_iter().map(|(_, scene)| scene).collect();
        let seed = (table.state.dice.latest.0 ^ table.id.0).cast_unsigned();
        let mut history: History = tx.server_setting().await?;
        let asked = table.state.options.theme.as_ref().and_then(|name| name.parse().ok());
        let theme = asked.unwrap_or_else(|| history.next_theme(seed));
        let pack = ScenePack::new(scenes, store::has_builtin(tx).await?, seed, theme, history.scenes.clone());
        history.add_theme(theme);
        tx.save_server_setting(history);
        let crowd_matters = crowd_matters(&table.state.options, &own);
        let royale = Self::new(table.players.len(), crowd_matters, pack, &mut table.state.dice);
        cheers::open(tx, table, royale.open_round());
        Ok(royale)
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        view::board(self, view)
    }

    fn button(&self, _: &GameView<'_, Self>, play: &Move) -> MoveButton {
        match *play {
            Move::Hide => MoveButton::new("🙈", localised!("royale-hide")),
            Move::Cheer(district) => MoveButton::new(
                districts::emoji(district),
                localised!(
                    "royale-cheer-for",
                    district = districts::name(district),
                    left = self.left_in(district)
                ),
            ),
        }
    }
}

impl CustomText for Royale {
    fn invitation(view: &GameView<'_, Self>) -> String {
        say!(view.locale, "royale-invitation", host = view.name(0))
    }

    fn small_print(view: &GameView<'_, Self>) -> String {
        let locale = view.locale;
        let options = &view.table.state.options;
        let crowd = if crowd_matters(options, &view.options) {
            say!(locale, "royale-crowd", cheer = CHEER)
        } else {
            say!(locale, "royale-no-crowd")
        };
        if options.stake > 0 {
            return lines([
                crowd,
                aside(say!(locale, "royale-needs-two", few = FILLED_TO, games = GAMES_A_DAY)),
            ]);
        }
        let computers =
            (!options.has_a_prize()).then(|| say!(locale, "royale-computers-fill", full = FILLED_TO));
        let pay =
            say!(locale, "royale-pays", members = pay::MIN_MEMBERS, coins = coins(pay::FOR_EACH_ENTRANT));
        lines([crowd, aside(sentences([computers.unwrap_or_default(), pay]))])
    }

    fn objection(&self, seat: Seat, play: &Move) -> Option<LocalisedText> {
        Some(match play {
            Move::Cheer(_) if self.runners[seat].is_in() => localised!("royale-still-in"),
            Move::Cheer(_) => return None,
            Move::Hide if !self.runners[seat].is_in() => localised!("royale-already-out"),
            Move::Hide if self.allows_hiding() => localised!("royale-hid-before"),
            Move::Hide => localised!("royale-nowhere-to-hide", last = NO_HIDING_AT),
        })
    }

    /// A closed round keeps its story and picture, and only the buttons that tell more of it.
    fn closed_round(&self, view: &GameView<'_, Self>, round: u32) -> Option<Message> {
        // A round's message tells of the round before it.
        let out = view::out_button(self, view, (round as usize).saturating_sub(1));
        Some(Message::default().buttons([view::fate_button(view)].into_iter().chain(out)).amending())
    }
}

impl PrivateViews for Royale {
    fn private_view(&self, view: &GameView<'_, Self>, seat: Option<Seat>) -> Option<Message> {
        Some(fate::of(self, view, seat))
    }

    fn acknowledgement(&self, view: &GameView<'_, Self>, play: &Move) -> Option<LocalisedText> {
        Some(match *play {
            Move::Hide => localised!("royale-hiding"),
            Move::Cheer(district) => {
                localised!("royale-cheering", district = districts::in_full(view.locale, district))
            }
        })
    }
}

impl MoveEffects for Royale {
    async fn before_move(
        &mut self,
        tx: &mut Tx,
        table: &StoredTable,
        play: Option<(Seat, &Move)>,
    ) -> Result<()> {
        if play.is_none() { cheers::take_in(tx, table.id, self).await } else { Ok(()) }
    }

    async fn after_move(tx: &mut Tx, table: &mut StoredTable, round: OpenRound) -> Result<()> {
        cheers::open(tx, table, round);
        Ok(())
    }
}

impl Results for Royale {
    async fn at_end(
        &self,
        tx: &mut Tx,
        table: &StoredTable,
        _: RoyaleOptions,
        outcome: &Outcome,
    ) -> Result<Option<Paid>> {
        tx.schedule(&RememberScenes { game: table.id }, tx.now);
        ranking::score(tx, table, outcome).await?;
        pay::pay(tx, table, outcome.first_winner()).await
    }
}
