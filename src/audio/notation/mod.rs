//! Reads the text formats of instruments, scores and effects, which `docs/sound.md` describes.

mod instruments;
mod line;
mod part;
mod phrase;
mod recipe;
mod score;

pub use instruments::read_instruments;
pub use line::{NotationError, SourceFile};
pub use phrase::read_phrases;
pub use recipe::read_recipes;
pub use score::read_score;
