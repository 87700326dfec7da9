//! The command box.

use super::{Address, Editor};

/// Each in English and in Spanish, with its editor and whether it creates.
pub const COMMANDS: [(&str, &str, Editor, bool); 9] = [
    ("item-create", "!item-crear", Editor::Item, true),
    ("item-edit", "!item-editar", Editor::Item, false),
    ("mob-create", "!mob-crear", Editor::Mob, true),
    ("mob-edit", "!mob-editar", Editor::Mob, false),
    ("area-create", "!area-crear", Editor::Area, true),
    ("area-edit", "!area-editar", Editor::Area, false),
    ("area-level", "!area-nivel", Editor::Level, true),
    ("offer-create", "!offer-crear", Editor::Offer, true),
    ("offer-edit", "!offer-editar", Editor::Offer, false),
];

/// A key that was left out is to be asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Create(Editor, Option<String>),
    Edit(Editor, Option<String>),
    /// Opens the level, which need not exist yet.
    Level(Address),
}

impl Command {
    /// The error is the nearest command.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let name = words
            .first()
            .unwrap_or(&"")
            .trim_start_matches(['!', '/'])
            .to_lowercase()
            .replace('á', "a");
        let mut forms = COMMANDS
            .iter()
            .flat_map(|&(english, spanish, editor, creates)| {
                [english, spanish].map(|form| (form, editor, creates))
            });
        let bare = |form: &'static str| form.trim_start_matches('!');
        let nearest = plumbing::suggest::nearest(&name, forms.clone().map(|it| bare(it.0)));
        let (form, editor, creates) = forms
            .find(|it| Some(bare(it.0)) == nearest)
            .expect("there are commands");
        let key = words.get(1).map(|&key| key.to_owned());
        match (editor, words.get(2..).unwrap_or_default()) {
            _ if bare(form) != name => Err(form),
            (Editor::Level, [number]) => {
                let number = number
                    .parse()
                    .ok()
                    .filter(|number| (1..=1000).contains(number))
                    .ok_or(form)?;
                Ok(Self::Level(Address::level(words[1], number)))
            }
            (_, []) if creates => Ok(Self::Create(editor, key)),
            (_, []) => Ok(Self::Edit(editor, key)),
            _ => Err(form),
        }
    }
}
