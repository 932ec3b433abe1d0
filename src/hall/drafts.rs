//! Keeps the input of a refused modal, so that it can be corrected instead of typed again.

use quick_cache::sync::Cache;

use super::components::Correct;
use crate::chat::component::Component;
use crate::chat::reply::{Button, Modal};
use crate::chat::request::{Input, Request};
use crate::i18n::Locale;
use crate::rules::ids::UserId;
use crate::say;

const KEPT: usize = 256;

/// The modals that were opened last, by member and id. They are kept only in memory.
pub struct Drafts(Cache<(UserId, String), Modal>);

impl Default for Drafts {
    fn default() -> Self {
        Self(Cache::new(KEPT))
    }
}

impl Drafts {
    pub(super) fn note_opened(&self, request: &Request, modal: &Modal) {
        self.0.insert((request.caller.id, modal.id.clone()), modal.clone());
    }

    /// Keeps a refused modal's input, and returns the button that reopens it. None for any other request.
    pub(super) fn offer_back(&self, request: &Request, locale: &Locale) -> Option<Button> {
        let Input::Component { id, values } = &request.input else { return None };
        let mut modal = self.0.get(&(request.caller.id, id.clone()))?;
        modal.fields.iter_mut().zip(values).for_each(|(field, typed)| field.text.clone_from(typed));
        self.note_opened(request, &modal);
        Some(Correct { modal: modal.id }.button("✏️", say!(locale, "button-correct")).primary())
    }

    pub(super) fn find(&self, request: &Request, modal: String) -> Option<Modal> {
        self.0.get(&(request.caller.id, modal))
    }
}
