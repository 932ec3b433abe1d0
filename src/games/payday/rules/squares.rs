//! The kinds of square that a channel plays with.

use serde::{Deserialize, Serialize};

use super::board::{SQUARES, Square};
use crate::input::likeness::fold_invisible;
use crate::input::name::{Name, is_control, is_visible, tidy};
use crate::rules::dice::{Dice, shuffle};
use crate::rules::range::Range;
use crate::rules::shares::apportion;

pub const MAX_KINDS: usize = 10;
pub const MONEY: Range = Range::new(-10_000, 10_000);
pub const SHARE: Range = Range::new(1, 100);
pub const MAX_STORY_LEN: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SquareKind {
    pub letter: char,
    /// A custom name. `None` means the standard square of that letter, whose name is in the catalogue.
    pub name: Option<Name>,
    pub money: i64,
    /// How common this kind is, relative to the other kinds' shares.
    pub share: i64,
    pub story: Option<String>,
}

/// A channel's 1 to 10 kinds of square, each with a different letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Squares(pub Vec<SquareKind>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum BadSquare {
    Letter,
    Story,
    TooMany,
    Unknown,
    LastOne,
}

/// Reads one letter of any script, as a capital. Digits are refused because they stand for the players.
pub fn letter(typed: &str) -> Result<char, BadSquare> {
    match tidy(&fold_invisible(typed)).to_uppercase().chars().collect::<Vec<_>>()[..] {
        [letter] if letter.is_alphabetic() && is_visible(letter) => Ok(letter),
        _ => Err(BadSquare::Letter),
    }
}

pub fn story(typed: &str) -> Result<Option<String>, BadSquare> {
    let story = tidy(typed);
    let is_bad = story.chars().count() > MAX_STORY_LEN || story.chars().any(is_control);
    if is_bad { Err(BadSquare::Story) } else { Ok(Some(story).filter(|story| !story.is_empty())) }
}

impl Default for Squares {
    fn default() -> Self {
        let kind = |&(square, letter, share): &(Square, char, i64)| SquareKind {
            letter,
            name: None,
            money: square.money(),
            share,
            story: None,
        };
        Self(Square::USUAL.iter().map(kind).collect())
    }
}

impl Squares {
    /// Replaces the kind that has the same letter, or adds a new one.
    pub fn set(&mut self, kind: SquareKind) -> Result<(), BadSquare> {
        match self.0.iter().position(|other| other.letter == kind.letter) {
            Some(index) => self.0[index] = kind,
            None if self.0.len() < MAX_KINDS => self.0.push(kind),
            None => return Err(BadSquare::TooMany),
        }
        Ok(())
    }

    pub fn remove(&mut self, letter: char) -> Result<(), BadSquare> {
        let index = self.0.iter().position(|kind| kind.letter == letter).ok_or(BadSquare::Unknown)?;
        if self.0.len() == 1 {
            return Err(BadSquare::LastOne);
        }
        self.0.remove(index);
        Ok(())
    }

    /// Each kind as a square, with its count on a board. A kind too rare to appear takes one place from the commonest.
    pub fn counted(&self) -> Vec<(Square, usize)> {
        let mut counts = apportion(SQUARES as i64, &self.0.iter().map(|kind| kind.share).collect::<Vec<_>>());
        while let Some(missing) = counts.iter().position(|&count| count == 0) {
            let commonest = (0..counts.len()).max_by_key(|&index| counts[index]).unwrap_or(missing);
            counts[commonest] -= 1;
            counts[missing] += 1;
        }
        let square = |index: usize, kind: &SquareKind| {
            let usual =
                Square::USUAL.iter().find(|(_, letter, _)| *letter == kind.letter && kind.name.is_none());
            usual.map_or(Square::Own { kind: index, money: kind.money }, |(square, ..)| *square)
        };
        self.0.iter().enumerate().map(|(index, kind)| (square(index, kind), counts[index] as usize)).collect()
    }

    pub fn shuffled(&self, dice: &mut dyn Dice) -> Vec<Square> {
        let mut board: Vec<Square> =
            self.counted().into_iter().flat_map(|(square, count)| vec![square; count]).collect();
        shuffle(&mut board, dice);
        board
    }

    /// The average that a square of the board pays.
    pub fn average(&self) -> f64 {
        self.counted().into_iter().map(|(square, count)| square.money() * count as i64).sum::<i64>() as f64
            / SQUARES as f64
    }

    pub fn kind_of(&self, square: Square) -> Option<&SquareKind> {
        match square {
            Square::Own { kind, .. } => self.0.get(kind),
            usual => {
                self.0.iter().find(|kind| Square::USUAL.iter().any(|it| (it.0, it.1) == (usual, kind.letter)))
            }
        }
    }

    /// Describes the unshuffled board for a fairness proof: each kind's letter, count, money and name.
    pub fn setting(&self) -> Vec<String> {
        let line = |(kind, (_, count)): (&SquareKind, (Square, usize))| {
            format!("{} {count} {:+} {}", kind.letter, kind.money, kind.name.as_deref().unwrap_or_default())
                .trim_end()
                .to_owned()
        };
        self.0.iter().zip(self.counted()).map(line).collect()
    }
}
