//! Watches a world from tick to tick, and says what to show of it at any moment between.

use super::camera::{Camera, CameraFocus};
use super::ghost::Ghost;
use super::link_targets::LinkTargets;
use super::particles::Particles;
use super::rewind::{RewindEffect, Snapshots};
use super::scenery::SceneryCache;
use super::sparks::Sparks;
use super::throw_arc::ThrowArc;
use super::trail::Trail;
use super::{
    Accessibility, Animations, Atmosphere, CANVAS, Countdown, Feedback, Layer, LevelPicture,
    Painter, Point, Pursuit, Rect, Shape, Size, Sound, hitboxes, rival,
};
use crate::level::{Direction, Speaker};
use crate::sim::{Event, Phase, Pose, Side, Ticks, World};

const WIPE_TICKS: f32 = 8.0;
const VIGNETTE: f32 = 0.26;
/// In pixels.
const PRELOAD_STRIDE: i32 = 96;
/// In pixels. After a skipped cutscene the camera glides to a ghost that is this far inside the view.
const GLIDE_MARGIN: i32 = 56;
const SPARK_ARRIVED: Sound = Sound::named("LinkSpark");

pub struct View {
    camera: Camera,
    /// The way that the keys point, while the player looks around.
    pan: Option<Point>,
    ghost: Ghost,
    throw_arc: ThrowArc,
    effects: Effects,
    history: Snapshots<Effects>,
    rewind: RewindEffect,
    /// Whether the last tick was undone, and not played.
    is_reversed: bool,
    targets: LinkTargets,
    scenery: SceneryCache,
    /// Roughly where the view was when it last listed the sheets that it would soon need.
    preloaded: Option<Rect>,
    animations: Animations,
    since_cut: Ticks,
    /// The run's time, if the last world that was seen had some of a cutscene still to play.
    cutscene_at: Option<Ticks>,
    /// What the camera looked at in the last tick of a cutscene, and whether it is kept there.
    cutscene_focus: Option<CameraFocus>,
    keeps_focus: bool,
}

/// What events have thrown into the air. A rewind plays it backward.
#[derive(Clone)]
struct Effects {
    particles: Particles,
    sparks: Sparks,
    trail: Trail,
}

impl Effects {
    fn new() -> Self {
        Self { particles: Particles::new(), sparks: Sparks::default(), trail: Trail::default() }
    }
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
            pan: None,
            ghost: Ghost::new(world),
            throw_arc: ThrowArc::default(),
            effects: Effects::new(),
            history: Snapshots::new(),
            rewind: RewindEffect::default(),
            is_reversed: false,
            targets: LinkTargets::new(world.stage()),
            scenery: SceneryCache::default(),
            preloaded: None,
            animations: Animations::default(),
            since_cut: Ticks(u32::MAX),
            cutscene_at: cutscene_time(world),
            cutscene_focus: None,
            keeps_focus: false,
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

    /// While the player looks around: which way to pan, from -1 to 1 on each axis.
    pub fn set_pan(&mut self, pan: Option<Point>) {
        self.pan = pan;
    }

    /// Whoever it is reacts, wherever they stand.
    pub fn set_speaker(&mut self, speaker: Option<Speaker>) {
        self.animations.speaker = speaker;
    }

    /// Keeps the camera where a cutscene that is over left it, for as long as its lines are read.
    pub fn keep_focus(&mut self, keeps_focus: bool) {
        self.keeps_focus = keeps_focus;
    }

    /// Call after every tick.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        self.since_cut.count_up();
        let cutscene_at = std::mem::replace(&mut self.cutscene_at, cutscene_time(world));
        if events.contains(&Event::Respawned) {
            self.cut_to(world);
        } else if cutscene_at.is_some_and(|time| time < world.elapsed()) {
            self.catch_up(world);
        }
        self.move_camera(world);
        let shakes = events.iter().map(|&event| Feedback::of(event, world.player().form).shake);
        let shake = shakes.fold(0.0, f32::max);
        self.camera.shake(if self.animations.accessibility.no_shake { 0.0 } else { shake });
        self.animations.watch(world, events, view_from(self.camera.corner(1.0)).into());
        self.ghost.watch(world, events);
        self.throw_arc.watch(world);
        self.effects.particles.watch(world, events, self.animations.clock);
        self.effects.sparks.watch(world, events, &self.targets);
        self.effects.trail.watch(world, events);
        self.history.record(world.elapsed(), &self.effects);
        self.is_reversed = false;
        self.fade_rewind();
    }

    fn cut_to(&mut self, world: &World) {
        (self.camera, self.since_cut) = (Camera::new(world), Ticks::ZERO);
    }

    /// After a cutscene has been skipped, when the ghost and the camera may be far apart.
    fn catch_up(&mut self, world: &World) {
        self.ghost = Ghost::new(world);
        self.ghost.skip_animation();
        let (now, settled) = (self.camera.corner(1.0), Camera::new(world).corner(1.0));
        let inner = view_from(now).grown(-GLIDE_MARGIN);
        let is_near = (now - settled).length() < GLIDE_MARGIN as f32;
        if !is_near && !inner.contains(world.player().centre().pixel()) {
            self.cut_to(world);
        }
    }

    /// Call in place of [`Self::watch`] when the world has been rewound, by any number of ticks.
    pub fn step_back(&mut self, world: &World) {
        (self.since_cut, self.cutscene_at) = (Ticks(u32::MAX), cutscene_time(world));
        self.move_camera(world);
        self.camera.shake(0.0);
        self.animations.step_back(world, view_from(self.camera.corner(1.0)).into());
        // The animation of what was undone must not play on.
        self.ghost.skip_animation();
        self.ghost.watch(world, &[]);
        self.throw_arc.watch(world);
        self.effects = self.history.back_to(world.elapsed()).unwrap_or_else(Effects::new);
        self.is_reversed = true;
        let ghost = self.ghost.layer(world, self.animations.clock, 1.0, Point::default());
        self.rewind.tick(Some(&ghost), self.animations.accessibility);
    }

    /// Brings the colour back after a rewind. [`Self::watch`] does so too.
    pub fn fade_rewind(&mut self) {
        self.rewind.tick(None, self.animations.accessibility);
    }

    fn move_camera(&mut self, world: &World) {
        let (cue, may_lose_ghost) = (world.entities().camera_cue(), world.is_in_cutscene());
        let mut focus = cue.map(|point| CameraFocus { point: point.into(), may_lose_ghost });
        if world.is_in_cutscene() {
            self.cutscene_focus = focus;
        } else if self.keeps_focus {
            focus = self.cutscene_focus;
        }
        // A death or a cutscene must be seen.
        let pan = self.pan.filter(|_| world.phase() == Phase::Playing && !world.is_in_cutscene());
        self.camera.tick(world.player(), world.level(), focus, pan);
    }

    /// `between` runs from 0 at the tick before last to 1 at the last.
    pub fn picture(&mut self, world: &World, between: f32) -> Picture {
        let camera = self.camera.corner(between);
        let focus = Some(world.player().centre().pixel());
        // What is drawn between its last two states goes the other way in a rewind.
        let along = if self.is_reversed { 1.0 - between } else { between };
        let painter = Painter { world, animations: &self.animations, between: along, focus };
        let picture = LevelPicture::new(painter, view_from(camera), &mut self.scenery);
        let mut backdrop = picture.scrolling_backdrop(painter, camera);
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
            level.cover(Shape::Vignette(Atmosphere::of(world.stage()).shadow(VIGNETTE)));
        }
        self.throw_arc.draw(painter, &mut level);
        self.effects.trail.draw(along, self.animations.accessibility, &mut level);
        self.effects.particles.draw(along, &mut level);
        self.effects.sparks.draw(painter, &mut level);
        self.rewind.draw(self.animations.accessibility, &mut backdrop, &mut level);
        let ghost = self.ghost.layer(world, self.animations.clock, between, camera);
        Picture { backdrop, level, ghost }
    }

    /// Each gate that a plate holds for a time, on the canvas.
    pub fn timed_gates(&self, world: &World, between: f32) -> Vec<(Countdown, Rect)> {
        let (entities, corner) = (world.entities(), self.corner(between).round());
        let gates = Countdown::all(entities).flat_map(|countdown| {
            let gates = countdown.gates(&self.targets, entities);
            gates.map(move |gate| (countdown, gate.moved(-corner.x, -corner.y)))
        });
        gates.filter(|_| world.phase() == Phase::Playing).collect()
    }

    /// Each pursuer that can catch the ghost, on the canvas.
    pub fn pursuits(&self, world: &World, between: f32) -> impl Iterator<Item = (Pursuit, Rect)> {
        let corner = self.corner(between).round();
        let all = Pursuit::all(world.entities()).filter(|_| world.phase() == Phase::Playing);
        all.map(move |(pursuit, rect)| (pursuit, rect.moved(-corner.x, -corner.y)))
    }

    /// The sounds of the last tick that follow from the picture, and not from an event.
    pub fn sounds(&self, world: &World) -> Vec<Sound> {
        let entities = world.entities();
        let has_gates = |it: &Countdown| it.gates(&self.targets, entities).next().is_some();
        let running = Countdown::all(entities).filter(|_| world.phase() == Phase::Playing);
        let ticking = running.filter(has_gates).filter_map(Countdown::sound);
        ticking.chain(self.effects.sparks.has_arrival().then_some(SPARK_ARRIVED)).collect()
    }

    /// From 0 in play to 1 in a rewind.
    pub fn rewind_strength(&self) -> f32 {
        self.rewind.strength()
    }

    /// Whether the player is looking around.
    pub fn is_panned(&self) -> bool {
        self.camera.is_panned()
    }

    /// While the player looks around, the directions in which there is more to see.
    pub fn ways_to_look(&self, world: &World) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|direction| {
            let (x, y) = direction.step();
            self.is_panned() && self.camera.can_pan(Point::new(x as f32, y as f32), world.level())
        })
    }

    /// Another run of the level, as it was at `tick`.
    pub fn rival(&self, world: &World, track: &[Pose], tick: Ticks, between: f32) -> Option<Layer> {
        rival::layer(world, track, tick, between, self.camera.corner(between))
    }

    /// The wipe over a cut to a checkpoint, or past a cutscene: the side that it is on, and the share that it covers.
    pub fn cut(&self, world: &World) -> Option<(Side, f32)> {
        let (side, ticks_from_cut) = match world.phase() {
            _ if self.animations.accessibility.less_flashing => return None,
            Phase::Dead { respawn_in } => (Side::Left, respawn_in),
            _ => (Side::Right, self.since_cut),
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

fn cutscene_time(world: &World) -> Option<Ticks> {
    world.is_in_cutscene().then(|| world.elapsed())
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
    fn a_rewind_takes_dust_and_sparks_back_the_way_that_they_came() {
        let run = play("P._.........G\n#############", "right:30");
        let in_the_air = |view: &View, world| {
            let mut layer = Layer::new(Rect::CANVAS);
            view.effects.particles.draw(1.0, &mut layer);
            view.effects.sparks.draw(Painter::still(world, &view.animations), &mut layer);
            layer
        };
        let mut view = View::new(&run.0[0].world);
        let forward = Vec::from_iter(run.0.iter().map(|moment| {
            view.watch(&moment.world, &moment.events);
            in_the_air(&view, &moment.world)
        }));
        assert!(forward[20].sprites().len() > 100);
        for (moment, then) in run.0.iter().zip(&forward).rev().skip(1) {
            view.step_back(&moment.world);
            assert!(in_the_air(&view, &moment.world) == *then);
        }
    }

    #[test]
    fn a_rewind_washes_the_picture_slowly_with_less_flashing_and_never_in_high_contrast() {
        let run = play("P\n#", "");
        let wash = |accessibility| {
            let mut view = View::new(run.world());
            view.set_accessibility(accessibility);
            for _ in 0..8 {
                view.step_back(run.world());
            }
            let picture = view.picture(run.world(), 1.0);
            picture.level.sprites().iter().find_map(|sprite| match sprite.shape {
                Shape::InkWash(amount) => Some(amount),
                _ => None,
            })
        };
        let usual = Accessibility::default();
        assert!(wash(usual) > Some(200));
        assert!(wash(Accessibility { less_flashing: true, ..usual }).is_some_and(|it| it < 64));
        assert_eq!(wash(Accessibility { high_contrast: true, ..usual }), None);
    }

    #[test]
    fn a_cue_turns_the_camera_for_as_long_as_it_says() {
        let (header, gap) = ("1: trigger, link a\n2: cue, link a, camera 2", ".".repeat(30));
        let level = format!("{header}\n{gap}P1{gap}2{gap}\n{}", "#".repeat(40));
        let run = play(&level, "right:9 none:200");
        let mut view = View::new(&run.0[0].world);
        let ghost = Vec::from_iter(run.0.iter().map(|moment| {
            view.watch(&moment.world, &moment.events);
            Point::from(moment.world.player().centre()).x - view.corner(1.0).x
        }));
        assert!(ghost[100] < 60.0 && ghost[200] > 280.0, "{ghost:?}");
        assert!(ghost.iter().all(|&x| x > 50.0), "{ghost:?}");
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
