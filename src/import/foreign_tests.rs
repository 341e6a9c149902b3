//! Maps that were made for other games. Layers are drawn as rows, with a digit for each tile id.

use itertools::Itertools;
use serde_json::{Value, json};

use super::tests::{open, open_with, warnings};
use super::*;
use crate::level::Cell;

pub const FLOOR: &str = "....../....../....../111111";
pub const ON_THE_FLOOR: &str = "....../....../.P..../######";

fn ids(rows: &str) -> Vec<u32> {
    rows.chars().filter(|&c| c != '/').map(|c| c.to_digit(10).unwrap_or(0)).collect()
}

/// Six cells by four, of 16 px.
pub fn tiled(parts: &[&str]) -> String {
    format!("<map width='6' height='4' tilewidth='16' tileheight='16'>{}</map>", parts.concat())
}

pub fn layer(name: &str, rows: &str) -> String {
    let csv = ids(rows).iter().join(",");
    format!("<layer name='{name}' width='6' height='4'><data encoding='csv'>{csv}</data></layer>")
}

/// Each is a name, and a column, row and width in cells.
pub fn objects(layer: &str, boxes: &[(&str, [u32; 3])]) -> String {
    let object = |(name, place): &(&str, [u32; 3])| {
        let [x, y, width] = place.map(|cells| 16 * cells);
        format!("<object name='{name}' x='{x}' y='{y}' width='{width}' height='16'/>")
    };
    format!("<objectgroup name='{layer}'>{}</objectgroup>", boxes.iter().map(object).join(""))
}

pub fn group(name: &str, inside: &str) -> String {
    format!("<group name='{name}'>{inside}</group>")
}

pub fn player() -> String {
    objects("o", &[("player", [1, 2, 1])])
}

pub fn property(name: &str, value: &str) -> String {
    format!("<properties><property name='{name}' value='{value}'/></properties>")
}

fn ldtk_layer(name: &str, layer_type: &str, rows: &str) -> Value {
    let tile = |(at, id): (usize, u32)| json!({"px": [at % 6 * 16, at / 6 * 16], "t": id - 1});
    let tiles = ids(rows).into_iter().enumerate().filter(|it| it.1 != 0).map(tile).collect_vec();
    let mut layer = json!({"__identifier": name, "__type": layer_type, "__cWid": 6, "__cHei": 4,
        "__gridSize": 16, "layerDefUid": 1, "__tilesetDefUid": 2});
    match layer_type {
        "IntGrid" => layer["intGridCsv"] = json!(ids(rows)),
        "Tiles" => layer["gridTiles"] = json!(tiles),
        _ => layer["autoLayerTiles"] = json!(tiles),
    }
    layer
}

/// With a player. The top layer is first, and `values` name those of every IntGrid.
fn ldtk(layers: &[Value], values: &[Option<&str>]) -> String {
    let entity = json!({"__identifier": "Player", "px": [16, 32]});
    let entities = json!({"__identifier": "e", "__type": "Entities", "entityInstances": [entity]});
    let values = values.iter().map(|name| json!({"identifier": name})).collect_vec();
    let tags =
        json!([{"enumValueId": "Wall", "tileIds": [1]}, {"enumValueId": "Spikes", "tileIds": [2]}]);
    let layers = [&[entities], layers].concat();
    json!({
        "defs": {"layers": [{"uid": 1, "intGridValues": values}], "tilesets": [{"uid": 2, "enumTags": tags}]},
        "levels": [{"identifier": "a", "pxWid": 96, "pxHei": 64, "layerInstances": layers}],
    })
    .to_string()
}

/// The level's rows, and the doubt if there is one.
pub fn read_with(map: &str, solid: &[&str]) -> (String, Option<String>) {
    let solid = solid.iter().map(|&name| name.to_owned()).collect();
    let source = open_with(&[("map", map)], ImportOptions { solid, ..Default::default() }).unwrap();
    let (level, report) = (source.data.text().to_string(), source.report.unwrap());
    let doubt = report.warnings.iter().find(|it| matches!(it, MapProblem::Doubtful(_)));
    assert_eq!(report.is_doubtful(), doubt.is_some());
    (level.rsplit("\n\n").next().unwrap().lines().join("/"), doubt.map(ToString::to_string))
}

#[track_caller]
pub fn assert_sure(map: &str, rows: &str) {
    assert_eq!(read_with(map, &[]), (rows.to_owned(), None), "{map}");
}

#[track_caller]
pub fn assert_doubtful(map: &str, rows: &str, words: &[&str]) {
    let (level, doubt) = read_with(map, &[]);
    assert_eq!(level, rows);
    let doubt = doubt.expect("a doubt");
    assert!(words.iter().all(|word| doubt.contains(word)), "{doubt}");
}

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/maps");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn maps_that_were_once_misread_are_read_right_and_without_a_doubt() {
    let on_floor = |top: &str| format!("......../......../{top}/########");
    let wide = |top: &str| format!("{}{top}/############", "............/".repeat(3));
    let cases = [
        ("exit-named-end.tmx", on_floor(".P....E.")),
        ("exit-named-flag.tmx", on_floor(".P....E.")),
        ("compound-layer-names.ldtk", on_floor(".P..^.E.")),
        ("start-point-in-later-level.ldtk", on_floor("...P..E.")),
        ("solid-is-tiles-layer.ldtk", on_floor(".P....E.")),
        ("second-solid-object-layer.tmx", on_floor(".P....E.")),
        ("tile-properties-not-solid.tmx", "......../.==...../.P....E./########".to_owned()),
        ("closed-polyline-is-hollow.tmx", on_floor(".P....E.") + "/########/########"),
        ("layer-property.tmx", wide("P...........")),
        ("collision-group.tmx", wide("P...........")),
        ("tile-offset.tmx", wide("P.....E.....")),
    ];
    for (name, rows) in cases {
        assert_sure(&fixture(name), &rows);
    }
    let report = open(&fixture("start-point-in-later-level.ldtk")).report.unwrap();
    assert_eq!(report.level.as_deref(), Some("Level_1"));
}

#[test]
fn the_layer_that_holds_the_start_up_is_added_with_a_doubt_that_a_choice_settles() {
    let map = fixture("platforms-beats-foreground.tmx");
    let words = ["`Foreground` was taken", "`--solid Foreground` or `--solid Platforms`"];
    assert_doubtful(&map, "......../...##.../.P....E./########", &words);
    let chosen = "......../......../.P....E./########".to_owned();
    assert_eq!(read_with(&map, &["Foreground"]), (chosen, None));
}

#[test]
fn where_names_say_nothing_the_ground_is_told_from_a_backdrop_and_from_trees() {
    let sky = layer("x", "111111/111111/111111/111111");
    let (trees, floor) = (layer("y", "....../...1.1/...1.1/......"), layer("z", FLOOR));
    for layers in [&sky, &trees, &floor].into_iter().permutations(3) {
        assert_sure(&tiled(&[layers[0], layers[1], layers[2], &player()]), ON_THE_FLOOR);
    }
}

#[test]
fn two_layers_that_both_look_like_ground_are_a_doubt_with_quoted_choices() {
    let (left, right) = ("....../....../....../111...", "....../....../....../...111");
    let map = tiled(&[&layer("a b", left), &layer("$c", right)]);
    let words = ["`--solid '$c'` or `--solid \"a b\" --solid '$c'`"];
    assert_doubtful(&map, "....../....../P...../###...", &words);
    let map = tiled(&[&layer("Ground", left), &layer("c", right), &player()]);
    let words = ["`c` looks like ground too", "`--solid Ground --solid c`"];
    assert_doubtful(&map, "....../....../.P..../###...", &words);
}

#[test]
fn boxes_are_solid_in_place_of_the_picture_that_they_are_drawn_over() {
    for [picture, boxes] in [["x", "y"], ["Terrain", "Walls"], ["Ground", "My colliders"]] {
        let boxes = objects(boxes, &[("", [0, 3, 2]), ("", [2, 3, 3])]);
        let map = tiled(&[&layer(picture, FLOOR), &boxes, &player()]);
        assert_sure(&map, "....../....../.P..../#####.");
    }
}

#[test]
fn a_wall_behind_the_start_and_a_box_round_the_map_are_not_solid() {
    let wall = layer("Walls", "111111/111111/111111/......");
    let bounds = "<objectgroup name='Border'><object width='96' height='64'/></objectgroup>";
    assert_sure(&tiled(&[&wall, bounds, &layer("Ground", FLOOR), &player()]), ON_THE_FLOOR);
}

#[test]
fn a_start_with_no_floor_is_a_doubt() {
    let map = tiled(&[&layer("Ground", "....../....../....../....11"), &player()]);
    assert_doubtful(&map, "....../....../.P..../....##", &["nothing under the start"]);
}

#[test]
fn a_layer_with_a_tile_in_every_cell_has_one_for_the_air() {
    let map = tiled(&[&layer("x", "222222/222222/222222/111111"), &player()]);
    assert_doubtful(&map, ON_THE_FLOOR, &["fills the map", "`--solid x:1`"]);
    assert_eq!(read_with(&map, &["x"]), (ON_THE_FLOOR.to_owned(), None));
    let map = tiled(&[&layer("x", "111111/111111/111111/111111")]);
    assert!(open_with(&[("map", &map)], ImportOptions::default()).unwrap_err().wants_layers());
}

#[test]
fn a_layer_is_scenery_by_its_group_its_properties_or_its_parallax() {
    let walls = layer("Walls", "....../....11/....../......");
    let sceneries = [
        group("Backdrops", &walls.replace("Walls", "Tile Layer 2")),
        format!("<group parallaxx='0.5'>{}</group>", group("Cave", &walls)),
        walls.replace("<data", &(property("collidable", "false") + "<data")),
        walls.replace("<layer", "<layer parallaxx='0.5'"),
    ];
    for scenery in sceneries {
        assert_sure(&tiled(&[&scenery, &layer("Ground", FLOOR), &player()]), ON_THE_FLOOR);
    }
}

#[test]
fn a_tile_is_what_its_class_properties_or_image_say() {
    let members = format!(
        "<properties><property name='a' type='class'>{}</property></properties>",
        property("isDeadly", "true")
    );
    let cases = [
        (property("collides", "false"), '.'),
        (property("collision", "none"), '.'),
        (property("collision", "one-way"), '='),
        (property("type", "SpikeTrap"), '^'),
        (property("sound", "1"), '#'),
        (members, '^'),
        ("<image source='art/spikes_2.png'/>".to_owned(), '^'),
        ("<image source='art/lavaRock.png'/>".to_owned(), '#'),
    ];
    for (inside, symbol) in cases {
        let tileset = format!("<tileset firstgid='1'><tile id='1'>{inside}</tile></tileset>");
        let map = tiled(&[&tileset, &layer("Ground", "....../....../....../111112"), &player()]);
        assert_sure(&map, &format!("....../....../.P..../#####{symbol}"));
    }
}

#[test]
fn the_player_is_the_start_before_any_spawn_and_may_be_a_layer_or_a_tile() {
    let others = objects("o", &[("EnemySpawn", [3, 2, 1]), ("spawn", [4, 2, 1])]);
    let starts = [
        objects("o", &[("PlayerSpawnPoint", [1, 2, 1])]),
        objects("Hero", &[("", [1, 2, 1])]),
        layer("Player", "....../....../.1..../......"),
    ];
    for start in starts {
        assert_sure(&tiled(&[&layer("Ground", FLOOR), &others, &start]), ON_THE_FLOOR);
    }
}

#[test]
fn without_an_exit_the_farthest_door_is_one_unless_the_ghost_starts_at_it() {
    let with = |boxes| tiled(&[&layer("Ground", FLOOR), &player(), &objects("o", boxes)]);
    let doors = with(&[("Door", [0, 2, 1]), ("red door", [4, 2, 2])]);
    assert_sure(&doors, "....../....../.P..EE/######");
    assert_eq!(warnings(&doors), [MapProblem::SeveralDoors(Cell::new(5, 2))]);
    assert_sure(&with(&[("Door", [2, 2, 1])]), ON_THE_FLOOR);
    let boxes = [("LevelEnd", [3, 2, 1]), ("exitSign", [4, 2, 1]), ("flag", [5, 2, 1])];
    assert_sure(&with(&boxes), "....../....../.P.E../######");
}

#[test]
fn boxes_called_coins_are_bricks_only_where_they_are_set_into_a_row_of_them() {
    let ground = objects("Bricks", &[("", [0, 3, 6]), ("", [3, 1, 1])]);
    let with_coin = |place| tiled(&[&ground, &objects("Coins", &[("", place)]), &player()]);
    assert_doubtful(&with_coin([4, 1, 1]), "....../...##./.P..../######", &["`--solid Bricks`"]);
    assert_sure(&with_coin([3, 0, 1]), "...*../...#../.P..../######");
}

#[test]
fn an_outline_round_the_start_is_a_room() {
    for shape in ["polyline", "polygon"] {
        let outline = format!("<{shape} points='1,-9 95,-9 95,63 1,63 1,-9'/>");
        let walls = format!("<objectgroup name='Walls'><object>{outline}</object></objectgroup>");
        assert_sure(&tiled(&[&walls, &player()]), "#....#/#....#/#P...#/######");
    }
}

#[test]
fn a_tile_offset_is_stretched_with_its_object() {
    let tileset =
        "<tileset firstgid='1' tilewidth='8' tileheight='8'><tileoffset x='8' y='-8'/></tileset>";
    let exit = "<objectgroup><object name='exit' gid='1' x='48' y='48' width='16' height='16'/></objectgroup>";
    let map = tiled(&[tileset, &layer("Ground", FLOOR), exit, &player()]);
    assert_sure(&map, "....../....E./.P..../######");
}

#[test]
fn every_ldtk_layer_is_offered_but_an_int_grid_comes_before_its_art() {
    let art = "....../....../....1./111111";
    let layers = [("Auto", "AutoLayer", art), ("Art", "Tiles", art), ("x", "IntGrid", FLOOR)];
    let map = ldtk(&layers.map(|(name, kind, rows)| ldtk_layer(name, kind, rows)), &[None]);
    assert_sure(&map, ON_THE_FLOOR);
    let offered = open(&map).report.unwrap().candidates.into_iter().map(|it| it.name);
    assert_eq!(offered.collect_vec(), ["x", "Art", "Auto", "e"]);
    for name in ["Art", "Auto"] {
        assert_eq!(read_with(&map, &[name]).0, "....../....../.P..#./######");
    }
}

#[test]
fn ldtk_tiles_go_by_their_enum_tags() {
    let map = ldtk(&[ldtk_layer("x", "Tiles", "....../....../...1.3/222222")], &[]);
    assert_sure(&map, "....../....../.P...^/######");
}

#[test]
fn unnamed_int_grid_values_are_a_doubt_and_named_ones_are_not() {
    let grid = [ldtk_layer("x", "IntGrid", "....2./....2./....../111111")];
    assert_doubtful(&ldtk(&grid, &[None, None]), ON_THE_FLOOR, &["`--solid x:1` or `--solid x`"]);
    assert_sure(&ldtk(&grid, &[Some("Grass"), Some("grass_bg")]), ON_THE_FLOOR);
    assert_sure(&ldtk(&grid, &[Some("Dirt"), Some("Red_wall")]), "....#./....#./.P..../######");
}

#[test]
fn an_int_grids_platforms_are_ledges_only_if_they_are_thin_and_not_all_the_ground() {
    let values = [Some("Ground"), Some("Platform")];
    let map = |rows| ldtk(&[ldtk_layer("x", "IntGrid", rows)], &values);
    assert_sure(&map("....../...22./....../111111"), "....../...==./.P..../######");
    assert_sure(&map("...22./...22./....../111111"), "...##./...##./.P..../######");
    assert_sure(&map("....../....../....../222222"), ON_THE_FLOOR);
}

#[test]
fn a_map_made_for_piao_is_not_guessed_at_but_says_when_it_has_no_bricks() {
    let own = objects("o", &[("End", [4, 2, 1])])
        + "<objectgroup><object class='piao-start' x='16' y='32' width='16' height='16'/></objectgroup>";
    let sketch = layer("GroundSketch", "....../...11./....../......");
    assert_sure(&tiled(&[&layer("Ground", FLOOR), &sketch, &own]), ON_THE_FLOOR);
    let map = tiled(&[&layer("Rocks", FLOOR), &sketch, &own]);
    assert_doubtful(&map, "....../....../.P..../......", &["`--solid Rocks`"]);
}

#[test]
fn named_ground_is_kept_where_it_is_too_far_from_the_start_to_be_measured() {
    let wide = |name, ids: Vec<u32>| json!({"type": "tilelayer", "name": name, "width": 900, "height": 4, "data": ids});
    let ground = (0..3600).map(|at| u32::from(at == 3599)).collect();
    let layers = [wide("Background", vec![1; 3600]), wide("Ground", ground)];
    let map = json!({"width": 900, "height": 4, "tilewidth": 1, "tileheight": 1, "layers": layers});
    assert_eq!(open(&map.to_string()).report.unwrap().solid, ["Ground"]);
}
