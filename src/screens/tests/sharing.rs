//! Remixing, pasting, exporting and racing, between two players.

use std::sync::Arc;

use super::*;
use crate::replay::PlayerName;

const LANE: &str = "// Mine\nname: Lamp Lane\nauthor: Mei\n\nP......E\n########\n";
const PASTE: Action = Action::Command(Command::Paste);

impl TestGame {
    fn clipboard(&mut self) -> String {
        self.stack.context.clipboard.text().unwrap()
    }

    fn paste(&mut self, text: &str) {
        self.stack.context.clipboard.set_text(text.to_owned()).unwrap();
        self.press([PASTE]);
    }

    fn home_folder(&self) -> Home {
        self.stack.context.profile.home.clone()
    }

    fn win_lane(&mut self, waiting: u32) {
        self.keys(&format!("none:{waiting} right:60 none:40"));
        self.assert_shows("Play again");
    }

    fn wait_for_file(&mut self) {
        self.tick_until_gone("Drawing");
        self.assert_shows("Saved");
        self.press([Action::Back]);
    }

    /// From the Share menu, by a player who has not been asked their name.
    fn export_as(&mut self, name: &str) -> PathBuf {
        self.click("Export the run");
        self.press(name.chars().map(Action::Type).chain([Action::Confirm]));
        self.wait_for_file();
        self.home_folder().shared().join(&names_in(&self.home_folder().shared())[0])
    }

    fn open_race_list(&mut self) {
        self.press([Action::Back]);
        self.click("Race a ghost");
        self.hold(HeldControls::empty(), 2);
    }
}

fn names_in(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    itertools::sorted(files.map(|file| file_name(&file.path()))).collect()
}

fn at_share_menu_after_a_win() -> TestGame {
    let mut game = TestGame::playing(LANE);
    game.win_lane(30);
    game.click("Share and remix");
    game
}

#[test]
fn a_copied_level_is_pasted_played_and_kept_with_its_time() {
    let mut author = at_share_menu_after_a_win();
    author.click("Copy the level");
    author.assert_shows("Copied");

    let (mut friend, message) = (TestGame::new(), format!("try `{}`!", author.clipboard()));
    friend.paste(&message);
    friend.win_lane(1);
    assert_eq!(names_in(&friend.home_folder().levels()), [""; 0]);
    for _ in 0..2 {
        friend.click("Keep this level");
        friend.wait_for_file();
    }
    assert_eq!(names_in(&friend.home_folder().levels()), ["lamp-lane.piao"]);
    assert_eq!(
        fs::read_to_string(friend.home_folder().levels().join("lamp-lane.piao")).unwrap(),
        LANE
    );

    friend.go(Destination::Title);
    friend.paste(&message);
    friend.win_lane(20);
    friend.assert_shows("behind the ghost");
    assert!(!friend.text().contains("Keep this level"));
}

#[test]
fn keeping_a_level_never_replaces_another_of_its_name() {
    let mut game = TestGame::new();
    for text in [LANE.to_owned(), LANE.replace("P.", ".P")] {
        game.go(Destination::Title);
        game.paste(&text);
        game.press([Action::Back]);
        game.click("Keep this level");
    }
    assert_eq!(names_in(&game.home_folder().levels()), ["lamp-lane (2).piao", "lamp-lane.piao"]);
    game.go(Destination::Title);
    game.paste(&LANE.replace("P.", ".P"));
    assert_eq!(game.run().source().file_stem, "lamp-lane (2)");
}

#[test]
fn a_paste_that_is_no_level_says_why() {
    for (clipboard, why) in
        [("", "No level is on"), ("up", "No level is on"), ("PiaoLevel100ab", "cut short")]
    {
        let mut game = TestGame::new();
        game.paste(clipboard);
        game.assert_shows(why);
    }
}

#[test]
fn a_copy_is_edited_from_every_place_and_saved_beside_the_original() {
    type Place = fn(&mut TestGame);
    let places: [Place; 3] = [
        |game| {
            game.press([Action::Back]);
            game.click("Share and remix");
        },
        |game| {
            game.win_lane(1);
            game.click("Share and remix");
        },
        |game| {
            game.keys("right:5");
            game.go(Destination::Watch(Arc::new(game.run().clone())));
            game.press([Action::Tertiary]);
        },
    ];
    for open_menu in places {
        let mut game = TestGame::playing(LANE);
        open_menu(&mut game);
        game.click("Edit a copy");
        game.press([Action::Command(Command::Save), Action::Confirm]);
        let folder = game.home_folder().levels();
        assert_eq!(names_in(&folder), ["lamp-lane.piao", "mine.piao"]);
        assert_eq!(fs::read_to_string(folder.join("lamp-lane.piao")).unwrap(), LANE);
    }
}

#[test]
fn a_shipped_level_is_remixed_from_its_times() {
    let mut game = TestGame::new();
    game.go(Destination::Times(campaign().first()));
    game.choose(&["Share and remix", "Edit a copy"]);
    game.press([Action::Command(Command::Save), Action::Confirm]);
    let saved = fs::read_to_string(game.home_folder().levels().join("the-quay.piao")).unwrap();
    assert_eq!(saved, campaign().first().source().unwrap().data.text().to_string());
}

#[test]
fn saving_leaves_a_file_with_a_shared_line_as_it_is() {
    let mut game = at_share_menu_after_a_win();
    game.click("Copy the level");
    let message = format!("Here it is:\n> {}\n", game.clipboard());
    let path = game.own_level(&message);
    game.edit_file(&path);
    game.press([Action::Command(Command::Save), Action::Confirm]);
    assert_eq!(fs::read_to_string(&path).unwrap(), message);
    assert_eq!(fs::read_to_string(path.with_file_name("lamp-lane.piao")).unwrap(), LANE);
}

#[test]
fn an_exported_run_bears_its_players_name_and_a_friend_races_and_keeps_it() {
    let mut author = at_share_menu_after_a_win();
    let file = author.export_as("Mei/小梅");
    let run = Replay::open(&file).unwrap();
    assert_eq!(
        file_name(&file),
        format!("Piao - Lamp Lane - Mei 小梅 - {}s.replay", &run.duration().to_string()[2..])
    );
    author.click("Export the run");
    author.wait_for_file();
    assert_eq!(names_in(&author.home_folder().shared()).len(), 1, "asked once, and saved once");

    let mut friend = TestGame::playing(LANE);
    friend.go(Destination::Open(file));
    friend.assert_shows("Mei/小梅's run");
    friend.press([Action::Tertiary]);
    assert!(!friend.text().contains("Your name"));
    friend.click("Keep this run");
    friend.wait_for_file();
    friend.play_file(&friend.own_level(LANE));
    friend.open_race_list();
    friend.click("Mei/小梅's run");
    friend.win_lane(1);
    friend.assert_shows("ahead of Mei/小梅");
}

#[test]
fn a_blank_name_is_not_asked_for_again_and_can_be_changed() {
    let mut game = at_share_menu_after_a_win();
    assert_eq!(Replay::open(&game.export_as("")).unwrap().player(), None);
    game.click("Export the run");
    game.wait_for_file();
    game.click("Your name");
    game.press([Action::Type('A'), Action::Confirm]);
    let game = game.restarted(|_| {});
    assert_eq!(game.stack.context.settings().player_name.as_deref(), Some("A"));
}

#[test]
fn runs_of_an_older_version_stay_in_the_race_list_to_be_watched() {
    let game = at_share_menu_after_a_win();
    let friends = game.run().signed(PlayerName::new("Bo"));
    crate::session::keep_run(&friends, &game.home_folder()).unwrap();
    let mut game = game.restarted(|_| {});
    let path = game.own_level(&LANE.replace("P.", ".P"));
    game.play_file(&path);
    game.open_race_list();
    assert_eq!(game.text().matches("(old)").count(), 2);
    game.click("Bo's run");
    game.assert_shows("race it");

    // The player's own is known by the level's record, even under another name.
    game.play_file(&game.own_level("name: New Lane\n.P.....E\n########"));
    game.open_race_list();
    assert_eq!(game.text().matches("(old)").count(), 1);
}

#[test]
fn a_run_that_a_reload_cut_in_two_is_not_exported() {
    let mut game = TestGame::playing(LANE);
    game.keys("right:10");
    game.own_level(&LANE.replace("E", "*.E"));
    game.hold(HeldControls::empty(), 60);
    game.win_lane(1);
    game.choose(&["Share and remix", "Export the run"]);
    game.assert_shows("reloaded");
}

#[test]
fn pictures_and_a_gif_are_saved_under_the_levels_name() {
    let mut game = at_share_menu_after_a_win();
    for item in ["This moment", "The whole level"] {
        while !game.text().contains(item) {
            game.press([Action::Move(Direction::Down)]);
        }
        game.press([Action::Confirm]);
        game.wait_for_file();
    }
    game.click("Save a GIF");
    let [up, down, left] = [Direction::Up, Direction::Down, Direction::Left].map(Action::Move);
    game.press([down, down, left, left, up, up, Action::Confirm]);
    game.wait_for_file();
    let folder = game.home_folder().shared();
    let names = ["Piao - Lamp Lane - map.png", "Piao - Lamp Lane.gif", "Piao - Lamp Lane.png"];
    assert_eq!(names_in(&folder), names);
    let mut gif = gif::Decoder::new(fs::File::open(folder.join(names[1])).unwrap()).unwrap();
    let delays = std::iter::from_fn(|| Some(gif.read_next_frame().unwrap()?.delay));
    assert_eq!(delays.sum::<u16>(), 100);
}

#[test]
fn work_that_is_given_up_leaves_no_file() {
    let game = at_share_menu_after_a_win();
    let (run, home) = (Arc::new(game.run().clone()), game.home_folder());
    let (ticks, accessibility) = (Ticks(0)..Ticks(6), Default::default());
    let clip = RunClip { run: run.clone(), ticks, accessibility, limit: None };
    for export in [Export::Gif(clip), Export::Map(run.clone()), Export::Picture(run, Ticks(9))] {
        let mut give_up = |done| if done > 0.3 { Err(std::io::Error::other("no")) } else { Ok(()) };
        assert!(export.save(&home, accessibility, &mut give_up).is_err());
    }
    assert_eq!(names_in(&home.shared()), [""; 0]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let mut game = at_share_menu_after_a_win();
    fs::write(game.home_folder().shared(), "in the way").unwrap();
    game.click("Save a picture");
    game.tick_until_gone("Drawing");
    game.assert_shows("Not saved");
    game.assert_shows("shared");
}

#[test]
fn the_editor_shares_unsaved_work_with_its_last_play_test() {
    let mut game = TestGame::new();
    game.edit_file(&game.own_level(LANE));
    game.press([Action::Command(Command::Test)]);
    game.keys("none:7 right:60 none:40");
    game.press([Action::Back]);
    game.choose(&["Share and remix", "Copy the level"]);
    assert!(!game.text().contains("Edit a copy"));
    let run = Replay::open(&game.export_as("Mei")).unwrap();
    assert!(run.ends_in_a_win() && run.keys().to_string().starts_with("none:7"));
    assert_eq!(run.source().data.text().to_string(), LANE);
}

#[test]
fn every_page_of_sharing_fits() {
    for mut game in TestGame::each_kind() {
        let name = PlayerName::new(&"Wm".repeat(PlayerName::LONGEST));
        game.stack.context.change_settings(|all| all.player_name = Some("Grandmother".to_owned()));
        game.play_file(&game.own_level(LANE));
        game.keys("right:20");
        let run = Arc::new(game.run().clone());
        let level = LoadedLevel::of_replay(Arc::clone(&run), &game.stack.context.profile);
        let watched = ShareSubject {
            source: RunSource::Watched,
            ..ShareSubject::played(&level, run.clone())
        };
        let pages = [
            Destination::Watch(Arc::new(run.signed(name))),
            Destination::Share(watched),
            Destination::TrimClip(run.clone(), Ticks::ZERO),
            Destination::KeepLevel(level, None),
            Destination::Paste,
        ];
        for page in pages {
            game.go(page);
            for _ in 0..4 {
                game.assert_fits();
                game.press([Action::Move(Direction::Down); 2]);
            }
        }
    }
}
