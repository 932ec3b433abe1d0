//! A game for tests, which uses all that a table can do and that the bot's own games don't need.

use async_trait::async_trait;
use jiff::SignedDuration;
use ludus::chat::component::Component;
use ludus::chat::reply::{Message, Reply};
use ludus::chat::request::{Request, Venue};
use ludus::hall::components::Peek;
use ludus::hall::tables::{
    Clock, Extensions, Game, GameView, MoveButton, PrivateViews, Spec, board, opening,
};
use ludus::hall::{Context, Feature, OutboxItem, Result, RunJob, command};
use ludus::i18n::Locale;
use ludus::rules::dice::Dice;
use ludus::rules::ids::{ChannelId, MemberKey};
use ludus::rules::outcome::{Outcome, Seat};
use ludus::rules::table::TableOptions;
use ludus::rules::tags::FeatureId;
use ludus::rules::turns::{Crowd, TableRules, TimedRounds};
use ludus::store::{Job, StoredTable, Tx};
use ludus::{localised, say};
use serde::{Deserialize, Serialize};

const ROUNDS: u32 = 3;
const OIL: usize = 6;

pub fn feature() -> Feature {
    let extensions = Extensions::<Lanterns>::none().crowd().timed_rounds().private_views();
    Feature::table_game(
        extensions,
        |locale, _| Lanterns::how_to_play(locale),
        [command("night", schedule_night)],
    )
    .job::<Night>()
    .english(include_str!("lanterns.ftl"))
}

#[derive(Serialize, Deserialize)]
struct Lanterns {
    round: u32,
    flames: Vec<usize>,
    oil: Vec<usize>,
    fanned_by: Vec<MemberKey>,
}

#[derive(Clone, PartialEq, strum::Display)]
enum Move {
    #[strum(to_string = "pour:{0}")]
    Pour(usize),
    #[strum(to_string = "fan:{0}")]
    Fan(Seat),
}

impl std::str::FromStr for Move {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_once(':').and_then(|(id_prefix, number)| Some((id_prefix, number.parse().ok()?))) {
            Some(("pour", oil)) => Ok(Self::Pour(oil)),
            Some(("fan", seat)) => Ok(Self::Fan(seat)),
            _ => Err(()),
        }
    }
}

impl TableRules for Lanterns {
    type Move = Move;
    type MoveEvent = ();

    fn turn(&self) -> u32 {
        self.round
    }

    fn waiting_for(&self) -> Vec<Seat> {
        Vec::new()
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        (1..=self.oil[seat]).map(Move::Pour).collect()
    }

    fn play(&mut self, seat: Seat, play: Move, _: &mut dyn Dice) -> Vec<()> {
        if let Move::Pour(oil) = play {
            self.oil[seat] -= oil;
            self.flames[seat] += oil;
        }
        Vec::new()
    }

    fn default_move(&self, _: Seat, _: &mut dyn Dice) -> Move {
        unreachable!("nobody is ever awaited")
    }

    fn forfeit(&mut self, seats: &[Seat], _: &mut dyn Dice) -> Vec<()> {
        seats.iter().map(|&seat| (self.flames[seat], self.oil[seat]) = (0, 0)).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        let place = |flame| 1 + self.flames.iter().filter(|other| *other > flame).count();
        let places: Vec<usize> = self.flames.iter().map(place).collect();
        let winners = (0..places.len()).filter(|&seat| places[seat] == 1).collect();
        (self.round > ROUNDS).then_some(Outcome { places, winners })
    }
}

impl Crowd for Lanterns {
    fn crowd_moves(&self, seat: Option<Seat>) -> Vec<Move> {
        (0..self.flames.len()).filter(|_| seat.is_none()).map(Move::Fan).collect()
    }

    fn play_from_crowd(&mut self, by: MemberKey, play: Move) -> Vec<()> {
        if let (Move::Fan(seat), false) = (play, self.fanned_by.contains(&by)) {
            self.flames[seat] += 1;
            self.fanned_by.push(by);
        }
        Vec::new()
    }
}

impl TimedRounds for Lanterns {
    fn close_round(&mut self, _: &mut dyn Dice) -> Vec<()> {
        self.round += 1;
        self.fanned_by.clear();
        Vec::new()
    }
}

impl Game for Lanterns {
    type Options = ();
    type Result = ();

    fn spec() -> Spec {
        Spec {
            seats: 2..=4,
            clock: Clock::Rounds(SignedDuration::from_secs(15)),
            message_per_round: true,
            ..Spec::new("lanterns", "🏮", localised!("lanterns"))
        }
    }

    fn how_to_play(locale: &Locale) -> String {
        say!(locale, "lanterns-rules")
    }

    async fn begin(_: &mut Tx, table: &mut StoredTable, (): ()) -> Result<Self> {
        let seats = table.players.len();
        Ok(Self { round: 1, flames: vec![0; seats], oil: vec![OIL; seats], fanned_by: Vec::new() })
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        let position =
            say!(view.locale, "lanterns-round", round = self.round, flames = format!("{:?}", self.flames));
        let fans = self.crowd_moves(None).into_iter().filter(|_| !view.table.is_over());
        board::standard(self, view, position, &[])
            .buttons(fans.map(|play| board::button(self, view, &play)))
            .buttons([Peek { game: view.table.id }.button("👀", say!(view.locale, "lanterns-peek"))])
    }

    fn button(&self, _: &GameView<'_, Self>, play: &Move) -> MoveButton {
        match *play {
            Move::Pour(oil) => MoveButton::new("🛢️", localised!("lanterns-pour", oil = oil)),
            Move::Fan(seat) => MoveButton::new("🪭", localised!("lanterns-fan", lantern = seat + 1)),
        }
    }
}

impl PrivateViews for Lanterns {
    fn private_view(&self, view: &GameView<'_, Self>, seat: Option<Seat>) -> Option<Message> {
        Some(Message::plain(say!(view.locale, "lanterns-oil", oil = self.oil[seat?])))
    }
}

#[derive(Serialize, Deserialize)]
struct Night(ChannelId);

impl Job for Night {
    const TAG: &'static str = "Night";

    fn name(&self) -> String {
        format!("night:{}", self.0)
    }
}

#[async_trait]
impl RunJob for Night {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let spec = Lanterns::spec();
        let venue = Venue { channel: self.0, parent_channel: self.0 };
        if cx.ensure_on(&FeatureId::new("lanterns"), venue.parent_channel).await.is_ok() {
            let stake = cx.tx.settings.policy.max_stake().min(10);
            opening::open_hostless(cx, &spec.kind, TableOptions::staking(Some(stake)), venue, None, None)
                .await?;
        }
        Ok(None)
    }
}

async fn schedule_night(cx: &mut Context, request: &Request) -> Result<Reply> {
    cx.tx.schedule(&Night(request.venue.parent_channel), cx.tx.now + SignedDuration::from_mins(1));
    Ok(Reply::Private(Message::plain(say!(cx.locale, "lanterns-tonight"))))
}
