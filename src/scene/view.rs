//! Watches a world from tick to tick, and says what to show of it at any moment between.

use super::backdrop::backdrop;
use super::camera::Camera;
use super::geometry::{CANVAS, Point, Rect, Size};
use super::ghost::Ghost;
use super::lightmap::LightCache;
use super::particles::Particles;
use super::sprite::{Layer, Shape, Sprite};
use super::{boxes, dressing, terrain, things};
use crate::sim::{Event, TILE_PIXELS, Ticks, World};

pub struct View {
    camera: Camera,
    ghost: Ghost,
    particles: Particles,
    lights: LightCache,
    /// Runs on when the world has stopped, so that lamps still flicker behind the results.
    clock: Ticks,
}

/// One picture's layers, back to front.
pub struct Picture {
    pub backdrop: Layer,
    pub level: Layer,
    pub ghost: Layer,
}

impl View {
    pub fn new(world: &World) -> Self {
        Self {
            camera: Camera::new(world),
            ghost: Ghost::new(world.player()),
            particles: Particles::new(),
            lights: LightCache::default(),
            clock: Ticks::ZERO,
        }
    }

    /// Call after every tick.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        self.clock.count_up();
        if events.contains(&Event::Respawned) {
            self.camera = Camera::new(world);
        }
        self.camera.follow(world.player(), world.level());
        self.ghost.watch(world.player(), events);
        self.particles.watch(world, events, self.clock);
    }

    /// `between` runs from 0 at the tick before last to 1 at the last.
    pub fn picture(&mut self, world: &World, between: f32) -> Picture {
        let camera = self.camera.corner(between);
        let mut level = scenery(world, view_from(camera), self.clock, &mut self.lights);
        level.position = level.position - camera;
        self.particles.draw(between, &mut level);
        let altitude = (world.level().height() * TILE_PIXELS - CANVAS.height) as f32 - camera.y;
        Picture {
            backdrop: backdrop(world.level().lighting, camera.x, altitude),
            level,
            ghost: self.ghost.layer(world, self.clock, between, camera),
        }
    }

    pub fn boxes(&self, world: &World, between: f32) -> Layer {
        let camera = self.camera.corner(between);
        let mut layer = Layer::new(view_from(camera));
        layer.position = layer.position - camera;
        boxes::draw(world, &mut layer);
        layer
    }

    /// The point of the level that is at the canvas's top left corner.
    pub fn corner(&self, between: f32) -> Point {
        self.camera.corner(between)
    }
}

/// A pixel larger than the canvas, to cover it at any fraction of a pixel.
fn view_from(camera: Point) -> Rect {
    Rect::new(camera.floor(), Size::new(CANVAS.width + 1, CANVAS.height + 1))
}

/// All of the level that lies in `area`, but for the ghost.
pub fn scenery(world: &World, area: Rect, clock: Ticks, lights: &mut LightCache) -> Layer {
    let mut layer = Layer::new(area);
    layer.lightmap = lights.lightmap(world, area);
    layer.push(Sprite { rect: area, shape: Shape::Haze });
    dressing::draw(world.stage(), &mut layer);
    things::draw_behind(world, clock, &mut layer);
    terrain::draw(world.level(), &mut layer);
    things::draw_in_front(world, clock, &mut layer);
    layer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::testing::play;

    #[test]
    fn a_huge_level_draws_no_more_than_a_screenful() {
        let sprites = |repeats: usize| {
            let rows = format!("{}\n", "..#.*....=".repeat(repeats)).repeat(3 * repeats);
            let world = play(&format!("P\n{rows}"), "").world().clone();
            View::new(&world).picture(&world, 1.0).level.sprites().to_vec()
        };
        assert_eq!(sprites(12), sprites(50));
    }

    #[test]
    fn the_ghost_moves_evenly_between_ticks() {
        let run = play(&format!("P\n{}", "#".repeat(30)), "right:20");
        let mut view = View::new(&run.0[0].world);
        run.0.iter().for_each(|moment| view.watch(&moment.world, &moment.events));
        let x = [0.0, 0.25, 0.5, 1.0]
            .map(|between| view.picture(run.world(), between).ghost.position.x);
        assert_eq!(x.map(|at| at - x[0]), [0.0, 0.625, 1.25, 2.5]);
    }
}
