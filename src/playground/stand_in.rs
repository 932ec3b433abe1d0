//! The handle by which the command line, tests and benchmarks run the stand-in.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use axum::middleware::from_fn;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio_util::sync::DropGuard;

use super::actor::Actor;
use super::avatars;
use super::calendar::Calendar;
use super::conditions::Conditions;
use super::message::{File, Message};
use super::messages::Change;
use super::people::{Channel, Member};
use super::seating::Seating;
use super::sessions::{Identify, Outgoing};
use super::state::AvatarFile;
use super::state::Shared;
use super::suggestion::Suggestion;
use super::trouble::{Call, Route, Trouble};
use super::{crowd, gateway, guard, rest, web};

/// A running stand-in for Discord. It stops when its last clone is dropped.
#[derive(Clone)]
pub struct StandIn {
    shared: Arc<Shared>,
    _running: Arc<DropGuard>,
}

impl StandIn {
    /// Listens on loopback. Port 0 takes any that is free.
    pub async fn start(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
        let shared = Arc::new(Shared::new(listener.local_addr()?));
        let app = Router::new()
            .nest("/api/v10", rest::routes(&shared))
            .route("/gateway", get(gateway::connect))
            .route("/gateway/", get(gateway::connect))
            .route("/resume", get(gateway::connect_to_resume))
            .route("/avatars/{member}/{name}", get(avatars::serve))
            .merge(web::routes())
            .layer(from_fn(guard::refuse_strangers))
            .with_state(shared.clone());
        let listener = listener.tap_io(|stream| {
            stream.set_nodelay(true).ok();
        });
        let stopped = shared.stopped.clone();
        let server = axum::serve(listener, app).with_graceful_shutdown(stopped.clone().cancelled_owned());
        tokio::spawn(server.into_future());
        Ok(Self { shared, _running: Arc::new(stopped.drop_guard()) })
    }

    pub fn stop(&self) {
        self.shared.stopped.cancel();
    }

    /// The value for `DISCORD_API_URL`, and the page's address.
    pub fn url(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    /// Waits until the commands are registered and every shard is connected.
    pub async fn ready(&self) {
        self.shared.until(|state| state.is_ready()).await;
    }

    /// Waits until exactly this many sessions are connected. After killing a bot, wait for 0.
    pub async fn connections(&self, count: usize) {
        self.shared.until(|state| state.sessions.connected().count() == count).await;
    }

    /// Sets what the page's first screen offers.
    pub fn suggest(&self, suggestions: Vec<Suggestion>) {
        self.shared.change(|state| state.suggestions = suggestions);
    }

    /// Lets the page send made-up members to games, which they then play. Call it once.
    pub fn admit_crowd(&self, seating: Arc<dyn Seating>) {
        self.shared.lock().seating = Some(seating.clone());
        let playing = crowd::play(self.shared.clone(), seating);
        tokio::spawn(self.shared.stopped.clone().run_until_cancelled_owned(playing));
    }

    /// Lets the page skip days. The bot's clock is `days_skipped` ahead already.
    pub(crate) fn lend_calendar(&self, calendar: Arc<dyn Calendar>, days_skipped: i64) {
        self.shared.change(|state| (state.calendar, state.days_skipped) = (Some(calendar), days_skipped));
    }

    /// Sets what a few made-up members do each day, from the time that the page first runs one of these commands.
    pub(crate) fn set_routines(&self, routines: Vec<(&'static str, &'static [&'static str])>) {
        self.shared.lock().routines = routines;
    }

    /// The path of every command that can be run, such as `setup show`.
    pub fn commands(&self) -> Vec<String> {
        self.shared.lock().commands.by_path.keys().cloned().collect()
    }

    /// The top-level commands as the bot registered them, in Discord's JSON.
    pub fn registered(&self) -> Vec<Value> {
        self.shared.lock().commands.registered.clone().unwrap_or_default()
    }

    /// Acts as this member in this channel. From now on both are known, and so is the channel's server.
    pub fn actor(&self, member: &Member, channel: &Channel) -> Actor {
        let directory = &mut self.shared.lock().directory;
        directory.add_member(member);
        directory.add_channel(channel);
        Actor::new(member.clone(), channel.clone(), self.shared.clone())
    }
}

/// Methods that inspect what the bot has done.
impl StandIn {
    /// A channel's messages, private ones too, oldest first.
    pub fn messages(&self, channel: u64) -> Vec<Arc<Message>> {
        self.shared.lock().messages.in_channel(channel).collect()
    }

    /// A message as it is now.
    pub fn message(&self, id: u64) -> Option<Arc<Message>> {
        self.shared.lock().messages.get(id).ok()
    }

    /// Waits for a message in the channel, present or to come, that satisfies the predicate.
    pub async fn wait_for(
        &self,
        channel: u64,
        patience: Duration,
        wanted: impl Fn(&Message) -> bool,
    ) -> Option<Arc<Message>> {
        let search = async {
            // The outer loop searches again whenever the receiver has lagged behind the changes.
            loop {
                let mut changes = self.shared.lock().messages.subscribe();
                if let Some(found) = self.messages(channel).into_iter().rfind(|message| wanted(message)) {
                    return found;
                }
                while let Ok(change) = changes.recv().await {
                    match change {
                        Change::Written(message) if message.channel == channel && wanted(&message) => {
                            return message;
                        }
                        _ => {}
                    }
                }
            }
        };
        tokio::time::timeout(patience, search).await.ok()
    }

    /// Keeps earlier versions of messages from now on.
    pub fn keep_history(&self) {
        self.shared.lock().messages.keep_history = true;
    }

    /// A message's versions, oldest first.
    pub fn history(&self, message: u64) -> Vec<Arc<Message>> {
        self.shared.lock().messages.history(message).to_vec()
    }

    /// The threads that the bot has opened, oldest first, each with whether it is archived.
    pub fn threads(&self) -> Vec<(Channel, bool)> {
        self.shared.lock().threads.all()
    }

    pub fn download(&self, file: &File) -> Option<Bytes> {
        self.shared.lock().messages.file(file.id).map(|(_, bytes)| bytes)
    }

    /// Each rule of Discord's that the bot broke, and each interaction that it left unanswered.
    pub fn faults(&self) -> Vec<String> {
        self.shared.lock().faults.iter().cloned().collect()
    }

    /// Returns the faults and forgets them.
    pub fn take_faults(&self) -> Vec<String> {
        self.shared.lock().faults.take()
    }

    /// The latest REST calls of a kind, in the order in which they ended.
    pub fn calls(&self, route: Route) -> Vec<Call> {
        let state = self.shared.lock();
        state.calls.iter().filter(|call| [call.route, Route::Any].contains(&route)).cloned().collect()
    }

    pub fn identifies(&self) -> Vec<Identify> {
        self.shared.lock().sessions.identifies.iter().copied().collect()
    }

    /// How often an avatar has been asked for.
    pub fn avatars_fetched(&self) -> usize {
        self.shared.lock().avatars_fetched
    }

    /// How many resumes have succeeded.
    pub fn resumes(&self) -> usize {
        self.shared.lock().sessions.resumes
    }
}

/// Methods that change Discord's state or behaviour, to test how the bot copes.
impl StandIn {
    /// Makes the next `times` calls on a route meet this trouble. Plans are used in the order that they were made.
    pub fn plan(&self, route: Route, trouble: Trouble, times: usize) {
        self.shared.lock().plans.add(route, trouble, times);
    }

    /// Sets the conditions for every call that meets no planned trouble.
    pub fn set_conditions(&self, conditions: Conditions) {
        self.shared.lock().weather.change(conditions);
    }

    /// Gives the app the command that Activities bring, which no overwrite may leave out.
    pub fn add_entry_point(&self) {
        let entry_point = json!({ "id": "1", "name": "launch", "type": 4, "handler": 2 });
        self.shared.lock().commands.entry_point = Some(entry_point);
    }

    /// Installs only the commands in a server, so the gateway does not list it. The app's install settings
    /// then lack the `bot` scope.
    pub fn install_without_bot_user(&self, server: u64) {
        self.shared.lock().directory.unlisted_servers.push(server);
    }

    pub fn set_identifies_a_day(&self, identifies: usize) {
        self.shared.lock().sessions.identifies_a_day = identifies;
    }

    /// Sets the bot's [`permissions`](super::permissions) in every channel.
    pub fn set_app_permissions(&self, permissions: u64) {
        self.shared.lock().app_permissions = permissions;
    }

    /// The roles that the bot has given to a member, and not taken back.
    pub fn roles_given_to(&self, member: u64) -> Vec<u64> {
        self.shared.lock().roles.add_to(Member::new(member, "")).roles
    }

    /// Moves a role, or adds one. Of two at one position, the one with the lower id is the higher.
    pub fn set_role_position(&self, role: u64, position: usize) {
        self.shared.lock().roles.positions.insert(role, position);
    }

    /// Sets a role's permissions. The server's own id stands for @everyone.
    pub fn set_role_permissions(&self, role: u64, permissions: u64) {
        self.shared.lock().roles.permissions.insert(role, permissions);
    }

    /// Gives a role permissions in one channel alone.
    pub fn allow_in_channel(&self, channel: u64, role: u64, permissions: u64) {
        self.shared.lock().roles.overwrites.push((channel, role, permissions));
    }

    /// From now on, changing a role is refused because the bot's owner lacks two-factor authentication.
    pub fn require_two_factor(&self) {
        self.shared.lock().roles.requires_two_factor = true;
    }

    /// Removes a member, who is unknown until they rejoin and loses the roles that the bot gave them.
    pub fn member_leaves(&self, member: u64) {
        self.shared.lock().roles.leave(member);
    }

    pub fn member_rejoins(&self, member: u64) {
        self.shared.lock().roles.departed.remove(&member);
    }

    /// Sets what is served for a member who has an avatar.
    pub fn set_avatar_file(&self, member: &Member, file: AvatarFile) {
        self.shared.lock().avatar_files.insert(member.id, file);
    }

    /// Makes a member refuse direct messages from now on.
    pub fn close_direct_messages(&self, member: &Member) {
        self.shared.lock().directory.closed_direct_messages.push(member.id);
    }

    /// Turns a channel into a forum, which takes no messages of its own.
    pub fn make_forum(&self, channel: &Channel) {
        self.shared.lock().directory.forums.push(channel.id);
    }

    /// Locks and archives a thread. The bot may be told, or left to find out.
    pub fn lock_thread(&self, thread: &Channel, tells_the_bot: bool) {
        self.shared.lock().directory.locked_threads.push(thread.id);
        let json = self.shared.lock().channel_json(thread);
        if tells_the_bot {
            self.dispatch(thread.server.unwrap_or(0), "THREAD_UPDATE", &json);
        }
    }

    /// Expires every interaction token issued so far.
    pub fn expire_tokens(&self) {
        self.shared.lock().interactions.expire_all();
    }

    pub fn delete_message(&self, id: u64) {
        self.shared.lock().messages.delete(id);
    }

    /// Deletes a thread, or a channel with its threads, and tells the bot.
    pub fn delete_channel(&self, channel: &Channel) {
        self.shared.lock().directory.delete_channel(channel.id);
        let event = if channel.parent.is_some() { "THREAD_DELETE" } else { "CHANNEL_DELETE" };
        self.dispatch(channel.server.unwrap_or(0), event, &channel.json());
    }

    /// Removes the bot from a server, and tells it.
    pub fn remove_from_server(&self, server: u64) {
        self.shared.lock().directory.leave_server(server);
        self.dispatch(server, "GUILD_DELETE", &json!({ "id": server.to_string() }));
    }

    /// Sends any event on the server's shard.
    pub fn dispatch(&self, server: u64, event: &str, data: &Value) {
        self.shared.lock().sessions.dispatch(server, event, &data.to_string().into());
    }

    /// Sets what `GET /gateway/bot` recommends.
    pub fn recommend_shards(&self, shards: u32, max_concurrency: u32) {
        let sessions = &mut self.shared.lock().sessions;
        sessions.recommended_shards = shards;
        sessions.max_concurrency = max_concurrency;
    }

    /// Sets the interval that new connections are told.
    pub fn set_heartbeat_interval(&self, interval: Duration) {
        self.shared.lock().sessions.heartbeat_interval = interval;
    }

    /// Turns heartbeat acknowledgements on or off. Without them, a connection looks dead while it stays open.
    pub fn acknowledge_heartbeats(&self, acknowledge: bool) {
        self.shared.lock().sessions.acknowledges_heartbeats = acknowledge;
    }

    /// Drops every gateway connection without a close frame. The sessions can be resumed.
    pub fn drop_gateway(&self) {
        self.disconnect(&Outgoing::Cut);
    }

    /// Closes every gateway connection with a code.
    pub fn close_gateway(&self, code: u16) {
        self.disconnect(&Outgoing::Close(code));
    }

    /// Asks every session to reconnect and resume.
    pub fn request_reconnect(&self) {
        self.disconnect(&Outgoing::Frame(gateway::RECONNECT));
    }

    /// Ends every session, so that the bot must identify again.
    pub fn invalidate_sessions(&self) {
        self.shared.change(|state| {
            state.sessions.disconnect(&Outgoing::Frame(gateway::INVALID_SESSION));
            state.sessions.end_all();
        });
    }

    /// Takes the gateway up or down. While down, it drops its connections and refuses new ones; REST still works.
    pub fn set_gateway_up(&self, up: bool) {
        self.shared.lock().sessions.is_up = up;
        if !up {
            self.drop_gateway();
        }
    }

    /// Makes the resume URL refuse connections. The usual gateway URL still takes them.
    pub fn break_resume_address(&self) {
        self.shared.lock().sessions.is_resume_address_up = false;
    }

    fn disconnect(&self, last: &Outgoing) {
        self.shared.change(|state| state.sessions.disconnect(last));
    }
}
