//! `build` and `release`: the steps in order, each with its time.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, ensure};
use plumbing::say;
use xshell::cmd;

use crate::cross::doctor::{self, Need};
use crate::cross::{AndroidKit, Build, SigningKey, Target, Toolchain, compile_arm_checker};
use crate::fingerprint::{Fingerprint, Stamp};
use crate::packages::{Package, TO_TEST};
use crate::pipelines;
use crate::publish::{Candidate, Outlets};
use crate::settings::SITE;
use crate::version::{android_code, releasable};
use crate::workspace::{RunAloud, Workspace};

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub(crate) struct Release<'a> {
    workspace: &'a Workspace,
    toolchain: Toolchain,
    key: Option<SigningKey>,
    /// Each step so far, with how it went.
    log: Vec<(String, String)>,
}

impl<'a> Release<'a> {
    pub(crate) fn new(workspace: &'a Workspace) -> anyhow::Result<Self> {
        Ok(Self {
            toolchain: Toolchain::find(&workspace.shell)?,
            workspace,
            key: None,
            log: Vec::new(),
        })
    }

    pub(crate) fn build(mut self, target: Target) -> anyhow::Result<()> {
        self.step("Check the tools", |this| this.check_tools(&[target], &[]))?;
        self.make(target)?;
        self.step("Fill dist/", |this| this.fill_dist(&Target::ALL))
    }

    /// With no outlets it is a dry run.
    pub(crate) fn run(
        mut self,
        targets: &[Target],
        outlets: Option<&Outlets>,
    ) -> anyhow::Result<()> {
        self.step("Check first", |this| {
            this.check_tools(targets, &TO_TEST.concat())?;
            outlets.map_or(Ok(true), |outlets| this.check_outlets(outlets, targets))
        })?;
        let commit = self.commit();
        self.step("Test", |this| this.test())?;
        targets.iter().try_for_each(|&target| self.make(target))?;
        self.step("Fill dist/", |this| this.fill_dist(targets))?;
        if let Some(outlets) = outlets {
            self.step("Publish", |this| {
                ensure!(
                    this.commit() == commit,
                    "the checkout changed during the release: commit, and run this again"
                );
                outlets.publish(&this.dist()).map(|()| true)
            })?;
        }
        say!();
        self.log
            .iter()
            .for_each(|(name, outcome)| say!("{name:<28} {outcome:>10}"));
        let done = if outlets.is_some() {
            "is published"
        } else {
            "is in dist/, and nothing was published"
        };
        say!("Version {VERSION} {done}.");
        Ok(())
    }

    /// `work` says whether there was anything to do.
    fn step(
        &mut self,
        name: &str,
        work: impl FnOnce(&mut Self) -> anyhow::Result<bool>,
    ) -> anyhow::Result<()> {
        say!("==> {name}");
        let started = Instant::now();
        let result = work(self);
        let seconds = started.elapsed().as_secs();
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        let outcome = if result.with_context(|| format!("“{name}” failed after {time}"))? {
            time
        } else {
            "unchanged".into()
        };
        say!("    {name}: {outcome}");
        self.log.push((name.into(), outcome));
        Ok(())
    }

    fn check_tools(&mut self, targets: &[Target], more: &[Package]) -> anyhow::Result<bool> {
        let needs = targets
            .iter()
            .flat_map(|&target| Need::of(target))
            .chain(more.iter().copied().map(Need::Package));
        doctor::require(&self.workspace.shell, needs)?;
        let site = self.workspace.shell.var(SITE).unwrap_or_default();
        if site.is_empty() && targets.iter().any(|&target| target != Target::Bot) {
            say!("warning: with no --site, only the web game can put a link in a shared score");
        }
        if VERSION.contains('-') && !site.is_empty() && !site.contains("beta") {
            say!(
                "warning: this prerelease's links lead to {site}; give its beta address with --site"
            );
        }
        if targets.contains(&Target::Android) {
            releasable(VERSION)?;
            self.key = SigningKey::find(&self.workspace.shell)?;
            if self.key.is_none() {
                say!(
                    "warning: there is no release key, so the APK is signed with a debug key; see docs/release.md"
                );
            }
        }
        Ok(true)
    }

    fn check_outlets(&self, outlets: &Outlets, targets: &[Target]) -> anyhow::Result<bool> {
        let changes = self
            .changes()
            .context("a release is made from a git checkout")?;
        if !changes.is_empty() {
            say!("These are not committed:\n{changes}");
        }
        let candidate = Candidate {
            version: VERSION.into(),
            is_dirty: !changes.is_empty(),
            has_debug_key: targets.contains(&Target::Android) && self.key.is_none(),
        };
        outlets.check(&candidate).map(|()| true)
    }

    fn changes(&self) -> xshell::Result<String> {
        cmd!(self.workspace.shell, "git status --porcelain")
            .quiet()
            .ignore_stderr()
            .read()
    }

    fn commit(&self) -> String {
        let head = cmd!(self.workspace.shell, "git rev-parse HEAD")
            .quiet()
            .ignore_stderr()
            .read();
        let is_clean = self.changes().is_ok_and(|changes| changes.is_empty());
        head.map_or("unknown".into(), |head| {
            if is_clean { head } else { head + "-dirty" }
        })
    }

    fn test(&self) -> anyhow::Result<bool> {
        let sources = Fingerprint::default().files(
            &self.workspace.root(),
            &["."],
            &[".git", "target", "dist", "node_modules", "release.toml"],
        )?;
        sources
            .stamp(self.workspace.scratch().join("tested"))
            .unless_fresh(|| {
                pipelines::test(self.workspace)?;
                let shell = &self.workspace.shell;
                let docs_gen = self.workspace.build_alone("docs-gen")?;
                cmd!(shell, "{docs_gen} locales check").run_aloud()?;
                Ok(cmd!(shell, "{docs_gen} build --check").run_aloud()?)
            })
    }

    fn make(&mut self, target: Target) -> anyhow::Result<()> {
        let name = target.name();
        let shell = &self.workspace.shell;
        let packager = self.workspace.build_alone("packager")?;
        self.step(&format!("Compile for {name}"), |this| {
            let build = Build::new(this.workspace, &this.toolchain, target);
            let stamp = build
                .inputs()?
                .stamp(this.workspace.scratch().join(format!("{name}-compiled")));
            if !build.product().exists() {
                stamp.forget();
            }
            stamp.unless_fresh(|| build.run(&packager))
        })?;
        self.step(&format!("Package and check {name}"), |this| {
            this.packaged(target)?.unless_fresh(|| {
                let product = Build::new(this.workspace, &this.toolchain, target).product();
                let out = this.parcel(target);
                let scratch = this.workspace.scratch();
                let triple = target.triple();
                shell.remove_path(&out)?;
                let packing = cmd!(
                    shell,
                    "{packager} {name} --program {product} --triple {triple} --out {out} --scratch {scratch}"
                );
                let more = if target == Target::Android { this.android_flags()? } else { Vec::new() };
                packing
                    .args(more)
                    .quiet()
                    .run()
                    .map_err(|_| anyhow::anyhow!("the package is refused: see above"))
            })
        })
    }

    fn android_flags(&self) -> anyhow::Result<Vec<PathBuf>> {
        let kit = AndroidKit::find();
        let key = self.key.as_ref();
        let code = android_code(&releasable(VERSION)?)?;
        let flags = [
            ("--version-code", Some(code.to_string().into())),
            (
                "--arm-checker",
                Some(compile_arm_checker(self.workspace, &self.toolchain)?),
            ),
            ("--framework", Some(kit.framework)),
            ("--build-tools", kit.build_tools),
            ("--keystore", key.map(|key| key.store.clone())),
            ("--alias", key.map(|key| key.alias.as_str().into())),
            (
                "--password-variable",
                key.map(|_| SigningKey::PASSWORD.into()),
            ),
        ];
        Ok(flags
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.into(), value?]))
            .flatten()
            .collect())
    }

    fn packaged(&self, target: Target) -> anyhow::Result<Stamp> {
        let mut inputs = Build::new(self.workspace, &self.toolchain, target).inputs()?;
        let more = [
            "xtask/packager",
            "xtask/hosting",
            "game/web",
            "docs/bot.md",
            "game/crates/replay/tests",
            "game/tests/first-release",
            "locales/en/manual/download.ftl",
            "locales/pt/manual/download.ftl",
            "locales/es/manual/download.ftl",
        ];
        inputs = inputs.files(&self.workspace.root(), &more, &[])?;
        if target == Target::Android {
            inputs = inputs.text(&AndroidKit::find().framework.to_string_lossy());
            inputs = SigningKey::add_to(inputs, &self.workspace.shell);
        }
        // It goes when the package does.
        Ok(inputs.stamp(self.parcel(target).join(".inputs")))
    }

    /// Where a package waits, once it has passed its checks.
    fn parcel(&self, target: Target) -> PathBuf {
        self.workspace.scratch().join(target.name())
    }

    fn dist(&self) -> PathBuf {
        self.workspace.root().join("dist")
    }

    /// With those of the targets whose packages were made from today's sources.
    fn fill_dist(&self, targets: &[Target]) -> anyhow::Result<bool> {
        let mut parcels = Vec::new();
        for &target in targets {
            parcels.extend(
                self.packaged(target)?
                    .is_fresh()
                    .then(|| self.parcel(target)),
            );
        }
        let docs_gen = self.workspace.build_alone("docs-gen")?;
        let packager = self.workspace.build_alone("packager")?;
        let shell = &self.workspace.shell;
        let dist = self.dist();
        let commit = self.commit();
        let manual = dist.join("manual");
        let unused = self.workspace.scratch().join("markdown");
        // The Markdown goes aside, so that a release never changes the checkout.
        cmd!(
            shell,
            "{docs_gen} build --no-drafts --out {manual} --markdown {unused}"
        )
        .quiet()
        .run()?;
        cmd!(
            shell,
            "{packager} site --commit {commit} --out {dist} {parcels...}"
        )
        .quiet()
        .run()?;
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_apk_is_known_by_its_key_even_while_another_package_is_built() {
        let folder = tempfile::tempdir().unwrap();
        let store = folder.path().join("farm.jks");
        let workspace = Workspace::new().unwrap();
        let release = Release::new(&workspace).unwrap();
        let stamp = || release.packaged(Target::Android).unwrap();
        let stamp_with = |key: &str| {
            std::fs::write(&store, key).unwrap();
            stamp()
        };

        workspace.shell.set_var("GRANDPAS_FARM_KEYSTORE", "");
        let debug = stamp();
        workspace.shell.set_var("GRANDPAS_FARM_KEYSTORE", &store);
        let signed = stamp_with("a key");
        assert_ne!(signed, debug);
        assert_ne!(signed, stamp_with("another key"));
        assert_eq!(signed, stamp_with("a key"));
    }
}
