//! `locales export`.

use std::path::{Path, PathBuf};

use anyhow::bail;
use i18n::Language;

use super::earlier::EarlierEnglish;
use super::ledger::{Fingerprint, Standing};
use super::places::{self, Place};
use super::sheet::{Cells, Column, Format, Row, Sheet};
use super::{LocaleFile, Locales, Message};
use crate::output;
use crate::project::Project;

#[derive(clap::Args)]
pub(crate) struct Request {
    #[arg(value_name = "FILE.xlsx|FILE.csv")]
    pub(super) file: PathBuf,
    /// Beside the English, only this language [default: all]
    #[arg(long = "lang", value_name = "L")]
    languages: Vec<String>,
    /// Only these texts [default: all]
    #[arg(long, value_name = "WHICH")]
    only: Vec<Only>,
    /// Replace the file even if it holds a translator's work that has not been imported
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Only {
    /// Those to do: whose English has changed, or that have no translation
    Outdated,
    /// Those that have no translation
    Missing,
    /// The game's own, which a language needs to ship
    Game,
}

/// Gives how many rows it wrote.
pub(super) fn export(
    project: &Project,
    locales: &Locales,
    request: &Request,
) -> anyhow::Result<usize> {
    let format = Format::of(&request.file)?;
    let languages = locales.chosen(&request.languages)?;
    if !request.force {
        refuse_to_lose_work(&request.file, locales)?;
    }
    let is_wanted = |&(file, english): &(&LocaleFile, &Message)| {
        let stands = |wanted: &[Standing]| {
            let mut standings = languages
                .iter()
                .map(|&it| locales.standing(it, &english.key));
            !english.is_term() && standings.any(|it| wanted.contains(&it))
        };
        request.only.iter().all(|only| match only {
            Only::Outdated => stands(&[Standing::Outdated, Standing::Missing]),
            Only::Missing => stands(&[Standing::Missing]),
            Only::Game => !file.is_manual(),
        })
    };
    // Scripts read the whole CSV, so its columns are fixed.
    let is_plain = format == Format::Csv && request.languages.is_empty() && request.only.is_empty();
    let places = if is_plain {
        Default::default()
    } else {
        places::load(&project.text_places())?
    };
    let earlier = EarlierEnglish::load(&locales.english().folder)?;
    let texts = locales.english().messages().filter(is_wanted);
    let rows: Vec<Cells> = texts
        .map(|text| row(locales, &earlier, &languages, text, places.get(&text.1.key)))
        .collect();

    let mut columns = vec![Column::Key];
    let previous = languages.iter().map(|&it| Column::Previous(it));
    columns.extend(previous.filter(|it| !is_plain && rows.iter().any(|row| row.contains_key(it))));
    columns.push(Column::Text(Language::English));
    for &language in &languages {
        columns.push(Column::Text(language));
        columns.extend((!is_plain).then_some(Column::StillCorrect(Some(language))));
    }
    columns.push(Column::Status);
    if !is_plain {
        columns.extend([Column::Room, Column::Screens]);
    }
    columns.extend([Column::Comment, Column::File, Column::Revision]);
    output::replace([(request.file.clone(), format.write(&columns, &rows)?)])?;
    Ok(rows.len())
}

/// A sheet comes back under the name that it went out with, so it is easily exported over.
fn refuse_to_lose_work(path: &Path, locales: &Locales) -> anyhow::Result<()> {
    let sheet = path.is_file().then(|| Sheet::read(path, locales).ok());
    let Some(sheet) = sheet.flatten() else {
        return Ok(());
    };
    let has_work = |row: &&Row| {
        let cell = |column| row.cells.get(&column).map_or("", String::as_str);
        revisions(cell(Column::Revision)).any(|(language, then)| {
            let typed = cell(Column::Text(language));
            let now = locales
                .languages
                .get(&language)
                .map(|it| it.cell(cell(Column::Key)));
            let known = [Some(then), now.map(Fingerprint::of)];
            !typed.is_empty() && !known.contains(&Some(Fingerprint::of(typed)))
        })
    };
    match sheet.rows.iter().find(has_work) {
        Some(row) => bail!(
            "{}:{}: this edit has not been imported; import the sheet, choose another name, \
             or add --force",
            path.display(),
            row.line
        ),
        None => Ok(()),
    }
}

fn row(
    locales: &Locales,
    earlier: &EarlierEnglish,
    languages: &[Language],
    (file, english): (&LocaleFile, &Message),
    place: Option<&Place>,
) -> Cells {
    let key = &english.key;
    let mut cells = Cells::from([
        (Column::Key, key.clone()),
        (Column::Text(Language::English), english.cell.clone()),
        (Column::Comment, english.comment.clone()),
        (Column::File, file.name.clone()),
    ]);
    cells.extend(place.map(|place| (Column::Screens, place.screens())));
    cells.extend(place.and_then(Place::room).map(|room| (Column::Room, room)));

    let mut to_do = Vec::new();
    for &language in languages {
        let locale = locales.of(language);
        cells.insert(Column::Text(language), locale.cell(key).into());
        match locales.standing(language, key) {
            Standing::Missing => to_do.push(format!("{language} missing")),
            Standing::Outdated => {
                to_do.push(format!("{language} outdated"));
                let then = locale.ledger.made_from(key);
                let previous = then.and_then(|then| earlier.find(key, then));
                cells.extend(previous.map(|text| (Column::Previous(language), text.into())));
            }
            Standing::Current | Standing::Unrecorded => {}
        }
    }
    cells.insert(Column::Status, to_do.join(", "));

    // The first three go by their places, and any other by its code.
    let later = languages.iter().filter(|it| !Language::ALL.contains(it));
    let print = |language| Fingerprint::of(locales.of(language).cell(key));
    let firsts = Language::ALL.map(|it| print(it).to_string()).into_iter();
    let revision = firsts.chain(later.map(|&it| format!("{it}:{}", print(it))));
    cells.insert(Column::Revision, Vec::from_iter(revision).join(" "));
    cells
}

/// Each text as it was at the export, from a row's `revision`.
pub(super) fn revisions(cell: &str) -> impl Iterator<Item = (Language, Fingerprint)> {
    cell.split(' ').enumerate().filter_map(|(place, entry)| {
        let (language, print) = match entry.split_once(':') {
            Some((code, print)) => (Language::named(code)?, print),
            None => (*Language::ALL.get(place)?, entry),
        };
        Some((language, Fingerprint::parse(print)?))
    })
}
