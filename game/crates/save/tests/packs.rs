use std::fs;

use save::Folder;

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
