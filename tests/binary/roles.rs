//! Rewards that are roles, over the wire.

use ludus::playground::{Conditions, Route, Trouble, permissions};

use crate::play::{done, told};
use crate::process::eventually;
use crate::rig::Rig;

/// The stand-in's harmless role, one that may ban, and one above the bot's.
const VIP: u64 = 1_300_000_000_000_000_103;
const MODERATORS: u64 = VIP + 1;
const FOUNDERS: u64 = VIP + 3;

async fn with_a_vip_on_the_wheel(rig: &Rig) {
    rig.discord.set_app_permissions(permissions::USUAL | permissions::MANAGE_ROLES);
    let owner = ludus::playground::Member::new(1_200_000_000_000_000_001, "Owner").manager();
    let owner = rig.discord.actor(&owner, &rig.ann.channel);
    let add = |role| owner.run("rewards add").with("name", "VIP").with("role", role).with("days", 7);
    told(add(MODERATORS), "ban members").await;
    told(add(FOUNDERS), "drag the bot's role").await;
    told(rig.ann.run("rewards add").with("name", "VIP").with("role", VIP), "your own highest").await;
    told(add(VIP), "saved").await;
    done(owner.run("prizes clear")).await;
    done(owner.run("prizes add").with("label", "VIP").with("reward", "VIP")).await;
}

#[tokio::test]
async fn a_role_is_given_once_through_a_lost_answer_and_a_kill_on_a_slow_discord() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    with_a_vip_on_the_wheel(&rig).await;
    rig.discord.set_conditions(Conditions::realistic(1));
    rig.discord.plan(Route::Role, Trouble::DropAfter, 1);
    done(rig.bob.run("wheel spin")).await;
    eventually("the role", async || rig.discord.roles_given_to(rig.bob.member.id) == [VIP]).await;
    rig.kill_and_restart(&mut bot).await;
    rig.until_count("awards WHERE state = 'given'", 1).await;
    let eight_days = 8 * 86_400_000;
    assert_eq!(rig.count(&format!("holdings, awards WHERE until < at + {eight_days}")).await, 1);

    let question = told(rig.bob.run("privacy forget"), "Timed roles").await;
    rig.bob.click(&question, "Confirm").await.unwrap();
    eventually("no role", async || rig.discord.roles_given_to(rig.bob.member.id).is_empty()).await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn without_manage_roles_a_won_role_is_a_claim_and_discord_is_not_asked_in_vain() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    with_a_vip_on_the_wheel(&rig).await;
    rig.discord.set_app_permissions(permissions::USUAL);
    done(rig.bob.run("wheel spin")).await;
    assert_eq!(rig.shown("lacks Manage Roles").await.mentions, [rig.bob.member.id]);
    told(rig.ann.run("rewards claims"), "Open claims: 1").await;
    assert!(rig.discord.calls(Route::Role).is_empty());
    rig.assert_sound().await;
}
