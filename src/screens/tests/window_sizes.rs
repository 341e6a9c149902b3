//! The editor in windows of other sizes than play's.

use super::*;
use crate::ui::dim_overlay;

const CANVASES: [Size; 5] =
    [CANVAS, Size::new(683, 385), Size::new(960, 540), Size::new(1720, 720), Size::new(640, 1138)];

impl TestGame {
    /// A level of so many columns and rows, with a floor, and the start at its left end.
    fn editing_on(canvas: Size, columns: usize, rows: usize) -> Self {
        let mut game = Self::new();
        game.stack.resize(canvas);
        let text = format!("{}P\n{}\n", ".\n".repeat(rows - 2), "#".repeat(columns));
        game.edit_file(&game.own_level(&text));
        game
    }

    /// Where the last of these words is on the canvas, wherever its layer has been moved to.
    #[track_caller]
    fn find(&mut self, words: &str) -> Pixel {
        let first_of = |layer: &Layer| {
            let shown = characters(layer);
            let spells_it = |run: &&[(char, Rect)]| run.iter().map(|it| it.0).eq(words.chars());
            let at = shown.windows(words.chars().count()).rfind(spells_it)?[0].1.centre();
            Some((layer.position + at.into() - layer.area.corner().into()).round())
        };
        let found = self.layers().iter().rev().find_map(first_of);
        found.unwrap_or_else(|| panic!("{words:?} is not in {:?}", self.text()))
    }

    #[track_caller]
    fn click_on(&mut self, words: &str) {
        let pixel = self.find(words);
        self.press([Action::Point(pixel), Action::Click(pixel), Action::Release]);
    }

    /// As the line above the palette gives it.
    fn cell_under(&mut self, pixel: Pixel) -> Option<Cell> {
        self.stack.handle(Action::Point(pixel));
        let cell_in = |layer: &Layer| {
            let text = String::from_iter(characters(layer).iter().map(|it| it.0));
            Cell::parse(text.split(|it: char| !it.is_ascii_digit() && it != ',').next()?)
        };
        self.layers().iter().find_map(cell_in)
    }
}

fn middle_of_the_view(canvas: Size) -> Pixel {
    Pixel::new(canvas.width / 2, (canvas.height - 68) / 2)
}

#[test]
fn a_larger_canvas_shows_more_of_a_level_at_the_same_size() {
    for canvas in CANVASES {
        let mut game = TestGame::editing_on(canvas, 400, 200);
        let y = middle_of_the_view(canvas).y;
        let [left, right] = [31, canvas.width - 1].map(|x| game.cell_under(Pixel::new(x, y)));
        assert_eq!(left.unwrap().column, 0);
        assert!((right.unwrap().column + 2 - canvas.width / 16).abs() <= 1, "{canvas:?}");
    }
}

#[test]
fn dialogs_and_overlays_are_centred_and_take_the_mouse_where_they_are_seen() {
    let mut positions = Vec::new();
    for canvas in CANVASES {
        let mut game = TestGame::editing_on(canvas, 30, 12);
        game.click_on("Level");
        let done = game.find("Done");
        positions.push(done.offset(-canvas.width / 2, -canvas.height / 2));
        game.click_on("Done");
        assert_eq!(game.stack.mode(), Mode::Edit);
        game.click_on("Help");
        game.click_on("back");
        assert_eq!(game.stack.mode(), Mode::Edit);

        game.stack.follow(Some(Next::Push(Destination::Options)));
        game.keys("none:20");
        let dims = game.layers().into_iter().find(|it| it.looks_like(&dim_overlay(0.5))).unwrap();
        let dimmed = Rect::CANVAS.scaled(dims.scale).size();
        assert!(dimmed.width >= canvas.width && dimmed.height >= canvas.height);
        game.click_on("Keyboard");
        game.assert_shows("Jump");
    }
    assert!(positions.iter().all(|&it| it == positions[0]), "{positions:?}");
}

#[test]
fn a_play_test_has_play_s_canvas_but_not_until_the_wipe_has_covered_the_editor() {
    let mut game = TestGame::editing_on(CANVASES[2], 30, 12);
    let framings = |game: &TestGame| (game.stack.framing(), game.stack.shown_framing());
    game.stack.handle(Action::Command(Command::Test));
    assert_eq!(framings(&game), (Framing::Fixed, Framing::WholeWindow));
    game.keys("none:8");
    assert_eq!(framings(&game), (Framing::Fixed, Framing::Fixed));
    game.stack.follow(Some(Next::Pop));
    assert_eq!(framings(&game), (Framing::WholeWindow, Framing::Fixed));
}

#[test]
fn all_of_a_very_large_level_can_be_seen_at_once() {
    let mut game = TestGame::editing_on(CANVAS, 4096, 300);
    game.click_on("100%");
    game.assert_shows("0.8%");
    let y = middle_of_the_view(CANVAS).y;
    let columns = [63, 64, 575, 576].map(|x| game.cell_under(Pixel::new(x, y)).map(|it| it.column));
    assert_eq!(columns, [None, Some(0), Some(4088), None]);
}

#[test]
fn the_overview_and_the_zoom_s_buttons_move_the_view_and_draw_nothing() {
    for (canvas, far_end) in [(CANVAS, Pixel::new(628, 260)), (CANVASES[2], Pixel::new(948, 505))] {
        let mut game = TestGame::editing_on(canvas, 400, 40);
        game.press([
            Action::Click(far_end.offset(-60, 0)),
            Action::Point(far_end),
            Action::Release,
        ]);
        game.assert_shows("Click or drag to go there");
        let middle = game.cell_under(middle_of_the_view(canvas)).unwrap();
        assert!((365..385).contains(&middle.column), "{middle}");
        game.press([Action::Click(Pixel::new(canvas.width - 60, 30)), Action::Release]);
        game.assert_shows("75%");
        assert_eq!(game.cell_under(middle_of_the_view(canvas)), Some(middle));
        assert!(!game.text().contains("* mine"));
    }
}

#[test]
fn the_frame_of_one_screen_follows_the_pointer_and_is_hidden_with_the_marks() {
    let canvas = CANVASES[2];
    let mut game = TestGame::editing_on(canvas, 200, 100);
    game.click_on("100%");
    game.assert_shows("25%");
    let pointer = middle_of_the_view(canvas);
    game.stack.handle(Action::Point(pointer));
    // A quarter of half a screen to the left and below, but for the camera's headroom.
    let label = Point::from(game.find("One screen")) - pointer.offset(-80, 45).into();
    assert!(label.length() < 12.0, "{label:?}");
    game.stack.handle(Action::Command(Command::ToggleMarks));
    assert!(!game.text().contains("One screen"));
}
