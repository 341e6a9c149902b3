//! What a screen is, and the places that one can lead to.

use std::sync::Arc;
use std::time::Duration;

use super::course::Course;
use crate::input::Action;
use crate::level::campaign::Stop;
use crate::replay::Replay;
use crate::scene::Layer;
use crate::sim::{Buttons, Ticks};

/// The instant that is being drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// From 0 at the tick before last to 1 at the last.
    pub between: f32,
    /// How long recent frames took, if the F3 overlay is on.
    pub debug: Option<Duration>,
}

pub trait Screen {
    fn handle(&mut self, action: Action) -> Option<Next>;

    fn tick(&mut self, buttons: Buttons) -> Option<Next>;

    /// Adds layers, back to front.
    fn draw(&mut self, moment: Moment, layers: &mut Vec<Layer>);

    /// Called in place of `tick` and `handle` while another screen is on top.
    fn tick_behind(&mut self) {}

    /// Whether the screen under this one shows through.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The run that is being played on this screen.
    fn run(&self) -> Option<&Replay> {
        None
    }
}

#[derive(Clone, Debug)]
pub enum Next {
    /// Opens a screen over this one.
    Push(Destination),
    Pop,
    /// Closes every screen, and opens this one.
    Replace(Destination),
    Quit,
}

#[derive(Clone, Debug)]
pub enum Destination {
    Title,
    Chapters,
    Story(Tale),
    Campaign(Stop),
    Play(Course),
    Pause(Course),
    Results(Course, Score),
    Watch(Arc<Replay>),
    /// With the message that says why.
    BadFile(String),
}

#[derive(Clone, Debug)]
pub struct Score {
    pub time: Ticks,
    pub wisps: usize,
    pub deaths: u32,
    pub replay: Arc<Replay>,
}

#[derive(Clone, Copy, Debug)]
pub enum Tale {
    Opening,
    Ending,
    Credits,
}
