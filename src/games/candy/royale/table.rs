//! The royale as a table game: its `Game` implementation and extensions.

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::{districts, fate, view};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, lines};
use crate::features::rewards::choice;
use crate::features::rewards::choice::RewardName;
use crate::games::candy::rules::round::{EVENT_DRAW, event_kind_at};
use crate::games::candy::rules::royale::{
    CHEER, DEAL_DRAW, FILLED_TO, MAX_RUNNERS, Move, NO_HIDING_AT, ROUND_DRAW, ROUND_TIME, Royale,
};
use crate::games::candy::rules::scene::ScenePack;
use crate::games::candy::scoreboard::event_name;
use crate::games::candy::spec::candy_spec;
use crate::games::candy::story::store;
use crate::hall::proofs::DrawKind;
use crate::hall::tables::{
    Clock, CustomText, DailyLimit, Extensions, Game, GameView, MoveButton, PrivateViews, Results, Spec,
    opening,
};
use crate::hall::{Context, Leaderboard, Ranks, Result, read_duration};
use crate::i18n::{Locale, LocalisedText};
use crate::rules::dice::SEEDS;
use crate::rules::event::{Event, Score};
use crate::rules::ids::MemberKey;
use crate::rules::leaderboard::Entrant;
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::stakes::{GAMES_A_DAY, STAKE};
use crate::rules::table::{Mode, TableOptions};
use crate::rules::tags::{LeaderboardName, Milestone};
use crate::store::{ScoreSource, StoredTable, Tx};
use crate::{localised, options, say};

/// Winning among at least this many members is a milestone.
const GREAT_FIELD: usize = 24;

const LEADERBOARD: LeaderboardName = LeaderboardName::new("royale");

options! {
    pub struct OpenRoyale {
        stake: Option<i64> = STAKE,
        starts: Option<String>,
        crowd: Option<bool>,
        reward: Option<RewardName>,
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
    options.lobby_time =
        asked.starts.map(|typed| read_duration(&typed, cx.dialects(), opening::LOBBY_TIMES)).transpose()?;
    opening::open_lobby::<Royale>(cx, request, options, RoyaleOptions { crowd: asked.crowd }).await
}

pub fn leaderboard() -> Leaderboard {
    Leaderboard {
        name: LEADERBOARD,
        title: localised!("royale"),
        empty_hint: localised!("royale-way-in"),
        ranks: Ranks::MembersByPoints,
        source: ScoreSource::Standings,
        score: |line| localised!("royale-score", points = line.score, wins = line.wins),
        short_score: |line| localised!("royale-points", points = line.score),
        position: 25,
    }
}

/// Whether cheers give candy. They never do with a pot or a reward, which friends in the crowd must not decide.
fn crowd_matters(options: &TableOptions, own: &RoyaleOptions) -> bool {
    !options.has_a_prize() && own.crowd.unwrap_or(true)
}

pub fn extensions() -> Extensions<Royale> {
    Extensions::none().crowd().timed_rounds().custom_text().private_views().results()
}

impl Game for Royale {
    type Options = RoyaleOptions;
    type Result = ();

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
        let pack = ScenePack::new(scenes, store::has_builtin(tx).await?, seed);
        Ok(Self::new(
            table.players.len(),
            crowd_matters(&table.state.options, &own),
            pack,
            &mut table.state.dice,
        ))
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
        let field = match options.stake {
            0 if options.reward.is_some() => return crowd,
            0 => say!(locale, "royale-computers-fill", full = FILLED_TO),
            _ => say!(locale, "royale-needs-two", few = FILLED_TO, games = GAMES_A_DAY),
        };
        lines([crowd, aside(field)])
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

    /// A closed round keeps its story and picture, and only the button that shows a member's fate.
    fn closed_round(&self, view: &GameView<'_, Self>, _: u32) -> Option<Message> {
        Some(Message::default().buttons([view::fate_button(view)]).amending())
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

impl Results for Royale {
    async fn at_end(
        &self,
        tx: &mut Tx,
        table: &StoredTable,
        _: RoyaleOptions,
        outcome: &Outcome,
    ) -> Result<()> {
        let is_ranked = |seat: &Seat| !table.state.newcomers.contains(seat) && !table.has_left(*seat);
        let counts = table.state.mode == Mode::Rated
            || (table.state.mode == Mode::Friendly && table.state.newcomers.is_empty());
        let winner = outcome.first_winner().filter(|seat| counts && is_ranked(seat));
        let Some(member) = winner.and_then(|seat| table.players[seat].key()) else { return Ok(()) };
        let field = table.members();
        if field.len() >= GREAT_FIELD {
            tx.publish(Event::Achieved { member, milestone: Milestone::new("great-royale") });
        }
        let established = field.iter().filter(|(seat, _)| !table.state.newcomers.contains(seat));
        let rivals: Vec<MemberKey> =
            established.map(|&(_, rival)| rival).filter(|&rival| rival != member).collect();
        let points = tx.note_beaten(member, &rivals).await?;
        if points > 0 {
            tx.publish(Event::Scored(Score {
                leaderboard: LEADERBOARD,
                parent_channel: table.venue.parent_channel,
                entrant: Entrant::Member(member),
                points,
                won: true,
                tiebreak: field.len() as i64,
            }));
        }
        Ok(())
    }
}
