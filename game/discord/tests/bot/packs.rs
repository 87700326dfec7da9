//! Packs, between the game's Workshop and a guild.

use base64::Engine;
use serde_json::{Value, json};
use valley::Shelf;

use crate::rig::{Card, Rig, User};

on_both_databases!(
    a_pack_comes_from_the_workshop_and_goes_back,
    a_bad_pack_names_its_lines_and_changes_nothing,
    what_is_in_use_cannot_be_deleted_and_a_deletion_can_be_undone,
);

const QUARRY: &str = include_str!("../../../assets/valley/quarry.json");

async fn import(owner: &User, bytes: impl Into<Vec<u8>>, replaces: bool) -> Card {
    let file = owner.attach("mine.json", bytes);
    owner
        .run("pack-import", json!({ "file": file, "replace": replaces }))
        .await
}

async fn a_pack_comes_from_the_workshop_and_goes_back(rig: &mut Rig) {
    let owner = rig.connect().await;
    let png = owner.slash("bag").await.file(".png");
    let pictures = json!({ "gem.png": base64::engine::general_purpose::STANDARD.encode(&png) });
    let gem = json!({ "key": "gem", "name": "Gem", "icon": "gem.png" });
    rig.import(&json!({ "format": 2, "items": [gem], "pictures": pictures }))
        .await;
    let as_notepad_saves_it = format!("\u{feff}{}", QUARRY.replace('\n', "\r\n"));
    import(&owner, as_notepad_saves_it, false)
        .await
        .shows("Imported");
    assert_eq!(
        owner
            .run("item", json!({ "item": "gem" }))
            .await
            .file(".png"),
        png
    );

    let exported = owner.slash("pack-export").await.file(".json");
    let in_the_game = Shelf::of([("from-discord.json".into(), exported.clone())].into());
    let original = Shelf::of([("quarry.json".into(), QUARRY.into())].into());
    assert!(in_the_game.skipped().is_empty());
    let (back, before) = (in_the_game.catalogue(), original.catalogue());
    assert_eq!(format!("{:?}", back.areas), format!("{:?}", before.areas));
    assert_eq!(back.items.len(), before.items.len() + 1);
    assert_eq!(back.pictures["gem.png"].png(), png);

    let replaced = import(&owner, r#"{"items": [{"key": "x", "name": "X"}]}"#, true).await;
    assert_eq!(replaced.shows("1 entry").file("before.json"), exported);
}

async fn a_bad_pack_names_its_lines_and_changes_nothing(rig: &mut Rig) {
    let owner = rig.connect().await;
    let misspelt =
        "{\"items\": [\n{\"key\": \"a\", \"name\": \"A\"},\n{\"key\": \"b\", \"nmae\": \"B\"}]}";
    for replaces in [false, true] {
        let card = import(&owner, misspelt, replaces).await;
        card.shows("mine.json has errors")
            .shows("Line 3 items[1].nmae")
            .shows("Did you mean “name”?");
        import(&owner, "[1, 2]", replaces).await.shows("has errors");
        import(&owner, b"\xff\xfe\x00".to_vec(), replaces)
            .await
            .shows("has errors");
    }
    owner.slash("pack-export").await.shows("nothing of its own");
}

async fn what_is_in_use_cannot_be_deleted_and_a_deletion_can_be_undone(rig: &mut Rig) {
    let owner = rig.connect().await;
    let offer =
        json!({ "id": "gems", "itemKey": "gem", "price": { "items": [{ "itemKey": "stone" }] } });
    rig.import(&json!({ "items": [{ "key": "gem", "name": "Gem" }], "offers": [offer] }))
        .await;
    rig.grant(&owner, Some("gem"), 1).await;
    let shop = owner.slash("shop").await;
    let delete = async |kind: &str, key: &str| {
        owner
            .run("entry-delete", json!({ "kind": kind, "key": key }))
            .await
    };
    delete("item", "gem")
        .await
        .shows("while something uses it")
        .shows("Offer Gem · gems");
    delete("item", "stone").await.shows("base pack's");
    let no_base: Value = json!({ "base-pack": false });
    owner
        .run("setup", no_base.clone())
        .await
        .shows("still need the base pack");
    delete("Offers", "gems").await.shows("Deleted");
    owner
        .press(&shop, "Gem")
        .await
        .shows("no longer in the Valley");
    owner.run("setup", no_base).await.shows("Saved");
    owner.slash("shop").await.shows("Nothing is on sale");
    owner.slash("plant").await.shows("no such place");

    let deleted = delete("item", "gem").await;
    owner.slash("bag").await.shows("gem");
    import(&owner, deleted.file("deleted.json"), false)
        .await
        .shows("Imported");
    owner.slash("bag").await.shows("Gem");
}
