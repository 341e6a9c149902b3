//! A cutscene: the level runs for a while with no keys, in no time on the player's clock.
//!
//! [`World::tick`] plays all that is left of it at once. A screen that wants to show it plays a copy
//! of the world a tick at a time, so a run is the same whether its scenes are watched or skipped.

use super::{Phase, World};
use crate::sim::{Button, Controls, Event};

impl World {
    pub fn is_in_cutscene(&self) -> bool {
        self.state.cutscene.is_running() && self.phase == Phase::Playing
    }

    /// Advances the cutscene by one tick, if there is one.
    pub fn tick_cutscene(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if self.is_in_cutscene() {
            let assists = self.buttons & Button::Invulnerable;
            self.state.cutscene.begin_tick();
            self.play(Controls { now: assists, before: assists }, &mut events);
            self.state.cutscene.end_tick();
        }
        events
    }

    /// Gives only the decisive events. Going back abandons the scene, which might otherwise win.
    pub(super) fn skip_cutscene(&mut self, controls: Controls) -> Vec<Event> {
        let goes_back = controls.presses(Button::Back) || controls.presses(Button::Restart);
        let mut events = Vec::new();
        while self.is_in_cutscene() && !goes_back {
            events.extend(self.tick_cutscene().into_iter().filter(|event| event.is_decisive()));
        }
        events
    }
}
