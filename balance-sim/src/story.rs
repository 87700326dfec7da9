//! `story`: whole campaigns.

use std::path::Path;

use bots::{Campaign, DayLog};

use save::{Folder, Milestone, Profile, Writer};
use weeding::{Coins, Farm, Tuning};

use crate::cli::{Shared, Story};
use crate::report::Report;

/// A harvest that lasts this long will never end.
const MOST_DAYS_A_HARVEST: u32 = 300;

pub(crate) struct Run {
    pub(crate) days: Vec<DayLog>,
    /// After each day's shopping.
    pub(crate) wallets: Vec<Coins>,
}

pub(crate) fn run(shared: &Shared, story: &Story) -> anyhow::Result<()> {
    let tuning = shared.tuning()?;
    let runs = shared.each(shared.runs, |index| {
        let saves = story.write_save.as_deref().filter(|_| index == 0).map(Saves::open).transpose()?;
        play(Campaign::new(&tuning, shared.player.skill(), shared.seed_of(index)), &tuning, story, saves)
    })?;
    Report::new(shared, &runs.into_iter().collect::<Result<Vec<_>, _>>()?).publish(shared)
}

fn play(
    mut campaign: Campaign,
    tuning: &Tuning,
    story: &Story,
    mut saves: Option<Saves>,
) -> Result<Run, save::Error> {
    let mut run = Run { days: Vec::new(), wallets: Vec::new() };
    for _ in 0..story.days.unwrap_or(MOST_DAYS_A_HARVEST * story.harvests) {
        if campaign.farm.ending_due {
            if campaign.farm.harvest.number() < story.harvests
                && campaign.farm.replant_offer(tuning).is_some()
            {
                saves.as_mut().map(|saves| saves.before_replanting(&campaign.farm)).transpose()?;
                campaign.replant();
            } else if story.days.is_some() {
                campaign.farm.keep_going();
            } else {
                break;
            }
        }
        run.days.push(campaign.play_day());
        run.wallets.push(campaign.farm.coins);
        saves.as_mut().map(|saves| saves.save(&campaign.farm)).transpose()?;
    }
    Ok(run)
}

/// Saves a campaign as the game would.
struct Saves {
    writer: Writer,
    profile: Profile,
}

impl Saves {
    fn open(folder: &Path) -> Result<Self, save::Error> {
        let mut writer = Folder::at(folder).lock()?;
        let mut profile = Profile::new(0);
        if let Some(earlier) = writer.load()?.value {
            writer.back_up(&earlier, Milestone::Import)?;
            eprintln!("{}: the profile that was there is kept in backups/", folder.display());
            profile = earlier;
        }
        profile.learned = <save::Hint as strum::VariantArray>::VARIANTS.iter().copied().collect();
        Ok(Self { writer, profile })
    }

    fn save(&mut self, farm: &Farm) -> Result<(), save::Error> {
        self.profile.farm.clone_from(farm);
        self.writer.save(&self.profile)
    }

    fn before_replanting(&mut self, farm: &Farm) -> Result<(), save::Error> {
        self.profile.farm.clone_from(farm);
        self.writer.back_up(&self.profile, Milestone::Replant)
    }
}
