//! A selection takes scenery, water and waypoints with it, and everything in it flips.

use proptest::prelude::*;

use super::tests::tools;
use super::*;
use crate::level::testing::{self, any_level, seeded};
use crate::level::{Cell, Entity, EntityKind, Level, Region, Tile};
use crate::pack::campaign;

const DRESSED: &str = "waypoints: 5,0 carry 1,0 4,0\nscenery: old-plum 0,0 // mine\n\
    scenery: garden-cat 5,0\nwater: 0,1 to 1,1\nP.....\n##....\n";

fn flipped(text: &str, flip: Flip) -> String {
    let mut tools = tools(text);
    tools.select_all();
    tools.flip(flip, Cell::default()).unwrap();
    tools.text()
}

#[test]
fn a_move_keeps_the_order_of_scenery_and_waypoints() {
    let mut tools = tools(DRESSED);
    tools.with(Tool::Select, &[(0, 0), (1, 1)]);
    tools.with(Tool::Select, &[(0, 0), (1, 0), (2, 0)]);
    let expected = "waypoints: 5,0 carry 3,0 4,0\nscenery: old-plum 2,0 // mine\n\
        scenery: garden-cat 5,0\nwater: 2,1 to 3,1\n..P...\n..##..\n";
    assert_eq!(tools.text(), expected);
    tools.delete().unwrap();
    assert_eq!(
        tools.text(),
        "waypoints: 5,0 4,0\n// mine\nscenery: garden-cat 5,0\n......\n......\n"
    );
}

#[test]
fn a_copy_has_as_much_water_as_was_selected_and_flips_while_it_is_pasted() {
    let mut tools = tools("scenery: old-plum 0,0\nwater: 1,1 to 5,1\n>.....\n#.....\n");
    tools.with(Tool::Select, &[(0, 0), (1, 1)]);
    tools.paste(tools.copy().unwrap(), Cell::new(4, 1));
    tools.flip(Flip::Sideways, Cell::new(4, 1)).unwrap();
    tools.drag(&[(4, 1)]).unwrap();
    let pasted = "scenery: old-plum 4,0 flip\nwater: 3,1 to 3,1\n>...<.\n#...#.\n";
    assert!(tools.text().ends_with(pasted), "{}", tools.text());
}

#[test]
fn what_is_pasted_outside_the_level_is_left_out() {
    let mut tools = tools(DRESSED);
    tools.with(Tool::Select, &[(0, 0), (1, 1)]);
    for column in [-9, 20] {
        tools.paste(tools.copy().unwrap(), Cell::new(column, 0));
        assert_eq!(tools.text(), DRESSED);
        tools.cancel();
        tools.with(Tool::Select, &[(0, 0), (1, 1)]);
    }
}

#[test]
fn paths_regions_winds_the_sun_and_scenery_flip_sideways() {
    let text = "waypoints: 0,0\nscenery: old-plum 1,1 flip front\nwater: 0,1 to 1,1\n\
        1: bat, right 2 then up 1\n2: sun, angle 30, until 100\n0,1 to 2,0: trigger\n\
        3,0 to 4,0: platform, down 1\nP>U..\n12,,.\n";
    let level = tools(&flipped(text, Flip::Sideways)).document.world().level().clone();
    let expected = "waypoints: 4,0\nscenery: old-plum 3,1 front\nwater: 3,1 to 4,1\n\
        1: bat, left 2 then up 1\n2: sun, angle 150, until 80\n4,1 to 2,0: trigger\n\
        0,0 to 1,0: platform, down 1\n..U<P\n.,,21\n";
    assert_eq!(&level, tools(expected).document.world().level());
}

#[test]
fn upside_down_a_checkpoint_still_ends_at_its_bottom_and_a_picture_stays_upright() {
    let text = "scenery: old-plum 0,0\n1: bat, up 1\n3,1 to 3,0: checkpoint\nU>1.\n....\n....\n";
    let level = tools(&flipped(text, Flip::UpsideDown)).document.world().level().clone();
    let expected =
        "scenery: old-plum 0,2\n1: bat, down 1\n3,2 to 3,1: checkpoint\n....\n....\nV>1.\n";
    assert_eq!(&level, tools(expected).document.world().level());
}

#[test]
fn a_bat_that_went_right_for_want_of_a_path_goes_left() {
    assert_eq!(flipped("..F..\n", Flip::Sideways), "1: bat, left 2\n\n..1..\n");
}

#[test]
fn every_level_of_the_campaign_flips_into_its_mirror_image() {
    for level in campaign().levels() {
        let source = level.source().unwrap();
        let mut tools = ToolState::new(Document::open(source.data).unwrap());
        let old = tools.document.world().level().clone();
        tools.select_all();
        tools.flip(Flip::Sideways, Cell::default()).unwrap();
        let (new, name) = (&testing::level(&tools.text()), source.file_stem);
        let across = |cell: Cell| Cell { column: old.width() - 1 - cell.column, ..cell };
        for (cell, &tile) in old.tiles.iter() {
            let tile = match tile {
                Tile::Wind(way) if way.step().1 == 0 => Tile::Wind(way.opposite()),
                other => other,
            };
            assert_eq!(new.tile(across(cell)), tile, "{name} at {cell}");
            assert_eq!(new.indoors.get(across(cell)), old.indoors.get(cell), "{name} at {cell}");
        }
        assert_eq!((new.start, new.entities.len()), (across(old.start), old.entities.len()));
        for was in old.entities.iter().filter(|it| !it.is(EntityKind::Sun)) {
            let region = Region::between(across(was.region.first), across(was.region.last));
            let path = was.path.iter().map(|point| Cell { column: -point.column, ..*point });
            let is_image = |now: &Entity| {
                (now.region, &now.mechanic, now.light, now.cycle, now.link.is_some())
                    == (region, &was.mechanic, was.light, was.cycle, was.link.is_some())
                    && path.clone().eq(now.path.iter().copied())
            };
            assert!(new.entities.iter().any(is_image), "{name}: {was:?}");
        }
    }
}

/// All but which way a path runs, since one that was left to its default is given its own.
fn outline(level: &Level) -> impl PartialEq + std::fmt::Debug + use<> {
    let entities = level.entities.iter().map(|it| (it.region, it.kind(), it.light));
    let walls = Vec::from_iter(level.indoors.iter().map(|(_, &wall)| wall));
    let tiles: Vec<Tile> = level.tiles.iter().map(|(_, &tile)| tile).collect();
    (Vec::from_iter(entities), tiles, walls, level.start)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_level_that_is_flipped_twice_is_as_it_was(text in any_level(), is_sideways: bool) {
        let flip = if is_sideways { Flip::Sideways } else { Flip::UpsideDown };
        let twice = flipped(&flipped(&text, flip), flip);
        let [before, after] = [&text, &twice].map(|it| outline(tools(it).document.world().level()));
        prop_assert_eq!(before, after);
    }
}
