use art::backdrop::{Backdrop, Field};
use art::{Atlas, Detail};
use strum::VariantArray;
use weeding::{Biome, Kind, Scenery, Tuning, Upgrade};

#[test]
fn the_atlas_has_every_plant_boss_and_upgrade_and_fits_any_device() {
    let atlas = Atlas::bake(Detail::Full).unwrap();
    let creatures = Kind::ALL
        .iter()
        .flat_map(|kind| [format!("plants/{kind}"), format!("bosses/{kind}")]);
    let faces = creatures
        .chain(["bosses/king".into()])
        .flat_map(|name| [format!("{name}_hurt"), name]);
    for name in faces.chain(
        Upgrade::ALL
            .iter()
            .map(|upgrade| format!("upgrades/{upgrade}")),
    ) {
        assert!(atlas.frames.contains_key(&name), "{name}.svg is missing");
    }
    assert!(atlas.mipmaps[0].width.max(atlas.mipmaps[0].height) <= 4096);
}

#[test]
fn every_svg_draws_something() {
    for file in content::art() {
        let picture = art::sprite(file.name, 1.0).unwrap();
        assert!(
            picture.pixels.iter().any(|pixel| pixel[3] > 40),
            "{}",
            file.name
        );
    }
}

#[test]
fn every_backdrop_bakes_at_any_shape_and_the_fields_differ() {
    let tuning = Tuning::parse("tuning.toml", content::TUNING).unwrap();
    let fields = (1..=Scenery::VARIANTS.len() as u32).map(|number| {
        let Biome {
            name,
            scenery,
            palette,
            ..
        } = Biome::of(&tuning, 1, weeding::Field::new(number));
        Backdrop::Field(Field {
            seed: 1,
            name,
            fence: None,
            scenery,
            palette,
            grid: 7,
            board_side: 588.0,
            board_drop: 30.0,
        })
    });
    let mut corners = Vec::new();
    for backdrop in fields.chain([
        Backdrop::Homestead,
        Backdrop::Celebration,
        Backdrop::BarnWall,
    ]) {
        assert_eq!(backdrop.bake(2560.0, 720.0, 0.25).unwrap().width, 640);
        let corner = backdrop.bake(1280.0, 960.0, 0.25).unwrap().pixels[0];
        assert!(!corners.contains(&corner), "{backdrop:?}");
        corners.push(corner);
    }
}

#[test]
fn the_half_size_atlas_is_the_full_ones_mipmap() {
    let [half, full] = [Detail::Half, Detail::Full].map(|detail| Atlas::bake(detail).unwrap());
    assert_eq!(half.frames, full.frames);
    assert!(half.mipmaps == full.mipmaps[1..]);
}
