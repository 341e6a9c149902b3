//! Parses Tiled's XML to the [`Node`] that its JSON would give, so that one reader serves both.

use std::collections::BTreeMap;
use std::fmt::Display;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{MAX_DEPTH, MapProblem, MapResult, Node, NodeCount};

#[derive(Default)]
struct Element {
    name: String,
    entries: Vec<(Box<str>, Node)>,
    lists: BTreeMap<&'static str, Vec<Node>>,
    text: String,
    /// The `<tile>` elements of a layer's data.
    tiles: Vec<u32>,
}

pub fn parse(text: &str, count: &mut NodeCount) -> MapResult<Node> {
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
            (Event::Start(tag), Some(data)) if data.is_data() && tag.name().as_ref() == "tile" => {
                let gid = tag.try_get_attribute("gid").map_err(|error| bad(&error))?;
                let id = gid.map_or(Ok(0), |gid| gid.value.parse());
                data.tiles.push(id.map_err(|error| bad(&error))?);
                reader.read_to_end(tag.name()).map_err(|error| bad(&error))?;
            }
            (Event::Start(_), _) if depth == MAX_DEPTH => return Err(MapProblem::TooDeep),
            (Event::Start(tag), _) => open.push(Element::open(&tag, count, bad)?),
            (Event::End(_), _) => match (open.pop(), open.last_mut()) {
                (Some(child), Some(parent)) => parent.add_child(child),
                (root, _) => return Ok(root.unwrap_or_default().with_type().into_node()),
            },
            (Event::Text(text), Some(element)) => element.add_text(&text.xml10_content()),
            (Event::CData(text), Some(element)) => element.add_text(&text.xml10_content()),
            (Event::GeneralRef(entity), Some(element)) => {
                let character = entity.resolve_char_ref().map_err(|error| bad(&error))?;
                let predefined = resolve_predefined_entity(&entity.xml10_content());
                element.add_text(&character.map_or(predefined.unwrap_or("").into(), String::from));
            }
            (Event::Eof, _) => return Err(bad(&"it is cut short")),
            _ => {}
        }
    }
}

impl Element {
    fn open(
        tag: &BytesStart<'_>,
        count: &mut NodeCount,
        bad: impl Fn(&dyn Display) -> MapProblem,
    ) -> MapResult<Self> {
        let mut element = Self { name: tag.name().as_ref().to_owned(), ..Self::default() };
        count.add(1)?;
        // Checking for repeated names takes time with the square of their number.
        for attribute in tag.attributes().with_checks(false) {
            count.add(1)?;
            let attribute = attribute.map_err(|error| bad(&error))?;
            let value =
                attribute.normalized_value(XmlVersion::Implicit1_0).map_err(|error| bad(&error))?;
            element.entries.push((attribute.key.as_ref().into(), Node::Text(value.into_owned())));
        }
        Ok(element)
    }

    fn is_data(&self) -> bool {
        matches!(&*self.name, "data" | "chunk")
    }

    fn add_text(&mut self, text: &str) {
        if matches!(&*self.name, "property" | "item") || self.is_data() && self.tiles.is_empty() {
            self.text += text;
        }
    }

    fn add_child(&mut self, mut child: Self) {
        let (list, value) = match (&*self.name, &*child.name) {
            (_, "properties") => return self.list("properties").append(child.list("properties")),
            ("map" | "group", "layer" | "objectgroup" | "group") => {
                ("layers", child.with_type().into_node())
            }
            ("map", "tileset") => ("tilesets", child.into_node()),
            ("tileset", "tile") => ("tiles", child.into_node()),
            ("objectgroup", "object") => ("objects", child.into_node()),
            (_, "property") => ("properties", child.into_node()),
            (_, "item") => ("items", child.into_node()),
            (_, "chunk") => ("chunks", child.into_node()),
            _ => return self.entries.push((child.name.as_str().into(), child.into_node())),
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

    fn into_node(mut self) -> Node {
        let content = match self.tiles.is_empty() {
            true => Node::Text(self.text),
            false => Node::Numbers(self.tiles),
        };
        match &*self.name {
            "property" | "item" => self.entries.push(("value".into(), content)),
            "data" | "chunk" => self.entries.push(("data".into(), content)),
            _ => {}
        }
        let lists = self.lists.into_iter();
        self.entries.extend(lists.map(|(key, items)| (key.into(), Node::List(items))));
        self.entries.shrink_to_fit();
        Node::Table(self.entries)
    }
}
