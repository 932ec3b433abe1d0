use jiff::Timestamp;

use super::*;
use crate::input::name::Name;
use crate::rules::ids::ServerId;
use crate::store::{Access, Store, default_deadline};

#[tokio::test]
async fn every_change_to_a_fighter_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let location = format!("sqlite://{}", folder.path().join("ludus.db").display()).parse().unwrap();
    let store = Store::open(&location, Access::Own).await.unwrap();
    let mut tx = store.write(ServerId(1), Timestamp::UNIX_EPOCH, default_deadline()).await.unwrap();
    tx.mark_joined();
    let mut arena = load(&mut tx, ChannelId(2)).await.unwrap();
    arena.recruit(Owner::House, Name::trusted("Ox"), 5, 100).unwrap();
    save(&mut tx, &mut arena);

    let changed = Fighter {
        name: Name::trusted("Elk"),
        strength: 6,
        health: 120,
        wins: 3,
        ..arena.fighters[0].clone()
    };
    arena.fighters[0] = changed.clone();
    save(&mut tx, &mut arena);

    assert_eq!(load(&mut tx, ChannelId(2)).await.unwrap().fighters, [changed]);
}
