//! Getting titles and card styles, and wearing them.

use crate::store::Tx;
use crate::words::Words;
use async_trait::async_trait;

use super::achievements;
use super::card::{CardStyle, PLAIN};
use super::finery::{Finery, ON_SALE};
use super::store::{self, Outfit};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, escape, fitting, joined, quote};
use crate::chat::{colour, limits};
use crate::hall::controls::Shortcut;
use crate::hall::{Context, Good, Result, Shelf, suggestions};
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::member::Member;
use crate::rules::name::look_up;
use crate::rules::tags::{Feat, Reason};
use crate::rules::wallet::Item;
use crate::{phrase, say};

pub const FINERY: Reason = Reason::new("finery");

/// What a member may wear: how it is stored, and how it reads. The first is to wear nothing.
type Wardrobe = Vec<(Option<String>, String)>;

pub async fn crown(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::Crowned { member, leaderboard, season } = event {
        store::give(&mut cx.tx, *member, &format!("champion {season} {leaderboard}"));
        cx.tx.publish(Event::Achieved { member: *member, feat: Feat::new("champion") });
    }
    Ok(())
}

async fn titles(cx: &mut Context, member: Option<MemberKey>) -> Result<Wardrobe> {
    let (words, mut titles) = (&cx.words, vec![(None, say!(cx.words, "title-none"))]);
    let Some(member) = member else { return Ok(titles) };
    for piece in store::owned(&mut cx.tx, member).await? {
        let wording = match piece.split(' ').collect::<Vec<_>>()[..] {
            ["champion", season, board] => cx
                .directory
                .leaderboard(board)
                .map(|it| phrase!("title-champion", season = season, board = &it.title)),
            _ => ON_SALE.iter().find(|it| it.name == piece && it.style.is_none()).map(Finery::wording),
        };
        titles.extend(wording.map(|wording| (Some(piece), words.say(&wording))));
    }
    let progress = achievements::progress(&mut cx.tx, &cx.directory.achievements, Some(member)).await?;
    let won = progress.into_iter().filter(|(it, done)| it.is_wearable && *done == it.times);
    titles.extend(won.map(|(it, _)| (Some(format!("achievement {}", it.name)), words.say(&it.title))));
    Ok(titles)
}

async fn styles(cx: &mut Context, member: Option<MemberKey>) -> Result<Wardrobe> {
    let owned = if let Some(member) = member { store::owned(&mut cx.tx, member).await? } else { Vec::new() };
    let bought = ON_SALE.iter().filter(|it| it.style.is_some() && owned.iter().any(|piece| piece == it.name));
    let bought = bought.map(|it| (Some(it.name.to_owned()), cx.words.say(&it.wording())));
    Ok([(None, say!(cx.words, "style-none"))].into_iter().chain(bought).collect())
}

pub async fn worn(cx: &mut Context, member: Option<MemberKey>) -> Result<(Option<String>, CardStyle)> {
    let Some(key) = member else { return Ok((None, PLAIN)) };
    let Outfit { title, style } = store::outfit(&mut cx.tx, key).await?;
    let style =
        ON_SALE.iter().find(|it| Some(it.name) == style.as_deref()).and_then(|it| it.style).unwrap_or(PLAIN);
    let owned = if title.is_some() { titles(cx, member).await? } else { Vec::new() };
    Ok((owned.into_iter().find(|(piece, _)| *piece == title).map(|(_, wording)| wording), style))
}

pub async fn wear(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.enrol(&request.caller).await?.key;
    let (titles, styles) = (titles(cx, Some(me)).await?, styles(cx, Some(me)).await?);
    let mut outfit = store::outfit(&mut cx.tx, me).await?;
    for (option, wardrobe, worn) in
        [("title", &titles, &mut outfit.title), ("style", &styles, &mut outfit.style)]
    {
        let Some(typed) = request.option(option) else { continue };
        let found = look_up(typed, wardrobe.iter().map(|(_, wording)| &**wording));
        worn.clone_from(&wardrobe[found.map_err(|_| phrase!("title-not-yours", typed = quote(typed)))?].0);
    }
    store::dress(&mut cx.tx, me, &outfit);
    let listed = |wardrobe: &Wardrobe, worn: &Option<String>| {
        let shown = |(piece, wording): &(_, String)| {
            if piece == worn { format!("👉 {}", bold(wording)) } else { escape(wording) }
        };
        joined(fitting(wardrobe.iter().map(shown), limits::FIELD - 200), " · ")
    };
    let words = &cx.words;
    let card = Message::card(colour::GOLD, say!(words, "title-title"), say!(words, "title-advice"))
        .field(say!(words, "title-titles"), listed(&titles, &outfit.title))
        .field(say!(words, "title-styles"), listed(&styles, &outfit.style));
    Ok(Reply::Private(
        card.buttons([Shortcut::new("profile", "🪪", phrase!("title-button-profile")).button(words)]),
    ))
}

pub async fn suggest_titles(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.find(request.caller.id).await?;
    Ok(suggestions(request.typed(), titles(cx, me).await?.iter().map(|(_, wording)| &**wording)))
}

pub async fn suggest_styles(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.find(request.caller.id).await?;
    Ok(suggestions(request.typed(), styles(cx, me).await?.iter().map(|(_, wording)| &**wording)))
}

pub struct FineryShelf;

#[async_trait]
impl Shelf for FineryShelf {
    async fn goods(&self, tx: &mut Tx, words: &Words, buyer: &Member) -> Result<Vec<Good>> {
        let owned = store::owned(tx, buyer.key).await?;
        let good = |it: &Finery| Good {
            id: it.name.to_owned(),
            name: say!(words, "finery-good", is_style = it.style.is_some(), name = it.wording()),
            price: it.price,
            contents: String::new(),
            is_sold_out: false,
            terms: say!(words, "finery-terms", is_style = it.style.is_some()),
        };
        Ok(ON_SALE.iter().filter(|it| !owned.iter().any(|piece| piece == it.name)).map(good).collect())
    }

    async fn sell(
        &self,
        tx: &mut Tx,
        words: &Words,
        _: &Request,
        buyer: &Member,
        good: &Good,
    ) -> Result<String> {
        tx.spend(buyer.key, Item::Coins, good.price, FINERY, None).await??;
        let mut outfit = store::outfit(tx, buyer.key).await?;
        let is_style = ON_SALE.iter().any(|it| it.name == good.id && it.style.is_some());
        *(if is_style { &mut outfit.style } else { &mut outfit.title }) = Some(good.id.clone());
        store::give(tx, buyer.key, &good.id);
        store::dress(tx, buyer.key, &outfit);
        tx.publish(Event::Achieved { member: buyer.key, feat: Feat::new("finery") });
        Ok(say!(words, "finery-worn"))
    }
}
