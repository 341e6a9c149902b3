//! The decorations that are about the whole level: its weather, sky, music and automatic scenery.

use std::mem::discriminant;

use enumset::EnumSet;

use super::decoration::{Decoration, Scatter, Weather};
use super::script::MusicChoice;
use super::units::Hundredths;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ambience {
    /// `None` leaves it to the place.
    pub weather: Option<EnumSet<Weather>>,
    pub dawn: Hundredths,
    /// `None` leaves it to the place.
    pub music: Option<MusicChoice>,
    pub scatter: Scatter,
}

impl Ambience {
    /// Lines of weather add up. Of any other, the last wins.
    pub fn of(decorations: &[Decoration]) -> Self {
        let mut ambience = Self::default();
        for decoration in decorations {
            match *decoration {
                Decoration::Weather(kinds) => *ambience.weather.get_or_insert_default() |= kinds,
                Decoration::Dawn(dawn) => ambience.dawn = dawn,
                Decoration::Music(music) => ambience.music = Some(music),
                Decoration::Scatter(scatter) => ambience.scatter = scatter,
                Decoration::Scenery(_) | Decoration::Water(_) => {}
            }
        }
        ambience
    }

    /// Changes only the decorations that say otherwise.
    pub fn write_to(self, decorations: &mut Vec<Decoration>) {
        let old = Self::of(decorations).decorations();
        for (old, new) in old.into_iter().zip(self.decorations()).filter(|(old, new)| old != new) {
            let kind = old.as_ref().or(new.as_ref()).map(discriminant);
            let is_replaced = |decoration: &Decoration| Some(discriminant(decoration)) == kind;
            let index = decorations.iter().position(is_replaced).unwrap_or(decorations.len());
            decorations.retain(|decoration| !is_replaced(decoration));
            decorations.splice(index..index, new);
        }
    }

    /// `None` for each that needs no line.
    fn decorations(self) -> [Option<Decoration>; 4] {
        let usual = Self::default();
        let or_clear =
            |kinds: EnumSet<_>| if kinds.is_empty() { Weather::Clear.into() } else { kinds };
        [
            self.weather.map(or_clear).map(Decoration::Weather),
            (self.dawn != usual.dawn).then_some(Decoration::Dawn(self.dawn)),
            self.music.map(Decoration::Music),
            (self.scatter != usual.scatter).then_some(Decoration::Scatter(self.scatter)),
        ]
    }
}
