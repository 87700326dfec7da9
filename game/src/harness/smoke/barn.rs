use anyhow::{Context, Result, ensure};
use bevy::prelude::*;
use weeding::day::Tally;
use weeding::{Coins, Kind, Seeds, Tier, Upgrade};

use crate::core::{Overlay, Screen};
use crate::harness::driver::Driver;
use crate::modes::farm::barn::BarnTab;
use crate::modes::farm::barn::shopping::Selection;
use crate::modes::farm::barn::tree::TreeView;
use crate::state::Story;

impl Driver {
    /// In the barn after a first day that paid very well.
    pub(super) fn enter_barn_rich(&mut self) {
        self.load_farm(|_, _| true);
        let tally = Tally {
            collected: Coins::new(5_000.0),
            seeds: Seeds::new(10),
            pulled: [(Kind::Weed, 25)].into(),
            ..default()
        };
        let tuning = self.tuning.clone();
        self.world()
            .resource_mut::<Story>()
            .finish_day(&tuning, &tally);
        self.go(Screen::Barn, Overlay::None);
        self.frames(14);
    }
}

pub(super) fn tree(mut game: Driver) -> Result<()> {
    game.enter_barn_rich();
    let root = "upgrade/sharp_hoe";
    let before = game.farm().clone();
    let fitted = *game.get::<TreeView>();
    let basket = game.find("upgrade/basket")?.center();
    game.point_at(basket);
    game.frames(2);
    ensure!(
        game.get::<Selection>().of(BarnTab::Upgrades, &game.tuning) == Some(Upgrade::Basket),
        "hovering does not select"
    );
    game.click("upgrade/basket")?;
    ensure!(*game.farm() == before, "a node was sold without its parent");

    let from = game.find(root)?.center();
    game.drag(from, Vec2::new(9.0, 0.0));
    ensure!(
        *game.farm() == before && game.find(root)?.center().distance(from + Vec2::X * 9.0) < 1.5,
        "a 9 px drag must pan, not buy"
    );
    game.drag(from, Vec2::new(7.0, 0.0));
    ensure!(
        game.farm().levels.get(Upgrade::SharpHoe) == 1,
        "a 7 px drag must buy"
    );

    game.wheel(2.0);
    ensure!(
        game.get::<TreeView>().zoom > fitted.zoom,
        "the wheel does not zoom"
    );
    game.click("icons/fit")?;
    game.frames(10);
    ensure!(
        game.get::<TreeView>().centre.distance(fitted.centre) < 1.0,
        "the fit button does not fit"
    );

    for _ in 1..Tier::Bronze.level(&game.tuning, Upgrade::SharpHoe) {
        game.click(root)?;
    }
    ensure!(
        game.shows("Sharp Hoe: Bronze!") && game.saved()?.farm == *game.farm(),
        "a new tier was not announced and saved"
    );
    while game.find("undo").is_ok() {
        game.click("undo")?;
    }
    ensure!(
        game.saved()?.farm == before,
        "undoing everything did not refund everything"
    );
    Ok(())
}

pub(super) fn goals_and_bank(mut game: Driver) -> Result<()> {
    game.enter_barn_rich();
    let before = game.farm().clone();
    let reward = before
        .goals
        .get(&Kind::Weed)
        .context("weeds have no goal")?
        .unclaimed;
    game.click("tab/goals")?;
    ensure!(
        game.shows("Weeds") && !game.shows("Stumps"),
        "goals must list exactly the kinds that were pulled"
    );
    game.click("claim/weed")?;
    ensure!(
        reward > Coins::ZERO && game.saved()?.farm.coins == before.coins + reward,
        "a claim was not paid and saved"
    );

    game.press(KeyCode::Tab);
    game.click("upgrade/family_breath")?;
    let after = game.saved()?.farm;
    ensure!(
        after.levels.get(Upgrade::FamilyBreath) == 1 && after.seeds < before.seeds,
        "the bank did not sell for seeds"
    );
    ensure!(
        game.find("open/replant").is_err(),
        "replanting is open on field 1"
    );
    Ok(())
}
