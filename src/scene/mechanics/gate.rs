//! A door that slides open, lacquered in its link's colour.

use super::*;
use crate::level::{Direction, Entity};
use crate::scene::scenery::block_frame;

/// A column for each step from shut to open, and a row for each way of joining its neighbours.
const GATE: Art = art!("things/gate");
const INLAY: Art = art!("things/gate_inlay");

impl Looks for Gate {
    const ICON: Art = GATE;
    const ICON_INLAY: Option<Art> = Some(INLAY);

    fn target_frame(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<u32> {
        Some(if entities.is_solid(me.id) { 0 } else { GATE.columns() - 1 })
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let step = painter.animations.eased_frame(painter.world, me.id);
        let is_same = |other: &Entity| other.is(EntityKind::Gate) && other.link == me.link;
        let joins = |cell| painter.world.stage().entities_at(cell).any(|it| is_same(it.1));
        let frame = GATE.frame(step).in_row(block_frame(me.cell, joins));
        let centre = Rect::of_cell(me.cell).centre();
        layer.push(Sprite::centred(centre, frame, Ink::Glowing));
        layer.push(Sprite::centred(centre, INLAY.frame(frame.index), links::ink(me.link)));
        let sides = Direction::ALL.into_iter().filter(|&side| joins(me.cell.next(side)));
        if step != 0 && sides.count() < 2 {
            links::draw_time_left(me.link, centre, painter.world.entities(), layer);
        }
    }

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
