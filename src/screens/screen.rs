//! What a screen is, and the places that one can lead to.

use std::sync::Arc;
use std::time::Duration;

use super::context::Context;
use super::course::Course;
use crate::audio::{Music, Tune};
use crate::editor::Opened;
use crate::input::{Action, Device, Held, Mode};
use crate::level::Request;
use crate::level::campaign::Stop;
use crate::profile::Percent;
use crate::replay::{Recorder, Replay};
use crate::scene::Layer;
use crate::sim::{Form, Ticks};
use crate::ui::Hints;

pub const MENU_MUSIC: Music = Music { tune: Tune::Title, form: Form::Solid, hushed: false };

/// The instant that is being drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// From 0 at the tick before last to 1 at the last.
    pub between: f32,
    /// How long recent frames took, if the F3 overlay is on.
    pub debug: Option<Duration>,
    /// Whether another screen is on top of the one that is drawing.
    pub covered: bool,
}

pub trait Screen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next>;

    fn tick(&mut self, _held: Held, _context: &mut Context) -> Option<Next> {
        None
    }

    /// Called in place of `tick` and `handle` while another screen is on top.
    fn tick_behind(&mut self, _context: &mut Context) {}

    /// Adds layers, back to front.
    fn draw(&mut self, moment: Moment, context: &Context, layers: &mut Vec<Layer>);

    fn hints(&self, context: &Context) -> Hints {
        context.menu_hints([])
    }

    /// A screen with music is a place. One without is a dialog over the last place.
    fn music(&self) -> Option<Music> {
        None
    }

    fn mode(&self) -> Mode {
        Mode::Menu
    }

    fn motion(&self) -> Motion {
        Motion::None
    }

    /// How fast its ticks come.
    fn pace(&self, _context: &Context) -> Percent {
        Percent::FULL
    }

    /// The run that is being played on this screen.
    fn run(&self) -> Option<&Replay> {
        None
    }

    /// Says whether it has taken up a level that was saved again. The dialogs over it are then closed.
    fn reload(&mut self, _context: &mut Context) -> bool {
        false
    }

    /// Called when the screen on top has closed, with the run that was played on it.
    fn uncover(&mut self, _run: Option<&Replay>) {}

    /// Asked before every screen is closed. One that says yes comes to the top, and follows `next`
    /// itself once the player has had their say.
    fn holds_up(&mut self, _next: &Next) -> bool {
        false
    }

    fn close(&mut self, _context: &mut Context) {}
}

/// What moves on a screen when the player does nothing, which says how long the loop may sleep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    None,
    Scenery,
    /// A run, which must keep time even when nobody is looking.
    Run,
}

#[derive(Clone)]
pub enum Next {
    /// Opens a screen over this one.
    Push(Destination),
    Pop,
    /// Opens a screen in place of this one.
    Swap(Destination),
    /// Closes every screen, and opens this one.
    Replace(Destination),
    /// Asks first if there is progress that cannot be saved.
    Quit,
    QuitAnyway,
}

#[derive(Clone)]
pub enum Destination {
    Title,
    Chapters,
    Shelf,
    Story(Tale),
    Ask(Doubt),
    Options,
    /// With the level that may be skipped.
    Assists(Option<Stop>),
    Controls(Device),
    Campaign(Stop, Start),
    File(Request),
    /// Choosing what is solid in a map.
    Layers(Request),
    Play(Course, Start),
    Pause(Course, Arc<Recorder>),
    Race(Course),
    ShowMe(Course, Arc<Recorder>),
    Results(Course, Score),
    Watch(Arc<Replay>),
    /// A way onward, from this tick of the replay.
    Lesson(Arc<Replay>, Ticks),
    Editor(Arc<Opened>),
    /// With the message that says why.
    BadFile(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// At the checkpoint where the level was last left, if there is one.
    Resume,
    Afresh,
    /// Afresh, and that checkpoint is given up.
    Over,
}

#[derive(Clone, Debug)]
pub struct Score {
    pub replay: Arc<Replay>,
    pub wisps: usize,
    pub is_best: bool,
    /// The time of the ghost that was raced, if it finished.
    pub rival: Option<Ticks>,
}

#[derive(Clone, Copy, Debug)]
pub enum Tale {
    Opening,
    Ending,
    Credits,
}

/// What the player is asked about before it is done.
#[derive(Clone, Copy, Debug)]
pub enum Doubt {
    NewGame,
    QuitUnsaved,
}
