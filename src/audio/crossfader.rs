//! Changes from one tune to another, at a pace that suits the new one.

use std::time::Duration;

use kira::track::TrackHandle;

use super::assets::AudioAssets;
use super::soundtrack::{Music, Tune};
use super::synth::{Fade, MusicHandle, MusicPlayer};

#[derive(Default)]
pub struct Crossfader {
    /// Silence has no entry.
    playing: Option<(Tune, MusicHandle)>,
    /// A place's tune, paused for a chase or a silence. If it began again after each, a player who
    /// kept dying there would hear only its first bar.
    interrupted: Option<(Tune, MusicHandle)>,
}

impl Crossfader {
    pub fn follow(&mut self, music: Option<Music>, assets: &AudioAssets, track: &mut TrackHandle) {
        let wanted = music.map(|music| music.tune);
        self.fade_out_for(wanted);
        let Some(Music { tune, form, .. }) = music else { return };
        if let Some((_, handle)) = &mut self.playing {
            handle.set_form(form);
        } else if let Some(score) = assets.score(tune) {
            // If the track is full of fading tunes, the next request tries again.
            let handle = track.play(MusicPlayer::new(score, form, fade_in_time(tune))).ok();
            self.playing = handle.map(|handle| (tune, handle));
        }
    }

    /// Pauses or stops every other tune, and resumes the wanted one if it was interrupted.
    fn fade_out_for(&mut self, wanted: Option<Tune>) {
        let interrupts = matches!(wanted, Some(Tune::Chase(_) | Tune::Silence));
        let time = fade_out_time(wanted);
        if let Some((tune, mut handle)) = self.playing.take_if(|(tune, _)| Some(*tune) != wanted) {
            if interrupts && matches!(tune, Tune::Place(_)) {
                handle.fade(Fade::Pause, time);
                self.interrupted = Some((tune, handle));
            } else {
                handle.fade(Fade::Stop, time);
            }
        }
        if let Some((tune, mut handle)) = self.interrupted.take_if(|_| !interrupts) {
            if Some(tune) == wanted {
                handle.fade(Fade::In, fade_in_time(tune));
                self.playing = Some((tune, handle));
            } else {
                handle.fade(Fade::Stop, time);
            }
        }
    }
}

/// A chase must keep the edge of its first stroke.
fn fade_in_time(tune: Tune) -> Duration {
    Duration::from_millis(if matches!(tune, Tune::Chase(_)) { 5 } else { 500 })
}

fn fade_out_time(next: Option<Tune>) -> Duration {
    Duration::from_millis(match next {
        Some(Tune::Chase(_)) => 250,
        Some(Tune::Silence) => 2000,
        _ => 1000,
    })
}
