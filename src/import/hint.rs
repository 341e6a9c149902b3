//! What a custom property or a tag says that a tile, an object or a layer is.

use std::sync::Arc;

use super::names::{Names, short_name};
use super::precedence::of_name;
use super::vocabulary::{Usage, words_of};
use super::{NameMeaning, Node, Role};

/// Properties whose value is a class in all but name. Normalised, so `class` has lost an "s".
const CLASS_PROPERTIES: Names = Names("type clas kind name tag entitytype tiletype");

#[derive(Clone, Debug)]
pub struct NameHint {
    /// Normalised.
    pub property: Arc<str>,
    /// `Unknown` if it says nothing.
    pub meaning: NameMeaning,
    /// It is the value of a property such as `type`, and so counts as a name.
    pub is_class: bool,
    pub is_on: bool,
}

impl NameHint {
    /// A tag of LDtk's counts as a property that is true.
    pub fn of_tag(tag: &str) -> Self {
        Self::of_property(tag, &Node::Bool(true))
    }

    pub fn of_property(name: &str, value: &Node) -> Self {
        let (property, named) = (short_name(name), of_name(name));
        let (role, is_class) = (named.role, CLASS_PROPERTIES.contains(&property));
        let is_flag = match value {
            Node::Bool(_) => true,
            Node::Text(text) if text.to_lowercase().parse::<bool>().is_ok() => true,
            // A brick may well have `sound` or `key` set to 1 or to nothing.
            _ if role == Role::Actor => false,
            Node::Text(text) if text.is_empty() => true,
            other => other.as_number().is_some_and(|number| number == 0.0 || number == 1.0),
        };
        let meaning = match value {
            Node::Text(text) if is_class => of_name(text),
            Node::Text(text) if &*property == "bodytype" => match &*text.to_lowercase() {
                "static" => NameMeaning::plain(Role::Collision),
                "dynamic" | "kinematic" => NameMeaning::plain(Role::Actor),
                _ => NameMeaning::default(),
            },
            _ if is_flag => of_flag(name, named, value.is_truthy()),
            // Such as `collision: none` or `solid: oneway`.
            Node::Text(text) if role == Role::Collision => match of_name(text) {
                _ if text.eq_ignore_ascii_case("none") => NameMeaning::plain(Role::Passable),
                said if said.role.may_be_solid() && said.role != Role::Platform => named,
                said => said,
            },
            Node::Number(_) if role == Role::Collision => named,
            _ => NameMeaning::default(),
        };
        Self { property, meaning, is_class, is_on: value.is_truthy() }
    }
}

/// Most properties are about something else, such as `blocksBullets` or `castsShadow`.
fn of_flag(name: &str, named: NameMeaning, is_on: bool) -> NameMeaning {
    match named.role {
        // That it lets some one thing through does not make it open.
        Role::Collision if is_on || named.is_whole => NameMeaning::plain(named.role),
        Role::OneWay => NameMeaning::plain(named.role),
        _ if !named.is_whole => NameMeaning::default(),
        // A wall with `light` or `key` is still a wall, unlike one with `moving` or `fake`.
        Role::Actor | Role::Scenery | Role::Route | Role::Zone | Role::Door => {
            let is_firm = words_of(name).iter().any(|word| word.usage == Usage::Qualifier);
            NameMeaning { is_firm, ..named }
        }
        _ => named,
    }
}
