//! The editor, worked as an author would.

mod pages;
mod random;
mod typing;

use super::*;
use crate::editor::Tool;

/// A new level's top left, on the canvas.
const CORNER: Pixel = Pixel::new(32, 26);

impl TestGame {
    fn editing_anew() -> Self {
        let mut game = Self::new();
        game.choose(&["Extras", "Editor"]);
        game
    }

    pub fn command(&mut self, command: Command) {
        self.stack.handle(Action::Command(command));
    }

    pub fn drag(&mut self, path: &[(i32, i32)]) {
        let pixel = |&(column, row): &(i32, i32)| CORNER.offset(16 * column + 8, 16 * row + 8);
        self.stack.handle(Action::Click(pixel(&path[0])));
        self.press(path.iter().map(pixel).map(Action::Point).chain([Action::Release]));
        self.keys("none:1");
    }

    pub fn type_in(&mut self, text: &str) {
        self.press(text.chars().map(Action::Type).chain([prompt::FINISH]));
    }

    pub fn saved(&self, name: &str) -> String {
        fs::read_to_string(self.stack.context.profile.home.levels().join(name)).unwrap()
    }
}

#[test]
fn a_level_is_drawn_judged_tried_saved_and_listed() {
    let mut game = TestGame::editing_anew();
    game.drag(&[(20, 0), (20, 12)]);
    game.tick_until_gone("Thinking");
    game.assert_shows("the exit is walled off");
    game.choose(&["Undo", "Sign"]);
    game.drag(&[(10, 12)]);
    game.type_in("Say \"boo\"");
    game.keys("none:1");
    game.tick_until_gone("Thinking");
    game.click("Beatable");
    game.assert_shows("One way on");
    game.click("back");

    game.command(Command::Test);
    game.keys("right:300");
    assert_eq!(game.stack.mode(), Mode::Edit, "a win goes back to the editor");
    game.click("Save");
    game.type_in("My Hall");
    let saved = game.saved("my-hall.piao");
    assert!(saved.starts_with(
        "name: My Hall\nlight: night\nabilities: swoop\n1: sign \"Say \\\"boo\\\"\"\n"
    ));
    game.command(Command::Open);
    game.assert_shows("my-hall.piao");
    game.go(Destination::CustomLevels(None));
    game.keys("none:1");
    game.assert_shows("My Hall");
}

#[test]
fn a_chase_is_made_with_the_mouse() {
    let mut game = TestGame::editing_anew();
    game.click("Character");
    game.drag(&[(6, 12)]);
    game.type_in("Run!");
    game.click("Who");
    game.assert_shows("Cat");
    game.click("Pursuer");
    game.drag(&[(1, 8), (10, 12)]);
    game.drag(&[(10, 12), (20, 12)]);
    game.click("Speed");
    game.stack.handle(Action::Move(Direction::Up));
    game.stack.handle(Action::Scroll(Direction::Up));
    game.click("Cue");
    game.drag(&[(12, 6)]);
    game.assert_shows("1 cue that does nothing");
    game.click("Shakes");
    game.click("Trigger");
    game.drag(&[(8, 7), (9, 13)]);
    game.assert_shows("1 thing linked to nothing");
    game.drag(&[(8, 9), (1, 8)]);
    game.drag(&[(8, 7), (12, 6)]);
    game.choose(&["Level", "Umbrella", "Done", "Save"]);
    game.type_in("a");
    let header = "name: a\nlight: night\nabilities: swoop, umbrella\n\
        1: pursuer, right 9, down 4 then right 10, speed 7, link wire1\n\
        2: character, who cat, \"Run!\"\n\
        12,6: cue, link wire1, shake\n8,7 to 9,13: trigger, link wire1\n";
    assert_eq!(game.saved("a.piao").split_once("\n.").unwrap().0, header);
}

#[test]
fn closing_asks_first_even_during_a_play_test_and_a_level_needs_no_start_to_be_saved() {
    let mut game = TestGame::editing_anew();
    game.click("Erase");
    game.drag(&[(3, 12)]);
    game.assert_shows("Place a start");
    game.command(Command::TestHere);
    assert_eq!(game.stack.mode(), Mode::Play);
    game.stack.quit();
    game.click("Cancel");
    game.stack.quit();
    game.click("Save");
    game.type_in("a");
    assert!(game.stack.is_empty());
    let path = game.stack.context.profile.home.levels().join("a.piao");
    assert!(OpenedLevel::read(&LoadRequest::new(&path)).is_ok());
}

#[test]
fn a_file_that_changed_meanwhile_or_cannot_be_written_keeps_both_it_and_the_work() {
    let mut game = TestGame::new();
    game.edit_file(&game.own_level(""));
    game.drag(&[(0, 0)]);
    game.own_level("theirs");
    game.command(Command::Save);
    game.click("Save beside it");
    assert_eq!(game.saved("mine.piao"), "theirs");
    assert!(game.saved("mine-2.piao").contains("\n#."));

    game.drag(&[(1, 0)]);
    game.command(Command::SaveAs);
    game.type_in("mine.piao/b");
    game.assert_shows("Cannot save");
    game.assert_shows("* mine-2.piao");
}

#[test]
fn save_as_refuses_another_format_s_name_and_the_refusal_goes_with_the_next_save() {
    let mut game = TestGame::editing_anew();
    for (typed, file) in [("a", "a.piao"), ("v1.2", "v1.2.piao"), ("b.txt", "b.txt")] {
        let mut save_as = |name| {
            game.command(Command::SaveAs);
            game.type_in(name);
            game.text()
        };
        assert!(save_as("a.TMX").contains("only a text level (.piao) can be written"));
        let shown = save_as(typed);
        assert!(shown.contains("Saved as") && !shown.contains("Cannot save"), "{shown}");
        assert!(game.saved(file).contains('P'));
    }
    assert_eq!(fs::read_dir(game.stack.context.profile.home.levels()).unwrap().count(), 3);
}

#[test]
fn work_lost_in_a_crash_is_offered_back_at_the_next_start() {
    let mut game = TestGame::editing_anew();
    game.drag(&[(0, 0), (2, 0)]);
    let unsaved = game.stack.context.profile.home.unsaved();
    let folders = || fs::read_dir(&unsaved).unwrap().flatten().map(|folder| folder.path());
    while !folders().any(|folder| folder.join("note.json").exists()) {
        std::thread::yield_now();
    }
    // A copy, since a dropped lock may linger while another test starts a process.
    let home = tempfile::tempdir().unwrap();
    let (from, to) = (folders().next().unwrap(), home.path().join("unsaved/a"));
    fs::create_dir_all(&to).unwrap();
    fs::copy(from.join("work.piao"), to.join("work.piao")).unwrap();
    let mut game = TestGame::in_home(home);
    game.assert_shows("Unsaved work is waiting");
    while !game.text().contains("Go on with it") {
        game.go(Destination::edit(OpenedLevel::blank()));
    }
    game.click("Go on with it");
    game.command(Command::Save);
    game.type_in("a");
    assert!(game.saved("a.piao").contains("\n###."));
    game.keys("none:1");
    assert!(!to.exists());
}

#[test]
fn every_part_of_the_editor_fits() {
    for mut game in TestGame::each_kind() {
        game.go(Destination::edit(OpenedLevel::blank()));
        for y in [10, 300, 317, 334, 351] {
            for x in (5..640).step_by(30) {
                game.stack.handle(Action::Point(Pixel::new(x, y)));
                game.assert_fits();
            }
        }
        for kind in Kind::all().filter(|kind| kind.is_entity() && kind.name() != "sign") {
            game.click(&game.stack.context.words().kind(kind)[0]);
            game.drag(&[(10, 5)]);
            if game.stack.mode() == Mode::Type {
                game.assert_fits();
                game.stack.handle(Action::Back);
            }
            game.command(Command::Tool(Tool::Adjust));
            game.drag(&[(10, 5)]);
            let pointing = (45..240).step_by(17).map(|y| Pixel::new(600, y));
            for pixel in [CORNER.offset(168, 88)].into_iter().chain(pointing) {
                game.stack.handle(Action::Point(pixel));
                game.assert_fits();
            }
            game.command(Command::Delete);
        }
        use Command::{Help, Level, Menu, New, Save, SaveAs};
        for command in [Help, Level, Menu, Save, SaveAs, New] {
            game.command(command);
            game.assert_fits();
            game.stack.handle(Action::Back);
        }
    }
}
