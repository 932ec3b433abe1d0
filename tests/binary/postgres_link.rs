//! The way to PostgreSQL fails, or leads through a pooler.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr};
use std::os::unix::fs::MetadataExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::future::join_all;
use reqwest::Url;
use tokio::io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::play::{GRANTS, done, finish_payday, grant, is_try_again, staked_payday, turn_pictures_off};
use crate::process::{eventually, fails, fetch};
use crate::rig::Rig;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Open,
    /// Connections end at once, as when the server restarts.
    Cut,
    /// Connections stay open and carry nothing, as when the network fails.
    Silent,
}

/// Returns the database's URL with a listener on loopback in its server's place, the listener, and that server.
async fn listen_instead_of(database: &str) -> (String, TcpListener, Vec<SocketAddr>) {
    let mut url = Url::parse(database).unwrap();
    let server = url.socket_addrs(|| Some(5_432)).unwrap();
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
    url.set_ip_host(Ipv4Addr::LOCALHOST.into()).unwrap();
    url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
    (url.into(), listener, server)
}

/// Returns a URL that reaches the database through a relay on loopback, and the relay's switch.
async fn relay(database: &str) -> (String, watch::Sender<Line>) {
    let (url, listener, server) = listen_instead_of(database).await;
    let (switch, line) = watch::channel(Line::Open);
    tokio::spawn(async move {
        while let Ok((mut near, _)) = listener.accept().await {
            let mut far = TcpStream::connect(&server[..]).await.unwrap();
            let mut line = line.clone();
            tokio::spawn(async move {
                tokio::select! {
                    biased;
                    _ = line.wait_for(|line| *line != Line::Open) => {}
                    _ = copy_bidirectional(&mut near, &mut far) => {}
                }
                let _ = line.wait_for(|line| *line != Line::Silent).await;
            });
        }
    });
    (url, switch)
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn while_the_database_is_away_members_are_told_to_try_again_and_then_it_recovers() {
    let rig = Rig::postgres().await;
    let (url, switch) = relay(&rig.database.url).await;
    let bot = rig.start_as(rig.ludus(&[]).env("DATABASE_URL", &url).env("LUDUS_METRICS", "0")).await;
    let health = format!("http://{}/healthz", bot.logged("address=").await);
    turn_pictures_off(&rig.ann).await;
    let board = staked_payday(&rig.ann, &rig.bob).await;

    for outage in [Line::Cut, Line::Silent] {
        switch.send_replace(outage);
        let requests = [grant(&rig.ann), rig.bob.click(&board, "Roll"), rig.cy.run("wallet")];
        for answer in join_all(requests.map(IntoFuture::into_future)).await {
            let answer = answer.unwrap();
            assert!(is_try_again(&answer), "{}", answer.text());
            println!("the database away: told in {:.2?}", answer.latency);
        }
        assert_eq!(fetch(&health).await.0, 503);
        switch.send_replace(Line::Open);
        eventually("health", async || fetch(&health).await.0 == 200).await;
        done(grant(&rig.ann)).await;
    }
    assert_eq!(rig.count(GRANTS).await, 2);
    finish_payday(&rig, [&rig.ann, &rig.bob]).await;
    rig.assert_sound().await;

    switch.send_replace(Line::Cut);
    fails(rig.ludus(&[]).env("DATABASE_URL", &url), "can't open the database postgres://127.0.0.1").await;
}

/// A relay that passes everything, until the next `COMMIT` that follows a grant meets this end.
async fn relay_that_fails_a_commit(database: &str, end: Line, lets_it_through: bool) -> String {
    let (url, listener, server) = listen_instead_of(database).await;
    let is_armed = Arc::new(AtomicBool::new(true));
    tokio::spawn(async move {
        while let Ok((near, _)) = listener.accept().await {
            let far = TcpStream::connect(&server[..]).await.unwrap();
            let is_armed = is_armed.clone();
            tokio::spawn(async move {
                let (mut from_near, mut to_near) = near.into_split();
                let (mut from_far, mut to_far) = far.into_split();
                let upwards = async {
                    let mut buffer = vec![0; 1 << 16];
                    let mut has_grant = false;
                    while let Ok(length @ 1..) = from_near.read(&mut buffer).await {
                        let text = String::from_utf8_lossy(&buffer[..length]);
                        has_grant |= text.contains("grant") && !text.contains("CREATE TABLE");
                        let fails =
                            has_grant && text.contains("COMMIT") && is_armed.swap(false, Ordering::Relaxed);
                        if !fails || lets_it_through {
                            to_far.write_all(&buffer[..length]).await.ok();
                        }
                        if fails {
                            return true;
                        }
                    }
                    false
                };
                let has_failed = tokio::select! {
                    has_failed = upwards => has_failed,
                    _ = tokio::io::copy(&mut from_far, &mut to_near) => false,
                };
                if has_failed && end == Line::Silent {
                    std::future::pending::<()>().await;
                }
            });
        }
    });
    format!("{url}?sslmode=disable")
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn a_commit_whose_answer_is_lost_is_told_as_it_turned_out() {
    for arrives in [true, false] {
        let rig = Rig::postgres().await;
        let url = relay_that_fails_a_commit(&rig.database.url, Line::Cut, arrives).await;
        let _bot = rig.start_as(rig.ludus(&[]).env("DATABASE_URL", url)).await;
        let answer = grant(&rig.ann).await.unwrap();
        assert_eq!((is_try_again(&answer), rig.count(GRANTS).await), (!arrives, i64::from(arrives)));
        rig.assert_sound().await;
    }
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES"]
async fn a_connection_that_goes_silent_with_a_servers_lock_loses_it() {
    let rig = Rig::postgres().await;
    let url = relay_that_fails_a_commit(&rig.database.url, Line::Silent, false).await;
    let _bot = rig.start_as(rig.ludus(&[]).env("DATABASE_URL", url)).await;
    let note = grant(&rig.ann).await.unwrap().message;
    eventually("the lock", async || !grant(&rig.ann).await.unwrap().is_private()).await;
    eventually("the outcome", async || rig.discord.message(note.id).unwrap().text().contains("try again"))
        .await;
    assert_eq!(rig.count(GRANTS).await, 1);
    rig.assert_sound().await;
}

#[tokio::test]
#[ignore = "needs a PostgreSQL server in LUDUS_TEST_POSTGRES, and pgbouncer"]
async fn pgbouncer_works_in_session_mode_and_is_refused_by_name_in_transaction_mode() {
    let rig = Rig::postgres().await;
    let database = Url::parse(&rig.database.url).unwrap();
    for mode in ["session", "transaction"] {
        let (url, listener, server) = listen_instead_of(&rig.database.url).await;
        let port = listener.local_addr().unwrap().port();
        drop(listener);
        let settings = format!(
            "[databases]\n* = host={} port={} user={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n\
             unix_socket_dir =\nauth_type = any\nignore_startup_parameters = extra_float_digits\npool_mode = {mode}\n",
            server[0].ip(),
            server[0].port(),
            database.username(),
        );
        fs::write(rig.path("pgbouncer.ini"), settings).unwrap();
        let mut command = rig.program("/usr/sbin/pgbouncer");
        // It refuses to run as root.
        if rig.path("").metadata().unwrap().uid() == 0 {
            command.args(["-u", "nobody"]);
        }
        let pooler = rig.launch(command.arg("pgbouncer.ini"));
        pooler.logged("process up").await;
        if mode == "session" {
            let _bot = rig.start_as(rig.ludus(&[]).env("DATABASE_URL", url)).await;
            done(grant(&rig.ann)).await;
        } else {
            fails(rig.ludus(&[]).env("DATABASE_URL", url), "pool_mode to session").await;
        }
    }
}
