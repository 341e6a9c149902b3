//! What a custom property or a tag says that a tile, an object or a layer is.

use std::sync::Arc;

use super::names::{Names, short_name};
use super::{Node, Role};

/// Properties whose value is a class in all but name. Normalised, so `class` has lost an "s".
const CLASS_PROPERTIES: Names = Names("type clas kind name tag entitytype tiletype");

#[derive(Clone, Debug)]
pub struct NameHint {
    /// Normalised.
    pub property: Arc<str>,
    /// `Unknown` if it says nothing.
    pub role: Role,
    pub is_on: bool,
}

impl NameHint {
    /// A tag of LDtk's counts as a property that is true.
    pub fn of_tag(tag: &str) -> Self {
        Self::of_property(tag, &Node::Bool(true))
    }

    pub fn of_property(name: &str, value: &Node) -> Self {
        let (property, role) = (short_name(name), Role::of(name));
        let is_flag = match value {
            Node::Bool(_) => true,
            Node::Text(text) if text.to_lowercase().parse::<bool>().is_ok() => true,
            // A brick may well have `sound` or `key` set to 1 or to nothing.
            _ if role == Role::Actor => false,
            Node::Text(text) if text.is_empty() => true,
            other => other.as_number().is_some_and(|number| number == 0.0 || number == 1.0),
        };
        let role = match value {
            Node::Text(text) if CLASS_PROPERTIES.contains(&property) => Role::of(text),
            Node::Text(text) if &*property == "bodytype" => match &*text.to_lowercase() {
                "static" => Role::Collision,
                "dynamic" | "kinematic" => Role::Actor,
                _ => Role::Unknown,
            },
            _ if is_flag => role,
            // Such as `collision: none` or `solid: oneway`.
            Node::Text(text) if role == Role::Collision => match Role::of(text) {
                _ if text.eq_ignore_ascii_case("none") => Role::Passable,
                named if named.may_be_solid() && named != Role::Platform => role,
                named => named,
            },
            Node::Number(_) if role == Role::Collision => role,
            _ => Role::Unknown,
        };
        Self { property, role, is_on: value.is_truthy() }
    }
}
