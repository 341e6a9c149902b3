//! Draws the level's entities and exits as they are at one moment, and helps each mechanic to.

#[cfg(test)]
pub mod testing;

use super::lamps::LONGEST_CORD;
use super::mechanics::Looks;
use super::mechanics::lantern::draw_lantern;
use super::noise::roll;
use super::{Animations, Art, Frame, Ink, Layer, Point, Rect, Sprite};
use crate::level::setting::legs;
use crate::level::{Cell, Direction, Place, Tile};
use crate::sim::mechanics::dispatch;
use crate::sim::{
    Aabb, Entities, EntityId, Fixed, HitboxKind, Light, Phase, Pixel, Side, TICKS_PER_SECOND,
    TILE_PIXELS, World,
};

/// In pixels: how far the tallest figure, with its bloom, reaches beyond its entity's bounds.
const OVERHANG: i32 = 5 * TILE_PIXELS;
/// In pixels, between the dots of a path.
const RAIL_SPACING: f32 = 8.0;
/// In cells, from its middle. A larger block of exits is drawn as several.
const WIDEST_EXIT: i32 = 3;
/// As a share of a piece's own sway.
const WIND_LEAN: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub world: &'a World,
    pub animations: &'a Animations,
    /// From 0 at the tick before last to 1 at the last.
    pub between: f32,
    /// Where the player is looking. With none, the edge of every light is shown.
    pub focus: Option<Pixel>,
}

impl<'a> Painter<'a> {
    /// For a picture of a level that nobody is playing.
    pub fn still(world: &'a World, animations: &'a Animations) -> Self {
        Self { world, animations, between: 1.0, focus: None }
    }

    /// Where the edges of light, shade and wind are shown. With none, they are shown everywhere.
    pub fn edge_focus(self) -> Option<Pixel> {
        self.focus.filter(|_| !self.animations.accessibility.high_contrast)
    }

    /// What stands behind the terrain.
    pub fn draw_behind(self, layer: &mut Layer) {
        let stage = self.world.stage();
        for (id, _) in stage.entities_in(layer.area.grown(LONGEST_CORD * TILE_PIXELS).into()) {
            dispatch!(stage, id, |me| Looks::draw_behind(me, self, layer));
        }
        let cells = layer.area.grown(Art::MOON_EXIT.size().height).cells();
        layer.extend(cells.filter_map(|cell| self.exit(cell)));
    }

    /// An exit is wider than a cell, so a block of them is drawn as one, in its middle.
    fn exit(self, cell: Cell) -> Option<Sprite> {
        let level = self.world.level();
        let is_exit = |cell: Cell| level.tile(cell) == Tile::Exit;
        let [up, right, down, left] = is_exit(cell).then_some(Direction::ALL)?.map(|side| {
            let (x, y) = side.step();
            (1..=WIDEST_EXIT).take_while(|it| is_exit(cell.offset(x * it, y * it))).count() as i32
        });
        let is_middle = |before: i32, after: i32| (0..=1).contains(&(after - before));
        let centre = Rect::of_cell(cell).centre().offset((right - left) * TILE_PIXELS / 2, 0);
        let sprite = if level.place == Place::Moon {
            let centre = centre.offset(0, (down - up) * TILE_PIXELS / 2);
            is_middle(up, down)
                .then(|| Sprite::centred(centre, self.looping(Art::MOON_EXIT, cell), Ink::Glowing))
        } else {
            let foot = centre.offset(0, TILE_PIXELS / 2);
            (down == 0).then(|| Sprite::standing(foot, self.looping(Art::EXIT, cell), Ink::Glowing))
        };
        sprite.filter(|_| is_middle(left, right))
    }

    pub fn draw_in_front(self, layer: &mut Layer) {
        let stage = self.world.stage();
        for (id, _) in stage.entities_in(layer.area.grown(OVERHANG).into()) {
            dispatch!(stage, id, |me| Looks::draw(me, self, layer));
        }
        // These may be anywhere, however far from their own cells.
        for id in self.world.state().loose.keys() {
            draw_lantern(id, self, layer);
        }
    }

    pub fn draw_path(self, id: EntityId, layer: &mut Layer) {
        let (entities, entity) = (self.world.entities(), self.world.stage().entity(id));
        // Through the middle of a deck, or else of the cell.
        let middle = match entities.hitbox(id).filter(|hitbox| hitbox.kind == HitboxKind::Solid) {
            Some(deck) => Point::from(deck.aabb.centre() - entities.path_offset(id)),
            None => Rect::of_cell(entity.cell).centre().into(),
        };
        for (from, to) in legs(&entity.path) {
            let [start, leg] =
                [from, to.minus(from)].map(|cell| Point::from(Pixel::corner_of(cell)));
            let steps = (leg.length() / RAIL_SPACING).ceil().max(1.0);
            for step in 0..=steps as i32 {
                let dot = middle + start + leg * (step as f32 / steps);
                layer.push(Sprite::centred(dot.round(), Art::RAIL.frame(0), Ink::Glowing));
            }
        }
    }

    /// The entities at the tick before last, as far as that follows from the clock, and at the last.
    pub fn last_two(self) -> [Entities<'a>; 2] {
        let now = self.world.entities();
        // The clock stands still while the ghost is gone.
        let is_running = self.world.phase() == Phase::Playing;
        [if is_running { now.a_tick_ago() } else { now }, now]
    }

    /// A length at the moment between ticks.
    pub fn blend(self, length: impl Fn(Entities<'_>) -> Fixed) -> Fixed {
        let [from, to] = self.last_two().map(length);
        from + Fixed(((to - from).0 as f32 * self.between) as i32)
    }

    /// The top left of an entity's cell, moved along its path to the moment between ticks.
    pub fn corner(self, id: EntityId) -> Pixel {
        self.moved(id, Aabb::of_cell(self.world.stage().entity(id).cell)).corner()
    }

    /// The bottom centre of the same.
    pub fn feet(self, id: EntityId) -> Pixel {
        self.corner(id).offset(TILE_PIXELS / 2, TILE_PIXELS)
    }

    /// A box of an entity that is at home, moved in the same way.
    pub fn moved(self, id: EntityId, at_home: Aabb) -> Rect {
        let [from, to] = self.last_two().map(|entities| Point::from(entities.path_offset(id)));
        let at_home = Rect::from(at_home);
        Rect::new(
            (Point::from(at_home.corner()) + from.lerp(to, self.between)).round(),
            at_home.size(),
        )
    }

    pub fn facing(self, id: EntityId) -> Side {
        self.world.entities().path_point(id).facing
    }

    /// Each cell starts its loops elsewhere, so that a row of entities does not pulse in step.
    pub fn clock_at(self, cell: Cell) -> u32 {
        self.animations.clock.0 + roll(cell, "phase") % 1000
    }

    pub fn looping(self, art: Art, cell: Cell) -> Frame {
        art.frame_at(self.clock_at(cell))
    }

    /// The clock of what moves only for show. It starts again every hour, to stay precise.
    pub fn seconds(self) -> f32 {
        let ticks = self.animations.clock.0 % (3600 * TICKS_PER_SECOND);
        (ticks as f32 + self.between) / TICKS_PER_SECOND as f32
    }

    /// How far something in `rect` leans to the right: from -1 to 1 in still air, and further in a
    /// wind or in the ghost's wake. `seed` sets it apart from its neighbours.
    pub fn sway(self, rect: Rect, seed: u32) -> f32 {
        let phase = self.seconds() + (seed % 1000) as f32;
        let breeze = 0.7 * (phase * 1.1).sin() + 0.3 * (phase * 2.7).sin();
        let wind = match self.world.level().tile(rect.centre().cell()) {
            Tile::Wind(direction) => {
                WIND_LEAN * direction.step().0 as f32 + 0.4 * (phase * 7.0).sin()
            }
            _ => 0.0,
        };
        breeze + wind + 2.0 * self.animations.wake.swing(rect)
    }

    /// At least every light that can reach into `area`, whether it is on or not.
    pub fn lights_in(self, area: Rect) -> impl Iterator<Item = (EntityId, Light)> {
        let (entities, state) = (self.world.entities(), self.world.state());
        let listed = self.world.stage().entities_in(area.into()).map(|(id, _)| id);
        // A lantern that has left its place is no longer listed where it is.
        let ids = listed
            .filter(move |&id| entities.is_at_home(id))
            .chain(state.carried)
            .chain(state.loose.keys());
        ids.filter_map(move |id| Some((id, entities.light(id)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    #[test]
    fn a_block_of_exits_of_any_shape_is_drawn_once() {
        for place in ["courtyard", "moon"] {
            for block in ["E", "EE", "E\nE", "EE\nEE", "EEE\nEEE\nEEE"] {
                let world = World::new(level(&format!("place: {place}\nP\n{block}\n#")));
                let animations = Animations::default();
                let painter = Painter::still(&world, &animations);
                let exits = Rect::CANVAS.cells().filter_map(|cell| painter.exit(cell));
                assert_eq!(exits.count(), 1, "{place} {block}");
            }
        }
    }
}
