//! The settings of an entity that the inspector changes a step at a time.

use itertools::Itertools;

use super::adjust::{DEGREES_STEP, change_properties};
use super::handles::path_in_effect;
use super::{Document, EntityKey};
use crate::level::setting::{DARK, PERIOD, PERIODS, PHASE, SPEED, TEXT, Unit};
use crate::level::{AnyMechanic, Kind, Properties, Setting, Value, ValueType};
use crate::sim::Side;

/// How far one step moves a value in hundredths.
const HUNDREDTHS_STEP: i32 = 5;
/// A number that goes beyond this takes longer steps as it grows.
const LONGEST_BY_ONES: i32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PropertyField(pub Setting);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldValue {
    Number(i32, Unit),
    Switch(bool),
    Endless,
    Word(&'static str),
    /// A number or a choice that has no default.
    Unset,
}

impl FieldValue {
    pub fn number(self) -> Option<i32> {
        if let Self::Number(number, _) = self { Some(number) } else { None }
    }
}

impl PropertyField {
    pub fn of(kind: Kind) -> impl Iterator<Item = Self> {
        let is_timing = |it: &Setting| [PERIOD.name, PHASE.name].contains(&it.name);
        let stepped = kind.settings().iter().copied().filter(|it| it.is_stepped());
        stepped.sorted_by_key(is_timing).map(Self)
    }

    /// The value in effect, whether it was set or is the default. `None` if it does nothing just now.
    pub fn read(self, document: &Document, key: EntityKey) -> Option<FieldValue> {
        let index = key.index(document.level()).filter(|&index| self.applies(document, index))?;
        let properties = &document.level().entities[index].brush.properties;
        Some(match (self.0.values, properties.number(self.0)) {
            // The default depends on the path, which the check works out.
            (ValueType::Period, _) => {
                let cycle = document.world().level().entities.get(index)?.cycle?;
                FieldValue::Number(cycle.period.0 as i32, Unit::Seconds)
            }
            (ValueType::Number { unit, .. }, Some(number)) => FieldValue::Number(number, unit),
            (ValueType::Number { .. }, None) if properties.has(self.0) => FieldValue::Endless,
            (ValueType::Choice(words), Some(index)) => FieldValue::Word(words.get(index as usize)?),
            (ValueType::Number { .. } | ValueType::Choice(_), None) => FieldValue::Unset,
            (ValueType::OffFlag, _) => FieldValue::Switch(!properties.has(self.0)),
            _ => FieldValue::Switch(properties.has(self.0)),
        })
    }

    pub fn step(self, document: &mut Document, key: EntityKey, side: Side) {
        let Some(value) = self.read(document, key) else { return };
        change_properties(document, key, |it| {
            let next = match self.0.name {
                "until" => self.next_until(key.kind, it, side.sign()),
                _ => self.next(it, value.number(), side.sign()),
            };
            it.set(self.0, next);
        });
    }

    /// `None` leaves it to its default. The number must be one that it allows.
    pub fn set(self, document: &mut Document, key: EntityKey, number: Option<i32>) {
        change_properties(document, key, |it| it.set(self.0, number.map(Value::Number)));
    }

    /// In seconds: those that are long enough for an entity's path.
    pub fn periods(properties: &Properties) -> impl Iterator<Item = i32> {
        let allowed = PERIODS.iter().filter(|&&period| period >= properties.shortest_period());
        allowed.map(|period| period.0 as i32)
    }

    fn applies(self, document: &Document, index: usize) -> bool {
        let Some(entity) = document.world().level().entities.get(index) else { return false };
        let properties = &document.level().entities[index].brush.properties;
        match (&entity.mechanic, self.0.name) {
            (_, name) if name == PHASE.name => entity.cycle.is_some(),
            // Without a light it gets a warning, so it must still be possible to turn it off.
            (_, name) if name == DARK.name => entity.light.is_some() || properties.has(DARK),
            (AnyMechanic::Character(_), name) if name == SPEED.name => {
                !path_in_effect(document, index).is_empty()
            }
            (AnyMechanic::Cue(_), "who") => properties.has(TEXT),
            (AnyMechanic::Sun(sun), "time") => entity.link.is_some() && sun.from != sun.to,
            _ => true,
        }
    }

    /// Where the sun moves to. It steps away from the sun's own angle, and is unset there.
    fn next_until(self, kind: Kind, properties: &Properties, sign: i32) -> Option<Value> {
        let angle = properties.number(*kind.settings().iter().find(|it| it.name == "angle")?)?;
        let next = self.next(properties, properties.number(self.0).or(Some(angle)), sign);
        next.filter(|next| *next != Value::Number(angle))
    }

    /// The value one step from `now`, where `sign` is 1 or -1. `None` is the default.
    fn next(self, properties: &Properties, now: Option<i32>, sign: i32) -> Option<Value> {
        match self.0.values {
            ValueType::Period => {
                let is_ahead = |period: &i32| now.is_none_or(|now| (period - now) * sign > 0);
                let ahead = Self::periods(properties).filter(is_ahead);
                ahead.min_by_key(|period| period * sign).or(now).map(Value::Number)
            }
            ValueType::Number { unit: Unit::Hundredths, least, most, .. } => {
                let next = now.unwrap_or(least) + HUNDREDTHS_STEP * sign;
                let wrapped = least + (next - least).rem_euclid(most - least + 1);
                (Some(wrapped) != self.0.default).then_some(Value::Number(wrapped))
            }
            ValueType::Number { unit, least, most, .. } if most > LONGEST_BY_ONES => {
                let now = now.unwrap_or(least);
                let step = match now + sign.min(0) {
                    _ if unit == Unit::Degrees => DEGREES_STEP,
                    ..10 => 1,
                    10..LONGEST_BY_ONES => 5,
                    _ => 30,
                };
                let next = ((now + sign.min(0)).div_euclid(step) + sign.max(0)) * step;
                Some(Value::Number(next.clamp(least, most)))
            }
            // With no default, having no value is one more choice, before the first.
            ValueType::Choice(words) => {
                let first = if self.0.default.is_some() { 0 } else { -1 };
                let next = properties.number(self.0).unwrap_or(first) + sign;
                let wrapped = first + (next - first).rem_euclid(words.len() as i32 - first);
                (wrapped >= 0).then_some(Value::Number(wrapped))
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
