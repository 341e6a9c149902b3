//! The trait that every screen implements.

use std::time::Duration;

use super::*;
use crate::audio::Tune;
use crate::sim::Form;

pub const MENU_MUSIC: Music = Music { tune: Tune::Title, form: Form::Solid, muffled: false };

/// The instant that is being drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameInfo {
    /// From 0 at the tick before last to 1 at the last.
    pub between: f32,
    /// How long recent frames took, if the F3 overlay is on.
    pub debug: Option<Duration>,
    /// Whether another screen is on top of the one that is drawing.
    pub covered: bool,
}

#[derive(Clone, Copy, strum::EnumIs)]
pub enum Presentation {
    /// Hides and stops the screens under it, and has its own music.
    FullScreen(Music),
    /// Drawn over the last full screen, which is dimmed and keeps its music.
    Overlay,
}

pub trait Screen {
    fn presentation(&self) -> Presentation {
        Presentation::Overlay
    }

    /// Only a full screen is asked. An overlay is centred on the canvas of the one under it.
    fn framing(&self) -> Framing {
        Framing::Fixed
    }

    /// Gives a full screen the size of its canvas, before each action and each picture.
    fn resize(&mut self, _canvas: Size) {}

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next>;

    fn tick(&mut self, _held: HeldControls, _context: &mut Context) -> Option<Next> {
        None
    }

    /// Called in place of `tick` and `handle` while another screen is on top.
    fn tick_covered(&mut self, _context: &mut Context) {}

    /// Adds layers, back to front.
    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>);

    fn hints(&self, context: &Context) -> Hints {
        context.menu_hints([])
    }

    fn mode(&self) -> Mode {
        Mode::Menu
    }

    /// Whether a run is going on, which must keep time even when the window has no focus.
    fn is_running(&self) -> bool {
        false
    }

    /// The run that is being played on this screen.
    fn run(&self) -> Option<&Replay> {
        None
    }

    /// Takes that run to its previous checkpoint.
    fn go_back(&mut self, _context: &mut Context) {}

    /// Returns whether it has reloaded a changed level. The overlays on it are then closed.
    fn reload(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// Where closing it leads, if no screen is under it.
    fn parent(&self) -> Destination {
        Destination::Title
    }

    /// Called when the screen on top has closed, with the run that was played on it.
    fn on_uncovered(&mut self, _run: Option<&Replay>) {}

    /// Asked before the stack is cleared. A screen that returns true comes to the top, and returns
    /// `next` itself once the player has confirmed.
    fn blocks_closing(&mut self, _next: &Next) -> bool {
        false
    }

    fn close(&mut self, _context: &mut Context) {}

    /// Called in place of `close` when there is no time to ask the player anything.
    fn abandon(&mut self, context: &mut Context) {
        self.close(context);
    }
}
