//! A list that is too long for one message.

use super::component::Component;
use super::reply::Button;
use crate::i18n::Locale;
use crate::say;

/// Lines on one page.
pub const PAGE: usize = 10;

/// One page of a list. A page past the end is the last.
#[derive(Clone, Copy)]
pub struct Paging {
    pub page: usize,
    pub pages: usize,
}

impl Paging {
    pub fn new(wanted: usize, items: usize) -> Self {
        let pages = items.div_ceil(PAGE).max(1);
        Self { page: wanted.min(pages - 1), pages }
    }

    pub fn skipped(self) -> usize {
        self.page * PAGE
    }

    pub fn label(self, locale: &Locale) -> String {
        if self.pages > 1 {
            say!(locale, "page", page = self.page + 1, pages = self.pages)
        } else {
            String::new()
        }
    }

    pub fn buttons<C: Component>(self, locale: &Locale, turn_to: impl Fn(usize) -> C) -> Vec<Button> {
        if self.pages == 1 {
            return Vec::new();
        }
        let previous = turn_to(self.page.saturating_sub(1)).button("◀️", say!(locale, "page-previous"));
        let next = turn_to(self.page + 1).button("▶️", say!(locale, "page-next"));
        vec![previous.disabled_if(self.page == 0), next.disabled_if(self.page + 1 == self.pages)]
    }
}
