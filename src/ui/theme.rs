//! The interface's colours.

use crate::scene::Colour;

pub const NIGHT: Colour = Colour::rgb(20, 22, 58);
pub const BORDER: Colour = Colour::rgb(106, 122, 172);
pub const TEXT: Colour = Colour::rgb(255, 243, 220);
pub const DIM: Colour = Colour::rgb(142, 152, 204);
pub const ACCENT: Colour = Colour::rgb(255, 194, 84);
pub const DANGER: Colour = Colour::rgb(255, 52, 104);
pub const OUTLINE: Colour = Colour::rgb(34, 22, 46);
pub const GOOD: Colour = Colour::rgb(120, 255, 200);
pub const PAD: Colour = Colour::rgb(190, 226, 255);
