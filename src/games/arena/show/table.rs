//! The show as a table game. Its seats are whoever opened it, the two fighters, and then each bettor.

use super::spectacle::{self, NextExchange};
use super::view::{self, FIGHTERS, GROUP, ShowResult};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{paragraphs, shorten};
use crate::games::arena::duel::stance_draw;
use crate::games::arena::loadouts::loadout;
use crate::games::arena::lookup::{self, Among};
use crate::games::arena::options::BoutOptions;
use crate::games::arena::rules::show::{BETTING_TIME, FEE, Move, Show};
use crate::games::arena::rules::{FighterId, Weapon};
use crate::games::arena::store::rosters::Filter;
use crate::games::arena::words::COLOUR;
use crate::games::arena::{store, verdicts};
use crate::hall::tables::{
    CheckedOffers, Clock, CustomText, Extensions, Game, GameView, Limit, MoveButton, Results, Spec, opening,
};
use crate::hall::{Context, HelpPage, Result, ensure, suggested, unknown};
use crate::i18n::Locale;
use crate::rules::ids::ChannelId;
use crate::rules::outcome::Outcome;
use crate::rules::stakes::STAKE;
use crate::rules::table::{Loadout, Offer, Player, TableOptions};
use crate::store::{StoredTable, Tx};
use crate::{localised, options, say};

options! {
    pub struct Card {
        first: String = suggested(lookup::fit_house_fighters),
        second: String = suggested(lookup::fit_house_fighters),
    }
}

pub async fn open(cx: &mut Context, request: &Request, card: Card) -> Result<Reply> {
    opening::idle_game(cx, request.venue.channel, GROUP).await?;
    let rules = store::rules(&mut cx.tx, request.venue.parent_channel).await?;
    let (_, first) = lookup::fighter(cx, request, Among::House(Filter::All), &card.first).await?;
    let (house, second) = lookup::fighter(cx, request, Among::House(Filter::All), &card.second).await?;
    ensure(first != second, || localised!("fighter-against-itself"))?;
    let pair = [house.fighter(first)?, house.fighter(second)?];
    let mut players = vec![Player::seated(cx.tx.get_or_create_member(&request.caller).await?)];
    for fighter in pair {
        fighter.ensure_fit()?;
        let equipment = rules.wielded(&house, fighter.id).and_then(Weapon::forged_name).cloned();
        players.push(Player::computer().with(Some(Loadout { equipment, ..loadout(fighter) })));
    }
    let options = BoutOptions {
        builds: Some(pair.map(|fighter| rules.combatant(&house, fighter))),
        reward: Some(rules.reward),
        costumes: pair.map(|fighter| Some(house.costume(fighter))),
        round_limit: Some(rules.round_limit),
        ..BoutOptions::default()
    };
    opening::open_game::<Show>(cx, request, Offer { options: TableOptions::default(), players }, options)
        .await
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

pub fn extensions() -> Extensions<Show> {
    Extensions::none().timed_rounds().payouts().custom_text().checked_offers().results()
}

impl Game for Show {
    type Options = BoutOptions;
    type Result = ShowResult;

    fn spec() -> Spec {
        let spec = Spec {
            colour: COLOUR,
            seats: 3..=3,
            limit: Limit::OnePerChannel { group: GROUP },
            clock: Clock::Rounds(BETTING_TIME),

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

    async fn begin(_: &mut Tx, table: &mut StoredTable, options: BoutOptions) -> Result<Self> {
        Ok(Self::new(options.bout().ok_or_else(unknown)?, table.players.len()))
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        view::board(self, view, &view.options, view.result)
            .buttons(view::bet_buttons(self, view, |play| self.button(view, play)))
    }

    fn button(&self, view: &GameView<'_, Self>, play: &Move) -> MoveButton {
        let fighter = shorten(&view::fighter_name(view.table, *play as usize), 48);
        MoveButton::new(["🔵", "🟠"][*play as usize], localised!("show-bet-on", fighter = fighter))
    }
}

impl CustomText for Show {
    fn called_off(&self, view: &GameView<'_, Self>) -> Option<Message> {
        Some(view::called_off(view))
    }
}

impl CheckedOffers for Show {
    /// Refuses a rematch, which anybody could start, because only Caesar may open a show.
    async fn check_offer(
        _: &mut Tx,
        _: ChannelId,
        _: &mut BoutOptions,
        players: &mut [Player],
    ) -> Result<()> {
        ensure(players.len() == Self::spec().max_seats(), unknown)
    }
}

impl Results for Show {
    async fn at_end(
        &self,
        tx: &mut Tx,
        table: &StoredTable,
        options: BoutOptions,
        _: &Outcome,
    ) -> Result<ShowResult> {
        let mut show_result = ShowResult::default();
        let ids =
            FIGHTERS.map(|seat| table.players[seat].loadout.as_ref().map(|loadout| FighterId(loadout.id.0)));
        if let (Some(winner), [Some(first), Some(second)]) = (self.duel.bout.winner(), ids) {
            let reward = options.reward.ok_or_else(unknown)?;
            let order = if winner == 0 { [first, second] } else { [second, first] };
            show_result.spoils = Some(verdicts::reward(tx, table.venue.parent_channel, order, reward).await?);
        }
        NextExchange::schedule(tx, table.id);
        Ok(show_result)
    }

    async fn refresh(tx: &mut Tx, parent_channel: ChannelId, show_result: ShowResult) -> Result<ShowResult> {
        spectacle::refreshed(tx, parent_channel, show_result).await
    }
}
