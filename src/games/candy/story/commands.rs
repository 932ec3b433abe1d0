//! Adding, listing and removing scenes.

use super::{import, store, view};
use crate::chat::limits;
use crate::chat::reply::{Choice, File, Message, Reply};
use crate::chat::request::Request;
use crate::chat::text::{lines, quote, shorten};
use crate::games::candy::components::{ClearScenes, ScenePage};
use crate::games::candy::rules::scene::{BadScene, Effect, MAX_CAST, MAX_SCENE_LEN, MAX_SCENES, SceneLine};
use crate::games::candy::rules::{scene_file, simulator_markup};
use crate::hall::components::{Cancel, confirmation};
use crate::hall::{
    Command, ComponentRoute, Context, EnumChoice, Result, command, component, ensure, file_command, group,
    suggested,
};
use crate::i18n::LocalisedText;
use crate::input::likeness::fold_accents;
use crate::input::number::whole_number;
use crate::{localised, options, say};

options! {
    struct AddScene { text: String, effect: Effect }
    struct RemoveScene { scene: String = suggested(suggest) }
    struct Builtin { on: bool }
}

pub fn declare() -> Command {
    let subcommands = [
        command("add", add),
        command("list", list).reads_only(),
        command("remove", remove),
        command("clear", ask_to_clear).reads_only(),
        file_command::<import::SceneFile>("import").only_asking(),
        command("export", export).reads_only(),
        command("builtin", builtin),
    ];
    group("story", subcommands).for_managers().private()
}

pub fn components() -> [ComponentRoute; 4] {
    [
        component(turn_page).for_managers().reads_only(),
        component(clear).managing("story clear"),
        component(import::confirm).managing("story import"),
        component(import::cancel).for_managers(),
    ]
}

async fn add(cx: &mut Context, _: &Request, AddScene { text, effect }: AddScene) -> Result<Reply> {
    let text = simulator_markup::with_entrants(&text)?;
    cx.ensure_allowed(&[&text]).await?;
    let mut reading = vec![(1, SceneLine::new(effect, &text))];
    scene_file::fit(
        &mut reading,
        &store::scenes(&mut cx.tx).await?.into_iter().map(|(_, it)| it).collect::<Vec<_>>(),
    );
    let scene = reading.remove(0).1?;
    let number = store::add(&mut cx.tx, std::slice::from_ref(&scene)).await?;
    Ok(Reply::Private(view::added(&cx.locale, number, &scene)))
}

async fn list(cx: &mut Context, _: &Request) -> Result<Reply> {
    Ok(Reply::Private(page(cx, 0).await?))
}

async fn turn_page(cx: &mut Context, _: &Request, to: ScenePage) -> Result<Reply> {
    Ok(Reply::Update(page(cx, to.page).await?))
}

async fn page(cx: &mut Context, page: usize) -> Result<Message> {
    let scenes = store::scenes(&mut cx.tx).await?;
    let has_builtin = store::has_builtin(&mut cx.tx).await?;
    Ok(view::list(&cx.locale, &scenes, has_builtin, page))
}

/// Removes a scene, found by its number or by words that no other scene has.
async fn remove(cx: &mut Context, _: &Request, RemoveScene { scene }: RemoveScene) -> Result<Reply> {
    let typed = &scene;
    let scenes = store::scenes(&mut cx.tx).await?;
    let found = matching(&scenes, typed);
    let whole = found.iter().find(|(_, scene)| fold_accents(&scene.text) == fold_accents(typed));
    let &&(number, ref scene) = whole
        .or(found.first().filter(|_| found.len() == 1))
        .ok_or_else(|| localised!("story-not-found", typed = quote(typed), count = found.len()))?;
    store::remove(&mut cx.tx, number..=number).await?;
    cx.audit_entry.before("text", &*scene.text).is_discreet = true;
    Ok(Reply::Private(Message::plain(lines([
        say!(cx.locale, "story-removed"),
        view::entry(&cx.locale, number, scene),
    ]))))
}

async fn suggest(cx: &mut Context, request: &Request) -> Result<Reply> {
    let scenes = store::scenes(&mut cx.tx).await?;
    let choice = |(number, scene): &(i64, SceneLine)| Choice {
        label: shorten(&format!("#{number} {}", scene.text), limits::ID),
        value: number.to_string(),
    };
    Ok(Reply::Choices(
        matching(&scenes, request.typed()).into_iter().take(limits::ENTRIES).map(choice).collect(),
    ))
}

fn matching<'a>(scenes: &'a [(i64, SceneLine)], typed: &str) -> Vec<&'a (i64, SceneLine)> {
    let first = typed.trim().strip_prefix('#').and_then(|rest| rest.split_whitespace().next());
    let number = whole_number(first.unwrap_or(typed));
    let words = fold_accents(typed);
    let fits = |(own, scene): &&(i64, SceneLine)| {
        number.map_or_else(|| fold_accents(&scene.text).contains(&words), |it| it == *own)
    };
    scenes.iter().filter(fits).collect()
}

async fn ask_to_clear(cx: &mut Context, _: &Request) -> Result<Reply> {
    let scenes = store::scenes(&mut cx.tx).await?;
    let locale = &cx.locale;
    let &(up_to, _) = scenes.last().ok_or_else(|| localised!("story-none"))?;
    let question = Message::plain(say!(locale, "story-clear-question", count = scenes.len()));
    Ok(Reply::Private(question.buttons(confirmation(locale, &ClearScenes { up_to }, &Cancel {}))))
}

async fn clear(cx: &mut Context, _: &Request, ClearScenes { up_to }: ClearScenes) -> Result<Reply> {
    Ok(match store::remove(&mut cx.tx, 0..=up_to).await? {
        0 => Reply::Acknowledge,
        count => {
            cx.audit_entry.before("scenes", count as usize);
            Reply::Update(Message::plain(say!(cx.locale, "story-cleared", count = count)))
        }
    })
}

async fn export(cx: &mut Context, _: &Request) -> Result<Reply> {
    let scenes = store::scenes(&mut cx.tx).await?;
    ensure(!scenes.is_empty(), || localised!("story-none"))?;
    let text = scene_file::write(scenes.iter().map(|(_, scene)| scene));
    let file = Some(File { name: "ludus-scenes.txt".to_owned(), bytes: text.into_bytes().into() });
    Ok(Reply::Private(Message {
        file,
        ..Message::plain(say!(cx.locale, "story-exported", count = scenes.len()))
    }))
}

async fn builtin(cx: &mut Context, _: &Request, Builtin { on }: Builtin) -> Result<Reply> {
    cx.audit_entry.before("on", store::has_builtin(&mut cx.tx).await?);
    cx.tx.save_server_setting(store::BuiltinScenes(on));
    Ok(Reply::Private(Message::plain(say!(cx.locale, "story-builtin", on = on))))
}

impl From<BadScene> for LocalisedText {
    fn from(fault: BadScene) -> Self {
        localised!(
            "story-bad-scene",
            fault = fault.to_string(),
            longest = MAX_SCENE_LEN,
            cast = MAX_CAST,
            most = MAX_SCENES
        )
    }
}

impl EnumChoice for Effect {
    fn label(value: String) -> LocalisedText {
        localised!("choice-effect", value = value)
    }
}
