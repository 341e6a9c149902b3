//! What happened in a tick. Pictures and sound follow from these, and never act back.

use super::form::Form;
use super::stage::ThingId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Jumped,
    /// A spirit began to rise.
    Floated,
    Landed,
    /// A solid ghost's head hit a ceiling.
    Bumped,
    TurnedSolid,
    TurnedSpirit,
    Wisp(ThingId),
    Checkpoint(ThingId),
    Died,
    /// The player asked to go back to the checkpoint.
    Restarted,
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

    /// As `piao trace` prints it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jumped => "jumped",
            Self::Floated => "floated",
            Self::Landed => "landed",
            Self::Bumped => "bumped",
            Self::TurnedSolid => "turned_solid",
            Self::TurnedSpirit => "turned_spirit",
            Self::Wisp(_) => "wisp",
            Self::Checkpoint(_) => "checkpoint",
            Self::Died => "died",
            Self::Restarted => "restarted",
            Self::Respawned => "respawned",
            Self::Won => "won",
        }
    }
}
