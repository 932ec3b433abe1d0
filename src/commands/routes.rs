//! Which handler a request goes to, and who may send it.

use std::sync::LazyLock;

use super::context::{Cx, Result, ensure, picked, unknown};
use super::tables::{lobby, play};
use super::{
    arena, caesar, candy, daily, help, leaderboard, payday, privacy, prizes, profile, setup, shop,
    tournament, verify, wallet, wheel,
};
use crate::chat::declare::Command;
use crate::chat::reply::Reply;
use crate::chat::request::{Call, Input};
use crate::rules::standing::BoardPage;
use crate::views::action::Action;
use crate::views::refusal;

pub fn declarations() -> &'static [Command] {
    static ALL: LazyLock<Vec<Command>> = LazyLock::new(|| {
        vec![
            help::declare(),
            candy::declare(),
            payday::declare(),
            arena::declare(),
            wheel::declare(),
            shop::declare(),
            daily::declare(),
            wallet::declare(),
            profile::declare(),
            leaderboard::declare(),
            tournament::declare(),
            verify::declare(),
            privacy::declare(),
            caesar::declare(),
            prizes::declare(),
            setup::declare(),
        ]
    });
    &ALL
}

pub struct Route {
    /// For logs and metrics. It is made of declared names, never of what a member typed.
    pub label: String,
    pub reads_only: bool,
    for_managers: bool,
    target: Target,
}

enum Target {
    Command(Call),
    Autocomplete { call: Call, option: String, typed: String },
    Control(Action, Vec<String>),
}

impl Route {
    pub fn of(input: &Input) -> Option<Self> {
        match input.clone() {
            Input::Command(call) => Self::of_call(call, Target::Command),
            Input::Autocomplete { call, option, typed } => {
                let route = Self::of_call(call, |call| Target::Autocomplete { call, option, typed })?;
                Some(Self { label: format!("autocomplete {}", route.label), reads_only: true, ..route })
            }
            Input::Control { id, values } => match Action::parse(&id)? {
                Action::Run { path } => Self::of_call(Call::bare(&path), Target::Command),
                action => Some(Self::of_control(action, values)),
            },
        }
    }

    fn of_call(call: Call, target: impl FnOnce(Call) -> Target) -> Option<Self> {
        let command = declarations().iter().find(|command| command.name == call.command)?;
        let leaf = command.leaf(&call.subcommand)?;
        let label = if command.subcommands.is_empty() {
            format!("/{}", command.name)
        } else {
            format!("/{} {}", command.name, leaf.name)
        };
        Some(Self {
            label,
            reads_only: leaf.reads_only,
            for_managers: command.for_managers,
            target: target(call),
        })
    }

    fn of_control(action: Action, values: Vec<String>) -> Self {
        use Action::*;
        let turns_a_page = matches!(
            action,
            Fighters { .. } | Armory { .. } | Odds { .. } | Ledger { .. } | Leaderboard { .. }
        );
        Self {
            label: format!("control {}", action.verb()),
            reads_only: turns_a_page
                || matches!(action, Help {} | Cancel {} | KeepSeason {} | Verify { .. } | PickBoard { .. }),
            for_managers: matches!(
                action,
                Verdict { .. } | Copy { .. } | EndSeason { .. } | KeepSeason {} | Stop { .. }
            ),
            target: Target::Control(action, values),
        }
    }

    pub async fn follow(&self, cx: &mut Cx<'_>) -> Result<Reply> {
        // A server can show a manager's command to anyone, so hiding it is no guard.
        ensure(!self.for_managers || cx.is_manager(), refusal::managers_only)?;
        // Boxed, so that a request's task holds only the state of the handler that it runs.
        match &self.target {
            Target::Command(call) => Box::pin(command(cx, call)).await,
            Target::Autocomplete { call, option, typed } => {
                Box::pin(autocomplete(cx, call, option, typed)).await
            }
            Target::Control(action, values) => Box::pin(control(cx, action, values)).await,
        }
    }
}

async fn command(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    match call.command.as_str() {
        "help" => help::run(call),
        "candy" => candy::run(cx, call).await,
        "payday" => payday::run(cx, call).await,
        "arena" => arena::run(cx, call).await,
        "wheel" => wheel::run(cx, call).await,
        "shop" => shop::run(cx).await,
        "daily" => daily::run(cx).await,
        "wallet" => wallet::run(cx, call).await,
        "profile" => profile::run(cx, call).await,
        "leaderboard" => leaderboard::run(cx, call).await,
        "tournament" => tournament::run(cx, call).await,
        "verify" => verify::run(cx, call).await,
        "privacy" => privacy::run(cx, call).await,
        "caesar" => caesar::run(cx, call).await,
        "prizes" => prizes::run(cx, call).await,
        "setup" => setup::run(cx, call).await,
        _ => unknown(),
    }
}

async fn autocomplete(cx: &mut Cx<'_>, call: &Call, option: &str, typed: &str) -> Result<Reply> {
    match call.command.as_str() {
        "candy" => candy::suggest(cx, typed).await,
        "arena" | "tournament" => arena::suggest(cx, option, typed).await,
        "caesar" => caesar::suggest(cx, call, option, typed).await,
        "wheel" => wheel::suggest(cx, typed).await,
        "prizes" => prizes::suggest(cx, typed).await,
        "setup" => setup::suggest(cx, option, typed).await,
        "verify" => verify::suggest(cx, typed).await,
        _ => unknown(),
    }
}

async fn control(cx: &mut Cx<'_>, action: &Action, values: &[String]) -> Result<Reply> {
    let leaderboard =
        |board, scope, season, page: usize| BoardPage { board, scope, season, page: page as i64 };
    match *action {
        Action::Run { .. } => unknown(),
        Action::Help {} => Ok(help::turn_to(picked(values)?)),
        Action::Cancel {} | Action::KeepSeason {} => Ok(Reply::Update(refusal::cancelled())),

        Action::Join { game } => lobby::join(cx, game).await,
        Action::PickFighter { game } => tournament::enter_with(cx, game, picked(values)?).await,
        Action::Leave { game } => lobby::leave(cx, game).await,
        Action::Start { game } => lobby::start(cx, game).await,
        Action::Computer { game } => lobby::seat_computer(cx, game).await,
        Action::Play { game, turn, play } => play::press(cx, game, turn, play).await,
        Action::Resign { game } => play::press_resign(cx, game).await,
        Action::Rematch { game } => lobby::rematch(cx, game).await,
        Action::Verify { game } => Ok(Reply::Private(verify::replay(cx, game).await?)),

        Action::Roster {} => candy::host(cx, Some(&picked::<String>(values)?)).await,
        Action::Event { game, turn, omen } => candy::press(cx, game, turn, Some(omen)).await,
        Action::Finish { game, turn } => candy::press(cx, game, turn, None).await,
        Action::Gold { game } => candy::submit_gold(cx, game, values).await,

        Action::Verdict { fighter, since, verdict } => {
            caesar::press_verdict(cx, fighter, since, verdict).await
        }
        Action::Fighters { page } => Ok(Reply::Update(arena::fighters(cx, page).await?)),
        Action::Armory { page } => Ok(Reply::Update(arena::armory(cx, page).await?)),
        Action::Copy { to, offer } => caesar::confirm_copy(cx, to, offer).await,

        Action::SpinAgain { member, after } => wheel::spin_again(cx, member, after).await,
        Action::Odds { page } => wheel::turn_to(cx, page).await,
        Action::Buy { item, offer } => shop::buy(cx, item, offer).await,
        Action::Ledger { member, page } => Ok(Reply::Update(wallet::statement(cx, member, page).await?)),
        Action::Leaderboard { board, scope, season, page } => {
            Ok(Reply::Update(leaderboard::show(cx, leaderboard(board, scope, season, page)).await?))
        }
        Action::PickBoard { scope, season } => {
            Ok(Reply::Update(leaderboard::show(cx, leaderboard(picked(values)?, scope, season, 0)).await?))
        }

        Action::EndSeason { season } => setup::end_season(cx, season).await,
        Action::Stop { up_to } => setup::stop(cx, up_to).await,
        Action::Forget { member } => privacy::forget(cx, member).await,
    }
}
