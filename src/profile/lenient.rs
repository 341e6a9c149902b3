//! Reads JSON that a person may have edited: `"true"` is true, `30.0` is 30, and `"Z"` is `["Z"]`.

use std::cell::RefCell;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, Visitor};
use serde_json::Value;
use thiserror::Error;

/// The way from the top of a file to a value.
pub type JsonPath = Vec<PathStep>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathStep {
    Key(String),
    Index(usize),
}

/// The innermost value that could not be read.
#[derive(Debug, Default, Error)]
#[error("a value cannot be read")]
struct Unreadable(Option<JsonPath>);

impl de::Error for Unreadable {
    fn custom<T: std::fmt::Display>(_: T) -> Self {
        Self::default()
    }
}

/// Also gives the places of the values that were of the wrong type, but understood. An error is
/// the place of the first that was not.
pub fn from_value<T: DeserializeOwned>(value: &Value) -> Result<(T, Vec<JsonPath>), JsonPath> {
    let log = RefCell::default();
    let read = T::deserialize(LenientValue { value, log: &log });
    Ok((read.map_err(|error| error.0.unwrap_or_default())?, log.into_inner().understood))
}

#[derive(Default)]
struct ReadingLog {
    path: JsonPath,
    understood: Vec<JsonPath>,
}

#[derive(Clone, Copy)]
struct LenientValue<'a> {
    value: &'a Value,
    log: &'a RefCell<ReadingLog>,
}

impl<'a> LenientValue<'a> {
    fn note_understood(self) {
        let ReadingLog { path, understood } = &mut *self.log.borrow_mut();
        understood.push(path.clone());
    }

    fn number(self) -> Result<f64, Unreadable> {
        let spelled = || {
            self.note_understood();
            let text = self.value.as_str()?.trim().trim_end_matches('%').trim_end();
            text.parse().ok().filter(|number: &f64| number.is_finite())
        };
        self.value.as_f64().or_else(spelled).ok_or_else(Unreadable::default)
    }

    fn read_child<S: DeserializeSeed<'a>>(
        self,
        step: PathStep,
        value: &'a Value,
        seed: S,
    ) -> Result<S::Value, Unreadable> {
        self.log.borrow_mut().path.push(step);
        let read = seed.deserialize(Self { value, ..self });
        let path = &mut self.log.borrow_mut().path;
        let read = read.map_err(|error| Unreadable(error.0.or_else(|| Some(path.clone()))));
        path.pop();
        read
    }
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
            match self.number()? {
                number if number.fract() == 0.0 => visitor.visit_i64(number as i64),
                _ => Err(Unreadable::default()),
            }
        }
    )*};
}

impl<'a> Deserializer<'a> for LenientValue<'a> {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        match self.value {
            Value::Object(entries) => {
                visitor.visit_map(LenientMap { parent: self, entries: entries.iter(), next: None })
            }
            Value::Array(items) => {
                let mut list = LenientList { parent: self, items: items.iter().enumerate() };
                let read = visitor.visit_seq(&mut list)?;
                if list.items.len() == 0 { Ok(read) } else { Err(Unreadable::default()) }
            }
            plain => plain.deserialize_any(visitor).map_err(de::Error::custom),
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        let word = match self.value {
            Value::Bool(flag) => return visitor.visit_bool(*flag),
            Value::String(word) => word.trim().to_lowercase(),
            _ => self.number()?.to_string(),
        };
        self.note_understood();
        match word.as_str() {
            "true" | "yes" | "on" | "1" => visitor.visit_bool(true),
            "false" | "no" | "off" | "0" => visitor.visit_bool(false),
            _ => Err(Unreadable::default()),
        }
    }

    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_i16 deserialize_i32);

    fn deserialize_f32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        self.deserialize_f64(visitor)
    }

    fn deserialize_f64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Unreadable> {
        if !self.value.is_string() {
            return self.deserialize_any(visitor);
        }
        self.note_understood();
        Value::Array(vec![self.value.clone()]).deserialize_seq(visitor).map_err(de::Error::custom)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Unreadable> {
        self.value.deserialize_enum(name, variants, visitor).map_err(de::Error::custom)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i64 u64 char str string bytes byte_buf unit unit_struct tuple tuple_struct map struct
        identifier ignored_any
    }
}

struct LenientMap<'a> {
    parent: LenientValue<'a>,
    entries: serde_json::map::Iter<'a>,
    next: Option<(&'a String, &'a Value)>,
}

impl<'a> de::MapAccess<'a> for LenientMap<'a> {
    type Error = Unreadable;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Unreadable> {
        self.next = self.entries.next();
        let key = self.next.map(|(key, _)| seed.deserialize(Value::from(key.as_str())));
        key.transpose().map_err(de::Error::custom)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Unreadable> {
        let (key, value) = self.next.ok_or_else(Unreadable::default)?;
        self.parent.read_child(PathStep::Key(key.clone()), value, seed)
    }
}

struct LenientList<'a> {
    parent: LenientValue<'a>,
    items: std::iter::Enumerate<std::slice::Iter<'a, Value>>,
}

impl<'a> de::SeqAccess<'a> for LenientList<'a> {
    type Error = Unreadable;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Unreadable> {
        let read = |(index, item)| self.parent.read_child(PathStep::Index(index), item, seed);
        self.items.next().map(read).transpose()
    }
}
