//! Getting titles and card styles, and wearing them.

use crate::hall::suggested;
use crate::i18n::{Locale, LocalisedText};
use crate::options;
use crate::store::Tx;
use async_trait::async_trait;

use super::achievements;
use super::card::{CardStyle, PLAIN};
use super::cosmetics::{Cosmetic, ON_SALE};
use super::store::{self, Outfit};
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{bold, escape, fitting, joined, quote};
use crate::chat::{colour, limits};
use crate::hall::components::Shortcut;
use crate::hall::{Context, Result, ShopItem, ShopProvider, suggestions};
use crate::input::name::look_up;
use crate::rules::event::Event;
use crate::rules::ids::MemberKey;
use crate::rules::member::Member;
use crate::rules::tags::{Milestone, Reason};
use crate::rules::wallet::Item;
use crate::{localised, say};

pub const COSMETICS: Reason = Reason::new("finery");

/// What a member may wear, as pairs of stored name and shown text. The first entry is to wear nothing.
type Wardrobe = Vec<(Option<String>, String)>;

options! {
    pub struct Wear {
        title: Option<String> = suggested(suggest_titles),
        style: Option<String> = suggested(suggest_styles),
    }
}

pub async fn crown(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::Crowned { member, leaderboard, season } = event {
        store::give(&mut cx.tx, *member, &format!("champion {season} {leaderboard}"));
        cx.tx.publish(Event::Achieved { member: *member, milestone: Milestone::new("champion") });
    }
    Ok(())
}

async fn titles(cx: &mut Context, member: Option<MemberKey>) -> Result<Wardrobe> {
    let locale = &cx.locale;
    let mut titles = vec![(None, say!(cx.locale, "title-none"))];
    let Some(member) = member else { return Ok(titles) };
    for cosmetic in store::owned(&mut cx.tx, member).await? {
        let wording = match cosmetic.split(' ').collect::<Vec<_>>()[..] {
            ["champion", season, board] => cx
                .registry
                .leaderboard(board)
                .map(|it| localised!("title-champion", season = season, board = &it.title)),
            _ => ON_SALE.iter().find(|it| it.name == cosmetic && it.style.is_none()).map(Cosmetic::wording),
        };
        titles.extend(wording.map(|wording| (Some(cosmetic), locale.say(&wording))));
    }
    let progress = achievements::progress(&mut cx.tx, &cx.registry.achievements, Some(member)).await?;
    let won = progress.into_iter().filter(|(it, done)| it.is_wearable && *done == it.times);
    titles.extend(won.map(|(it, _)| (Some(format!("achievement {}", it.name)), locale.say(&it.title))));
    Ok(titles)
}

async fn styles(cx: &mut Context, member: Option<MemberKey>) -> Result<Wardrobe> {
    let owned = if let Some(member) = member { store::owned(&mut cx.tx, member).await? } else { Vec::new() };
    let bought =
        ON_SALE.iter().filter(|it| it.style.is_some() && owned.iter().any(|cosmetic| cosmetic == it.name));
    let bought = bought.map(|it| (Some(it.name.to_owned()), cx.locale.say(&it.wording())));
    Ok([(None, say!(cx.locale, "style-none"))].into_iter().chain(bought).collect())
}

pub async fn worn(cx: &mut Context, member: Option<MemberKey>) -> Result<(Option<String>, CardStyle)> {
    let Some(key) = member else { return Ok((None, PLAIN)) };
    let Outfit { title, style } = store::outfit(&mut cx.tx, key).await?;
    let style =
        ON_SALE.iter().find(|it| Some(it.name) == style.as_deref()).and_then(|it| it.style).unwrap_or(PLAIN);
    let owned = if title.is_some() { titles(cx, member).await? } else { Vec::new() };
    Ok((owned.into_iter().find(|(cosmetic, _)| *cosmetic == title).map(|(_, wording)| wording), style))
}

pub async fn wear(cx: &mut Context, request: &Request, Wear { title, style }: Wear) -> Result<Reply> {
    let me = cx.tx.get_or_create_member(&request.caller).await?.key;
    let titles = titles(cx, Some(me)).await?;
    let styles = styles(cx, Some(me)).await?;
    let mut outfit = store::outfit(&mut cx.tx, me).await?;
    for (typed, wardrobe, worn) in [(title, &titles, &mut outfit.title), (style, &styles, &mut outfit.style)]
    {
        let Some(typed) = typed.as_deref() else { continue };
        let Ok(found) = look_up(typed, wardrobe.iter().map(|(_, wording)| &**wording)) else {
            return Err(why_not(cx, typed).into());
        };
        worn.clone_from(&wardrobe[found].0);
    }
    store::dress(&mut cx.tx, me, &outfit);
    let listed = |wardrobe: &Wardrobe, worn: &Option<String>| {
        let shown = |(cosmetic, wording): &(_, String)| {
            if cosmetic == worn { format!("👉 {}", bold(wording)) } else { escape(wording) }
        };
        joined(fitting(wardrobe.iter().map(shown), limits::FIELD - 200), " · ")
    };
    let locale = &cx.locale;
    let card = Message::card(colour::GOLD, say!(locale, "title-title"), say!(locale, "title-advice"))
        .field(say!(locale, "title-titles"), listed(&titles, &outfit.title))
        .field(say!(locale, "title-styles"), listed(&styles, &outfit.style));
    Ok(Reply::Private(
        card.buttons([Shortcut::new("profile", "🪪", localised!("title-button-profile")).button(locale)]),
    ))
}

/// Says why a member can't wear what they typed.
fn why_not(cx: &Context, typed: &str) -> LocalisedText {
    let titles: Vec<String> = cx.registry.achievements.iter().map(|it| cx.locale.say(&it.title)).collect();
    let Ok(found) = look_up(typed, titles.iter().map(String::as_str)) else {
        return localised!("title-not-yours", typed = quote(typed));
    };
    match (&cx.registry.achievements[found], bold(&titles[found])) {
        (achievement, title) if achievement.is_wearable => {
            localised!("title-not-won", title = title, how = &achievement.how)
        }
        (_, title) => localised!("title-not-wearable", title = title),
    }
}

async fn suggest_titles(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.find(request.caller.id).await?;
    Ok(suggestions(request.typed(), titles(cx, me).await?.iter().map(|(_, wording)| &**wording)))
}

async fn suggest_styles(cx: &mut Context, request: &Request) -> Result<Reply> {
    let me = cx.tx.find(request.caller.id).await?;
    Ok(suggestions(request.typed(), styles(cx, me).await?.iter().map(|(_, wording)| &**wording)))
}

pub struct CosmeticShop;

#[async_trait]
impl ShopProvider for CosmeticShop {
    async fn items(&self, tx: &mut Tx, locale: &Locale, buyer: &Member) -> Result<Vec<ShopItem>> {
        let owned = store::owned(tx, buyer.key).await?;
        let item = |it: &Cosmetic| ShopItem {
            id: it.name.to_owned(),
            name: say!(locale, "finery-good", is_style = it.style.is_some(), name = it.wording()),
            price: it.price,
            contents: String::new(),
            is_sold_out: false,
            description: say!(locale, "finery-terms", is_style = it.style.is_some()),
        };
        Ok(ON_SALE.iter().filter(|it| !owned.iter().any(|cosmetic| cosmetic == it.name)).map(item).collect())
    }

    async fn sell(
        &self,
        tx: &mut Tx,
        locale: &Locale,
        _: &Request,
        buyer: &Member,
        item: &ShopItem,
    ) -> Result<String> {
        tx.spend(buyer.key, Item::Coins, item.price, COSMETICS, None).await??;
        let mut outfit = store::outfit(tx, buyer.key).await?;
        let is_style = ON_SALE.iter().any(|it| it.name == item.id && it.style.is_some());
        *(if is_style { &mut outfit.style } else { &mut outfit.title }) = Some(item.id.clone());
        store::give(tx, buyer.key, &item.id);
        store::dress(tx, buyer.key, &outfit);
        tx.publish(Event::Achieved { member: buyer.key, milestone: Milestone::new("finery") });
        Ok(say!(locale, "finery-worn"))
    }
}
