//! The APK: made, signed, and inspected, since it cannot be run here.

mod dex;
mod library;
mod resources;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use plumbing::say;

use crate::archive::{self, Entry};
use crate::parcel::{Job, Label, read, write};
use crate::symbols::Stripped;
use crate::trials::{self, run};
use crate::{NAME, VERSION, licences};

/// Sound needs it.
const MINIMUM_SDK: u32 = 26;
const MINIMUM_ANDROID: &str = "8.0";
/// The one that Android's own tools use, and no secret.
const DEBUG_PASSWORD: &str = "android";

#[derive(clap::Args)]
pub(crate) struct Request {
    #[command(flatten)]
    job: Job,
    /// It must rise with every version
    #[arg(long, value_name = "N")]
    version_code: u32,
    /// The `state-hashes` program, for arm64 Linux
    #[arg(long, value_name = "FILE")]
    arm_checker: PathBuf,
    /// An android.jar, or a framework-res.apk
    #[arg(long, value_name = "FILE")]
    framework: PathBuf,
    /// [default: those on the path]
    #[arg(long, value_name = "DIR")]
    build_tools: Option<PathBuf>,
    /// [default: a debug key]
    #[arg(long, value_name = "FILE", requires_all = ["alias", "password_variable"])]
    keystore: Option<PathBuf>,
    #[arg(long)]
    alias: Option<String>,
    /// The name of the environment variable that holds the password
    #[arg(long, value_name = "NAME")]
    password_variable: Option<String>,
}

pub(crate) fn package(request: &Request) -> anyhow::Result<()> {
    let job = &request.job;
    let work = tempfile::tempdir()?;
    let Stripped {
        program, symbols, ..
    } = Stripped::of(job, "aarch64-linux-gnu-")?;
    let at = |name: &str| work.path().join(name);
    library::inspect(&program)?;
    trials::replays("on arm64, under qemu", |file| {
        let mut qemu = Command::new("qemu-aarch64");
        Ok(run(qemu
            .args(["-L", "/usr/aarch64-linux-gnu"])
            .arg(&request.arm_checker)
            .arg(file))?
        .trim()
        .into())
    })?;

    let names = resources::write_all(
        Path::new("."),
        work.path(),
        request.target_sdk(),
        request.version_code,
    )?;
    run(request
        .tool("aapt2")
        .args(["compile", "--dir", "res", "-o", "res.zip"])
        .current_dir(&work))?;
    let linking = [
        "link",
        "--manifest",
        "AndroidManifest.xml",
        "res.zip",
        "-o",
        "base.apk",
        "-I",
    ];
    run(request
        .tool("aapt2")
        .args(linking)
        .arg(&request.framework)
        .current_dir(&work))?;
    let is_debug = request.keystore.is_none();
    let label = Label {
        program_bytes: program.len() as u64,
        needs: Some(MINIMUM_ANDROID.into()),
        debug_key: Some(is_debug),
        ..Label::default()
    };
    let entries = [
        Entry::file("lib/arm64-v8a/libgrandpas_farm.so", program),
        Entry::file("classes.dex", dex::activity()),
        Entry::file("assets/LICENSE.txt", content::LICENCES[0]),
        Entry::file(
            format!("assets/{}", licences::FILE),
            licences::third_party(crate::NAME, &[&job.triple])?,
        ),
    ];
    write(
        &at("whole.apk"),
        archive::zip(Some(&read(&at("base.apk"))?), &entries)?,
    )?;
    run(request
        .tool("zipalign")
        .args(["-f", "4", "whole.apk", "game.apk"])
        .current_dir(&work))?;
    request.sign(&at("game.apk"))?;
    request.inspect(&at("game.apk"), &names)?;

    let file = format!(
        "{NAME}-{VERSION}-{}android.apk",
        if is_debug { "debug-" } else { "" }
    );
    write(&job.out.join(&file), read(&at("game.apk"))?)?;
    symbols.keep(job, "android")?;
    job.label("android", &file, label)
}

impl Request {
    fn tool(&self, name: &str) -> Command {
        Command::new(self.build_tools.clone().unwrap_or_default().join(name))
    }

    /// From 36 on, Back is a key only by an attribute that older frameworks lack.
    fn target_sdk(&self) -> u32 {
        let platform = self
            .framework
            .parent()
            .and_then(Path::file_name)
            .unwrap_or_default()
            .to_string_lossy();
        let level = platform
            .split(['-', '.'])
            .find_map(|part| part.parse::<u32>().ok());
        if level >= Some(resources::BACK_ATTRIBUTE_SINCE) {
            36
        } else {
            35
        }
    }

    fn sign(&self, apk: &Path) -> anyhow::Result<()> {
        let (store, alias, password) = match (&self.keystore, &self.alias, &self.password_variable)
        {
            (Some(store), Some(alias), Some(variable)) => {
                (store.clone(), &alias[..], format!("env:{variable}"))
            }
            _ => (
                debug_keystore()?,
                "androiddebugkey",
                format!("pass:{DEBUG_PASSWORD}"),
            ),
        };
        let flags = [
            "sign",
            "--v1-signing-enabled",
            "false",
            "--v4-signing-enabled",
            "false",
            "--ks-key-alias",
            alias,
            "--ks-pass",
            &password,
            "--ks",
        ];
        run(self.tool("apksigner").args(flags).arg(store).arg(apk)).map(drop)
    }

    /// `labels` are the lines that name the app.
    fn inspect(&self, apk: &Path, labels: &[String]) -> anyhow::Result<()> {
        let signature = run(self
            .tool("apksigner")
            .args(["verify", "--verbose"])
            .arg(apk))?;
        ensure!(
            signature.contains("Scheme v2): true") || signature.contains("Scheme v3): true"),
            "the signature is too old:\n{signature}"
        );
        run(self.tool("zipalign").args(["-c", "4"]).arg(apk))?;
        let mut contents = zip::ZipArchive::new(std::fs::File::open(apk)?)?;
        ensure!(
            contents.by_name("resources.arsc")?.compression() == zip::CompressionMethod::Stored,
            "resources.arsc is compressed"
        );

        let badging = run(self.tool("aapt").args(["dump", "badging"]).arg(apk))?;
        let facts = [
            format!("versionCode='{}'", self.version_code),
            format!("versionName='{VERSION}'"),
            format!("sdkVersion:'{MINIMUM_SDK}'"),
            format!("targetSdkVersion:'{}'", self.target_sdk()),
            "native-code: 'arm64-v8a'".into(),
            "launchable-activity: name='farm.grandpas.game.FarmActivity'".into(),
            "mipmap-anydpi-v26/icon.xml".into(),
        ];
        for fact in facts.iter().chain(labels) {
            ensure!(
                badging.contains(fact),
                "aapt does not report {fact}:\n{badging}"
            );
        }
        ensure!(
            !badging.contains("uses-permission"),
            "the privacy page says that it asks for no permission:\n{badging}"
        );
        // It runs Android's own check of the file's structure.
        let code = run(self.tool("dexdump").arg("-d").arg(apk))?;
        ensure!(
            code.contains("iput-object v3, v0, Lfarm/grandpas/game/FarmActivity;.answer:Landroid/content/Intent;")
                && code.contains("invoke-direct {v0}, Landroid/app/NativeActivity;.<init>:()V"),
            "the activity's class is not as it should be:\n{code}"
        );
        say!("    ok  apksigner, zipalign, aapt and dexdump accept it");
        Ok(())
    }
}

/// Where Android's own tools keep it, so that one debug build can update another.
fn debug_keystore() -> anyhow::Result<PathBuf> {
    let store = std::env::home_dir()
        .context("there is no home folder for a debug key")?
        .join(".android/debug.keystore");
    if !store.exists() {
        std::fs::create_dir_all(store.with_file_name(""))?;
        let key = [
            "-genkeypair",
            "-alias",
            "androiddebugkey",
            "-keyalg",
            "RSA",
            "-keysize",
            "2048",
            "-validity",
            "10000",
        ];
        let rest = [
            "-dname",
            "CN=Android Debug,O=Android,C=US",
            "-storepass",
            DEBUG_PASSWORD,
            "-keypass",
            DEBUG_PASSWORD,
            "-keystore",
        ];
        run(Command::new("keytool").args(key).args(rest).arg(&store))?;
    }
    Ok(store)
}
