//! What one frame asks of the mixer.

use super::rush::Rush;
use super::soundtrack::{Music, SoundSet, Soundtrack};

/// In percent of full loudness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub music: u8,
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MixRequest {
    pub music: Option<Music>,
    pub effects: SoundSet,
    /// Lasts only a moment, like an effect, so each tick asks again.
    pub rush: Option<Rush>,
    pub volumes: Volumes,
}

impl MixRequest {
    pub const SILENCE: Self = Self {
        music: None,
        effects: SoundSet(0),
        rush: None,
        volumes: Volumes { music: 0, effects: 0 },
    };

    /// Leaves out whatever has a volume of 0, so that it is never synthesised.
    pub fn take(soundtrack: &mut Soundtrack, volumes: Volumes) -> Self {
        let (effects, rush) = (soundtrack.take_effects(), soundtrack.take_rush());
        Self {
            music: soundtrack.music.filter(|_| volumes.music > 0),
            effects: if volumes.effects > 0 { effects } else { SoundSet(0) },
            rush: rush.filter(|_| volumes.effects > 0),
            volumes,
        }
    }

    /// The part that stays in force until the next request.
    pub fn without_effects(self) -> Self {
        Self { effects: SoundSet(0), rush: None, ..self }
    }

    pub fn is_muted(self) -> bool {
        self.volumes == Self::SILENCE.volumes
    }
}
