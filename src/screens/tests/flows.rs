//! What a player does, from one screen to the next.

use std::sync::Arc;

use super::*;
use crate::input::{Input, PadInput, PadNotice, SetupPrompt, SetupRequest};
use crate::pack::tests::uneven_pack;

/// The checkpoint is reached in under 30 ticks, and the exit in under 90.
const WALK: &str = "name: Walk\nP..C.......E\n############";

fn first_timed_level() -> PackLevel {
    campaign().timed_levels().next().unwrap()
}

impl TestGame {
    fn turn_on(&mut self, assist: &str) {
        self.stack.handle(Action::Back);
        self.choose(&["Assists", assist, "back", "Resume"]);
    }
}

#[test]
fn one_press_starts_a_new_player_and_one_continues_a_returning_one() {
    let mut game = TestGame::new();
    game.stack.handle(Action::Confirm);
    assert_eq!(game.stack.mode(), Mode::Play);
    game.win_first_level();
    let time = game.run().duration();

    let mut game = game.restarted(|_| {});
    game.click("The map");
    game.press([Action::Move(Direction::Left)]);
    game.assert_shows(&format!("Best {time}"));
    let mut game = game.restarted(|_| {});
    game.stack.handle(Action::Confirm);
    game.assert_shows("1-1  Float");
    assert_eq!(game.stack.mode(), Mode::Play);
}

#[test]
fn cards_labels_unlocks_and_the_ending_follow_a_manifest_of_unequal_chapters() {
    let mut game = TestGame::new();
    game.set_campaign(uneven_pack());
    game.click("Play");
    game.assert_shows("1-1  aChapter 1Porch");
    game.keys("right:90");
    game.click("Go on");
    game.assert_shows("Hall");
    game.press([Action::Move(Direction::Right), Action::Confirm]);
    assert_eq!(game.stack.mode(), Mode::Menu, "it is locked");
    game.press([Action::Move(Direction::Left), Action::Confirm]);
    game.assert_shows("2-1  bChapter 2Hall");
    game.keys("right:90");
    game.click("Next level");
    assert!(game.text().contains("2-2  c") && !game.text().contains("Chapter"));
    game.keys("right:90");
    let best_game = game.campaign_progress().best_game;
    assert_eq!(best_game.unwrap().time().0, 3 * game.run().duration().0);
    game.stack.handle(Action::Confirm);
    game.assert_shows("Code, art");
}

#[test]
fn losing_focus_or_the_pad_pauses() {
    for action in [Action::FocusLost, Action::PadLost] {
        let mut game = TestGame::playing(WALK);
        game.stack.handle(action);
        game.keys("right:200");
        game.assert_shows("Paused");
        assert_eq!(game.run().duration().0, 0);
    }
}

#[test]
fn a_level_that_was_left_resumes_at_its_checkpoint_unless_it_has_changed() {
    let mut game = TestGame::playing(WALK);
    game.keys("right:50");
    let mut game = game.restarted(|_| {});
    game.choose(&["Extras", "Your levels"]);
    game.keys("none:1");
    game.click("Walk");
    assert_eq!(game.run().keys().to_string(), "right:50 restart:1");
    assert_eq!(game.run().verify().end.player().centre().cell().column, 3);

    game.play_file(&game.own_level(&WALK.replace("C.", ".C")));
    game.assert_shows("This level has changed");
    assert_eq!(game.run().duration().0, 0);
}

#[test]
fn a_player_s_own_level_keeps_a_best_time_which_a_change_outdates() {
    let mut game = TestGame::playing(WALK);
    game.keys("right:130");
    let time = game.run().duration();
    game.own_level(&WALK.replace("E", ".E"));
    let mut game = game.restarted(|_| {});
    game.choose(&["Extras", "Your levels"]);
    game.keys("none:1");
    game.assert_shows(&format!("Walk{time} (old)"));
}

#[test]
fn the_best_run_is_raced_and_so_is_any_in_the_replays_folder() {
    let mut game = TestGame::playing(WALK);
    game.keys("none:30 right:130");
    game.stack.context.profile.flush();
    game.click("play again");
    game.keys("right:130");
    game.assert_shows("0:00.50 ahead of the ghost");

    game.stack.context.profile.flush();
    let best = game.run().duration();
    game.click("Play again");
    game.stack.handle(Action::Back);
    game.click("Race a ghost");
    game.keys("none:1");
    game.click(&Ticks(best.0 + 30).to_string());
    game.keys("none:90 right:130");
    game.assert_shows("0:01.00 behind the ghost");
}

#[test]
fn each_assist_does_its_job_and_marks_the_time_and_the_replay() {
    let mut game = TestGame::playing("P..^..E\n#######");
    game.turn_on("Invulnerability");
    game.keys("right:90");
    game.assert_shows("* With assists: Invulnerability");
    assert_eq!((game.run().deaths(), game.run().verify().first_difference), (0, None));

    let mut game = TestGame::playing(WALK);
    game.keys("right:10");
    game.hold(Control::Rewind.into(), 1);
    game.turn_on("Rewind");
    game.hold(Control::Rewind.into(), 4);
    assert_eq!((game.run().duration().0, game.run().assists()), (7, &["rewind".to_owned()][..]));

    let mut game = TestGame::playing("light: night\n.\n.\n.\nP\n#");
    game.turn_on("Float as a toggle");
    game.keys("jump:2 none:8");
    assert_eq!(game.run().keys().to_string(), "jump:10");

    let mut game = TestGame::playing(WALK);
    game.stack.handle(Action::Back);
    game.click("Assists");
    game.press([Action::Move(Direction::Left); 9]);
    assert_eq!(game.stack.speed().get(), 100, "menus keep their speed");
    game.press([Action::Back; 2]);
    game.keys("none:1");
    assert_eq!((game.stack.speed().get(), game.run().assists()), (50, &["slow".to_owned()][..]));
}

#[test]
fn skipping_opens_the_next_level_and_marks_the_whole_game() {
    let mut game = TestGame::new();
    game.go(Destination::PackLevel(first_timed_level(), StartMode::Fresh));
    game.press([Action::Back]);
    game.choose(&["Assists", "Skip a level"]);
    game.assert_shows("1-2  Lamp");
    game.go(Destination::Journal(game.campaign()));
    game.assert_shows("Whole game 0:00.00*");
}

#[test]
fn show_me_searches_from_the_checkpoint_and_leaves_the_run_as_it_was() {
    for (level, answer) in [(WALK, "One way on from"), ("P..C..#E\n########", "There is no way")] {
        let mut game = TestGame::playing(level);
        game.keys("right:40");
        game.stack.handle(Action::Back);
        game.click("Show me");
        game.tick_until_gone("Looking for");
        game.assert_shows(answer);
        game.click("back");
        game.assert_shows("Paused");
        assert_eq!(game.run().keys().to_string(), "right:40");
    }
}

#[test]
fn show_me_stops_at_the_next_checkpoint_until_it_is_asked_to_go_on() {
    let mut game = TestGame::playing(WALK);
    game.stack.handle(Action::Back);
    game.click("Show me");
    game.tick_until_gone("Looking for");
    game.keys("none:200");
    game.assert_shows("That is the next checkpoint");
    game.press([Action::Confirm]);
    game.keys("none:200");
    game.assert_shows("One way on from");
}

#[test]
fn a_rebound_key_is_kept_and_shown_until_the_keys_are_reset() {
    let mut game = TestGame::new();
    let key = Device::Keyboard.inputs().pop().unwrap();
    let control_of = |game: &TestGame, key: Input| game.stack.context.bindings().control(key);
    game.choose(&["Options", "Keyboard", "Jump"]);
    assert_eq!(game.stack.mode(), Mode::Capture);
    game.stack.handle(Action::Captured(key));
    let mut game = game.restarted(|_| {});
    assert_eq!(control_of(&game, key), Some(Control::Jump));
    game.go(Destination::Controls(Device::Keyboard));
    game.click("Reset all");
    assert_eq!(control_of(&game, key), None);
}

#[test]
fn trouble_with_the_saves_is_shown_and_play_goes_on() {
    let mut game = TestGame::new();
    game.stack.handle(Action::Confirm);
    let mut game =
        game.restarted(|home| fs::write(home.folder().join("progress.json"), "{").unwrap());
    game.keys("none:1");
    game.assert_shows("progress.json was damaged");
    game.assert_shows("ContinueThe Quay");

    let mut game = game.restarted(|home| fs::write(home.replays(), "not a folder").unwrap());
    game.stack.handle(Action::Confirm);
    game.win_first_level();
    game.stack.context.profile.flush();
    game.keys("none:1");
    game.assert_shows("Not saved");
    game.click("Play again");
    assert_eq!(game.stack.mode(), Mode::Play);
    game.stack.quit();
    game.choose(&["Try again", "Quit without saving"]);
    assert!(game.stack.is_empty());
}

#[test]
fn the_not_saved_dialog_goes_once_the_save_has_worked() {
    let mut game = TestGame::new().restarted(|home| fs::write(home.replays(), "").unwrap());
    game.stack.handle(Action::Confirm);
    game.win_first_level();
    game.stack.quit();
    game.keys("none:1");
    game.assert_shows("Try again");
    fs::remove_file(game.stack.context.profile.home.replays()).unwrap();
    game.stack.context.profile.flush();
    game.keys("none:1");
    assert!(game.stack.is_empty());
}

#[test]
fn the_language_changes_at_once_but_a_player_s_own_words_do_not() {
    let mut game = TestGame::new();
    game.click("Options");
    game.press([Action::Confirm; 2]);
    game.assert_shows("语言");
    game.go(Destination::PackLevel(first_timed_level(), StartMode::Fresh));
    game.assert_shows("1-1  飘起来");
    game.go(Destination::File(LoadRequest::new(&game.own_level("name: Float\nP.E\n###"))));
    game.assert_shows("Float");
}

#[test]
fn only_restarting_the_level_gives_up_its_checkpoint() {
    let mut game = TestGame::playing(WALK);
    game.keys("right:40");
    let (path, home) = (game.own_level(WALK), game.stack.context.profile.home.clone());
    let reopened_at = |game: &mut TestGame| {
        game.play_file(&path);
        game.run().duration().0
    };
    let level = LoadedLevel::open(&LoadRequest::new(&path), &home).unwrap();
    game.go(Destination::Play(level, StartMode::Fresh));
    game.keys("none:5");
    assert_eq!(reopened_at(&mut game), 41);
    game.stack.handle(Action::Back);
    game.click("Restart the level");
    assert_eq!(reopened_at(&mut game), 0);
}

#[test]
fn a_race_from_a_replay_counts_only_in_a_level_that_the_player_has_and_survives_moving_house() {
    let mut game = TestGame::playing(WALK);
    game.keys("none:30 right:130");
    game.choose(&["Watch the replay", "race it"]);
    game.keys("right:130");
    let best = game.run().duration();
    let last = route(&campaign().levels().last().unwrap());
    game.go(Destination::Watch(last.into()));
    game.click("race it");
    assert_eq!(game.stack.context.profile.progress.current(&campaign()), None);

    let new_home = tempfile::tempdir().unwrap();
    game.restarted(|home| {
        for name in ["progress.json", "levels"] {
            fs::rename(home.folder().join(name), new_home.path().join(name)).unwrap();
        }
    });
    let mut game = TestGame::in_home(new_home);
    game.choose(&["Extras", "Your levels"]);
    game.keys("none:1");
    game.assert_shows(&format!("Walk{best}"));
}

#[test]
fn going_back_to_a_passed_level_moves_neither_continue_nor_the_whole_game_s_clock() {
    let mut game = TestGame::new();
    game.go(Destination::PackLevel(first_timed_level(), StartMode::Fresh));
    game.follow(&route(&first_timed_level()));
    let state = |game: &TestGame| {
        let progress = &game.stack.context.profile.progress;
        (progress.current(&campaign()), progress.pack(&campaign()).game.clone())
    };
    let before = state(&game);
    game.click("Play again");
    game.keys("none:60");
    game.go(Destination::Title);
    game.choose(&["Extras", "New game", "Cancel"]);
    assert_eq!(state(&game), before);
}

#[test]
fn a_list_opens_at_the_paused_level_and_leaving_it_keeps_the_run() {
    let mut game = TestGame::new();
    for level in campaign().levels().take(8) {
        game.stack.context.profile.progress.change(move |progress| progress.skip(&level));
    }
    let second = campaign().levels().nth(1).unwrap();
    game.go(Destination::PackLevel(second.clone(), StartMode::Fresh));
    game.keys("right:9");
    game.press([Action::Back]);
    game.click("The map");
    let Some(Next::Replace(Destination::PackLevel(chosen, _))) =
        game.stack.ask_top(Action::Confirm)
    else {
        panic!("no level is pointed at");
    };
    assert_eq!(chosen, second);
    game.press([Action::Back]);
    game.click("Resume");
    assert_eq!(game.run().keys().to_string(), "right:9");
}

#[test]
fn a_level_chosen_from_a_paused_one_takes_its_place() {
    let mut game = TestGame::playing("P....E\n######");
    fs::write(game.stack.context.profile.home.levels().join("a.piao"), "P.E\n###").unwrap();
    game.keys("right:9");
    game.press([Action::Back]);
    game.click("Your levels");
    game.press([Action::Move(Direction::Up), Action::Confirm]);
    assert_eq!((game.run().start().level().width(), game.run().duration()), (3, Ticks::ZERO));
}

#[test]
fn the_credits_show_the_ending_only_to_a_player_who_has_reached_it() {
    let mut game = TestGame::new();
    let picture = |game: &mut TestGame, slide| {
        game.go(Destination::show(slide));
        game.layers().swap_remove(0)
    };
    let last = campaign().timed_levels().next_back().unwrap();
    let ending = campaign().interludes().find(|it| it.follows.as_ref() == Some(&last)).unwrap();
    let ending = picture(&mut game, Slide::Interlude(ending));
    assert!(picture(&mut game, Slide::Credits(campaign())) != ending);
    game.stack.context.profile.record_win(&(&last).into(), &Arc::new(route(&last)));
    assert!(picture(&mut game, Slide::Credits(campaign())) == ending);
}

#[test]
fn the_file_browser_finds_levels_and_replays_in_any_folder() {
    let (mut game, folder) = (TestGame::new(), tempfile::tempdir().unwrap());
    let gifts = folder.path().join("gifts");
    fs::create_dir(&gifts).unwrap();
    fs::write(gifts.join("Zed.piao"), "name: A Gift\nP.E\n###").unwrap();
    fs::write(gifts.join("best.replay"), &campaign().first().routes()[0]).unwrap();
    for name in ["holiday.jpg", "c10", "c9"] {
        fs::write(gifts.join(name), "").unwrap();
    }
    game.stack.context.browsed = Some(folder.path().to_owned());
    game.choose(&["Extras", "Open a file", "gifts/"]);
    game.assert_shows("best.replayc9c10Zed.piao");
    assert!(!game.text().contains("holiday"));
    game.press([Action::Move(Direction::Left), Action::Confirm]);
    game.click("best.replay");
    game.assert_shows("race it");
    game.press([Action::Back]);
    game.click("Zed.piao");
    game.assert_shows("A Gift");
}

#[test]
fn an_unknown_pad_pauses_play_and_is_set_up_button_by_button() {
    let mut game = TestGame::playing(WALK);
    let answer = |game: &mut TestGame, prompt| {
        game.stack.context.pad_setup.prompt = prompt;
        let requests = std::mem::take(&mut game.stack.context.pad_setup.requests);
        game.keys("none:1");
        requests
    };
    game.stack.on_pad_notices(vec![PadNotice::Unknown { name: "USB Gamepad".into() }]);
    game.keys("none:1");
    game.assert_shows("1 of 18: press the bottom face button");
    let west = SetupPrompt { input: PadInput::West, step: 3, can_skip: true, repeated: None };
    assert_eq!(answer(&mut game, Some(west)), [SetupRequest::Start]);
    game.assert_shows("3 of 18: press the left face button");
    game.click("Skip this one");
    assert_eq!(answer(&mut game, None), [SetupRequest::Skip]);
    game.assert_shows("Paused");
}

#[test]
fn an_endless_death_is_offered_the_previous_checkpoint() {
    let mut game = TestGame::playing("P..C.....C......E\n#######.....#####");
    game.keys("right:50 right+jump:8 none:20");
    assert!(!game.text().contains("Stuck?"));
    game.keys("none:240");
    game.assert_shows("Stuck?");
    game.press([Action::Back]);
    game.click("Previous checkpoint");
    game.keys("none:240");
    assert!(!game.text().contains("go back"));
    assert_eq!(game.live_run().world().player().centre().cell(), Cell::new(3, 0));
}
