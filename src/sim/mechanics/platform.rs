//! A platform is solid on all sides, and carries what stands on it.

use super::*;
use crate::level::Direction;

const THICKNESS: Fixed = Fixed::pixels(8);
/// Its lamp hangs this far over its deck.
const MAST_HEIGHT: Fixed = Fixed::pixels(28);

impl Rules for Platform {
    type State = Never;
    type Event = Never;
    const IS_PLATFORM: bool = true;
    const ASSUMPTION: Assumption = Assumption::Dynamic;

    fn hitbox(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<Hitbox> {
        let deck = Aabb::of_region(me.region).edge(Direction::Up, THICKNESS);
        Some(Hitbox { aabb: deck.moved(entities.path_offset(me.id)), kind: HitboxKind::Solid })
    }

    fn light_origin(me: EntityRef<'_, Self>) -> Vector {
        let cells = Aabb::of_region(me.region);
        Vector::new(cells.centre().x, cells.top - MAST_HEIGHT)
    }
}
