//! Parses JSON to a [`Node`], within the limits.

use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{MAX_DEPTH, MapProblem, MapResult, Node, NodeCount};

/// Editor state, which is much of an LDtk project.
const SKIPPED_KEYS: [&str; 5] =
    ["autoRuleGroups", "cachedPixelData", "realEditorValues", "wangsets", "intGrid"];
/// LDtk's lists of tiles. Each becomes [`Node::Numbers`], with an x, a y and an id for each tile.
pub const TILE_LISTS: [&str; 2] = ["gridTiles", "autoLayerTiles"];

#[derive(Deserialize)]
struct LdtkTile {
    px: (f32, f32),
    #[serde(default)]
    t: u32,
}

pub fn parse(text: &str, count: &mut NodeCount) -> MapResult<Node> {
    let (mut json, mut limit) = (serde_json::Deserializer::from_str(text), None);
    let value = JsonReader { count, limit: &mut limit, depth: 0 }.deserialize(&mut json);
    let value = value.and_then(|value| json.end().map(|()| value));
    value.map_err(|error| limit.unwrap_or_else(|| MapProblem::Syntax("JSON", error.to_string())))
}

struct JsonReader<'a> {
    count: &'a mut NodeCount,
    /// The limit that was exceeded, since serde's errors are only text.
    limit: &'a mut Option<MapProblem>,
    depth: usize,
}

impl JsonReader<'_> {
    fn inner(&mut self) -> JsonReader<'_> {
        JsonReader { count: self.count, limit: self.limit, depth: self.depth + 1 }
    }

    fn check_limits<E: Error>(&mut self, values: usize) -> Result<(), E> {
        let counted =
            if self.depth < MAX_DEPTH { self.count.add(values) } else { Err(MapProblem::TooDeep) };
        counted.map_err(|problem| E::custom(self.limit.insert(problem)))
    }
}

impl<'de> DeserializeSeed<'de> for JsonReader<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Node, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for JsonReader<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Bool(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Number(value as f64))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Number(value as f64))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Number(value))
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        Ok(Node::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Node, A::Error> {
        self.check_limits(0)?;
        let (mut numbers, mut items) = (Vec::new(), Vec::new());
        while let Some(item) = list.next_element_seed(self.inner())? {
            match item {
                Node::Number(number) if items.is_empty() && f64::from(number as u32) == number => {
                    numbers.push(number as u32)
                }
                item => {
                    self.check_limits(numbers.len() + 1)?;
                    items.extend(numbers.drain(..).map(|number| Node::Number(number.into())));
                    items.push(item);
                }
            }
        }
        items.shrink_to_fit();
        Ok(if numbers.is_empty() { Node::List(items) } else { Node::Numbers(numbers) })
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut table: A) -> Result<Node, A::Error> {
        self.check_limits(0)?;
        let mut entries = Vec::new();
        while let Some(key) = table.next_key::<Box<str>>()? {
            self.check_limits(1)?;
            if SKIPPED_KEYS.contains(&&*key) {
                table.next_value::<IgnoredAny>()?;
            } else if TILE_LISTS.contains(&&*key) {
                let tiles = table.next_value::<Option<Vec<LdtkTile>>>()?.into_iter().flatten();
                let tiles = tiles.filter(|tile| tile.px.0 >= 0.0 && tile.px.1 >= 0.0);
                let numbers = tiles.flat_map(|tile| [tile.px.0 as u32, tile.px.1 as u32, tile.t]);
                entries.push((key, Node::Numbers(numbers.collect())));
            } else {
                entries.push((key, table.next_value_seed(self.inner())?));
            }
        }
        entries.shrink_to_fit();
        Ok(Node::Table(entries))
    }
}
