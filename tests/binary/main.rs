//! The real `ludus` binary, over loopback sockets, against the stand-in for Discord.
#![cfg(unix)]

#[path = "../support/database.rs"]
#[allow(dead_code)]
mod database;
mod play;
mod process;
mod rig;
mod roles;

mod avatars;
mod backups;
mod bad_day;
mod beast;
mod boards;
mod command_line;
mod crashes;
mod delivery;
mod doctor;
mod env_file;
mod game_night;
mod games;
mod gateway;
mod import;
mod locked_threads;
mod manual_pictures;
mod postgres;
mod postgres_link;
mod priorities;
mod refused_databases;
mod released;
mod reminders;
mod removal;
mod sending;
mod strain;
mod tls;
