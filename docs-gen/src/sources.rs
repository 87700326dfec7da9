//! Everything that a build reads, in memory.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use i18n::Language;
use plumbing::files;

use crate::contents::Contents;
use crate::locales::{LocaleFile, Locales};
use crate::manual::{LanguageName, Voice};
use crate::project::Project;
use crate::text_file;

/// The newest `version` of the export that the templates are written for.
const DATA_VERSION: u64 = 1;

pub(crate) struct Sources {
    pub(crate) data: serde_json::Value,
    pub(crate) data_file: PathBuf,
    pub(crate) locales: Locales,
    pub(crate) contents: Contents,
    /// By their paths under `templates_folder`.
    pub(crate) templates: BTreeMap<String, String>,
    pub(crate) templates_folder: PathBuf,
    /// By their paths under the pictures' folder.
    pub(crate) pictures: Arc<BTreeMap<String, Vec<u8>>>,
    /// The hand-written pages, by their names in `docs_folder`.
    pub(crate) reference: BTreeMap<String, String>,
    pub(crate) docs_folder: PathBuf,
    /// Where the game is, if the site does not stand under the download page.
    pub(crate) game_address: Option<String>,
    /// Of `locales`, for the switcher on every page.
    pub(crate) language_names: Vec<LanguageName>,
}

impl Sources {
    pub(crate) fn load(project: &Project) -> anyhow::Result<Self> {
        let mut templates = BTreeMap::new();
        for (name, path) in files::under(&project.templates)? {
            if [".md", ".html", ".svg", ".css", ".js"]
                .iter()
                .any(|suffix| name.ends_with(suffix))
            {
                templates.insert(name, text_file::read(&path)?.trim_end().to_owned() + "\n");
            }
        }
        let mut pictures = BTreeMap::new();
        if project.pictures.exists() {
            for (name, path) in files::under(&project.pictures)? {
                pictures.insert(name, text_file::read_bytes(&path)?);
            }
        }
        let mut reference = BTreeMap::new();
        for (name, path) in files::under(&project.docs)? {
            if name.ends_with(".md") && !name.contains('/') {
                reference.insert(name, text_file::read(&path)?);
            }
        }
        let mut data = load_data(project)?;
        let commands = project.bot_commands();
        data["bot_commands"] = serde_json::from_str(&text_file::read(&commands)?)
            .with_context(|| format!("{}: is not JSON", commands.display()))?;
        let locales = Locales::load(&project.locales)?;
        ensure!(
            locales
                .files(Language::English)
                .iter()
                .any(LocaleFile::is_manual),
            "{}: the manuals' prose is not there; copy the whole of each language's folder",
            project.locales.join("en/manual").display()
        );
        Ok(Self {
            data,
            data_file: project.data.clone(),
            language_names: Voice::languages(&locales),
            locales,
            contents: Contents::load(&project.templates)?,
            templates,
            templates_folder: project.templates.clone(),
            pictures: pictures.into(),
            reference,
            docs_folder: project.docs.clone(),
            game_address: None,
        })
    }

    pub(crate) fn drop_drafts(&mut self) {
        for draft in self.locales.drop_drafts() {
            let folder = format!("{draft}/");
            Arc::make_mut(&mut self.pictures).retain(|name, _| !name.starts_with(&folder));
        }
        self.language_names = Voice::languages(&self.locales);
    }

    /// Compiles the templates whose paths have this beginning and end.
    pub(crate) fn compile(
        &self,
        engine: &mut tera::Tera,
        folder: &str,
        suffix: &str,
    ) -> anyhow::Result<()> {
        let chosen = self
            .templates
            .iter()
            .filter(|(name, _)| name.starts_with(folder) && name.ends_with(suffix));
        engine
            .add_raw_templates(chosen)
            .map_err(|error| self.explain(&error))
    }

    pub(crate) fn explain(&self, error: &tera::Error) -> anyhow::Error {
        match error.kind() {
            tera::ErrorKind::SyntaxError(report) | tera::ErrorKind::RenderingError(report) => {
                let file = self.templates_folder.join(report.filename());
                let span = report.span();
                let excerpt = error.to_string();
                let excerpt = excerpt.split_once('\n').map_or("", |(_, rest)| rest);
                let mut message = format!(
                    "{}:{}: {}\n{excerpt}",
                    file.display(),
                    span.start_line,
                    report.message()
                );
                if matches!(error.kind(), tera::ErrorKind::RenderingError(_)) {
                    message += &format!("\nThe page's data is from {}.", self.data_file.display());
                }
                anyhow!(message)
            }
            _ => anyhow!("{}: {error}", self.templates_folder.display()),
        }
    }
}

fn load_data(project: &Project) -> anyhow::Result<serde_json::Value> {
    let name = project.data.display();
    let data: serde_json::Value = serde_json::from_str(&text_file::read(&project.data)?)
        .map_err(|error| anyhow!("{name}:{}: this is not JSON: {error}", error.line()))?;
    let version = (data["version"].as_u64()).with_context(|| {
        format!("{name}:1: it has no `version`; make it with `grandpas-farm export`")
    })?;
    ensure!(
        version <= DATA_VERSION,
        "{name}:1: it is of version {version}, and this docs-gen reads {DATA_VERSION}"
    );
    Ok(data)
}
