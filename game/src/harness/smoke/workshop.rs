use std::fs;

use anyhow::{Result, ensure};
use bevy::prelude::*;
use valley::pack::Reward;

use super::valley::Hand;
use crate::core::{Host, Overlay, Screen};
use crate::harness::catalogue::is_into;
use crate::harness::driver::Driver;
use crate::harness::stand_ins::StandIns;
use crate::harness::workshop_entries::QUARRY;
use crate::modes::valley::expedition::trip::Trip;
use crate::modes::workshop::workbench::Workbench;
use crate::state::{Packs, Prefs, Store};

impl Driver {
    /// Types over what the prompt holds, and presses Enter.
    fn answer(&mut self, text: &str) -> Result<()> {
        self.expect(Screen::Workshop, Overlay::Typing)?;
        self.type_text(text);
        self.press(KeyCode::Enter);
        Ok(())
    }

    fn command(&mut self, text: &str) -> Result<()> {
        self.type_text("/");
        self.frames(15);
        self.answer(text)
    }

    /// Each step is a control's name, and after `=` what is then typed.
    fn fill_in(&mut self, steps: &[&str]) -> Result<()> {
        steps
            .iter()
            .try_for_each(|step| match step.split_once('=') {
                Some((name, text)) => self.scroll_and_click(name).and_then(|()| self.answer(text)),
                None => self.scroll_and_click(step),
            })
    }

    fn save_draft(&mut self) -> Result<()> {
        self.click("workshop-save")?;
        let left = self
            .get::<Workbench>()
            .draft
            .as_ref()
            .map(|draft| draft.flaws().to_vec());
        ensure!(left.is_none(), "the draft was not saved: {left:?}");
        Ok(())
    }

    fn pack_text(&self, name: &str) -> String {
        fs::read_to_string(self.get::<Store>().folder.packs_folder().join(name)).unwrap_or_default()
    }

    fn open_quarry(&mut self) -> Result<()> {
        self.get::<Store>()
            .folder
            .write_pack("quarry.json", Some(QUARRY.as_bytes()))?;
        self.world().resource_mut::<Prefs>().creator_mode = true;
        self.frames(15);
        self.click("go/workshop")
    }
}

pub(super) fn making(mut game: Driver) -> Result<()> {
    game.load_farm(is_into(3));
    game.frames(15);
    ensure!(
        game.find("go/workshop").is_err(),
        "the Workshop is there without Creator mode"
    );
    game.click("pause/settings")?;
    game.wheel(-30.0);
    game.click("setting/creator-mode")?;
    game.click("close")?;
    game.click("go/workshop")?;

    game.command("item-create tin_pick")?;
    game.fill_in(&[
        "field/name=Pico <b>de lata</b>",
        "section/props",
        "switch/props/tool",
        "field/props/tool/tier=7",
    ])?;
    game.fill_in(&[
        "switch/props/breakable",
        "field/props/breakable/maxDurability=2",
    ])?;
    game.save_draft()?;
    game.command("!mob-crear gnat")?;
    game.fill_in(&["section/stats", "field/stats/hp=3"])?;
    game.save_draft()?;
    game.fill_in(&["valley-find=wasp"])?;
    ensure!(
        game.shows("Nothing here matches"),
        "a fruitless search is not explained"
    );
    game.click("list/item")?;
    ensure!(
        game.find("edit/tin_pick").is_ok(),
        "the search of one list hides the next"
    );
    game.fill_in(&["list/area", "template/mine=Tin Mine", "workshop-to-loot"])?;
    ensure!(
        game.shows("Wooden Pick or better"),
        "a new mine asks for no pickaxe"
    );
    game.fill_in(&[
        "area",
        "level/1",
        "section/requirements",
        "field/requirements/tool/minTier=7",
        "section/mobs",
        "add/mobs/table",
    ])?;
    game.fill_in(&[
        "field/mobs/table/0/mobKey=gnat",
        "section/rewards",
        "json",
        "workshop-edit-json",
    ])?;
    game.world().resource_mut::<StandIns>().clipboard =
        r#"{"draws": 2, "table": [{"type": "coins", "amount": 11}]}"#.into();
    game.click("paste")?;
    game.click("confirm")?;
    let before = game.player().clone();
    game.click("workshop-try")?;
    game.play_trip(Hand::Mouse)?;
    ensure!(
        game.shows("33 acorns") && *game.player() == before,
        "the trial paid wrongly, or was kept"
    );
    game.click("go/workshop")?;
    game.save_draft()?;
    game.command("offer-create")?;
    game.answer("tin")?;
    game.fill_in(&["field/itemKey=de lata", "section/price"])?;
    ensure!(game.shows("This is free"), "a free offer is not warned of");
    game.fill_in(&["field/price/coins=5"])?;
    game.save_draft()?;

    let mut game = game.restart(|_| Ok(()))?;
    game.give(Reward::Coins { amount: 5 });
    game.frames(15);
    game.click("go/valley")?;
    game.click("tab/shop")?;
    game.fill_in(&["offer/tin", "buy"])?;
    ensure!(
        game.player().count(&"tin_pick".into()) == 1,
        "the pick was not bought under its key"
    );
    ensure!(
        game.shows("Pico <b>de lata</b>"),
        "the name is not shown as it was written"
    );
    game.click("tab/map")?;
    game.click("valley-further")?;
    game.click("area/tin_mine")?;
    game.click("valley-go")?;
    game.play_trip(Hand::Mouse)?;
    game.click("go/valley")?;
    game.sleep()?;
    game.click("valley-quick-run")?;
    let broke = game.get::<Trip>().report.tool_broke;
    let player = game.saved()?.valley.player;
    ensure!(
        broke && player.count(&"tin_pick".into()) == 0 && player.coins() == 55,
        "the pick did not wear out: {player:?}"
    );
    Ok(())
}

pub(super) fn caution(mut game: Driver) -> Result<()> {
    game.open_quarry()?;
    game.command("item-edti slate")?;
    ensure!(
        game.shows("The nearest is item-edit"),
        "a misspelt command is not explained"
    );
    game.press(KeyCode::Escape);
    game.fill_in(&["edit/slate", "field/maxPerInventory=many", "workshop-save"])?;
    ensure!(
        game.shows("must be a number") && game.pack_text("quarry.json") == QUARRY,
        "an error was saved"
    );
    game.click("undo")?;
    ensure!(
        game.get::<Workbench>().unsaved().is_none(),
        "undo left a change"
    );
    game.fill_in(&["field/maxPerInventory=12"])?;
    for leave in [
        |game: &mut Driver| game.press(KeyCode::Escape),
        Driver::close_window,
    ] {
        leave(&mut game);
        game.frames(15);
        game.expect(Screen::Workshop, Overlay::Question)?;
        game.click("close")?;
    }
    ensure!(
        game.app.should_exit().is_none(),
        "the game quit with a draft open"
    );
    game.fill_in(&["json", "workshop-edit-json"])?;
    game.type_text("{");
    game.press(KeyCode::Escape);
    game.expect(Screen::Workshop, Overlay::Question)?;
    game.click("close")?;
    game.expect(Screen::Workshop, Overlay::Typing)?;

    let mut game = game.restart(|_| Ok(()))?;
    game.frames(15);
    game.click("go/workshop")?;
    ensure!(
        game.get::<Workbench>().unsaved().is_some(),
        "a crash lost the draft"
    );
    game.save_draft()?;
    ensure!(
        game.pack_text("quarry.json")
            .contains(r#""maxPerInventory": 12"#),
        "the change is not in the file"
    );

    game.fill_in(&["edit/slate", "delete"])?;
    game.click("confirm")?;
    ensure!(
        game.shows("there is no “slate”"),
        "an item that a level gives was deleted"
    );
    game.click("close")?;
    game.click("button-cancel")?;
    game.click("undo")?;
    ensure!(
        game.pack_text("quarry.json") == QUARRY,
        "undo did not bring the file back"
    );
    game.click("remove-pack")?;
    game.click("confirm")?;
    ensure!(
        game.pack_text("quarry.json").is_empty(),
        "the pack is still there"
    );
    game.click("undo")?;
    ensure!(
        game.pack_text("quarry.json") == QUARRY && game.get::<Store>().folder.draft().is_none(),
        "the pack is lost, or the draft lingers"
    );
    Ok(())
}

pub(super) fn packs(mut game: Driver) -> Result<()> {
    game.load_farm(is_into(3));
    game.open_quarry()?;
    game.give(Reward::Item {
        item_key: "slate".into(),
        qty: 4,
    });
    let has_slate = |game: &Driver| {
        game.get::<Packs>()
            .catalogue()
            .items
            .contains_key(&"slate".into())
    };
    let broken = QUARRY.replace("MINE", "CAVE");
    let mut game = game.restart(|folder| {
        fs::write(folder.join("packs/quarry.json"), &broken)?;
        fs::write(
            folder.join("packs/other.json"),
            r#"{"items": [{"key": "pebble", "name": "Pebble"}]}"#,
        )
    })?;
    game.frames(15);
    ensure!(
        game.shows("quarry.json:31: areas[0].type"),
        "the broken pack is not named"
    );
    game.click("close")?;
    ensure!(
        !has_slate(&game) && game.get::<Packs>().names().eq(["other.json"]),
        "the wrong packs count"
    );
    game.click("go/valley")?;
    game.click("tab/bag")?;
    ensure!(
        game.find("owned/slate").is_err(),
        "an item with no pack is in the bag"
    );

    let file = game.folder.path().join("My Quarry.json");
    fs::write(&file, &QUARRY[..QUARRY.len() / 2])?;
    game.drop_file(&file);
    ensure!(
        game.shows("my-quarry.json:"),
        "a pack that is cut short is not refused as a pack"
    );
    game.click("close")?;
    fs::write(&file, QUARRY)?;
    game.drop_file(&file);
    game.scroll_and_click("owned/slate")?;
    ensure!(
        game.player().count(&"slate".into()) == 4 && game.pack_text("my-quarry.json") == QUARRY,
        "the slate did not come back"
    );
    ensure!(
        game.pack_text("quarry.json") == broken,
        "the broken pack was written over"
    );
    fs::write(&file, QUARRY.replace("Slate", "Schist"))?;
    game.drop_file(&file);
    game.frames(15);
    ensure!(
        game.shows("Schist"),
        "a newer copy of a pack does not lie over the older"
    );
    Ok(())
}

pub(super) fn sharing(mut game: Driver) -> Result<()> {
    game.open_quarry()?;
    game.fill_in(&["workshop-new", "template/copy", "suggestion/bread"])?;
    game.type_text("Pão de Queijo");
    game.frames(3);
    ensure!(
        game.shows("Heals"),
        "the card is not shown as the name is typed"
    );
    game.press(KeyCode::Enter);
    game.frames(15);
    let file = game.folder.path().join("Meu Pão.png");
    image::RgbaImage::from_pixel(4, 4, image::Rgba([200, 150, 50, 255])).save(&file)?;
    game.drop_file(&file);
    game.save_draft()?;
    game.click("export-pack")?;
    let shared = game.get::<StandIns>().clipboard.clone();
    game.press(KeyCode::Enter);
    game.frames(15);
    game.click("import")?;
    ensure!(
        game.get::<Packs>().names().count() == 1,
        "a pack was added to its own game a second time"
    );

    let mut friend = Driver::new(Host::Headless, &game.tuning)?;
    friend.world().resource_mut::<Prefs>().creator_mode = true;
    friend.frames(15);
    friend.click("go/workshop")?;
    friend.world().resource_mut::<StandIns>().clipboard = shared;
    friend.click("import")?;
    let catalogue = Packs::catalogue_of(friend.world());
    let icon = catalogue
        .items
        .get(&"pao_de_queijo".into())
        .and_then(|it| it.icon.as_ref());
    let picture = icon.and_then(|icon| catalogue.pictures.get(icon));
    ensure!(
        picture.is_some_and(|it| fs::read(&file).is_ok_and(|png| png == it.png())),
        "the picture did not travel: {icon:?}"
    );
    Ok(())
}
