//! Commands tested as chats: who ran what, and what they saw. Everything goes through `handle`, on a real database.

mod arena;
mod beast;
mod beast_faults;
mod blocks;
mod candy;
mod capsule;
mod career;
mod career_faults;
#[path = "../support/database.rs"]
#[allow(dead_code)]
mod database;
mod deadlines;
#[path = "../support/dispatcher.rs"]
mod dispatcher;
mod duels;
mod faults;
mod features;
mod fixture;
mod giveaways;
mod goals;
mod harness;
mod import;
mod import_order;
mod languages;
mod lanterns;
mod large;
mod leaderboards;
mod league;
mod managers;
mod moderation;
mod nim;
mod party;
mod payday;
mod payday_party;
mod privacy;
mod proofreading;
mod released;
mod resets;
mod rewards;
mod role_sync;
mod royale;
mod schedule;
mod second_accounts;
mod settings;
mod show;
mod simulation;
mod slips;
mod snapshots;
mod story;
mod tournaments;
mod truths;
mod uploads;
mod wallets;
mod wheel;
