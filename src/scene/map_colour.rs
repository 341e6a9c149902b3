//! The colours of a level that is drawn at a pixel to a cell.

use super::Colour;

pub const AIR: Colour = Colour::rgb(30, 32, 72);
pub const LIT_AIR: Colour = Colour::rgb(150, 92, 48);
pub const WIND: Colour = Colour::rgb(70, 74, 150);
pub const WATER: Colour = Colour::rgb(40, 120, 150);
pub const BRICK: Colour = Colour::rgb(150, 158, 200);
pub const FLOOR: Colour = Colour::rgb(196, 132, 84);
pub const DANGER: Colour = Colour::rgb(255, 52, 104);
pub const GOAL: Colour = Colour::rgb(120, 255, 200);
pub const DEVICE: Colour = Colour::rgb(255, 234, 156);
