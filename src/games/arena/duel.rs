//! The duel as a table game: its `Game` implementation and extensions.

use std::sync::Arc;

use super::loadouts::OwnFighters;
use super::options::BoutOptions;
use super::rules::combat::Combatant;
use super::rules::duel::{Duel, on_even_terms};
use super::rules::stance::{Edge, STANCE_DRAW, STANCES, Stance};
use super::rules::{Build, FighterId, Weapon};
use super::store::Owner;
use super::words::{self, COLOUR};
use super::{duel_view, store};
use crate::chat::reply::Message;
use crate::hall::proofs::DrawKind;
use crate::hall::tables::{
    CheckedOffers, CustomText, Extensions, Game, GameView, HouseRules, Limit, MoveButton, MoveEffects, Spec,
    board, resigning,
};
use crate::hall::{Leaderboard, Result, unknown};
use crate::i18n::Locale;
use crate::rules::event::Event;
use crate::rules::ids::ChannelId;
use crate::rules::table::Player;
use crate::rules::tags::Milestone;
use crate::store::{StoredTable, Tx};
use crate::{localised, say};

pub fn stance_draw() -> DrawKind {
    DrawKind::new(STANCE_DRAW, STANCES.len(), |draw| {
        localised!(
            "duel-draw-stance",
            stance = words::stance_name(STANCES[draw.value as usize % STANCES.len()])
        )
    })
}

/// Records both sides and the channel's rules as they are now, so that nothing done later changes the duel.
async fn fix_terms(
    tx: &mut Tx,
    parent_channel: ChannelId,
    options: &mut BoutOptions,
    players: &mut [Player],
) -> Result<()> {
    let rules = store::rules(tx, parent_channel).await?;
    let mut sides: Vec<Combatant> = Vec::new();
    let mut skills = Vec::new();
    for (side, player) in players.iter_mut().take(2).enumerate() {
        let stable = store::load(tx, Owner::of(player.key(), parent_channel)).await?;
        // The computer's trainer has no loadout.
        let fighter = player.loadout.as_ref().map(|it| stable.fighter(FighterId(it.id.0))).transpose()?;
        if let Some(house_fighter) = fighter.filter(|_| player.member.is_none()) {
            house_fighter.ensure_fit()?;
        }
        let build = fighter.map_or(Build::STANDARD, |fighter| fighter.build);
        let weapon = fighter.and_then(|fighter| rules.wielded(&stable, fighter.id));
        sides.push(match options.is_even && rules.armed {
            true => on_even_terms(build, weapon.map(|weapon| weapon.kind)),
            false => build.with(weapon.map(|weapon| (weapon.kind, weapon.power))),
        });
        skills.push(store::duel_skills(tx, player.key()).await?);
        options.finds[side] = weapon.and_then(Weapon::find);
        options.costumes[side] = fighter.map(|fighter| stable.costume(fighter));
        if let Some(loadout) = &mut player.loadout {
            loadout.equipment = weapon.and_then(Weapon::forged_name).cloned();
        }
    }
    options.builds = sides.try_into().ok();
    options.skills = skills.try_into().ok().filter(|_| options.is_even);
    options.round_limit = Some(rules.round_limit);
    Ok(())
}

pub fn extensions() -> Extensions<Duel> {
    Extensions::none().custom_text().house_rules().checked_offers().move_effects()
}

impl Game for Duel {
    type Options = BoutOptions;
    type Result = ();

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

    async fn begin(tx: &mut Tx, table: &mut StoredTable, mut options: BoutOptions) -> Result<Self> {
        // A tournament's match has had no challenge.
        if options.bout().is_none() {
            fix_terms(tx, table.venue.parent_channel, &mut options, &mut table.players).await?;
            table.state.options.set_own(&options)?;
        }
        Ok(Self::new(options.bout().ok_or_else(unknown)?, options.skills))
    }

    fn board(&self, view: &GameView<'_, Self>) -> Message {
        duel_view::board(self, view, &view.options)
            .buttons(board::buttons(self, view))
            .buttons(resigning::button(view))
    }

    fn button(&self, _: &GameView<'_, Self>, play: &Stance) -> MoveButton {
        MoveButton::new(words::stance_emoji(*play), words::stance_name(*play))
    }
}

impl CustomText for Duel {
    fn invitation(view: &GameView<'_, Self>) -> String {
        duel_view::challenge(view, &view.options)
    }
}

impl HouseRules for Duel {
    async fn apply_house_rules(_: &mut Tx, _: ChannelId, options: &mut BoutOptions) -> Result<Vec<String>> {
        options.is_even = true;
        Ok(Vec::new())
    }
}

impl CheckedOffers for Duel {
    async fn check_offer(
        tx: &mut Tx,
        parent_channel: ChannelId,
        options: &mut BoutOptions,
        players: &mut [Player],
    ) -> Result<()> {
        fix_terms(tx, parent_channel, options, players).await
    }
}

impl MoveEffects for Duel {
    async fn after_move(tx: &mut Tx, table: &mut StoredTable, stances: [Stance; 2]) -> Result<()> {
        for (seat, member) in table.members() {
            if stances[seat].against(stances[1 - seat]) == Edge::Won {
                tx.publish(Event::Achieved { member, milestone: Milestone::new("double-blow") });
            }
        }
        Ok(())
    }
}
