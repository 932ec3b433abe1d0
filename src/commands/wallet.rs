//! `/wallet`

use super::context::{Cx, Options, Result};
use crate::chat::declare::{Accepts, Command, command};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Call;
use crate::rules::ids::MemberKey;
use crate::rules::wallet::Wallet;
use crate::views::wallet::Statement;
use crate::views::{self, PAGE, Paging};

pub fn declare() -> Command {
    command("wallet", "Balances, and where every coin came from").optional(
        "member",
        "Whose; yours by default",
        Accepts::Member,
    )
}

pub async fn run(cx: &mut Cx<'_>, call: &Call) -> Result<Reply> {
    let owner = call.member("member")?.unwrap_or(&cx.request.caller);
    // Looking at someone who has never played stores nothing about them.
    if owner.id != cx.request.caller.id && cx.tx.find(owner.id).await?.is_none() {
        let (wallet, paging) = (Wallet::welcome(), Paging::new(0, 0));
        let unopened =
            Statement { owner: &owner.name, member: None, wallet, keepsakes: &[], ledger: &[], paging };
        return Ok(Reply::Private(views::wallet::statement(unopened)));
    }
    let owner = cx.tx.enrol(owner).await?;
    Ok(Reply::Private(statement(cx, owner.key, 0).await?))
}

pub async fn statement(cx: &mut Cx<'_>, member: MemberKey, page: usize) -> Result<Message> {
    let account = cx.tx.find_account(member).await?.map(|account| account.clone());
    let account =
        account.filter(|account| account.member.user.is_some()).ok_or_else(views::wallet::closed)?;
    let paging = Paging::new(page, account.ledger_length() as usize);
    let ledger = &cx.tx.ledger(member, paging.skipped() as i64, PAGE as i64).await?;
    let keepsakes = &cx.tx.keepsakes(member).await?;
    let (owner, wallet) = (&account.member.name, account.wallet());
    Ok(views::wallet::statement(Statement { owner, member: Some(member), wallet, keepsakes, ledger, paging }))
}
