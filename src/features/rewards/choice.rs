//! The options by which a manager puts up a reward or coins, and the check on a reward's role.

use super::rules::Reward;
use super::store;
use crate::chat::reply::Reply;
use crate::chat::request::{OptionValue, Request};
use crate::hall::{
    Accepts, Context, OptionType, Registry, Result, ensure, not_found, suggested, suggestions,
};
use crate::input::name::look_up;
use crate::localised;
use crate::rules::ids::{GameId, RewardId, RoleId};

use super::view::role_fault;

/// The typed name of a reward, as a command's option.
pub struct RewardName(pub String);

impl OptionType for RewardName {
    const INVOLVES_ROLES: bool = true;

    fn accepts(_: &Registry) -> Accepts {
        suggested(suggest)
    }

    fn read(value: &OptionValue, registry: &Registry) -> Result<Option<Self>> {
        Ok(String::read(value, registry)?.map(Self))
    }
}

pub async fn suggest(cx: &mut Context, request: &Request) -> Result<Reply> {
    let rewards = if cx.is_manager(request) { store::rewards(&mut cx.tx).await? } else { Vec::new() };
    Ok(suggestions(request.typed(), rewards.iter().map(|reward| &*reward.name)))
}

pub async fn named(cx: &mut Context, typed: &str) -> Result<Reward> {
    let mut rewards = store::rewards(&mut cx.tx).await?;
    let found = look_up(typed, rewards.iter().map(|reward| &*reward.name)).map_err(|miss| {
        not_found(&miss, |case, typed, names| {
            localised!("reward-not-found", case = case, typed = typed, names = names)
        })
    })?;
    Ok(rewards.swap_remove(found))
}

/// Finds the reward that a command puts up, and refuses unless the caller may do so.
pub async fn offered(
    cx: &mut Context,
    request: &Request,
    name: Option<RewardName>,
) -> Result<Option<Reward>> {
    let Some(RewardName(typed)) = name else { return Ok(None) };
    ensure(cx.is_manager(request), || localised!("reward-managers-only"))?;
    let reward = named(cx, &typed).await?;
    ensure_may_give(cx, request, reward.role)?;
    cx.log_as_manager(request);
    Ok(Some(reward))
}

/// Refuses coins as a prize unless the caller may put them up.
pub fn offered_coins(cx: &mut Context, request: &Request, coins: Option<i64>) -> Result<Option<i64>> {
    if coins.is_some() {
        ensure(cx.is_manager(request), || localised!("coins-managers-only"))?;
        cx.log_as_manager(request);
    }
    Ok(coins)
}

/// Requires Manage Roles for a change that could steer who wins a role reward, such as a change to its odds.
pub async fn ensure_may_steer(cx: &mut Context, request: &Request, reward: RewardId) -> Result<()> {
    let is_a_role = store::reward(&mut cx.tx, reward).await?.is_some_and(|reward| reward.role.is_some());
    ensure(!is_a_role || request.manages_roles, || localised!("reward-needs-manage-roles"))
}

/// Requires Manage Roles for a change to a game that awards a role. It keeps the role even if the reward is removed.
pub async fn ensure_may_steer_game(cx: &mut Context, request: &Request, game: GameId) -> Result<()> {
    let is_a_role = store::awards_of_game(&mut cx.tx, game).await?.iter().any(|award| award.role.is_some());
    ensure(!is_a_role || request.manages_roles, || localised!("reward-needs-manage-roles"))
}

/// Refuses a role unless both the bot and the caller are able to give it.
pub fn ensure_may_give(cx: &Context, request: &Request, role: Option<RoleId>) -> Result<()> {
    let Some(role) = role else { return Ok(()) };
    ensure(request.manages_roles, || localised!("reward-needs-manage-roles"))?;
    let ladder = request.role_hierarchy.as_ref().ok_or_else(|| localised!("reward-roles-unknown"))?;
    ladder
        .check(role, cx.tx.settings.manager_role)
        .and_then(|()| ladder.check_manager(role, request.caller.id, &request.roles))
        .map_err(|fault| role_fault(role, &fault).into())
}
