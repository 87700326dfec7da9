//! The download site: the packages, their checksums, a manifest, and a page in each language.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use art::IconShape;
use plumbing::say;
use serde_json::{Value, json};

use crate::parcel::{Label, read, sha256, write};
use crate::{VERSION, icons, licences, words};

const MANIFEST: &str = "manifest.json";
/// `docs-gen` puts it there, and the page borrows its pictures.
const MANUAL: &str = "manual";

#[derive(clap::Args)]
pub(crate) struct Request {
    #[arg(long)]
    commit: String,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The folders that the other commands made
    #[arg(required = true)]
    parcels: Vec<PathBuf>,
}

type Files = BTreeMap<String, Vec<u8>>;

pub(crate) fn write_site(request: &Request) -> anyhow::Result<()> {
    let mut files = Files::new();
    let mut labels = Vec::new();
    for parcel in &request.parcels {
        labels.push(Label::of(parcel)?);
        for entry in walkdir::WalkDir::new(parcel) {
            let path = entry?.into_path();
            let name = path.strip_prefix(parcel)?.to_string_lossy();
            if path.is_file() && !name.starts_with('.') {
                files.insert(name.into(), read(&path)?);
            }
        }
    }
    let triples: Vec<&str> = labels.iter().map(|label| &label.triple[..]).collect();
    files.insert(
        licences::FILE.into(),
        licences::third_party(crate::NAME, &triples)?.into(),
    );
    let sums: String = files
        .iter()
        .map(|(name, bytes)| format!("{}  {name}\n", sha256(bytes)))
        .collect();
    files.insert("SHA256SUMS".into(), sums.into());
    files.insert("LICENSE.txt".into(), content::LICENCES[0].into());
    files.extend(pages(Path::new("."), &labels)?);

    let mut site: Vec<&str> = files
        .keys()
        .filter_map(|name| name.split('/').next())
        .chain([MANIFEST, MANUAL])
        .collect();
    site.sort_unstable();
    site.dedup();
    let manifest =
        json!({ "version": VERSION, "commit": request.commit, "packages": labels, "site": site });
    clear(&request.out)?;
    files
        .iter()
        .try_for_each(|(name, bytes)| write(&request.out.join(name), bytes))?;
    // Last, since `publish` takes it to mean that the rest is there.
    write(&request.out.join(MANIFEST), format!("{manifest:#}\n"))?;
    labels
        .iter()
        .for_each(|label| say!("    {}", request.out.join(&label.file).display()));
    Ok(())
}

/// Removes the last site, and nothing that other tools left beside it.
fn clear(folder: &Path) -> anyhow::Result<()> {
    let earlier: Value = fs::read(folder.join(MANIFEST))
        .ok()
        .and_then(|text| serde_json::from_slice(&text).ok())
        .unwrap_or_default();
    let names = earlier["site"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str);
    let is_ours = |name: &&str| {
        *name != MANUAL
            && matches!(
                Path::new(name).components().collect::<Vec<_>>()[..],
                [Component::Normal(_)]
            )
    };
    for path in [MANIFEST]
        .into_iter()
        .chain(names)
        .filter(is_ours)
        .map(|name| folder.join(name))
        .filter(|path| path.exists())
    {
        let removed = if path.is_dir() {
            fs::remove_dir_all(&path)
        } else {
            fs::remove_file(&path)
        };
        removed.with_context(|| format!("{}: cannot be removed", path.display()))?;
    }
    Ok(())
}

/// `index.html` is the English page, but sends a visitor on to their own language.
fn pages(root: &Path, labels: &[Label]) -> anyhow::Result<Files> {
    let mut files = Files::from([
        (
            "assets/download.css".into(),
            include_bytes!("../templates/download.css").into(),
        ),
        (
            "assets/download.js".into(),
            include_bytes!("../templates/download.js").into(),
        ),
        (
            "assets/icon.png".into(),
            icons::icon(IconShape::Framed, 192)?,
        ),
        ("assets/title.ttf".into(), content::TITLE_FONT.into()),
        ("assets/text.ttf".into(), content::TEXT_FONT.into()),
    ]);
    let spoken = words::shipped(root)?;
    let languages: Vec<Value> = spoken
        .iter()
        .map(|it| json!({ "code": it.language().to_string(), "name": it.language_name() }))
        .collect();
    let named = spoken
        .iter()
        .map(|texts| (texts.language().to_string(), texts));
    for (name, texts) in named.chain([("index".into(), &spoken[0])]) {
        let offer = |label: &Label| {
            let size = texts.fixed(label.gzipped_bytes.unwrap_or(label.bytes) as f64 / 1e6, 1);
            let needs = label.needs.clone().unwrap_or_default();
            let is_debug = label.debug_key == Some(true);
            json!({
                "target": label.target,
                "file": label.file,
                "sha256": label.sha256,
                "size": size,
                "needs": needs,
                "is_debug": is_debug,
            })
        };
        // With no script to say what the visitor has, the one that runs anywhere leads.
        let offers: Vec<Value> = ["web", "windows", "android", "linux", "bot"]
            .iter()
            .filter_map(|it| labels.iter().find(|label| label.target == *it))
            .map(offer)
            .collect();
        let data = json!({
            "lang": texts.language().to_string(),
            "languages": languages,
            "is_index": name == "index",
            "version": VERSION,
            "offers": offers,
        });
        files.insert(
            format!("{name}.html"),
            words::render(include_str!("../templates/download.html"), texts, &data)?.into(),
        );
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use headless_chrome::{Browser, LaunchOptions};

    use super::*;

    fn four_pages() -> Files {
        let label = |target: &str| Label {
            target: target.into(),
            file: format!("<{target}>.zip"),
            bytes: 6_540_000,
            sha256: "ab".repeat(32),
            ..Label::default()
        };
        pages(
            Path::new("../.."),
            &["linux", "windows", "android", "web"].map(label),
        )
        .unwrap()
    }

    #[test]
    fn a_page_has_sizes_in_its_language_and_checksums_and_keeps_names_as_text() {
        let page = String::from_utf8(four_pages()["pt.html"].clone()).unwrap();
        assert!(
            page.contains("6,5 MB") && page.contains(&"ab".repeat(32)) && page.contains("Baixar")
        );
        assert!(page.contains("play/index.html?lang=pt"));
        assert!(page.contains("&lt;linux&gt;.zip") && !page.contains("<linux>"));
    }

    #[test]
    fn every_picture_that_a_page_borrows_is_in_the_manual() {
        let page = String::from_utf8(four_pages()["es.html"].clone()).unwrap();
        let borrowed = page.split("=\"manual/pictures/").skip(1);
        let borrowed: Vec<_> = borrowed.filter_map(|it| it.split('"').next()).collect();
        assert_eq!(borrowed.len(), 5);
        for picture in borrowed {
            assert!(
                Path::new("../../docs/pictures").join(picture).is_file(),
                "{picture}"
            );
        }
    }

    #[test]
    fn a_made_up_language_is_in_the_packages_once_its_game_text_is_whole() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        for (name, path) in plumbing::files::under(Path::new("../../locales/en")).unwrap() {
            let text = fs::read_to_string(path).unwrap();
            write(&root.join("locales/en").join(&name), &text).unwrap();
            if name != "common.ftl" && !name.starts_with("manual/") {
                write(&root.join("locales/qaa-BR").join(&name), &text).unwrap();
            }
        }
        assert!(!pages(root, &[]).unwrap().contains_key("qaa-BR.html"));

        let common = include_str!("../../../locales/en/common.ftl");
        let common = common.replace("= Grandpa's Farm", "= Vovo Vovo");
        write(&root.join("locales/qaa-BR/common.ftl"), common).unwrap();
        let page = String::from_utf8(pages(root, &[]).unwrap()["qaa-BR.html"].clone()).unwrap();
        assert!(page.contains("<title>Vovo Vovo") && page.contains("Read the manuals"));
        let entry = crate::linux::desktop_entry(root).unwrap();
        assert!(entry.contains("\nName[qaa_BR]=Vovo Vovo\n"), "{entry}");
    }

    #[test]
    fn a_visitor_gets_their_language_and_their_platform_first() {
        let folder = tempfile::tempdir().unwrap();
        four_pages()
            .iter()
            .for_each(|(name, bytes)| write(&folder.path().join(name), bytes).unwrap());
        // The sandbox cannot start as root, and only our own pages are opened.
        let browser = Browser::new(LaunchOptions {
            sandbox: false,
            ..Default::default()
        })
        .unwrap();
        for (agent, language, expected) in [
            (
                "Mozilla/5.0 (Windows NT 10.0; Win64; x64)",
                "es-MX",
                "es windows",
            ),
            ("Mozilla/5.0 (Linux; Android 14; K)", "pt-BR", "pt android"),
            ("Mozilla/5.0 (X11; Linux x86_64)", "de", "en linux"),
            ("Mozilla/5.0 (X11; CrOS x86_64)", "en-GB", "en web"),
            (
                "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)",
                "fr,pt",
                "pt web",
            ),
        ] {
            let tab = browser.new_tab().unwrap();
            tab.set_user_agent(agent, Some(language), None).unwrap();
            tab.navigate_to(&format!("file://{}/index.html", folder.path().display()))
                .unwrap();
            let script = "document.documentElement.lang + ' ' + document.querySelector('.offer.yours:first-child').id";
            let shows = || {
                tab.evaluate(script, false)
                    .is_ok_and(|it| it.value == Some(expected.into()))
            };
            let pause = || std::thread::sleep(std::time::Duration::from_millis(100));
            assert!(
                (0..300).any(|_| {
                    pause();
                    shows()
                }),
                "{agent} does not get {expected}"
            );
        }
    }

    #[test]
    fn clearing_removes_the_last_site_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        for name in [
            "dist/old.zip",
            "dist/play/a",
            "dist/shots/a",
            "dist/manual/a",
            "outside",
        ] {
            write(&at(name), "").unwrap();
        }
        write(
            &at("dist/manifest.json"),
            r#"{ "site": ["old.zip", "play", "manual", "../outside", "."] }"#,
        )
        .unwrap();
        clear(&at("dist")).unwrap();
        let exists = [
            "dist/old.zip",
            "dist/play",
            "dist/shots/a",
            "dist/manual/a",
            "outside",
        ]
        .map(|name| at(name).exists());
        assert_eq!(exists, [false, false, true, true, true]);
    }
}
