//! The shape of a campaign: its map, its paintings, and what wisps and times earn.

use super::*;
use crate::pack::tests::journey_pack;

const WISP: &str = "right:9 right+jump:20 right:120";

impl TestGame {
    /// Plays its prologue, and goes on to its first chapter.
    fn on_a_journey() -> Self {
        let mut game = Self::new();
        game.set_campaign(journey_pack());
        game.go(Destination::Title);
        game.click("Play");
        game.assert_shows("PrologueDoorstep");
        assert!(!game.text().contains("0:00"), "a prologue has no clock");
        game.keys("right:150");
        game.click("Go on");
        game.assert_shows("Off we go.");
        game.press([Action::Confirm]);
        game.assert_shows("1-1  a");
        game.press([Action::Confirm]);
        game
    }

    fn win_and_go_on(&mut self, keys: &str) {
        self.keys(keys);
        self.press([Action::Confirm]);
    }
}

#[test]
fn the_credits_come_between_the_last_chapter_s_ending_and_the_epilogue() {
    let mut game = TestGame::on_a_journey();
    game.win_and_go_on("right:150");
    game.keys("right:150");
    let best_game = game.campaign_progress().best_game;
    assert_eq!(best_game.unwrap().time().0, 2 * game.run().duration().0);
    game.assert_shows("Achievements: Better Late and 1 more");
    assert!(!game.text().contains("The map"), "that would pass the ending by");
    game.click("Go home");
    for page in ["Home.", "At last.", "Code, art", "Made with", "Thank you", "But then.", "2-1  z"]
    {
        game.assert_shows(page);
        game.press([Action::Confirm]);
    }
    game.win_and_go_on("right:150");
    game.assert_shows("2-1  z");
    assert_eq!(game.stack.mode(), Mode::Menu);
}

#[test]
fn the_story_can_be_seen_again_as_far_as_it_has_come() {
    let mut game = TestGame::on_a_journey();
    game.go(Destination::Title);
    game.choose(&["Extras", "Journal", "The story"]);
    assert!(!game.text().contains("Arrival"));
    game.click("Setting out");
    game.assert_shows("Off we go.");
    game.press([Action::Confirm]);
    game.assert_shows("Setting out");
}

#[test]
fn wisps_open_a_side_level_and_the_map_says_how_many_are_lacking() {
    let mut game = TestGame::on_a_journey();
    game.win_and_go_on(WISP);
    game.win_and_go_on("right:150");
    game.press([Action::Back, Action::Move(Direction::Left)]);
    game.assert_shows("One more wisp for 1-3  hard");
    game.press([Action::Confirm]);
    game.assert_shows("One more wisp will open it.");

    game.press([Action::Move(Direction::Left), Action::Confirm]);
    game.keys(WISP);
    game.assert_shows("Your wisps have opened 1-3.");
    game.click("The map");
    game.press([Action::Move(Direction::Left), Action::Confirm]);
    game.win_and_go_on("right:150");
    game.assert_shows("1-3  hard");
    let progress = &game.stack.context.profile.progress;
    assert_eq!(progress.current(&game.campaign()).unwrap().id(), "z");
}

#[test]
fn the_map_keeps_what_is_not_reached_to_itself() {
    let mut game = TestGame::on_a_journey();
    game.go(Destination::Title);
    game.click("The map");
    game.press([Action::Move(Direction::Right), Action::Confirm, Action::Secondary]);
    game.assert_shows("1-2Finish the level before");
    game.press([Action::Move(Direction::Right); 5]);
    game.assert_shows("1-3  hardA hard one");
    game.press([Action::Move(Direction::Up), Action::Move(Direction::Up)]);
    game.assert_shows("Prologue");
    game.press([Action::Click(Pixel::new(300, 100))]);
    assert_eq!((game.stack.mode(), &*game.run().source().file_stem), (Mode::Play, "a"));
}

#[test]
fn a_first_clear_is_not_a_record_and_each_time_is_told_its_next_medal() {
    let mut game = TestGame::on_a_journey();
    game.keys("none:100 right:150");
    game.assert_shows("Silver at 0:02.00");
    assert!(!game.text().contains("best"));
    game.click("Play again");
    game.keys("none:55 right:150");
    game.assert_shows("A new best time!");
    game.assert_shows("Gold at 0:01.66");
}

#[test]
fn the_journal_counts_a_found_cat_and_every_death_even_in_a_run_that_is_given_up() {
    let mut game = TestGame::on_a_journey();
    game.keys("left:30 none:90");
    game.press([Action::Back]);
    game.click("Restart the level");
    game.keys("right:38 jump:30 none:30 right:120");
    game.assert_shows("Cats 1/1");
    game.assert_shows("There You Are");
    let mut game = game.restarted(|_| {});
    game.set_campaign(journey_pack());
    game.go(Destination::Journal(game.campaign()));
    for total in ["Levels 2/5", "Cats 1/5", "Deaths 1"] {
        game.assert_shows(total);
    }
    game.click("Achievements");
    game.assert_shows("There You AreEarned");
    game.assert_shows("Used to It1/100");
}

#[test]
fn the_whole_campaign_is_played_through_with_every_wisp_and_cat() {
    let mut game = TestGame::new();
    game.press([Action::Confirm]);
    let win = |game: &mut TestGame, level: &PackLevel| {
        let path =
            format!("{}/assets/routes/{}.wisps.replay", env!("CARGO_MANIFEST_DIR"), level.id());
        assert_eq!(game.run().source().file_stem, level.id());
        game.follow(&Replay::open(Path::new(&path)).unwrap());
        game.assert_fits();
    };
    for level in campaign().main_levels() {
        while game.stack.mode() != Mode::Play {
            game.press([Action::Confirm]);
        }
        win(&mut game, &level);
    }
    for level in campaign().levels().filter(PackLevel::is_side) {
        game.go(Destination::WorldMap(level.clone()));
        game.press([Action::Confirm]);
        win(&mut game, &level);
    }
    let earned = &game.stack.context.profile.progress.achievements;
    for name in ["story", "epilogue", "all_secrets", "all_wisps", "side_levels", "flawless_chapter"]
    {
        assert!(earned.contains(name), "{name} is not in {earned:?}");
    }
}

#[test]
fn the_makers_run_is_raced_from_the_map() {
    let mut game = TestGame::new();
    game.click("The map");
    game.press([Action::Secondary]);
    game.click("Race the makers");
    game.win_first_level();
    game.assert_shows("0:00.00 ahead of the ghost");
    game.assert_shows("The Pupil Passes");
}

#[test]
fn a_player_of_the_first_release_is_told_of_new_levels_and_why_a_run_restarts() {
    let save = include_str!("../../../tests/fixtures/first-release/partway.json");
    let write = |home: &Home| fs::write(home.folder().join("progress.json"), save).unwrap();
    let mut game = TestGame::new().restarted(write);
    game.assert_shows("5 new levels have opened");
    game.click("Continue");
    game.assert_shows("2-1  Lights Out");
    game.assert_shows("This level has changed");
    assert_eq!(game.run().duration(), Ticks::ZERO);
}
