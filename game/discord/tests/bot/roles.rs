//! Rewards that are Discord roles.

use serde_json::json;

use crate::rig::{Card, Rig, User};
use crate::stand_in::{ELDER, GUILD, HELPER, KEEPER, MANAGE_ROLES, MODERATOR, PRIZE};

on_both_databases!(
    a_role_reward_needs_manage_roles_and_a_higher_role,
    a_role_is_granted_even_after_a_refusal_and_a_restart,
    a_title_becomes_a_role_unless_that_can_moderate,
);

fn chest_of(role: &str) -> serde_json::Value {
    json!({ "chest": { "enabled": true, "rewards": [{ "type": "role", "roleId": role }] } })
}

async fn save_chest(staff: &User, role: u64) -> Card {
    let editor = staff.run("item-create", json!({ "key": "prize" })).await;
    let editor = staff
        .fill(
            &editor,
            "What it does",
            json!({ "props": chest_of(&role.to_string()) }),
        )
        .await;
    staff.press(&editor, "Save").await
}

async fn a_role_reward_needs_manage_roles_and_a_higher_role(rig: &mut Rig) {
    let owner = rig.listen().await;
    owner
        .run("setup", json!({ "staff-role": HELPER.to_string() }))
        .await;
    let helper = User {
        roles: vec![HELPER],
        ..rig.user(1)
    };
    let keeper = User {
        roles: vec![HELPER, KEEPER],
        permissions: MANAGE_ROLES,
        ..rig.user(2)
    };
    save_chest(&helper, PRIZE).await.shows("Manage Roles");
    save_chest(&keeper, ELDER).await.shows("a higher role");
    for role in [MODERATOR, KEEPER, HELPER, GUILD] {
        save_chest(&owner, role).await.shows("cannot be a reward");
    }
    let pack = json!({ "items": [{ "key": "prize", "name": "Prize", "props": chest_of(&PRIZE.to_string()) }] });
    let file = helper.attach("pack.json", pack.to_string());
    helper
        .run("pack-import", json!({ "file": file }))
        .await
        .shows("Manage Roles");
    owner.slash("pack-export").await.shows("nothing of its own");
    save_chest(&keeper, PRIZE).await.shows("Saved");

    // Nor by way of that chest, even inside another.
    let inside = json!([{ "type": "item", "itemKey": "prize" }]);
    let chest = json!({ "chest": { "enabled": true, "rewards": inside } });
    rig.import(&json!({ "items": [{ "key": "box", "name": "Box", "props": chest }] }))
        .await;
    let to_self = json!({ "user": helper.id.to_string(), "item": "box", "reason": "none" });
    helper
        .run("staff-give", to_self)
        .await
        .shows("Manage Roles");
    let offer = helper.run("offer-create", json!({ "item": "box" })).await;
    helper.press(&offer, "Save").await.shows("Manage Roles");
}

async fn a_role_is_granted_even_after_a_refusal_and_a_restart(rig: &mut Rig) {
    let owner = rig.connect().await;
    save_chest(&owner, PRIZE).await.shows("Saved");
    let ana = rig.user(1);
    rig.grant(&ana, Some("prize"), 1).await;
    let refusal = json!({ "code": 50013, "message": "Missing Permissions" });
    rig.discord.state().refusals.push(("/roles/", 403, refusal));
    ana.slash("open").await.shows(&format!("<@&{PRIZE}>"));
    let path = format!("/guilds/{GUILD}/members/{}/roles/{PRIZE}", ana.id);
    rig.discord.until(|it| it.count("PUT", &path) == 1).await;
    rig.kill().await;
    rig.connect().await;
    rig.until_there_are(0, "grants").await;
    assert_eq!(rig.discord.count("PUT", &path), 2);
}

async fn a_title_becomes_a_role_unless_that_can_moderate(rig: &mut Rig) {
    let owner = rig.connect().await;
    let (ana, bento) = (rig.user(1), rig.user(2));
    rig.grant(&ana, Some("sunken_chest"), 1).await;
    ana.slash("open").await.shows("Title: Angler");
    let mapping = |role: u64| json!({ "title": "Angler", "role": role.to_string() });
    owner
        .run("setup", mapping(MODERATOR))
        .await
        .shows("cannot be a reward");
    owner.run("setup", mapping(PRIZE)).await.shows("Saved");
    // She has it from before, and gets the role when she next plays.
    ana.slash("bag").await;
    rig.until_there_are(0, "grants").await;
    assert_eq!(
        rig.discord
            .count("PUT", &format!("/members/{}/roles/{PRIZE}", ana.id)),
        1
    );

    rig.grant(&bento, Some("sunken_chest"), 1).await;
    let role = json!({ "id": PRIZE.to_string(), "position": 1, "permissions": "8" });
    rig.discord.dispatch(
        GUILD,
        "GUILD_ROLE_UPDATE",
        &json!({ "guild_id": GUILD.to_string(), "role": role }),
    );
    bento.slash("open").await;
    rig.until_there_are(0, "grants").await;
    assert_eq!(rig.discord.count("PUT", "/roles/"), 1);
}
