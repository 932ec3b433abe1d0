//! What was typed into a form that was refused, kept so that it can be corrected instead of typed again.

use quick_cache::sync::Cache;

use super::controls::Correct;
use crate::chat::control::Control;
use crate::chat::reply::{Button, Form};
use crate::chat::request::{Input, Request};
use crate::rules::ids::UserId;
use crate::say;
use crate::words::Words;

const KEPT: usize = 256;

/// The latest forms that were opened, by member and id. They are never stored.
pub struct Drafts(Cache<(UserId, String), Form>);

impl Default for Drafts {
    fn default() -> Self {
        Self(Cache::new(KEPT))
    }
}

impl Drafts {
    pub(super) fn note_opened(&self, request: &Request, form: &Form) {
        self.0.insert((request.caller.id, form.id.clone()), form.clone());
    }

    /// The button that opens a refused form again. None for any other request.
    pub(super) fn offer_back(&self, request: &Request, words: &Words) -> Option<Button> {
        let Input::Control { id, values } = &request.input else { return None };
        let mut form = self.0.get(&(request.caller.id, id.clone()))?;
        form.fields.iter_mut().zip(values).for_each(|(field, typed)| field.text.clone_from(typed));
        self.note_opened(request, &form);
        Some(Correct { form: form.id }.button("✏️", say!(words, "button-correct")).primary())
    }

    pub(super) fn find(&self, request: &Request, form: String) -> Option<Form> {
        self.0.get(&(request.caller.id, form))
    }
}
