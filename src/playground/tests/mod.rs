//! The stand-in, tested over its sockets by a bot whose every move the test makes.

mod gateway;
mod interactions;
mod page;
mod puppet;
mod rest;
