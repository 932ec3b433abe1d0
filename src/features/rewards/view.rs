//! How a reward and its role are worded.

use super::rules::Reward;
use crate::chat::roles::BadRole;
use crate::chat::text::{joined, role};
use crate::i18n::{Locale, LocalisedText, and_list};
use crate::rules::ids::RoleId;
use crate::{localised, say};

/// What a member gets, and how many are left.
pub fn description(locale: &Locale, reward: &Reward) -> String {
    let gets = match (reward.role, reward.days) {
        (Some(id), Some(days)) => say!(locale, "reward-role-for-days", role = role(id), days = days),
        (Some(id), None) => say!(locale, "reward-role-for-good", role = role(id)),
        (None, _) => say!(locale, "reward-by-hand"),
    };
    joined(
        [gets, reward.stock.map(|left| say!(locale, "reward-left", left = left)).unwrap_or_default()],
        " · ",
    )
}

pub fn role_fault(id: RoleId, fault: &BadRole) -> LocalisedText {
    let powers = if let BadRole::Powerful(powers) = fault { powers.clone() } else { Vec::new() };
    localised!("role-fault", fault = <&str>::from(fault), role = role(id), powers = and_list(powers, 4))
}
