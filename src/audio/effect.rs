//! Every sound effect, and what sets it off.

use enumset::EnumSetType;

use super::soundtrack::Chime;
use crate::sim::Event;

/// Each has a recipe of the same name in `assets/audio/effects.txt`.
#[derive(Debug, Hash, EnumSetType)]
pub enum Effect {
    Step,
    Jumped,
    Floated,
    Landed,
    Bumped,
    TurnedSolid,
    TurnedSpirit,
    Wisp,
    Checkpoint,
    Switched,
    Blinked,
    PlatePressed,
    PlateReleased,
    PickedUp,
    PutDown,
    Thrown,
    LanternLost,
    Cracked,
    Crumbled,
    Returned,
    Rang,
    Boarded,
    Spotted,
    Stomped,
    Read,
    Blown,
    Crushed,
    Died,
    Restarted,
    Respawned,
    Won,
    Move,
    Confirm,
    Back,
    Refuse,
    Record,
    Rewind,
}

impl From<Event> for Effect {
    fn from(event: Event) -> Self {
        match event {
            Event::Jumped => Self::Jumped,
            Event::Floated => Self::Floated,
            Event::Landed => Self::Landed,
            Event::Bumped => Self::Bumped,
            Event::TurnedSolid => Self::TurnedSolid,
            Event::TurnedSpirit => Self::TurnedSpirit,
            Event::Wisp(_) => Self::Wisp,
            Event::Checkpoint(_) => Self::Checkpoint,
            Event::Switched(_) => Self::Switched,
            Event::Blinked(_) => Self::Blinked,
            Event::PlatePressed(_) => Self::PlatePressed,
            Event::PlateReleased(_) => Self::PlateReleased,
            Event::PickedUp(_) => Self::PickedUp,
            Event::PutDown(_) => Self::PutDown,
            Event::Thrown(_) => Self::Thrown,
            Event::LanternLost(_) => Self::LanternLost,
            Event::Cracked(_) => Self::Cracked,
            Event::Crumbled(_) => Self::Crumbled,
            Event::Returned(_) => Self::Returned,
            Event::Rang(_) => Self::Rang,
            Event::Boarded(_) => Self::Boarded,
            Event::Spotted(_) => Self::Spotted,
            Event::Stomped(_) => Self::Stomped,
            Event::Read(_) => Self::Read,
            Event::Blown => Self::Blown,
            Event::Crushed => Self::Crushed,
            Event::Died => Self::Died,
            Event::Restarted => Self::Restarted,
            Event::Respawned => Self::Respawned,
            Event::Won => Self::Won,
        }
    }
}

impl From<Chime> for Effect {
    fn from(chime: Chime) -> Self {
        match chime {
            Chime::Move => Self::Move,
            Chime::Confirm => Self::Confirm,
            Chime::Back => Self::Back,
            Chime::Refuse => Self::Refuse,
            Chime::Record => Self::Record,
            Chime::Rewind => Self::Rewind,
        }
    }
}
