//! `/caesar career`

use super::rules::CareerRules;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::games::arena::words::COLOUR;
use crate::hall::{Context, Result};
use crate::{options, say};

options! {
    pub struct SetRules { bouts: Option<i64> = CareerRules::BOUTS, pay: Option<i64> = CareerRules::PAY }
}

pub async fn set_rules(cx: &mut Context, _: &Request, SetRules { bouts, pay }: SetRules) -> Result<Reply> {
    let old: CareerRules = cx.tx.server_setting().await?;
    let new = CareerRules { bouts: bouts.unwrap_or(old.bouts), pay: pay.unwrap_or(old.pay) };
    cx.audit_entry.change("bouts", old.bouts, new.bouts).change("pay", old.pay, new.pay);
    cx.tx.save_server_setting(new);
    let locale = &cx.locale;
    let text = say!(locale, "career-rules", bouts = new.bouts, most = new.bout_rate().most, pay = new.pay);
    Ok(Reply::Public(Message::card(COLOUR, say!(locale, "career-rules-title"), text)))
}
