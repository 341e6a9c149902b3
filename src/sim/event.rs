//! What happened in a tick. Pictures and sound follow from these, and never act back.

use super::form::Form;
use super::stage::EntityId;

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
    Wisp(EntityId),
    Checkpoint(EntityId),
    Switched(EntityId),
    /// A blinker near the ghost went on or off.
    Blinked(EntityId),
    /// Its gates and lamps change with it, as they do with a switch.
    PlatePressed(EntityId),
    PlateReleased(EntityId),
    PickedUp(EntityId),
    PutDown(EntityId),
    Thrown(EntityId),
    LanternLost(EntityId),
    Cracked(EntityId),
    Crumbled(EntityId),
    /// A crumbled brick or a stomped bat is back.
    Returned(EntityId),
    Rang(EntityId),
    Boarded(EntityId),
    /// A watchman's light turned the ghost solid.
    Spotted(EntityId),
    Stomped(EntityId),
    /// The ghost came to a sign.
    Read(EntityId),
    /// The wind took hold of the spirit.
    Blown,
    /// Always followed by `Died`.
    Crushed,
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
            Self::Switched(_) => "switched",
            Self::Blinked(_) => "blinked",
            Self::PlatePressed(_) => "plate_pressed",
            Self::PlateReleased(_) => "plate_released",
            Self::PickedUp(_) => "picked_up",
            Self::PutDown(_) => "put_down",
            Self::Thrown(_) => "thrown",
            Self::LanternLost(_) => "lantern_lost",
            Self::Cracked(_) => "cracked",
            Self::Crumbled(_) => "crumbled",
            Self::Returned(_) => "returned",
            Self::Rang(_) => "rang",
            Self::Boarded(_) => "boarded",
            Self::Spotted(_) => "spotted",
            Self::Stomped(_) => "stomped",
            Self::Read(_) => "read",
            Self::Blown => "blown",
            Self::Crushed => "crushed",
            Self::Died => "died",
            Self::Restarted => "restarted",
            Self::Respawned => "respawned",
            Self::Won => "won",
        }
    }
}
