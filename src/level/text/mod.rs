//! The `.piao` text format: bytes to a [`Draft`](super::Draft) and back.

mod decode;
mod read;
mod write;

pub use decode::decode;
pub use read::read;
