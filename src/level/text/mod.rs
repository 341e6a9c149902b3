//! The `.piao` text format: bytes to a [`LevelText`](super::Draft) and back.

mod decode;
mod fingerprint;
mod read;
mod write;

pub use decode::decode;
pub use read::read;
