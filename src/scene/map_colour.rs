//! The colours of a level that is drawn as a schematic.

use super::Colour;

pub const AIR: Colour = Colour::rgb(24, 28, 66);
pub const LIT_AIR: Colour = Colour::rgb(128, 82, 40);
pub const WIND: Colour = Colour::rgb(170, 150, 255);
pub const WATER: Colour = Colour::rgb(32, 110, 190);
pub const WATER_TOP: Colour = Colour::rgb(130, 200, 255);
pub const BRICK: Colour = Colour::rgb(112, 122, 156);
pub const BRICK_TOP: Colour = Colour::rgb(222, 228, 246);
pub const GRATE: Colour = Colour::rgb(96, 200, 196);
pub const FLOOR: Colour = Colour::rgb(244, 180, 116);
pub const DANGER: Colour = Colour::rgb(255, 52, 104);
pub const GOAL: Colour = Colour::rgb(120, 255, 170);
pub const LIGHT: Colour = Colour::rgb(255, 214, 80);
pub const DEVICE: Colour = Colour::rgb(214, 190, 255);
