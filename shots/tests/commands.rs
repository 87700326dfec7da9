//! Runs the real program, with the real renderer and no display.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use image::{ColorType, Rgb, RgbImage};
use serde_json::{Value, json};

/// The status, standard output and standard error.
fn shots(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_shots"));
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env("XDG_DATA_HOME", folder.join("player"));
    let output = command.output().unwrap();
    let [out, messages] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, messages)
}

#[track_caller]
fn succeeds(folder: &Path, arguments: &str) -> String {
    let (status, out, messages) = shots(folder, arguments);
    assert_eq!(status, 0, "{out}{messages}");
    out
}

#[test]
fn a_picture_is_the_same_alone_and_among_others_and_no_save_is_touched() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let screens: Vec<String> = succeeds(folder, "list").lines().map(String::from).collect();
    assert!(screens.contains(&"title".into()));
    let backwards: String = screens
        .iter()
        .rev()
        .map(|name| format!(" --screen {name}"))
        .collect();
    let report = succeeds(
        folder,
        "capture --json --strict --lang pt --resolution 800x360 --out a",
    );
    succeeds(
        folder,
        &format!("capture --lang pt --resolution 800x360 --out b{backwards}"),
    );
    succeeds(
        folder,
        "capture --lang es --lang pt --resolution 800x360 --screen infestation --out b",
    );

    assert_eq!(
        serde_json::from_str::<Value>(&report).unwrap()["files"]
            .as_array()
            .unwrap()
            .len(),
        screens.len()
    );
    let read =
        |run: &str, name: &str| fs::read(folder.join(format!("{run}/800x360/{name}.png"))).unwrap();
    for name in screens.iter().map(|screen| format!("pt/{screen}")) {
        assert!(read("a", &name) == read("b", &name), "{name} differs");
    }
    assert!(read("b", "pt/infestation") != read("b", "es/infestation"));
    assert_eq!(
        image::image_dimensions(folder.join("a/800x360/pt/title.png")).unwrap(),
        (800, 360)
    );
    assert!(!folder.join("player").exists());

    let gallery = fs::read_to_string(folder.join("b/index.html")).unwrap();
    let row = gallery
        .split("<article")
        .find(|row| row.contains("data-name=\"infestation\""))
        .unwrap();
    assert!(
        row.contains("800x360/pt/infestation.png") && row.contains("800x360/es/infestation.png")
    );
    assert!(
        gallery.contains("800x360/pt/title.png"),
        "an earlier run's pictures stay in it"
    );
}

#[test]
fn diff_reports_each_kind_of_change() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let draw = |name: &str, side, shade| {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        RgbImage::from_fn(side, side, |x, y| {
            Rgb([if x < 2 && y < 3 { shade } else { 9 }; 3])
        })
        .save(folder.join(name))
        .unwrap();
    };
    // Windows allows no `<` in a name.
    let (moved, escaped) = if cfg!(windows) {
        ("b&moved", "b&amp;moved")
    } else {
        ("<b>&moved", "&lt;b&gt;&amp;moved")
    };
    for (name, old, new) in [
        ("same", (8, 0), (8, 0)),
        (moved, (8, 0), (8, 2)),
        ("grown", (8, 0), (9, 0)),
    ] {
        draw(&format!("old/en/{name}.png"), old.0, old.1);
        draw(&format!("new/en/{name}.png"), new.0, new.1);
    }
    draw("old/en/gone.png", 8, 0);
    draw("new/en/fresh.png", 8, 0);
    draw("new/findings/en/same.png", 8, 0);

    let (status, out, _) = shots(folder, "diff old new --json --out report");
    let report: Value = serde_json::from_str(&out).unwrap();
    let changes = report["changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| json!([it["name"], it["kind"], it["pixels"]]));
    let expected = json!([
        [format!("en/{moved}.png"), "changed", 6],
        ["en/fresh.png", "added", null],
        ["en/gone.png", "removed", null],
        ["en/grown.png", "resized", null],
    ]);
    assert_eq!(
        (status, changes.collect::<Value>(), &report["unchanged"]),
        (1, expected, &json!(1))
    );
    let page = fs::read_to_string(folder.join("report/index.html")).unwrap();
    assert!(page.contains(escaped) && !page.contains("<b>"));
    let marked = image::open(folder.join("report/changes/0/marked.png"))
        .unwrap()
        .into_rgb8();
    assert_eq!(
        marked.pixels().filter(|pixel| pixel[0] != pixel[1]).count(),
        6
    );

    fs::write(folder.join("new/en/same.png"), "not a picture").unwrap();
    let (status, _, message) = shots(folder, "diff old new --out report");
    assert!(
        status == 2 && message.contains("same.png: is not a PNG"),
        "{message}"
    );
    assert_eq!(
        fs::read_to_string(folder.join("report/index.html")).unwrap(),
        page
    );

    succeeds(folder, "diff old old");
    succeeds(
        folder,
        &format!("diff old/en/{moved}.png new/en/{moved}.png --tolerance 2"),
    );
    assert_eq!(shots(folder, "diff old nowhere").0, 2);
}

#[test]
fn the_art_has_every_upgrade_and_field_and_the_icons_their_sizes() {
    let folder = tempfile::tempdir().unwrap();
    succeeds(folder.path(), "art --out art");
    let open = |name: String| {
        image::open(folder.path().join(format!("art/{name}.png")))
            .unwrap()
            .into_rgba8()
    };
    let upgrades = weeding::Upgrade::ALL
        .iter()
        .map(|id| format!("upgrades/{id}"));
    let plants = weeding::Kind::ALL
        .iter()
        .flat_map(|id| [format!("plants/{id}"), format!("bosses/{id}")]);
    for name in upgrades
        .chain(plants)
        .chain(["biomes/hollow".into(), "icons/coin".into()])
    {
        assert!(
            open(name.clone()).pixels().any(|pixel| pixel[3] == 255),
            "{name} is empty"
        );
    }
    assert_eq!(open("app/icon-48".into()).dimensions(), (48, 48));
    assert!(
        open("app/android-background".into())
            .pixels()
            .all(|pixel| pixel[3] == 255)
    );
    let foreground = open("app/android-foreground".into());
    assert_eq!(
        [
            foreground.get_pixel(216, 216)[3],
            foreground.get_pixel(60, 216)[3]
        ],
        [255, 0]
    );
    let windows =
        ico::IconDir::read(fs::File::open(folder.path().join("art/app/icon.ico")).unwrap())
            .unwrap();
    assert_eq!(
        windows
            .entries()
            .iter()
            .map(|it| it.width())
            .collect::<Vec<_>>(),
        [16, 24, 32, 48, 64, 128, 256]
    );
}

#[test]
fn store_pictures_have_the_sizes_that_google_play_takes_and_no_alpha() {
    let folder = tempfile::tempdir().unwrap();
    let report: Value = serde_json::from_str(&succeeds(folder.path(), "store --json")).unwrap();
    let mut sizes = std::collections::BTreeMap::<_, u32>::new();
    for file in report["files"].as_array().unwrap() {
        let picture = image::open(folder.path().join(file.as_str().unwrap())).unwrap();
        assert_eq!(picture.color(), ColorType::Rgb8, "{file}");
        *sizes
            .entry((picture.width(), picture.height()))
            .or_default() += 1;
    }
    let languages = i18n::Language::spoken().len() as u32;
    assert_eq!(
        sizes,
        [
            ((512, 512), 1),
            ((1024, 500), languages),
            ((1920, 1080), 8 * languages)
        ]
        .into()
    );
}

#[test]
fn the_audit_reads_edited_texts_and_a_made_up_language() {
    let folder = tempfile::tempdir().unwrap();
    let english = folder.path().join("edited/en");
    fs::create_dir_all(&english).unwrap();
    let texts = include_str!("../../locales/en/common.ftl");
    let edited = texts.replace("title-tagline = ", "title-tagline = 雪 ");
    fs::write(english.join("common.ftl"), edited).unwrap();

    let made_up = folder.path().join("edited/qaa");
    fs::create_dir_all(&made_up).unwrap();
    fs::write(made_up.join("common.ftl"), "title-continue = Vovo ☃\n").unwrap();
    let capture = "capture --screen title --lang qaa --resolution 960x540 --json --locales edited";
    let report: Value = serde_json::from_str(&succeeds(folder.path(), capture)).unwrap();
    let findings = report["findings"].as_array().unwrap();
    let has = |fault: &str, key: &str| {
        findings
            .iter()
            .any(|it| it["fault"] == fault && it["key"] == key)
    };
    assert!(has("glyph", "title-continue") && has("untranslated", "game-title"));
    let files: Vec<PathBuf> = serde_json::from_value(report["files"].clone()).unwrap();
    assert_eq!(files, [PathBuf::from("dist/shots/960x540/qaa/title.png")]);

    let capture = "capture --screen title --lang en --resolution 960x540 --json --locales edited";
    let report: Value = serde_json::from_str(&succeeds(folder.path(), capture)).unwrap();
    let finding = &report["findings"][0];
    assert_eq!(finding["fault"], "glyph");
    assert_eq!(finding["key"], "title-tagline");
}

#[test]
fn a_wrong_flag_is_explained_before_anything_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    for (arguments, words) in [
        ("capture --screen titel", "title"),
        ("capture --lang xx", "choose among en, pt, es"),
        ("capture --resolution 10x10", "from 640x360"),
        (
            "capture --out file/under",
            "file/under: cannot be made a folder",
        ),
        ("film day-chian --out a.gif", "did you mean `day-chain`"),
        ("film file --out a.gif", "file: "),
        ("film day --out a.mp4", "must end in .gif or .webp"),
        ("film day --seconds 500 --out a.gif", "the limit"),
        ("film day --seconds nan --out a.gif", "--seconds"),
        ("manual --screen title", "run `shots capture` first"),
    ] {
        let (status, _, message) = shots(folder.path(), arguments);
        assert!(
            status == 2 && message.contains(words),
            "{arguments}: {message}"
        );
    }
}

#[test]
fn a_film_moves_and_is_the_same_on_every_run() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let replay = include_str!("../../game/crates/replay/tests/regression/garden-king.txt");
    fs::write(folder.join("replay.txt"), replay).unwrap();
    let film = |subject: &str, name: &str| {
        let flags = "--seconds 1.2 --fps 10 --resolution 640x360 --width 320";
        succeeds(folder, &format!("film {subject} {flags} --out {name}"));
        fs::read(folder.join(name)).unwrap()
    };
    let webp = film("day-chain --from -0.5", "a.webp");
    assert!(webp == film("day-chain --from -0.5", "b.webp"));
    let frames = webp::AnimDecoder::new(&webp).decode().unwrap();
    assert_eq!(frames.len(), 12);

    let gif = film("replay.txt --from 3", "a.gif");
    assert!(gif == film("replay.txt --from 3", "b.GIF"));
    let frames = gif::Decoder::new(&gif[..]).unwrap().into_iter();
    let frames = Vec::from_iter(frames.map(Result::unwrap));
    assert_eq!(
        (frames.len(), frames[0].width, frames[0].delay),
        (12, 320, 10)
    );
    let moves = |frame: &gif::Frame| frame.buffer.iter().any(|&it| Some(it) != frame.transparent);
    assert!(frames.iter().all(moves));
}
