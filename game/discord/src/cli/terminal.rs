//! Cards and forms in a terminal.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};

use i18n::Texts;

use crate::card::{Button, Card, Form, Line, Question, Span, Suggestion};
use crate::ids::UserId;
use crate::words::plain;

/// Gives its text, and the id of each numbered button in it.
pub(super) fn draw(card: &Card, asker: UserId) -> (String, Vec<String>) {
    let mut text = String::new();
    let mut put = |line: String| _ = writeln!(text, "│ {line}");
    if !card.title.is_empty() {
        put(bold(&card.title));
    }
    card.lines.iter().map(line).for_each(&mut put);
    for field in &card.fields {
        match &field.lines[..] {
            [only] => put(format!("{}: {}", bold(&field.name), line(only))),
            lines => {
                put(bold(&field.name));
                lines.iter().for_each(|it| put(format!("  {}", line(it))));
            }
        }
    }
    card.footer.clone().into_iter().for_each(&mut put);
    let mut ids = Vec::new();
    let mut numbered = |button: &Button| {
        ids.push(button.id(asker));
        format!("[{}] {}", ids.len(), clean(&button.label))
    };
    if let Some(menu) = &card.menu {
        _ = writeln!(text, "  {}", menu.hint);
        menu.choices
            .iter()
            .for_each(|it| _ = writeln!(text, "    {}", numbered(it)));
    }
    for row in &card.rows {
        _ = writeln!(
            text,
            "  {}",
            Vec::from_iter(row.iter().map(&mut numbered)).join("   ")
        );
    }
    (text, ids)
}

/// What people wrote must not steer the terminal.
fn clean(text: &str) -> String {
    text.replace(|it: char| it.is_control() && it != '\n', " ")
}

fn bold(text: &str) -> String {
    match io::stdout().is_terminal() {
        true => format!("\x1b[1m{}\x1b[0m", clean(text)),
        false => clean(text),
    }
}

fn line(line: &Line) -> String {
    let span = |span: &Span| match span {
        Span::Text(text) | Span::Block(text) | Span::Time(_, text) => clean(text),
        Span::Bold(text) => bold(text),
        Span::Member(id) => format!("@{id}"),
        Span::Role(id) => format!("@&{id}"),
        Span::Channel(id) => format!("#{id}"),
    };
    Vec::from_iter(line.spans.iter().map(span)).join(" ")
}

/// `None` at the end of the input. What is piped in is shown, as if it had been typed.
pub(super) fn prompt(prompt: &str) -> io::Result<Option<String>> {
    let mut out = io::stdout();
    write!(out, "{prompt}")?;
    out.flush()?;
    let mut bytes = Vec::new();
    if io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut bytes)? == 0 {
        writeln!(out)?;
        return Ok(None);
    }
    let typed = plumbing::text::decode_lossy(&bytes).trim().to_owned();
    if !io::stdin().is_terminal() {
        writeln!(out, "{typed}")?;
    }
    Ok(Some(typed))
}

pub(super) fn fill(form: &Form, texts: &Texts) -> io::Result<BTreeMap<String, String>> {
    writeln!(
        io::stdout(),
        "│ {}\n│ {}",
        bold(&form.title),
        texts.get("console-form")
    )?;
    let filled = |question: &Question| Ok((question.name.into(), ask(question, texts)?));
    form.questions.iter().map(filled).collect()
}

fn ask(question: &Question, texts: &Texts) -> io::Result<String> {
    let mut out = io::stdout();
    let choices: Vec<_> = question
        .choices
        .iter()
        .map(|it| it.label.as_str())
        .collect();
    let example = question
        .example
        .map(|it| texts.with("console-example", &[("name", it)]));
    let notes = [
        question.help.clone(),
        example,
        (!choices.is_empty()).then(|| choices.join(" / ")),
    ];
    writeln!(out, "  {}", bold(&question.label))?;
    notes
        .iter()
        .flatten()
        .try_for_each(|note| writeln!(out, "    {note}"))?;
    let chosen = question
        .choices
        .iter()
        .find(|it| it.value == question.value);
    let shown = chosen.map_or(&question.value, |it| &it.label);
    let shown = Vec::from_iter(shown.split_whitespace()).join(" ");
    loop {
        let typed = answer(&format!("    [{}] ", clean(&shown)))?;
        let is_meant =
            |it: &&Suggestion| [plain(&it.label), plain(&it.value)].contains(&plain(&typed));
        return Ok(match question.choices.iter().find(is_meant) {
            Some(choice) => choice.value.clone(),
            None if typed.is_empty() => question.value.clone(),
            None if !question.choices.is_empty() => continue,
            None if typed == "-" => String::new(),
            None => typed,
        });
    }
}

fn answer(first_prompt: &str) -> io::Result<String> {
    let mut typed = prompt(first_prompt)?.unwrap_or_default();
    while is_unfinished(&typed)
        && let Some(more) = prompt("    ")?.filter(|more| !more.is_empty())
    {
        typed = format!("{typed}\n{more}");
    }
    Ok(typed)
}

/// Pasted JSON and replays take several lines.
fn is_unfinished(text: &str) -> bool {
    let is_open_json =
        || serde_json::from_str::<serde_json::Value>(text).is_err_and(|it| it.is_eof());
    text.starts_with(['{', '[']) && is_open_json()
        || text.starts_with("GRANDPAS") && !text.ends_with("END")
}
