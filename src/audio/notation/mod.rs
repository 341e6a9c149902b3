//! Reads the text formats of instruments, scores and effects, which `docs/sound.md` describes.

mod band;
mod line;
mod part;
mod phrase;
mod recipe;
mod score;

pub use band::read_band;
pub use line::{Fault, Text};
pub use phrase::read_phrases;
pub use recipe::read_recipes;
pub use score::read_score;
