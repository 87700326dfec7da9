//! Which keys the code and the templates ask for.
//!
//! A key is asked for when it stands in quotes, or when a quoted pattern such as `"plant-{kind}"`
//! gives it with a number or with a name that the code or the export knows.

use std::collections::{BTreeSet, HashSet};

use crate::contents::Contents;
use crate::project::Project;
use crate::text_file;
use plumbing::files;

#[derive(Default)]
pub(crate) struct Usage {
    quoted: HashSet<String>,
    /// The fixed parts, between which the holes are.
    patterns: BTreeSet<Vec<String>>,
    names: HashSet<String>,
}

impl Usage {
    pub(crate) fn scan(project: &Project) -> anyhow::Result<Self> {
        let mut usage = Self::default();
        let code = [
            "game",
            "shots/src",
            "balance-sim/src",
            "docs-gen/src",
            "xtask/packager",
        ]
        .map(|folder| project.root.join(folder));
        for folder in code
            .iter()
            .chain([&project.templates])
            .filter(|folder| folder.exists())
        {
            for (name, path) in files::under(folder)? {
                let is_template = name.ends_with(".html")
                    || folder == &project.templates
                        && [".md", ".svg"].iter().any(|it| name.ends_with(it));
                if is_template
                    || [".rs", ".json"].iter().any(|it| name.ends_with(it))
                        && !name.split('/').any(|part| part == "tests")
                {
                    usage.read(&text_file::read(&path)?);
                }
            }
        }
        for export in [&project.data, &project.bot_commands()] {
            let names = text_file::read(export)?;
            usage.names.extend(names.split('"').map(plain));
        }
        usage
            .quoted
            .extend(Contents::load(&project.templates)?.keys());
        Ok(usage)
    }

    fn read(&mut self, source: &str) {
        let is_in_key = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        self.names
            .extend(source.split(|c| !is_in_key(c)).map(plain));
        for quoted in source
            .split(['"', '\''])
            .filter(|part| part.chars().all(|c| is_in_key(c) || c == '{' || c == '}'))
        {
            let fixed: Vec<String> = quoted
                .split(['{', '}'])
                .step_by(2)
                .map(String::from)
                .collect();
            if fixed.len() == 1 {
                self.quoted.insert(quoted.into());
            } else if !fixed[0].is_empty() {
                self.patterns.insert(fixed);
            }
        }
    }

    pub(super) fn asks_for(&self, key: &str) -> bool {
        self.quoted.contains(key) || self.patterns.iter().any(|fixed| self.fits(key, fixed))
    }

    fn fits(&self, text: &str, fixed: &[String]) -> bool {
        let Some(rest) = text.strip_prefix(&fixed[0]) else {
            return false;
        };
        if fixed.len() == 1 {
            return rest.is_empty();
        }
        let is_known =
            |name: &str| name.parse::<u32>().is_ok() || self.names.contains(&plain(name));
        (1..=rest.len()).any(|end| is_known(&rest[..end]) && self.fits(&rest[end..], &fixed[1..]))
    }
}

/// `FullScreen`, `full_screen` and `full-screen` are one name.
fn plain(name: &str) -> String {
    name.chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|c| c.to_ascii_lowercase())
        .collect()
}
