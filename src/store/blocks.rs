//! Blocked words and struck names.

use super::error::Result;
use super::sql::SqlRow;
use super::tx::Tx;
use crate::input::blocklist::{Block, Blocklist};
use crate::sql;

/// A subquery for all of a server's blocks as one text, with a line for each: `is_name`, then `folded`.
pub(super) const BLOCK_LINES: &str =
    "(SELECT COALESCE(string_agg(CAST(is_name AS TEXT) || folded, '\n'), '') FROM blocks WHERE server = $1)";

impl Tx {
    pub async fn blocks(&mut self) -> Result<Vec<Block>> {
        let text = "SELECT typed, folded, is_name FROM blocks WHERE server = $1 ORDER BY folded";
        let block = |row: &SqlRow| {
            Ok(Block { typed: row.get("typed")?, folded: row.get("folded")?, is_name: row.get("is_name")? })
        };
        self.all(sql!(text, self.server)).await?.iter().map(block).collect()
    }

    /// The server's blocklist. It needs no query if the request's first one loaded the blocks.
    pub async fn blocklist(&mut self) -> Result<Blocklist> {
        if self.block_lines.is_none() {
            let query = sql!(format!("SELECT {BLOCK_LINES} AS block_lines"), self.server);
            self.block_lines = self.one(query).await?.get("block_lines")?;
        }
        let lines = self.block_lines.iter().flat_map(|lines| lines.lines());
        let blocks = lines.filter_map(|line| line.split_at_checked(1));
        Ok(Blocklist::new(blocks.map(|(is_name, folded)| (folded, is_name == "1"))))
    }

    /// Stores a block. A blocked word stays a blocked word when it is also struck as a name.
    pub fn save_block(&mut self, block: &Block) {
        let text = "INSERT INTO blocks (server, folded, typed, is_name) VALUES ($1, $2, $3, $4)
                    ON CONFLICT (server, folded) DO UPDATE SET is_name = blocks.is_name * $4";
        self.queue([sql!(text, self.server, block.folded, block.typed, block.is_name)]);
        self.block_lines = None;
    }

    pub fn lift_block(&mut self, block: &Block) {
        self.queue([sql!("DELETE FROM blocks WHERE server = $1 AND folded = $2", self.server, block.folded)]);
        self.block_lines = None;
    }
}
