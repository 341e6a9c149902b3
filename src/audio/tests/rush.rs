//! The rush of air.

use super::*;
use crate::audio::rush::{Rush, strength};
use crate::sim::testing::play;
use crate::sim::{Fixed, Phase, Vector, World};

const STRONGEST: Rush = Rush { strength: 1.0, is_wet: false };

/// Asks for it on each tick, as the game does.
fn hold(rig: &mut TestMixer, rush: Rush, ticks: usize) -> Vec<f32> {
    let request = MixRequest { rush: Some(rush), volumes: FULL, ..MixRequest::SILENCE };
    let tick = |_| {
        rig.mixer.apply(request);
        rig.render(1.0 / 60.0)
    };
    (0..ticks).flat_map(tick).collect()
}

fn steady(rush: Rush) -> Vec<f32> {
    hold(&mut TestMixer::new(FULL), rush, 60).split_off(frames(0.3))
}

/// The ghost starts twelve tiles above `floor`.
fn shaft(header: &str, floor: &str) -> String {
    format!("{header}\n#P#E#\n{}#{floor}###\n#####", "#.###\n".repeat(12))
}

/// What the mixer is sent after a tick. A second frame must not send it again.
fn asked_for(world: &World, volumes: Volumes) -> Option<Rush> {
    let mut soundtrack = Soundtrack::default();
    soundtrack.watch(world, &[]);
    let [first, second] = [(); 2].map(|()| MixRequest::take(&mut soundtrack, volumes).rush);
    assert_eq!(second, None);
    first
}

fn strength_of(x: i32, y: i32, form: Form) -> f32 {
    strength(Vector::new(Fixed::pixels_per_second(x), Fixed::pixels_per_second(y)), form)
}

#[test]
fn it_starts_above_every_ordinary_speed_and_is_full_at_the_top_one() {
    for (x, y) in [(0, 0), (-150, 0), (150, 300), (150, -305)] {
        assert_eq!(strength_of(x, y, Form::Solid), 0.0);
    }
    assert_eq!(strength_of(150, 180, Form::Spirit), 0.0);
    assert!((0.001..0.1).contains(&strength_of(0, 315, Form::Solid)));
    for form in [Form::Solid, Form::Spirit] {
        for (x, y) in [(0, 480), (-480, 0), (340, -340), (900, 900)] {
            assert_eq!(strength_of(x, y, form), 1.0);
        }
    }
}

#[test]
fn a_plunge_rushes_until_it_ends_in_death_and_a_fall_does_not() {
    let shaft = shaft("abilities: swoop", "^");
    let plunge = play(&shaft, "down:50");
    assert!(plunge.0.iter().any(|moment| asked_for(&moment.world, FULL) == Some(STRONGEST)));
    let dead = plunge.0.iter().find(|moment| moment.world.phase() != Phase::Playing).unwrap();
    assert_eq!(asked_for(&dead.world, FULL), Some(Rush::default()));
    for moment in play(&shaft, "none:60").0 {
        assert_eq!(asked_for(&moment.world, FULL), Some(Rush::default()));
    }
}

#[test]
fn there_is_none_without_the_swoop_or_with_the_effects_off() {
    assert_eq!(asked_for(play(&shaft("", "^"), "down:20").world(), FULL), None);
    let plunge = play(&shaft("abilities: swoop", "^"), "down:20");
    assert_eq!(asked_for(plunge.world(), Volumes { effects: 0, ..FULL }), None);
}

#[test]
fn it_is_wet_only_on_water() {
    for (floor, is_wet) in [("O", true), ("#", false)] {
        let dive = play(&shaft("abilities: swoop\nlight: night", floor), "down:120");
        assert!(!asked_for(&dive.0[20].world, FULL).unwrap().is_wet);
        assert_eq!(asked_for(dive.world(), FULL).unwrap().is_wet, is_wet);
    }
}

#[test]
fn it_holds_steady_as_a_swoop_turns() {
    for (x, y) in [(0, 420), (210, 364), (297, 297), (420, 0), (297, -297)] {
        assert!((0.7..0.85).contains(&strength_of(x, y, Form::Spirit)), "{x}, {y}");
    }
}

#[test]
fn it_grows_louder_and_higher_with_speed() {
    let takes = [0.2, 0.5, 1.0].map(|strength| steady(Rush { strength, ..STRONGEST }));
    for pair in takes.windows(2) {
        assert!(rms(&pair[1]) > 1.5 * rms(&pair[0]));
        assert!(brightness(&pair[1]) > 1.5 * brightness(&pair[0]));
    }
    assert!(peak(&steady(Rush::default())) < SILENT);
}

#[test]
fn on_water_it_hisses_and_is_no_louder() {
    let [dry, wet] = [false, true].map(|is_wet| steady(Rush { is_wet, ..STRONGEST }));
    assert!(brightness(&wet) > 3.0 * brightness(&dry));
    assert!((0.5..1.0).contains(&(rms(&wet) / rms(&dry))));
}

#[test]
fn it_swells_and_sinks_without_a_click() {
    let mut rig = TestMixer::new(FULL);
    // The volume's own fade would hide a click.
    hold(&mut rig, Rush::default(), 6);
    let [start, stop] = [STRONGEST, Rush::default()].map(|rush| hold(&mut rig, rush, 30));
    let full = rms(&start[frames(0.3)..]);
    assert!(rms(&start[..frames(0.005)]) < 0.2 * full);
    assert!(rms(&stop[..frames(0.01)]) > 0.4 * full);
    assert!(rms(&stop[frames(0.15)..]) < 0.05 * full);
}

#[test]
fn it_dies_away_when_the_ticks_stop() {
    let mut rig = TestMixer::new(FULL);
    let full = rms(&hold(&mut rig, STRONGEST, 30));
    let paused = rig.record(3.0);
    assert!(rms(&paused[frames(0.3)..frames(0.4)]) < 0.05 * full);
    assert!(peak(&paused[frames(2.5)..]) < SILENT);
}
