//! Looks for a way to a map's exit, or for a place to put one, while the picker stays responsive.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};

use super::playability::is_quickly_won;
use super::reading::{farthest_exit, open_source};
use crate::import::LoadRequest;
use crate::level::Cell;
use crate::sim::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitMode {
    /// The map's own exit, or the one that the player has placed.
    Given,
    /// On the farthest floor, whatever else changes.
    Farthest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitFinding {
    Reached,
    NotReached,
    Farthest(Cell),
}

#[derive(Clone, PartialEq, Eq)]
pub struct ExitQuery(pub LoadRequest, pub ExitMode);

impl ExitQuery {
    fn answer(&self) -> Option<ExitFinding> {
        let Self(request, mode) = self;
        match mode {
            ExitMode::Farthest => {
                farthest_exit(request.open().ok()?).ok().map(ExitFinding::Farthest)
            }
            ExitMode::Given => {
                let level = open_source(request).ok()?.check().ok()?.level;
                is_quickly_won(&World::new(level)).then_some(ExitFinding::Reached)
            }
        }
    }
}

/// Runs one search at a time, however fast the question changes.
#[derive(Default)]
pub struct ExitCheck(Option<(ExitQuery, JoinHandle<Option<ExitFinding>>)>);

impl ExitCheck {
    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, thread)| !thread.is_finished())
    }

    /// Waits for the running search. If that was for another query, starts this one and gives `None`.
    pub fn step(&mut self, query: ExitQuery) -> Option<ExitFinding> {
        let finished = self.0.take().map(|(asked, thread)| (asked, thread.join()));
        let found = match finished {
            Some((asked, found)) if asked == query => found.unwrap_or_else(|it| resume_unwind(it)),
            _ => {
                let own = query.clone();
                if let Ok(thread) = thread::Builder::new().spawn(move || own.answer()) {
                    self.0 = Some((query, thread));
                    return None;
                }
                query.answer()
            }
        };
        Some(found.unwrap_or(ExitFinding::NotReached))
    }
}
