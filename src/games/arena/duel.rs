//! The duel as a table game: its `Game` implementation and extensions.

use std::sync::Arc;

use async_trait::async_trait;

use super::components::AskToSwap;
use super::lists::COLOUR;
use super::options::BoutOptions;
use super::rules::duel::{Clash, Duel, Move, STANCE_DRAW, STANCES, beats};
use super::rules::fights::Spoils;
use super::rules::property::ensure_owned;
use super::rules::{Arena, Fighter, FighterId, Owner};
use super::{duel_view, store, swap, verdicts};
use crate::chat::component::Component;
use crate::chat::reply::Message;
use crate::hall::proofs::DrawKind;
use crate::hall::tables::{
    CheckedOffers, CustomText, Extensions, Game, GameView, Limit, LoadoutChoice, LoadoutPrompts, Loadouts,
    MoveButton, MoveEffects, OwnedLoadout, Results, Spec, board, resigning,
};
use crate::hall::{Error, Leaderboard, Result};
use crate::i18n::Locale;
use crate::rules::event::Event;
use crate::rules::ids::{ChannelId, LoadoutId, MemberKey};
use crate::rules::outcome::{Outcome, Seat};
use crate::rules::table::{Loadout, Mode, Player};
use crate::rules::tags::Milestone;
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

pub fn stance_draw() -> DrawKind {
    DrawKind::new(STANCE_DRAW, STANCES.len(), |draw| {
        localised!(
            "duel-draw-stance",
            stance = duel_view::stance(STANCES[draw.value as usize % STANCES.len()]).1
        )
    })
}

pub fn loadout(fighter: &Fighter) -> Loadout {
    Loadout { id: LoadoutId(fighter.id.0), name: fighter.name.clone(), equipment: None }
}

fn fighters<'a>(arena: &'a Arena, players: &[Player]) -> Result<[&'a Fighter; 2]> {
    let [Player { loadout: Some(first), .. }, Player { loadout: Some(second), .. }] = players else {
        return Err(Error::Bug("a duel needs two fighters".into()));
    };
    Ok([arena.fighter(FighterId(first.id.0))?, arena.fighter(FighterId(second.id.0))?])
}

fn name_weapons(arena: &Arena, players: &mut [Player]) {
    for loadout in players.iter_mut().filter_map(|player| player.loadout.as_mut()) {
        loadout.equipment = arena.wielded(FighterId(loadout.id.0)).map(|weapon| weapon.name.clone());
    }
}

pub fn extensions() -> Extensions<Duel> {
    Extensions::none().custom_text().checked_offers().move_effects().results()
}

impl Game for Duel {
    type Options = BoutOptions;
    type Result = Option<Spoils>;

    fn spec() -> Spec {
        let spec = Spec {
            colour: COLOUR,
            limit: Limit::OnePerMember { refusal: localised!("duel-already") },

            start_command: "arena duel".to_owned(),
            board_command: "arena board".to_owned(),
            loadouts: Some(Arc::new(OwnFighters)),
            ..Spec::new("duel", "⚔️", localised!("duel"))
        };
        spec.rated_on(
            Leaderboard::of_ratings("duels", localised!("duels"), localised!("duels-way-in")).at_position(50),
        )
        .in_tournaments("duels", localised!("duel-tournament"), localised!("duel-matches"))
        .drawing([stance_draw()])
    }

    fn how_to_play(locale: &Locale) -> String {
        say!(locale, "duel-rules")
    }

    /// Uses the builds and rules from the challenge, so that nothing Caesar does later changes the duel.
    /// A tournament's match has no challenge, so they are fixed now.
    async fn begin(tx: &mut Tx, table: &mut StoredTable, options: BoutOptions) -> Result<Self> {
        if let Some(bout) = options.bout() {
            return Ok(Self { allows_swaps: options.swaps.unwrap_or(false), ..Self::new(bout) });
        }
        let arena = store::load(tx, table.venue.parent_channel).await?;
        name_weapons(&arena, &mut table.players);
        Ok(Self {
            allows_swaps: arena.rules.armed,
            ..Self::new(arena.bout(fighters(&arena, &table.players)?)?)
        })
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        let swap = (0..2)
            .any(|seat| self.may_swap(seat))
            .then(|| AskToSwap { game: view.table.id }.button("🔄", say!(view.locale, "swap-button")));
        duel_view::board(self, view, view.result.flatten())
            .buttons(board::buttons(self, view).into_iter().chain(swap))
            .buttons(resigning::button(view))
    }

    fn button(&self, _: &GameView<'_, Self>, play: &Move) -> MoveButton {
        let (emoji, label) = duel_view::stance(*play);
        MoveButton::new(emoji, label)
    }
}

impl CustomText for Duel {
    fn invitation(view: &GameView<'_, Self>) -> String {
        duel_view::challenge(view, &view.options)
    }
}

impl CheckedOffers for Duel {
    /// Checks the fighters and records their builds. The computer plays the house's fighter, and a member their own.
    async fn check_offer(
        tx: &mut Tx,
        parent_channel: ChannelId,
        options: &mut BoutOptions,
        players: &mut [Player],
    ) -> Result<()> {
        let arena = store::load(tx, parent_channel).await?;
        let [mine, theirs] = fighters(&arena, players)?;
        ensure_owned(players[0].key().map_or(Owner::House, Owner::Member), mine.owner, &mine.name)?;
        mine.ensure_fit()?;
        theirs.ensure_fit()?;
        *options = BoutOptions {
            builds: Some(arena.bout([mine, theirs])?.sides),
            reward: Some(arena.rules.reward),
            round_limit: Some(arena.rules.round_limit),
            swaps: Some(arena.rules.armed),
        };
        let rival = match theirs.owner {
            Owner::House => Player::computer(),
            Owner::Member(owner) => Player::challenged(tx.account(owner).await?.member.clone()),
        };
        players[0].loadout = Some(loadout(mine));
        players[1] = rival.with(Some(loadout(theirs)));
        name_weapons(&arena, players);
        Ok(())
    }
}

impl MoveEffects for Duel {
    async fn before_move(
        &mut self,
        tx: &mut Tx,
        table: &StoredTable,
        _: Option<(Seat, &Move)>,
    ) -> Result<()> {
        swap::drop_lapsed(tx, table, self).await
    }

    async fn after_move(
        tx: &mut Tx,
        table: &mut StoredTable,
        Clash { stances, revealed }: Clash,
    ) -> Result<()> {
        swap::hand_over(tx, table, revealed).await?;
        for (_, member) in
            table.members().into_iter().filter(|&(seat, _)| beats(stances[seat], stances[1 - seat]))
        {
            tx.publish(Event::Achieved { member, milestone: Milestone::new("double-blow") });
        }
        Ok(())
    }
}

impl Results for Duel {
    /// A duel between members moves purses as a fight does. Practice and tournaments move none.
    async fn at_end(
        &self,
        tx: &mut Tx,
        table: &StoredTable,
        options: BoutOptions,
        outcome: &Outcome,
    ) -> Result<Option<Spoils>> {
        let counts = table.state.mode != Mode::Practice
            && table.state.parent.is_none()
            && !table.is_cut_short(outcome);
        let Some(winner) = outcome.first_winner().filter(|_| counts) else { return Ok(None) };
        let mut arena = store::load(tx, table.venue.parent_channel).await?;
        let ids = fighters(&arena, &table.players)?.map(|fighter| fighter.id);
        let reward = options.reward.unwrap_or(arena.rules.reward);
        Ok(Some(verdicts::reward(tx, &mut arena, [ids[winner], ids[1 - winner]], reward)?))
    }

    async fn refresh(
        tx: &mut Tx,
        parent_channel: ChannelId,
        spoils: Option<Spoils>,
    ) -> Result<Option<Spoils>> {
        verdicts::refreshed(tx, parent_channel, spoils).await
    }
}

struct OwnFighters;

#[async_trait]
impl Loadouts for OwnFighters {
    fn option(&self) -> &'static str {
        "fighter"
    }

    fn prompts(&self) -> LoadoutPrompts {
        LoadoutPrompts {
            none_free: localised!("duel-no-fighter"),
            question: localised!("duel-which-fighter"),
            placeholder: localised!("duel-pick-fighter"),
        }
    }

    async fn owned(
        &self,
        tx: &mut Tx,
        parent_channel: ChannelId,
        owner: MemberKey,
    ) -> Result<Vec<OwnedLoadout>> {
        let owned = |fighter: &Fighter| OwnedLoadout {
            loadout: loadout(fighter),
            label: format!("{} ({}/{})", &*fighter.name, fighter.strength, fighter.health),
            is_free: fighter.ensure_fit().is_ok(),
        };
        let arena = store::load(tx, parent_channel).await?;
        Ok(arena.fighters.iter().filter(|fighter| fighter.owner == Owner::Member(owner)).map(owned).collect())
    }

    async fn enter(
        &self,
        tx: &mut Tx,
        parent_channel: ChannelId,
        owner: MemberKey,
        choice: LoadoutChoice<'_>,
    ) -> Result<Loadout> {
        let arena = store::load(tx, parent_channel).await?;
        let fighter = match choice {
            LoadoutChoice::Typed(name) => arena.fighter_named(name)?,
            LoadoutChoice::Picked(id) => arena.fighter(FighterId(id.0))?,
        };
        ensure_owned(Owner::Member(owner), fighter.owner, &fighter.name)?;
        fighter.ensure_fit()?;
        Ok(loadout(fighter))
    }
}
