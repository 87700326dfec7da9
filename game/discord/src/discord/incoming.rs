//! Discord's interactions and messages, as requests. Only what the bot uses is read, so that a
//! change elsewhere in them cannot break it.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use twilight_model::application::interaction::InteractionType;
use twilight_model::guild::Permissions;
use twilight_model::id::Id;
use twilight_model::id::marker::{ApplicationMarker, InteractionMarker, MessageMarker};

use super::channels::Channel;
use crate::commands::{Command, Takes};
use crate::ids::{ChannelId, GuildId, RoleId, UserId};
use crate::request::{Arg, Args, Asker, Input, Request, Typed, Upload};
use crate::words::language_of;

#[derive(Deserialize)]
pub(super) struct Interaction {
    pub(super) id: Id<InteractionMarker>,
    pub(super) application_id: Id<ApplicationMarker>,
    pub(super) token: String,
    #[serde(rename = "type")]
    pub(super) kind: InteractionType,
    pub(super) locale: Option<String>,
    /// The card whose button was pressed, or opened the form.
    pub(super) message: Option<IgnoredAny>,
    guild_id: Option<GuildId>,
    guild_locale: Option<String>,
    channel: Option<Channel>,
    channel_id: Option<ChannelId>,
    member: Option<Member>,
    #[serde(default)]
    data: Data,
}

#[derive(Deserialize)]
struct Member {
    /// Absent in a message, which has its author.
    user: Option<User>,
    nick: Option<String>,
    #[serde(default)]
    roles: Vec<RoleId>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
    #[serde(default)]
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    bot: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Data {
    name: String,
    options: Vec<GivenOption>,
    resolved: Resolved,
    custom_id: String,
    /// A menu's choice.
    values: Vec<String>,
    components: Vec<Value>,
}

#[derive(Deserialize)]
struct GivenOption {
    name: String,
    #[serde(default)]
    value: Value,
    #[serde(default)]
    focused: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Resolved {
    users: HashMap<UserId, User>,
    attachments: HashMap<String, Attachment>,
}

#[derive(Deserialize)]
struct Attachment {
    filename: String,
    url: String,
}

#[derive(Deserialize)]
pub(super) struct Message {
    pub(super) id: Id<MessageMarker>,
    pub(super) channel_id: ChannelId,
    pub(super) guild_id: Option<GuildId>,
    #[serde(default)]
    pub(super) content: String,
    author: User,
    member: Option<Member>,
    #[serde(default)]
    mentions: Vec<User>,
    #[serde(default)]
    attachments: Vec<Attachment>,
}

impl Member {
    fn asker(&self, user: &User, locale: Option<&str>) -> Asker {
        let name = self.nick.as_ref().or(user.global_name.as_ref());
        Asker {
            id: user.id,
            name: name.unwrap_or(&user.username).clone(),
            roles: self.roles.clone(),
            permissions: self.permissions,
            language: locale.map(language_of),
        }
    }
}

impl Attachment {
    fn upload(&self) -> Upload {
        Upload {
            name: self.filename.clone(),
            address: self.url.clone(),
        }
    }
}

impl Interaction {
    /// The error is the key of a text that says why there is none.
    pub(super) fn request(&self) -> Result<Request, &'static str> {
        let member = self.member.as_ref().ok_or("bot-guilds-only")?;
        let user = member.user.as_ref().ok_or("bot-guilds-only")?;
        let channel = self
            .channel
            .iter()
            .flat_map(|it| [Some(it.id), it.parent_id]);
        Ok(Request {
            id: self.id.get(),
            now: Timestamp::now(),
            guild: self.guild_id.ok_or("bot-guilds-only")?,
            channels: channel.chain([self.channel_id]).flatten().collect(),
            asker: member.asker(user, self.locale.as_deref()),
            guild_language: language_of(self.guild_locale.as_deref().unwrap_or_default()),
            input: self.data.input(self.kind).ok_or("bot-gone")?,
        })
    }
}

impl Data {
    fn input(&self, kind: InteractionType) -> Option<Input> {
        let command = || Command::all().find(|command| command.id() == self.name);
        Some(match kind {
            InteractionType::ApplicationCommand => {
                Input::Command(command()?, self.args(command()?))
            }
            InteractionType::ApplicationCommandAutocomplete => {
                let focused = self.options.iter().find(|option| option.focused)?;
                Input::Suggest(command()?, self.args(command()?), focused.name.clone())
            }
            InteractionType::MessageComponent => {
                Input::Press(self.values.first().unwrap_or(&self.custom_id).clone())
            }
            InteractionType::ModalSubmit => Input::Submit(self.custom_id.clone(), self.answers()),
            _ => return None,
        })
    }

    fn args(&self, command: Command) -> Args {
        let given = command.parameters().into_iter().filter_map(|parameter| {
            let option = self.options.iter().find(|it| it.name == parameter.name)?;
            Some((parameter.name, self.arg(parameter.takes, &option.value)?))
        });
        Args(given.collect())
    }

    fn arg(&self, takes: Takes, value: &Value) -> Option<Arg> {
        Some(match takes {
            Takes::Thing(_) | Takes::Word | Takes::Sentence => Arg::Text(value.as_str()?.into()),
            Takes::Count(_) => Arg::Number(value.as_i64()?),
            Takes::Flag => Arg::Flag(value.as_bool()?),
            Takes::Role => Arg::Role(value.as_str()?.parse().ok()?),
            Takes::Channel => Arg::Channel(value.as_str()?.parse().ok()?),
            Takes::File => Arg::File(self.resolved.attachments.get(value.as_str()?)?.upload()),
            Takes::Member => match value.as_str()?.parse().ok()? {
                id if self.resolved.users.get(&id).is_some_and(|user| user.bot) => Arg::Bot,
                id => Arg::Member(id),
            },
        })
    }

    fn answers(&self) -> BTreeMap<String, String> {
        let answer = |label: &Value| {
            let input = &label["component"];
            let value = input["value"].as_str().or(input["values"][0].as_str());
            Some((
                input["custom_id"].as_str()?.into(),
                value.unwrap_or_default().into(),
            ))
        };
        self.components.iter().filter_map(answer).collect()
    }
}

impl Message {
    pub(super) fn is_from_a_person(&self) -> bool {
        !self.author.bot && self.member.is_some()
    }

    /// `text` is what follows the prefix.
    pub(super) fn request(&self, text: String, guild_locale: Option<&str>) -> Option<Request> {
        let bots = self.mentions.iter().filter(|user| user.bot);
        Some(Request {
            id: self.id.get(),
            now: Timestamp::now(),
            guild: self.guild_id?,
            channels: vec![self.channel_id],
            asker: self.member.as_ref()?.asker(&self.author, None),
            guild_language: language_of(guild_locale.unwrap_or_default()),
            input: Input::Typed(Typed {
                text,
                upload: self.attachments.first().map(Attachment::upload),
                mentioned_bots: bots.map(|user| user.id).collect(),
            }),
        })
    }
}
