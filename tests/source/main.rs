//! The shape of the source itself: its imports, and its use of the catalogue.

mod catalogue;
mod files;
mod imports;
mod layout;
mod names;
