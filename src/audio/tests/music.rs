//! The scores, their loops, and the blends between tunes and forms.

use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::audio::notation::{SourceFile, read_instruments, read_score};
use crate::audio::soundtrack::ChaseTune;
use crate::audio::synth::{MusicScore, NoteEvent};
use crate::level::{MusicChoice, Place};

const FORMS: [Form; 2] = [Form::Solid, Form::Spirit];
const CHASE: Tune = Tune::Chase(ChaseTune::Warden);
const MOON: Tune = Tune::Place(Place::Moon);
/// The title is an A of 440 Hz in the light and 880 Hz in the dark, the ending one of 220 Hz and
/// the chase one of 110 Hz. The moon has 1760 Hz, in only the second half of its loop.
const DRONES: [(Tune, &str); 4] = [
    (CHASE, "light sine -2 -12 0 a"),
    (MOON, "phrase late .1\nlight sine 2 -12 0 late"),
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
    let chosen = <MusicChoice as strum::VariantArray>::VARIANTS.iter().map(|&it| Tune::from(it));
    let places = <Place as strum::VariantArray>::VARIANTS.iter().map(|&place| Tune::Place(place));
    for tune in chosen.chain(places).chain([Tune::Title]).filter(|&tune| tune != Tune::Silence) {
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
fn a_chase_comes_in_at_once_and_a_silence_slowly() {
    let [chase, silence] = [CHASE, Tune::Silence].map(|tune| {
        let mut rig = drones(12);
        rig.play(Tune::Title, Form::Solid).record(1.0);
        rig.play(tune, Form::Solid).record(6.0)
    });
    let later = frames(0.6)..frames(0.7);
    assert!(strength_at(110.0, &chase[frames(0.05)..frames(0.15)]) > 0.1);
    assert!(strength_at(440.0, &chase[later.clone()]) < 0.03);
    assert!(strength_at(440.0, &silence[later]) > 0.07);
    assert!(peak(&silence[frames(5.5)..]) < 0.001);
}

#[test]
fn a_place_carries_on_after_a_chase_or_a_silence_but_not_after_a_menu() {
    let (chase, silence, title) = (CHASE, Tune::Silence, Tune::Title);
    for (between, carries_on) in
        [([chase, silence], true), ([silence; 2], true), ([chase, title], false)]
    {
        let mut rig = drones(8);
        rig.play(MOON, Form::Solid).record(4.0);
        for tune in between {
            rig.play(tune, Form::Solid).record(2.0);
        }
        let take = rig.play(MOON, Form::Solid).record(1.0);
        assert_eq!(strength_at(1760.0, &take[frames(0.9)..]) > 0.05, carries_on, "{between:?}");
    }
}

#[test]
fn rewinding_to_and_fro_over_a_cue_leaves_one_tune_playing() {
    let mut rig = drones(12);
    for tune in [MOON, CHASE].into_iter().cycle().take(40) {
        rig.play(tune, Form::Solid).record(0.05);
    }
    rig.record(2.0);
    let once = drones(12).play(CHASE, Form::Solid).record(2.0);
    let [now, once] = [rig.record(2.0), once].map(|take| rms(&take[frames(1.5)..]));
    assert!((now / once - 1.0).abs() < 0.05, "{now} against {once}");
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
