//! `/verify`

use crate::chat::reply::{Choice, File, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{aside, escape, joined, lines, paragraphs, quote};
use crate::chat::{colour, limits};
use crate::hall::balances::prize;
use crate::hall::components::Verify;
use crate::hall::proofs::DescribedDraw;
use crate::hall::{Context, Feature, HelpPage, Result, command, component, suggested};
use crate::i18n::LocalisedText;
use crate::input::number::whole_number;
use crate::rules::dice::Secret;
use crate::rules::ids::GameId;
use crate::rules::proof::Proof;
use crate::rules::tags::Kind;
use crate::{localised, options, say};

const DRAWS_SHOWN: usize = 36;

options! {
    struct VerifyGame { game: String = suggested(suggest) }
}

pub fn feature() -> Feature {
    Feature::new("verify")
        .command(command("verify", verify).reads_only())
        .components([component(press).reads_only().private()])
        .help_page(HelpPage {
            name: "fairness".to_owned(),
            emoji: "🔍",
            title: localised!("fairness-topic"),
            lesson: |locale, _| say!(locale, "fairness-lesson"),
            starter: None,
            on_first_page: None,
        })
}

async fn verify(cx: &mut Context, _: &Request, asked: VerifyGame) -> Result<Reply> {
    let typed = &asked.game;
    let game = game_number(typed).ok_or_else(|| localised!("verify-not-a-number", typed = quote(typed)))?;
    Ok(Reply::Public(look_up(cx, game).await?))
}

async fn press(cx: &mut Context, _: &Request, Verify { game }: Verify) -> Result<Reply> {
    Ok(Reply::Private(look_up(cx, game).await?))
}

async fn suggest(cx: &mut Context, request: &Request) -> Result<Reply> {
    let newest = game_number(request.typed()).unwrap_or(GameId(i64::MAX));
    let proofs = cx.tx.proofs_up_to(newest, limits::ENTRIES).await?;
    let choice =
        |(game, kind): &(GameId, Kind)| Choice { label: title(cx, *game, kind), value: game.to_string() };
    Ok(Reply::Choices(proofs.iter().map(choice).collect()))
}

/// Reads `12`, `#12`, `Game 12` in any language, and a whole footer pasted in.
fn game_number(typed: &str) -> Option<GameId> {
    let number = typed.trim_start_matches(|c: char| !c.is_numeric() && c != '-').split_whitespace().next()?;
    whole_number(number).filter(|number| *number > 0).map(GameId)
}

async fn look_up(cx: &mut Context, game: GameId) -> Result<Message> {
    if let Some(proof) = cx.tx.proof(game).await? {
        let mut notes = Vec::new();
        for note in &cx.registry.proof_notes {
            notes.extend(note.invoke(&mut cx.tx, &proof).await?.map(|note| cx.locale.say(&note)));
        }
        return replay(cx, &proof, lines(notes));
    }
    let hash = running_secret(cx, game).await?.commitment();
    let title = format!("🔍 {}", say!(cx.locale, "footer-game", game = game));
    Ok(Message::card(colour::HALL, title, say!(cx.locale, "verify-still-secret", hash = hash)))
}

async fn running_secret(cx: &mut Context, game: GameId) -> Result<Secret> {
    if let Some(table) = cx.tx.table(game).await? {
        cx.registry.proof_kind(&table.kind).ok_or_else(|| localised!("verify-no-dice", game = game))?;
        return Ok(table.state.dice.secret);
    }
    for find in &cx.registry.running_secrets {
        if let Some(secret) = find.invoke(&mut cx.tx, &game).await? {
            return Ok(secret);
        }
    }
    Err(localised!("verify-no-proof", game = game).into())
}

fn title(cx: &Context, game: GameId, kind: &Kind) -> String {
    match cx.registry.proof_kind(kind) {
        Some(known) => say!(cx.locale, "verify-game", game = game, title = &known.title),
        None => say!(cx.locale, "footer-game", game = game),
    }
}

fn replay(cx: &Context, proof: &Proof, notes: String) -> Result<Message> {
    let locale = &cx.locale;
    let name = format!("ludus-game-{}.json", proof.game);
    let findings = match cx.registry.replay(proof) {
        Ok(meanings) => paragraphs([
            say!(locale, "verify-holds", draws = meanings.len()),
            lines([draws(cx, proof, &meanings), notes]),
        ]),
        Err(flaw) => say!(locale, "verify-fails", flaw = LocalisedText::from(flaw)),
    };
    let values = say!(
        locale,
        "verify-values",
        hash = &proof.commitment,
        secret = proof.secret.reveal(),
        seal = &proof.seal
    );
    let text = paragraphs([findings, values, say!(locale, "verify-yourself", file = &name)]);
    let message = Message::card(colour::HALL, format!("🔍 {}", title(cx, proof.game, &proof.kind)), text);
    Ok(Message { file: Some(File { name, bytes: serde_json::to_vec_pretty(proof)?.into() }), ..message })
}

fn draws(cx: &Context, proof: &Proof, meanings: &[DescribedDraw]) -> String {
    let locale = &cx.locale;
    let told = meanings.iter().enumerate().filter(|(_, draw)| !draw.is_routine);
    let shown: Vec<String> = told
        .take(DRAWS_SHOWN)
        .map(|(counter, draw)| say!(locale, "verify-draw", counter = counter, meaning = &draw.meaning))
        .collect();
    let left_out = meanings.len() - shown.len();
    let setting = match &proof.setting[..] {
        [] => String::new(),
        _ if let Some(note) = cx.registry.proof_kind(&proof.kind).and_then(|it| it.setting_note.as_ref()) => {
            locale.say(note)
        }
        rules => {
            say!(locale, "verify-setting", setting = joined(rules.iter().map(|line| escape(line)), " · "))
        }
    };
    lines([
        setting,
        lines(shown),
        proof
            .prize()
            .map(|sector| say!(locale, "verify-prize", prize = prize(locale, sector)))
            .unwrap_or_default(),
        if left_out > 0 { aside(say!(locale, "verify-rest", draws = left_out)) } else { String::new() },
    ])
}
