//! When the hall downloads a member's file, and what goes on meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use async_trait::async_trait;
use ludus::chat::attachment::{Attachment, Downloader};
use ludus::chat::request::{Input, OptionValue, Request};
use tokio::sync::{Notify, Semaphore};

use crate::harness::{Chat, Member};

/// Each download lasts until the test lets it end.
#[derive(Debug)]
struct SlowHost {
    downloads: AtomicUsize,
    began: Notify,
    may_end: Semaphore,
}

#[async_trait]
impl Downloader for SlowHost {
    async fn download(&self, url: &str, _: usize) -> Option<Vec<u8>> {
        self.downloads.fetch_add(1, Ordering::Relaxed);
        self.began.notify_one();
        self.may_end.acquire().await.unwrap().forget();
        Some(url.into())
    }
}

impl SlowHost {
    fn new(may_end: usize) -> Arc<Self> {
        Arc::new(Self {
            downloads: AtomicUsize::new(0),
            began: Notify::new(),
            may_end: Semaphore::new(may_end),
        })
    }

    /// The file's content serves as its address.
    fn upload(self: &Arc<Self>, member: &Member<'_>, command: &str, content: &str) -> Request {
        let mut request = member.command(&format!("{command} file:"));
        let Input::Command(call) = &mut request.input else { unreachable!() };
        let file =
            Attachment { url: content.to_owned(), size: content.len(), downloader: Some(self.clone()) };
        call.options[0].1 = OptionValue::File(file);
        request
    }

    fn downloads(&self) -> usize {
        self.downloads.load(Ordering::Relaxed)
    }
}

#[tokio::test]
async fn no_file_is_downloaded_for_a_request_that_will_be_turned_away() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    let host = SlowHost::new(9);
    chat.send(&host.upload(&ann, "/setup import", "810000000000000001,5")).await.refused("managers");
    chat.send(&host.upload(&ann, "/story import", "find: {1} wins")).await.refused("managers");
    chat.send(&host.upload(&caesar, "/story import", &"x".repeat(2 << 20))).await.refused("1,024 KB");
    assert_eq!(host.downloads(), 0);

    let request = host.upload(&caesar, "/story import", "find: {1} wins");
    chat.send(&request).await.says("1 scene was read");
    assert!(chat.send(&request).await.reply.is_none());
    assert_eq!(host.downloads(), 1);
}

#[tokio::test]
async fn others_write_during_an_upload_and_a_second_upload_waits_for_it() {
    let chat = Chat::new().await;
    let [caesar, ann] = chat.members(["Caesar", "Ann"]);
    let host = SlowHost::new(0);
    let balances = host.upload(&caesar, "/setup import", "810000000000000001,5");
    let scenes = host.upload(&caesar, "/story import", "find: {1} wins");
    let meanwhile = async {
        host.began.notified().await;
        ann.does(&["/daily", "/wallet", "/shop"]).await;
        assert_eq!(host.downloads(), 1);
        host.may_end.add_permits(2);
    };
    let (balances, scenes, ()) = tokio::join!(chat.handle(&balances), chat.handle(&scenes), meanwhile);
    balances.says("Members: 1.");
    scenes.says("1 scene was read");
}
