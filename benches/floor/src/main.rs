//! The cheapest bot that serenity makes, to hold Ludus against: `/ping` gets fixed text, and nothing is stored.

use std::env;
use std::error::Error;

use serenity::all::{
    ClientBuilder, Command, Context, CreateCommand, CreateInteractionResponse,
    CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction, Ready,
};

struct FixedText;

#[serenity::async_trait]
impl EventHandler for FixedText {
    async fn ready(&self, context: Context, _: Ready) {
        let commands = vec![CreateCommand::new("ping").description("Get fixed text")];
        Command::set_global_commands(context, commands).await.expect("the stand-in takes the command");
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let Some(command) = interaction.command() else { return };
        let reply = CreateInteractionResponseMessage::new().content("Pong.");
        let sent = command.create_response(context, CreateInteractionResponse::Message(reply)).await;
        sent.expect("the stand-in takes the reply");
    }
}

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    // With its rate limiter on, serenity would go to Discord itself.
    let api = HttpBuilder::new(env::var("DISCORD_TOKEN")?).ratelimiter_disabled(true);
    let api = api.proxy(env::var("DISCORD_API_URL")?).build();
    let mut bot = ClientBuilder::new_with_http(api, GatewayIntents::empty()).event_handler(FixedText).await?;
    Ok(bot.start().await?)
}
