//! Watches a world from tick to tick, and says what to show of it at any moment between.

use super::camera::Camera;
use super::ghost::Ghost;
use super::particles::Particles;
use super::scenery::SceneryCache;
use super::{
    Accessibility, Animations, Atmosphere, CANVAS, Feedback, Layer, LevelPicture, Painter, Point,
    Rect, Shape, Size, hitboxes, rival,
};
use crate::sim::{Event, Phase, Pose, Side, Ticks, World};

const WIPE_TICKS: f32 = 8.0;
const VIGNETTE: f32 = 0.26;
/// In pixels.
const PRELOAD_STRIDE: i32 = 96;

pub struct View {
    camera: Camera,
    ghost: Ghost,
    particles: Particles,
    scenery: SceneryCache,
    /// Roughly where the view was when it last listed the sheets that it would soon need.
    preloaded: Option<Rect>,
    animations: Animations,
    since_respawn: Ticks,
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
            ghost: Ghost::new(world),
            particles: Particles::new(),
            scenery: SceneryCache::default(),
            preloaded: None,
            animations: Animations::default(),
            since_respawn: Ticks(u32::MAX),
        }
    }

    /// With the ghost already there, not appearing.
    pub fn at_rest(world: &World) -> Self {
        let mut view = Self::new(world);
        view.ghost.skip_animation();
        view
    }

    pub fn set_accessibility(&mut self, accessibility: Accessibility) {
        self.animations.accessibility = accessibility;
    }

    /// Call after every tick.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        self.since_respawn.count_up();
        if events.contains(&Event::Respawned) {
            self.since_respawn = Ticks::ZERO;
            self.camera = Camera::new(world);
        }
        self.camera.follow(world.player(), world.level());
        let shakes = events.iter().map(|&event| Feedback::of(event, world.player().form).shake);
        let shake = shakes.fold(0.0, f32::max);
        self.camera.shake(if self.animations.accessibility.no_shake { 0.0 } else { shake });
        self.animations.watch(world, events, view_from(self.camera.corner(1.0)).into());
        self.ghost.watch(world, events);
        self.particles.watch(world, events, self.animations.clock);
    }

    /// Call when the world has been rewound: the animation of what was undone must not play on.
    pub fn step_back(&mut self) {
        self.ghost.skip_animation();
    }

    /// `between` runs from 0 at the tick before last to 1 at the last.
    pub fn picture(&mut self, world: &World, between: f32) -> Picture {
        let camera = self.camera.corner(between);
        let focus = Some(world.player().centre().pixel());
        let painter = Painter { world, animations: &self.animations, between, focus };
        let picture = LevelPicture::new(painter, view_from(camera), &mut self.scenery);
        let backdrop = picture.scrolling_backdrop(painter, camera);
        let mut level = picture.layer;
        level.position = level.position - camera;
        // Once in a while is enough, since it looks well ahead.
        let stride = Some(level.area.aligned(PRELOAD_STRIDE));
        if std::mem::replace(&mut self.preloaded, stride) != stride {
            level.sheets_ahead = self.scenery.sheets_ahead(world.stage(), level.area);
        } else {
            level.baked_ahead = self.scenery.lay_out_ahead(world.stage(), level.area);
        }
        if !self.animations.accessibility.high_contrast {
            level.cover(Shape::Vignette(Atmosphere::of(world.level()).shade(VIGNETTE)));
        }
        self.particles.draw(between, &mut level);
        let ghost = self.ghost.layer(world, self.animations.clock, between, camera);
        Picture { backdrop, level, ghost }
    }

    /// Another run of the level, as it was at `tick`.
    pub fn rival(&self, world: &World, track: &[Pose], tick: Ticks, between: f32) -> Option<Layer> {
        rival::layer(world, track, tick, between, self.camera.corner(between))
    }

    /// The wipe over a cut back to a checkpoint: the side that it is on, and the share that it covers.
    pub fn cut(&self, world: &World) -> Option<(Side, f32)> {
        let (side, ticks_from_cut) = match world.phase() {
            _ if self.animations.accessibility.less_flashing => return None,
            Phase::Dead { respawn_in } => (Side::Left, respawn_in),
            _ => (Side::Right, self.since_respawn),
        };
        let cover = 1.0 - ticks_from_cut.0 as f32 / WIPE_TICKS;
        (cover > 0.0).then_some((side, cover))
    }

    pub fn boxes(&self, world: &World, between: f32) -> Layer {
        let camera = self.camera.corner(between);
        let mut layer = Layer::new(view_from(camera));
        layer.position = layer.position - camera;
        hitboxes::draw(world, &mut layer);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::testing::play;

    #[test]
    fn a_huge_level_draws_no_more_than_a_screenful() {
        let sprites = |repeats: usize| {
            let rows = format!("{}\n", "..#.*....=".repeat(repeats)).repeat(3 * repeats);
            let world = play(&format!("P\n{rows}"), "").world().clone();
            View::new(&world)
                .picture(&world, 1.0)
                .level
                .sprites()
                .iter()
                .map(|sprite| sprite.rect)
                .collect::<Vec<_>>()
        };
        assert_eq!(sprites(12), sprites(50));
    }

    #[test]
    fn a_death_shakes_and_wipes_the_picture_unless_the_player_has_asked_it_not_to() {
        let run = play("P.^.\n####", "right:60");
        let shakes_and_wipes = |accessibility| {
            let mut view = View::new(&run.0[0].world);
            view.set_accessibility(accessibility);
            let (still, mut seen) = (view.corner(1.0), (false, false));
            for moment in &run.0 {
                view.watch(&moment.world, &moment.events);
                seen.0 |= view.corner(1.0) != still;
                seen.1 |= view.cut(&moment.world).is_some();
            }
            seen
        };
        let usual = Accessibility::default();
        assert_eq!(shakes_and_wipes(usual), (true, true));
        assert_eq!(shakes_and_wipes(Accessibility { no_shake: true, ..usual }), (false, true));
        assert_eq!(shakes_and_wipes(Accessibility { less_flashing: true, ..usual }), (true, false));
    }

    #[test]
    fn the_ghost_moves_evenly_between_ticks() {
        let run = play(&format!("P\n{}", "#".repeat(30)), "right:20");
        let mut view = View::new(&run.0[0].world);
        for moment in &run.0 {
            view.watch(&moment.world, &moment.events);
        }
        let x = [0.0, 0.25, 0.5, 1.0]
            .map(|between| view.picture(run.world(), between).ghost.position.x);
        assert_eq!(x.map(|at| at - x[0]), [0.0, 0.625, 1.25, 2.5]);
    }
}
