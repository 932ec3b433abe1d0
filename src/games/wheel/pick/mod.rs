//! `/wheel pick`: a free spin over typed names.

pub mod store;

use crate::hall::{Receipt, unknown};
use crate::options;
use crate::rules::dice::SealedDice;
use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::name_wheel;
use super::picture::SPIN_TIME;
use super::rules::MAX_SECTORS;
use crate::chat::colour;
use crate::chat::component::Component;
use crate::chat::handle::MessageHandle;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, bold, escape, joined, paragraphs, quote};
use crate::hall::components::verify_button;
use crate::hall::proofs::{DrawKind, ProofKind, revealed, sealed};
use crate::hall::{Context, OutboxItem, Result, RunJob, ensure};
use crate::i18n::{Locale, LocalisedText};
use crate::input::choices;
use crate::input::name::{Name, STRUCK};
use crate::rules::dice::Dice;
use crate::rules::event::Event;
use crate::rules::ids::GameId;
use crate::rules::proof::Proof;
use crate::rules::tags::{Kind, Purpose};
use crate::store::{Job, Tx};
use crate::{components, localised, say};

const KIND: Kind = Kind::new("pick");
const NAME_DRAW: Purpose = Purpose::new("name");

options! {
    pub struct Pick { names: String }
}

components! {
    "pick-again" PickAgain { after: GameId },
}

pub fn proof_kind() -> ProofKind {
    let draw = DrawKind::between(NAME_DRAW, 2, MAX_SECTORS, |draw| {
        localised!("pick-draw", nth = draw.nth(), of = draw.bound)
    });
    ProofKind {
        kind: KIND,
        title: localised!("pick-title"),
        draws: vec![draw],
        setting_note: Some(localised!("verify-setting-in-file")),
    }
}

pub async fn from_typed(cx: &mut Context, request: &Request, Pick { names }: Pick) -> Result<Reply> {
    let typed = choices::read(&names, cx.dialects());
    ensure((2..=MAX_SECTORS).contains(&typed.len()), || {
        localised!("pick-count", count = typed.len(), most = MAX_SECTORS)
    })?;
    let name = |typed: &String| {
        Name::new(typed).map_err(|fault| {
            localised!("pick-bad-name", typed = quote(typed), fault = LocalisedText::from(fault))
        })
    };
    let names = typed.iter().map(|typed| Ok(name(typed)?.to_string())).collect::<Result<Vec<_>>>()?;
    Ok(Reply::Public(pick(cx, request, names).await?))
}

/// Picks again without the last winner. Each pick has its own message, so the channel shows the order of the names.
pub async fn again(cx: &mut Context, request: &Request, PickAgain { after }: PickAgain) -> Result<Reply> {
    let (picker, mut names) = store::load(&mut cx.tx, after).await?.ok_or_else(|| localised!("long-gone"))?;
    ensure(cx.tx.find(request.caller.id).await? == Some(picker), || localised!("pick-not-yours"))?;
    let winner = cx.tx.proof(after).await?.and_then(|proof| winner(&proof)).filter(|_| names.len() > 2);
    names.remove(winner.ok_or_else(unknown)?);
    ensure(cx.is_first_press(format!("again {after}")).await?, || localised!("pick-spun-already"))?;
    Ok(Reply::Public(pick(cx, request, names).await?))
}

async fn pick(cx: &mut Context, request: &Request, names: Vec<String>) -> Result<Message> {
    cx.ensure_allowed(&names.iter().map(String::as_str).collect::<Vec<_>>()).await?;
    let me = cx.tx.get_or_create_member(&request.caller).await?;
    // A pick uses a new secret. The one whose hash the member has seen is kept for their next prize spin.
    let mut dice = SealedDice::new((cx.new_secret)(), request.id);
    let game = cx.tx.next_game().await?;
    let winner = dice.below(names.len(), NAME_DRAW);
    let proof = Proof::new(game, KIND, &dice, Vec::new());
    cx.tx.save_proof(&proof)?;
    store::save(&mut cx.tx, game, me.key, &names);
    if !cx.shows_pictures(request.may_attach) {
        return Ok(result(&cx.locale, &proof, &names, winner));
    }
    cx.tx.schedule(&RevealPick { game, handle: request.handle_of_reply() }, cx.tx.now + SPIN_TIME);
    let locale = &cx.locale;
    let text = say!(locale, "pick-turning", member = bold(&me.name), count = names.len());
    Ok(Message::card(colour::GOLD, say!(locale, "spin-turning-title"), text)
        .footer(sealed(locale, game, &proof.secret))
        .picture(name_wheel::spinning(locale, &names, winner)))
}

/// Names the winner of a pick, for as long as its names are kept.
pub async fn name_in_proof(tx: &mut Tx, proof: &Proof) -> Result<Option<LocalisedText>> {
    let names = store::load(tx, proof.game).await?.map(|(_, names)| names).unwrap_or_default();
    Ok(winner(proof)
        .and_then(|winner| names.get(winner))
        .map(|name| localised!("verify-picked", name = bold(name))))
}

fn winner(proof: &Proof) -> Option<usize> {
    proof.draws.first().map(|draw| draw.value as usize)
}

fn result(locale: &Locale, proof: &Proof, names: &[String], winner: usize) -> Message {
    let numbered = (1..).zip(names).map(|(number, name)| format!("{number}. {}", escape(name)));
    let text =
        paragraphs([say!(locale, "pick-won", name = bold(&names[winner])), aside(joined(numbered, " · "))]);
    let again = PickAgain { after: proof.game }.button("🎡", say!(locale, "pick-again")).primary();
    Message::card(colour::GOLD, say!(locale, "spin-stopped-title"), text)
        .footer(revealed(locale, proof))
        .picture(name_wheel::resting(locale, names, winner))
        .buttons((names.len() > 2).then_some(again).into_iter().chain([verify_button(locale, proof.game)]))
}

pub async fn strike(cx: &mut Context, event: &Event) -> Result<()> {
    let Event::Struck(block) = event else { return Ok(()) };
    for (game, picker, mut names) in store::all(&mut cx.tx).await? {
        if names.iter().any(|name| block.rules_out(name)) {
            for (number, name) in (1..).zip(&mut names).filter(|(_, name)| block.rules_out(name)) {
                *name = format!("{STRUCK}{number}");
            }
            store::save(&mut cx.tx, game, picker, &names);
        }
    }
    Ok(())
}

/// Deletes a forgotten member's picks. One that is still turning keeps its names until it has shown its result.
pub async fn forget(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::Forgetting { member } = event {
        store::delete_shown(&mut cx.tx, *member);
    }
    Ok(())
}

#[derive(Serialize, Deserialize)]
pub struct RevealPick {
    game: GameId,
    handle: MessageHandle,
}

impl Job for RevealPick {
    const TAG: &'static str = "RevealPick";

    fn name(&self) -> String {
        format!("pick:{}", self.game)
    }
}

#[async_trait]
impl RunJob for RevealPick {
    async fn run(&self, cx: &mut Context) -> Result<Option<OutboxItem>> {
        let proof = cx.tx.proof(self.game).await?;
        let stored = store::load(&mut cx.tx, self.game).await?;
        let message = proof
            .zip(stored)
            .and_then(|(proof, (_, names))| Some(result(&cx.locale, &proof, &names, winner(&proof)?)));
        Ok(message.map(|message| OutboxItem::edit_or_post(self.handle.clone(), message)))
    }

    async fn after_sending(&self, cx: &mut Context, _: Receipt<'_>) -> Result<()> {
        if let Some((picker, _)) = store::load(&mut cx.tx, self.game).await?
            && cx.tx.account(picker).await?.member.user.is_none()
        {
            store::delete_shown(&mut cx.tx, picker);
        }
        Ok(())
    }
}
