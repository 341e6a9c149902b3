//! The scores, their loops, and the blends between tunes and forms.

use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::audio::notation::{SourceFile, read_instruments, read_score};
use crate::audio::synth::{MusicScore, NoteEvent};
use crate::level::Place;

const FORMS: [Form; 2] = [Form::Solid, Form::Spirit];
/// The title is an A of 440 Hz in the light and 880 Hz in the dark, and the ending one of 220 Hz.
const DRONES: [(Tune, &str); 2] = [
    (Tune::Title, "light sine 0 -12 0 a\ndark sine 1 -12 0 a"),
    (Tune::Ending, "light sine -1 -12 0 a"),
];

/// Plays pure tones, which can be told apart by measurement, in loops of `beats` seconds.
fn drones(beats: u32) -> TestMixer {
    let instruments =
        read_instruments(SourceFile { file: "", body: "instrument sine 0.05 0.5\nratios 1" })
            .unwrap();
    let scores = DRONES.map(|(tune, parts)| {
        let body = &format!("key A4 tempo 60 beats {beats} bars 1\nphrase a 1\n{parts}");
        let score = read_score(SourceFile { file: "", body }, &instruments, &Default::default());
        (tune, score.unwrap())
    });
    TestMixer::with(AudioAssets { scores: scores.into(), ..ASSETS.clone() }, FULL)
}

/// The first and last `kept` of a score, joined: a short loop with the same seam.
fn without_middle(score: &MusicScore, kept: Duration) -> MusicScore {
    let cut = score.length - 2 * kept;
    let shorten = |notes: &[NoteEvent]| -> Arc<[NoteEvent]> {
        let head = notes.iter().filter(|note| note.start < kept).cloned();
        let tail = notes.iter().filter(|note| note.start >= kept + cut);
        head.chain(tail.map(|note| NoteEvent { start: note.start - cut, ..note.clone() })).collect()
    };
    MusicScore { length: 2 * kept, light: shorten(&score.light), dark: shorten(&score.dark) }
}

#[test]
fn every_tune_has_a_loop_of_45_to_90_seconds() {
    let places = <Place as strum::VariantArray>::VARIANTS.iter().map(|&place| Tune::Place(place));
    for tune in [Tune::Title, Tune::Ending].into_iter().chain(places) {
        assert!((45..90).contains(&ASSETS.score(tune).unwrap().length.as_secs()), "{tune:?}");
    }
}

#[test]
fn the_dark_is_another_and_a_softer_edged_arrangement_of_about_the_same_loudness() {
    for &(tune, _) in &ASSETS.scores {
        let [light, dark] = FORMS.map(|form| TestMixer::new(FULL).play(tune, form).record(4.0));
        assert!(correlation(&light, &dark) < 0.5, "{tune:?}");
        assert!(peak(&edges(&dark)) < peak(&edges(&light)), "{tune:?}");
        assert!((0.4..2.5).contains(&(rms(&dark) / rms(&light))), "{tune:?}");
    }
}

#[test]
fn no_seam_has_a_sharper_edge_than_the_music_around_it() {
    for (tune, score) in &ASSETS.scores {
        let scores = vec![(*tune, without_middle(score, Duration::from_secs(4)))];
        let assets = AudioAssets { scores, ..ASSETS.clone() };
        for form in FORMS {
            let take = TestMixer::with(assets.clone(), FULL).play(*tune, form).record(8.5);
            let (before, seam) = (&take[..frames(7.99)], &take[frames(7.99)..frames(8.02)]);
            // The first notes fade in, so those after the seam may be a little the strongest.
            assert!(peak(&edges(seam)) < 2.0 * peak(&edges(before)), "{tune:?}, {form:?}");
            assert!(rms(&take[frames(8.0)..]) > 0.01, "{tune:?}, {form:?} stops");
        }
    }
}

#[test]
fn a_pure_tone_stays_pure_across_a_seam() {
    let take = drones(1).play(Tune::Title, Form::Solid).record(3.5);
    let sharpest_of_a_sine = peak(&take) * (TAU * 440.0 / SAMPLE_RATE as f32).powi(2);
    assert!(peak(&edges(&take)) < 1.1 * sharpest_of_a_sine);
    assert!(rms(&take[frames(3.0)..]) > 0.05);
}

#[test]
fn the_same_tune_carries_on() {
    let whole = TestMixer::new(FULL).play(Tune::Title, Form::Solid).record(2.0);
    let mut rig = TestMixer::new(FULL);
    let halves = [(); 2].map(|()| rig.play(Tune::Title, Form::Solid).record(1.0)).concat();
    assert!(correlation(&whole, &halves) > 0.999);
}

#[test]
fn a_change_of_tune_or_form_crossfades() {
    let changes = [(Tune::Ending, Form::Solid, 220.0), (Tune::Title, Form::Spirit, 880.0)];
    for (tune, form, hertz) in changes {
        let mut rig = drones(12);
        rig.play(Tune::Title, Form::Solid).record(1.0);
        let take = rig.play(tune, form).record(3.0);
        let (during, after) = (&take[frames(0.3)..frames(0.4)], &take[frames(2.9)..]);
        assert!(strength_at(440.0, during) > 0.05 && strength_at(hertz, during) > 0.05);
        assert!(strength_at(440.0, after) < 0.005 && strength_at(hertz, after) > 0.1);
    }
}

#[test]
fn rapid_changes_of_form_do_not_flutter() {
    let mut rig = drones(12);
    let forms = FORMS.into_iter().cycle().take(50);
    let takes: Vec<_> = forms.map(|form| rig.play(Tune::Title, form).record(0.1)).collect();
    let settled = takes[40..].concat();
    let levels: Vec<_> = settled.chunks(frames(0.025)).map(|at| strength_at(440.0, at)).collect();
    assert!(levels.iter().all(|&level| level > 0.85 * peak(&levels)), "{levels:?}");
}
