//! The settings of an entity that the inspector changes a step at a time.

use super::adjust;
use super::document::Document;
use crate::level::setting::{PERIOD, PERIODS, PHASE, Unit};
use crate::level::{Cell, Kind, Setting, Value, Values};
use crate::sim::Side;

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
        let mut settings = kind.settings().to_vec();
        settings.retain(|setting| {
            !matches!(setting.values, Values::Link(..) | Values::Text | Values::Path(_))
        });
        settings.sort_by_key(|setting| [PERIOD.name, PHASE.name].contains(&setting.name));
        settings.into_iter().map(Self)
    }

    /// What is in force, whether it was set or is the default.
    pub fn read(self, document: &Document, cell: Cell) -> Option<FieldValue> {
        let index = document.level().entity_at(cell)?;
        let properties = &document.level().entities[index].brush.properties;
        Some(match (self.0.values, properties.number(self.0)) {
            // The default depends on the path, which the check works out.
            (Values::Period, _) => {
                let cycle = document.world().level().entities.get(index)?.cycle?;
                FieldValue::Number(cycle.period.0 as i32, Unit::Seconds)
            }
            (Values::Number { unit, .. }, Some(number)) => FieldValue::Number(number, unit),
            (Values::Number { .. }, None) if properties.has(self.0) => FieldValue::Endless,
            (values, _) => {
                FieldValue::Switch(properties.has(self.0) != (values == Values::OffFlag))
            }
        })
    }

    pub fn step(self, document: &mut Document, cell: Cell, side: Side) {
        let Some(value) = self.read(document, cell) else { return };
        let number = if let FieldValue::Number(number, _) = value { Some(number) } else { None };
        adjust::change(document, cell, |properties| {
            let value = match self.0.values {
                Values::Period => {
                    let allowed = PERIODS
                        .into_iter()
                        .filter(|&period| period >= properties.shortest_period())
                        .map(|period| period.0 as i32);
                    let beyond = allowed.filter(|&period| {
                        Some(period * side.sign()) > number.map(|now| now * side.sign())
                    });
                    beyond.min_by_key(|period| period * side.sign()).or(number).map(Value::Number)
                }
                Values::Number { unit: Unit::Hundredths, least, most, .. } => {
                    let next = (number.unwrap_or(least) - least + 5 * side.sign())
                        .rem_euclid(most - least + 1);
                    Some(least + next)
                        .filter(|&next| Some(next) != self.0.default)
                        .map(Value::Number)
                }
                // Just below the least comes the endless value, or none if there is no default.
                Values::Number { least, most, endless, .. } => {
                    match number.unwrap_or(least - 1) + side.sign() {
                        next if endless.is_some() && (next == least - 1 || next > most) => {
                            Some(Value::Endless)
                        }
                        next if endless.is_some() && next < least => Some(Value::Number(most)),
                        next if next < least && self.0.default.is_none() => None,
                        next => Some(Value::Number(next.clamp(least, most))),
                    }
                }
                _ => (!properties.has(self.0)).then_some(Value::Flag),
            };
            properties.set(self.0, value);
        });
    }
}
