//! Notices when the game's text or numbers have changed since its screens were photographed.

use i18n::Language;

use crate::output;
use crate::project::Project;
use crate::sources::Sources;

fn note(sources: &Sources, language: Language) -> (String, String) {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(sources.data.to_string().as_bytes());
    for (_, message) in sources
        .locales
        .of(language)
        .messages()
        .filter(|(file, _)| !file.is_manual())
    {
        hasher.update(message.cell.as_bytes());
    }
    (
        format!("{language}/taken-from.txt"),
        format!("{:08x}\n", hasher.finalize()),
    )
}

pub(crate) fn record_captures(project: &Project, sources: &Sources) -> anyhow::Result<()> {
    let languages = sources.locales.languages().into_iter();
    let notes = languages.map(|language| note(sources, language));
    output::replace(notes.map(|(name, text)| (project.pictures.join(name), text)))
}

pub(crate) fn stale_captures(sources: &Sources) -> impl Iterator<Item = String> {
    sources.locales.languages().into_iter().filter_map(|language| {
        let (name, now) = note(sources, language);
        (sources.pictures.get(&name)?.trim_ascii() != now.trim().as_bytes()).then(|| {
            format!(
                "the captures in {language} are older than the game's text or numbers: run `cargo xtask docs`"
            )
        })
    })
}
