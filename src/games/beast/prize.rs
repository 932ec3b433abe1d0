//! The reward that a manager has put up, which is drawn among the hunters when a beast falls.

use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::posts;
use super::store::{self, BeastSettings, Prize};
use crate::chat::handle::MessageHandle;
use crate::features::rewards::awards;
use crate::hall::proofs::{DrawKind, ProofKind};
use crate::hall::{Context, OutboxItem, Result, RunJob};
use crate::localised;
use crate::rules::dice::{Dice, SealedDice, Secret};
use crate::rules::ids::{ChannelId, GameId, InteractionId, MemberKey};
use crate::rules::proof::Proof;
use crate::rules::tags::{Kind, Purpose, Reason};
use crate::rules::wallet::Item;
use crate::store::{Job, Tx};

const KIND: Kind = Kind::new("beast-reward");
const HUNTER_DRAW: Purpose = Purpose::new("hunter");

pub fn proof_kind() -> ProofKind {
    let draw = DrawKind::between(HUNTER_DRAW, 1, usize::MAX, |draw| {
        localised!("beast-draw", nth = draw.nth(), hunters = draw.bound)
    });
    let setting_note = Some(localised!("beast-hunters-in-file"));
    ProofKind { kind: KIND, title: localised!("beast-reward"), draws: vec![draw], setting_note }
}

pub async fn running_secret(tx: &mut Tx, game: &GameId) -> Result<Option<Secret>> {
    let prize = tx.server_setting::<BeastSettings>().await?.prize;
    Ok(prize.filter(|prize| prize.game == *game).map(|prize| prize.secret))
}

/// Draws the reward for a beast that has fallen.
#[derive(Serialize, Deserialize)]
pub struct DrawPrize {
    pub week: i64,
    /// The interaction of the last blow, which is mixed into the draw, and its channel.
    pub last_blow: (InteractionId, ChannelId),
}

impl Job for DrawPrize {
    const TAG: &'static str = "DrawBeastsPrize";

    fn name(&self) -> String {
        format!("beast-prize:{}", self.week)
    }
}

#[async_trait]
impl RunJob for DrawPrize {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let settings: BeastSettings = cx.tx.server_setting().await?;
        if let Some((prize, mut stored)) = settings.prize.zip(store::load(&mut cx.tx, self.week).await?)
            && let Some(winner) = self.draw(cx, &prize, settings.channel).await?
        {
            stored.drawn = Some((prize, winner));
            store::save(&mut cx.tx, &stored);
            cx.tx.save_server_setting(BeastSettings { channel: settings.channel, prize: None });
            posts::refresh(&mut cx.tx, &stored).await?;
        }
        Ok(None)
    }
}

impl DrawPrize {
    /// Gives the reward to a hunter. If none can win, it reveals nothing and waits for the next beast.
    async fn draw(
        &self,
        cx: &mut Context,
        prize: &Prize,
        channel: Option<ChannelId>,
    ) -> Result<Option<MemberKey>> {
        let tx = &mut cx.tx;
        let mut candidates = store::candidates(tx, self.week).await?;
        let numbers: Vec<String> = candidates.iter().map(|(number, _)| number.to_string()).collect();
        let mut dice = SealedDice::new(prize.secret, self.last_blow.0);
        while !candidates.is_empty() {
            let (_, key) = candidates.remove(dice.below(candidates.len(), HUNTER_DRAW));
            let winner = tx.account(key).await?.member.clone();
            if !cx.registry.is_banned(tx, &winner).await? {
                let handle = MessageHandle::new_in(channel.unwrap_or(self.last_blow.1));
                awards::grant_held(tx, prize.game, &winner, &handle).await?;
                tx.gain(key, Item::Coins, prize.coins.unwrap_or(0), Reason::EVENT_PRIZE, Some(prize.game))
                    .await?;
                let setting = vec![format!("hunters {}", numbers.join(" "))];
                tx.save_proof(&Proof::new(prize.game, KIND, &dice, Vec::new()).in_setting(setting))?;
                return Ok(Some(key));
            }
        }
        Ok(None)
    }
}
