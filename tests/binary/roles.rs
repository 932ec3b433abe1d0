//! Rewards that are roles, over the wire.

use ludus::playground::{Actor, Conditions, Member, Route, Trouble, permissions};

use crate::play::{done, told};
use crate::process::eventually;
use crate::rig::{Rig, SERVER};

/// The stand-in's harmless role, one that may ban, and one above the bot's.
pub const VIP: u64 = 1_300_000_000_000_000_103;
const MODERATORS: u64 = VIP + 1;
const FOUNDERS: u64 = VIP + 3;

const BOTS_POSITION: usize = 5;
const ADMINISTRATOR: u64 = 1 << 3;

/// The server's owner, who has let the bot manage roles.
pub fn owner(rig: &Rig) -> Actor {
    rig.discord.set_app_permissions(permissions::USUAL | permissions::MANAGE_ROLES);
    rig.discord.actor(&Member::new(1_200_000_000_000_000_001, "Owner").manager(), &rig.ann.channel)
}

pub async fn buy_vip(buyer: &Actor) {
    let shop = told(buyer.run("shop"), "wallet").await;
    let question = told(buyer.pick(&shop, "VIP"), "Buy").await;
    told(buyer.click(&question, "Confirm"), "on its way").await;
}

async fn with_a_vip_on_the_wheel(rig: &Rig) {
    let owner = owner(rig);
    let add = |role| owner.run("rewards add").with("name", "VIP").with("role", role).with("days", 7);
    told(add(MODERATORS), "ban members").await;
    told(add(FOUNDERS), "drag the bot's role").await;
    told(rig.ann.run("rewards add").with("name", "VIP").with("role", VIP), "your own highest").await;
    told(add(VIP), "saved").await;
    done(owner.run("prizes clear")).await;
    done(owner.run("prizes add").with("label", "VIP").with("reward", "VIP")).await;
}

#[tokio::test]
#[ignore = "takes long"]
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
    assert_eq!(rig.count(&format!("awards WHERE until < at + {eight_days}")).await, 1);

    let question = told(rig.bob.run("privacy forget"), "Roles from the bot").await;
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

#[tokio::test]
async fn a_role_that_gains_administrator_during_an_outage_is_refunded() {
    let rig = Rig::new().await;
    let mut bot = rig.start_in_text().await;
    told(owner(&rig).run("rewards add").with("name", "VIP").with("role", VIP).with("price", 300), "saved")
        .await;
    rig.discord.plan(Route::Role, Trouble::Status(503), 2);
    buy_vip(&rig.bob).await;
    eventually("a failed try", async || !rig.discord.calls(Route::Role).is_empty()).await;
    rig.discord.set_role_permissions(VIP, ADMINISTRATOR);
    rig.kill_and_restart(&mut bot).await;

    rig.shown("your 300 coins back").await;
    assert_eq!((rig.discord.roles_given_to(rig.bob.member.id), rig.coins(&rig.bob).await), (vec![], 1_000));
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_paid_role_comes_back_after_rejoining() {
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    told(owner(&rig).run("rewards add").with("name", "VIP").with("role", VIP).with("price", 300), "saved")
        .await;
    buy_vip(&rig.bob).await;
    rig.until_count("awards WHERE state = 'given'", 1).await;
    rig.discord.member_leaves(rig.bob.member.id);
    rig.discord.member_rejoins(rig.bob.member.id);

    told(rig.bob.run("wallet"), "Wallet").await;
    eventually("the role", async || rig.discord.roles_given_to(rig.bob.member.id) == [VIP]).await;
    assert_eq!(rig.coins(&rig.bob).await, 700);
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_new_role_is_judged_by_its_id_and_by_what_it_adds_to_everyone() {
    const EVERYONES_USUAL: u64 = 2_248_473_465_835_073;
    // Newer than the bot's own role.
    const NEW: u64 = 1_500_000_000_000_000_000;
    const RETIRED: u64 = 1 << 47;
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    let owner = owner(&rig);
    let add = || owner.run("rewards add").with("name", "VIP").with("role", NEW).with("price", 300);
    rig.discord.set_role_position(NEW, BOTS_POSITION);
    rig.discord.set_role_permissions(NEW, EVERYONES_USUAL);
    told(add(), "may do more than").await;
    rig.discord.set_role_permissions(SERVER, EVERYONES_USUAL & !RETIRED);
    told(add(), "saved").await;

    buy_vip(&rig.bob).await;
    eventually("the role", async || rig.discord.roles_given_to(rig.bob.member.id) == [NEW]).await;
    rig.discord.require_two_factor();
    buy_vip(&rig.cy).await;
    rig.shown("two-factor authentication").await;
    rig.assert_sound().await;
}

#[tokio::test]
async fn a_role_may_open_a_channel_but_not_moderate_one() {
    const MANAGE_MESSAGES: u64 = 1 << 13;
    let rig = Rig::new().await;
    let _bot = rig.start_in_text().await;
    let owner = owner(&rig);
    let add = |name| owner.run("rewards add").with("name", name).with("role", VIP);
    rig.discord.allow_in_channel(7, VIP, permissions::VIEW_CHANNEL);
    told(add("Lounge"), "saved").await;
    rig.discord.allow_in_channel(8, VIP, MANAGE_MESSAGES);
    told(add("Janitor"), "manage messages (<#8>)").await;
}
