//! A gate is the other way round from how it started while its link is on.

use super::*;
use crate::level::Entity;

/// A body in a gate holds open the others of its link that are this near.
pub const SPAN: Fixed = Fixed::pixels(80);

impl Rules for Gate {
    type State = Never;
    type Event = Never;
    const ASSUMPTION: Assumption = Assumption::Dynamic;

    /// It waits to shut until it and the gates beside it are clear.
    fn is_solid(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        let near = Aabb::of_cell(me.cell).grown(SPAN, SPAN);
        let is_alike = |id| are_alike(me.entity, entities.stage.entity(id));
        let mut occupied =
            entities.bodies().filter(|body| body.overlaps(near)).flat_map(Aabb::cells);
        me.settings.starts_open == entities.is_link_on(me.link)
            && !occupied.any(|cell| entities.stage.block_at(cell).is_some_and(is_alike))
    }
}

/// Whether they open and shut together.
pub fn are_alike(gate: &Entity, other: &Entity) -> bool {
    (gate.link, &gate.mechanic) == (other.link, &other.mechanic)
}
