//! Where the database is.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use reqwest::Url;

#[derive(Clone)]
pub(crate) enum Address {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Address {
    /// An error never quotes the text, which may hold a password.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        match text.split_once("://") {
            Some(("sqlite", path)) => {
                let path = path.trim_end_matches("?mode=rwc");
                ensure!(!path.is_empty(), "--database: `sqlite://` needs a path");
                Ok(Self::Sqlite(std::path::absolute(path)?))
            }
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(
                text.parse().context("--database: it is no URL")?,
            )),
            _ => bail!("--database: it must be sqlite://PATH or postgres://USER@HOST/NAME"),
        }
    }

    pub(crate) fn usual() -> Result<Self> {
        let user = directories::BaseDirs::new().context("there is no home: give --database")?;
        Ok(Self::Sqlite(user.data_dir().join("farm-bot/farm-bot.db")))
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        match self {
            Self::Sqlite(path) => Some(path),
            Self::Postgres(_) => None,
        }
    }

    /// For a command that only reads, where a slip in the path must not make an empty database.
    pub(crate) fn existing(self) -> Result<Self> {
        let is_there = self.file().is_none_or(Path::is_file);
        ensure!(is_there, "{self}: there is no such database");
        Ok(self)
    }

    /// Makes a file's folder, and gives the URL for sqlx.
    pub(super) fn prepare(&self) -> Result<String> {
        match self {
            Self::Postgres(url) => Ok(url.to_string()),
            Self::Sqlite(path) => {
                path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
                let url = Url::from_file_path(path).map_err(|()| anyhow!("it is no path"))?;
                Ok(format!("sqlite://{}?mode=rwc", url.path()))
            }
        }
    }
}

/// Without the password.
impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(out),
            Self::Postgres(url) => {
                let mut shown = url.clone();
                _ = shown.set_password(None);
                shown.set_query(None);
                shown.fmt(out)
            }
        }
    }
}
