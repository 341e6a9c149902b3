//! What happened in a tick. Pictures and sound follow from these, and never act back.

use super::mechanics::AnyEvent;
use super::{EntityId, Form};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    Jumped,
    /// A spirit began to rise.
    Floated,
    Landed,
    /// It landed on a platform. Follows `Landed`.
    Boarded,
    /// A solid ghost's head hit a ceiling, or a swoop hit a wall.
    Bumped,
    Plunged,
    /// A plunge hit a floor.
    Slammed,
    /// The jump is a low, fast one, out of a slam. Follows `Jumped`.
    Vaulted,
    /// A swoop began to follow the keys.
    Swooped,
    UmbrellaOpened,
    UmbrellaClosed,
    /// It closed because nothing was left of it.
    UmbrellaSpent,
    UmbrellaRenewed,
    TurnedSolid,
    TurnedSpirit,
    /// The wind took hold of the spirit.
    Blown,
    /// One of the events that the entity's own mechanic has.
    Entity(EntityId, AnyEvent),
    Checkpoint(EntityId),
    /// Always followed by `Died`.
    Crushed,
    /// Likewise.
    Drowned,
    Died,
    /// The player asked to go back to the checkpoint.
    Restarted,
    /// The player asked to go back to the one before it.
    WentBack,
    Respawned,
    Won,
}

impl Event {
    pub(super) fn turned(form: Form) -> Self {
        match form {
            Form::Solid => Self::TurnedSolid,
            Form::Spirit => Self::TurnedSpirit,
        }
    }

    /// Whether it changes the course of a run, so that even a skipped cutscene must report it.
    pub fn is_decisive(self) -> bool {
        matches!(self, Self::Checkpoint(_) | Self::Died | Self::Won)
    }

    /// As `piao trace` prints it.
    pub fn name(self) -> &'static str {
        if let Self::Entity(_, event) = self { event.name() } else { self.into() }
    }
}
