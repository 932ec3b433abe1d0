//! The stand-in speaks in the clear, but Discord does not, and a badly built TLS stack fails only when it is used.

use axum::{Json, Router};
use serde_json::json;
use tokio::io::AsyncReadExt;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::process::TIME_LIMIT;
use crate::rig::Rig;

const HANDSHAKE_RECORD: u8 = 22;

/// Hangs up on each, so the second shows that the bot lived to try again.
async fn assert_two_handshakes_begin(listener: &TcpListener) {
    for _ in 0..2 {
        let (mut socket, _) = timeout(TIME_LIMIT, listener.accept()).await.expect("nobody called").unwrap();
        assert_eq!(socket.read_u8().await.unwrap(), HANDSHAKE_RECORD);
    }
}

#[tokio::test]
async fn an_https_api_is_called_over_tls() {
    let rig = Rig::new().await;
    let api = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("https://{}", api.local_addr().unwrap());
    let _bot = rig.launch(rig.ludus(&[]).env("DISCORD_API_URL", url));
    // The gateway and the application are asked for together.
    assert_two_handshakes_begin(&api).await;
    assert_two_handshakes_begin(&api).await;
}

#[tokio::test]
async fn a_wss_gateway_is_called_over_tls() {
    let rig = Rig::new().await;
    let (api, gateway) =
        tokio::try_join!(TcpListener::bind("127.0.0.1:0"), TcpListener::bind("127.0.0.1:0")).unwrap();
    let answer_to_everything = Json(json!({
        "id": "1",
        "url": format!("wss://{}", gateway.local_addr().unwrap()),
        "shards": 1,
        "session_start_limit": { "remaining": 1_000, "reset_after": 0, "max_concurrency": 1 },
    }));
    let url = format!("http://{}", api.local_addr().unwrap());
    let routes = Router::new().route("/api/v10/applications/1/commands", axum::routing::any("[]"));
    tokio::spawn(axum::serve(api, routes.fallback(answer_to_everything)).into_future());

    let _bot = rig.launch(rig.ludus(&[]).env("DISCORD_API_URL", url));
    assert_two_handshakes_begin(&gateway).await;
}
