use jiff::Timestamp;

use super::*;
use crate::games::arena::rules::property::Actor;
use crate::games::arena::rules::{Build, Fighter, FighterId, Look};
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
    let house = Owner::House(ChannelId(2));
    let mut stable = load(&mut tx, house).await.unwrap();
    let old = stable.recruit(Actor::Caesar, FighterId(1), Name::trusted("Ox"), Build::STANDARD).unwrap();
    save(&mut tx, &mut stable);

    let build = Build { strength: 6, health: 120 };
    let changed = Fighter { name: Name::trusted("Elk"), build, look: Look(5), wins: 3, ..old };
    stable.fighters[0] = changed.clone();
    save(&mut tx, &mut stable);
    assert_eq!(load(&mut tx, house).await.unwrap().fighters, [changed]);
}
