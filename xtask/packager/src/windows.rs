//! The zip.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use object::read::pe::{ImageOptionalHeader, PeFile64};
use object::{Object, ObjectSection, pe};
use plumbing::say;

use crate::archive::{self, Entry};
use crate::parcel::{Job, Label, contains, within_budget, write};
use crate::symbols::Stripped;
use crate::{NAME, VERSION, licences, trials, weights};

const BUDGET: usize = 20_000_000;
/// Every Windows 10 has these, and those that start with `api-ms-win-`.
const SYSTEM_LIBRARIES: &str = "advapi32 bcrypt bcryptprimitives combase dbghelp dwmapi dxgi gdi32 imm32 kernel32 msvcrt ntdll ole32 \
                                oleaut32 propsys setupapi shell32 shlwapi uiautomationcore user32 userenv uxtheme ws2_32";

pub(crate) fn package(job: &Job) -> anyhow::Result<()> {
    let exe = format!("{NAME}.exe");
    let report = job.scratch.join("windows-sizes.txt");
    let Stripped {
        program,
        symbols,
        listing,
    } = Stripped::of(job, "x86_64-w64-mingw32-")?;
    write(&report, weights::by_crate(&listing))?;
    say!("    {} has the size of each crate's code", report.display());
    // Told last, so that an executable that is too large is still tried.
    let fits = within_budget(&exe, program.len(), BUDGET);
    inspect(&program)?;
    let label = Label {
        program_bytes: program.len() as u64,
        needs: Some("10".into()),
        ..Label::default()
    };
    let for_notepad = |text: &str| text.replace('\n', "\r\n");
    let entries = [
        Entry::program(&exe, program),
        Entry::file("LICENSE.txt", for_notepad(content::LICENCES[0])),
        Entry::file(
            licences::FILE,
            for_notepad(&licences::third_party(crate::NAME, &[&job.triple])?),
        ),
    ];
    let zip = archive::zip(None, &entries)?;
    let file = format!("{NAME}-{VERSION}-windows.zip");

    let elsewhere = tempfile::Builder::new()
        .prefix("fazenda do vovô ")
        .tempdir()?;
    zip::ZipArchive::new(Cursor::new(&zip))?.extract(&elsewhere)?;
    let prefix = job.scratch.join("wine");
    prepare_wine(&prefix)?;
    trials::desktop("under Wine", &symbols, || {
        let mut game = wine(&prefix);
        game.arg(elsewhere.path().join(&exe))
            .current_dir(&elsewhere);
        game
    })?;
    fits?;
    write(&job.out.join(&file), zip)?;
    symbols.keep(job, "windows")?;
    job.label("windows", &file, label)
}

fn inspect(program: &[u8]) -> anyhow::Result<()> {
    let file = PeFile64::parse(program)?;
    let subsystem = file.nt_headers().optional_header.subsystem();
    ensure!(
        subsystem == pe::IMAGE_SUBSYSTEM_WINDOWS_GUI,
        "it would open a console window"
    );

    let mut needed: BTreeSet<String> = file
        .imports()?
        .iter()
        .map(|it| String::from_utf8_lossy(it.library()).to_lowercase())
        .collect();
    needed.retain(|name| {
        !name.starts_with("api-ms-win-")
            && !SYSTEM_LIBRARIES
                .split(' ')
                .any(|known| *name == format!("{known}.dll"))
    });
    ensure!(
        needed.is_empty(),
        "it needs {needed:?}: link them in, or if Windows 10 has them, list them in {}",
        file!()
    );

    let resources = file
        .section_by_name(".rsrc")
        .context("it has no icon and no version")?
        .data()?;
    let version: Vec<u8> = VERSION.encode_utf16().flat_map(u16::to_le_bytes).collect();
    ensure!(
        contains(resources, &version),
        "its version resource does not say {VERSION}"
    );
    ensure!(contains(resources, b"\x89PNG"), "it lacks its large icon");
    say!("    ok  it has its icon and version, and needs only system libraries");
    Ok(())
}

/// With a prefix of its own, no display, and nothing to download.
fn wine(prefix: &Path) -> Command {
    let mut wine = Command::new("wine");
    wine.env("WINEPREFIX", prefix)
        .env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    wine.env("LC_ALL", "C.UTF-8")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    wine
}

/// Wine 8 lacks the function that Rust takes random numbers from, so the test prefix forwards it to
/// an older one.
fn prepare_wine(prefix: &Path) -> anyhow::Result<()> {
    let library = prefix.join("drive_c/windows/system32/bcryptprimitives.dll");
    if !library.exists() {
        trials::run(wine(prefix).args(["wineboot", "--init"]))?;
    }
    if !library.exists() {
        let exports = prefix.join("bcryptprimitives.def");
        write(
            &exports,
            "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n",
        )?;
        let flags = ["-shared", "-nostdlib", "-Wl,--entry=0", "-o"];
        trials::run(
            Command::new("x86_64-w64-mingw32-gcc")
                .args(flags)
                .arg(&library)
                .arg(exports),
        )?;
    }
    Ok(())
}
