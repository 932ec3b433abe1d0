//! A manager's first week, from the guide to handing over a claim.

use crate::open;

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_manager_sets_up_sells_a_role_runs_a_giveaway_and_hands_over_a_claim() {
    let (_playground, page) = open().await;
    let run = async |line: &str, answer: &str| {
        page.run(line).await;
        page.wait_for_text(answer).await;
    };
    let click = async |label: &str, answer: &str| {
        page.click(label).await;
        page.wait_for_text(answer).await;
    };
    run("/help", "Set up this server").await;
    click("Set up this server", "Setting up").await;

    run("/setup log channel:arena", "posted in the log channel").await;
    run("/setup currency name:gems emoji:💎", "currency is now 💎 gems").await;
    run("/rewards add name:Power role:Moderators", "ban members").await;
    run("/rewards add name:Velvet role:VIP days:7 price:400", "400 gems").await;
    run("/rewards add name:Mug stock:1", "1 left").await;
    run("/giveaway start prize:A mug duration:1h reward:Mug", "Entrants so far: 0").await;

    page.play_as("MoonMeeple").await;
    click("Enter", "as entrant 1").await;
    run("/shop", "The shop").await;
    page.pick("Velvet").await;
    click("Confirm", "The role is on its way").await;
    page.wait_until("document.querySelector('[data-member=MoonMeeple]').textContent.includes('VIP')").await;
    run("/quests", "Today's quests").await;
    page.run("/profile").await;
    page.wait_for_picture("The profile card").await;

    page.play_as("DiceBaron").await;
    run("/giveaway end", "wins A mug").await;
    page.wait_for_picture("The wheel has stopped on MoonMeeple").await;
    run("/rewards claims", "Open claims: 1").await;
    page.pick("Mug").await;
    page.wait_for_text("Mug has been handed over to MoonMeeple").await;
    page.go_to("arena").await;
    page.wait_for_text("must hand over a reward").await;
    page.wait_for_text("/rewards claims").await;
    page.close().await;
}
