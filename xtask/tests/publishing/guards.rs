//! What is not published unless somebody says so.

use serde_json::json;

use crate::{check_refused, said, with_a_live_site};

#[test]
fn a_dirty_build_and_a_debug_key_go_only_when_each_is_allowed() {
    let rig = with_a_live_site();
    let publishing = |allowed: &str| {
        let mut publishing = rig.publishing("1.1.0");
        rig.amend("1.1.0", "commit", json!("0123abc-dirty"));
        let apk = json!({ "target": "android", "file": "a.apk", "debug_key": true });
        rig.amend("1.1.0", "packages", json!([apk]));
        publishing.args(["--allow", allowed]);
        publishing
    };
    check_refused(&mut publishing("debug-key"), "pass --allow dirty");
    check_refused(&mut publishing("dirty"), "pass --allow debug-key");
    rig.assert_live("1.0.0");
    assert!(said(&mut publishing("dirty,debug-key"), true).contains("1.1.0 is live"));
}

#[test]
fn an_older_version_goes_only_when_allowed() {
    let rig = with_a_live_site();
    check_refused(
        &mut rig.publishing("0.10.0"),
        "older than 1.0.0, which is live",
    );
    rig.assert_live("1.0.0");
    said(rig.publishing("0.10.0").args(["--allow", "older"]), true);
    rig.assert_live("0.10.0");
}

#[test]
fn a_prerelease_has_the_beta_address_until_its_release_comes() {
    let rig = with_a_live_site();
    for version in ["1.1.0-beta.1", "1.1.0-rc.1"] {
        assert!(said(&mut rig.publishing(version), true).contains("does not replace a stable"));
        rig.assert_at("beta", version);
    }
    said(rig.xtask("rollback").arg("--beta"), true);
    rig.assert_at("beta", "1.1.0-beta.1");
    rig.assert_live("1.0.0");

    said(&mut rig.publishing("1.1.0"), true);
    rig.assert_at("beta", "1.1.0");
    said(
        rig.publishing("2.0.0-rc.1").args(["--allow", "prerelease"]),
        true,
    );
    rig.assert_live("2.0.0-rc.1");
    said(&mut rig.xtask("rollback"), true);
    rig.assert_live("1.1.0");
}
