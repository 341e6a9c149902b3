//! The Tiled and LDtk kits must offer every kind, setting and header key that the game has,
//! and stay readable when an author rearranges them.

use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};
use strum::VariantArray;

use super::names::normalise;
use super::tests::{text, warnings};
use super::{MapFiles, Node};
use crate::level::text::INFO_KEYS;
use crate::level::{Ability, Kind, Lighting, Place, ValueType};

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
        let class = if kind.is_original() { name.to_owned() } else { format!("piao-{name}") };
        let definition = find(definitions, class_key, &class);
        let definition = definition.unwrap_or_else(|| panic!("add the kind `{class}` to {file}"));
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

#[test]
fn both_kits_have_a_drop_down_list_for_every_choice() {
    let tiled = read("assets/kits/tiled/piao.tiled-project");
    let ldtk = read("assets/kits/ldtk/starter.ldtk");
    let settings = Kind::all_settings().iter().filter_map(|setting| match setting.values {
        ValueType::Choice(words) => Some((setting.name, words.to_vec())),
        _ => None,
    });
    let header = [
        ("light", Lighting::VARIANTS.iter().map(Into::into).collect_vec()),
        ("place", Place::VARIANTS.iter().map(Into::into).collect()),
        ("abilities", Ability::VARIANTS.iter().map(Into::into).collect()),
    ];
    for (name, words) in settings.chain(header) {
        let values = find(tiled.list("propertyTypes"), "name", name).expect(name).list("values");
        assert_eq!(values.iter().map(Node::to_text).collect_vec(), words);
        let values = find(ldtk.get("defs").list("enums"), "identifier", name).expect(name);
        let values =
            values.list("values").iter().map(|it| it.text_or_empty("id").replace('_', "-"));
        assert_eq!(values.collect_vec(), words);
    }
}

/// Six cells by three, with a floor, a start and an exit. The kit's tileset is not beside it.
fn kit_map(properties: &str, objects: &str) -> String {
    format!(
        "<map orientation='orthogonal' width='6' height='3' tilewidth='16' tileheight='16'>\
         {properties}<tileset firstgid='1' source='piao.tsx'/>\
         <layer name='a' width='6' height='3'>\
         <data encoding='csv'>0,0,0,0,0,0,11,0,0,0,0,12,1,1,1,1,1,1</data></layer>\
         <objectgroup name='Piao things'>{objects}</objectgroup></map>"
    )
}

fn properties(pairs: &str) -> String {
    let pairs = pairs.split(';').filter_map(|pair| pair.split_once('='));
    let mut tags = pairs.map(|(name, value)| format!("<property name='{name}' value='{value}'/>"));
    format!("<properties>{}</properties>", tags.join(""))
}

fn object(attributes: &str, pairs: &str) -> String {
    format!("<object {attributes}>{}</object>", properties(pairs))
}

#[test]
fn a_map_made_with_the_first_kit_keeps_its_own_use_of_the_later_names() {
    let plain = text(&kit_map("", "<object gid='18' x='32' y='32'/>"));
    let own = "speed=fast;size=3;music=a.ogg;time=0.5;who=me;dark=0.5;jumpy=true;along=7;delay=2";
    let lantern = object("gid='18' x='32' y='32'", own);
    let classes = "water trigger character sun shade cue ferry pursuer".split(' ');
    let others = classes.map(|class| format!("<object type='{class}' width='64' height='32'/>"));
    let map = kit_map(
        &properties("abilities=dash, climb;music=x"),
        &(lantern + &String::from_iter(others)),
    );
    assert_eq!(text(&map), plain);
    assert!(warnings(&map)[1].to_string().ends_with("write `piao-trigger`"));
}

#[test]
fn the_tileset_after_the_kit_s_keeps_the_ids_that_the_kit_has_grown_into() {
    let map = kit_map("", "").replace("0,0,0,0,0,0,11", "26,27,28,29,30,31,11");
    assert!(text(&map).ends_with("ORDY..\nP....E\n######\n"), "{}", text(&map));
    let map = map.replace("<layer", "<tileset firstgid='26' name='art'/><layer");
    assert_eq!(text(&map), text(&kit_map("", "")));
}

#[test]
fn a_stretched_trigger_or_cue_is_a_region_over_whatever_is_there() {
    let trigger = object("id='1' gid='30' x='0' y='64' width='32' height='64'", "works=3");
    let twin = object("id='2' type='piao-trigger' width='16' height='32'", "works=3");
    let cue = object("id='3' gid='31' x='48' y='48'", "who=white_warden;text=Halt;music=chase");
    let outside = "<object type='piao-cue' x='200' width='32' height='32'/>";
    let map = kit_map(&properties("abilities=swoop,umbrella"), &(trigger + &twin + &cue + outside));
    let expected = "abilities: swoop, umbrella\n0,0 to 1,2: trigger, link wire1\n\
        0,1 to 0,0: trigger, link wire1\n\
        3,2: cue, link wire1, music chase, who white-warden, \"Halt\"\n\n......\nP....E\n######\n";
    assert_eq!(text(&map), expected);
    assert_eq!(warnings(&map), [super::MapProblem::Displaced("cue at 12,0".to_owned())]);
}

#[test]
fn a_polyline_is_a_path() {
    let line = |class| {
        format!("<object id='9' {class} x='24' y='8'><polyline points='0,0 64,0 64,16'/></object>")
    };
    let follower = |gid, key| {
        let follower = object(&format!("gid='{gid}' x='16' y='16'"), &format!("{key}=9"));
        text(&kit_map("", &(follower + &line(""))))
    };
    let chase = text(&kit_map("", &line("type='piao-pursuer'")));
    assert!(chase.starts_with("1: pursuer, right 4 then down 1\n\n.1...."), "{chase}");
    assert_eq!([follower(33, "along"), follower(33, "to")], [chase.clone(), chase]);
    assert!(follower(25, "along").starts_with("1: bat, right 4 then down 1\n"));
    assert!(follower(25, "to").starts_with("1: bat, right 2, down 1\n"), "as it always was");
}

const TWO_GATES: &str = include_str!("../../tests/fixtures/maps/list-property.tmx");

#[test]
fn tiles_keep_their_ids_since_maps_without_the_tileset_rely_on_them() {
    let released = "brick ledge grate spikes crumble indoors wind-left wind-right wind-up wind-down \
        start exit checkpoint wisp sign lamp blinker lantern switch plate gate bell platform watchman bat \
        piao-water piao-ferry piao-shade piao-sun piao-trigger piao-cue piao-character piao-pursuer";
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
