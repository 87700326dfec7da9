//! What somebody asks of the bot, however it arrived.

use std::collections::BTreeMap;
use std::sync::Arc;

use i18n::Language;
use jiff::Timestamp;
use twilight_model::guild::Permissions;

use crate::commands::Command;
use crate::ids::{ChannelId, GuildId, RoleId, UserId};
use crate::roles::Roles;

pub(crate) struct Request {
    /// Of the interaction or the message.
    pub(crate) id: u64,
    pub(crate) now: Timestamp,
    pub(crate) guild: GuildId,
    /// The channel or thread, and what it lies in.
    pub(crate) channels: Vec<ChannelId>,
    pub(crate) asker: Asker,
    pub(crate) guild_language: Language,
    pub(crate) input: Input,
}

pub(crate) struct Asker {
    pub(crate) id: UserId,
    pub(crate) name: String,
    pub(crate) roles: Vec<RoleId>,
    /// A message says neither this nor the language.
    pub(crate) permissions: Option<Permissions>,
    pub(crate) language: Option<Language>,
}

pub(crate) enum Input {
    Command(Command, Args),
    Typed(Typed),
    /// Autocomplete, for the option with this name.
    Suggest(Command, Args, String),
    /// With the button's id.
    Press(String),
    /// With the form's id, and what is in each blank.
    Submit(String, BTreeMap<String, String>),
}

/// A command as text, without its prefix.
#[derive(Default)]
pub(crate) struct Typed {
    pub(crate) text: String,
    pub(crate) upload: Option<Upload>,
    pub(crate) mentioned_bots: Vec<UserId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Upload {
    pub(crate) name: String,
    pub(crate) address: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Arg {
    Text(String),
    Number(i64),
    /// As text, in place of a number.
    All,
    Flag(bool),
    Member(UserId),
    Bot,
    Role(RoleId),
    Channel(ChannelId),
    File(Upload),
}

/// By the options' English names.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Args(pub(crate) BTreeMap<&'static str, Arg>);

impl Args {
    pub(crate) fn text(&self, name: &str) -> Option<&str> {
        match self.0.get(name)? {
            Arg::Text(text) => Some(text.trim()).filter(|text| !text.is_empty()),
            _ => None,
        }
    }

    /// One below zero counts as none of the thing.
    pub(crate) fn count(&self, name: &str) -> Option<u64> {
        match self.0.get(name)? {
            Arg::Number(number) => Some(u64::try_from(*number).unwrap_or(0)),
            Arg::All => Some(0),
            _ => None,
        }
    }

    /// Where "all" has a meaning: this many.
    pub(crate) fn amount(&self, all: u64) -> Option<u64> {
        match self.0.get("amount")? {
            Arg::All => Some(all.max(1)),
            _ => self.count("amount"),
        }
    }

    pub(crate) fn level(&self) -> Option<u32> {
        let level = self.count("level")?;
        Some(level.try_into().unwrap_or(u32::MAX))
    }

    pub(crate) fn flag(&self, name: &str) -> Option<bool> {
        match self.0.get(name)? {
            Arg::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    pub(crate) fn member(&self) -> Option<UserId> {
        match self.0.get("user")? {
            Arg::Member(id) => Some(*id),
            _ => None,
        }
    }

    pub(crate) fn names_a_bot(&self) -> bool {
        self.0.get("user") == Some(&Arg::Bot)
    }

    pub(crate) fn role(&self, name: &str) -> Option<RoleId> {
        match self.0.get(name)? {
            Arg::Role(id) => Some(*id),
            _ => None,
        }
    }

    pub(crate) fn channel(&self) -> Option<ChannelId> {
        match self.0.get("channel")? {
            Arg::Channel(id) => Some(*id),
            _ => None,
        }
    }

    pub(crate) fn upload(&self) -> Option<&Upload> {
        match self.0.get("file")? {
            Arg::File(upload) => Some(upload),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unfetched {
    TooLarge,
    Failed,
}

/// What the handler may need fetched. It asks before its transaction begins.
pub(crate) trait Outside: Sync {
    fn roles(&self, guild: GuildId) -> impl Future<Output = Option<Arc<Roles>>> + Send;

    fn download(
        &self,
        upload: &Upload,
        max_bytes: usize,
    ) -> impl Future<Output = Result<Vec<u8>, Unfetched>> + Send;
}
