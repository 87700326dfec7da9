//! The search index: a script, because a page in a folder may not fetch.

use std::collections::BTreeMap;

use serde_json::json;

use super::document::Document;
use crate::manual::Book;

pub(super) fn index(books: &[Book], documents: &BTreeMap<String, Document>) -> String {
    let mut entries = String::new();
    let pages = books.iter().flat_map(|book| &book.pages);
    for page in pages.filter(|page| !page.secret) {
        for heading in &documents[&page.path].headings {
            let is_title = heading.level == 1;
            let entry = json!({
                "path": if is_title { page.path.clone() } else { format!(
                    "{}#{}",
                    page.path,
                    heading.id,
                ) },
                "page": page.title,
                "heading": if is_title { "" } else { &heading.text },
                "text": heading.section.split_ascii_whitespace().collect::<Vec<_>>().join(" "),
            });
            entries += &format!("{}{entry}", if entries.is_empty() { "" } else { ",\n" });
        }
    }
    // So that no text can end a script element, wherever the index is put.
    format!(
        "window.SEARCH_INDEX = [\n{}\n];\n",
        entries.replace('<', "\\u003c")
    )
}
