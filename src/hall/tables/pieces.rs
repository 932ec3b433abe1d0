//! For a game that each player enters with something of their own: how a tournament asks for it.

use async_trait::async_trait;

use crate::hall::error::Result;
use crate::rules::ids::{ChannelId, MemberKey, PieceId};
use crate::rules::table::Piece;
use crate::store::Tx;
use crate::words::Phrase;

#[async_trait]
pub trait Pieces: Send + Sync {
    /// The option of `/tournament start` that names one.
    fn option(&self) -> &'static str;

    fn words(&self) -> PieceWords;

    async fn owned(&self, tx: &mut Tx, home: ChannelId, owner: MemberKey) -> Result<Vec<OwnedPiece>>;

    /// Refuses one that is not the member's, or not free.
    async fn enter(
        &self,
        tx: &mut Tx,
        home: ChannelId,
        owner: MemberKey,
        choice: PieceChoice<'_>,
    ) -> Result<Piece>;
}

pub struct OwnedPiece {
    pub piece: Piece,
    /// In a menu.
    pub label: String,
    pub is_free: bool,
}

pub enum PieceChoice<'a> {
    Typed(&'a str),
    Picked(PieceId),
}

pub struct PieceWords {
    pub none_free: Phrase,
    pub question: Phrase,
    pub placeholder: Phrase,
}
