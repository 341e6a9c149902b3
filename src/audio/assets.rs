//! The scores and recipes that are compiled in.

use super::notation::{self, NotationError, SourceFile};
use super::soundtrack::{ChaseTune, Tune};
use super::synth::{EffectPatch, MusicScore};
use crate::level::Place;
use crate::scene::{EFFECTS_FILE, Sound};

macro_rules! asset {
    ($file:literal) => {
        SourceFile { file: $file, body: include_str!(concat!("../../assets/audio/", $file)) }
    };
}

const SCORES: [(Tune, SourceFile<'_>); 14] = [
    (Tune::Title, asset!("music/title.txt")),
    (Tune::Place(Place::Courtyard), asset!("music/courtyard.txt")),
    (Tune::Place(Place::Cellar), asset!("music/cellar.txt")),
    (Tune::Place(Place::Street), asset!("music/street.txt")),
    (Tune::Place(Place::Roofs), asset!("music/roofs.txt")),
    (Tune::Place(Place::Pagoda), asset!("music/pagoda.txt")),
    (Tune::Place(Place::Moon), asset!("music/moon.txt")),
    (Tune::Chase(ChaseTune::Warden), asset!("music/chase.txt")),
    (Tune::Chase(ChaseTune::Fire), asset!("music/fire_chase.txt")),
    (Tune::Chase(ChaseTune::River), asset!("music/river_chase.txt")),
    (Tune::Chase(ChaseTune::Storm), asset!("music/storm_chase.txt")),
    (Tune::Chase(ChaseTune::Dawn), asset!("music/dawn_chase.txt")),
    (Tune::Morning, asset!("music/morning.txt")),
    (Tune::Ending, asset!("music/ending.txt")),
];

/// Cheap to clone: the notes are shared.
#[derive(Clone)]
pub struct AudioAssets {
    pub scores: Vec<(Tune, MusicScore)>,
    pub recipes: Vec<EffectPatch>,
}

impl AudioAssets {
    pub fn read() -> Result<Self, NotationError> {
        let instruments = notation::read_instruments(asset!("instruments.txt"))?;
        let theme = notation::read_phrases(asset!("theme.txt"))?;
        let read = |(tune, text)| Ok((tune, notation::read_score(text, &instruments, &theme)?));
        let scores = SCORES.into_iter().map(read).collect::<Result<_, NotationError>>()?;
        let effects = SourceFile { file: "effects.txt", body: EFFECTS_FILE };
        Ok(Self { scores, recipes: notation::read_recipes(effects, &instruments)? })
    }

    pub fn score(&self, wanted: Tune) -> Option<&MusicScore> {
        self.scores.iter().find(|(tune, _)| *tune == wanted).map(|(_, score)| score)
    }

    pub fn recipe(&self, sound: Sound) -> Option<&EffectPatch> {
        self.recipes.get(usize::from(sound.0))
    }
}
