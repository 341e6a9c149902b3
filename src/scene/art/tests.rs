//! What the art that is compiled in must hold to. A fault in any file that is read stops a test.

use std::collections::BTreeMap;

use itertools::Itertools;
use strum::VariantArray;

use super::{Art, PlaceArt, files};
use crate::level::{Place, SCENERY_NAMES};
use crate::scene::Size;

fn kit(place: Place) -> impl Iterator<Item = &'static str> {
    PlaceArt::of(place).scenery.iter().map(|kind| kind.name.as_str())
}

#[test]
fn every_place_has_a_kit_of_twelve_pieces_with_three_landmarks() {
    for &place in Place::VARIANTS {
        let sizes = PlaceArt::of(place).scenery.iter().map(|kind| kind.art.size());
        assert!(sizes.len() >= 12, "{place:?}");
        assert!(sizes.filter(|size| size.width.max(size.height) >= 150).count() >= 3, "{place:?}");
    }
}

#[test]
fn each_scenery_file_is_one_piece_of_one_kit() {
    let names = Place::VARIANTS.iter().flat_map(|&place| kit(place)).sorted().collect_vec();
    assert_eq!(names, SCENERY_NAMES);
    assert!(names.iter().all_unique());
}

#[test]
fn the_manual_lists_every_piece_and_no_other() {
    let manual = include_str!("../../../docs/scenery.md");
    let kits = &manual[manual.find("## The kits").unwrap()..];
    let listed = kits.split('`').skip(1).step_by(2).sorted();
    assert_eq!(listed.collect_vec(), SCENERY_NAMES);
}

#[test]
fn every_place_has_its_sheets_in_the_sizes_that_they_are_drawn_at() {
    for &place in Place::VARIANTS {
        let art = PlaceArt::of(place);
        let cut = [art.ledge, art.platform, art.ground_corner, art.roof_end, art.column, art.post];
        assert_eq!(cut.map(Art::frames), [4, 4, 2, 1, 3, 3], "{place:?}");
        assert_eq!(art.inner_corner.columns(), 2, "{place:?}");
        let strips = [art.ground_top, art.roof, art.ground_bottom, art.wall_top, art.wall_base];
        assert_eq!(strips.map(|it| it.size().height), [48, 48, 32, 32, 32], "{place:?}");
        assert_eq!([art.pillar, art.ground_side].map(|it| it.size().width), [16; 2], "{place:?}");
        let skies = [art.sky_night, art.sky_day];
        assert_eq!(skies.map(Art::size), [Size::new(640, 360); 2], "{place:?}");
        assert!([art.ground, art.wall].iter().all(|it| it.size().width >= 512), "{place:?}");
        assert!(art.skylines.iter().all(|it| it.0.size().width >= 640), "{place:?}");
    }
}

#[test]
fn every_description_and_companion_belongs_to_a_sheet_that_loads() {
    for path in files::paths() {
        let sheets = match path.strip_suffix("sheets.toml") {
            Some(folder) => {
                let described: BTreeMap<String, serde::de::IgnoredAny> = files::read_toml(path);
                described.keys().map(|name| format!("{folder}{name}")).collect()
            }
            None if path.ends_with(".png") => {
                Vec::from_iter(path.split('.').next().map(String::from))
            }
            None => Vec::new(),
        };
        for sheet in sheets {
            assert!(Art::named(sheet).sheet().png.is_some(), "{path}");
        }
    }
}

/// Of the pixels that are more opaque than clear. A picture that is all greys has none.
fn colours_of(path: &str) -> Vec<[u8; 3]> {
    let file = files::read(path).unwrap();
    let mut decoder = png::Decoder::new(&*file);
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size()];
    let has_colour = reader.next_frame(&mut bytes).unwrap().color_type == png::ColorType::Rgba;
    let seen = bytes.as_chunks::<4>().0.iter().filter(|pixel| has_colour && pixel[3] > 128);
    seen.map(|&[red, green, blue, _]| [red, green, blue]).collect()
}

#[test]
fn only_hazards_are_crimson() {
    let is_crimson = |[red, green, blue]: [u32; 3]| {
        red > 150 && 3 * green < red && blue > green && 5 * blue < 3 * red
    };
    let exempt = ["ui/", "story/", "cast/dragon_", "cast/fire_", "cast/storm_"];
    let is_bound = |path: &&str| !exempt.iter().any(|start| path.starts_with(start));
    let crimson =
        files::paths().filter(is_bound).filter(|it| it.ends_with(".png")).filter(|path| {
            let colours = colours_of(path);
            100 * colours.iter().filter(|rgb| is_crimson(rgb.map(u32::from))).count()
                > colours.len()
        });
    assert_eq!(
        crimson.sorted().collect_vec(),
        ["terrain/spikes.png", "terrain/thicket.png", "things/bat.png"]
    );
}

#[test]
fn a_loop_keeps_its_sheets_pace_and_an_effect_ends() {
    let flourish = super::art!("ghost/to_solid");
    let frames =
        (0..).map_while(|tick| flourish.played_once(tick)).map(|it| it.index).collect_vec();
    assert!(frames.iter().copied().dedup().eq(0..flourish.frames()));
    assert_eq!(flourish.frame_at(frames.len() as u32).index, 0);
}
