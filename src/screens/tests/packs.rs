//! Players' packs: making one in the menus, and playing one that a friend has sent.

use super::*;
use crate::editor::PackDraft;
use crate::input::TextEdit;
use crate::pack::{Translation, write_zip};
use crate::ui::Catalog;

const MANIFEST: &str = r#"format = 1
name = "Lamp"
author = "Someone"
[[chapters]]
name = "Gatehouse"
levels = ["a.piao", "灯.piao"]
opening = { text = "Once there was a lamp." }
ending = { text = "It went out.", picture = "pictures/end.png" }"#;
const SIGNED: &str = "name: Porch\nsign: text \".Go {right} } now\"\nP!...E\n######";
const WALK: &str = "right:150";

fn picture() -> Vec<u8> {
    let mut png = Vec::new();
    crate::render::write_screenshot(&mut png, &[painting_layer(None)]).unwrap();
    png
}

fn lamp_zip(changes: &[(&str, &str)]) -> Vec<u8> {
    let texts = [("pack.toml", MANIFEST), ("a.piao", SIGNED), ("灯.piao", "P...E\n#####")];
    let texts = texts.iter().chain(changes).map(|&(path, text)| (path, text.as_bytes().to_vec()));
    let files = texts.chain([("pictures/end.png", picture())]);
    write_zip(&files.map(|(path, bytes)| (path.into(), bytes.into())).collect()).unwrap()
}

impl TestGame {
    fn receive(&mut self, zip: &[u8]) {
        let path = self.home.path().join("download.zip");
        fs::write(&path, zip).unwrap();
        self.stack.open_dropped(&path);
        self.tick_until_gone("Reading the levels");
    }

    fn answer(&mut self, text: &str) {
        self.press(text.chars().map(Action::Type).chain([Action::Text(TextEdit::Finish)]));
    }
}

#[test]
fn a_friend_s_pack_is_played_to_its_ending_apart_from_the_campaign() {
    let mut game = TestGame::new();
    game.receive(&lamp_zip(&[]));
    game.assert_shows("Lampby SomeoneLevels 0/2");
    game.click("Play");
    game.assert_shows("Once there was a lamp.");
    game.press([Action::Confirm]);
    game.assert_shows("Chapter 1Gatehouse");
    game.keys(WALK);

    let mut game =
        game.restarted(|home| fs::remove_file(home.folder().join("download.zip")).unwrap());
    game.assert_shows("PlayThe map");
    game.choose(&["Extras", "Your levels", "Lamp  1/2", "Continue"]);
    game.keys(WALK);
    game.click("Go on");
    for page in ["It went out.", "Lampby Someone", "Thank you", "1-2  灯"] {
        game.assert_shows(page);
        game.press([Action::Confirm].into_iter().filter(|_| !page.contains("1-2")));
    }
    game.press([Action::Back]);
    game.assert_shows("Levels 2/2");
    game.click("Journal");
    game.assert_shows("Best whole game");
    assert!(game.stack.context.profile.progress.achievements.is_empty());
    assert_eq!(game.campaign_progress(), PackProgress::default());
}

#[test]
fn a_level_that_does_not_open_can_be_skipped() {
    let mut game = TestGame::new();
    game.receive(&lamp_zip(&[("a.piao", "P§E")]));
    game.press([Action::Confirm, Action::Confirm]);
    game.assert_shows("a.piao: line 1");
    game.click("Skip a level");
    assert_eq!(game.run().source().file_stem, "灯");
}

#[test]
fn a_template_translates_every_text_to_itself_and_a_translation_is_used() {
    let pack = Pack::from_zip(&lamp_zip(&[])).unwrap();
    for pack in [&pack, &campaign()] {
        let catalog = Catalog::new("en", pack.translation_template().as_bytes());
        for (id, text) in pack.texts() {
            assert_eq!(catalog.format(&id, None), Some(text), "{id}");
        }
    }
    let chinese =
        pack.translation_template().replace("= Lamp", "= 灯笼").replace("= Porch", "= 门廊");
    let mut game = TestGame::new();
    game.stack.context.change_settings(|settings| settings.language = Some("zh-Hans".into()));
    game.receive(&lamp_zip(&[(&Translation::path_for("zh-CN"), &chinese)]));
    game.assert_shows("灯笼");
    game.press([Action::Confirm, Action::Confirm]);
    game.assert_shows("1-1  门廊");
}

#[test]
fn no_translation_that_is_let_in_can_crash_the_game() {
    let parts = [
        "{",
        "}",
        "(",
        ")",
        "\"",
        "\\u",
        "\\",
        "é",
        "1",
        "99999999",
        ".",
        "->",
        "\n *[",
        "\n [",
        "]",
        "pack",
        "-t",
        "\npack = ",
        "\n-t = ",
        "one",
        " ",
        "\n .a = ",
        "$x",
        ":",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    let selector = format!("pack = {{ 1.{} ->\n [one] a\n *[other] b\n}}", "0".repeat(40));
    let texts = (0..3000).map(|_| {
        "pack = ".to_owned()
            + &String::from_iter(
                (0..random.usize(1..14)).map(|_| parts[random.usize(..parts.len())]),
            )
    });
    let mut formatted = 0;
    for text in texts.chain([selector, format!("pack = {{{}", "F(\"}\",\n".repeat(50_000))]) {
        let files =
            [("a.piao".into(), b"PE".into()), ("text/en.ftl".into(), text.into_bytes().into())];
        if let Ok(pack) = Pack::of_files(files.into_iter().collect()) {
            formatted +=
                usize::from(catalog_of(&pack, Language::ENGLISH).format("pack", None).is_some());
            pack.warnings();
        }
    }
    assert!(formatted > 500, "{formatted}");
}

#[test]
fn a_pack_is_made_ordered_and_exported_in_the_menus() {
    let mut game = TestGame::new();
    game.own_level("name: Mine\nP...E\n#####");
    game.choose(&["Extras", "Your levels", "Make a pack", "New pack"]);
    game.stack.context.clipboard.set_text("Cave".to_owned()).unwrap();
    game.press([Action::Command(Command::Paste)]);
    game.answer("s");
    game.answer("Mei");
    game.click("Export");
    game.assert_shows("`Caves` has no levels");
    game.choose(&["Add a level", "Mine", "Add a level", "New level"]);
    game.answer("Second");
    assert_eq!(game.stack.mode(), Mode::Edit);
    game.press([Action::Back]);
    game.click("Back to the pack");
    game.press([Action::Move(Direction::Left)]);
    game.assert_shows("SecondNot won yet      Mine");

    game.choose(&["      Mine", "Edit the level"]);
    game.press([Action::Command(Command::Test)]);
    game.keys(WALK);
    game.press([Action::Back]);
    game.click("Back to the pack");
    game.assert_shows("MineWon");
    game.choose(&["Chapter 1", "Ending", "Words"]);
    game.answer("The end.");
    game.click("See it");
    game.assert_shows("The end.");
    game.press([Action::Back; 3]);
    game.click("Export");
    game.tick_until_gone("Cancel");
    game.assert_shows("Every level has a winning run.");
    game.assert_shows("in: Second");

    let pack = Pack::read(&game.stack.context.profile.home.shared().join("caves-v1.zip")).unwrap();
    let levels = Vec::from_iter(pack.levels().map(|it| (it.id().to_owned(), it.routes().len())));
    assert_eq!(levels, [("second".to_owned(), 1), ("mine".to_owned(), 1)]);
    assert_eq!(pack.author(), Some("Mei"));
    assert_eq!(pack.interludes().next().unwrap().text, "The end.");
}

#[test]
fn an_author_s_win_against_a_friend_s_run_counts_in_their_own_pack() {
    let mut game = TestGame::new();
    let pack = Pack::from_zip(&lamp_zip(&[])).unwrap();
    let mut draft = PackDraft::copy_of(&pack, &game.stack.context.profile.home).unwrap();
    let level = LoadedLevel::of_pack(pack.levels().last().unwrap()).unwrap();
    let run = Recorder::new(level.source, level.start).finish_with(&WALK.parse().unwrap());
    game.go(Destination::Watch(run.into()));
    game.press([Action::Secondary]);
    game.keys(WALK);
    game.assert_shows("1-2  灯");
    game.stack.context.profile.flush();
    draft.reopen().unwrap();
    assert!(draft.level(&draft.manifest.chapters[0].levels[1]).unwrap().has_run);
}

impl TestGame {
    fn edit_lamp(&mut self) {
        let pack = Pack::from_zip(&lamp_zip(&[])).unwrap();
        self.go(Destination::CopyPack(pack));
    }
}

#[test]
fn every_page_of_a_pack_fits() {
    let [up, down] = [Direction::Up, Direction::Down].map(Action::Move);
    for mut game in TestGame::each_kind() {
        game.edit_lamp();
        // The details, the chapter, its opening, a level, and Add a level.
        let into = |row| std::iter::repeat_n(down, row).chain([Action::Confirm]);
        for rows in [&[][..], &[0], &[1], &[1, 1], &[2], &[4]] {
            game.go(Destination::edit_pack(&game.stack.context.profile.home.levels().join("lamp")));
            game.press(rows.iter().flat_map(|&row| into(row)));
            game.assert_all_rows_fit();
        }
        for screen in [Destination::PackChooser, Destination::CustomLevels(None)] {
            game.go(screen);
            game.press([up]);
            game.assert_fits();
        }
        game.receive(&lamp_zip(&[]));
        game.stack.context.toasts.dismiss_all();
        game.assert_all_rows_fit();
    }
}

#[test]
fn no_run_of_keys_in_the_pack_editor_loses_a_level_or_spoils_the_manifest() {
    let (mut game, mut random) = (TestGame::new(), fastrand::Rng::with_seed(3));
    game.edit_lamp();
    let [up, right, down, left] = Direction::ALL.map(Action::Move);
    let typing = [Action::Type('"'), Action::Type('é'), Action::Text(TextEdit::Finish)];
    let actions =
        [&[up, down, down, down, left, right, Action::Back][..], &[Action::Confirm; 3], &typing]
            .concat();
    for _ in 0..3000 {
        // Where it asks to go is not followed, so it never leaves.
        game.stack.ask_top(actions[random.usize(..actions.len())]);
    }
    let levels = game.stack.context.profile.home.levels();
    let draft = PackDraft::open(&levels.join("lamp"), &game.stack.context.profile.home).unwrap();
    assert!(draft.manifest.level_paths().all(|it| draft.level(it).unwrap().problem.is_none()));
    let files = [levels, draft.folder].map(|it| fs::read_dir(it).unwrap()).into_iter().flatten();
    let texts = files.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok());
    assert_eq!(texts.filter(|text| text == SIGNED).count(), 1);
}
