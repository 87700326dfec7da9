//! Whether a phone could load the library. Linked against stand-ins, the link itself checks
//! nothing.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, bail, ensure};
use object::read::elf::{Dyn, ElfFile64, ProgramHeader};
use object::{Endianness, Object, ObjectSection, ObjectSymbol, elf};
use plumbing::say;

use super::MINIMUM_SDK;

const LIST: &str = "xtask/packager/android-imports.txt";
const PAGE: u64 = 16_384;

/// By symbol: its library, and the first API level that has it.
type Reviewed<'a> = BTreeMap<&'a str, (&'a str, u32)>;

pub(super) fn inspect(program: &[u8]) -> anyhow::Result<()> {
    let file = ElfFile64::<Endianness>::parse(program)?;
    ensure!(
        file.architecture() == object::Architecture::Aarch64,
        "the library is not for arm64"
    );
    let order = file.endian();
    let segments = file.elf_program_headers();
    let mut loaded = segments
        .iter()
        .filter(|it| it.p_type(order) == elf::PT_LOAD);
    ensure!(
        loaded.all(|it| it.p_align(order) >= PAGE),
        "the library is not linked for 16 KB pages"
    );
    ensure!(
        segments.iter().all(|it| it.p_type(order) != elf::PT_TLS),
        "the library has thread-local storage that needs API 29"
    );
    for entry in ["ANativeActivity_onCreate", "android_main"] {
        ensure!(
            file.dynamic_symbols()
                .any(|it| it.is_definition() && it.name() == Ok(entry)),
            "the library does not export {entry}"
        );
    }

    let names = file
        .section_by_name(".dynstr")
        .context("the library has no dynamic names")?
        .data()?;
    let table = segments
        .iter()
        .find_map(|it| it.dynamic(order, program).ok()?)
        .context("the library has no dynamic table")?;
    let name_at = |offset: u64| {
        str::from_utf8(
            names
                .get(offset as usize..)?
                .split(|&byte| byte == 0)
                .next()?,
        )
        .ok()
    };
    let needed = table
        .iter()
        .filter(|it| it.tag32(order) == Some(elf::DT_NEEDED))
        .filter_map(|it| name_at(it.d_val(order)));
    // A weak import may be absent: the code that uses it looks first.
    let imports = file
        .dynamic_symbols()
        .filter(|it| it.is_undefined() && !it.is_weak())
        .filter_map(|it| it.name().ok());
    let imports: Vec<&str> = imports.filter(|name| !name.is_empty()).collect();
    check(
        &imports,
        &needed.collect(),
        &reviewed(include_str!("../../android-imports.txt"))?,
    )?;
    say!(
        "    ok  all {} imports exist at API {MINIMUM_SDK}, and its pages are 16 KB",
        imports.len()
    );
    Ok(())
}

fn reviewed(list: &str) -> anyhow::Result<Reviewed<'_>> {
    let mut symbols = Reviewed::new();
    let mut home = None;
    for (line, number) in list
        .lines()
        .zip(1..)
        .filter(|(line, _)| !line.starts_with('#'))
    {
        if let Some(heading) = line.strip_prefix('[') {
            home = heading
                .trim_end()
                .trim_end_matches(']')
                .split_once(' ')
                .and_then(|(library, level)| Some((library, level.parse().ok()?)));
        } else {
            for symbol in line.split_whitespace() {
                symbols.insert(
                    symbol,
                    home.with_context(|| {
                        format!("{LIST}:{number}: expected a heading such as [libc.so 21] above")
                    })?,
                );
            }
        }
    }
    Ok(symbols)
}

fn check(imports: &[&str], needed: &BTreeSet<&str>, reviewed: &Reviewed) -> anyhow::Result<()> {
    let fault = |&symbol: &&str| match reviewed.get(symbol) {
        None => Some(format!(
            "{symbol} is not reviewed: look up its library and API level, and add it"
        )),
        Some(&(_, level)) if level > MINIMUM_SDK => {
            Some(format!("{symbol} exists only from API {level}"))
        }
        Some((library, _)) if !needed.contains(library) => {
            Some(format!("{symbol} is in {library}, which is not linked"))
        }
        Some(_) => None,
    };
    let strangers = needed
        .iter()
        .filter(|&library| reviewed.values().all(|(known, _)| known != library));
    let faults: Vec<String> = imports
        .iter()
        .filter_map(fault)
        .chain(strangers.map(|it| format!("{it} is no library of Android's")))
        .collect();
    if !faults.is_empty() {
        bail!(
            "by {LIST}, a phone at API {MINIMUM_SDK} might not load the library:\n  {}",
            faults.join("\n  ")
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_must_be_reviewed_old_enough_and_in_a_linked_library() {
        let list = reviewed(
            "# a note\n[libc.so 21]\nopen read\n[libc.so 28]\ngetrandom\n[libm.so 21]\nsin",
        )
        .unwrap();
        assert!(check(&["open", "read"], &["libc.so"].into(), &list).is_ok());
        let faults = check(
            &["getrandom", "sin", "novel"],
            &["libc.so", "libc++_shared.so"].into(),
            &list,
        )
        .unwrap_err()
        .to_string();
        for fault in [
            "only from API 28",
            "libm.so, which is not linked",
            "novel is not reviewed",
            "libc++_shared.so is no library",
        ] {
            assert!(faults.contains(fault), "{faults}");
        }
    }
}
