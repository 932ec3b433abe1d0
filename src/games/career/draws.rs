//! What the draws in a fight's proof mean.

use strum::VariantArray;

use super::rules::Career;
use super::rules::fight::{FOLLOWS_HABIT, HABIT_DRAW, MOVE_DRAW, MOVE_OUTCOMES};
use super::rules::loot::{DROP_CHANCE, DROP_DRAW, RARITY_DRAW, WEAPON_DRAW};
use super::rules::opponents::Opponent;
use super::store::fights;
use super::store::fights::PAID_BOUT;
use crate::games::arena::duel::stance_draw;
use crate::games::arena::rules::finds::Find;
use crate::games::arena::rules::stance::STANCES;
use crate::games::arena::words::stance_name;
use crate::hall::Result;
use crate::hall::proofs::{DrawKind, ProofKind};
use crate::i18n::LocalisedText;
use crate::localised;
use crate::rules::dice::Secret;
use crate::rules::ids::GameId;
use crate::rules::tags::Kind;
use crate::store::Tx;

/// The proof of any fight against habits.
pub fn of_a_fight(kind: Kind, title: LocalisedText) -> ProofKind {
    let habit = DrawKind::between(HABIT_DRAW, 2, 3, |draw| {
        localised!("draw-habit", nth = draw.nth(), habits = draw.bound)
    });
    let later_move = DrawKind::new(MOVE_DRAW, MOVE_OUTCOMES, |draw| {
        match (draw.value as usize).checked_sub(FOLLOWS_HABIT).and_then(|index| STANCES.get(index)) {
            Some(&stance) => localised!("duel-draw-stance", stance = stance_name(stance)),
            None => localised!("draw-follows-habit"),
        }
    });
    let draws = vec![habit, stance_draw().opening_a_round(), later_move.opening_a_round()];
    ProofKind { kind, title, draws, setting_note: Some(localised!("draw-habits-in-file")) }
}

pub fn of_a_bout() -> ProofKind {
    let after_the_fight = [
        DrawKind::new(DROP_DRAW, 100, |draw| {
            localised!("draw-drop", drops = draw.value < DROP_CHANCE as u64)
        }),
        DrawKind::new(RARITY_DRAW, 100, |draw| localised!("draw-rarity", nth = draw.nth())),
        DrawKind::between(WEAPON_DRAW, 1, Find::COUNT, |draw| {
            localised!("draw-weapon", nth = draw.nth(), weapons = draw.bound)
        }),
        DrawKind::new(Career::CHALLENGER_DRAW, Opponent::COUNT, |draw| {
            let who = Opponent::VARIANTS[draw.value as usize % Opponent::COUNT].to_string();
            localised!("draw-challenger", name = localised!("opponent-name", who = who))
        }),
    ];
    let mut proof = of_a_fight(PAID_BOUT, localised!("bout"));
    proof.draws.extend(after_the_fight);
    proof
}

pub async fn running_secret(tx: &mut Tx, game: &GameId) -> Result<Option<Secret>> {
    Ok(fights::secret_of(tx, *game).await?)
}
