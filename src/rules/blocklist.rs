//! Names and words that a server's managers have ruled out.

use super::name::split_at_capitals;
use super::typed::likeness::{as_it_looks, loosely};

pub const MOST_BLOCKS: usize = 500;
/// A shorter word hides in too many harmless ones, so it counts only where it stands alone.
const FOUND_INSIDE_FROM: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub typed: String,
    pub folded: String,
    /// A struck name rules out only that name.
    pub is_name: bool,
}

impl Block {
    pub fn new(typed: &str, is_name: bool) -> Self {
        Self { typed: typed.to_owned(), folded: fold(typed), is_name }
    }

    pub fn rules_out(&self, text: &str) -> bool {
        any_rules_out(std::slice::from_ref(self), text)
    }
}

pub fn any_rules_out(blocks: &[Block], text: &str) -> bool {
    let (whole, spaced) = (fold(text), split_at_capitals(&as_it_looks(text)));
    let words: Vec<String> = spaced.split(|c: char| !c.is_alphanumeric()).map(fold).collect();
    blocks.iter().any(|Block { folded, is_name, .. }| match folded.chars().count() {
        _ if *is_name || whole == *folded => whole == *folded,
        FOUND_INSIDE_FROM.. => whole.contains(folded),
        _ => words.contains(folded),
    })
}

/// Without case, accents, spaces, invisible characters or signs, unless signs are all there is.
fn fold(text: &str) -> String {
    let loose = loosely(text);
    let bare: String = loose.chars().filter(|c| c.is_alphanumeric()).collect();
    if bare.is_empty() { loose } else { bare }
}
