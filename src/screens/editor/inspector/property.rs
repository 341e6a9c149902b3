//! What a row of the inspector shows of an entity, and how it is stepped or typed.

use crate::editor::{Document, EntityKey, FieldValue, PropertyField};
use crate::level::setting::{LINK, PERIOD, Unit};
use crate::level::text::parse_properties;
use crate::level::{EntityKind, ValueType};
use crate::screens::editor::entry::{Allowed, ValueEntry};
use crate::screens::shared::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Setting(PropertyField),
    /// For what would otherwise move to and fro.
    Still,
    Link,
}

/// `None` puts back the default.
pub enum Typed {
    Number(PropertyField, Option<i32>),
    Link(Option<String>),
}

impl Property {
    /// Including those that do nothing just now.
    pub fn all(kind: Kind) -> impl Iterator<Item = Self> {
        let still = kind.setting(PERIOD).and(kind.gait()).map(|_| Self::Still);
        let link = kind.setting(LINK).map(|_| Self::Link);
        PropertyField::of(kind).map(Self::Setting).chain(still).chain(link)
    }

    pub fn label(self, words: &Words) -> String {
        match self {
            Self::Setting(field) => words.setting(field.0),
            Self::Still => words.field_still.clone(),
            Self::Link => words.field_link.clone(),
        }
    }

    pub fn help(self, words: &Words) -> String {
        match self {
            Self::Setting(field) => words.setting_help(field.0),
            Self::Still => words.tip_still.clone(),
            Self::Link => words.tip_link_row.clone(),
        }
    }

    /// `None` if it does nothing just now.
    pub fn value(self, document: &Document, entity: EntityKey, words: &Words) -> Option<String> {
        let switch = |is_on| if is_on { &words.option_on } else { &words.option_off }.clone();
        let field = match self {
            Self::Setting(field) => field,
            Self::Still => return entity.is_still(document).map(switch),
            Self::Link => return Some(entity.link(document).unwrap_or("-").to_owned()),
        };
        let count = |number: i32| number.unsigned_abs() as usize;
        Some(match field.read(document, entity)? {
            FieldValue::Number(tiles, Unit::Tiles) => tiles.to_string(),
            FieldValue::Number(degrees, Unit::Degrees) => format!("{degrees}°"),
            FieldValue::Number(speed, Unit::TilesPerSecond) => {
                words.format(Msg::FieldSpeed { count: count(speed) })
            }
            FieldValue::Number(seconds, Unit::Seconds) => {
                words.format(Msg::FieldSeconds { count: count(seconds) })
            }
            FieldValue::Number(share, Unit::Hundredths) => format!("{share}%"),
            FieldValue::Switch(is_on) => switch(is_on),
            // With nobody named, the ghost speaks.
            FieldValue::Unset if field.0.name == "who" => words.speaker_piao.clone(),
            FieldValue::Unset => "-".to_owned(),
            FieldValue::Endless => words.field_endless.clone(),
            FieldValue::Word(word) => words.choice(word),
        })
    }

    pub fn step(self, document: &mut Document, entity: EntityKey, side: Side) {
        match self {
            Self::Setting(field) => field.step(document, entity, side),
            Self::Still => entity.toggle_still(document),
            Self::Link => entity.step_link(document, side),
        }
    }

    pub fn is_typed(self) -> bool {
        match self {
            Self::Setting(field) => {
                matches!(field.0.values, ValueType::Number { .. } | ValueType::Period)
            }
            Self::Still => false,
            Self::Link => true,
        }
    }

    /// `None` unless it is a number.
    pub fn allowed(self, document: &Document, entity: EntityKey) -> Option<Allowed> {
        let Self::Setting(PropertyField(setting)) = self else { return None };
        match setting.values {
            ValueType::Number { least, most, .. } => Some(Allowed::Range(least, most)),
            ValueType::Period => {
                let properties = &entity.get(document.level())?.brush.properties;
                Some(Allowed::OneOf(PropertyField::periods(properties).collect()))
            }
            _ => None,
        }
    }

    /// `None` if it can only be stepped. `width` is in pixels.
    pub fn entry(
        self,
        document: &Document,
        entity: EntityKey,
        width: i32,
        context: &Context,
    ) -> Option<ValueEntry> {
        match self {
            Self::Link => {
                Some(ValueEntry::new(entity.link(document).unwrap_or_default(), width, context))
            }
            Self::Setting(field) if self.is_typed() => {
                Some(ValueEntry::of_number(field.read(document, entity)?.number(), width, context))
            }
            _ => None,
        }
    }

    /// What has been typed, or else what is wrong with it.
    pub fn parse(
        self,
        entry: &ValueEntry,
        document: &Document,
        entity: EntityKey,
        words: &Words,
    ) -> Result<Typed, String> {
        match (self, self.allowed(document, entity), entry.value()) {
            (Self::Setting(field), Some(allowed), text) => {
                Ok(Typed::Number(field, text.map(|it| allowed.parse(&it, words)).transpose()?))
            }
            (_, _, None) => Ok(Typed::Link(None)),
            (_, _, Some(text)) => match link_word(&text) {
                None => Err(words.field_link_one_word.clone()),
                word => Ok(Typed::Link(word)),
            },
        }
    }
}

impl Typed {
    pub fn apply(self, document: &mut Document, entity: EntityKey) {
        match self {
            Self::Number(field, number) => field.set(document, entity, number),
            Self::Link(word) => entity.set_link(document, word),
        }
    }
}

/// As a level's text would give it, which also makes it lower case.
fn link_word(typed: &str) -> Option<String> {
    let is_one_word = typed.chars().all(|it| it.is_alphanumeric() || "-_".contains(it));
    let properties =
        parse_properties(Kind::Entity(EntityKind::Switch), format!("{} {typed}", LINK.name));
    Some(properties.ok().filter(|_| is_one_word)?.text(LINK)?.to_owned())
}
