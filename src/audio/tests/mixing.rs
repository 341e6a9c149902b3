//! Silence, volumes and the limiter.

use super::*;
use crate::audio::Chime;
use crate::audio::limiter::CEILING;

fn music_at(volumes: Volumes) -> f32 {
    rms(&TestMixer::new(volumes).play(Tune::Title, Form::Solid).record(1.0)[frames(0.3)..])
}

fn effect_at(volumes: Volumes) -> f32 {
    let mut rig = TestMixer::new(volumes);
    rig.record(0.1);
    rig.soundtrack.chime(Chime::Confirm);
    rms(&rig.record(0.3))
}

#[test]
fn nothing_is_heard_until_it_is_asked_for() {
    assert!(peak(&TestMixer::new(FULL).record(0.5)) < SILENT);
}

#[test]
fn music_that_is_no_longer_wanted_dies_away() {
    let mut rig = TestMixer::new(FULL);
    rig.play(Tune::Title, Form::Solid).record(1.0);
    rig.soundtrack.music = None;
    let tail = rig.record(5.0);
    assert!(peak(&tail[..frames(0.2)]) > 0.01);
    assert!(peak(&tail[frames(4.5)..]) < SILENT);
}

#[test]
fn each_volume_turns_down_its_own_sounds_and_no_others() {
    for (percent, share) in [(0, 0.0), (50, 0.316), (255, 1.0)] {
        let (music, effects) =
            (Volumes { music: percent, ..FULL }, Volumes { effects: percent, ..FULL });
        assert!((music_at(music) / music_at(FULL) - share).abs() < 0.01);
        assert!((effect_at(effects) / effect_at(FULL) - share).abs() < 0.01);
        assert_eq!(music_at(effects), music_at(FULL));
        assert!((effect_at(music) - effect_at(FULL)).abs() < SILENT);
    }
}

#[test]
fn a_muted_game_requests_nothing() {
    let music = Some(Music { tune: Tune::Title, form: Form::Solid, muffled: false });
    let mut soundtrack = Soundtrack::default();
    soundtrack.music = music;
    soundtrack.chime(Chime::Move);
    let muted = Volumes { music: 0, effects: 0 };
    assert_eq!(MixRequest::take(&mut soundtrack, muted), MixRequest::SILENCE);
    assert!(MixRequest::take(&mut soundtrack, FULL).effects == SoundSet(0));
}

#[test]
fn muffled_music_is_quieter_and_duller() {
    let [open, muffled] = [false, true].map(|muffled| {
        let mut rig = TestMixer::new(FULL);
        rig.soundtrack.music = Some(Music { tune: Tune::Title, form: Form::Solid, muffled });
        rig.record(2.0)
    });
    assert!((0.1..0.5).contains(&(rms(&muffled) / rms(&open))));
    assert!(brightness(&muffled) < brightness(&open) / 2.0);
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut rig = TestMixer::new(FULL);
    let mut loudest = 0.0_f32;
    for &(tune, _) in ASSETS.scores.iter().cycle().take(24) {
        let music = Some(Music { tune, form: Form::Solid, muffled: false });
        rig.mixer.apply(MixRequest {
            music,
            effects: SoundSet(u128::MAX),
            rush: None,
            volumes: FULL,
        });
        loudest = loudest.max(peak(&rig.render(0.05)));
    }
    assert!((loudest - CEILING).abs() < 0.001, "the peak is {loudest}");
}
