//! Who may use a command or a component, and how the hall runs it.

#[derive(Clone, Copy, Debug, Default)]
pub struct Access {
    pub for_managers: bool,
    /// It changes nothing, so it never waits for the writer.
    pub reads_only: bool,
    /// It reads so much that only one such request runs at a time.
    pub is_heavy: bool,
    /// Only the caller sees the reply, so that is in their language.
    pub is_private: bool,
    pub is_open_to_banned: bool,
    /// It serves what is under way, so it works while its feature is switched off for the server.
    pub works_while_off: bool,
    /// It is refused in a channel that is closed, or in which its game is switched off.
    pub starts_play: bool,
}

impl Access {
    /// What a group of commands declares holds for each of its subcommands too.
    pub(super) fn within(self, group: Self) -> Self {
        Self {
            for_managers: self.for_managers || group.for_managers,
            reads_only: self.reads_only || group.reads_only,
            is_heavy: self.is_heavy || group.is_heavy,
            is_private: self.is_private || group.is_private,
            is_open_to_banned: self.is_open_to_banned || group.is_open_to_banned,
            works_while_off: self.works_while_off || group.works_while_off,
            starts_play: self.starts_play || group.starts_play,
        }
    }
}

/// Gives a type that has an `access` field the builder methods that set the flags of [`Access`].
macro_rules! access_builders {
    () => {
        pub fn for_managers(mut self) -> Self {
            self.access.for_managers = true;
            self
        }

        pub fn reads_only(mut self) -> Self {
            self.access.reads_only = true;
            self
        }

        pub fn private(mut self) -> Self {
            self.access.is_private = true;
            self
        }

        pub fn open_to_banned(mut self) -> Self {
            self.access.is_open_to_banned = true;
            self
        }

        pub fn while_off(mut self) -> Self {
            self.access.works_while_off = true;
            self
        }

        pub fn starting_play(mut self) -> Self {
            self.access.starts_play = true;
            self
        }
    };
}

pub(super) use access_builders;
