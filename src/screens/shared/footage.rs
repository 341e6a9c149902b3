//! A run as the window shows it, less all words, for pictures and clips.

use std::io;
use std::sync::Arc;

use super::*;
use crate::replay::Playback;
use crate::scene::{Accessibility, View};
use crate::sim::World;
use crate::ui::ink_wipe;

/// Slow work gives this how much of it is done, from 0 to 1, and stops at an error.
pub type OnProgress<'a> = &'a mut dyn FnMut(f32) -> io::Result<()>;

pub struct Footage {
    playback: Playback,
    view: View,
    /// It may be past the run's end, where only the picture still moves.
    now: Ticks,
}

impl Footage {
    pub fn new(run: &Arc<Replay>, accessibility: Accessibility) -> Self {
        Self::of(Playback::new(Arc::clone(run)), accessibility)
    }

    /// The picture follows only the last second before `tick`. `playback` is left there, so that
    /// the next call for that tick is quick however long the run is.
    pub fn roughly_at(playback: &mut Playback, tick: Ticks, accessibility: Accessibility) -> Self {
        playback.seek(Ticks(tick.0.saturating_sub(TICKS_PER_SECOND)));
        let mut footage = Self::of(playback.clone(), accessibility);
        footage.play_to(tick);
        footage
    }

    fn of(playback: Playback, accessibility: Accessibility) -> Self {
        let mut view = View::at_rest(playback.world());
        view.set_accessibility(accessibility);
        Self { now: playback.world().elapsed(), playback, view }
    }

    pub fn now(&self) -> Ticks {
        self.now
    }

    /// Cutscenes are passed over, as the run's clock passes over them.
    pub fn play_to(&mut self, tick: Ticks) {
        while self.now < tick {
            let events = self.playback.step().unwrap_or_default();
            self.view.watch(self.playback.world(), &events);
            self.now.count_up();
        }
    }

    /// The same for a long way, which can be given up. `heed` is called for each second of the run.
    pub fn wind_to(
        &mut self,
        tick: Ticks,
        mut heed: impl FnMut() -> io::Result<()>,
    ) -> io::Result<()> {
        while self.now < tick {
            self.play_to(tick.min(Ticks(self.now.0 + TICKS_PER_SECOND)));
            heed()?;
        }
        Ok(())
    }

    pub fn layers(&mut self, between: f32) -> Vec<Layer> {
        wordless_layers(&mut self.view, self.playback.world(), between)
    }
}

pub fn wordless_layers(view: &mut View, world: &World, between: f32) -> Vec<Layer> {
    let picture = view.picture(world, between);
    let mut layers = vec![picture.backdrop, picture.level, picture.ghost];
    layers.extend(view.cut(world).map(|(from, cover)| ink_wipe(from, cover)));
    layers
}
