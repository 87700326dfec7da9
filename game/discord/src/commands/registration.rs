//! The commands as Discord is told of them, and as the player guide is.

use i18n::{Language, Texts};
use serde_json::{Map, Value, json};
use twilight_model::application::command::CommandOptionType;
use twilight_model::guild::Permissions;

use super::{Command, Parameter, Takes, Who};
use crate::words::texts;

const LOCALES: [(&str, Language); 3] = [
    ("pt-BR", Language::Portuguese),
    ("es-ES", Language::Spanish),
    ("es-419", Language::Spanish),
];

pub(crate) fn for_discord() -> Value {
    Command::all().map(command).collect()
}

pub(crate) fn for_the_guide() -> Value {
    let described = |command: Command| {
        let mut entry = json!({ "id": command.id(), "who": command.who() });
        for language in Language::ALL {
            let texts = texts(language);
            entry[language.to_string()] =
                json!({ "usage": command.usage(texts), "about": command.about(texts) });
        }
        entry
    };
    Command::all().map(described).collect()
}

fn localised(text: impl Fn(&Texts) -> String) -> Map<String, Value> {
    let entry = |(locale, language): (&str, _)| (locale.into(), text(texts(language)).into());
    LOCALES.into_iter().map(entry).collect()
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
