//! One run of one level: buttons in, events out.

mod cutscene;
mod record;
mod restore;
mod safe_moment;
mod saves;
mod spawn;
mod warnings;

use std::sync::Arc;

use self::saves::Saves;
use self::spawn::spawn_body;
pub use self::warnings::spawn_warnings;
use super::tuning::{BELL_SPEED, RESPAWN_TIME};
use super::{
    Button, Buttons, Controls, Entities, Event, LevelState, Player, Stage, Tick, Ticks, hazard,
    water,
};
use crate::level::{Level, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Playing,
    Dead { respawn_in: Ticks },
    Won,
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
    state: LevelState,
    saves: Arc<Saves>,
}

impl World {
    pub fn new(level: Level) -> Self {
        let mut world = Self {
            player: Player::new(spawn_body(level.start), level.abilities),
            stage: Arc::new(Stage::new(level)),
            elapsed: Ticks::ZERO,
            clock: Ticks::ZERO,
            buttons: Buttons::empty(),
            phase: Phase::Playing,
            state: LevelState::default(),
            saves: Arc::default(),
        };
        world.respawn();
        world
    }

    /// Advances a 60th of a second. A won world stands still.
    pub fn tick(&mut self, buttons: Buttons) -> Vec<Event> {
        if self.phase == Phase::Won {
            return Vec::new();
        }
        let controls = Controls { now: buttons, before: self.buttons };
        let mut events = self.skip_cutscene(controls);
        match self.phase {
            Phase::Won => {}
            _ if controls.presses(Button::Back) => {
                self.forget_checkpoint();
                self.respawn();
                events.extend([Event::WentBack, Event::Respawned]);
            }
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
        self.clock.count_up();
        let mut tick = self.begin_tick(controls, events);
        tick.update_entities();
        tick.update_form();
        if tick.move_ghost().is_err() {
            events.push(Event::Crushed);
            return self.die(events);
        }
        tick.collide();
        tick.touch();
        let Tick { is_hurt, reached_checkpoint, .. } = tick;
        if let Some(checkpoint) = reached_checkpoint {
            self.save_at(checkpoint, events);
        }

        let (level, player) = (&self.stage.level, &self.player);
        let is_drowning = water::is_under(level, player.centre());
        if player.body.aabb().cells().any(|cell| level.tile(cell) == Tile::Exit) {
            self.phase = Phase::Won;
            events.push(Event::Won);
        } else if controls.holds(Button::Invulnerable) {
            if is_drowning || hazard::is_in_pit(level, player.centre().y) {
                self.player.launch(BELL_SPEED);
            }
        } else if is_drowning {
            events.push(Event::Drowned);
            self.die(events);
        } else if is_hurt
            || hazard::touches_spikes(level, player.hurt_box())
            || hazard::is_in_pit(level, player.centre().y)
        {
            self.die(events);
        }
    }

    fn begin_tick<'a>(&'a mut self, controls: Controls, events: &'a mut Vec<Event>) -> Tick<'a> {
        Tick {
            stage: &self.stage,
            state: &mut self.state,
            ghost_before: self.player.body.aabb(),
            player: &mut self.player,
            clock: self.clock,
            controls,
            events,
            is_hurt: false,
            has_free_hands: false,
            reached_checkpoint: None,
        }
    }

    fn die(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Dead { respawn_in: RESPAWN_TIME };
        events.push(Event::Died);
    }

    pub fn entities(&self) -> Entities<'_> {
        let ghost = self.player.body.aabb();
        Entities { stage: &self.stage, state: &self.state, clock: self.clock, ghost }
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
        &self.state
    }
}
