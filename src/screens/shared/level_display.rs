//! Draws a level: in play with its signs, wisp count and rival, or as the backdrop of a menu.

use std::time::Duration;

use super::hud::{MARGIN, TOP_LINE, label};
use super::*;
use crate::level::mechanics::{AnyMechanic, Sign};
use crate::scene::View;
use crate::sim::{Aabb, Buttons, Light, Pose, TILE, Vector, World};
use crate::ui::{dim_overlay, panel};

const DEBUG_PANEL: Rect = Rect::new(Pixel::new(MARGIN, 24), Size::new(200, 94));
const SIGN_WIDTH: i32 = 300;
/// In pixels: further than a sign is ever read from, so that only a wall hides one.
const SIGN_SIGHT: i32 = 160;
const SIGN_LINES: usize = 12;

/// A level that runs by itself behind a menu.
pub struct LiveBackdrop {
    pub world: World,
    view: View,
}

impl LiveBackdrop {
    pub fn new(world: World) -> Self {
        Self { view: View::new(&world), world }
    }

    pub fn tick(&mut self, buttons: Buttons) {
        let events = self.world.tick(buttons);
        self.view.watch(&self.world, &events);
    }

    pub fn layers(&mut self, frame: FrameInfo, context: &Context) -> [Layer; 3] {
        self.view.set_accessibility(context.accessibility());
        let picture = self.view.picture(&self.world, frame.between);
        [picture.backdrop, picture.level, picture.ghost]
    }
}

pub struct LevelDisplay<'a> {
    pub level: &'a LoadedLevel,
    pub world: &'a World,
    /// The track of the run that is being raced.
    pub rival: Option<&'a [Pose]>,
    /// The canvas row at which the screen's own bars begin. Signs keep above it.
    pub bars_top: i32,
}

impl LevelDisplay<'_> {
    pub fn layers(&self, view: &mut View, frame: FrameInfo, context: &Context) -> Vec<Layer> {
        let (world, between) = (self.world, frame.between);
        view.set_accessibility(context.accessibility());
        let picture = view.picture(world, between);
        let mut layers = vec![picture.backdrop, picture.level];
        layers.extend(self.sign(view.corner(between), context).filter(|_| !frame.covered));
        layers.extend(self.rival.and_then(|track| view.rival(track, world.elapsed(), between)));
        layers.push(picture.ghost);
        layers.extend(self.wisp_count());
        let fade = view.fade(world);
        layers.extend((fade > 0.0).then(|| dim_overlay(fade)));
        if let Some(frame_time) = frame.debug {
            layers.extend([view.boxes(world, between), debug_panel(world, frame_time)]);
        }
        layers
    }

    fn wisp_count(&self) -> Option<Layer> {
        let (found, total) = (self.world.state().wisps.len(), self.world.stage().wisp_count());
        let count = Text::plain(&format!(" {found}/{total}")).after([Glyph::Wisp { found: true }]);
        let corner = Pixel::new(CANVAS.width - MARGIN, TOP_LINE);
        (total > 0).then(|| label(&count, corner, Align::Right, 1.0))
    }

    /// The words of the nearest sign, beside it.
    fn sign(&self, camera: Point, context: &Context) -> Option<Layer> {
        let (world, ghost) = (self.world, self.world.player().body.aabb());
        let near = world.stage().entities_in(ghost.grown(TILE * 4, TILE * 4));
        let signs = near.filter_map(|(_, entity)| {
            let AnyMechanic::Sign(Sign { text }) = &entity.mechanic else { return None };
            (!text.is_empty()).then(|| (Aabb::of_cell(entity.cell).centre(), text))
        });
        let centre = ghost.centre();
        let is_in_sight = |post: Vector| {
            let sight = Light { centre: post.pixel(), radius: SIGN_SIGHT };
            sight.reaches(centre.pixel(), world.level())
        };
        let distance = |post: Vector| (post.x - centre.x).abs() + (post.y - centre.y).abs();
        let visible = signs.filter(|sign| is_in_sight(sign.0));
        let (post, text) = visible.min_by_key(|sign| distance(sign.0))?;
        let id = self.level.in_pack().map(|level| level.sign_id(post.cell()));
        let text = Text::with_keys(&context.translated(id, text), context.prompts());
        let text = text.wrapped(SIGN_WIDTH).cut_to(SIGN_LINES);
        let Size { width, height } = text.size();
        let board = Rect::new(Pixel::default(), Size::new(width + 16, height + 12));
        let mut layer = Layer::new(board);
        panel(&mut layer, board);
        text.draw(&mut layer, board.centre(), Align::Centre, theme::TEXT);
        // Under the floor it is out of the ghost's way.
        let buried = world.level().tile(post.cell().offset(0, 1)).is_floor();
        let below = if buried { 18 } else { -board.bottom - 26 };
        let wanted = Point::from(post.pixel().offset(-board.right / 2, below)) - camera;
        let within = |at: f32, room: i32| at.min((room - MARGIN) as f32).max(MARGIN as f32);
        layer.position = Point::new(
            within(wanted.x, CANVAS.width - board.right),
            within(wanted.y, self.bars_top - board.bottom + MARGIN - 2),
        );
        Some(layer)
    }
}

fn debug_panel(world: &World, frame_time: Duration) -> Layer {
    let (player, jump) = (world.player(), world.player().jump);
    let at = Point::from(player.body.aabb().corner());
    let speed = Point::from(player.speed) * TICKS_PER_SECOND as f32;
    let lines = [
        format!("{} {}", player.form.name(), jump.state.name()),
        format!("held {}  coyote {}  buffer {}", jump.held.0, jump.coyote.0, jump.buffer.0),
        format!("at {:.2}, {:.2}  cell {}", at.x, at.y, player.centre().cell()),
        format!("speed {:.0}, {:.0} px/s", speed.x, speed.y),
        format!("tick {}", world.elapsed().0),
        format!("frame {:.1} ms", frame_time.as_secs_f32() * 1000.0),
    ];
    let mut layer = Layer::new(DEBUG_PANEL);
    panel(&mut layer, DEBUG_PANEL);
    let anchor = Pixel::new(DEBUG_PANEL.left + 8, DEBUG_PANEL.centre().y);
    Text::plain(&lines.join("\n")).draw(&mut layer, anchor, Align::Left, theme::TEXT);
    layer
}
