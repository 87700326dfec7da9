//! The commands as Discord is told of them, and as the player guide is.

use i18n::{Language, Texts};
use serde_json::{Map, Value, json};
use twilight_model::application::command::CommandOptionType;
use twilight_model::guild::Permissions;

use super::{Command, Parameter, Takes, Who};
use crate::words::{spoken, texts};

/// Discord's own, but for English. It refuses any other.
const LOCALES: [&str; 32] = [
    "ar", "bg", "cs", "da", "de", "el", "es-419", "es-ES", "fi", "fr", "he", "hi", "hr", "hu",
    "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk",
    "vi", "zh-CN", "zh-TW",
];

pub(crate) fn for_discord() -> Value {
    Command::all().map(command).collect()
}

pub(crate) fn for_the_guide() -> Value {
    let described = |command: Command| {
        let mut entry = json!({ "id": command.id(), "who": command.who() });
        for texts in spoken() {
            entry[texts.language().to_string()] =
                json!({ "usage": command.usage(texts), "about": command.about(texts) });
        }
        entry
    };
    Command::all().map(described).collect()
}

fn localised(text: impl Fn(&Texts) -> String) -> Map<String, Value> {
    let languages = Language::spoken();
    let entry = |locale: &str| {
        let language = Language::nearest(locale, &languages)?;
        Some((locale.into(), text(texts(language)).into()))
    };
    LOCALES.into_iter().filter_map(entry).collect()
}

fn command(command: Command) -> Value {
    let mut parameters = command.parameters();
    parameters.sort_by_key(|parameter| !parameter.is_required);
    let mut json = json!({
        "type": 1,
        "name": command.id(),
        "name_localizations": localised(|texts| command.name(texts)),
        "description": command.about(texts(Language::English)),
        "description_localizations": localised(|texts| command.about(texts)),
        // In guilds only.
        "contexts": [0],
        "integration_types": [0],
        "options": parameters.into_iter().map(option).collect::<Value>(),
    });
    // Staff commands stay visible, since Discord cannot know a guild's staff roles.
    if command.who() == Who::Managers {
        json["default_member_permissions"] = json!(Permissions::MANAGE_GUILD);
    }
    json
}

fn option(parameter: Parameter) -> Value {
    let kind = match parameter.takes {
        Takes::Thing(_) | Takes::Word | Takes::Sentence => CommandOptionType::String,
        Takes::Count(_) => CommandOptionType::Integer,
        Takes::Flag => CommandOptionType::Boolean,
        Takes::Member => CommandOptionType::User,
        Takes::Role => CommandOptionType::Role,
        Takes::Channel => CommandOptionType::Channel,
        Takes::File => CommandOptionType::Attachment,
    };
    let mut json = json!({
        "type": kind,
        "name": parameter.name,
        "name_localizations": localised(|texts| parameter.label(texts)),
        "description": parameter.about(texts(Language::English)),
        "description_localizations": localised(|texts| parameter.about(texts)),
        "required": parameter.is_required,
    });
    match parameter.takes {
        Takes::Thing(_) => json["autocomplete"] = true.into(),
        Takes::Count(most) => {
            json["min_value"] = 1.into();
            json["max_value"] = most.into();
        }
        _ => {}
    }
    json
}
