//! A server that moves in: its language, its members' own, and its balances.

use crate::open;

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn a_member_switches_language_and_a_manager_imports_balances() {
    let (_playground, page) = open().await;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bank.csv");
    std::fs::write(&file, "Nutzer-ID;Guthaben\n1200000000000000001;4.000\n").unwrap();
    page.run("/setup language language:Русский").await;
    page.wait_for_text("Public messages are in Русский").await;
    page.find("#locale").await.select_by_value("de").await.unwrap();
    page.run("/daily").await;
    page.wait_for_text("550 монет").await;

    page.run_with_file("/setup import", &file).await;
    page.click("Bestätigen").await;
    page.wait_for_text("4.000").await;
    page.press("/wall").await;
    page.wait_until("/Münze/.test(document.querySelector('#hints').textContent)").await;
    page.play_as("PixelFox").await;
    page.wait_until("document.querySelector('#locale').value === 'en-US'").await;
    page.close().await;
}

#[tokio::test]
#[ignore = "needs Chromium and chromedriver"]
async fn times_are_in_the_language_of_the_members_client() {
    let (_playground, page) = open().await;
    page.run("/payday start").await;
    page.wait_for_text("in 5 minutes").await;
    page.find("#locale").await.select_by_value("de").await.unwrap();
    page.wait_until(r"/^in \d Minuten$/.test(last('time[data-relative]').textContent)").await;
    page.wait_until(r"/^\d\d:\d\d$/.test(last('.byline time').textContent)").await;
    page.close().await;
}
