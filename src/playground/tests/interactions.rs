use reqwest::Method;
use reqwest::multipart::{Form, Part};
use serde_json::{Value, json};
use serenity::all::{ChannelType, ComponentInteractionDataKind, ResolvedValue};

use super::puppet::{CHANNEL, Puppet, SERVER, button, row};
use crate::playground::{Callback, Channel, Failure, Member};

#[tokio::test]
async fn a_command_carries_its_caller_its_thread_and_its_resolved_options() {
    let mut bot = Puppet::start().await;
    let thread = Channel::new(SERVER, CHANNEL).thread(21);
    let bob = bot.discord.actor(&Member::new(2, "Bob").manager(), &thread);
    let gift = bob.run("gift send").with("count", 3).with("to", 1).with("at", CHANNEL).with("as", 9);

    let (interaction, answer) = bot.answer(gift, 4, json!({ "content": "Sent.", "flags": 64 })).await;

    let command = interaction.command().unwrap();
    assert!(command.member.as_ref().unwrap().permissions.unwrap().manage_guild());
    assert!(command.app_permissions.unwrap().attach_files());
    let channel = command.channel.as_ref().unwrap();
    assert_eq!((channel.kind, channel.parent_id), (ChannelType::PublicThread, Some(CHANNEL.into())));
    let ResolvedValue::SubCommand(options) = &command.data.options()[0].value else {
        panic!("no subcommand")
    };
    let value = |name| &options.iter().find(|option| option.name == name).unwrap().value;
    assert!(matches!(value("count"), ResolvedValue::Integer(3)));
    assert!(matches!(value("to"), ResolvedValue::User(user, Some(_)) if user.name == "ann"));
    assert!(matches!(value("at"), ResolvedValue::Channel(channel) if channel.id == CHANNEL));
    assert!(matches!(value("as"), ResolvedValue::Role(role) if role.id == 9));
    assert_eq!((answer.text().as_str(), answer.is_private()), ("Sent.", true));
}

#[tokio::test]
async fn a_direct_message_has_a_user_and_no_server() {
    let mut bot = Puppet::start().await;
    let bob = bot.discord.actor(&Member::new(2, "Bob"), &Channel::direct(30));

    let command = bot.answer(bob.run("ping"), 4, json!({ "content": "Pong." })).await.0.command().unwrap();

    assert_eq!((command.user.id.get(), command.guild_id), (2, None));
}

#[tokio::test]
async fn autocomplete_names_the_focused_option() {
    let mut bot = Puppet::start().await;
    let choices = json!({ "choices": [{ "name": "Hello", "value": "hello" }] });

    let (interaction, answer) = bot.answer(bot.ann.complete("gift send", "note", "he"), 8, choices).await;

    let command = interaction.autocomplete().unwrap();
    let focused = command.data.autocomplete().unwrap();
    assert_eq!((focused.name, focused.value), ("note", "he"));
    assert_eq!(answer.choices(), ["Hello"]);
}

#[tokio::test]
async fn a_menu_and_a_form_behind_a_button_update_their_message() {
    let mut bot = Puppet::start().await;
    bot.discord.keep_history();
    let menu = json!({ "type": 3, "custom_id": "size", "options": [{ "label": "Large", "value": "l" }] });
    let rows = [row(json!([button("Rename all"), button("Rename")])), row(json!([menu]))];
    let board = json!({ "content": "First", "embeds": [{ "title": "Board" }], "components": rows });
    let board = bot.answer(bot.ann.run("ping"), 4, board).await.1.message;

    let (picked, _) = bot.answer(bot.ann.pick(&board, "Large"), 7, json!({ "content": "Second" })).await;
    let picked = picked.message_component().unwrap();
    assert_eq!(picked.message.id, board.id);
    assert!(
        matches!(picked.data.kind, ComponentInteractionDataKind::StringSelect { values } if values == ["l"])
    );

    let form = form_of(&[label("Name", text_input())]);
    let (click, form) = bot.answer(bot.ann.click(&board, "Rename"), 9, form).await;
    assert_eq!(click.message_component().unwrap().data.custom_id, "rename");

    let submitted = bot.receive(bot.ann.submit(&form, &["Zed"])).await;
    bot.respond(&submitted, 7, json!({ "content": "Third" })).await;
    let filled = json!([{ "type": 18, "component": { "type": 4, "custom_id": "name", "value": "Zed" } }]);
    assert_eq!(submitted.payload["data"]["components"], filled);
    let versions: Vec<_> = bot.discord.history(board.id).iter().map(|version| version.text()).collect();
    assert_eq!(versions, ["First\nBoard", "Second\nBoard", "Third\nBoard"]);
}

#[tokio::test]
async fn a_form_is_refused_unless_it_has_one_to_five_labels_around_text_inputs() {
    let mut bot = Puppet::start().await;
    let mut with_own_label = text_input();
    with_own_label["label"] = "Name".into();
    let numbered =
        |number: u8| label("Name", json!({ "type": 4, "style": 1, "custom_id": number.to_string() }));
    let pending = bot.receive(bot.ann.run("ping")).await;

    for parts in [
        vec![],
        vec![row(json!([with_own_label]))],
        vec![label("Name", with_own_label)],
        vec![label("Name", button("Rename"))],
        vec![label("", text_input())],
        vec![label(&"n".repeat(46), text_input())],
        vec![label("Name", text_input()); 2],
        (0..6).map(numbered).collect(),
    ] {
        let response = json!({ "type": 9, "data": form_of(&parts) });
        assert_eq!(bot.call(Method::POST, &pending.callback(), response).await.0, 400, "{parts:?}");
    }
    bot.respond(&pending, 9, form_of(&[0, 1, 2, 3, 4].map(numbered))).await;
}

fn form_of(parts: &[Value]) -> Value {
    json!({ "custom_id": "form", "title": "Rename", "components": parts })
}

fn label(text: &str, component: Value) -> Value {
    json!({ "type": 18, "label": text, "component": component })
}

fn text_input() -> Value {
    json!({ "type": 4, "style": 1, "custom_id": "name" })
}

#[tokio::test]
async fn a_deferral_fixes_privacy_and_is_answered_by_its_edit() {
    let mut bot = Puppet::start().await;
    let pending = bot.receive(bot.ann.run("ping")).await;

    bot.respond(&pending, 5, json!({ "flags": 64 })).await;
    bot.call(Method::PATCH, &pending.original(), json!({ "content": "Done." })).await;
    bot.call(Method::POST, &pending.webhook(), json!({ "content": "For all." })).await;

    let answer = pending.answer.await.unwrap().unwrap();
    assert_eq!(
        (answer.callback, answer.text(), answer.is_private()),
        (Callback::DeferredReply, "Done.".into(), true)
    );
    assert_eq!(bot.discord.messages(CHANNEL)[1].private_to, None);
}

#[tokio::test]
async fn a_second_response_is_refused_and_is_a_fault_unless_the_event_came_twice() {
    let mut bot = Puppet::start().await;
    let reply = json!({ "type": 4, "data": { "content": "Pong." } });
    for (action, faults) in [(bot.ann.run("ping"), 1), (bot.ann.run("ping").twice(), 0)] {
        let pending = bot.receive(action).await;
        assert_eq!(bot.call(Method::POST, &pending.callback(), reply.clone()).await.0, 204);
        assert_eq!(bot.call(Method::POST, &pending.callback(), reply.clone()).await.1["code"], 40060);
        assert_eq!(bot.discord.take_faults().len(), faults);
    }
    assert_eq!(bot.socket.event().await["t"], "INTERACTION_CREATE");
}

#[tokio::test]
async fn a_response_after_three_seconds_is_refused() {
    let mut bot = Puppet::start().await;
    let pending = bot.receive(bot.ann.run("ping")).await;
    let callback = pending.callback();

    assert_eq!(pending.answer.await.unwrap().unwrap_err(), Failure::NoAnswer);

    let late = json!({ "type": 4, "data": { "content": "Pong." } });
    assert_eq!(bot.call(Method::POST, &callback, late).await.1["code"], 10062);
    assert_eq!(bot.discord.faults(), ["ping: no answer within 3 s", "ping: Unknown interaction (10062)"]);
}

#[tokio::test]
async fn a_token_serves_from_the_first_response_until_it_expires() {
    let mut bot = Puppet::start().await;
    let pending = bot.receive(bot.ann.run("ping")).await;
    let edit = async || bot.call(Method::PATCH, &pending.original(), json!({ "content": "Edited." })).await.1;

    assert_eq!(edit().await["code"], 10015);
    bot.respond(&pending, 4, json!({ "content": "Pong." })).await;
    assert_eq!(edit().await["content"], "Edited.");
    bot.discord.expire_tokens();
    assert_eq!(edit().await["code"], 50027);
}

#[tokio::test]
async fn what_a_client_would_not_offer_is_impossible() {
    let mut bot = Puppet::start().await;
    let plain = bot.answer(bot.ann.run("ping"), 4, json!({ "content": "Pong." })).await.1.message;

    for action in
        [bot.ann.run("pong"), bot.ann.run("ping").with("loud", true), bot.ann.click(&plain, "Again")]
    {
        assert!(matches!(action.await, Err(Failure::Impossible(_))));
    }
}

#[tokio::test]
async fn an_update_keeps_only_the_files_that_it_lists() {
    let mut bot = Puppet::start().await;
    let payload = json!({ "content": "Board", "components": [row(json!([button("Next")]))] });
    let picture = Part::bytes(b"pixels".as_slice()).file_name("board.png");
    let form = Form::new().text("payload_json", payload.to_string()).part("files[0]", picture);
    let path = format!("/channels/{CHANNEL}/messages");
    bot.request(Method::POST, &path).multipart(form).send().await.unwrap();
    let board = bot.discord.messages(CHANNEL).remove(0);

    let listing = json!({ "content": "Kept", "attachments": [{ "id": board.files[0].id.to_string() }] });
    let kept = bot.answer(bot.ann.click(&board, "Next"), 7, listing).await.1.message;
    let dropped = bot.answer(bot.ann.click(&board, "Next"), 7, json!({ "content": "Lost" })).await.1.message;

    assert_eq!((&kept.files, dropped.files.len()), (&board.files, 0));
}
