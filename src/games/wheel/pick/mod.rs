//! `/wheel pick`: a free spin over typed names.

pub mod store;

use crate::hall::Receipt;
use crate::hall::unknown;
use crate::rules::dice::SealedDice;
use async_trait::async_trait;
use serde::{Deserialize, Serialize};

use super::picture::SPIN_TIME;
use super::rules::MOST_SECTORS;
use super::{name_wheel, spin};
use crate::chat::address::Address;
use crate::chat::colour;
use crate::chat::control::Control;
use crate::chat::reply::{Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, bold, escape, joined, paragraphs, quote};
use crate::hall::controls::verify_button;
use crate::hall::proofs::{DrawKind, ProofKind, revealed, sealed};
use crate::hall::{Context, Options, Outgoing, Result, RunJob, ensure};
use crate::rules::dice::Dice;
use crate::rules::event::Event;
use crate::rules::ids::GameId;
use crate::rules::name::{Name, STRUCK};
use crate::rules::proof::Proof;
use crate::rules::tags::{Kind, Purpose};
use crate::rules::typed::choices;
use crate::store::Job;
use crate::words::{Phrase, Words};
use crate::{controls, phrase, say};

const KIND: Kind = Kind::new("pick");
const NAME_DRAW: Purpose = Purpose::new("name");

controls! {
    "pick-again" PickAgain { after: GameId },
}

pub fn proof_kind() -> ProofKind {
    let draw = DrawKind::between(NAME_DRAW, 2, MOST_SECTORS, |draw| {
        phrase!("pick-draw", nth = draw.nth(), of = draw.bound)
    });
    ProofKind { kind: KIND, title: phrase!("pick-title"), draws: vec![draw] }
}

pub async fn from_typed(cx: &mut Context, request: &Request) -> Result<Reply> {
    let typed = choices::read(request.need("names")?, cx.dialects());
    ensure((2..=MOST_SECTORS).contains(&typed.len()), || {
        phrase!("pick-count", count = typed.len(), most = MOST_SECTORS)
    })?;
    let name = |typed: &String| {
        Name::new(typed)
            .map_err(|fault| phrase!("pick-bad-name", typed = quote(typed), fault = Phrase::from(fault)))
    };
    let names = typed.iter().map(|typed| Ok(name(typed)?.to_string())).collect::<Result<Vec<_>>>()?;
    Ok(Reply::Public(pick(cx, request, names).await?))
}

/// Each pick keeps its message, so the order in which names came out can be read off.
pub async fn again(cx: &mut Context, request: &Request, PickAgain { after }: PickAgain) -> Result<Reply> {
    let (picker, mut names) = store::load(&mut cx.tx, after).await?.ok_or_else(|| phrase!("long-gone"))?;
    ensure(cx.tx.find(request.caller.id).await? == Some(picker), || phrase!("pick-not-yours"))?;
    let winner = cx.tx.proof(after).await?.and_then(|proof| winner(&proof)).filter(|_| names.len() > 2);
    names.remove(winner.ok_or_else(unknown)?);
    ensure(cx.is_first_press(format!("again {after}")).await?, || phrase!("pick-spun-already"))?;
    Ok(Reply::Public(pick(cx, request, names).await?))
}

async fn pick(cx: &mut Context, request: &Request, names: Vec<String>) -> Result<Message> {
    cx.ensure_on(&spin::switch(), request.venue.home).await?;
    cx.ensure_allowed(&names.iter().map(String::as_str).collect::<Vec<_>>()).await?;
    let me = cx.tx.enrol(&request.caller).await?;
    // The secret whose hash the member has seen is kept for their next spin.
    let mut dice = SealedDice::new((cx.new_secret)(), request.id);
    let (game, winner) = (cx.tx.next_game().await?, dice.below(names.len(), NAME_DRAW));
    let proof = Proof::new(game, KIND, &dice, Vec::new());
    cx.tx.save_proof(&proof)?;
    store::save(&mut cx.tx, game, me.key, &names);
    if !cx.shows_pictures(request.may_attach) {
        return Ok(result(&cx.words, &proof, &names, winner));
    }
    cx.tx.schedule(&RevealPick { game, address: request.address_of_reply() }, cx.tx.now + SPIN_TIME);
    let words = &cx.words;
    let text = say!(words, "pick-turning", member = bold(&me.name), count = names.len());
    Ok(Message::card(colour::GOLD, say!(words, "spin-turning-title"), text)
        .footer(sealed(words, game, &proof.secret))
        .picture(name_wheel::spinning(words, &names, winner)))
}

fn winner(proof: &Proof) -> Option<usize> {
    proof.draws.first().map(|draw| draw.value as usize)
}

fn result(words: &Words, proof: &Proof, names: &[String], winner: usize) -> Message {
    let numbered = (1..).zip(names).map(|(number, name)| format!("{number}. {}", escape(name)));
    let text =
        paragraphs([say!(words, "pick-won", name = bold(&names[winner])), aside(joined(numbered, " · "))]);
    let again = PickAgain { after: proof.game }.button("🎡", say!(words, "pick-again")).primary();
    Message::card(colour::GOLD, say!(words, "spin-stopped-title"), text)
        .footer(revealed(words, proof))
        .picture(name_wheel::resting(words, names, winner))
        .buttons((names.len() > 2).then_some(again).into_iter().chain([verify_button(words, proof.game)]))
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

/// A wheel that is still turning keeps its names until it has shown its result.
pub async fn forget(cx: &mut Context, event: &Event) -> Result<()> {
    if let Event::Forgetting { member } = event {
        store::delete_shown(&mut cx.tx, *member);
    }
    Ok(())
}

#[derive(Serialize, Deserialize)]
pub struct RevealPick {
    game: GameId,
    address: Address,
}

impl Job for RevealPick {
    const TAG: &'static str = "RevealPick";

    fn name(&self) -> String {
        format!("pick:{}", self.game)
    }
}

#[async_trait]
impl RunJob for RevealPick {
    async fn run(&self, cx: &mut Context) -> Result<Option<Outgoing>> {
        let (proof, stored) = (cx.tx.proof(self.game).await?, store::load(&mut cx.tx, self.game).await?);
        let message = proof
            .zip(stored)
            .and_then(|(proof, (_, names))| Some(result(&cx.words, &proof, &names, winner(&proof)?)));
        Ok(message.map(|message| Outgoing::edit_or_post(self.address.clone(), message)))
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
