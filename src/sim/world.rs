//! One run of one level: buttons in, events out.

mod contact;
mod record;
mod spawn;
mod upkeep;

use std::sync::Arc;

use self::spawn::spawn_body;
use super::buttons::{Button, Buttons, Controls};
use super::entities::{Entities, platform, wind};
use super::event::Event;
use super::hazard;
use super::player::Player;
use super::solids::{Ledges, Solids};
use super::stage::Stage;
use super::state::LevelState;
use super::tuning::{BELL_SPEED, RESPAWN_TIME};
use super::units::Ticks;
use crate::level::{Level, Role, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Playing,
    Dead { respawn_in: Ticks },
    Won,
}

/// What the last checkpoint saved.
#[derive(Debug, Default)]
struct Snapshot {
    progress: LevelState,
    clock: Ticks,
}

/// Small and quick to clone: the level is shared, and only what has changed is stored.
#[derive(Clone, Debug)]
pub struct World {
    stage: Arc<Stage>,
    elapsed: Ticks,
    clock: Ticks,
    buttons: Buttons,
    phase: Phase,
    player: Player,
    progress: LevelState,
    saved: Arc<Snapshot>,
}

impl World {
    pub fn new(level: Level) -> Self {
        let mut world = Self {
            player: Player::new(spawn_body(level.start)),
            stage: Arc::new(Stage::new(level)),
            elapsed: Ticks::ZERO,
            clock: Ticks::ZERO,
            buttons: Buttons::empty(),
            phase: Phase::Playing,
            progress: LevelState::default(),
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
        let before = self.player.body.aabb();
        self.advance_things(controls, events);
        self.update_form(events);
        if self.move_ghost(controls, events).is_err() {
            events.push(Event::Crushed);
            return self.die(events);
        }
        let bitten = self.meet_bats(before, events);
        self.touch_things(before, events);
        let (level, player) = (&self.stage.level, &self.player);
        if player.body.aabb().cells().any(|cell| level.tile(cell) == Tile::Exit) {
            self.phase = Phase::Won;
            events.push(Event::Won);
        } else if controls.holds(Button::Invulnerable) {
            if hazard::is_in_pit(level, player.centre().y) {
                self.player.launch(BELL_SPEED);
            }
        } else if bitten
            || hazard::touches_spikes(level, player.hurt_box())
            || hazard::is_in_pit(level, player.centre().y)
        {
            self.die(events);
        }
    }

    /// Turning solid waits until the ghost is clear of any grate.
    fn update_form(&mut self, events: &mut Vec<Event>) {
        let (entities, form, centre) =
            (self.entities(), self.player.form, self.player.centre().pixel());
        if form.can_stay(centre, |pixel| entities.is_lit(pixel))
            || !entities.solids(form.other()).has_room_for(entities.ghost)
        {
            return;
        }
        let lights =
            entities.lights_near(centre).filter(|(_, light)| light.reaches(centre, self.level()));
        let watchmen =
            lights.filter(|&(id, _)| matches!(self.stage.entity(id).role, Role::Watchman { .. }));
        events.extend(watchmen.map(|(id, _)| Event::Spotted(id)));
        self.player.change_form(events);
    }

    /// Platforms, wind and bells act first; then the ghost moves by itself.
    fn move_ghost(
        &mut self,
        controls: Controls,
        events: &mut Vec<Event>,
    ) -> Result<(), platform::Crushed> {
        let Self { stage, progress, player, .. } = self;
        let entities = Entities { stage, progress, clock: self.clock, ghost: player.body.aabb() };
        let ledges = if controls.holds(Button::Down) { Ledges::DropThrough } else { Ledges::Carry };
        let solids = Solids { ledges, ..entities.solids(player.form) };
        platform::carry(&mut player.body, &solids)?;
        wind::blow(player, &solids, events);
        let bell = entities.bell_struck_by(player);
        if let Some(id) = bell {
            player.launch(BELL_SPEED);
            events.push(Event::Rang(id));
        }
        player.r#move(controls, &solids, events);
        if events.contains(&Event::Landed) {
            events.extend(entities.platform_under(player.body.aabb()).map(Event::Boarded));
        }
        bell.into_iter().for_each(|id| self.progress.timers.set(id, self.clock));
        Ok(())
    }

    fn die(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Dead { respawn_in: RESPAWN_TIME };
        events.push(Event::Died);
    }

    pub fn entities(&self) -> Entities<'_> {
        Entities {
            stage: &self.stage,
            progress: &self.progress,
            clock: self.clock,
            ghost: self.player.body.aabb(),
        }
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

    pub fn state(&self) -> &LevelState {
        &self.progress
    }
}
