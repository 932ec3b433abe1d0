//! What happens to games and data when the bot comes back, leaves a server, or loses a channel.

use jiff::{SignedDuration, Timestamp};

use super::context::Context;
use super::error::{Error, Result};
use super::service::{Hall, conclude, guarded};
use super::tables::jobs::Redraw;
use super::tables::{redraws, settle};
use super::tournaments::threads;
use crate::rules::audit_entry::AuditEntry;
use crate::rules::event::Event;
use crate::rules::ids::{ChannelId, GameId, RoleId, ServerId};
use crate::store::{Shard, StoreError, default_deadline};

/// The time from the bot's removal to the deletion of the server's data.
const GRACE: SignedDuration = SignedDuration::from_hours(30 * 24);
/// Countdowns are redrawn at a pace that leaves room under Discord's global limit for the games in play.
const REDRAWS_A_SECOND: i64 = 30;

enum LifecycleEvent {
    Resume { game: GameId, last_heard: Timestamp, redraw_at: Timestamp },
    Removed { for_certain: bool },
    ChannelDeleted(ChannelId),
    ThreadLocked(ChannelId),
    RoleDeleted(RoleId),
}

impl Hall {
    /// Moves every deadline by the time for which the shard could not hear anyone, or by which the clock jumped.
    pub async fn give_back_time(&self, shard: Shard, now: Timestamp) -> Result<(), StoreError> {
        let last_heard = self.store.last_heartbeat(shard, now).await?.unwrap_or(Timestamp::UNIX_EPOCH);
        for (rank, (server, game)) in (0..).zip(self.store.timed_games(shard, now).await?) {
            let redraw_at = now + SignedDuration::from_secs(rank / REDRAWS_A_SECOND);
            self.handle_event(server, now, LifecycleEvent::Resume { game, last_heard, redraw_at }).await?;
        }
        self.store.heartbeat(shard, now).await
    }

    /// Marks as removed each server that had the bot's user but is not `listed`.
    /// Discord lists a shard's servers when it connects, including those in an outage.
    pub async fn servers_listed(
        &self,
        shard: Shard,
        listed: &[ServerId],
        now: Timestamp,
    ) -> Result<(), StoreError> {
        for server in self.store.present_servers(shard, now).await? {
            if !listed.contains(&server) {
                self.handle_event(server, now, LifecycleEvent::Removed { for_certain: false }).await?;
            }
        }
        Ok(())
    }

    pub async fn server_joined(&self, server: ServerId, now: Timestamp) -> Result<(), StoreError> {
        if self.store.read(server, now, default_deadline()).await?.is_marked_joined().await? {
            return Ok(());
        }
        let mut tx = self.store.write(server, now, default_deadline()).await?;
        tx.mark_joined();
        tx.commit().await
    }

    pub async fn server_removed(&self, server: ServerId, now: Timestamp) -> Result<(), StoreError> {
        self.handle_event(server, now, LifecycleEvent::Removed { for_certain: true }).await
    }

    pub async fn channel_deleted(
        &self,
        server: ServerId,
        channel: ChannelId,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.handle_event(server, now, LifecycleEvent::ChannelDeleted(channel)).await
    }

    pub async fn thread_locked(
        &self,
        server: ServerId,
        thread: ChannelId,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.handle_event(server, now, LifecycleEvent::ThreadLocked(thread)).await
    }

    pub async fn role_deleted(
        &self,
        server: ServerId,
        role: RoleId,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        self.handle_event(server, now, LifecycleEvent::RoleDeleted(role)).await
    }

    /// Applies a lifecycle event. Fails only while the database is unavailable, so that the caller can try again.
    async fn handle_event(
        &self,
        server: ServerId,
        now: Timestamp,
        event: LifecycleEvent,
    ) -> Result<(), StoreError> {
        let mut cx = self.context(self.store.write(server, now, default_deadline()).await?);
        let result = guarded(Box::pin(perform(&mut cx, event))).await;
        match conclude(cx, result).await {
            Err(Error::Store(error @ StoreError::Unavailable(_))) => return Err(error),
            Err(error) => tracing::error!(server = server.0, ?error, "upkeep failed and was rolled back"),
            Ok(()) => {}
        }
        Ok(())
    }
}

async fn perform(cx: &mut Context, event: LifecycleEvent) -> Result<()> {
    let tx = &mut cx.tx;
    if !tx.load_settings().await? {
        return Ok(());
    }
    match event {
        LifecycleEvent::Resume { game, last_heard, redraw_at } => {
            redraws::resume(tx, game, last_heard, redraw_at).await?
        }
        LifecycleEvent::Removed { for_certain } => {
            tx.mark_removed(GRACE).await?;
            if for_certain {
                call_off_unseen(cx, None).await?;
            }
        }
        LifecycleEvent::RoleDeleted(role) => {
            if tx.settings.manager_role.take_if(|managers| *managers == role).is_some() {
                tx.save_settings();
            }
            tx.publish(Event::RoleDeleted(role));
        }
        LifecycleEvent::ThreadLocked(thread) => {
            let games = call_off_unseen(cx, Some(thread)).await?;
            threads::move_out(&mut cx.tx, thread).await?;
            if games > 0 {
                let mut notice = AuditEntry { channel: Some(thread), ..AuditEntry::named("thread-locked") };
                notice.after("games", games);
                cx.tx.publish(Event::Logged(notice));
            }
            cx.tx.publish(Event::ThreadLocked(thread));
        }
        LifecycleEvent::ChannelDeleted(channel) => {
            call_off_unseen(cx, Some(channel)).await?;
            threads::move_out(&mut cx.tx, channel).await?;
            let policy = &mut cx.tx.settings.policy;
            policy.channels.retain(|open| *open != channel);
            policy.log_channel.take_if(|log| *log == channel);
            cx.tx.save_settings();
            cx.tx.publish(Event::ChannelDeleted(channel));
            cx.tx.erase_channel(channel, &cx.registry.storage).await?;
        }
    }
    Ok(())
}

/// Refunds games whose messages can no longer be reached, and returns how many that was.
async fn call_off_unseen(cx: &mut Context, channel: Option<ChannelId>) -> Result<usize> {
    let games: Vec<GameId> = cx.tx.games_under(channel).await?.into_iter().map(|(game, _)| game).collect();
    let stopped = settle::stop(cx, &games).await?;
    for game in games {
        cx.tx.unschedule(&Redraw { game });
    }
    Ok(stopped)
}
