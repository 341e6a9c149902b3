//! A slab with an inlay of its link's colour.

use super::*;
use crate::sim::mechanics::plate::PlateEvent;

/// Up and down. In the second row a cross takes the place of the arrow that invites a step.
const PLATE: Art = art!("things/plate");
const INLAY: Art = art!("things/plate_inlay");

impl Looks for Plate {
    const ICON: Art = PLATE;
    const ICON_INLAY: Option<Art> = Some(INLAY);
    /// It lies along the very bottom of its frame.
    const ICON_LIFT: i32 = TILE_PIXELS / 3;

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let is_down = painter.world.entities().state_of(me).is_some();
        let shuts = me.link.is_some_and(|link| painter.world.stage().only_shuts(link));
        let frame = |art: Art| art.frame(is_down.into()).in_row(shuts.into());
        layer.push(Sprite::in_cell(me.cell, frame(PLATE), Ink::Glowing));
        layer.push(Sprite::in_cell(me.cell, frame(INLAY), links::ink(me.link)));
        let centre = Rect::of_cell(me.cell).centre();
        if let Some(link) = me.link.filter(|_| !is_down && !shuts) {
            // A glow that pulses while the plate waits, so that it is not lost among the grass.
            let pulse = 0.3 + 0.12 * (painter.clock_at(me.cell) as f32 / 18.0).sin();
            for rise in 0..8 {
                let colour = links::link_colour(link).faded(pulse * (1.0 - rise as f32 / 8.0));
                layer.fill(Rect::around(centre.offset(0, 3 - rise), Size::new(12, 1)), colour);
            }
        }
        links::draw_time_left(me.link, centre.offset(0, 15), painter.world.entities(), layer);
    }

    fn feedback(event: PlateEvent) -> Feedback {
        match event {
            PlateEvent::PlatePressed => {
                sound!("PlatePressed").with(Emitter::Dust(0.8), Anchor::Entity(8.0))
            }
            PlateEvent::PlateReleased => sound!("PlateReleased"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;
    use crate::scene::painter::testing::frames_drawn;
    use crate::sim::World;

    #[test]
    fn only_a_plate_that_shuts_gates_and_opens_none_has_a_cross() {
        let has_cross = |gates: &str| {
            let world = World::new(level(&format!("1: gate, open\nP._.{gates}\n######")));
            let drawn = frames_drawn(&world, Rect::CANVAS);
            drawn.iter().find(|it| it.art == PLATE).unwrap().index >= PLATE.columns()
        };
        assert_eq!(["G", "1", "1G"].map(has_cross), [false, true, false]);
    }
}
