//! All that decides what a true colour looks like.

use crate::level::{Lighting, Place};
use crate::scene::Colour;
use crate::sim::Stage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Atmosphere {
    pub place: Place,
    pub palette: Palette,
}

/// The looks that a level's dark and lit pixels have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Palette {
    /// Nothing is ever dark.
    Day,
    /// The day, with shade or the sun's shadows in it.
    ShadedDay,
    /// The night, and lamplight.
    Night,
    /// The night, and the sun's first light.
    Dawn,
}

impl Atmosphere {
    pub fn of(stage: &Stage) -> Self {
        let level = &stage.level;
        let palette = match (level.lighting, level.has_sun) {
            (Lighting::Day, false) if !stage.has_shade() => Palette::Day,
            (Lighting::Day, _) => Palette::ShadedDay,
            (Lighting::Night, false) => Palette::Night,
            (Lighting::Night, true) => Palette::Dawn,
        };
        Self { place: level.place, palette }
    }

    /// The colour of a shadow that has this strength by night. By day it is much fainter.
    pub fn shadow(self, strength: f32) -> Colour {
        match self.palette {
            Palette::Night => Colour::INK.faded(strength),
            Palette::Dawn => Colour::rgb(36, 14, 56).faded(strength * 0.6),
            Palette::Day | Palette::ShadedDay => Colour::rgb(24, 32, 84).faded(strength * 0.35),
        }
    }
}
