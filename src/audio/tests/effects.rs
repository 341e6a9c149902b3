//! Effects, and what sets them off.

use enumset::EnumSet;

use super::*;
use crate::audio::Chime;
use crate::audio::effect::Effect;
use crate::sim::testing::play;

const HALL: &str = "
#...................E#
#P...................#
######################";

fn sound(rig: &mut TestMixer, effect: Effect, seconds: f32) -> Vec<f32> {
    rig.mixer.apply(MixRequest { music: None, effects: effect.into(), volumes: FULL });
    rig.render(seconds)
}

fn heard(level: &str, keys: &str) -> EnumSet<Effect> {
    let mut soundtrack = Soundtrack::default();
    for moment in play(level, keys).0 {
        soundtrack.watch(&moment.world, &moment.events);
    }
    soundtrack.take_effects()
}

#[test]
fn every_effect_sounds_promptly_and_like_no_other() {
    let record = |effect| (effect, sound(&mut TestMixer::new(FULL), effect, 0.4));
    let takes: Vec<_> = EnumSet::<Effect>::all().iter().map(record).collect();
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
    let [first, second] = [(); 2].map(|()| sound(&mut rig, Effect::Jumped, 1.0));
    assert!(correlation(&first, &second) < 0.99);
}

#[test]
fn the_longest_effects_end_in_silence() {
    for effect in [Effect::Won, Effect::Rang, Effect::Record] {
        assert!(peak(&sound(&mut TestMixer::new(FULL), effect, 6.0)[frames(5.5)..]) < SILENT);
    }
}

#[test]
fn a_run_is_heard_as_its_events_and_footsteps() {
    assert_eq!(heard(HALL, "none:60"), EnumSet::empty());
    assert_eq!(heard(HALL, "right:60"), Effect::Step);
    assert!(heard(HALL, "jump:2 none:60").is_superset(Effect::Jumped | Effect::Landed));
}

#[test]
fn a_spirit_has_no_footsteps() {
    assert_eq!(heard(&format!("light: night\n{HALL}"), "right:60"), EnumSet::empty());
}

#[test]
fn an_effect_is_queued_once_however_long_it_waits() {
    let mut soundtrack = Soundtrack::default();
    (0..1000).for_each(|_| soundtrack.chime(Chime::Move));
    assert_eq!(soundtrack.take_effects(), Effect::Move);
    assert_eq!(soundtrack.take_effects(), EnumSet::empty());
}
