//! The things that patrol: platforms, watchmen and bats.

use super::Painter;
use crate::level::{Cell, Patrol, Role, Tiles};
use crate::scene::art::Art;
use crate::scene::geometry::Point;
use crate::scene::sprite::{Ink, Layer, Sprite};
use crate::scene::terrain::run_frame;
use crate::sim::entities::lamp::home_of_light;
use crate::sim::entities::patrol::{beat, facing, offset};
use crate::sim::tuning::{BAT_STUN_TIME, PATROL_REST};
use crate::sim::{Aabb, EntityId, Phase, Pixel, TILE_PIXELS, Ticks, Vector};

/// In pixels, between the dots of a path.
const RAIL_SPACING: f32 = 8.0;
/// A stunned bat flutters for this long before it bites again.
const WAKING: u32 = 40;

impl Painter<'_> {
    /// The top left of a patrolling thing's cell, between ticks.
    fn corner(self, id: EntityId) -> Pixel {
        let (entity, clock) = (self.world.stage().entity(id), self.world.entities().clock);
        let at = |clock| {
            Point::from(
                entity.role.patrol().map(|patrol| offset(patrol, clock)).unwrap_or_default(),
            )
        };
        // The clock stands still while the ghost is gone.
        let before = if self.world.phase() == Phase::Playing {
            Ticks(clock.0.saturating_sub(1))
        } else {
            clock
        };
        (Point::from(Pixel::corner_of(entity.cell)) + at(before).lerp(at(clock), self.between))
            .round()
    }

    pub fn draw_path(self, id: EntityId, layer: &mut Layer) {
        let entity = self.world.stage().entity(id);
        let Some(patrol) = entity.role.patrol() else { return };
        let middle = match entity.role {
            Role::Platform { width, .. } => Point::new((width.0 * TILE_PIXELS / 2) as f32, 4.0),
            _ => Point::new(8.0, 8.0),
        };
        let start = Point::from(Pixel::corner_of(entity.cell)) + middle;
        let whole = Point::from(Vector::new(patrol.across.into(), patrol.down.into()));
        let steps = (whole.length() / RAIL_SPACING).ceil().max(1.0);
        for step in 0..=steps as i32 {
            layer.push(Sprite::centred(
                (start + whole * (step as f32 / steps)).round(),
                Art::Rail.frame(0),
                Ink::Glowing,
            ));
        }
    }

    pub(super) fn draw_platform(
        self,
        id: EntityId,
        width: Tiles,
        has_lamp: bool,
        layer: &mut Layer,
    ) {
        let (entity, corner) = (self.world.stage().entity(id), self.corner(id));
        if has_lamp {
            let from_corner = (home_of_light(entity) - Aabb::of_cell(entity.cell).corner()).pixel();
            let (foot, lamp) =
                (corner.offset(from_corner.x, 0), corner.offset(from_corner.x, from_corner.y));
            layer.push(Sprite::standing(foot, Art::Pole.frame(1), Ink::Glowing));
            layer.push(Sprite::standing(
                foot.offset(0, -TILE_PIXELS),
                Art::Pole.frame(0),
                Ink::Glowing,
            ));
            layer.push(Sprite::centred(lamp, self.looping(Art::Lamp, entity.cell), Ink::Glowing));
        }
        for column in 0..width.0 {
            let frame = run_frame(Cell::new(column, 0), |next| (0..width.0).contains(&next.column));
            layer.push(Sprite::at(
                corner.offset(column * TILE_PIXELS, 0),
                Art::Platform.frame(frame),
                Ink::Glowing,
            ));
        }
    }

    pub(super) fn draw_watchman(self, id: EntityId, patrol: Patrol, layer: &mut Layer) {
        let clock = self.world.entities().clock;
        let is_walking =
            beat(patrol.rhythm, clock).since_turn > PATROL_REST && patrol.across != Tiles(0);
        let frame = Art::Watchman.frame(if is_walking { clock.0 / 6 } else { 0 });
        let feet = self.corner(id).offset(TILE_PIXELS / 2, TILE_PIXELS);
        layer.push(Sprite::standing(feet, frame, Ink::Glowing).facing(facing(patrol, clock)));
    }

    pub(super) fn draw_bat(self, id: EntityId, patrol: Patrol, layer: &mut Layer) {
        let (entities, clock) =
            (self.world.entities(), self.clock_at(self.world.stage().entity(id).cell));
        let flutters =
            |age: Ticks| age.0 + WAKING > BAT_STUN_TIME.0 && (age.0 / 7).is_multiple_of(2);
        let (frame, ink) = match entities.age(id) {
            Some(age) if !flutters(age) => {
                (Art::BatStunned.frame(clock / 7), Ink::Translucent(170))
            }
            _ => (Art::Bat.frame(clock / 4), Ink::Glowing),
        };
        let centre = self.corner(id).offset(TILE_PIXELS / 2, TILE_PIXELS / 2);
        layer.push(Sprite::centred(centre, frame, ink).facing(facing(patrol, entities.clock)));
    }
}
