//! Handles the signals that stop the process.

use tokio_util::sync::CancellationToken;

use super::report::CliError;

/// Returns a token that is cancelled by Ctrl-C, or by the SIGTERM of a service manager.
pub fn on_signal() -> std::io::Result<CancellationToken> {
    let stopping = CancellationToken::new();
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];
    for mut signal in signals {
        let stopping = stopping.clone();
        tokio::spawn(async move {
            signal.recv().await;
            tracing::info!("stopping");
            stopping.cancel();
        });
    }
    Ok(stopping)
}

/// Runs the work, but drops it on a stop signal, so that its destructors clean up.
pub async fn unless_stopped(work: impl Future<Output = Result<(), CliError>>) -> Result<(), CliError> {
    on_signal()?
        .run_until_cancelled(work)
        .await
        .unwrap_or_else(|| Err("interrupted; nothing was changed".into()))
}
