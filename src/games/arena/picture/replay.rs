//! A finished fight's last rounds and its result, as an animation that plays once.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::fight::FightScene;
use crate::i18n::Locale;
use crate::render::{Animation, Canvas, DrawError, Scene};

const MAX_ROUNDS: usize = 5;
/// The shortest time for which browsers show a frame.
const GLIMPSE: Duration = Duration::from_millis(20);
const WAITING: Duration = Duration::from_millis(300);
const MOVING: Duration = Duration::from_millis(200);
const LANDING: Duration = Duration::from_millis(650);
/// How high the winner is in each frame of the end, and how long each lasts.
const JUMPS: [i32; 5] = [0, 22, 0, 22, 0];
const JUMPING: Duration = Duration::from_millis(170);

pub struct Replay(pub FightScene);

impl Replay {
    fn rounds(&self) -> Range<usize> {
        self.0.rounds.len().saturating_sub(MAX_ROUNDS)..self.0.rounds.len()
    }
}

impl Scene for Replay {
    fn file_name(&self) -> &'static str {
        "fight.gif"
    }

    fn render(&self, locale: &Locale) -> Result<Canvas, DrawError> {
        self.0.render(locale)
    }

    fn file(&self, locale: &Locale) -> Result<Arc<[u8]>, DrawError> {
        let fight = &self.0;
        let mut animation = Animation::on(fight.stage_alone()?);
        // A client that plays no animations shows the first frame, so that has the result too.
        animation.frame(GLIMPSE, |canvas| fight.ending(canvas, locale, 0));
        for round in self.rounds() {
            let full = fight.corners.each_ref().map(|corner| corner.full_health);
            let before = round.checked_sub(1).map_or(full, |earlier| fight.rounds[earlier].health);
            animation.frame(WAITING, |canvas| fight.waiting(canvas, locale, before));
            animation.frame(MOVING, |canvas| fight.moves(canvas, locale, round, before));
            animation.frame(LANDING, |canvas| fight.blows(canvas, locale, round, fight.rounds[round].health));
        }
        for jump in JUMPS {
            animation.frame(JUMPING, |canvas| fight.ending(canvas, locale, jump));
        }
        Ok(animation.to_gif()?.into())
    }

    fn plays_for(&self) -> Option<Duration> {
        Some(
            GLIMPSE
                + (WAITING + MOVING + LANDING) * self.rounds().len() as u32
                + JUMPING * JUMPS.len() as u32,
        )
    }
}
