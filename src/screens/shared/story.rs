//! Shows a level's speech and cutscenes, for the screens that show a run.
//!
//! The run's own world plays a whole cutscene within its next tick. So the screen leaves that world
//! alone and shows a copy of it, a tick at a time, and skipping is just throwing the copy away.

mod page;
mod preview;
mod skip_key;
mod speech;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use self::skip_key::{Request, SKIP_KEY, SkipKey};
use self::speech::{Edge, Speech, SpeechRoom};
use super::*;
use crate::audio::Soundtrack;
use crate::input::Control;
use crate::level::{AnyMechanic, Speaker};
use crate::scene::{Sound, View};
use crate::sim::mechanics::AnyEvent;
use crate::sim::mechanics::cue::CueEvent;
use crate::sim::{EntityId, Event, World};
use crate::ui::letterbox;

/// How long the bars take to close in, and to open.
const BAR_TICKS: u32 = 20;
/// A press this early in a scene was meant for the ghost.
const GRACE: Ticks = Ticks(24);
/// At the end of a scene, for a camera that has lost the ghost to come back.
const CAMERA_WAIT: Ticks = Ticks(40);

#[derive(Default)]
pub struct Story {
    speech: Speech,
    scene: Option<Scene>,
    /// The cues whose scenes have been shown.
    seen: FxHashSet<EntityId>,
    /// Those of a scene that the run's own world will report again in its next tick.
    shown_events: Vec<Event>,
    skip_key: SkipKey,
    /// How far the bars have closed, up to [`BAR_TICKS`].
    bars: u32,
}

struct Scene {
    cue: EntityId,
    world: World,
    age: Ticks,
    /// Its seconds are over, and its last picture is held while its lines are read.
    is_held: bool,
    /// What is left of [`CAMERA_WAIT`].
    camera_wait: Ticks,
}

impl Scene {
    fn new(cue: EntityId, world: World) -> Self {
        Self { cue, world, age: Ticks::ZERO, is_held: false, camera_wait: CAMERA_WAIT }
    }

    /// Play does not go on until the ghost can be seen.
    fn is_over(&self, view: &View) -> bool {
        let ghost = ghost_on_canvas(&self.world, view);
        let is_ready = Rect::CANVAS.contains(ghost.centre()) && self.camera_wait == CAMERA_WAIT;
        !self.world.is_in_cutscene() && (is_ready || self.camera_wait == Ticks::ZERO)
    }
}

impl Story {
    /// The world to show in place of the run's own.
    pub fn world<'a>(&'a self, run: &'a World) -> &'a World {
        self.scene.as_ref().map_or(run, |scene| &scene.world)
    }

    pub fn is_in_scene(&self) -> bool {
        self.scene.is_some()
    }

    /// Whether that world stood still in the last tick, and so must not be drawn between two.
    pub fn is_held(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.is_held)
    }

    /// Call first in each tick of play. Gives back the keys that are not the scene's.
    pub fn take_keys(&mut self, mut held: HeldControls) -> HeldControls {
        // The run has yet to play the scene, and a retry would undo what was just seen.
        if self.is_in_scene() {
            held -= Control::Restart;
        }
        match self.skip_key.tick(held, self.takes_requests()) {
            Some(Request::NextLine) => self.speech.prompt(),
            Some(Request::Skip) => self.skip_scene(),
            None => {}
        }
        self.skip_key.remainder(held)
    }

    fn takes_requests(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.age >= GRACE)
    }

    /// The run must be ticked before it is next drawn.
    pub fn skip_scene(&mut self) {
        if self.scene.take().is_some() {
            self.speech.dismiss();
        }
    }

    /// Plays a tick of the scene, if there is one. Otherwise gives `false`, and the run is to be ticked.
    pub fn play_scene(&mut self, view: &mut View, sound: Option<&mut Soundtrack>) -> bool {
        let is_speaking = self.speech.is_speaking();
        self.scene.take_if(|scene| !is_speaking && scene.is_over(view));
        view.keep_focus(is_speaking && self.is_in_scene());
        let Some(scene) = &mut self.scene else { return false };
        scene.age.count_up();
        scene.is_held = !scene.world.is_in_cutscene();
        if scene.is_held && !is_speaking {
            scene.camera_wait.count_down();
        }
        let events = scene.world.tick_cutscene();
        self.shown_events.extend(events.iter().filter(|event| event.is_decisive()));
        present(&scene.world, &events, &mut self.speech, view, sound.filter(|_| !scene.is_held));
        true
    }

    /// Call after each tick of the run, in place of [`View::watch`].
    pub fn watch(
        &mut self,
        run: &World,
        events: &[Event],
        view: &mut View,
        sound: Option<&mut Soundtrack>,
    ) {
        view.keep_focus(false);
        let shown = std::mem::take(&mut self.shown_events);
        let events = events.strip_prefix(&*shown).unwrap_or(events);
        present(run, events, &mut self.speech, view, sound);
        let cue = scene_cue(run, events).filter(|&cue| self.seen.insert(cue));
        self.scene = cue.map(|cue| Scene::new(cue, run.clone()));
    }

    /// Call last in each tick that time runs forward. `room` is where on the canvas words may be.
    /// Gives the sound of the speaker's voice, if it makes one.
    pub fn speak(
        &mut self,
        level: &LoadedLevel,
        room: Rect,
        run: &World,
        view: &mut View,
        context: &Context,
    ) -> Option<Sound> {
        self.bars = if self.is_in_scene() {
            BAR_TICKS.min(self.bars + 1)
        } else {
            self.bars.saturating_sub(1)
        };
        let toast = context.toasts.layer().map_or(room.top, |toast| toast.area.bottom);
        let room = Rect { top: room.top.max(toast), ..room };
        let room = SpeechRoom { room, ghost: ghost_on_canvas(self.world(run), view) };
        let sound = self.speech.tick(level, room, context);
        view.set_speaker(self.speech.shown().map(|shown| shown.speaker));
        sound
    }

    /// Call when the run has been rewound, in place of [`View::step_back`]. A scene that this cuts
    /// short will be shown again.
    pub fn step_back(&mut self, run: &World, view: &mut View) {
        if let Some(scene) = self.scene.take() {
            self.seen.remove(&scene.cue);
        }
        self.shown_events.clear();
        self.speech.step_back(run.elapsed());
        self.bars = self.bars.saturating_sub(1);
        view.set_speaker(None);
        view.keep_focus(false);
        view.step_back(run);
    }

    /// The part of `room` that speech leaves free.
    pub fn room_beside(&self, room: Rect) -> Rect {
        match self.speech.shown() {
            Some(shown) if shown.edge == Edge::Top => Rect { top: shown.rect.bottom, ..room },
            Some(shown) => Rect { bottom: shown.rect.top, ..room },
            None => room,
        }
    }

    pub fn bars(&self) -> Vec<Layer> {
        let amount = self.bars as f32 / BAR_TICKS as f32;
        let progress = if self.is_in_scene() { self.skip_key.progress() } else { 0.0 };
        (self.bars > 0).then(|| letterbox(amount, progress)).into_iter().flatten().collect()
    }

    pub fn scroll(&self) -> Vec<Layer> {
        self.speech.shown().into_iter().flat_map(|it| it.scroll.layers(it.rect.corner())).collect()
    }

    /// `None` unless a scene is being shown.
    pub fn hints(&self, context: &Context) -> Option<Hints> {
        let (words, caps) = (context.words(), || context.prompts().control(SKIP_KEY));
        let next = self.speech.is_speaking().then(|| Hint::new(caps(), &words.hint_next_line));
        let hints = next.into_iter().chain([Hint::new(caps(), &words.hint_hold_to_skip)]);
        self.is_in_scene().then(|| Hints(hints.filter(|_| self.takes_requests()).collect()))
    }
}

/// Passes one tick of a world to all that follows it.
fn present(
    world: &World,
    events: &[Event],
    speech: &mut Speech,
    view: &mut View,
    sound: Option<&mut Soundtrack>,
) {
    view.watch(world, events);
    let meow = speech.watch(world, events);
    if let Some(soundtrack) = sound {
        soundtrack.watch(world, events);
        for sound in view.sounds(world).into_iter().chain(meow) {
            soundtrack.play(sound);
        }
    }
}

/// The cue whose scene began in the last tick.
fn scene_cue(world: &World, events: &[Event]) -> Option<EntityId> {
    let mut cued = events.iter().filter_map(|event| match *event {
        Event::Entity(id, AnyEvent::Cue(CueEvent::Cued)) => Some(id),
        _ => None,
    });
    let has_scene = |&id: &EntityId| matches!(&world.stage().entity(id).mechanic, AnyMechanic::Cue(cue) if cue.scene.is_some());
    cued.find(has_scene).filter(|_| world.is_in_cutscene())
}
