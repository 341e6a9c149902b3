//! The settings of a map that was made for Piao. They are spelt as header lines and read as such,
//! so that they mean the same and get the same errors.

use rustc_hash::FxHashMap;

use super::fault::MapFault;
use super::label::Label;
use super::map::{Map, Object};
use super::shapes::Frame;
use super::value::Value;
use crate::level::draft::Line;
use crate::level::grid::Cell;
use crate::level::header::Header;
use crate::level::legend::Kind;
use crate::level::limits::{MAX_LINE, MAX_TEXT};
use crate::level::plan::{About, Stamp};
use crate::level::problem::Cause;
use crate::level::role::Tiles;
use crate::level::traits::Traits;

pub fn about(map: &Label) -> Result<About, MapFault> {
    let keys = ["name", "author", "light", "place", "par", "waypoints"];
    let given =
        keys.into_iter().filter(|&key| map.get(key).is_on()).map(|key| (key, map.get(key).spelt()));
    let lines =
        given.filter(|(_, value)| !value.is_empty()).map(|(key, value)| format!("{key}: {value}"));
    with_header(lines, About::of).map_err(MapFault::within("the map's properties"))
}

/// A number that is 0 or a text that is empty is not set, but for `hold`, where 0 means something.
pub fn stamp(kind: Kind, label: &Label) -> Result<Stamp, MapFault> {
    if !kind.is_thing() || label.native().is_none() {
        return Ok(kind.into());
    }
    let is_set = |key: &&str| label.get(key).is_on() && !label.get(key).spelt().is_empty();
    let has_hold = !is_set(&"latch") && !label.get("hold").spelt().is_empty();
    let valued = ["radius", "period", "phase", "link"]
        .into_iter()
        .filter(is_set)
        .chain(has_hold.then_some("hold"));
    let mut words = Vec::from_iter(valued.map(|key| format!("{key} {}", label.get(key).spelt())));
    words.extend(["off", "open", "latch"].into_iter().filter(is_set).map(str::to_owned));
    words.push(label.get("path").spelt());
    if label.get("link").spelt().contains([' ', ',', ';', '=']) {
        return Err(MapFault::Other("`link` must be one word".to_owned()));
    }
    let traits = with_header([format!("{}: {}", kind.name(), words.join(", "))], |header| {
        header.traits_of_every(kind)
    })?;
    let text =
        Some(label.get("text").spelt()).filter(|text| kind == Kind::Sign && !text.is_empty());
    if text.as_ref().is_some_and(|text| text.chars().count() > MAX_TEXT) {
        return Err(MapFault::Other(Cause::TextTooLong.to_string()));
    }
    Ok(Stamp::new(kind, Traits { text, ..traits }))
}

/// Whether what pointing has set is allowed for the kind.
pub fn check(stamp: &Stamp) -> Result<(), MapFault> {
    with_header(
        [format!("{}: {}", stamp.kind.name(), stamp.traits().spelt_for(stamp.kind))],
        |_| {},
    )
}

fn with_header<T>(
    lines: impl IntoIterator<Item = String>,
    read: impl FnOnce(&Header<'_>) -> T,
) -> Result<T, MapFault> {
    let lines = Vec::from_iter(lines.into_iter().map(|text| Line { text, ..Line::default() }));
    if lines.iter().any(|line| line.text.len() > MAX_LINE) {
        return Err(MapFault::Other(Cause::LineTooLong.to_string()));
    }
    let header = Header::read(&lines, &mut Vec::new())
        .map_err(|problem| MapFault::Other(problem.cause.to_string()))?;
    Ok(read(&header))
}

/// What is set by pointing at other objects: `works` for a link, and `to` for the end of a path.
pub struct Pointers<'a> {
    objects: FxHashMap<&'a str, &'a Object>,
    links: FxHashMap<&'a str, String>,
}

impl<'a> Pointers<'a> {
    pub fn of(map: &'a Map) -> Self {
        let all = || map.layers.iter().flat_map(|layer| layer.objects());
        let mut pointers = Self {
            objects: all().map(|object| (&*object.id, object)).collect(),
            links: FxHashMap::default(),
        };
        for (number, object) in (1..).zip(all().filter(|object| object.label.native().is_some())) {
            let members =
                Vec::from_iter(pointers.targets(object.label.get("works")).chain([object]));
            let own = |member: &&Object| {
                Some(member.label.get("link").spelt().to_lowercase())
                    .filter(|word| !word.is_empty())
            };
            let known = members
                .iter()
                .find_map(|member| own(member).or(pointers.links.get(&*member.id).cloned()));
            if members.len() > 1 {
                let word = known.unwrap_or_else(|| format!("wire{number}"));
                pointers.links.extend(members.iter().map(|member| (&*member.id, word.clone())));
            }
        }
        pointers
    }

    /// `home` is the object's own cell.
    pub fn apply(&self, stamp: Stamp, object: &Object, home: Cell, frame: &Frame) -> Stamp {
        let (mut traits, to) = (stamp.traits(), object.label.get("to"));
        let point = to
            .number("cx")
            .zip(to.number("cy"))
            .map(|(x, y)| Cell::new(x.clamp(-1e6, 1e6) as i32, y.clamp(-1e6, 1e6) as i32));
        let end =
            point.or(self.targets(to).next().map(|target| frame.middle_of(target.shape.bounds())));
        traits.travel = end
            .map(|end| (Tiles(end.column - home.column), Tiles(end.row - home.row)))
            .or(traits.travel);
        traits.link = self.links.get(&*object.id).cloned().or(traits.link);
        Stamp::new(stamp.kind, traits)
    }

    /// Whether it points at something that is not there.
    pub fn dangles(&self, object: &Object) -> bool {
        ["works", "to"]
            .into_iter()
            .flat_map(|key| ids(object.label.get(key)))
            .any(|id| !self.objects.contains_key(&*id))
    }

    fn targets(&self, value: &Value) -> impl Iterator<Item = &'a Object> + use<'a> {
        Vec::from_iter(ids(value).filter_map(|id| self.objects.get(&*id).copied())).into_iter()
    }
}

/// Tiled gives an object's number, and LDtk a reference or a list of them.
fn ids(value: &Value) -> impl Iterator<Item = String> {
    let items = if let Value::List(items) = value { items } else { std::slice::from_ref(value) };
    let ids =
        items.iter().map(|item| item.text("entityIid").map_or_else(|| item.spelt(), str::to_owned));
    ids.filter(|id| !id.is_empty() && id != "0")
}
