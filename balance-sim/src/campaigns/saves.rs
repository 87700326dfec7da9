//! Saves a campaign at the moments when the game would, through the game's own writer.

use std::path::Path;

use plumbing::say;
use save::{Folder, Hint, Milestone, Profile, Writer};
use strum::VariantArray;
use weeding::{Farm, History};

pub(crate) struct Saves {
    writer: Writer,
    profile: Profile,
    scores: History,
}

impl Saves {
    pub(crate) fn open(folder: &Path) -> Result<Self, save::Error> {
        let mut writer = Folder::at(folder).lock()?;
        let earlier = writer.load()?.value;
        let scores = writer.load_scores()?.value.unwrap_or_default();
        if let Some(earlier) = &earlier {
            writer.back_up(earlier, Milestone::Import)?;
            say!(
                "{}: the profile that was there is kept in backups/",
                folder.display()
            );
        }
        let profile = Profile {
            learned: Hint::VARIANTS.iter().copied().collect(),
            valley: Default::default(),
            ..earlier.unwrap_or_else(|| Profile::new(0))
        };
        Ok(Self {
            writer,
            profile,
            scores,
        })
    }

    pub(crate) fn save(&mut self, farm: &Farm) -> Result<(), save::Error> {
        self.profile.farm.clone_from(farm);
        self.writer.save(&self.profile)?;
        self.writer.save_scores(&self.scores)
    }

    pub(crate) fn before_replanting(&mut self, farm: &Farm) -> Result<(), save::Error> {
        self.save(farm)?;
        self.writer.back_up(&self.profile, Milestone::Replant)
    }
}
