//! The scores and recipes that are compiled in.

use rustc_hash::FxHashMap;

use super::effect::Effect;
use super::notation::{self, Fault, Text};
use super::soundtrack::Tune;
use super::synth::{Recipe, Score};
use crate::level::Place;

macro_rules! asset {
    ($file:literal) => {
        Text { file: $file, body: include_str!(concat!("../../assets/audio/", $file)) }
    };
}

const SCORES: [(Tune, Text<'_>); 8] = [
    (Tune::Title, asset!("music/title.txt")),
    (Tune::Place(Place::Courtyard), asset!("music/courtyard.txt")),
    (Tune::Place(Place::Cellar), asset!("music/cellar.txt")),
    (Tune::Place(Place::Street), asset!("music/street.txt")),
    (Tune::Place(Place::Roofs), asset!("music/roofs.txt")),
    (Tune::Place(Place::Pagoda), asset!("music/pagoda.txt")),
    (Tune::Place(Place::Moon), asset!("music/moon.txt")),
    (Tune::Ending, asset!("music/ending.txt")),
];

/// Cheap to clone: the notes are shared.
#[derive(Clone)]
pub struct Library {
    pub scores: Vec<(Tune, Score)>,
    pub recipes: FxHashMap<Effect, Recipe>,
}

impl Library {
    pub fn read() -> Result<Self, Fault> {
        let band = notation::read_band(asset!("instruments.txt"))?;
        let theme = notation::read_phrases(asset!("theme.txt"))?;
        let read = |(tune, text)| Ok((tune, notation::read_score(text, &band, &theme)?));
        Ok(Self {
            scores: SCORES.into_iter().map(read).collect::<Result<_, Fault>>()?,
            recipes: notation::read_recipes(asset!("effects.txt"), &band)?,
        })
    }

    pub fn score(&self, wanted: Tune) -> Option<&Score> {
        self.scores.iter().find(|(tune, _)| *tune == wanted).map(|(_, score)| score)
    }

    pub fn recipe(&self, effect: Effect) -> Option<&Recipe> {
        self.recipes.get(&effect)
    }
}
