//! One thing's settings, once every line that speaks of it has been heard.

use std::fmt;

use super::legend::Kind;
use super::role::{Cycle, Seconds, Tiles};

/// In tiles a second, on average: what a thing with no period keeps under, and what none may pass.
pub(super) const EASY_PACE: u32 = 3;
const TOP_PACE: u32 = 8;

/// What is `None` takes its default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Properties {
    pub radius: Option<Tiles>,
    /// In lower case.
    pub link: Option<String>,
    pub text: Option<String>,
    /// `off` for a lamp, `open` for a gate.
    pub reversed: bool,
    /// `Some(None)` is `latch`.
    pub hold: Option<Option<Seconds>>,
    pub period: Option<Seconds>,
    pub phase: Option<u32>,
    /// Across and down.
    pub travel: Option<(Tiles, Tiles)>,
}

/// The shortest period in which a path is gone over and back at no more than `pace`.
pub(super) fn period_at(pace: u32, (across, down): (Tiles, Tiles)) -> Seconds {
    let there_and_back = 2 * across.0.unsigned_abs().max(down.0.unsigned_abs());
    let periods = Cycle::PERIODS.map(|(_, period)| period);
    let fitting = periods.into_iter().find(|period| period.0 * pace >= there_and_back);
    fitting.unwrap_or(periods[periods.len() - 1])
}

impl Properties {
    pub fn shortest_period(&self) -> Seconds {
        period_at(TOP_PACE, self.travel.unwrap_or((Tiles(0), Tiles(0))))
    }

    /// These, with whatever they leave out taken from `general`.
    pub(super) fn over(&self, general: &Self) -> Self {
        Self {
            radius: self.radius.or(general.radius),
            link: self.link.clone().or_else(|| general.link.clone()),
            text: self.text.clone().or_else(|| general.text.clone()),
            reversed: self.reversed || general.reversed,
            hold: self.hold.or(general.hold),
            period: self.period.or(general.period),
            phase: self.phase.or(general.phase),
            travel: self.travel.or(general.travel),
        }
    }

    /// The least that must be said over `general` to get these. `None` if nothing would do.
    pub(super) fn beyond(&self, general: &Self) -> Option<Self> {
        fn unless_said<T: Clone + PartialEq>(own: &Option<T>, general: &Option<T>) -> Option<T> {
            own.clone().filter(|_| own != general)
        }
        let least = Self {
            radius: unless_said(&self.radius, &general.radius),
            link: unless_said(&self.link, &general.link),
            text: unless_said(&self.text, &general.text),
            reversed: self.reversed && !general.reversed,
            hold: unless_said(&self.hold, &general.hold),
            period: unless_said(&self.period, &general.period),
            phase: unless_said(&self.phase, &general.phase),
            travel: unless_said(&self.travel, &general.travel),
        };
        (least.over(general) == *self).then_some(least)
    }

    /// As a header line has them: `radius 8, link porch`.
    pub fn spelt_for(&self, kind: Kind) -> impl fmt::Display {
        let way = |tiles: Tiles, back, on| {
            format!("{} {}", if tiles.0 < 0 { back } else { on }, tiles.0.abs())
        };
        let settings = [
            self.text
                .as_ref()
                .map(|text| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))),
            self.travel
                .filter(|(across, down)| across.0 != 0 || down.0 == 0)
                .map(|to| way(to.0, "left", "right")),
            self.travel.filter(|(_, down)| down.0 != 0).map(|to| way(to.1, "up", "down")),
            self.radius.map(|radius| format!("radius {}", radius.0)),
            self.period.map(|period| format!("period {}", period.0)),
            self.phase.map(|phase| format!("phase {phase}")),
            self.hold
                .map(|hold| hold.map_or("latch".to_owned(), |hold| format!("hold {}", hold.0))),
            self.reversed.then(|| (if kind == Kind::Gate { "open" } else { "off" }).to_owned()),
            self.link.as_ref().map(|link| format!("link {link}")),
        ];
        Vec::from_iter(settings.into_iter().flatten()).join(", ")
    }
}
