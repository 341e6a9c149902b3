//! The settings of a thing that are turned a step at a time.

use super::adjust;
use super::document::Document;
use crate::level::limits::MAX_RADIUS;
use crate::level::{Cell, Cycle, Kind, LONGEST_HOLD, Role, Seconds, Setting, Tiles};
use crate::sim::Side;

/// In hundredths of a period.
const PHASE_STEP: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PropertyField {
    Radius,
    StartsLit,
    StartsOpen,
    Hold,
    Period,
    Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldValue {
    Tiles(Tiles),
    Seconds(Seconds),
    Hundredths(u32),
    Switch(bool),
    ForGood,
}

impl PropertyField {
    pub fn of(kind: Kind) -> impl Iterator<Item = Self> {
        let dials = [
            (Self::Radius, Setting::Radius),
            (Self::StartsLit, Setting::Off),
            (Self::StartsOpen, Setting::Open),
            (Self::Hold, Setting::Hold),
            (Self::Period, Setting::Period),
            (Self::Phase, Setting::Phase),
        ];
        dials.into_iter().filter(move |(_, setting)| setting.applies_to(kind)).map(|(dial, _)| dial)
    }

    /// What is in force, whether it was set or is the default.
    pub fn read(self, document: &Document, cell: Cell) -> Option<FieldValue> {
        let stage = document.world().stage();
        let mut cells = adjust::cells_of(document.level(), cell).into_iter();
        let role = &stage.entity(cells.find_map(|cell| stage.entity_at(cell))?).role;
        Some(match (self, role) {
            (Self::Radius, _) => {
                role.light_radius().map_or(FieldValue::Switch(false), FieldValue::Tiles)
            }
            (Self::StartsLit, Role::Lamp { starts_lit, .. }) => FieldValue::Switch(*starts_lit),
            (Self::StartsOpen, Role::Gate { starts_open }) => FieldValue::Switch(*starts_open),
            (Self::Hold, Role::Plate { hold }) => {
                hold.map_or(FieldValue::ForGood, FieldValue::Seconds)
            }
            (Self::Period, _) => FieldValue::Seconds(role.rhythm()?.period),
            (Self::Phase, _) => FieldValue::Hundredths(role.rhythm()?.phase),
            _ => return None,
        })
    }

    pub fn turn(self, document: &mut Document, cell: Cell, side: Side) {
        let Some(report) = self.read(document, cell) else { return };
        let (step, is_platform) =
            (side.sign(), document.level().kinds().get(cell) == Some(&Kind::Platform));
        adjust::change(document, cell, |traits| match (self, report) {
            (Self::Radius, now) => {
                let now = if let FieldValue::Tiles(tiles) = now { tiles.0 } else { 0 };
                let radius = (now + step).clamp(i32::from(!is_platform), MAX_RADIUS);
                traits.radius = (radius > 0).then_some(Tiles(radius));
            }
            // "For good" comes both before 0 and after the longest.
            (Self::Hold, now) => {
                let now =
                    if let FieldValue::Seconds(seconds) = now { seconds.0 as i32 + 1 } else { 0 };
                let place = (now + step).rem_euclid(LONGEST_HOLD + 2) as u32;
                traits.hold = Some(place.checked_sub(1).map(Seconds));
            }
            (Self::Period, FieldValue::Seconds(now)) => {
                let periods = Cycle::PERIODS.map(|(_, period)| period);
                let place = periods.iter().position(|&period| period == now).unwrap_or(0);
                let next = periods.get(place.saturating_add_signed(step as isize)).copied();
                traits.period =
                    next.filter(|next| next.0 >= traits.shortest_period().0).or(Some(now));
            }
            (Self::Phase, FieldValue::Hundredths(now)) => {
                traits.phase = Some((now as i32 + step * PHASE_STEP).rem_euclid(100) as u32)
                    .filter(|&phase| phase > 0);
            }
            _ => traits.reversed = !traits.reversed,
        });
    }
}
