//! The download page and the privacy page, in each language.

use std::path::Path;

use art::IconShape;
use i18n::{News, Texts};
use serde_json::{Value, json};

use super::{Files, link_preview};
use crate::parcel::Label;
use crate::{VERSION, icons, words};

const DOWNLOAD: &str = include_str!("../../templates/download.html");
const PRIVACY: &str = include_str!("../../templates/privacy.html");
/// With no script to say what the visitor has, the one that runs anywhere leads.
const OFFERS: [&str; 5] = ["web", "windows", "android", "linux", "bot"];
/// Each with its picture.
const PRIVACY_TOPICS: [(&str, &str); 5] = [
    ("farm", "icons/home"),
    ("sharing", "icons/share"),
    ("site", "icons/globe"),
    ("crashes", "icons/wrench"),
    ("bot", "icons/valley"),
];
/// In pixels: twice what is shown.
const PICTURE_HEIGHT: u32 = 144;

/// `index.html` is the English page, but sends a visitor on to their own language.
pub(super) fn all(root: &Path, labels: &[Label]) -> anyhow::Result<Files> {
    let mut files = assets()?;
    let spoken = words::shipped(root)?;
    let languages: Vec<Value> = spoken
        .iter()
        .map(|it| json!({ "code": it.language().to_string(), "name": it.language_name() }))
        .collect();
    let mut topics = Vec::new();
    for (id, picture) in PRIVACY_TOPICS {
        topics.push(json!({ "id": id, "picture": add_picture(&mut files, picture)? }));
    }
    for texts in &spoken {
        let code = texts.language().to_string();
        let offered = |target| labels.iter().find(|label| label.target == target);
        let offers = OFFERS.into_iter().filter_map(offered);
        let mut data = json!({
            "lang": code,
            "languages": languages,
            "version": VERSION,
            "preview": link_preview(texts, ""),
            "offers": Vec::from_iter(offers.map(|label| offer(label, texts))),
            "news": news(&mut files, texts)?,
            "topics": topics,
        });
        let mut pages = vec![(DOWNLOAD, "", &code[..]), (PRIVACY, "privacy-", &code)];
        pages.extend((code == "en").then_some((DOWNLOAD, "", "index")));
        for (template, prefix, name) in pages {
            data["prefix"] = prefix.into();
            data["is_index"] = (name == "index").into();
            let page = words::render(template, texts, &data)?;
            files.insert(format!("{prefix}{name}.html"), page.into());
        }
    }
    Ok(files)
}

fn assets() -> anyhow::Result<Files> {
    let assets: [(&str, &[u8]); 5] = [
        (
            "download.css",
            include_bytes!("../../templates/download.css"),
        ),
        ("download.js", include_bytes!("../../templates/download.js")),
        ("icon.png", &icons::icon(IconShape::Framed, 192)?),
        ("title.ttf", content::TITLE_FONT),
        ("text.ttf", content::TEXT_FONT),
    ];
    Ok(assets
        .map(|(name, bytes)| (format!("assets/{name}"), bytes.into()))
        .into())
}

/// Gives its address.
fn add_picture(files: &mut Files, name: &str) -> anyhow::Result<String> {
    let address = format!("assets/{name}.png");
    files.insert(
        address.clone(),
        icons::png(&art::sprite_of_height(name, PICTURE_HEIGHT)?)?,
    );
    Ok(address)
}

fn offer(label: &Label, texts: &Texts) -> Value {
    json!({
        "target": label.target,
        "file": label.file,
        "link": label.link,
        "sha256": label.sha256,
        "size": texts.fixed(label.gzipped_bytes.unwrap_or(label.bytes) as f64 / 1e6, 1),
        "needs": label.needs.clone().unwrap_or_default(),
        "is_debug": label.debug_key == Some(true),
    })
}

fn news(files: &mut Files, texts: &Texts) -> anyhow::Result<Value> {
    let Some(news) = News::newest(texts.language()) else {
        return Ok(Value::Null);
    };
    let mut highlights = Vec::new();
    for it in &news.highlights {
        highlights.push(json!({ "text": it.text, "picture": add_picture(files, &it.picture)? }));
    }
    Ok(json!({ "version": news.version, "about": news.about, "highlights": highlights }))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use chromium::Browser;

    use super::*;
    use crate::parcel::write;

    fn four_pages() -> Files {
        let label = |target: &str| Label {
            target: target.into(),
            file: format!("<{target}>.zip"),
            link: format!("download/{target}.zip"),
            bytes: 6_540_000,
            sha256: "ab".repeat(32),
            ..Label::default()
        };
        all(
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
        assert!(!all(root, &[]).unwrap().contains_key("qaa-BR.html"));

        let common = include_str!("../../../../locales/en/common.ftl");
        let common = common.replace("= Grandpa's Farm", "= Vovo Vovo");
        write(&root.join("locales/qaa-BR/common.ftl"), common).unwrap();
        let page = String::from_utf8(all(root, &[]).unwrap()["qaa-BR.html"].clone()).unwrap();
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
        let browser = Browser::start(&["--disable-gpu"]).unwrap();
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
            let visitor = json!({ "userAgent": agent, "acceptLanguage": language });
            tab.call("Emulation.setUserAgentOverride", visitor).unwrap();
            tab.open(&format!("file://{}/index.html", folder.path().display()))
                .unwrap();
            let script = "document.documentElement.lang + ' ' + document.querySelector('.offer.yours:first-child').id";
            let shows = || tab.ask(script).is_ok_and(|it| it == expected);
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
    fn a_page_has_a_lasting_link_the_news_a_preview_and_a_way_to_the_privacy_page() {
        let files = four_pages();
        let [page, privacy] =
            ["es.html", "privacy-es.html"].map(|it| str::from_utf8(&files[it]).unwrap());
        assert!(page.contains(r#"href="download/windows.zip""#));
        assert!(page.contains(&News::newest(i18n::Language::Spanish).unwrap().highlights[0].text));
        assert!(page.contains(r#"href="privacy-es.html""#));
        assert!(privacy.contains(r#"href="privacy-pt.html""#) && privacy.contains("Discord"));

        let previews = super::super::previews::all(Path::new("../..")).unwrap();
        let named = page.split(r#"og:image" content=""#).nth(1).unwrap();
        let (_, name) = named
            .split('"')
            .next()
            .unwrap()
            .split_once("assets/")
            .unwrap();
        let size = |name: &str| {
            let picture = image::load_from_memory(&previews[name]).unwrap();
            (picture.width(), picture.height())
        };
        assert_eq!(size(&format!("assets/{name}")), (1200, 630));
        assert_eq!(size("stores/pt/itch-cover.png"), (630, 500));
    }
}
