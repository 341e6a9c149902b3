//! Effects, and what sets them off.

use super::*;
use crate::audio::Chime;
use crate::audio::footsteps::{self, SPLASH, STEP};
use crate::scene::{EFFECTS_FILE, Sound};
use crate::sim::testing::play;

const HALL: &str = "
#...................E#
#P...................#
######################";

fn sound(rig: &mut TestMixer, effect: Sound, seconds: f32) -> Vec<f32> {
    rig.soundtrack.play(effect);
    rig.record(seconds)
}

fn heard(level: &str, keys: &str) -> Vec<Sound> {
    let mut soundtrack = Soundtrack::default();
    for moment in play(level, keys).0 {
        soundtrack.watch(&moment.world, &moment.events);
    }
    soundtrack.take_effects().iter().collect()
}

#[test]
fn every_effect_sounds_promptly_and_like_no_other() {
    let record = |effect| (effect, sound(&mut TestMixer::new(FULL), effect, 0.4));
    let takes: Vec<_> =
        (0..EFFECTS_FILE.matches("\neffect ").count() as u8).map(Sound).map(record).collect();
    for (index, (effect, take)) in takes.iter().enumerate() {
        assert!((0.02..0.7).contains(&peak(take)), "{effect:?} peaks at {}", peak(take));
        assert!(peak(&take[..frames(0.05)]) > 0.005, "{effect:?} is late");
        for (other, other_take) in &takes[..index] {
            assert!(correlation(take, other_take) < 0.9, "{effect:?} is like {other:?}");
        }
    }
}

#[test]
fn a_repeated_effect_varies() {
    let mut rig = TestMixer::new(FULL);
    let [first, second] = [(); 2].map(|()| sound(&mut rig, Sound::named("Jumped"), 1.0));
    assert!(correlation(&first, &second) < 0.99);
}

#[test]
fn the_longest_effects_end_in_silence() {
    for effect in [Sound::named("Won"), Sound::named("Rang"), Sound::named("Record")] {
        assert!(peak(&sound(&mut TestMixer::new(FULL), effect, 6.0)[frames(5.5)..]) < SILENT);
    }
}

#[test]
fn a_run_is_heard_as_its_events_and_footsteps() {
    assert_eq!(heard(HALL, "none:60"), []);
    assert_eq!(heard(HALL, "right:60"), [STEP]);
    assert_eq!(heard(HALL, "jump:2 none:60"), ["Jumped", "Landed"].map(Sound::named));
}

#[test]
fn a_spirit_has_no_footsteps() {
    assert_eq!(heard(&format!("light: night\n{HALL}"), "right:60"), []);
}

#[test]
fn a_spirit_splashes_as_it_lands_on_water_and_as_it_crosses() {
    let pond = "light: night
#P..................E#
#....................#
#OOOOOOOOOOOOOOOOOOOO#
######################";
    assert_eq!(heard(pond, "none:120"), [SPLASH]);
    let splashes = |keys: &str| {
        let run = play(pond, &format!("none:120 {keys}"));
        run.0[121..].iter().filter_map(|moment| footsteps::due(&moment.world)).collect::<Vec<_>>()
    };
    assert_eq!(splashes("right:60"), [SPLASH; 4]);
    assert_eq!(splashes("none:60"), []);
}

#[test]
fn a_trigger_and_a_cue_make_no_sound_of_their_own() {
    let level =
        "2,0: link hush\n5,0: link hush, music silence\n#PT..Q.........E#\n#################";
    assert_eq!(Music::of(play(level, "right:30").world(), false).tune, Tune::Silence);
    assert_eq!(heard(level, "right:30"), [STEP]);
}

#[test]
fn an_effect_is_queued_once_however_long_it_waits() {
    let mut soundtrack = Soundtrack::default();
    for _ in 0..1000 {
        soundtrack.chime(Chime::Move);
    }
    assert_eq!(soundtrack.take_effects(), SoundSet(1 << Sound::named("Move").0));
    assert_eq!(soundtrack.take_effects(), SoundSet(0));
}
