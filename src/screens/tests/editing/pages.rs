//! The editor's pages for scenery, mood and waypoints, and the buttons beside a selection.

use super::*;
use crate::audio::Tune;
use crate::editor::{Flip, PalettePage};
use crate::level::MusicChoice;

/// The first picture in the palette's strip.
const FIRST_PICTURE: Pixel = Pixel::new(180, 325);

impl TestGame {
    fn on_page(page: &str) -> Self {
        let mut game = Self::editing_anew();
        game.click(page);
        game
    }

    fn click_at(&mut self, pixel: Pixel) {
        self.press([Action::Click(pixel), Action::Release]);
    }

    /// What it saves of this key.
    fn saved_lines(&mut self, key: &str) -> Vec<String> {
        self.command(Command::Save);
        if self.stack.mode() == Mode::Type {
            self.type_in("a");
        }
        let text = self.saved("a.piao");
        text.lines().filter_map(|line| Some(line.strip_prefix(key)?.to_owned())).collect()
    }

    fn thumbnails(&mut self) -> usize {
        let sprites = self.layers().into_iter().flat_map(|layer| layer.sprites().to_vec());
        sprites.filter(|sprite| matches!(sprite.shape, Shape::Thumbnail(_))).count()
    }
}

#[test]
fn a_piece_of_another_place_is_chosen_by_its_picture_placed_changed_and_removed() {
    let mut game = TestGame::on_page("Scenery");
    let in_the_strip = game.thumbnails();
    game.choose(&["See all", "Pagoda"]);
    assert!(game.thumbnails() > in_the_strip + 30);
    game.stack.handle(Action::Point(Pixel::new(40, 60)));
    game.assert_shows("Stands on a floor");
    let shown = game.text();
    game.click_at(Pixel::new(40, 60));
    assert_eq!(game.thumbnails(), in_the_strip);
    game.drag(&[(10, 12)]);
    let line = game.saved_lines("scenery: ").concat();
    let name = line.strip_suffix(" 10,12").unwrap();
    assert!(shown.contains(name), "{name} is not in {shown}");

    game.click("Adjust");
    game.drag(&[(10, 10), (14, 10)]);
    game.choose(&["Flip", "Foreground"]);
    assert_eq!(game.saved_lines("scenery: "), [format!("{name} 14,12 flip front")]);
    game.command(Command::Copy);
    game.click("Remove");
    game.command(Command::Paste);
    game.command(Command::Flip(Flip::Sideways));
    game.drag(&[(5, 5)]);
    assert_eq!(game.saved_lines("scenery: "), [format!("{name} 5,5 front")]);
}

#[test]
fn the_wheel_turns_the_strip_and_still_water_is_dragged_out() {
    let mut game = TestGame::on_page("Scenery");
    for column in [4, 8] {
        game.click_at(FIRST_PICTURE);
        game.drag(&[(column, 12)]);
        game.press([Action::Point(FIRST_PICTURE), Action::Scroll(Direction::Down)]);
    }
    let lines = game.saved_lines("scenery: ");
    let names = Vec::from_iter(lines.iter().map(|line| line.split(' ').next()));
    assert!(names.len() == 2 && names[0] != names[1], "{lines:?}");
    game.click("Still water");
    game.drag(&[(2, 13), (9, 14)]);
    assert_eq!(game.saved_lines("water: "), ["2,13 to 9,14"]);
}

#[test]
fn the_automatic_scenery_is_rerolled_turned_off_and_made_the_author_s() {
    let mut game = TestGame::on_page("Scenery");
    game.choose(&["Reroll", "Reroll"]);
    assert_eq!(game.saved_lines("scatter: "), ["2"]);
    game.click("None");
    assert_eq!(game.saved_lines("scatter: "), ["off"]);
    game.choose(&["Undo", "Make it mine"]);
    let shown = game.text();
    assert_eq!(game.saved_lines("scatter: "), ["off"]);
    let count = game.saved_lines("scenery: ").len();
    assert!(count > 0 && shown.contains(&format!("now yours: {count}")), "{shown}");
}

#[test]
fn the_chosen_music_is_heard_clearly_at_once_and_in_play() {
    let mut game = TestGame::on_page("Mood");
    game.choose(&["Storm chase", "Rain", "Paler", "Paler"]);
    game.keys("none:1");
    let heard = |game: &TestGame| game.stack.context.sound.music.map(|it| (it.tune, it.muffled));
    let clear = Some((Tune::from(MusicChoice::StormChase), false));
    assert_eq!(heard(&game), clear);
    assert_eq!(game.saved_lines("music: "), ["storm-chase"]);
    assert_eq!(game.saved_lines("dawn: "), ["10"]);
    assert!(game.saved_lines("weather: ").concat().ends_with(" rain"));
    game.click("Tiles");
    game.command(Command::Test);
    game.keys("none:1");
    assert_eq!(heard(&game), clear);
}

#[test]
fn waypoints_are_numbered_on_the_level_and_change_places() {
    let mut game = TestGame::on_page("Waypoints");
    game.drag(&[(6, 4)]);
    game.click("Carry");
    game.drag(&[(12, 4)]);
    game.assert_shows("2 Carry");
    game.drag(&[(12, 4)]);
    game.click("Earlier");
    game.assert_shows("1 Carry");
    assert_eq!(game.saved_lines("waypoints: "), ["carry 12,4 6,4"]);
    game.click("Remove all");
    assert_eq!(game.saved_lines("waypoints: "), [""; 0]);
}

#[test]
fn a_room_is_boxed_over_the_start_and_flipped_with_the_button_beside_it() {
    let mut game = TestGame::editing_anew();
    game.choose(&["Box", "Indoors"]);
    game.drag(&[(1, 10), (8, 12)]);
    game.click("Select");
    game.drag(&[(1, 10), (8, 12)]);
    game.click("Flip sideways");
    assert_eq!(game.saved_lines(".,,,,,P,,.").len(), 1);
}

#[test]
fn every_page_fits_wherever_the_pointer_is() {
    for mut game in TestGame::each_kind().step_by(2) {
        game.go(Destination::edit(OpenedLevel::blank()));
        for page in PalettePage::ALL {
            game.command(Command::Page(page));
            for (x, y) in itertools::iproduct!((5..640).step_by(30), [300, 317, 334, 351]) {
                game.stack.handle(Action::Point(Pixel::new(x, y)));
                game.assert_fits();
            }
            // The second press chooses what the first has placed.
            for _ in 0..2 {
                game.drag(&[(20, 6)]);
                game.assert_fits();
            }
            game.command(Command::Delete);
        }
        game.command(Command::SelectAll);
        game.command(Command::Copy);
        game.assert_fits();
        game.command(Command::Paste);
        game.assert_fits();
    }
}
