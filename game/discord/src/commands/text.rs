//! Commands that are typed: `buy wooden pick 2`, or with named options, `mine area:old_mine`.

use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use i18n::Language;
use twilight_model::id::Id;

use super::{Command, Parameter, Takes};
use crate::request::{Arg, Args, Typed};
use crate::words::{plain, spoken};

/// In characters.
pub(crate) const MAX_PREFIX: usize = 5;

/// Each name, with its command and the languages that call it so.
static NAMES: LazyLock<BTreeMap<String, (Command, Vec<Language>)>> = LazyLock::new(|| {
    let mut names = BTreeMap::new();
    for command in Command::all() {
        for texts in spoken() {
            let name = plain(&command.name(texts));
            let (_, languages) = names.entry(name).or_insert((command, Vec::new()));
            languages.push(texts.language());
        }
    }
    names
});

pub(crate) struct Parsed {
    pub(crate) command: Command,
    /// Those that have the name that was typed.
    pub(crate) languages: &'static [Language],
    /// `None` where the words do not fit the options.
    pub(crate) args: Option<Args>,
}

/// A quick look that spares the database most of a guild's chat.
pub(crate) fn may_be_a_command(message: &str) -> bool {
    let mut starts = message.char_indices().skip(1).take(MAX_PREFIX);
    starts.any(|(start, _)| begins_with_a_name(&message[start..]))
}

pub(crate) fn begins_with_a_name(text: &str) -> bool {
    let name = first_word(text).0;
    name.starts_with(char::is_alphabetic) && NAMES.contains_key(&plain(name))
}

/// The error is the nearest command's name.
pub(crate) fn parse(typed: &Typed) -> Result<Parsed, &'static str> {
    let (name, rest) = first_word(&typed.text);
    let name = plain(name);
    let nearest = || plumbing::suggest::nearest(&name, NAMES.keys()).map_or("", String::as_str);
    let (command, languages) = NAMES.get(&name).ok_or_else(nearest)?;
    Ok(Parsed {
        command: *command,
        languages,
        args: args(&command.parameters(), words(rest), typed),
    })
}

/// As people say it in any of the languages.
pub(crate) fn flag(word: &str) -> Option<bool> {
    match plain(word).as_str() {
        "true" | "yes" | "on" | "sim" | "si" => Some(true),
        "false" | "no" | "off" | "nao" => Some(false),
        _ => None,
    }
}

pub(crate) fn means_all(word: &str) -> bool {
    ["all", "tudo", "todo", "todos", "todas"].contains(&plain(word).as_str())
}

/// Its thousands may be marked off as any of the languages does it.
fn number(word: &str) -> Option<i64> {
    let mut groups = word.split([',', '.']).skip(1);
    let is_whole = groups.all(|group| group.len() == 3);
    word.replace([',', '.'], "")
        .parse()
        .ok()
        .filter(|_| is_whole)
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

/// Quotes hold words together, whether they are straight or, as phones type them, curly.
fn words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut is_quoted = false;
    for character in text.chars() {
        match character {
            '"' | '“' | '”' => is_quoted = !is_quoted,
            _ if character.is_whitespace() && !is_quoted => words.push(String::new()),
            _ => words
                .last_mut()
                .into_iter()
                .for_each(|it| it.push(character)),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

fn args(parameters: &[Parameter], words: Vec<String>, typed: &Typed) -> Option<Args> {
    let mut args = BTreeMap::new();
    let mut unnamed = VecDeque::new();
    for word in words {
        match named(parameters, &word) {
            Some((it, value)) => drop(args.insert(it.name, read(it.takes, value, typed)?)),
            None => unnamed.push_back(word),
        }
    }
    let open: Vec<_> = (parameters.iter().copied())
        .filter(|it| !args.contains_key(it.name))
        .collect();
    // A level is listed first, but is often said last.
    let begins_with_a_count = matches!(open.first().map(|it| it.takes), Some(Takes::Count(_)));
    if begins_with_a_count && unnamed.back().is_some_and(|word| number(word).is_some()) {
        unnamed.rotate_right(1);
    }
    for (index, parameter) in open.iter().enumerate() {
        let length = length(*parameter, &open[index + 1..], &unnamed, typed);
        let text = Vec::from_iter(unnamed.drain(..length)).join(" ");
        match read(parameter.takes, &text, typed) {
            Some(arg) => drop(args.insert(parameter.name, arg)),
            None if parameter.is_required => return None,
            None => {}
        }
    }
    unnamed.is_empty().then_some(Args(args))
}

fn named<'a>(parameters: &[Parameter], word: &'a str) -> Option<(Parameter, &'a str)> {
    let (name, value) = word.split_once(':')?;
    let is_called = |it: &&Parameter| {
        let mut labels = spoken().map(|texts| it.label(texts));
        labels.any(|label| plain(&label) == plain(name))
    };
    Some((*parameters.iter().find(is_called)?, value))
}

/// How many of the words are this option's.
fn length(own: Parameter, later: &[Parameter], words: &VecDeque<String>, typed: &Typed) -> usize {
    let is_text = |it: &Parameter| matches!(it.takes, Takes::Thing(_) | Takes::Sentence);
    let suits_a_later = |word: &str| {
        let mut others = later.iter().filter(|it| !is_text(it));
        others.any(|it| read(it.takes, word, typed).is_some())
    };
    match own.takes {
        Takes::File => 0,
        Takes::Sentence => words.len(),
        Takes::Thing(_) => {
            let name = words.iter().take_while(|word| !suits_a_later(word)).count();
            // A name of several words is plain only where a number or the end follows it.
            let is_open_ended = name == words.len() && later.iter().any(is_text);
            if is_open_ended { name.min(1) } else { name }
        }
        takes => words
            .front()
            .and_then(|it| read(takes, it, typed))
            .iter()
            .len(),
    }
}

fn read(takes: Takes, word: &str, typed: &Typed) -> Option<Arg> {
    match takes {
        Takes::File => typed.upload.clone().map(Arg::File),
        _ if word.is_empty() => None,
        Takes::Thing(_) | Takes::Word | Takes::Sentence => Some(Arg::Text(word.into())),
        Takes::Count(_) if means_all(word) => Some(Arg::All),
        Takes::Count(_) => number(word).map(Arg::Number),
        Takes::Flag => flag(word).map(Arg::Flag),
        Takes::Role => mention(word, "@&").map(Arg::Role),
        Takes::Channel => mention(word, "#").map(Arg::Channel),
        Takes::Member => match mention(word, "@").or(mention(word, "@!"))? {
            id if typed.mentioned_bots.contains(&id) => Some(Arg::Bot),
            id => Some(Arg::Member(id)),
        },
    }
}

/// The console leaves out the angle brackets.
fn mention<T>(word: &str, mark: &str) -> Option<Id<T>> {
    let id = word.trim_matches(['<', '>']).strip_prefix(mark)?;
    id.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::texts;

    fn read_as(text: &str) -> String {
        let typed = Typed {
            text: text.into(),
            ..Typed::default()
        };
        match parse(&typed) {
            Ok(parsed) => format!("{:?} {:?}", parsed.command, parsed.args.map(|it| it.0)),
            Err(nearest) => format!("did you mean {nearest}"),
        }
    }

    #[test]
    fn words_go_to_the_options_that_they_suit() {
        let lines = [
            "buy wooden pick 2",
            "COMPRAR  “pico de madera”",
            "buy",
            "buy bread 1.000",
            "sell carrot all",
            "mina cueva 2",
            "trade @7 iron ore 4 1,500",
            "mina 2 iron_pickaxe",
            "mine área:old_mine",
            "give <@7> 50",
            "give <@!7> iron ore 3",
            "give iron ore",
            "staff-give @7 iron ore 5 won the quiz",
            "staff-give @7 50 won: the quiz",
            "staff-take @7 bread it's stale",
            "area-nivel mine.iron_cavern 1",
            "item-crear iron_pickaxe",
            "setup <@&9> <#8> off",
            "setup title:angler role:<@&9>",
            "shop now",
            "shpo",
        ];
        let table = lines.map(|line| format!("{line}\n    {}", read_as(line)));
        insta::assert_snapshot!(table.join("\n"));
    }

    #[test]
    fn no_name_means_two_commands_and_the_english_is_the_id() {
        for command in Command::all() {
            assert_eq!(command.name(texts(Language::English)), command.id());
            for texts in spoken() {
                let name = plain(&command.name(texts));
                assert_eq!(NAMES[&name].0, command, "{name}");
            }
        }
    }

    #[test]
    fn the_workshops_commands_are_the_bots_too() {
        for (english, spanish, ..) in valley::workshop::COMMANDS {
            assert_eq!(NAMES[&plain(spanish)].0.id(), english);
        }
    }
}
