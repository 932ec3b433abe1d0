//! Caesar's show: a card with odds, the crowd's bets, and then the fight.

mod bets;
mod spectacle;
mod table;
mod view;

pub use self::bets::{ask_amount, place};
pub use self::spectacle::{NextExchange, thumb};
pub use self::table::{extensions, help_page, open};
pub use self::view::GROUP;
