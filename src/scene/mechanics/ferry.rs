//! A sampan, or with an upright path a bamboo lift on ropes. A cord marks its way through the
//! air, and a charm each stop, unless it has a sail.

use super::*;
use crate::level::{Cell, Direction, Glow, Tile};
use crate::scene::scenery::{Ground, run_frame};
use crate::sim::mechanics::ferry::{FerryEvent, FerryStatus};
use crate::sim::water;

const FERRY: Art = art!("things/ferry");
const LIFT: Art = art!("things/lift");
const SAIL: Art = art!("things/sail");
const ROPE: Art = art!("things/lift_rope");
const BERTH: Art = art!("things/berth");
/// What a rope hangs from where there is no ceiling.
const CLOUD: Art = art!("things/watchman_cloud");
/// In cells, over a lift's top stop: the highest ceiling that its ropes reach, and the cloud.
const HIGHEST_CEILING: i32 = 12;
const CLOUD_HEIGHT: i32 = 4;
const CORD: Colour = Colour::rgb(226, 190, 130).faded(0.75);
// All in pixels.
/// Over the middle of a charm, which hangs from it.
const CORD_HEIGHT: f32 = 8.0;
/// Between the cord's dots, so that it is not taken for a ledge.
const CORD_SPACING: f32 = 3.0;
/// How far a mast reaches under the deck.
const MAST_STEP: i32 = 2;
const BOB: f32 = 1.3;
/// A boat in water has its deck level with the surface, so its side is drawn this much higher.
const FREEBOARD: i32 = 6;
/// A boat with a ghost or a lantern this near keeps still, so that its deck is where it is drawn.
const STEADY_DISTANCE: Fixed = Fixed::pixels(20);
/// Behind a boat that is under way, each a few ticks after the last.
const WAKE_PUFFS: u32 = 4;
const PUFF_TICKS: u32 = 24;

impl Looks for Ferry {
    const ICON: Art = FERRY;
    const MAP_COLOUR: Colour = map_colour::FLOOR;

    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        if me.settings.has_sail {
            let foot = painter.corner(me.id).offset(me.width().0 * TILE_PIXELS / 2, 0);
            let foot = foot.offset(0, bob(me, painter) - freeboard(me, painter) + MAST_STEP);
            layer.push(Sprite::standing(foot, painter.looping(SAIL, me.cell), Ink::Glowing));
        } else {
            draw_cord(me, painter, layer);
        }
        if is_lift(me) {
            let ends = [0, me.width().0 - 1];
            for column in ends.into_iter().take(me.width().0 as usize) {
                draw_rope(me, column, painter, layer);
            }
        }
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let (art, bob) = if is_lift(me) {
            (LIFT, 0)
        } else {
            (FERRY, bob(me, painter) - freeboard(me, painter))
        };
        let corner = painter.corner(me.id).offset(0, bob);
        let hull = Rect::new(corner, Size::new(me.width().0 * TILE_PIXELS, TILE_PIXELS));
        if art == FERRY && FerryStatus::of(me, painter.world.entities()).is_moving {
            draw_wake(me, hull, painter, layer);
        }
        // A sail casts its own shade, and needs no lamp for it.
        if !me.settings.has_sail || me.glow == Glow::Light {
            lamps::draw_carried(me, lamps::Mount::Mast, painter, layer);
        }
        for (column, cell) in (0..).zip(me.region.cells()) {
            let frame = art.frame(run_frame(cell, |next| me.region.contains(next)));
            let centre = corner.offset(column * TILE_PIXELS + TILE_PIXELS / 2, TILE_PIXELS / 2);
            layer.push(Sprite::centred(centre, frame, Ink::Glowing));
        }
        links::draw_gem(me.link, hull.centre(), 4, layer);
    }

    fn feedback(event: FerryEvent) -> Feedback {
        match event {
            FerryEvent::Left => sound!("FerryLeft"),
            FerryEvent::Called => sound!("FerryCalled"),
            FerryEvent::Arrived => sound!("FerryArrived"),
        }
    }
}

fn draw_cord(me: EntityRef<'_, Ferry>, painter: Painter<'_>, layer: &mut Layer) {
    let home = Point::from(Aabb::of_region(me.region).centre());
    let level = painter.world.level();
    let over_water = |stop: Point| match level.tile(stop.floor().cell()) {
        Tile::Water => stop - Point::new(0.0, TILE_PIXELS as f32),
        _ => stop,
    };
    let stops = Route(&me.path).stops().map(|(_, stop)| over_water(home + stop.into()));
    let stops = Vec::from_iter(stops);
    let is_afloat = |leg: &[Point]| {
        let steps = ((leg[1] - leg[0]).length() / TILE_PIXELS as f32).ceil().max(1.0);
        let mut along = (0..=steps as i32).map(|step| leg[0].lerp(leg[1], step as f32 / steps));
        along.all(|at| level.tile(at.floor().cell().offset(0, 1)) == Tile::Water)
    };
    // In play the river shows the way well enough.
    for leg in stops.windows(2).filter(|leg| painter.focus.is_none() || !is_afloat(leg)) {
        let [from, to] = [leg[0], leg[1]].map(|stop| stop - Point::new(0.0, CORD_HEIGHT));
        layer.dots(from, to, CORD_SPACING, CORD);
    }
    for centre in stops.into_iter().map(Point::round) {
        let frame = painter.looping(BERTH, centre.cell());
        layer.push(Sprite::centred(centre, frame, Ink::Glowing));
    }
}

fn is_lift(me: EntityRef<'_, Ferry>) -> bool {
    me.path.iter().all(|stop| stop.column == 0) && me.path.iter().any(|stop| stop.row != 0)
}

fn freeboard(me: EntityRef<'_, Ferry>, painter: Painter<'_>) -> i32 {
    let deck = painter.world.entities().platform_box(me.id);
    if water::is_under(painter.world.level(), deck.centre()) { FREEBOARD } else { 0 }
}

/// In pixels, downward.
fn bob(me: EntityRef<'_, Ferry>, painter: Painter<'_>) -> i32 {
    let entities = painter.world.entities();
    let deck = Aabb::of_region(me.region).moved(entities.path_offset(me.id));
    let is_steady = entities.bodies().any(|it| deck.distance_to(it.centre()) < STEADY_DISTANCE);
    let phase = painter.seconds() * 2.2 + me.cell.column as f32;
    if is_steady { 0 } else { (BOB * phase.sin()).round() as i32 }
}

/// `column` counts from the lift's left end.
fn draw_rope(me: EntityRef<'_, Ferry>, column: i32, painter: Painter<'_>, layer: &mut Layer) {
    let rise = me.path.iter().map(|stop| stop.row).fold(0, i32::min);
    let top_stop = me.cell.offset(column, rise);
    let ceiling = Ground(painter.world.level()).clear_run(top_stop, Direction::Up, HIGHEST_CEILING);
    let highest: Cell = top_stop.offset(0, -ceiling.unwrap_or(CLOUD_HEIGHT));
    let top = Pixel::corner_of(highest).offset(TILE_PIXELS / 2, 0);
    let ring = Pixel::new(top.x - ROPE.size().width / 2, painter.corner(me.id).y);
    let rope = Rect { left: ring.x, top: top.y, right: ring.x + ROPE.size().width, bottom: ring.y };
    layer.push(Sprite::tiled(rope, ring, ROPE.frame(0), Ink::Glowing));
    if ceiling.is_none() {
        layer.push(Sprite::centred(top, painter.looping(CLOUD, highest), Ink::Glowing));
    }
}

fn draw_wake(me: EntityRef<'_, Ferry>, hull: Rect, painter: Painter<'_>, layer: &mut Layer) {
    let [before, now] = painter.last_two().map(|it| Point::from(it.path_offset(me.id)));
    let speed = now - before;
    let stern = Pixel::new(if speed.x > 0.0 { hull.left } else { hull.right }, hull.bottom - 3);
    for puff in 0..WAKE_PUFFS {
        let age = (painter.animations.clock.0 + puff * PUFF_TICKS / WAKE_PUFFS) % PUFF_TICKS;
        let at = Point::from(stern)
            - speed * (0.7 * age as f32)
            - Point::new(0.0, (puff % 2 * 3) as f32);
        let frame = Art::DUST.frame(age * Art::DUST.frames() / PUFF_TICKS);
        layer.push(Sprite::centred(at.round(), frame, Ink::Glowing).faded(speed.length()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::painter::testing::frames_drawn;
    use crate::sim::testing::play;

    fn rects(level: &str, art: Art) -> Vec<Rect> {
        let drawn = frames_drawn(play(level, "").world(), Rect::CANVAS);
        drawn.iter().filter(|it| it.art == art).map(|it| it.rect).collect()
    }

    #[test]
    fn a_ferry_has_a_berth_at_each_stop() {
        let level = "ferry: right 4 then up 2\n........\n........\nPRR.....\n#.......";
        let centres = Vec::from_iter(rects(level, BERTH).into_iter().map(Rect::centre));
        assert_eq!(centres, [(32, 40), (96, 40), (96, 8)].map(|(x, y)| Pixel::new(x, y)));
        assert_eq!([FERRY, LIFT, ROPE].map(|art| rects(level, art).len()), [2, 0, 0]);
    }

    #[test]
    fn a_lift_hangs_by_both_ends_from_the_ceiling_or_from_a_cloud() {
        let level = format!("ferry: up 1\n{}##..\n....\n....\nPRRR\n#...", "....\n".repeat(14));
        let ropes = Vec::from_iter(rects(&level, ROPE).iter().map(|it| (it.top, it.bottom)));
        assert_eq!(ropes, [(240, 272), (192, 272)]);
        assert_eq!([LIFT, CLOUD].map(|art| rects(&level, art).len()), [3, 1]);
    }
}
