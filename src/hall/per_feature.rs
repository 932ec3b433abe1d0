//! A list whose entries each belong to a feature, so that they can be left out while it is switched off.

use crate::rules::settings::Policy;
use crate::rules::tags::FeatureId;

pub struct PerFeature<T>(Vec<(FeatureId, T)>);

impl<T> Default for PerFeature<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> PerFeature<T> {
    pub fn all(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(_, entry)| entry)
    }

    /// The entries of the features that are on in a server.
    pub fn on(&self, policy: &Policy) -> Vec<&T> {
        self.0.iter().filter(|(feature, _)| policy.is_on(feature)).map(|(_, entry)| entry).collect()
    }

    pub(super) fn push(&mut self, feature: &FeatureId, entry: T) {
        self.0.push((feature.clone(), entry));
    }

    pub(super) fn extend(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}
