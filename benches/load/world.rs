//! The servers and their members. Ids follow from numbers, so that a filled database can be used again.

use futures_util::{StreamExt, TryStreamExt, stream};
use ludus::playground::{Actor, Channel, Member, StandIn};

use crate::Result;

/// Discord picks a server's shard by the bits above these. The ids between two servers are channels.
pub const SERVER_SPACING: u32 = 1 << 22;
const MANAGER: u64 = 1 << 32;
const NEWCOMERS: std::ops::Range<u64> = 1 << 33..1 << 58;
const PREPARED_TOGETHER: usize = 8;

#[derive(Clone)]
pub struct World {
    pub discord: StandIn,
    pub servers: u32,
    /// In each server. Their ids count from 1.
    pub members: u32,
}

impl World {
    /// The stand-in learns of every server now, so that it lists them when the bot connects.
    pub fn new(discord: StandIn, servers: u32, members: u32) -> Self {
        let world = Self { discord, servers, members };
        world.first_channels().for_each(|channel| drop(world.manager(&channel)));
        world
    }

    /// Channels are dealt out to the servers in turn.
    pub fn channel(&self, number: u64) -> Channel {
        let servers = u64::from(self.servers);
        let server = (number % servers + 1) * u64::from(SERVER_SPACING);
        Channel::new(server, server + 1 + number / servers)
    }

    pub fn member(&self, id: u64, channel: &Channel) -> Actor {
        self.discord.actor(&Member::new(id, format!("Member {id}")), channel)
    }

    pub fn manager(&self, channel: &Channel) -> Actor {
        self.discord.actor(&Member::new(MANAGER, "Manager").manager(), channel)
    }

    /// Different members, drawn at random.
    pub fn some_of<const N: usize>(&self, channel: &Channel) -> [Actor; N] {
        let drawn = rand::seq::index::sample(&mut rand::rng(), self.members as usize, N);
        std::array::from_fn(|place| self.member(drawn.index(place) as u64 + 1, channel))
    }

    pub fn anyone(&self) -> Actor {
        let [member] = self.some_of(&self.any_channel());
        member
    }

    pub fn newcomer(&self) -> Actor {
        self.newcomer_in(&self.any_channel())
    }

    pub fn newcomer_in(&self, channel: &Channel) -> Actor {
        self.member(rand::random_range(NEWCOMERS), channel)
    }

    pub async fn set_pictures(&self, on: bool) -> Result<()> {
        let setting = |channel| self.manager(&channel).run("setup pictures").with("on", on);
        in_parallel(self.first_channels().map(setting)).await.map(drop)
    }

    /// Opens every member's wallet through the bot, which works on any database.
    pub async fn enrol_everyone(&self) -> Result<()> {
        for channel in self.first_channels() {
            let gift = |id| self.member(u64::from(id), &channel).run("daily");
            in_parallel((1..=self.members).map(gift)).await?;
        }
        Ok(())
    }

    fn first_channels(&self) -> impl Iterator<Item = Channel> {
        (0..self.servers).map(|number| self.channel(number.into()))
    }

    fn any_channel(&self) -> Channel {
        self.channel(rand::random_range(0..self.servers).into())
    }
}

/// Runs work that is not measured, a few pieces at a time.
pub async fn in_parallel<T, E: std::error::Error + Send + Sync + 'static>(
    work: impl Iterator<Item = impl IntoFuture<Output = std::result::Result<T, E>>>,
) -> Result<Vec<T>> {
    Ok(stream::iter(work).map(IntoFuture::into_future).buffered(PREPARED_TOGETHER).try_collect().await?)
}
