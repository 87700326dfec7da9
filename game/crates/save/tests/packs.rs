use std::fs;
use std::path::Path;

use save::{Folder, Import, Profile};

#[test]
fn a_pack_reaches_no_file_outside_its_folder() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder::at(temporary.path());
    let secret = temporary.path().join("secret.png");
    fs::create_dir_all(folder.packs_folder().join("art")).unwrap();
    fs::write(folder.packs_folder().join("art/pá.png"), "picture").unwrap();
    fs::write(&secret, "secret").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, folder.packs_folder().join("link.png")).unwrap();

    assert_eq!(folder.pack_picture("art/pá.png"), Some(b"picture".into()));
    for name in [
        "../secret.png",
        "art/../../secret.png",
        "..\\secret.png",
        secret.to_str().unwrap(),
        "link.png",
        "art",
        "",
        "https://example.com/a.png",
    ] {
        assert_eq!(folder.pack_picture(name), None, "{name}");
    }
    assert!(
        folder.write_pack("../save.json", Some(b"{}")).is_err()
            && !temporary.path().join("save.json").exists()
    );
}

#[test]
fn only_json_files_are_packs_and_one_that_cannot_be_read_is_named() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder::at(temporary.path());
    ["b.JSON", "a.json", "notes.txt"]
        .into_iter()
        .for_each(|name| folder.write_pack(name, Some(b"{}")).unwrap());
    fs::create_dir(folder.packs_folder().join("folder.json")).unwrap();
    let (packs, unread) = folder.packs();
    assert!(packs.keys().eq(["a.json", "b.JSON"]));
    assert!(unread.len() == 1 && unread["folder.json"].to_string().contains("folder.json"));
}

#[test]
fn an_export_carries_the_packs_and_an_import_loses_none() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [here, there] = [0, 1].map(|index| Folder::at(folders[index].path()));
    let pack = r#"{ "items": [{ "key": "tin", "name": "Tin", "icon": "tin.png" }] }"#;
    here.write_pack("tin.json", Some(pack.as_bytes())).unwrap();
    here.write_pack("broken.json", Some(b"{")).unwrap();
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01";
    fs::write(here.packs_folder().join("tin.png"), png).unwrap();
    there.write_pack("tin.json", Some(b"{}")).unwrap();
    there.write_pack("own.json", Some(b"{}")).unwrap();

    let export = here.export(&Profile::new(1), &Default::default());
    let import = Import::parse(Path::new("export.json"), export.as_bytes()).unwrap();
    assert_eq!(there.packs_replaced_by(&import), ["tin.json"]);
    assert!(here.packs_replaced_by(&import).is_empty());
    here.lock().unwrap().import(&import).unwrap();
    assert_eq!(here.packs().0["tin.json"], pack.as_bytes());
    for _ in 0..2 {
        there.lock().unwrap().import(&import).unwrap();
    }
    let (packs, _) = there.packs();
    assert!(packs.keys().eq(["broken.json", "own.json", "tin.json"]));
    assert_eq!(
        valley::Shelf::of(packs).catalogue().pictures["tin.png"].png(),
        png
    );
    let replaced = there.packs_folder().join("replaced");
    assert_eq!(fs::read(replaced.join("1-tin.json")).unwrap(), b"{}");
    assert_eq!(fs::read_dir(replaced).unwrap().count(), 1);

    let escaping = export.replace("broken.json", "../save.json");
    let error = Import::parse(Path::new("export.json"), escaping.as_bytes()).unwrap_err();
    assert!(error.to_string().contains("no name for a pack"), "{error}");
}

#[cfg(unix)]
#[test]
fn an_export_renames_what_windows_would_refuse_and_names_what_is_not_text() {
    let home = tempfile::tempdir().unwrap();
    let folder = Folder::at(home.path());
    folder
        .write_pack("latin.json", Some(b"{\"name\":\"Ma\xe7\xe3\"}"))
        .unwrap();
    fs::write(folder.packs_folder().join("Mine: why?.json"), "{}").unwrap();
    let export = folder.export_all(&Profile::new(1), &Default::default());
    let import = Import::parse(Path::new("export.json"), export.text.as_bytes()).unwrap();
    assert!(import.packs.keys().eq(["Mine- why-.json"]));
    assert_eq!(export.left_out, ["latin.json"]);
}
