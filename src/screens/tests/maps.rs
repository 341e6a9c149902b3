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
fn a_map_with_no_exit_is_a_game_in_one_press_and_is_not_asked_about_again() {
    let mut game = TestGame::new();
    let path = game.own_level(&AMBIGUOUS_MAP.replace("Rocks", "Ground"));
    game.play_file(&path);
    game.assert_shows("Set up the map");
    game.press([Action::Confirm]);
    game.keys("right:60 none:40");
    game.assert_shows("Play again");

    let mut game = game.restarted(|_| {});
    game.play_file(&path);
    assert_eq!(game.live_run().world().level().cells_of(Tile::Exit).next(), Some(Cell::new(2, 0)));
}

#[test]
fn the_picker_sets_the_layers_the_start_and_the_exit_and_they_are_remembered() {
    let mut game = TestGame::new();
    let path = game.own_level(AMBIGUOUS_MAP);
    game.go(Destination::MapPicker(LoadRequest::new(&path)));
    game.tick_until_gone("...");
    let moves = |ways: &[Direction]| Vec::from_iter(ways.iter().copied().map(Action::Move));
    let (down, right) = (Direction::Down, Direction::Right);
    // Pointed at a brick, the start stands on it.
    game.press(
        [
            moves(&[down]),
            vec![Action::Confirm],
            moves(&[right, right, down]),
            vec![Action::Confirm],
        ]
        .concat(),
    );
    game.tick_until_gone("...");
    game.assert_shows("Start2,0Exit0,0");
    game.press([Action::Move(down), Action::Confirm, Action::Move(right), Action::Confirm]);
    game.choose(&["Ferns", "Play"]);

    let mut game = game.restarted(|_| {});
    game.play_file(&path);
    let run = game.live_run();
    let level = run.world().level();
    assert_eq!((level.count(Tile::Brick), level.start), (4, Cell::new(2, 0)));
    assert_eq!(Vec::from_iter(level.cells_of(Tile::Exit)), [Cell::new(1, 0)]);

    // An exit that the map's author has since built over is forgotten, and asked for again.
    game.own_level(&AMBIGUOUS_MAP.replace("[1, 0, 0,", "[1, 1, 0,"));
    game.keys("none:60");
    game.assert_shows("Reloaded");
    game.play_file(&path);
    game.assert_shows("Set up the map");
}

#[test]
fn an_automatic_exit_gives_way_to_one_that_the_author_draws_later() {
    let mut game = TestGame::new();
    let map = AMBIGUOUS_MAP.replace("Rocks", "Ground");
    game.play_file(&game.own_level(&map));
    game.press([Action::Confirm]);
    game.own_level(&map.replace("Ferns", "Exit").replace("[1, 0, 0,", "[0, 1, 0,"));
    game.keys("none:60");
    let exits = Vec::from_iter(game.live_run().world().level().cells_of(Tile::Exit));
    assert_eq!(exits, [Cell::new(1, 0)]);
}

#[test]
fn the_picker_refuses_a_start_on_the_exit_and_says_when_the_ghost_is_walled_in() {
    let mut game = TestGame::new();
    let map = AMBIGUOUS_MAP.replace("Rocks", "Ground");
    let with_exit = map.replace("Ferns", "Exit").replace("[1, 0, 0,", "[0, 1, 0,");
    game.go(Destination::MapPicker(LoadRequest::new(&game.own_level(&with_exit))));
    game.tick_until_gone("...");
    let [down, right] = [Direction::Down, Direction::Right].map(Action::Move);
    game.press([down, Action::Confirm, right, Action::Confirm, Action::Back]);
    game.assert_shows("Start0,0Exit1,0");

    game.play_file(&game.own_level(&map.replace("[0, 0, 0, 1", "[0, 1, 1, 1")));
    game.tick_until_gone("...");
    game.assert_shows("cannot leave its start");
}

#[test]
fn the_editor_warns_of_a_checkpoint_over_a_pit() {
    let mut game = TestGame::new();
    game.edit_file(&game.own_level("P...C...E\n###...###"));
    game.keys("none:1");
    game.tick_until_gone(&game.stack.context.words().verdict_thinking);
    game.assert_shows("die or be trapped where it appears, at 4,0");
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

#[test]
fn a_doubtful_guess_opens_the_picker_and_says_so() {
    let mut game = TestGame::new();
    let halves = AMBIGUOUS_MAP.replace("[1, 0, 0, 0, 0, 0]", "[0, 0, 0, 0, 1, 1, 0, 0]");
    let halves = halves.replace("[0, 0, 0, 1, 1, 1]", "[0, 0, 0, 0, 0, 0, 1, 1]");
    game.play_file(&game.own_level(&halves.replace("\"width\": 3", "\"width\": 4")));
    game.assert_shows("only a guess");
    game.tick_until_gone("...");
    game.assert_fits();
}

#[test]
fn an_exit_that_cannot_be_reached_is_moved_and_the_player_is_told() {
    let mut game = TestGame::new();
    let walled = r#"{"width": 5, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "tilelayer", "name": "Goal", "width": 5, "height": 2, "data": [0,0,0,0,1, 0,0,0,0,0]},
        {"type": "tilelayer", "name": "Ground", "width": 5, "height": 2, "data": [0,0,0,1,0, 1,1,1,1,1]}]}"#;
    game.play_file(&game.own_level(walled));
    game.tick_until_gone("...");
    game.assert_shows("No way to the map's own exit");
    game.click("Find the farthest exit");
    game.tick_until_gone("Play it like this");
    game.assert_shows("No way to an exit");
    game.choose(&["Find the farthest exit", "Play"]);
    game.assert_shows("not the map's own");
    game.keys("right:60 none:40");
    game.assert_shows("Play again");
}

#[test]
fn the_picker_s_doubt_follows_the_level_that_is_shown() {
    let level = |name: &str, cells: &str| {
        format!(
            r#"{{"identifier": "{name}", "pxWid": 32, "pxHei": 16, "layerInstances": [
            {{"__identifier": "Collision", "__type": "IntGrid", "__cWid": 4, "__cHei": 2,
            "__gridSize": 8, "layerDefUid": 1, "intGridCsv": [0, 0, 0, 0, {cells}]}}]}}"#
        )
    };
    let project = format!(
        r#"{{"defs": {{"layers": [{{"uid": 1, "intGridValues": [{{"value": 1}}, {{"value": 2}}]}}]}},
        "levels": [{}, {}]}}"#,
        level("Plain", "1, 1, 1, 1"),
        level("Mixed", "1, 1, 2, 2"),
    );
    let mut game = TestGame::new();
    game.play_file(&game.own_level(&project));
    game.press([Action::Move(Direction::Down)]);
    let doubts = [(); 3].map(|()| {
        let has_doubt = game.text().contains("only a guess");
        game.press([Action::Move(Direction::Right)]);
        has_doubt
    });
    assert_eq!(doubts, [false, true, false]);
}
