//! Levels that change on disk while they are played, and maps whose layers must be chosen.

use std::sync::Arc;

use super::*;
use crate::level::Tile;

const AMBIGUOUS_MAP: &str = r#"{"width": 3, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [
    {"type": "tilelayer", "name": "Ferns", "width": 3, "height": 2, "data": [1, 0, 0, 0, 0, 0]},
    {"type": "tilelayer", "name": "Rocks", "width": 3, "height": 2, "data": [0, 0, 0, 1, 1, 1]}]}"#;

impl TestGame {
    /// As the pause menu is given it.
    pub fn live_run(&mut self) -> Arc<Recorder> {
        match self.stack.ask_top(Action::Back) {
            Some(Next::Push(Destination::Pause(_, run))) => run,
            _ => panic!("no level is being played"),
        }
    }
}

#[test]
fn a_saved_level_reloads_within_a_second_with_the_ghost_where_it_was_if_it_fits() {
    let mut game = TestGame::playing("P..C.....E\n##########");
    game.keys("right:40 none:20");
    let before = game.live_run().world().player().body;
    game.stack.handle(Action::FocusLost);

    game.own_level("P..C....^.E\n#####");
    game.own_level("P..C....^.E\n###########");
    game.keys("none:60");
    game.assert_shows("Reloaded");
    let run = game.live_run();
    assert_eq!((run.world().player().body, run.world().level().count(Tile::Spikes)), (before, 1));

    game.own_level("P..C.?");
    game.keys("none:60");
    game.assert_shows("The last good level is kept. mine.piao: line 1, column 6");
    assert_eq!(game.live_run().world().level().count(Tile::Spikes), 1);

    game.own_level("P.EC######\n##########");
    game.keys("none:60");
    assert_eq!(game.live_run().world().player().centre().cell(), Cell::new(3, 0));
    game.keys("left:90");
    game.assert_shows("Play again");
    assert!(!game.text().contains("Best"), "a part of a run is no best time");
    assert_eq!(game.run().keys().to_string(), "right:40 none:20");
}

#[test]
fn the_picker_opens_where_the_rules_cannot_tell_and_its_choice_is_remembered() {
    let mut game = TestGame::new();
    let path = game.own_level(AMBIGUOUS_MAP);
    game.play_file(&path);
    game.click("Play");
    assert_eq!(game.stack.mode(), Mode::Menu);
    game.choose(&["Rocks", "Play"]);
    game.assert_shows("Taken as solid: Rocks.");

    let mut game = game.restarted(|_| {});
    game.play_file(&path);
    game.assert_shows("Taken as solid: Rocks.");
    game.stack.handle(Action::Back);
    game.choose(&["Solid layers", "Ferns", "Play"]);
    assert_eq!(game.live_run().world().level().count(Tile::Brick), 4);
}

#[test]
fn the_editor_opens_a_map_as_a_copy_and_never_writes_over_it() {
    let mut game = TestGame::new();
    let map = AMBIGUOUS_MAP.replace("Rocks", "Ground");
    let path = game.own_level(&map);
    game.edit_file(&path);
    game.assert_shows("Untitled");
    game.stack.handle(Action::Command(Command::SaveAs));
    game.type_in("mine");
    game.click("Overwrite it");
    game.assert_shows("it is a Tiled or LDtk file");
    assert_eq!(fs::read_to_string(path).unwrap(), map);
}

#[test]
fn a_dropped_level_is_played_and_a_dropped_replay_is_watched() {
    let mut game = TestGame::new();
    let path = game.own_level("name: Dropped\nP.E\n###");
    game.stack.open_dropped(&path);
    game.assert_shows("Dropped");
    fs::write(&path, &campaign().first().routes()[0]).unwrap();
    game.stack.open_dropped(&path);
    game.assert_shows("race it");
}
