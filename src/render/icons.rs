//! The small drawings in `art/icons`.

use super::canvas::Canvas;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum Icon {
    Arrow,
    Banknote,
    Bill,
    Bone,
    Car,
    Coin,
    Crown,
    Flag,
    Gift,
    Heart,
    Key,
    Shield,
    Star,
    Sweet,
    Trophy,
}

impl Canvas {
    pub fn icon(&mut self, icon: Icon, centre: (i32, i32), size: i32) {
        self.emblem(&format!("icons/{icon}"), centre, size);
    }
}
