//! Draws a level: in play with its signs, speech, wisp count and rival, or as the backdrop of a menu.

use std::time::Duration;

use super::edge_markers::{EdgeMarker, MarkerRoom};
use super::hud::{MARGIN, TOP_LINE, label};
use super::*;
use crate::scene::View;
use crate::sim::{Buttons, Pose, World};
use crate::ui::{ink_wipe, panel};

const DEBUG_PANEL: Rect = Rect::new(Pixel::new(MARGIN, 26), Size::new(200, 94));
/// In pixels: the ghost's sprite, and as far as it moves in a tick.
const GHOST_SIZE: Size = Size::new(36, 44);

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
    /// The run's own. A cutscene shows another.
    pub run: &'a World,
    pub story: &'a Story,
    /// The track of the run that is being raced.
    pub rival: Option<&'a [Pose]>,
    /// The part of the canvas that words and markers may be in.
    pub sign_room: Rect,
}

impl LevelDisplay<'_> {
    /// Between the top line and the key hints.
    pub const SIGN_ROOM: Rect = Rect { top: 26, bottom: Hints::TOP - 2, ..Rect::CANVAS.grown(-4) };

    pub fn layers(
        &self,
        view: &mut View,
        signs: &mut SignDisplay,
        frame: FrameInfo,
        context: &Context,
    ) -> Vec<Layer> {
        let (story, world) = (self.story, self.story.world(self.run));
        let between = if story.is_held() { 1.0 } else { frame.between };
        view.set_accessibility(context.accessibility());
        let picture = view.picture(world, between);
        let mut layers = vec![picture.backdrop, picture.level];
        layers.extend(story.bars());
        let is_played = !frame.covered && !story.is_in_scene();
        let mut words = Vec::new();
        // A sign's words would follow a panned view away from their post.
        if is_played && !view.is_panned() {
            let room = story.room_beside(self.sign_room);
            words = signs.layers(self.level, world, room, view.corner(between), context);
        }
        if !frame.covered {
            words.extend(story.scroll());
        }
        let marks = is_played.then(|| self.marks(view, between, &words, context));
        layers.extend(words);
        let rival = self.rival.filter(|_| !story.is_in_scene());
        layers.extend(rival.and_then(|track| view.rival(world, track, world.elapsed(), between)));
        layers.push(picture.ghost);
        layers.extend(marks.into_iter().flatten());
        layers.extend(view.cut(world).map(|(from, cover)| ink_wipe(from, cover)));
        layers.extend(self.wisp_count());
        if let Some(frame_time) = frame.debug {
            layers.extend([view.boxes(world, between), debug_panel(world, frame_time)]);
        }
        layers
    }

    /// The marks of a rewind and of looking around, and those at the edge, which keep clear of `words`.
    fn marks(&self, view: &View, between: f32, words: &[Layer], context: &Context) -> Vec<Layer> {
        let (world, room) = (self.run, self.sign_room);
        let ways = view.ways_to_look(world);
        let mut marks = Vec::from_iter(ways.map(|way| view_marks::more_to_see(room, way)));
        let rewind = view.rewind_strength();
        marks.extend((rewind > 0.0).then(|| view_marks::rewind(room, rewind)));
        let toast = context.toasts.layer();
        let placed = |layer: &Layer| Rect::new(layer.position.round(), layer.area.size());
        let taken = words.iter().chain(&marks).chain(&toast).map(placed).collect();
        let room = MarkerRoom { room, ghost: ghost_on_canvas(world, view), taken };
        let gates = view.timed_gates(world, between).into_iter().map(EdgeMarker::of_gate);
        let pursuers = view.pursuits(world, between).filter_map(EdgeMarker::of_pursuer);
        marks.extend(room.layers(gates.chain(pursuers)));
        marks
    }

    fn wisp_count(&self) -> Option<Layer> {
        let (found, total) = (self.run.state().wisps.len(), self.run.stage().wisp_count());
        let count = Text::plain(&format!(" {found}/{total}")).after([Glyph::Wisp { found: true }]);
        let corner = Pixel::new(CANVAS.width - MARGIN, TOP_LINE);
        (total > 0).then(|| label(&count, corner, Align::Right, 1.0))
    }
}

/// What no text may cover, in the level's pixels.
pub(super) fn ghost_rect(world: &World) -> Rect {
    Rect::around(world.player().centre().pixel(), GHOST_SIZE)
}

pub fn ghost_on_canvas(world: &World, view: &View) -> Rect {
    let corner = Point::from(ghost_rect(world).corner()) - view.corner(1.0);
    Rect::new(corner.round(), GHOST_SIZE)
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
    Text::plain(&lines.join("\n")).draw(&mut layer, anchor, Align::Left, Tone::Plain);
    layer
}
