//! Who may use a command or a component, and how the hall runs it.

#[derive(Clone, Copy, Debug, Default)]
pub struct Access {
    pub for_managers: bool,
    /// True if the handler changes nothing, so that it never waits for the database's writer.
    pub reads_only: bool,
    /// True if the handler reads so much that only one such request may run at a time.
    pub is_heavy: bool,
    /// True if the handler answers with `Reply::Private`. `cx.locale` is then the caller's language.
    pub is_private: bool,
    pub is_open_to_banned: bool,
    /// True if it serves something under way, and so works while its feature is switched off for the server.
    pub works_while_off: bool,
    /// True if it starts something that a whole channel will see. It is then refused in a channel that managers
    /// have closed to games, or in which its game is switched off.
    pub starts_play: bool,
    /// True for a component that can be under a direct message. Its one argument is its server.
    pub works_in_direct_messages: bool,
}

impl Access {
    /// True for what members do to play, as opposed to looking, managing, or looking after their own data.
    pub(super) fn is_play(self) -> bool {
        !(self.reads_only || self.for_managers || self.is_open_to_banned)
    }

    /// Adds the flags of a command group to those of one of its subcommands.
    pub(super) fn within(self, group: Self) -> Self {
        Self {
            for_managers: self.for_managers || group.for_managers,
            reads_only: self.reads_only || group.reads_only,
            is_heavy: self.is_heavy || group.is_heavy,
            is_private: self.is_private || group.is_private,
            is_open_to_banned: self.is_open_to_banned || group.is_open_to_banned,
            works_while_off: self.works_while_off || group.works_while_off,
            starts_play: self.starts_play || group.starts_play,
            ..self
        }
    }
}

/// Gives a type that has an `access` field the builder methods that set the flags of [`Access`].
macro_rules! access_builders {
    () => {
        /// Refuses anyone but a manager. A command that changes anything also gets an audit entry.
        pub fn for_managers(mut self) -> Self {
            self.access.for_managers = true;
            self
        }

        /// Runs the handler in a read-only transaction, which never waits for the writer.
        pub fn reads_only(mut self) -> Self {
            self.access.reads_only = true;
            self
        }

        /// Declares that only the caller sees the reply, so that it is worded in the caller's language.
        pub fn private(mut self) -> Self {
            self.access.is_private = true;
            self
        }

        /// Lets banned members use it although it changes something. It also works during a reset.
        pub fn open_to_banned(mut self) -> Self {
            self.access.is_open_to_banned = true;
            self
        }

        /// Keeps it working while its feature is switched off for the server.
        pub fn while_off(mut self) -> Self {
            self.access.works_while_off = true;
            self
        }

        /// Refuses it in a channel that is closed, or in which its game is switched off.
        pub fn starting_play(mut self) -> Self {
            self.access.starts_play = true;
            self
        }
    };
}

pub(super) use access_builders;
