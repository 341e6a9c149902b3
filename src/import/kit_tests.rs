//! The Tiled and LDtk kits must offer every kind, setting and header key that the game has.

use std::path::Path;

use itertools::Itertools;

use super::names::normalise;
use super::{MapFiles, Node};
use crate::level::text::INFO_KEYS;
use crate::level::{Kind, ValueType};

fn read(file: &str) -> Node {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
    MapFiles::default().read(&path).unwrap().expect(file)
}

fn find<'a>(items: &'a [Node], key: &str, name: &str) -> Option<&'a Node> {
    items.iter().find(|item| normalise(item.text_or_empty(key)) == normalise(name))
}

/// Each definition has a kind's name under `class_key`, and its fields in the list `fields_key`.
fn assert_offers_every_kind(
    file: &str,
    definitions: &[Node],
    [class_key, fields_key, field_key]: [&str; 3],
) {
    for kind in Kind::all().filter(|&kind| kind != Kind::Empty) {
        let name = kind.name();
        let definition = find(definitions, class_key, name);
        let definition = definition.unwrap_or_else(|| panic!("add the kind `{name}` to {file}"));
        for setting in kind.settings() {
            let endless =
                if let ValueType::Number { endless, .. } = setting.values { endless } else { None };
            for field in endless.into_iter().chain([setting.name]) {
                let found = find(definition.list(fields_key), field_key, field);
                assert!(found.is_some(), "add the setting `{field}` to `{name}` in {file}");
            }
        }
    }
}

fn assert_offers_every_header_key(file: &str, fields: &[Node], field_key: &str) {
    for (key, _) in INFO_KEYS {
        assert!(find(fields, field_key, key).is_some(), "add the level property `{key}` to {file}");
    }
}

#[test]
fn the_tiled_kit_offers_everything() {
    let (tileset, map) = ("assets/kits/tiled/piao.tsx", "assets/kits/tiled/starter.tmx");
    assert_offers_every_kind(tileset, read(tileset).list("tiles"), ["type", "properties", "name"]);
    assert_offers_every_header_key(map, read(map).list("properties"), "name");
}

#[test]
fn the_ldtk_kit_offers_everything() {
    let file = "assets/kits/ldtk/starter.ldtk";
    let project = read(file);
    let definitions = project.get("defs");
    let values = definitions.list("layers").iter().flat_map(|layer| layer.list("intGridValues"));
    let kinds = values.chain(definitions.list("entities")).cloned().collect_vec();
    assert_offers_every_kind(file, &kinds, ["identifier", "fieldDefs", "identifier"]);
    assert_offers_every_header_key(file, definitions.list("levelFields"), "identifier");
}
