//! Touching a checkpoint saves the level as it is.

use super::*;
use crate::level::{Level, Tile};

/// In open cells above one of a single cell, so that jumping or floating over one still takes it.
const REACH: i32 = 4;

impl Rules for Checkpoint {
    type State = Never;
    type Event = Never;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn on_touch(me: EntityRef<'_, Self>, contact: Contact, tick: &mut Tick<'_>) {
        let began_here = contact == Contact::GhostStays && tick.state.checkpoint.is_none();
        if contact == Contact::GhostEnters || began_here {
            tick.reached_checkpoint = Some(me.id);
        }
    }

    fn area(me: EntityRef<'_, Self>, level: &Level) -> Aabb {
        let above = (1..=REACH).map(|rows| level.tile(me.cell.offset(0, -rows)));
        let open = above.take_while(|tile| matches!(tile, Tile::Empty | Tile::Wind(_))).count();
        let rows = if me.region.first == me.region.last { open as i32 } else { 0 };
        Aabb::of_region(me.region.including(me.cell.offset(0, -rows)))
    }
}
