//! Names and words that a server's managers have ruled out. Words follow the convention of Discord's AutoMod.

use crate::input::letters::{Letter, letters};
use crate::input::likeness::{fold_accents, fold_case, plain_punctuation};

pub const MAX_BLOCKS: usize = 500;
const WILDCARD: char = '*';
/// A widened block also matches inside words from this length. A shorter word is part of too many harmless ones.
const MIN_LETTERS_TO_RECOGNISE: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub typed: String,
    /// The normalised form that is compared, with a word's wildcards. Equivalent blocks have the same form.
    pub folded: String,
    /// True for a name that a manager has struck. It rules out only that whole name.
    pub is_name: bool,
}

impl Block {
    /// Blocks a word. Its accents and signs must match, so `piña` allows `Pina`. Its dashes and quotes count as spaces.
    pub fn word(typed: &str) -> Self {
        let whole: String = fold_case(typed).chars().map(plain_punctuation).collect();
        let joined = whole.replace(['-', '\''], "");
        let folded = if joined.chars().any(char::is_alphanumeric) { joined } else { whole };
        Self { typed: typed.to_owned(), folded, is_name: false }
    }

    pub fn name(typed: &str) -> Self {
        Self { typed: typed.to_owned(), folded: bare(typed), is_name: true }
    }

    pub fn rules_out(&self, text: &str) -> bool {
        Pattern::new(&self.folded, self.is_name).is_in(&letters(text))
    }

    /// Whether the block and `typed` differ only in wildcards, accents and signs.
    pub fn resembles(&self, typed: &str) -> bool {
        bare(&self.folded) == bare(typed)
    }
}

pub fn without_wildcards(word: &str) -> &str {
    word.trim_matches(WILDCARD)
}

/// Strips case, accents, spaces, invisible characters and signs. A text of nothing but signs keeps them.
fn bare(text: &str) -> String {
    let loose = fold_accents(text);
    let bare: String = loose.chars().filter(|c| c.is_alphanumeric()).collect();
    if bare.is_empty() { loose } else { bare }
}

/// Blocks that are ready to be checked against many texts.
#[derive(Clone, Debug, Default)]
pub struct Blocklist(Vec<Pattern>);

impl Blocklist {
    /// Builds the list from each block's `folded` and `is_name`.
    pub fn new<'a>(blocks: impl IntoIterator<Item = (&'a str, bool)>) -> Self {
        Self(blocks.into_iter().map(|(folded, is_name)| Pattern::new(folded, is_name)).collect())
    }

    pub fn of(blocks: &[Block]) -> Self {
        Self::new(blocks.iter().map(|block| (&*block.folded, block.is_name)))
    }

    /// Builds a list that also finds a struck name in a sentence, and a word typed without its accents or spaces.
    pub fn widened(blocks: &[Block]) -> Self {
        let widen = |block: &Block| {
            let bare = bare(without_wildcards(&block.folded));
            let is_long = bare.chars().count() >= MIN_LETTERS_TO_RECOGNISE;
            let word = if is_long { format!("{WILDCARD}{bare}{WILDCARD}") } else { bare };
            [Pattern::new(&block.folded, false), Pattern::new(&word, false)]
        };
        Self(blocks.iter().flat_map(widen).collect())
    }

    pub fn rules_out(&self, text: &str) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let text = letters(text);
        self.0.iter().any(|pattern| pattern.is_in(&text))
    }
}

#[derive(Clone, Debug)]
struct Pattern {
    letters: Vec<Letter>,
    start: Boundary,
    end: Boundary,
}

/// What a match must touch at one of its ends.
#[derive(Clone, Copy, Debug)]
enum Boundary {
    Text,
    Word,
    None,
}

impl Pattern {
    fn new(folded: &str, is_name: bool) -> Self {
        let word = without_wildcards(folded);
        if is_name || word.is_empty() {
            return Self { letters: letters(folded), start: Boundary::Text, end: Boundary::Text };
        }
        let boundary = |is_wild| if is_wild { Boundary::None } else { Boundary::Word };
        Self {
            letters: letters(word),
            start: boundary(folded.starts_with(WILDCARD)),
            end: boundary(folded.ends_with(WILDCARD)),
        }
    }

    /// Searches `text` for the pattern in one pass. Accents and signs may stand between the pattern's letters.
    fn is_in(&self, text: &[Letter]) -> bool {
        let Some(first) = self.letters.first() else { return false };
        let first_alphanumeric = text.iter().position(Letter::is_alphanumeric).unwrap_or(text.len());
        let last_alphanumeric = text.iter().rposition(Letter::is_alphanumeric).unwrap_or(0);
        // The matches in progress, each as the number of the pattern's letters found so far.
        let mut matches: Vec<usize> = Vec::new();
        for (at, letter) in text.iter().enumerate() {
            let may_start = match self.start {
                Boundary::Text => at <= first_alphanumeric,
                Boundary::Word => letter.starts_word,
                Boundary::None => true,
            };
            let starts = may_start && letter.looks_like(first);
            if !starts && matches.is_empty() {
                continue;
            }
            matches = self.advance(&matches, letter);
            matches.extend(starts.then_some(1));
            let may_end = match self.end {
                Boundary::Text => at >= last_alphanumeric,
                Boundary::Word => text.get(at + 1).is_none_or(|next| next.starts_word),
                Boundary::None => true,
            };
            if may_end && matches.contains(&self.letters.len()) {
                return true;
            }
        }
        false
    }

    /// Advances the matches by one letter.
    /// A sign such as `€` may be a letter or a separator, so both readings are kept.
    fn advance(&self, matches: &[usize], letter: &Letter) -> Vec<usize> {
        let is_next = |found: &&usize| self.letters.get(**found).is_some_and(|next| letter.looks_like(next));
        let mut advanced: Vec<usize> = matches.iter().filter(is_next).map(|found| found + 1).collect();
        if !letter.is_alphanumeric() {
            advanced.extend(matches);
        }
        advanced.sort_unstable();
        advanced.dedup();
        advanced
    }
}
