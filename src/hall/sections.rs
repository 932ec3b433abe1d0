//! A part of one feature's screen that another feature fills, such as a few lines of a profile.

use super::callback::Callback;
use crate::chat::reply::Button;
use crate::i18n::Locale;
use crate::render::Illustration;
use crate::rules::ids::MemberKey;
use crate::store::Tx;

#[derive(Default)]
pub struct Section {
    pub text: String,
    pub buttons: Vec<Button>,
    /// A figure for the screen's picture, of up to 260 by 260 px.
    pub figure: Option<Illustration>,
}

/// The member whom a screen is about, and the screen's language.
pub struct Subject {
    pub member: MemberKey,
    pub locale: Locale,
}

pub struct SectionMaker {
    pub screen: &'static str,
    pub make: Callback<Tx, Subject, Section>,
}
