//! Tiled's XML to the [`Node`] that its JSON would give, so that one reader does for both.

use std::collections::BTreeMap;
use std::fmt::Display;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::node::{Node, NodeCount};
use super::problem::{MAX_DEPTH, MapProblem};

#[derive(Default)]
struct Element {
    name: String,
    entries: Vec<(Box<str>, Node)>,
    lists: BTreeMap<&'static str, Vec<Node>>,
    text: String,
    /// The `<tile>` elements of a layer's data.
    tiles: Vec<u32>,
}

pub fn parse(text: &str, tally: &mut NodeCount) -> Result<Node, MapProblem> {
    let (mut reader, mut open) = (Reader::from_str(text), Vec::<Element>::new());
    reader.config_mut().expand_empty_elements = true;
    loop {
        let at = reader.buffer_position() as usize;
        let bad = |cause: &dyn Display| {
            let line = 1 + text.as_bytes().iter().take(at).filter(|&&byte| byte == b'\n').count();
            let cause = crate::level::printable_start(&cause.to_string());
            MapProblem::Syntax("XML", format!("{cause} at line {line}"))
        };
        let depth = open.len();
        match (reader.read_event().map_err(|error| bad(&error))?, open.last_mut()) {
            (Event::Start(tag), Some(data))
                if data.holds_cells() && tag.name().as_ref() == "tile" =>
            {
                let gid = tag.try_get_attribute("gid").map_err(|error| bad(&error))?;
                data.tiles
                    .push(gid.map_or(Ok(0), |gid| gid.value.parse()).map_err(|error| bad(&error))?);
                reader.read_to_end(tag.name()).map_err(|error| bad(&error))?;
            }
            (Event::Start(_), _) if depth == MAX_DEPTH => return Err(MapProblem::TooDeep),
            (Event::Start(tag), _) => open.push(Element::open(&tag, tally, bad)?),
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => parent.adopt(child),
                (root, _) => return Ok(root.unwrap_or_default().with_type().close()),
            },
            (Event::Text(text), Some(element)) => element.hear(&text.xml10_content()),
            (Event::CData(text), Some(element)) => element.hear(&text.xml10_content()),
            (Event::GeneralRef(entity), Some(element)) => {
                match entity.resolve_char_ref().map_err(|error| bad(&error))? {
                    Some(character) => element.hear(character.encode_utf8(&mut [0; 4])),
                    None => element.hear(
                        resolve_predefined_entity(&entity.xml10_content()).unwrap_or_default(),
                    ),
                }
            }
            (Event::Eof, _) => return Err(bad(&"it is cut short")),
            _ => {}
        }
    }
}

impl Element {
    fn open(
        tag: &BytesStart<'_>,
        tally: &mut NodeCount,
        bad: impl Fn(&dyn Display) -> MapProblem,
    ) -> Result<Self, MapProblem> {
        let mut element = Self { name: tag.name().as_ref().to_owned(), ..Self::default() };
        tally.add(1)?;
        // Checking for repeated names takes time with the square of their number.
        for attribute in tag.attributes().with_checks(false) {
            tally.add(1)?;
            let attribute = attribute.map_err(|error| bad(&error))?;
            let value =
                attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| bad(&error))?;
            element.entries.push((attribute.key.as_ref().into(), Node::Text(value.into_owned())));
        }
        Ok(element)
    }

    fn holds_cells(&self) -> bool {
        matches!(&*self.name, "data" | "chunk")
    }

    fn hear(&mut self, text: &str) {
        if self.name == "property" || self.holds_cells() && self.tiles.is_empty() {
            self.text += text;
        }
    }

    fn adopt(&mut self, mut child: Self) {
        let (list, value) = match (&*self.name, &*child.name) {
            (_, "properties") => return self.list("properties").append(child.list("properties")),
            ("map" | "group", "layer" | "objectgroup" | "group") => {
                ("layers", child.with_type().close())
            }
            ("map", "tileset") => ("tilesets", child.close()),
            ("tileset", "tile") => ("tiles", child.close()),
            ("objectgroup", "object") => ("objects", child.close()),
            (_, "property") => ("properties", child.close()),
            (_, "chunk") => ("chunks", child.close()),
            _ => return self.entries.push((child.name.as_str().into(), child.close())),
        };
        self.list(list).push(value);
    }

    fn list(&mut self, name: &'static str) -> &mut Vec<Node> {
        self.lists.entry(name).or_default()
    }

    fn with_type(mut self) -> Self {
        let kind = if self.name == "layer" { "tilelayer" } else { &self.name };
        self.entries.insert(0, ("type".into(), Node::Text(kind.to_owned())));
        self
    }

    fn close(mut self) -> Node {
        let content = if self.tiles.is_empty() {
            Node::Text(std::mem::take(&mut self.text))
        } else {
            Node::Numbers(std::mem::take(&mut self.tiles))
        };
        match &*self.name {
            "property" => self.entries.push(("value".into(), content)),
            "data" | "chunk" => self.entries.push(("data".into(), content)),
            _ => {}
        }
        self.entries
            .extend(self.lists.into_iter().map(|(key, items)| (key.into(), Node::List(items))));
        self.entries.shrink_to_fit();
        Node::Table(self.entries)
    }
}
