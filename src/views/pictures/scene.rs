//! What a picture shows, as plain data. Names are raw text, exactly as members typed them.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// The wheel, standing still. With a prize, it is the last frame of that spin.
    Wheel {
        sectors: Vec<Slice>,
        prize: Option<usize>,
    },
    /// The wheel turning and stopping inside the sector `prize`.
    Spin {
        sectors: Vec<Slice>,
        prize: usize,
    },
    PayDay(PayDayBoard),
    Candy(CandyChart),
    Fight(FightCard),
    Podium(Podium),
    Bracket(BracketChart),
}

/// One of a wheel's 1 to 50 sectors.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slice {
    pub label: String,
    pub value: i64,
    pub width: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PayDayBoard {
    /// The 24 squares in the order of play.
    pub squares: Vec<Tile>,
    pub players: [Token; 2],
    /// The player who rolled last, and the die.
    pub last_roll: Option<(usize, u8)>,
    /// Nobody is to move once the game is over.
    pub to_move: Option<usize>,
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    pub letter: char,
    /// A short name, such as "Payday" or "Car wreck".
    pub name: &'static str,
    pub money: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub name: String,
    /// Negative when in debt.
    pub money: i64,
    /// 0 before the first square, 1 to 24 on the board, more once past the end.
    pub position: usize,
    pub passes: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CandyChart {
    /// Such as "Theft" or "Round 2 of 6".
    pub caption: String,
    /// Up to 20: those still in, from most candy to least, then those who dropped out.
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bar {
    pub name: String,
    /// Zero for a player who dropped out.
    pub candy: i64,
    /// The gain or loss in the last event or round.
    pub change: i64,
    pub winner: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FightCard {
    /// Such as "Round 3", "Victory in round 2" or "A draw".
    pub caption: String,
    pub corners: [Corner; 2],
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Corner {
    pub name: String,
    pub strength: i64,
    /// Bare hands when there is none.
    pub weapon: Option<Arms>,
    /// Full health, then the health after each of up to 250 rounds. It can end below zero.
    pub health: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arms {
    pub name: String,
    /// "melee", "ranged" or "magic".
    pub kind: &'static str,
    pub power: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Podium {
    /// The board's name, such as "Pay Day".
    pub caption: String,
    /// The first one to three entrants.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Equal figures share a place, so places can repeat.
    pub place: i64,
    pub name: String,
    /// Such as "1,550 coins" or "3 wins".
    pub figure: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BracketChart {
    pub caption: String,
    /// The 3 to 64 entrants' names.
    pub entrants: Vec<String>,
    /// From the first round to the final; each has half the matches of the one before.
    pub rounds: Vec<Vec<Pairing>>,
}

/// One match, by indexes into the entrants. An empty side is a bye in the first round, and undecided later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub sides: [Option<usize>; 2],
    pub winner: Option<usize>,
}
