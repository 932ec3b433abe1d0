//! `/rewards claims`: what is owed to whom.

use super::store;
use crate::chat::component::Component;
use crate::chat::paging::{PAGE, Paging};
use crate::chat::reply::{Choice, Menu, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, joined, lines, mention, paragraphs, relative, role, shorten};
use crate::chat::{colour, limits};
use crate::hall::{Context, Picked, Result, unknown};

use super::rules::{Award, AwardState};
use crate::rules::member::Member;
use crate::{components, localised, say};

components! {
    "claims" ClaimsPage { page: usize },
    /// The menu that marks one of a page's claims as handed over.
    "hand-over" HandOver { page: usize },
}

pub async fn list(cx: &mut Context, _: &Request) -> Result<Reply> {
    Ok(Reply::Private(page(cx, 0, String::new()).await?))
}

pub async fn turn_page(cx: &mut Context, _: &Request, to: ClaimsPage) -> Result<Reply> {
    Ok(Reply::Update(page(cx, to.page, String::new()).await?))
}

pub async fn hand_over(cx: &mut Context, request: &Request, on: HandOver) -> Result<Reply> {
    let picked: String = request.picked()?;
    let claim = store::awards_in(&mut cx.tx, AwardState::Owed)
        .await?
        .into_iter()
        .find(|claim| menu_value(claim) == picked);
    let claim = claim.ok_or_else(|| localised!("claims-closed"))?;
    let claimant = claimant(cx, &claim).await?;
    let news =
        say!(cx.locale, "claims-handed", reward = bold(&claim.reward.name), member = bold(&claimant.name));
    cx.audit_entry.subject = claim.member;
    cx.audit_entry.after("reward", &*claim.reward.name).change("handed", false, true);
    store::save_award(&mut cx.tx, &Award { state: AwardState::Handed, ..claim }, None);
    Ok(Reply::Update(page(cx, on.page, news).await?))
}

/// A claim's value in the menu. It names the member too, since a reroll can move a claim while an old list is open.
fn menu_value(claim: &Award) -> String {
    format!("{} {}", claim.id, claim.member.map_or(0, |member| member.0))
}

async fn claimant(cx: &mut Context, claim: &Award) -> Result<Member> {
    Ok(cx.tx.account(claim.member.ok_or_else(unknown)?).await?.member.clone())
}

async fn page(cx: &mut Context, page: usize, news: String) -> Result<Message> {
    let claims = store::awards_in(&mut cx.tx, AwardState::Owed).await?;
    let paging = Paging::new(page, claims.len());
    let mut listed = Vec::new();
    let mut choices = Vec::new();
    for claim in claims.iter().skip(paging.skipped()).take(PAGE) {
        let member = claimant(cx, claim).await?;
        let Award { id, reward, at, .. } = claim;
        let user = member.user.map(mention);
        let to_give = claim.role.map(role);
        let parts = [
            format!("#{id} {}", bold(&reward.name)),
            to_give.unwrap_or_default(),
            user.unwrap_or_default(),
            relative(*at),
        ];
        listed.push(joined(parts, " · "));
        let label = shorten(&format!("#{id} {} · {}", &*reward.name, member.name), limits::ID);
        choices.push(Choice { label, value: menu_value(claim) });
    }
    let locale = &cx.locale;
    let text =
        paragraphs([news, if claims.is_empty() { say!(locale, "claims-none") } else { lines(listed) }]);
    let card = Message::card(colour::GOLD, say!(locale, "claims-title", count = claims.len()), text)
        .footer(paging.label(locale))
        .buttons(paging.buttons(locale, |page| ClaimsPage { page }));
    let menu =
        Menu { id: HandOver { page: paging.page }.id(), placeholder: say!(locale, "claims-menu"), choices };
    Ok(if claims.is_empty() { card } else { card.menu(menu) })
}
