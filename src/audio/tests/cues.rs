//! The music that a level's cues ask for.

use strum::VariantArray;

use super::*;
use crate::level::{MusicChoice, Place};
use crate::sim::testing::{Run, play};
use crate::sim::{Event, World};

const CELLAR: Tune = Tune::Place(Place::Cellar);
/// A chase begins before the checkpoint, and the music stops between that and the spikes.
const LEVEL: &str = "place: cellar
3,0: music chase
9,0: music silence
#P.Q..C..Q..^.E#
################";

fn tune(world: &World) -> Tune {
    Music::of(world, false).tune
}

/// Each tune in turn.
fn tunes(run: &Run) -> Vec<Tune> {
    let mut tunes: Vec<_> = run.0.iter().map(|moment| tune(&moment.world)).collect();
    tunes.dedup();
    tunes
}

#[test]
fn every_choice_but_silence_has_a_score_of_its_own() {
    for (index, &choice) in MusicChoice::VARIANTS.iter().enumerate() {
        assert_eq!(ASSETS.score(choice.into()).is_none(), choice == MusicChoice::Silence);
        let earlier = &MusicChoice::VARIANTS[..index];
        assert!(earlier.iter().all(|&other| Tune::from(other) != choice.into()), "{choice:?}");
    }
}

#[test]
fn a_death_brings_back_the_music_of_the_checkpoint() {
    let run = play(LEVEL, "right:80 none:40");
    assert_eq!(run.count(Event::Respawned), 1);
    assert_eq!(
        tunes(&run),
        [CELLAR, Tune::from(MusicChoice::Chase), Tune::Silence, Tune::from(MusicChoice::Chase)]
    );
}

#[test]
fn going_back_to_before_a_cue_brings_back_the_place_s_tune() {
    assert_eq!(
        tunes(&play(LEVEL, "right:18 restart:1")),
        [CELLAR, Tune::from(MusicChoice::Chase), CELLAR]
    );
}
