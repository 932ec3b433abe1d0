//! What a member can do.

use std::sync::Arc;

use async_trait::async_trait;
use jiff::Timestamp;
use ludus::chat::attachment::{Attachment, Downloader};
use ludus::chat::handle::Token;
use ludus::chat::reply::Reply;
use ludus::chat::request::{Call, Channel, Input, OptionValue, Person, Request, Role, Venue};
use ludus::hall::{Accepts, Dispatcher};
use ludus::rules::avatar::Avatar;
use ludus::rules::ids::{MessageId, RoleId, ServerId, UserId};
use sha2::{Digest, Sha256};

use super::{Chat, HALL, SERVER, Seen, channel};

#[derive(Clone)]
pub struct Member<'a> {
    chat: &'a Chat,
    pub person: Person,
    pub server: Option<ServerId>,
    pub venue: Venue,
    pub roles: Vec<RoleId>,
    pub locale: &'static str,
    pub may_attach: bool,
    pub may_open_threads: bool,
}

/// One name is always one person. Caesar has Manage Server, and Bot is a bot account.
pub fn person(name: &str) -> Person {
    let id = Sha256::digest(name)[..7].iter().fold(0, |id, &byte| id << 8 | i64::from(byte));
    Person {
        id: UserId(id),
        name: name.to_owned(),
        avatar: Avatar::new(&format!("{id:x}"), None),
        is_bot: name == "Bot",
        manages_server: name == "Caesar",
        arrived_at: Timestamp::UNIX_EPOCH,
    }
}

impl Chat {
    pub fn member(&self, name: &str) -> Member<'_> {
        Member {
            chat: self,
            person: person(name),
            server: Some(SERVER),
            venue: HALL,
            roles: Vec::new(),
            locale: self.members_locale.get(),
            may_attach: true,
            may_open_threads: false,
        }
    }

    pub fn members<const N: usize>(&self, names: [&str; N]) -> [Member<'_>; N] {
        names.map(|name| self.member(name))
    }
}

/// Only role 77 is mentionable.
pub fn role(id: RoleId) -> OptionValue {
    OptionValue::Role(Role { id, is_mentionable: id == RoleId(77) })
}

pub fn file(bytes: &[u8]) -> OptionValue {
    let downloader = Arc::new(Content(bytes.to_vec()));
    OptionValue::File(Attachment { url: String::new(), size: bytes.len(), downloader: Some(downloader) })
}

#[derive(Debug)]
struct Content(Vec<u8>);

#[async_trait]
impl Downloader for Content {
    async fn download(&self, _: &str, _: usize) -> Option<Vec<u8>> {
        Some(self.0.clone())
    }
}

/// Reads a line such as `/candy gold player:Peter Parker amount:3`, by the command's declaration.
/// A file's content stands in place of the file.
fn call(dispatcher: &Dispatcher, line: &str) -> Call {
    let mut words = line[1..].split(' ');
    let command = words
        .next()
        .and_then(|name| dispatcher.router.commands().iter().find(|command| command.name == name))
        .expect(line);
    let subcommand = if command.subcommands.is_empty() { "" } else { words.next().expect(line) };
    let declared = &command.leaf(subcommand).expect(line).options;
    let mut typed: Vec<(&_, String)> = Vec::new();
    for word in words {
        match word
            .split_once(':')
            .and_then(|(name, text)| Some((declared.iter().find(|option| option.name == name)?, text)))
        {
            Some((option, text)) => typed.push((option, text.to_owned())),
            None => typed.last_mut().expect(line).1.push_str(&format!(" {word}")),
        }
    }
    let options = typed.into_iter().map(|(option, text)| {
        let value = match option.accepts {
            Accepts::Text | Accepts::Suggested(_) | Accepts::Choice(_) => OptionValue::Text(text),
            Accepts::Integer(_) => OptionValue::Integer(text.parse().expect(line)),
            Accepts::Boolean => OptionValue::Boolean(text.parse().expect(line)),
            Accepts::Member => OptionValue::Person(person(&text)),
            Accepts::Role => role(text.parse().expect(line)),
            Accepts::File { .. } => file(text.as_bytes()),
            Accepts::Channel | Accepts::MessageChannel => {
                OptionValue::Channel(Channel { venue: channel(text.parse().expect(line)), may_post: true })
            }
        };
        (option.name.to_owned(), value)
    });
    Call { command: command.name.to_owned(), subcommand: subcommand.to_owned(), options: options.collect() }
}

impl Member<'_> {
    pub fn at(&self, venue: Venue) -> Self {
        Self { venue, ..self.clone() }
    }

    pub fn speaking(&self, locale: &'static str) -> Self {
        Self { locale, ..self.clone() }
    }

    pub fn request(&self, input: Input, source: Option<MessageId>) -> Request {
        let id = self.chat.next_id();
        Request {
            id,
            token: Token(format!("token-{id}")),
            at: self.chat.now.get(),
            server: self.server,
            venue: self.venue,
            caller: self.person.clone(),
            callers_locale_code: self.locale.to_owned(),
            servers_locale_code: self.chat.servers_locale_code.get().to_owned(),
            source_is_private: source.and_then(|id| self.chat.find(id)).is_some_and(|seen| seen.is_private),
            source_attachments: Vec::new(),
            manages_roles: self.person.name == "Caesar",
            role_hierarchy: Some(self.chat.roles.ladder()),
            roles: [self.roles.clone(), self.chat.roles.of(self.person.id)].concat(),
            may_attach: self.may_attach,
            may_post: true,
            is_in_locked_thread: false,
            may_open_threads: self.may_open_threads,
            source,
            input,
        }
    }

    /// A command that has not been sent yet.
    pub fn command(&self, line: &str) -> Request {
        self.request(Input::Command(call(&self.chat.dispatcher, line)), None)
    }

    /// A click that has not been sent yet, on the message as it was when it was seen.
    pub fn press(&self, on: &Seen, label: &str) -> Request {
        let button = on.button(label).unwrap_or_else(|| panic!("no button {label:?} under:\n{}", on.text()));
        self.component(on, &button.id, &[])
    }

    pub fn component(&self, on: &Seen, id: &str, values: &[&str]) -> Request {
        let values = values.iter().map(|&value| value.to_owned()).collect();
        self.request(Input::Component { id: id.to_owned(), values }, Some(on.id).filter(|id| id.0 >= 0))
    }

    pub async fn run(&self, line: &str) -> Seen {
        self.chat.send(&self.command(line)).await
    }

    /// Runs commands that must all succeed, and returns the last one's reply.
    pub async fn does(&self, lines: &[&str]) -> Seen {
        let mut last = None;
        for line in lines {
            last = Some(self.run(line).await.done());
        }
        last.unwrap()
    }

    pub async fn click(&self, on: &Seen, label: &str) -> Seen {
        self.chat.send(&self.press(on, label)).await
    }

    pub async fn pick(&self, on: &Seen, label: &str) -> Seen {
        let menu = on.menu().unwrap();
        let choice = menu.choices.iter().find(|choice| choice.label.contains(label)).unwrap();
        self.chat.send(&self.component(on, &menu.id, &[&choice.value])).await
    }

    pub async fn submit(&self, opened: &Seen, fields: &[&str]) -> Seen {
        let Some(Reply::Modal(modal)) = &opened.reply else { panic!("no form: {}", opened.text()) };
        let mut request = self.component(opened, &modal.id, fields);
        request.source = request.source.filter(|_| !request.source_is_private);
        request.source_is_private = false;
        self.chat.send(&request).await
    }

    /// The values offered for an option, after `typed`.
    pub async fn suggestions(&self, path: &str, option: &str, typed: &str) -> Vec<String> {
        let input = Input::Autocomplete {
            call: Call::bare(&path[1..]),
            option: option.to_owned(),
            typed: typed.to_owned(),
        };
        let Some(Reply::Choices(choices)) = self.chat.send(&self.request(input, None)).await.reply else {
            panic!("no choices")
        };
        choices.into_iter().map(|choice| choice.value).collect()
    }

    /// A balance as `/wallet` shows it, such as that of "Coins".
    pub async fn has(&self, label: &str) -> i64 {
        let wallet = self.run("/wallet").await.text();
        let (_, after) =
            wallet.split_once(&format!(" {label} ")).unwrap_or_else(|| panic!("no {label} in {wallet}"));
        after.lines().next().unwrap().replace(',', "").parse().unwrap()
    }

    pub async fn coins(&self) -> i64 {
        self.has("Coins").await
    }
}
