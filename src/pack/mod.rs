//! Packs of levels.

pub mod campaign;
