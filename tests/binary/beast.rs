//! A whole server attacks the beast at once.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use ludus::playground::{Actor, Channel, Conditions, Member, Message};
use tokio::time::sleep;

use crate::delivery::count_of;
use crate::play::{assert_says, done, plain, told};
use crate::process::eventually;
use crate::rig::{CHANNEL, Rig, SERVER};

const PAID: &str = "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger WHERE reason = 'beast'";
const OWED: &str = "SELECT CAST(SUM(100 * attacks + damage / 10) AS BIGINT) FROM beast_hunters";

/// Makes a whole attack after `delay`, and returns its damage, and whether it had the last blow.
async fn hunt(hunter: Actor, card: &Arc<Message>, delay: Duration) -> (i64, bool) {
    sleep(delay).await;
    let mut board = told(hunter.click(card, "Attack"), "Round 1/5").await;
    // Everyone has begun before the first blow, so that nobody comes too late for the beast.
    sleep(Duration::from_secs(11)).await;
    while board.button("Strike").is_some() {
        board = told(hunter.click(&board, "Strike"), "You deal").await;
        sleep(Duration::from_secs(3)).await;
    }
    let text = plain(&board);
    let damage = text.split_once("deals ").unwrap().1.split(' ').next().unwrap();
    (damage.parse().unwrap(), text.contains("You dealt the last blow"))
}

/// `count` members attack within 10 s a beast that has little health.
async fn crowd_fells_the_beast(rig: &Rig, count: u32) {
    done(rig.ann.run("caesar beast").with("channel", CHANNEL)).await;
    let card = rig.shown("It escapes").await;
    told(rig.bob.click(&told(rig.bob.click(&card, "Attack"), "Round 1").await, "Strike"), "Round 2").await;
    rig.database
        .execute(r#"UPDATE beasts SET state = REPLACE(state, '"grows":true', '"grows":false')"#)
        .await;
    let before = rig.database.number("SELECT damage FROM beasts").await;

    rig.discord.set_conditions(Conditions::realistic(1));
    let hunts = (0..count).map(|number| {
        let member = Member::new(100 + u64::from(number), format!("H{number}"));
        hunt(
            rig.discord.actor(&member, &Channel::new(SERVER, CHANNEL)),
            &card,
            Duration::from_secs(10) * number / count,
        )
    });
    let hunts = join_all(hunts).await;
    let damage = || hunts.iter().map(|(damage, _)| *damage);
    assert_eq!(rig.database.number("SELECT damage FROM beasts").await, before + damage().sum::<i64>());
    assert_eq!(hunts.iter().filter(|(_, is_last_blow)| *is_last_blow).count(), 1);

    rig.until_count("jobs WHERE name LIKE 'beast-pay%' OR name LIKE 'beast-show%'", 0).await;
    assert_eq!(rig.database.number(PAID).await, rig.database.number(OWED).await);
    let mut posts = rig.discord.messages(CHANNEL);
    posts.retain(|message| message.private_to.is_none() && plain(message).contains("defeated!"));
    assert_eq!(posts.len(), 2);
    posts.iter().for_each(|post| assert_says(post, &format!("{} damage", damage().max().unwrap())));
    assert_eq!(count_of(rig, 429), 0);
    rig.assert_sound().await;
}

/// The stand-in takes no answer after Discord's 3 s, so every answer here came in time.
#[tokio::test]
#[ignore = "takes long"]
async fn a_crowd_on_a_slow_discord_is_answered_counted_and_paid() {
    let rig = Rig::new().await;
    let _bot = rig.start().await;
    // An unoptimised build shares the machine with other tests, so it gets a smaller crowd.
    crowd_fells_the_beast(&rig, if cfg!(debug_assertions) { 60 } else { 500 }).await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn two_processes_count_and_pay_a_crowd_once() {
    let rig = Rig::postgres().await;
    let _both = [(); 2].map(|()| rig.launch(&mut rig.ludus(&[])));
    rig.connections(2).await;
    rig.ready().await;
    crowd_fells_the_beast(&rig, 30).await;
}

#[tokio::test]
async fn a_kill_during_the_payout_leaves_every_hunter_paid_once() {
    let rig = Rig::new().await;
    let mut bot = rig.start().await;
    let card = done(rig.ann.run("beast")).await;
    let board =
        told(rig.ann.click(&told(rig.ann.click(&card, "Attack"), "Round 1").await, "Strike"), "Round 2")
            .await;
    let others = r#"WITH RECURSIVE n (i) AS (SELECT 10 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)
        INSERT INTO members (server, member, user_id, name, coins, lives, keys, shields, band, entries)
            SELECT server, i, i, 'H', 0, 0, 0, 0, 0, 0 FROM beasts, n;
        INSERT INTO beast_hunters (server, member, week, number, attacks, damage)
            SELECT b.server, member, week, member, 1, 0 FROM beasts b, members WHERE member >= 10;
        UPDATE beasts SET state = REPLACE(state, '"health":480', '"health":1')"#;
    rig.database.execute(others).await;
    told(rig.ann.click(&board, "Strike"), "last blow").await;
    eventually("the first payments", async || rig.database.number(PAID).await > 0).await;
    rig.kill(&mut bot).await;
    let owed = rig.database.number(OWED).await;
    println!("killed with {} of {owed} coins paid", rig.database.number(PAID).await);

    let _bot = rig.start().await;
    rig.until_count("jobs WHERE name LIKE 'beast-pay%'", 0).await;
    assert_eq!(rig.database.number(PAID).await, owed);
    rig.assert_sound().await;
}
