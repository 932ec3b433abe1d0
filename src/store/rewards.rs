//! Rewards, their awards, and the roles that the bot has given.

use jiff::SignedDuration;

use super::error::Result;
use super::sql::{Json, Query, SqlRow};
use super::tx::Tx;
use crate::chat::handle::MessageHandle;
use crate::rules::ids::{AwardId, GameId, MemberKey, RewardId, RoleId};
use crate::rules::reward::{Award, AwardState, Holding, Reward, RewardLabel};
use crate::{columns, sql};

columns!(Integer for RewardId, AwardId: |id| id.0, |n| Some(Self(n)));
columns!(Text for AwardState: ToString::to_string, |text| text.parse().ok());

const AWARDS: &str =
    "SELECT a.*, name FROM awards a JOIN rewards r ON r.server = a.server AND r.reward = a.reward
                      WHERE a.server = $1";

impl Tx {
    /// Oldest first, without those that were removed.
    pub async fn rewards(&mut self) -> Result<Vec<Reward>> {
        let text = "SELECT * FROM rewards WHERE server = $1 AND is_removed = 0 ORDER BY reward";
        self.all(sql!(text, self.server)).await?.iter().map(reward).collect()
    }

    pub async fn reward(&mut self, id: RewardId) -> Result<Option<Reward>> {
        let text = "SELECT * FROM rewards WHERE server = $1 AND reward = $2 AND is_removed = 0";
        self.first(sql!(text, self.server, id)).await?.as_ref().map(reward).transpose()
    }

    pub fn save_reward(&mut self, Reward { id, name, role, days, price, stock }: &Reward) {
        let text = "INSERT INTO rewards VALUES ($1, $2, $3, $4, $5, $6, $7, $7, 0)
                    ON CONFLICT (server, reward) DO UPDATE SET name = $3, role = $4, days = $5, price = $6, stock = $7,
                        supplied = $7 + (SELECT COUNT(*) FROM awards WHERE server = $1 AND reward = $2)";
        self.queue([sql!(text, self.server, *id, *name, *role, *days, *price, *stock)]);
    }

    /// Its row stays, for the awards that name it.
    pub fn remove_reward(&mut self, id: RewardId) {
        self.queue([sql!(
            "UPDATE rewards SET is_removed = 1 WHERE server = $1 AND reward = $2",
            self.server,
            id
        )]);
    }

    /// For a reward that is not sold out. The award is held until it is saved with a member.
    pub async fn take_from_stock(
        &mut self,
        reward: &Reward,
        game: Option<GameId>,
        paid: i64,
    ) -> Result<Award> {
        let award = Award {
            id: AwardId(self.next_number("last_award").await?),
            reward: reward.label(),
            state: AwardState::Held,
            member: None,
            role: reward.role,
            lasts: reward.days.map(|days| SignedDuration::from_hours(24 * days)),
            until: None,
            paid,
            at: self.now,
        };
        let insert = "INSERT INTO awards (server, award, reward, state, game, role, seconds, paid, at)
                      VALUES ($1, $2, $3, 'held', $4, $5, $6, $7, $8)";
        self.queue([
            sql!(
                "UPDATE rewards SET stock = stock - 1 WHERE server = $1 AND reward = $2",
                self.server,
                reward.id
            ),
            sql!(insert, self.server, award.id, reward.id, game, award.role, award.lasts, paid, award.at),
        ]);
        Ok(award)
    }

    pub fn return_to_stock(&mut self, award: &Award) {
        self.queue([
            sql!(
                "UPDATE rewards SET stock = stock + 1 WHERE server = $1 AND reward = $2",
                self.server,
                award.reward.id
            ),
            sql!("DELETE FROM awards WHERE server = $1 AND award = $2", self.server, award.id),
        ]);
    }

    /// `address` is where to tell its member if the role can't be given.
    pub fn save_award(&mut self, award: &Award, handle: Option<MessageHandle>) {
        let text =
            "UPDATE awards SET state = $3, member = $4, address = $5, at = $6, seconds = $7, until = $8
                    WHERE server = $1 AND award = $2";
        self.queue([sql!(
            text,
            self.server,
            award.id,
            award.state,
            award.member,
            handle.map(Json),
            award.at,
            award.lasts,
            award.until
        )]);
    }

    pub async fn handle_for(&mut self, award: AwardId) -> Result<Option<MessageHandle>> {
        let row =
            self.one(sql!("SELECT address FROM awards WHERE server = $1 AND award = $2", self.server, award));
        Ok(row.await?.get::<Option<Json<MessageHandle>>>("address")?.map(|handle| handle.0))
    }

    pub async fn awards_of_game(&mut self, game: GameId) -> Result<Vec<Award>> {
        self.awards(sql!(format!("{AWARDS} AND game = $2"), self.server, game)).await
    }

    pub async fn awards_of_member(&mut self, member: MemberKey) -> Result<Vec<Award>> {
        self.awards(sql!(format!("{AWARDS} AND member = $2"), self.server, member)).await
    }

    pub async fn awards_of_role(&mut self, member: MemberKey, role: RoleId) -> Result<Vec<Award>> {
        self.awards(sql!(format!("{AWARDS} AND member = $2 AND a.role = $3"), self.server, member, role))
            .await
    }

    pub async fn awards_in(&mut self, state: AwardState) -> Result<Vec<Award>> {
        self.awards(sql!(format!("{AWARDS} AND state = $2"), self.server, state)).await
    }

    /// Or was, and a member still has it from the bot.
    pub async fn is_a_rewards_role(&mut self, role: RoleId) -> Result<bool> {
        let text = "SELECT role FROM rewards WHERE server = $1 AND role = $2 AND is_removed = 0
                    UNION ALL SELECT role FROM holdings WHERE server = $1 AND role = $2 LIMIT 1";
        Ok(self.first(sql!(text, self.server, role)).await?.is_some())
    }

    pub async fn holdings(&mut self, member: MemberKey) -> Result<Vec<Holding>> {
        let text = "SELECT role, is_given, retry_at FROM holdings WHERE server = $1 AND member = $2";
        let rows = self.all(sql!(text, self.server, member)).await?;
        rows.iter().map(holding).collect()
    }

    pub async fn holding(&mut self, member: MemberKey, role: RoleId) -> Result<Option<Holding>> {
        Ok(self.holdings(member).await?.into_iter().find(|holding| holding.role == role))
    }

    pub fn save_holding(&mut self, member: MemberKey, holding: Holding) {
        let text =
            "INSERT INTO holdings (server, member, role, is_given, retry_at) VALUES ($1, $2, $3, $4, $5)
                    ON CONFLICT (server, member, role) DO UPDATE SET is_given = $4, retry_at = $5";
        self.queue([sql!(text, self.server, member, holding.role, holding.is_given, holding.retry_at)]);
    }

    /// With no member, everyone's.
    pub fn drop_holding(&mut self, member: Option<MemberKey>, role: RoleId) {
        let text = "DELETE FROM holdings WHERE server = $1 AND ($2 IS NULL OR member = $2) AND role = $3";
        self.queue([sql!(text, self.server, member, role)]);
    }

    /// Oldest first.
    async fn awards(&mut self, query: Query) -> Result<Vec<Award>> {
        let mut awards = self.all(query).await?.iter().map(award).collect::<Result<Vec<_>>>()?;
        awards.sort_by_key(|award| award.id);
        Ok(awards)
    }
}

fn reward(row: &SqlRow) -> Result<Reward> {
    Ok(Reward {
        id: row.get("reward")?,
        name: row.get("name")?,
        role: row.get("role")?,
        days: row.get("days")?,
        price: row.get("price")?,
        stock: row.get("stock")?,
    })
}

fn holding(row: &SqlRow) -> Result<Holding> {
    Ok(Holding { role: row.get("role")?, is_given: row.get("is_given")?, retry_at: row.get("retry_at")? })
}

fn award(row: &SqlRow) -> Result<Award> {
    Ok(Award {
        id: row.get("award")?,
        reward: RewardLabel { id: row.get("reward")?, name: row.get("name")? },
        state: row.get("state")?,
        member: row.get("member")?,
        role: row.get("role")?,
        lasts: row.get("seconds")?,
        until: row.get("until")?,
        paid: row.get("paid")?,
        at: row.get("at")?,
    })
}
