//! A channel that is ready for every game.

use std::sync::Arc;

use ludus::playground::{Actor, Channel, Failure, Message};

use crate::world::World;

pub const FIGHTERS: [&str; 2] = ["Spartacus", "Crixus"];

#[derive(Clone)]
pub struct Room {
    pub world: World,
    pub channel: Channel,
    pub manager: Actor,
    /// A giveaway's message.
    pub giveaway: Arc<Message>,
    /// They own the two [`FIGHTERS`], and have coins enough for every spin.
    pub regulars: [Actor; 2],
}

impl Room {
    pub async fn furnish(world: &World, number: u64) -> Result<Self, Failure> {
        let channel = world.channel(number);
        let manager = world.manager(&channel);
        let regulars =
            [0, 1].map(|seat| world.member((2 * channel.id + seat) % u64::from(world.members) + 1, &channel));
        manager.run("caesar legion").await?;
        // No purse runs out, so no fighter has to wait for a verdict.
        manager.run("caesar rules").with("reward", 1).await?;
        for (owner, name) in regulars.iter().zip(FIGHTERS) {
            let grant = manager.run("setup grant").with("member", owner.member.id);
            grant.with("item", "coins").with("amount", 100_000).await?;
            owner.run("arena recruit").with("name", name).with("strength", 18).with("health", 90).await?;
        }
        let giveaway =
            manager.run("giveaway start").with("prize", "A mug").with("duration", "1d").await?.message;
        Ok(Self { world: world.clone(), channel, manager, giveaway, regulars })
    }

    /// Cancels whatever game is running.
    pub async fn clear(&self) -> Result<(), Failure> {
        let question = self.manager.run("setup stop").await?.message;
        if question.button("Confirm").is_some() {
            self.manager.click(&question, "Confirm").await?;
        }
        Ok(())
    }
}
