//! The quests that were dealt, and each day's stat counts.

use jiff::SignedDuration;
use strum::{Display, EnumString};

use crate::hall::goals::Quest;
use crate::rules::calendar::Day;
use crate::rules::ids::MemberKey;
use crate::rules::stat::Stat;
use crate::store::sql::{IN_BULK, Query};
use crate::store::{MemberTable, Storage, StoreError, Tx};
use crate::{columns, row, sql};

/// How long a finished quest can be claimed, from the end of its day.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

#[derive(Clone, Copy, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum QuestState {
    Open,
    Claimed,
    Swapped,
}

columns!(Text for QuestState: ToString::to_string, |text| text.parse().ok());

pub struct DealtQuest<'a> {
    pub quest: &'a Quest,
    pub day: i64,
    pub slot: i64,
    pub state: QuestState,
    pub done: i64,
}

impl DealtQuest<'_> {
    pub fn is_claimable(&self) -> bool {
        self.state == QuestState::Open && self.done >= self.quest.times
    }

    pub fn may_be_swapped(&self, dealt: &[Self]) -> bool {
        let has_swapped = dealt.iter().any(|it| it.day == self.day && it.state == QuestState::Swapped);
        self.state == QuestState::Open && !self.is_claimable() && !has_swapped
    }
}

pub fn count(tx: &mut Tx, stats: &[(MemberKey, Stat)]) {
    for stats in stats.chunks(IN_BULK) {
        let today = tx.settings.today(tx.now);
        let row = |(member, stat): &(MemberKey, Stat)| {
            row![tx.server, *member, today.number, stat.to_string(), 1_i64, today.end + KEPT_FOR]
        };
        let insert = Query::insert(
            "daily_stats (server, member, day, stat, times, expires)",
            stats.iter().map(row).collect(),
        );
        tx.queue([insert.followed_by(
            "ON CONFLICT (server, member, day, stat) DO UPDATE SET times = daily_stats.times + 1",
        )]);
    }
}

/// The member's unexpired quests with their progress, newest day first.
pub async fn dealt<'a>(
    tx: &mut Tx,
    member: MemberKey,
    quests: &'a [Quest],
) -> Result<Vec<DealtQuest<'a>>, StoreError> {
    let text = "SELECT q.*, COALESCE(times, 0) AS done FROM quests q
                LEFT JOIN daily_stats d ON (d.server, d.member, d.day, d.stat) = (q.server, q.member, q.day, q.stat)
                WHERE q.server = $1 AND q.member = $2 AND q.expires > $3 ORDER BY q.day DESC, slot";
    let mut dealt = Vec::new();
    for row in tx.all(sql!(text, tx.server, member, tx.now)).await? {
        let name: String = row.get("quest")?;
        if let Some(quest) = quests.iter().find(|quest| quest.name == name) {
            dealt.push(DealtQuest {
                quest,
                day: row.get("day")?,
                slot: row.get("slot")?,
                state: row.get("state")?,
                done: row.get("done")?,
            });
        }
    }
    Ok(dealt)
}

pub fn deal(tx: &mut Tx, member: MemberKey, day: Day, slot: i64, quest: &Quest) {
    let name = quest.name.to_owned();
    let stat = quest.stat.to_string();
    let row = row![tx.server, member, day.number, name, slot, QuestState::Open, stat, day.end + KEPT_FOR];
    tx.queue([Query::insert("quests (server, member, day, quest, slot, state, stat, expires)", vec![row])]);
}

pub fn mark(tx: &mut Tx, member: MemberKey, dealt: &DealtQuest<'_>, state: QuestState) {
    let text = "UPDATE quests SET state = $5 WHERE server = $1 AND member = $2 AND day = $3 AND quest = $4";
    tx.queue([sql!(text, tx.server, member, dealt.day, dealt.quest.name.to_owned(), state)]);
}

pub fn storage() -> Storage {
    Storage {
        member_tables: vec![
            MemberTable::new("quests").exported_as("quests", "day, quest, state"),
            MemberTable::new("daily_stats").exported_as("daily_deeds", "day, stat AS deed, times"),
        ],
        expiring: vec![
            ("quests", "server, member, day, quest"),
            ("daily_stats", "server, member, day, stat"),
        ],
        ..Storage::default()
    }
}
