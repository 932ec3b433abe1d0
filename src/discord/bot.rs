//! What all of the bot's tasks share.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::api::Api;
use super::delays::Delays;
use super::painters::Painters;
use super::registration::Application;
use super::send_order::SendOrder;
use crate::hall::Hall;
use crate::metrics::Metrics;

pub struct Bot {
    pub hall: Hall,
    pub api: Api,
    pub application: Application,
    pub metrics: Arc<Metrics>,
    pub send_order: SendOrder,
    pub delays: Delays,
    pub painters: Painters,
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}
