//! A slash command, declared with the function that runs it. Its descriptions are in the catalogue.

use super::access::{Access, access_builders};
use super::error::Result;
use super::handler::{Handler, TypedHandler, parsing};
use super::options::{Accepts, Options, Parameter};
use super::registry::Registry;
use super::uploads::{FILE_OPTION, FileReader, ParsedFile, Upload, refuse_unread};
use crate::i18n::LocalisedText;
use crate::rules::tags::FeatureId;

#[derive(Clone)]
pub struct Command {
    pub name: String,
    /// Empty until the dispatcher is built, since choices can depend on the other features.
    pub options: Vec<Parameter>,
    pub subcommands: Vec<Command>,
    pub access: Access,
    /// True if the command only asks for confirmation. The audit entry is then written for the answer.
    pub only_asks: bool,
    /// The feature that declared it. None until the dispatcher is built.
    pub(super) feature: Option<FeatureId>,
    /// None for a group of subcommands.
    pub(super) handler: Option<Handler>,
    declare_options: fn(&Registry) -> Vec<Parameter>,
}

/// `run` is an `async fn(&mut Context, &Request) -> Result<Reply>`, with an `options!` struct as a third
/// argument if the command has options.
pub fn command<O: Options>(name: &str, run: impl for<'a> TypedHandler<'a, O>) -> Command {
    let handler = parsing(run, |cx, request| O::parse(request, &cx.registry));
    Command { handler: Some(handler), declare_options: O::declare, ..group(name, []) }
}

pub fn group(name: &str, subcommands: impl IntoIterator<Item = Command>) -> Command {
    Command {
        name: name.to_owned(),
        options: Vec::new(),
        subcommands: subcommands.into_iter().collect(),
        access: Access::default(),
        only_asks: false,
        feature: None,
        handler: None,
        declare_options: <()>::declare,
    }
}

/// How a command reads the file in its first option.
pub trait FileCommand {
    /// The options that follow the file.
    type Options: Options;

    const MAX_BYTES: usize;

    /// The refusal for a larger file, given its size in bytes.
    fn too_large(size: usize) -> LocalisedText;

    /// Runs on a blocking thread, and must check its own limits while it reads. Its result answers the request.
    fn read(file: &[u8], options: Self::Options, upload: &Upload) -> Result<Box<dyn ParsedFile>>;
}

pub fn file_command<F: FileCommand>(name: &str) -> Command {
    let declare_options = |registry: &Registry| {
        let accepts = Accepts::File(FileReader {
            max_bytes: F::MAX_BYTES,
            too_large: F::too_large,
            read: |file, upload| F::read(file, Options::parse(&upload.request, &upload.registry)?, upload),
        });
        let file = Parameter { name: FILE_OPTION, required: true, accepts, involves_roles: false };
        [vec![file], F::Options::declare(registry)].concat()
    };
    Command { declare_options, ..command(name, refuse_unread) }
}

impl Command {
    access_builders!();

    pub fn heavy(mut self) -> Self {
        self.access.is_heavy = true;
        self
    }

    pub fn only_asking(self) -> Self {
        Self { only_asks: true, ..self }
    }

    /// The subcommand of that name, or the command itself if it has no subcommands.
    pub fn leaf(&self, subcommand: &str) -> Option<&Self> {
        if self.subcommands.is_empty() {
            Some(self)
        } else {
            self.subcommands.iter().find(|leaf| leaf.name == subcommand)
        }
    }

    /// Everything under this command that can be run, each with its path, such as `setup show`.
    pub fn leaves(&self) -> Vec<(String, &Self)> {
        if self.subcommands.is_empty() {
            return vec![(self.name.clone(), self)];
        }
        self.subcommands.iter().map(|leaf| (format!("{} {}", self.name, leaf.name), leaf)).collect()
    }

    /// Fills in the options and the owner of this command and of its subcommands.
    pub(super) fn complete(&mut self, feature: &FeatureId, registry: &Registry) {
        self.options = (self.declare_options)(registry);
        self.feature = Some(feature.clone());
        for subcommand in &mut self.subcommands {
            subcommand.complete(feature, registry);
        }
    }
}
