//! Typing in the editor: numbers, signs and speech.

use super::*;
use crate::input::TextEdit;
use crate::screens::shared::prompt::FINISH;

const UP: Action = Action::Move(Direction::Up);

impl TestGame {
    /// With what is in this cell in the inspector.
    fn inspecting(header: &str, cell: (i32, i32)) -> Self {
        let mut game = Self::new();
        let air = format!("{}\n", ".".repeat(36)).repeat(13);
        game.edit_file(&game.own_level(&format!(
            "{header}\n{air}P{}E\n{}\n",
            ".".repeat(34),
            "#".repeat(36)
        )));
        game.command(Command::Tool(Tool::Adjust));
        game.drag(&[cell]);
        game
    }

    fn typing(&mut self, text: &str) {
        self.press(text.chars().map(Action::Type));
    }

    fn saved_header(&mut self) -> String {
        self.command(Command::Save);
        self.saved("mine.piao").split_once("\n.").unwrap().0.to_owned()
    }
}

#[test]
fn a_setting_is_typed_or_stepped_and_one_out_of_range_is_refused_in_words() {
    let mut game = TestGame::inspecting("9,9: pursuer, right 20", (9, 9));
    game.click("Speed");
    game.assert_shows("1 to 24");
    game.type_in("30");
    game.assert_shows("Too large: the most is 24");
    game.press([Action::Backspace, Action::Backspace, Action::Type('9'), UP, Action::Secondary]);
    game.typing("12");
    game.press([Action::Secondary, Action::Type('7'), Action::Back]);
    assert_eq!(game.stack.mode(), Mode::Edit);
    game.click("Link");
    game.type_in("two words");
    game.assert_shows("One word");
    game.command(Command::SelectAll);
    game.typing("Alarm");
    assert_eq!(game.saved_header(), "9,9: pursuer, right 20, speed 10, size 12, link alarm");
}

#[test]
fn a_period_is_one_that_the_path_allows_and_a_blank_puts_back_the_default() {
    let mut game = TestGame::inspecting("9,9: bat, right 20, phase 50", (9, 9));
    game.stack.handle(Action::Secondary);
    game.type_in("4");
    game.assert_shows("One of 6, 8, 12, 24");
    game.press([
        Action::Backspace,
        Action::Type('8'),
        Action::Secondary,
        Action::Backspace,
        FINISH,
    ]);
    assert_eq!(game.saved_header(), "9,9: bat, right 20, period 8");
    game.click("Stays put");
    assert_eq!(game.saved_header(), "9,9: bat, right 0, period 8");
}

#[test]
fn the_heading_goes_through_every_entity_of_a_cell() {
    let mut game = TestGame::inspecting("9,9: lamp\n9,9: wisp\n9,9: bell", (9, 9));
    game.choose(&["1 / 3", "Remove"]);
    assert_eq!(game.saved_header(), "9,9: lamp\n9,9: wisp");
}

#[test]
fn the_inspector_keeps_clear_of_an_entity_and_of_the_end_of_its_path() {
    let mut game = TestGame::inspecting("1,5: pursuer, right 32", (1, 5));
    game.drag(&[(33, 5), (33, 8)]);
    game.drag(&[(1, 5), (33, 7)]);
    assert_eq!(game.saved_header(), "1,5: pursuer, right 32 then down 2");
}

#[test]
fn the_level_s_numbers_are_typed() {
    let mut game = TestGame::inspecting("par: 10", (0, 0));
    game.choose(&["Level", "10 s"]);
    game.typing("42");
    game.press([UP, Action::Secondary]);
    game.type_in("5000");
    game.assert_shows("Too large: the most is 4096");
    game.press([
        Action::Backspace,
        Action::Backspace,
        Action::Confirm,
        Action::Move(Direction::Down),
    ]);
    game.type_in("20");
    game.click("Done");
    assert_eq!(game.saved_header(), "par: 45");
    let rows = Vec::from_iter(game.saved("mine.piao").lines().skip(1).map(str::len));
    assert_eq!(rows, [50; 20]);
}

#[test]
fn a_sign_has_keys_and_line_breaks_and_is_not_cancelled_by_one_slip() {
    let mut game = TestGame::inspecting("9,9: sign \"Hold\"", (9, 9));
    game.click("Write its text");
    game.typing(" ");
    game.click("Jump");
    game.press([Action::Confirm, Action::Back]);
    game.assert_shows("Cancel again");
    game.typing("and {uze}");
    game.assert_shows("{uze} is not a key");
    game.press([Action::Backspace; 5]);
    game.typing("\"float\"");
    game.click("Done");
    assert_eq!(game.saved_header(), r#"9,9: sign "Hold {jump}" "and \"float\"""#);
}

#[test]
fn speech_is_written_line_by_line_with_the_mouse() {
    let mut game = TestGame::inspecting("9,9: character, who cat", (9, 9));
    game.click("Write its text");
    game.typing("Meow.");
    game.click("Add a line");
    game.typing("Pardon?");
    game.assert_shows("Page 2 of 2");
    game.click("Add a line");
    game.choose(&["The cat", "The dragon"]);
    game.typing("Hush | both of you.");
    game.stack.handle(Action::Text(TextEdit::Reorder(Side::Left)));
    game.click("Done");
    let header =
        r#"9,9: character, who cat, "Meow. | dragon: Hush || both of you. | piao: Pardon?""#;
    assert_eq!(game.saved_header(), header);
}

#[test]
fn speech_that_is_only_looked_at_stays_as_it_was_written_and_its_typos_are_shown() {
    let header = r#"9,9: cue "Piao:Who?|ferrymen: Me.""#;
    let mut game = TestGame::inspecting(header, (9, 9));
    game.assert_shows("mistyped speaker or key: 1");
    game.click("Write its text");
    game.assert_shows("\"ferrymen\" is not a speaker");
    game.click("Done");
    assert_eq!(game.saved_header(), header);
}

#[test]
fn closing_the_window_in_the_middle_of_a_text_asks_to_save_it() {
    let mut game = TestGame::inspecting("9,9: cue", (9, 9));
    game.click("Write its text");
    game.typing("Wait");
    game.stack.quit();
    game.click("Save");
    assert!(game.saved("mine.piao").starts_with("9,9: cue \"Wait\""));
}

#[test]
fn save_as_offers_the_name_without_its_extension_and_keeps_a_pack_s_level_in_the_pack() {
    let mut game = TestGame::new();
    let pack = game.stack.context.profile.home.levels().join("pack");
    fs::create_dir_all(&pack).unwrap();
    fs::write(pack.join("pack.toml"), "").unwrap();
    fs::write(pack.join("one.piao"), "PE").unwrap();
    game.edit_file(&pack.join("one.piao"));
    game.command(Command::SaveAs);
    game.stack.handle(Action::Move(Direction::Right));
    game.type_in("-more");
    assert_eq!(game.saved("pack/one-more.piao").trim_end(), "PE");
}

#[test]
fn everything_that_is_typed_in_fits() {
    for mut game in TestGame::each_kind() {
        let words = game.stack.context.words();
        game.go(Destination::edit(OpenedLevel::blank()));
        for (kind, column) in [("sign", 10), ("character", 12)] {
            game.click(&words.kind(Kind::from_name(kind).unwrap())[0]);
            game.drag(&[(column, 5)]);
            for _ in 0..3 {
                game.typing("你好。");
                game.stack.handle(Action::Text(TextEdit::NewLine));
                game.assert_fits();
            }
            game.stack.handle(Action::Back);
            game.assert_fits();
            game.stack.handle(FINISH);
        }
        game.choose(&[&words.field_text, &words.speaker_grandmother]);
        game.assert_fits();
        game.press([Action::Back, Action::Back]);
        game.click(&words.kind(Kind::from_name("pursuer").unwrap())[0]);
        game.drag(&[(20, 5), (24, 5)]);
        for _ in 0..7 {
            game.press([Action::Secondary, Action::Type('!')]);
            game.assert_fits();
            game.stack.handle(UP);
        }
        game.stack.handle(Action::Back);
        game.command(Command::Level);
        game.click(&words.field_width);
        game.press([Action::Confirm, Action::Type('!')]);
        game.assert_fits();
    }
}
