//! What the game keeps on disk for the player.

mod safe_write;

pub use safe_write::{check_writable, write_safely};
