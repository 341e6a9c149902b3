//! The settings of an entity that the inspector changes a step at a time.

use itertools::Itertools;

use super::adjust::change_properties;
use super::document::Document;
use crate::level::setting::{PERIOD, PERIODS, PHASE, Unit};
use crate::level::{Cell, Kind, Properties, Setting, Value, ValueType};
use crate::sim::Side;

/// How far one step moves a value in hundredths.
const HUNDREDTHS_STEP: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PropertyField(pub Setting);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldValue {
    Number(i32, Unit),
    Switch(bool),
    Endless,
}

impl PropertyField {
    pub fn of(kind: Kind) -> impl Iterator<Item = Self> {
        let is_timing = |it: &Setting| [PERIOD.name, PHASE.name].contains(&it.name);
        let stepped = kind.settings().iter().copied().filter(|it| it.is_stepped());
        stepped.sorted_by_key(is_timing).map(Self)
    }

    /// The value in effect, whether it was set or is the default.
    pub fn read(self, document: &Document, cell: Cell) -> Option<FieldValue> {
        let index = document.level().entity_at(cell)?;
        let properties = &document.level().entities[index].brush.properties;
        Some(match (self.0.values, properties.number(self.0)) {
            // The default depends on the path, which the check works out.
            (ValueType::Period, _) => {
                let cycle = document.world().level().entities.get(index)?.cycle?;
                FieldValue::Number(cycle.period.0 as i32, Unit::Seconds)
            }
            (ValueType::Number { unit, .. }, Some(number)) => FieldValue::Number(number, unit),
            (ValueType::Number { .. }, None) if properties.has(self.0) => FieldValue::Endless,
            (ValueType::OffFlag, _) => FieldValue::Switch(!properties.has(self.0)),
            _ => FieldValue::Switch(properties.has(self.0)),
        })
    }

    pub fn step(self, document: &mut Document, cell: Cell, side: Side) {
        let Some(value) = self.read(document, cell) else { return };
        let number = if let FieldValue::Number(number, _) = value { Some(number) } else { None };
        change_properties(document, cell, |it| it.set(self.0, self.next(it, number, side.sign())));
    }

    /// The value one step from `now`, where `sign` is 1 or -1. `None` is the default.
    fn next(self, properties: &Properties, now: Option<i32>, sign: i32) -> Option<Value> {
        match self.0.values {
            ValueType::Period => {
                let allowed = PERIODS.iter().filter(|&&it| it >= properties.shortest_period());
                let is_ahead = |period: &i32| now.is_none_or(|now| (period - now) * sign > 0);
                let ahead = allowed.map(|period| period.0 as i32).filter(is_ahead);
                ahead.min_by_key(|period| period * sign).or(now).map(Value::Number)
            }
            ValueType::Number { unit: Unit::Hundredths, least, most, .. } => {
                let next = now.unwrap_or(least) + HUNDREDTHS_STEP * sign;
                let wrapped = least + (next - least).rem_euclid(most - least + 1);
                (Some(wrapped) != self.0.default).then_some(Value::Number(wrapped))
            }
            // Just below the least comes the endless value, or no value if there is no default.
            ValueType::Number { least, most, endless, .. } => match now.unwrap_or(least - 1) + sign
            {
                next if endless.is_some() && (next == least - 1 || next > most) => {
                    Some(Value::Endless)
                }
                next if endless.is_some() && next < least => Some(Value::Number(most)),
                next if next < least && self.0.default.is_none() => None,
                next => Some(Value::Number(next.clamp(least, most))),
            },
            _ => (!properties.has(self.0)).then_some(Value::Flag),
        }
    }
}
