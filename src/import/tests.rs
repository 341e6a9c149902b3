use std::fs;
use std::io::Write;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use proptest::prelude::*;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::*;
use crate::level::testing::seeded;

/// Three cells by two, with a floor whose last tile is flipped.
const FLOOR: [u32; 6] = [0, 0, 0, 1, 1, 0x8000_0001];
const COMPRESSIONS: [&str; 4] = ["", "gzip", "zlib", "zstd"];
const ON_A_FLOOR: &str = "P..\n###\n";

fn tmx(width: u32, height: u32, body: &str) -> String {
    let tile = r#"tilewidth="10" tileheight="20""#;
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" {tile}>{body}</map>"#
    )
}

fn layer(name: &str, csv: &str) -> String {
    format!("<layer name='{name}' width='3' height='2'><data encoding='csv'>{csv}</data></layer>")
}

/// The first file is the map.
pub(super) fn open_with(
    files: &[(&str, &str)],
    options: ImportOptions,
) -> Result<LevelSource, LoadProblem> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("parts")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    LoadRequest { options, ..LoadRequest::new(&folder.path().join(files[0].0)) }.open()
}

pub(super) fn open(map: &str) -> LevelSource {
    open_with(&[("map", map)], ImportOptions::default()).unwrap()
}

/// The level's text, or the error message.
fn convert(files: &[(&str, &str)], options: ImportOptions) -> String {
    open_with(files, options).map_or_else(|it| it.to_string(), |it| it.data.text().to_string())
}

pub(super) fn text(map: &str) -> String {
    open(map).data.text().to_string()
}

pub(super) fn warnings(map: &str) -> Vec<MapProblem> {
    open(map).report.unwrap().warnings
}

#[track_caller]
fn assert_refused(files: &[(&str, &str)], words: &str) {
    let message = open_with(files, ImportOptions::default()).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

fn packed(compression: &str, numbers: &[u32]) -> String {
    let bytes = Vec::from_iter(numbers.iter().flat_map(|number| number.to_le_bytes()));
    let mut gzip = GzEncoder::new(vec![], Compression::fast());
    let mut zlib = ZlibEncoder::new(vec![], Compression::fast());
    STANDARD.encode(match compression {
        "gzip" => gzip.write_all(&bytes).and_then(|()| gzip.finish()).unwrap(),
        "zlib" => zlib.write_all(&bytes).and_then(|()| zlib.finish()).unwrap(),
        "zstd" => compress_to_vec(bytes.as_slice(), CompressionLevel::Fastest),
        _ => bytes,
    })
}

fn packed_maps(compression: &str, numbers: &[u32]) -> [String; 2] {
    let data = packed(compression, numbers);
    let data_element =
        format!("<data encoding='base64' compression='{compression}'>\r\n {data}\r\n</data>");
    let json = format!(
        r#"{{"width": 3, "height": 2, "tilewidth": 1, "tileheight": 1, "layers": [{{"type": "tilelayer", "width": 3,
        "height": 2, "encoding": "base64", "compression": "{compression}", "data": "{data}"}}]}}"#
    );
    [tmx(3, 2, &format!("<layer width='3' height='2'>{data_element}</layer>")), json]
}

#[test]
fn every_encoding_gives_the_same_level_with_or_without_a_byte_order_mark() {
    let elements = "<layer width='3' height='2'><data><tile/><tile/><tile gid='0'/><tile gid='1'/><tile gid='1'/><tile gid='1'/></data></layer>";
    let plain = [tmx(3, 2, &layer("a", "0,0,0,\r\n1,1,2147483649")), tmx(3, 2, elements)];
    let packed = COMPRESSIONS.map(|compression| packed_maps(compression, &FLOOR));
    for map in packed.into_iter().flatten().chain(plain) {
        assert_eq!([text(&map), text(&format!("\u{feff}\r\n{map}"))], [ON_A_FLOOR; 2], "{map}");
    }
}

#[test]
fn data_of_the_wrong_length_is_refused_without_unpacking_it_all() {
    let cases = [(vec![1; 5], "has 5 cells, where 6"), (vec![1; 100_000], "more than the 6")];
    for (compression, (ids, words)) in itertools::iproduct!(COMPRESSIONS, &cases) {
        for map in packed_maps(compression, ids) {
            assert_refused(&[("map", &map)], words);
        }
    }
    let short = tmx(3, 2, &layer("Ground", "1,1"));
    assert_refused(&[("map", &short)], "layer `Ground`: its data has 2 cells");
}

#[test]
fn in_a_map_made_for_piao_the_first_rule_that_selects_anything_wins_and_hazards_are_never_bricks() {
    let tileset = r#"<tileset firstgid="1"><tile id="1"><properties><property name="collides" value="true"/></properties></tile>
        <tile id="2"><objectgroup><object width="9" height="9"/></objectgroup></tile><tile id="3" class="Spikes"/></tileset>"#;
    let layers = [
        ("Collisions", "0,0,0,1,0,4"),
        ("x", "0,0,0,2,2,1"),
        ("Ground", "0,0,1,0,0,1"),
        ("y", "0,0,0,1,3,3"),
        ("Back", "0,0,0,2,3,1"),
    ];
    let levels = ["P..\n#.^\n", "P..\n##.\n", "..#\nP.#\n", ".P.\n.##\n", "P..\n###\n"];
    for (first, level) in levels.into_iter().enumerate() {
        let body = String::from_iter(layers[first..].iter().map(|(name, csv)| layer(name, csv)));
        // It is outside the level, which is enough.
        let wisp = "<objectgroup><object class='piao-wisp' x='99'/></objectgroup>";
        let map = tmx(3, 2, &format!("{tileset}{body}{wisp}"));
        assert_eq!(text(&map), level, "from {}", layers[first].0);
    }
}

#[test]
fn layers_and_their_tiles_can_be_named() {
    let layers = [("Coins", "0,0,0,1,1,1"), ("a:b", "0,0,0,1,2,0"), ("c", "0,0,1,0,0,0")];
    let map = tmx(3, 2, &layers.map(|(name, csv)| layer(name, csv)).concat());
    let only_coins = tmx(3, 2, &layer("Coins", "0,0,0,1,1,1"));
    assert_refused(&[("map", &only_coins)], "`--solid LAYER[:VALUE]`, from `Coins`");
    let solid = |names: &[&str]| {
        let solid = names.iter().map(|&name| name.to_owned()).collect();
        convert(&[("map", &map)], ImportOptions { solid, level: None })
    };
    assert_eq!(solid(&["coins"]), ON_A_FLOOR);
    assert_eq!(solid(&["a:b"]), "P..\n##*\n");
    assert_eq!(solid(&["a:b:2", "c"]), ".P#\n*#*\n");
    assert!(solid(&["c:9"]).starts_with("there is no layer or value `c:9`"));
    assert!(solid(&["d"]).starts_with("there is no layer or value `d`"));
}

#[test]
fn groups_add_their_offsets_and_an_infinite_map_is_as_large_as_its_tiles_and_start() {
    let chunk = "<layer name='Walls' offsetx='10'><data encoding='csv'><chunk x='-4' y='-2' width='3' height='1'>1,0,1</chunk></data></layer>";
    let start =
        "<objectgroup><object name='Player' x='-45' y='-40'><point/></object></objectgroup>";
    let groups = format!("<group offsety='20'><group offsetx='10'>{chunk}</group></group>");
    let map = tmx(1, 1, &(groups + start));
    assert_eq!(text(&map.replace("<map", "<map infinite='1'")), "P.....\n......\n...#.#\n");
}

#[test]
fn shapes_become_the_cells_that_they_cover_with_a_warning_if_they_slant() {
    let line = "<object x='5' y='30' width='21' height='0'/>";
    let rotated = "<object x='20' y='20' width='40' height='10' rotation='90'/>";
    let slope = "<object y='60'><polygon points='0,0 40,0 40,-62'/></object>";
    let ledge = "<object y='50' type='platform'><polyline points='0,0 20,0'/></object><object x='30' y='40'/>";
    for (object, level) in [
        (line, "P...\n###.\n....\n"),
        (rotated, ".P..\n.#..\n.#..\n"),
        (slope, "...#\n.P##\n.###\n"),
        (ledge, "....\n...P\n==.#\n"),
    ] {
        let map = tmx(4, 3, &format!("<objectgroup name='Solid'>{object}</objectgroup>"));
        assert_eq!(text(&map), level);
        assert_eq!(warnings(&map).contains(&MapProblem::Slanted), object == slope);
    }
}

#[test]
fn an_object_inherits_from_its_template_and_tile_across_formats_and_windows_paths() {
    let objects = r"<objectgroup><object template='parts\a.tx' y='40'/><object template='parts/a.tx' x='10' y='40'>
        <properties><property name='solid' value='false'/></properties></object></objectgroup>";
    let template = r"<template><tileset firstgid='7' source='..\old.json'/><object gid='8' width='10' height='20'/></template>";
    let tileset = r#"{"tileproperties": {"1": {"solid": "1"}}}"#;
    let files = [("map", &*tmx(3, 2, objects)), ("parts/a.tx", template), ("old.json", tileset)];
    assert_eq!(convert(&files, ImportOptions::default()), "P..\n#..\n");
}

#[test]
fn a_missing_tileset_is_a_warning_but_a_bad_reference_is_refused_by_name() {
    let floor = layer("Ground", "0,0,0,1,1,1");
    let using = |file: &str| tmx(3, 2, &format!("<tileset firstgid='1' source='{file}'/>{floor}"));
    let warnings = open(&using("gone.tsx")).check().unwrap().warnings;
    assert!(warnings[0].to_string().contains("gone.tsx is missing"));
    assert_refused(&[("map", &using("parts"))], "parts: it is not a regular file");
    let files = [("map", &*using("cut.tsx")), ("cut.tsx", "<tileset><tile")];
    assert_refused(&files, "cut.tsx: this is not valid XML");
    let looped = tmx(3, 2, "<objectgroup><object template='a.tx'/></objectgroup>");
    let template = |next| format!("<template><object template='{next}'/></template>");
    let files = [("map", &*looped), ("a.tx", &template("b.tx")), ("b.tx", &template("./a.tx"))];
    assert_refused(&files, "a.tx: this template includes itself");
}

#[test]
fn what_is_no_playable_map_or_is_past_a_limit_is_named() {
    let floor = layer("Ground", "0,0,0,1,1,1");
    let cases = [
        (tmx(3, 2, &floor).replace("orthogonal", "isometric"), "`isometric`; only orthogonal"),
        (tmx(5000, 2, &floor), "too wide"),
        (tmx(3, 2, &floor.replace("'3'", "'4000000000'")), "cover too much"),
        (tmx(3, 2, &"<group>".repeat(100)), "nested too deeply"),
        (format!("{{\"layers\": {}", "[".repeat(100)), "nested too deeply"),
        (tmx(3, 2, &floor).replace("\"10\"", "\"0\""), "`tilewidth`"),
        ("<tileset/>".to_owned(), "a Tiled tileset"),
        ("{\"name\": 1}".to_owned(), "neither"),
    ];
    for (map, words) in cases {
        assert_refused(&[("map", &map)], words);
    }
}

fn ldtk_level(name: &str, entities: &str) -> String {
    format!(
        r#"{{"identifier": "{name}", "pxWid": 24, "pxHei": 16, "layerInstances": [
        {{"__identifier": "Things", "__type": "Entities", "entityInstances": [{entities}]}},
        {{"__identifier": "GroundLayer", "__type": "IntGrid", "layerDefUid": 1, "__cWid": 3, "__cHei": 2, "__gridSize": 8, "intGridCsv": [0, 3, 0, 1, 1, 2]}}]}}"#
    )
}

fn ldtk_project(levels: &str) -> String {
    let values = r#"[{"value": 1, "identifier": "dirt"}, {"value": 2, "identifier": "platform"}, {"value": 3, "identifier": "ladder"}]"#;
    format!(r#"{{"defs": {{"layers": [{{"uid": 1, "intGridValues": {values}}}]}}, {levels}}}"#)
}

#[test]
fn an_ldtk_level_is_the_one_named_or_the_first_with_a_start_in_any_world_or_file() {
    let player = r#"{"__identifier": "Player", "px": [12, 16], "__pivot": [0.5, 1], "width": 8, "height": 8}"#;
    let worlds = format!(
        r#""levels": [], "worlds": [{{"identifier": "Up", "levels": [{}]}},
        {{"identifier": "Down", "levels": [{{"identifier": "B", "externalRelPath": "parts/b.ldtkl", "layerInstances": null}}]}}]"#,
        ldtk_level("A", "")
    );
    let files = [("map", &*ldtk_project(&worlds)), ("parts/b.ldtkl", &ldtk_level("B", player))];
    assert_eq!(convert(&files, ImportOptions::default()), "name: Down/B\n\n.P.\n##=\n");
    let named =
        |name: &str| convert(&files, ImportOptions { level: Some(name.into()), solid: vec![] });
    assert_eq!(named("a"), "name: Up/A\n\nP..\n##=\n");
    assert!(named("C").ends_with("`Up/A`, `Down/B`"));
    assert_refused(&files[..1], "b.ldtkl: cannot read the file");
}

fn made_for_piao(properties: &str) -> String {
    let objects = format!(
        r#"<objectgroup name="Piao things"><object id="1" class="start" width="10" height="20"/>
        <object id="2" class="plate" x="10" width="10" height="20"><properties><property name="works" value="3"/>{properties}</properties></object>
        <object id="3" class="gate" x="20" width="10" height="40"/>
        <object id="4" class="bat" x="35" y="10"><point/><properties><property name="to" value="1"/></properties></object></objectgroup>"#
    );
    let night = "<properties><property name='light' value='night'/></properties>";
    tmx(4, 2, &format!("{night}{objects}"))
}

#[test]
fn a_map_made_for_piao_has_settings_links_and_paths_with_the_errors_of_the_text_format() {
    let header =
        "light: night\n1: plate, hold 0, link wire1\n2: gate, link wire1\n3: bat, left 3\n";
    let map = made_for_piao("<property name='hold' value='0'/>");
    assert_eq!(text(&map), format!("{header}\nP123\n..2.\n"));
    let map = made_for_piao("<property name='radius' value='2'/>");
    assert_refused(&[("map", &map)], "plate at 1,0: `plate` has no setting `radius`");
    let mistyped = made_for_piao("").replace("id=\"3\"", "id=\"9\"").replace("\"bat\"", "\"btat\"");
    let found = warnings(&mistyped);
    assert!(
        matches!(found[..], [MapProblem::UnknownClass(_), MapProblem::Dangling(_)]),
        "{found:?}"
    );
    let other_game = made_for_piao("").replace("Piao things", "Things").replace("gate", "wall");
    assert_eq!(text(&other_game), "P.#.\n..#.\n");
}

#[test]
fn references_merge_links_and_what_is_displaced_is_reported() {
    let object = |(id, class, link, works): (u32, &str, &str, u32)| {
        let x = id % 10 * 10;
        format!(
            "<object id='{id}' class='piao {class}' x='{x}'><properties><property name='link' value='{link}'/>
            <property name='works' value='{works}'/></properties></object>"
        )
    };
    let objects = [
        (1, "switch", "a", 2),
        (2, "lamp", "wire1", 0),
        (3, "gate", "wire1", 0),
        (4, "plate", "", 5),
        (5, "gate", "", 0),
        (16, "wisp", "", 0),
        (6, "bell", "", 0),
    ];
    let map = tmx(7, 1, &format!("<objectgroup>{}</objectgroup>", objects.map(object).concat()));
    let header = "1: switch, link a\n2: lamp, link a\n3: gate, link a\n4: plate, link wire2\n5: gate, link wire2\n";
    assert_eq!(text(&map), format!("{header}\nP12345B\n"));
    assert!(warnings(&map).contains(&MapProblem::Displaced("wisp at 6,0".to_owned())));
}

fn samples() -> Vec<String> {
    let shapes = "<objectgroup name='Solid'><object y='60' rotation='30'><polygon points='0,0 40,0 40,-62'/></object>
        <object width='30' height='30'><ellipse/></object><object><polyline points='0,0 20,30'/></object></objectgroup>";
    let infinite = "<layer name='Walls' offsetx='10'><data encoding='csv'><chunk x='-4' y='-2' width='3' height='1'>1,0,1</chunk></data></layer>";
    let own = [
        made_for_piao(""),
        include_str!("../../tests/fixtures/maps/solid-is-tiles-layer.ldtk").to_owned(),
        include_str!("../../tests/fixtures/maps/platforms-beats-foreground.tmx").to_owned(),
        include_str!("../../tests/fixtures/maps/closed-polyline-is-hollow.tmx").to_owned(),
        include_str!("../../tests/fixtures/maps/tile-offset.tmx").to_owned(),
        tmx(4, 3, shapes),
        tmx(1, 1, infinite).replace("<map", "<map infinite='1'"),
        ldtk_project(&format!("\"levels\": [{}]", ldtk_level("A", ""))),
    ];
    own.into_iter().chain(packed_maps("zstd", &FLOOR)).chain(packed_maps("gzip", &FLOOR)).collect()
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_mutated_map_is_a_level_or_a_message_and_never_a_panic(
        sample in prop::sample::select(samples()),
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<bool>(), prop::sample::select(&[
            "", "0", "-1", "1e300", "-1e300", "4294967296", "2147483647", "0.0001", "99", "NaN", "null", "\"", "<", "[", "飘", "A",
        ])), 1..4),
    ) {
        let mut map = sample;
        for (place, is_a_number, new) in changes {
            let digits = Vec::from_iter(map.match_indices(|c: char| c.is_ascii_digit() || !is_a_number && c.is_ascii()).map(|found| found.0));
            let at = *place.get(&digits);
            map.replace_range(at..=at, new);
        }
        match LoadRequest::new(Path::new("map")).read(map.as_bytes()).and_then(|source| source.check()) {
            Ok(checked) => prop_assert!(checked.level.tiles.contains(checked.level.start)),
            Err(problem) => prop_assert!(!problem.to_string().is_empty()),
        }
    }
}
