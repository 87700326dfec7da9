//! The names of a package's functions, which it is too small to carry. They read its crash logs.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use flate2::Compression;
use wasmparser::{KnownCustom, Name, Parser, Payload};

use crate::parcel::{Job, read, write};
use crate::{NAME, VERSION, archive, trials};

/// The function whose address a log gives.
const LANDMARK: &str = "crash::log_text";
/// A system moves a program by whole pages.
const PAGE: u64 = 4096;

/// By where each starts, or in wasm by its number.
pub(crate) struct Symbols(BTreeMap<u64, String>);

#[derive(clap::Args)]
pub(crate) struct Request {
    /// A player's crash.txt
    log: PathBuf,
    /// Of the same version and platform, from the site's symbols/
    symbols: PathBuf,
}

pub(crate) fn print_log(Request { log, symbols }: &Request) -> anyhow::Result<()> {
    let mut table = String::new();
    flate2::read::GzDecoder::new(&read(symbols)?[..])
        .read_to_string(&mut table)
        .with_context(|| format!("{}: is no file of symbols", symbols.display()))?;
    let named = Symbols::parse(&table)
        .name_frames(&plumbing::files::read_text(log, 1)?)
        .with_context(|| {
            format!(
                "{}: cannot be read with {}",
                log.display(),
                symbols.display()
            )
        })?;
    plumbing::answer!("{}", plumbing::text::printable(&named));
    Ok(())
}

/// A native program, once its names have been taken out.
pub(crate) struct Stripped {
    pub(crate) program: Vec<u8>,
    pub(crate) symbols: Symbols,
    /// All that `nm` says of it.
    pub(crate) listing: String,
}

impl Stripped {
    /// `tools` is what the names of the platform's binutils start with.
    pub(crate) fn of(job: &Job, tools: &str) -> anyhow::Result<Self> {
        let mut nm = Command::new(format!("{tools}nm"));
        let listing = trials::run(nm.args(["--numeric-sort", "--demangle"]).arg(&job.program))?;
        let work = tempfile::tempdir()?;
        let stripped = work.path().join("stripped");
        let mut strip = Command::new(format!("{tools}strip"));
        strip.env("SOURCE_DATE_EPOCH", "0").arg("-o").arg(&stripped);
        trials::run(strip.arg(&job.program))?;
        Ok(Self {
            program: job.fit_to_ship(&stripped)?,
            symbols: Symbols::parse(&listing),
            listing,
        })
    }
}

impl Symbols {
    /// Lines as `nm` prints them. Sections' names and the assembler's marks are left out.
    fn parse(listing: &str) -> Self {
        let entry = |line: &str| {
            let (address, rest) = line.split_once(' ')?;
            let name = rest.strip_prefix(['t', 'T', 'w', 'W'])?.trim();
            let address = u64::from_str_radix(address, 16).ok()?;
            (!name.starts_with(['.', '$'])).then(|| (address, name.into()))
        };
        Self(listing.lines().filter_map(entry).collect())
    }

    /// Gives the module without them too.
    pub(crate) fn take_from_wasm(wasm: &[u8]) -> anyhow::Result<(Vec<u8>, Self)> {
        let mut names = BTreeMap::new();
        let mut last_end = 0;
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            if let Payload::CustomSection(section) = &payload
                && let KnownCustom::Name(lists) = section.as_known()
            {
                for list in lists {
                    if let Name::Function(functions) = list? {
                        for function in functions {
                            let function = function?;
                            names.insert(function.index.into(), function.name.into());
                        }
                    }
                }
                let rest = [&wasm[..last_end], &wasm[section.range().end..]].concat();
                return Ok((rest, Self(names)));
            }
            last_end = payload
                .as_section()
                .map_or(last_end, |(_, range)| range.end);
        }
        anyhow::bail!("the web game has no names for its functions")
    }

    /// Beside the package, and so on the site.
    pub(crate) fn keep(&self, job: &Job, target: &str) -> anyhow::Result<()> {
        let lines = self.0.iter().map(|(at, name)| format!("{at:x} t {name}\n"));
        let packed = archive::gzip(String::from_iter(lines).as_bytes(), Compression::default())?;
        let file = format!("{NAME}-{VERSION}-{target}.txt.gz");
        write(&job.out.join(Path::new("symbols")).join(file), packed)
    }

    /// The log, with a name at the end of each line of its stack.
    pub(crate) fn name_frames(&self, log: &str) -> anyhow::Result<String> {
        let (head, stack) = log.split_once("\nlandmark ").unwrap_or(("", log));
        let is_wasm = stack.contains("wasm-function[");
        let shift = if is_wasm || head.is_empty() {
            0
        } else {
            self.shift(stack)?
        };
        let name_in = |line: &str| {
            let number = |after: &str, radix| {
                let (_, rest) = line.split_once(after)?;
                let mut digits = rest.split(|c: char| !c.is_digit(radix));
                u64::from_str_radix(digits.next()?, radix).ok()
            };
            if is_wasm {
                return self.0.get(&number("wasm-function[", 10)?);
            }
            // Android's own log gives places in the library, and a stack the place after each call.
            let place = match line.contains("libgrandpas_farm") {
                true => number(" pc ", 16)?,
                false => number(" 0x", 16)?.wrapping_sub(shift).wrapping_sub(1),
            };
            // Past the last function is some other library.
            self.0.range(place..).next()?;
            self.0.range(..=place).next_back().map(|(_, name)| name)
        };
        let named = stack.lines().map(|line| match name_in(line) {
            Some(name) => format!("{}  {name}", line.trim_end_matches("<unknown>").trim_end()),
            None => line.into(),
        });
        let named = Vec::from_iter(named.skip(usize::from(!head.is_empty())));
        Ok(format!("{head}\n{}", named.join("\n")))
    }

    /// How far the system had moved the program. `stack` starts with the landmark's address.
    fn shift(&self, stack: &str) -> anyhow::Result<u64> {
        let seen = stack.lines().next().unwrap_or_default().trim();
        let seen = u64::from_str_radix(seen.trim_start_matches("0x"), 16)?;
        let mut functions = self.0.iter();
        let built = functions.find(|(_, name)| name.contains(LANDMARK) && !name.contains('{'));
        let shift = seen.wrapping_sub(*built.context("they are not the game's")?.0);
        ensure!(shift.is_multiple_of(PAGE), "they are of different builds");
        Ok(shift)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stack_is_named_wherever_the_program_was_loaded_and_only_by_its_own_build() {
        let symbols = Symbols::parse(
            "1000 t weed\n1100 t game::crash::log_text\n1100 t .text\n1200 T main\n1300 t end\n9000 d data",
        );
        let log = "it broke\n\nlandmark 0x7000100\n 0: 0x7000100 - <unknown>\n 1: 0x7000250 - <unknown>\n 2: 0x9999999 - <unknown>";
        assert_eq!(
            symbols.name_frames(log).unwrap(),
            "it broke\n\n 0: 0x7000100 -  weed\n 1: 0x7000250 -  main\n 2: 0x9999999 - <unknown>"
        );
        let error = symbols.name_frames(&log.replace("k 0x7000100", "k 0x7000180"));
        assert_eq!(
            error.unwrap_err().to_string(),
            "they are of different builds"
        );

        let tombstone = "#00 pc 0000000000001210  /data/app/lib/arm64/libgrandpas_farm.so";
        assert!(
            symbols
                .name_frames(tombstone)
                .unwrap()
                .ends_with(".so  main")
        );
        let page = "at play/game.wasm:wasm-function[4096]:0x1250";
        assert!(symbols.name_frames(page).unwrap().ends_with("0x1250  weed"));
    }
}
