//! The lines that are only for show: back walls, music and automatic scenery, and how edits keep them.

use super::tests::edited;
use super::*;
use crate::level::limits::MAX_WALL_PATCHES;
use crate::level::testing::level;
use crate::level::{
    Ambience, BackWall, Cause, Cell, Decoration, EditableLevel, Hundredths, MusicChoice, Region,
    Scatter, Weather,
};

/// With a comma for each cell that shows a wall.
fn walls(text: &str) -> String {
    level(text).indoors.iter().map(|(_, &wall)| if wall { ',' } else { '.' }).collect()
}

fn warnings(text: &str) -> Vec<String> {
    let checked = LevelText::from_text(text).unwrap().check(Default::default()).unwrap();
    checked.warnings.iter().map(|warning| warning.summary()).collect()
}

fn with_ambience(text: &str, change: impl FnOnce(&mut Ambience)) -> String {
    edited(text, |level| {
        let mut ambience = Ambience::of(&level.info.decorations);
        change(&mut ambience);
        ambience.write_to(&mut level.info.decorations);
    })
}

#[test]
fn a_line_gives_a_wall_to_whatever_is_not_empty_or_takes_it_away_and_the_last_wins() {
    assert_eq!(walls(".P*.,E,#"), "....,,,.");
    assert_eq!(walls("back-wall: 0,0 to 99,9\n.P*.,E,#"), ".,,.,,,.");
    assert_eq!(walls("back-wall: 2,0 to 1,0\nback-wall: 2,0 to 6,0 off\n.P*.,E,#"), ".,..,.,.");
}

#[test]
fn none_of_these_lines_changes_the_fingerprint() {
    let fingerprint = |text| LevelText::from_text(text).unwrap().fingerprint();
    assert_eq!(fingerprint("back-wall: 0,0\nmusic: chase\nscatter: 7\nPE"), fingerprint("PE"));
}

#[test]
fn only_the_walls_that_the_grid_would_get_wrong_are_written_and_in_few_lines() {
    let original = LevelText::from_text(".^^.,*,\n.^^.,P,\n").unwrap();
    let mut level = original.to_editable().unwrap();
    level.pin_walls();
    assert_eq!(original.rewritten(&level), original);
    for cell in Cell::new(1, 0).through(Cell::new(2, 1)) {
        level.walls.set(cell, BackWall::Present);
    }
    level.walls.set(Cell::new(5, 1), BackWall::Absent);
    let written = original.rewritten(&level).to_string();
    assert_eq!(written, "back-wall: 1,0 to 2,1\nback-wall: 5,1 off\n\n.^^.,*,\n.^^.,P,\n");
}

#[test]
fn the_author_s_wall_lines_stay_as_typed_and_follow_a_resize() {
    let text = "Back-Wall: 0, 0 to 9,9 // all\nback-wall: here\n.P.\n";
    assert_eq!(edited(text, |_| {}), text);
    let original = LevelText::from_text("back-wall: 1,0 // mine\n.P.\n").unwrap();
    let level = original.to_editable().unwrap();
    let level = level.reframed(Region { first: Cell::new(-2, 0), ..level.bounds() });
    assert_eq!(original.rewritten(&level).to_string(), "back-wall: 3,0 // mine\n...P.\n");
}

#[test]
fn a_wall_too_intricate_to_write_is_found_out() {
    let mut level = EditableLevel::blank(100, 100);
    for cell in level.bounds().cells().filter(|cell| (cell.column + cell.row) % 2 == 0) {
        level.grid.set(cell, crate::level::Kind::Spikes);
        level.walls.set(cell, BackWall::Present);
    }
    assert_eq!(level.check_walls(), Err(Cause::TooManyWallPatches));
}

#[test]
fn a_mistake_in_one_is_a_warning_that_names_it() {
    let expected = [
        ("music: chace".to_owned(), "did you mean `chase`?"),
        ("music: by my sister".to_owned(), "expected `courtyard`"),
        ("scatter: 70000".to_owned(), "`off`, or a whole number from 0 to 65535"),
        ("back-wall: 1,1 of".to_owned(), "did you mean `off`?"),
        ("backwall: 1,1".to_owned(), "did you mean `back-wall`?"),
        ("back-wall: 0,0\n".repeat(MAX_WALL_PATCHES + 1), "the limit is 4000"),
        ("back-wall: 0,0 to 4095,4095\n".repeat(3), "cells in all"),
    ];
    for (header, cause) in expected {
        let warnings = warnings(&format!("{}\nP.E\n###", header.trim_end()));
        assert!(matches!(&warnings[..], [only] if only.contains(cause)), "{warnings:?}");
    }
}

#[test]
fn changing_the_ambience_touches_only_its_own_lines() {
    let text = "weather: rain // wet\nDawn: 5\nweather: mist\nP\n";
    assert_eq!(with_ambience(text, |_| {}), text);
    assert_eq!(
        with_ambience(text, |it| it.weather = Some(Weather::Ash.into())),
        "weather: ash // wet\nDawn: 5\nP\n"
    );
    let changed = with_ambience(text, |it| {
        (it.weather, it.dawn) = (Some(Default::default()), Hundredths(0));
        (it.music, it.scatter) = (Some(MusicChoice::FireChase), Scatter::Off);
    });
    assert_eq!(changed, "weather: clear // wet\nmusic: fire-chase\nscatter: off\nP\n");
}

#[test]
fn scenery_keeps_its_comments_when_it_is_moved_or_put_in_another_order() {
    let text =
        "name: A\n// old\nscenery: old-plum 1,0 // tree\nlamp: off\nScenery: garden-cat 2,0\nP..\n";
    let written = edited(text, |level| {
        let decorations = &mut level.info.decorations;
        decorations[0] = decorations[0].shifted(Cell::new(1, 0)).unwrap();
        decorations.push(Decoration::Water(Region::of(Cell::default())));
        decorations.reverse();
    });
    let expected = "name: A\nwater: 0,0 to 0,0\nlamp: off\nScenery: garden-cat 2,0\n\
        // old\nscenery: old-plum 2,0 // tree\nP..\n";
    assert_eq!(written, expected);
}
