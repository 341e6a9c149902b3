//! What one frame asks of the mixer.

use enumset::EnumSet;

use super::effect::Effect;
use super::soundtrack::{Music, Soundtrack};

/// In percent of full loudness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub music: u8,
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MixRequest {
    pub music: Option<Music>,
    pub effects: EnumSet<Effect>,
    pub volumes: Volumes,
}

impl MixRequest {
    pub const SILENCE: Self =
        Self { music: None, effects: EnumSet::empty(), volumes: Volumes { music: 0, effects: 0 } };

    /// Leaves out whatever has a volume of 0, so that it is never synthesised.
    pub fn take(soundtrack: &mut Soundtrack, volumes: Volumes) -> Self {
        let effects = soundtrack.take_effects();
        Self {
            music: soundtrack.music.filter(|_| volumes.music > 0),
            effects: if volumes.effects > 0 { effects } else { EnumSet::empty() },
            volumes,
        }
    }

    /// The part that stays in force until the next request.
    pub fn without_effects(self) -> Self {
        Self { effects: EnumSet::empty(), ..self }
    }

    pub fn is_muted(self) -> bool {
        self.volumes == Self::SILENCE.volumes
    }
}
