//! A reminder's way through Discord's direct messages.

use ludus::playground::Channel;

use crate::play::{done, told};
use crate::rig::Rig;

#[tokio::test]
async fn a_reminder_arrives_with_a_button_that_stops_it_and_a_refusal_stops_it_too() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    let gift = done(rig.ann.run("daily")).await;
    rig.discord.close_direct_messages(&rig.cy.member);
    for member in [&rig.bob, &rig.cy] {
        told(member.click(&gift, "Remind me"), "direct message").await;
    }
    rig.database.execute("UPDATE jobs SET due = 0 WHERE name LIKE 'remind:%'").await;

    let reminder = rig.shown_in(rig.bob.member.id, "gift is waiting").await;
    rig.until_count("reminders", 1).await;
    let bob = rig.discord.actor(&rig.bob.member, &Channel::direct(rig.bob.member.id));
    told(bob.click(&reminder, "Stop"), "no more reminders").await;
    assert_eq!((rig.count("reminders").await, rig.count("jobs").await), (0, 0));
    rig.assert_sound().await;
}
