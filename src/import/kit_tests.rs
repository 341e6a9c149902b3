//! The Tiled and LDtk kits must offer every kind, setting and header key that the game has,
//! and stay readable when an author rearranges them.

use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};

use super::names::normalise;
use super::tests::{text, warnings};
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

const TWO_GATES: &str = include_str!("../../tests/fixtures/maps/list-property.tmx");

#[test]
fn tiles_keep_their_ids_since_maps_without_the_tileset_rely_on_them() {
    let released = "brick ledge grate spikes crumble indoors wind-left wind-right wind-up wind-down \
        start exit checkpoint wisp sign lamp blinker lantern switch plate gate bell platform watchman bat";
    let tileset = read("assets/kits/tiled/piao.tsx");
    for (id, name) in released.split(' ').enumerate() {
        let tile = find(tileset.list("tiles"), "type", name).unwrap();
        assert_eq!(tile.number("id"), Some(id as f64), "{name}");
    }
}

#[test]
fn a_list_of_objects_is_several_links_or_a_path() {
    let links = "1: switch, link wire1\n2: gate, link wire1\n";
    assert!(text(TWO_GATES).starts_with(links), "{}", text(TWO_GATES));
    assert!(text(TWO_GATES).contains("P.1..2..2..E"));
    assert_eq!(warnings(TWO_GATES), []);
    let bat = TWO_GATES.replace("gid=\"19\"", "gid=\"25\"").replace("works", "to");
    assert!(text(&bat).contains("bat, right 3 then right 3"), "{}", text(&bat));
}

#[test]
fn a_list_is_the_same_in_json_and_may_be_nested() {
    let item = |id| json!({"type": "object", "value": id});
    let items = json!([item(2), {"type": "list", "value": [item(3)]}]);
    let works = json!([{"name": "works", "type": "list", "value": items}]);
    let objects = json!([
        {"id": 1, "type": "switch", "x": 1, "properties": works},
        {"id": 2, "type": "gate", "x": 2},
        {"id": 3, "type": "lamp", "x": 3},
    ]);
    let layers = json!([{"type": "objectgroup", "name": "Piao", "objects": objects}]);
    let map = json!({"width": 4, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": layers});
    assert_eq!(text(&map.to_string()).matches("link wire1").count(), 3);
}

/// A bat in the cell 2,1, on a layer whose grid is half the level's.
fn ldtk_bat(field: &str, value: Value) -> String {
    let fields = json!([{"__identifier": field, "__value": value}]);
    let bat = json!({"__identifier": "Bat", "px": [32, 16], "width": 16, "height": 16, "fieldInstances": fields});
    let layer = json!({"__identifier": "Piao_things", "__type": "Entities", "__gridSize": 8, "entityInstances": [bat]});
    text(&json!({"levels": [{"pxWid": 160, "pxHei": 96, "layerInstances": [layer]}]}).to_string())
}

#[test]
fn ldtk_points_count_cells_of_their_own_layer_and_an_array_of_them_is_a_path() {
    let point = |cx, cy| json!({"cx": cx, "cy": cy});
    assert!(ldtk_bat("to", point(11, 2)).contains("bat, right 3\n"));
    for field in ["to", "path"] {
        let level = ldtk_bat(field, json!([point(4, 2), point(10, 2), null, point(10, 7)]));
        assert!(level.contains("bat, right 3 then down 2\n"), "{level}");
    }
}
