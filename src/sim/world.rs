//! One run of one level: buttons in, events out.

mod record;

use std::sync::Arc;

use super::aabb::Aabb;
use super::body::Body;
use super::buttons::{Button, Buttons, Controls};
use super::event::Event;
use super::form::Form;
use super::hazard;
use super::light::Light;
use super::player::Player;
use super::small_set::SmallSet;
use super::solids::{Ledges, Solids};
use super::stage::{Stage, ThingId};
use super::tuning::{BODY, RESPAWN_TIME};
use super::units::{Fixed, Pixel, TILE_PIXELS, Ticks, Vector};
use crate::level::{Cell, Level, Lighting, Role, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Playing,
    Dead { respawn_in: Ticks },
    Won,
}

/// What a death puts back as it was at the checkpoint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    pub checkpoint: Option<ThingId>,
    pub wisps: SmallSet<ThingId>,
}

/// Small and quick to clone: the level is shared, and only what has changed is stored.
#[derive(Clone, Debug)]
pub struct World {
    stage: Arc<Stage>,
    elapsed: Ticks,
    buttons: Buttons,
    phase: Phase,
    player: Player,
    progress: Progress,
    saved: Arc<Progress>,
}

impl World {
    pub fn new(level: Level) -> Self {
        let stage = Arc::new(Stage::new(level));
        let start = stage.level.start;
        let solids = Solids { level: &stage.level, form: Form::Solid, ledges: Ledges::Carry };
        let mut world = Self {
            player: Player::at_rest(spawn_body(start), &solids),
            stage,
            elapsed: Ticks::ZERO,
            buttons: Buttons::empty(),
            phase: Phase::Playing,
            progress: Progress::default(),
            saved: Arc::default(),
        };
        world.respawn();
        world
    }

    /// Advances a 60th of a second. A won world stands still.
    pub fn tick(&mut self, buttons: Buttons) -> Vec<Event> {
        let controls = Controls { now: buttons, before: self.buttons };
        let mut events = Vec::new();
        match self.phase {
            Phase::Won => return events,
            Phase::Playing if controls.presses(Button::Restart) => {
                self.respawn();
                events.extend([Event::Restarted, Event::Respawned]);
            }
            Phase::Playing => self.play(controls, &mut events),
            Phase::Dead { respawn_in: Ticks(0 | 1) } => {
                self.respawn();
                events.push(Event::Respawned);
            }
            Phase::Dead { ref mut respawn_in } => respawn_in.count_down(),
        }
        self.buttons = buttons;
        self.elapsed.count_up();
        events
    }

    fn play(&mut self, controls: Controls, events: &mut Vec<Event>) {
        if self.should_change_form() {
            self.player.change_form(events);
        }
        let ledges = if controls.holds(Button::Down) { Ledges::DropThrough } else { Ledges::Carry };
        let solids = Solids { level: &self.stage.level, form: self.player.form, ledges };
        self.player.r#move(controls, &solids, events);
        self.touch_things(events);
        self.win_or_die(events);
    }

    /// Turning solid waits until the ghost is clear of any grate.
    fn should_change_form(&self) -> bool {
        let Player { form, body, .. } = self.player;
        !form.can_stay(body.aabb().centre().pixel(), |pixel| self.is_lit(pixel))
            && self.solids(form.other()).has_room_for(body.aabb())
    }

    fn touch_things(&mut self, events: &mut Vec<Event>) {
        let body = self.player.body.aabb();
        let near = self.stage.things_near(body.centre());
        let mut checkpoint = None;
        for (id, thing) in near.filter(|&(id, _)| self.stage.reach(id).overlaps(body)) {
            match thing.role {
                Role::Wisp if self.progress.wisps.insert(id) => events.push(Event::Wisp(id)),
                Role::Checkpoint => checkpoint = Some(id),
                _ => {}
            }
        }
        let Some(id) = checkpoint else { return };
        self.progress.checkpoint = Some(id);
        if self.progress != *self.saved {
            self.saved = Arc::new(self.progress.clone());
            events.push(Event::Checkpoint(id));
        }
    }

    fn win_or_die(&mut self, events: &mut Vec<Event>) {
        let (level, player) = (&self.stage.level, &self.player);
        if player.body.aabb().cells().any(|cell| level.tile(cell) == Tile::Exit) {
            self.phase = Phase::Won;
            events.push(Event::Won);
        } else if hazard::touches_spikes(level, player.hurt_box())
            || hazard::is_in_pit(level, player.centre().y)
        {
            self.phase = Phase::Dead { respawn_in: RESPAWN_TIME };
            events.push(Event::Died);
        }
    }

    fn respawn(&mut self) {
        self.progress = Progress::clone(&self.saved);
        let checkpoint = self.progress.checkpoint.map(|id| self.stage.thing(id).cell);
        self.put_ghost_in(checkpoint.unwrap_or(self.level().start));
    }

    /// A copy with the ghost at rest in `cell`, if it fits there.
    pub fn placed_at(&self, cell: Cell) -> Option<Self> {
        let mut world = self.clone();
        world.put_ghost_in(cell);
        let Player { form, body, .. } = world.player;
        world.solids(form).has_room_for(body.aabb()).then_some(world)
    }

    fn put_ghost_in(&mut self, cell: Cell) {
        let body = spawn_body(cell);
        let form = Form::in_light(self.is_lit(body.aabb().centre().pixel()));
        self.player = Player::at_rest(body, &self.solids(form));
        self.phase = Phase::Playing;
    }

    fn solids(&self, form: Form) -> Solids<'_> {
        Solids { level: self.level(), form, ledges: Ledges::Carry }
    }

    pub fn is_lit(&self, pixel: Pixel) -> bool {
        self.level().lighting == Lighting::Day
            || self.lights_near(pixel).any(|light| light.reaches(pixel, self.level()))
    }

    /// At least every light that reaches within a tile of `pixel`.
    pub fn lights_near(&self, pixel: Pixel) -> impl Iterator<Item = Light> {
        let point = Vector::new(Fixed::pixels(pixel.x), Fixed::pixels(pixel.y));
        self.stage.things_near(point).filter_map(|(_, thing)| match thing.role {
            Role::Lamp { radius } => Some(Light {
                centre: Aabb::of_cell(thing.cell).centre().pixel(),
                radius: radius.0 * TILE_PIXELS,
            }),
            _ => None,
        })
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn level(&self) -> &Level {
        &self.stage.level
    }

    /// Since the level began, deaths included.
    pub fn elapsed(&self) -> Ticks {
        self.elapsed
    }

    /// Those of the last tick.
    pub fn buttons(&self) -> Buttons {
        self.buttons
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

/// The ghost appears at the bottom centre of a cell.
pub fn spawn_body(cell: Cell) -> Body {
    Body::standing_at(Aabb::of_cell(cell).bottom_centre(), BODY)
}
