//! Getting stuck at a checkpoint, and going back from it.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::import::LoadRequest;
use crate::profile::{Home, Profile};
use crate::replay::Replay;
use crate::sim::{Event, Keys, Phase};

/// The second checkpoint is over a pit.
const OVER_A_PIT: &str = "...............\n...............\n.P.C....C.....E\n######.....####";
const INTO_THE_PIT: &str = "right:31 right+jump:18";

struct Game {
    profile: Profile,
    level: LoadedLevel,
    _home: TempDir,
}

impl Game {
    fn new(text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (home, path) = (Home::at(folder.path()), folder.path().join("level.piao"));
        fs::write(&path, text).unwrap();
        let level = LoadedLevel::open(&LoadRequest::new(&path), &home).unwrap();
        Self { profile: Profile::open(home), level, _home: folder }
    }

    fn resume(&mut self) -> LevelAttempt {
        LevelAttempt::begin(self.level.clone(), StartMode::Resume, &mut self.profile)
    }

    fn play(&self, attempt: &mut LevelAttempt, keys: &str) {
        for buttons in keys.parse::<Keys>().unwrap().each_tick() {
            attempt.tick(buttons, &self.profile.settings);
        }
    }
}

fn column(attempt: &LevelAttempt) -> i32 {
    attempt.world().player().centre().cell().column
}

#[test]
fn an_endless_death_is_noticed_within_three_seconds_and_can_be_left_while_dead() {
    let mut game = Game::new(OVER_A_PIT);
    let mut attempt = game.resume();
    game.play(&mut attempt, INTO_THE_PIT);
    assert!(attempt.can_go_back() && !attempt.is_stuck());
    let noticed = (0..180).any(|_| {
        game.play(&mut attempt, "none:1");
        attempt.is_stuck()
    });
    assert!(noticed && matches!(attempt.world().phase(), Phase::Dead { .. }));
    assert_eq!(attempt.go_back(), [Event::WentBack, Event::Respawned]);
    assert_eq!((column(&attempt), attempt.is_stuck()), (3, false));
    attempt.go_back();
    assert_eq!((column(&attempt), attempt.can_go_back(), attempt.go_back()), (1, false, vec![]));
}

#[test]
fn three_retries_or_six_deaths_with_no_progress_are_being_stuck() {
    let mut game = Game::new("P.C.*.C..^E\n###########");
    for (failure, times) in [("none:9 restart:1", 3), ("none:60 right:20 none:40", 6)] {
        let mut attempt = game.resume();
        game.play(&mut attempt, &"none:9 restart:1 ".repeat(5));
        assert!(!attempt.is_stuck(), "there is nothing before the start");
        game.play(&mut attempt, "right:42");
        for _ in 0..times {
            assert!(!attempt.is_stuck());
            game.play(&mut attempt, failure);
        }
        assert!(attempt.is_stuck(), "{failure}");
        game.play(&mut attempt, "left:30");
        assert!(attempt.is_stuck(), "an old checkpoint is no progress");
    }
}

#[test]
fn going_back_is_kept_in_replays_and_in_suspended_runs() {
    let mut game = Game::new(OVER_A_PIT);
    let mut attempt = game.resume();
    game.play(&mut attempt, INTO_THE_PIT);
    assert!(attempt.run().to_bytes().unwrap().starts_with(b"piao replay 1\n"));
    attempt.go_back();
    let bytes = attempt.run().to_bytes().unwrap();
    assert!(bytes.starts_with(b"piao replay 2\n"));
    assert_eq!(Replay::from_bytes(&bytes).unwrap().verify().first_difference, None);

    attempt.save(&mut game.profile);
    let mut resumed = game.resume();
    assert_eq!((resumed.resumed, column(&resumed)), (Some(ResumeOutcome::Resumed), 3));
    resumed.go_back();
    resumed.save(&mut game.profile);
    assert_eq!(game.resume().resumed, None);
}

#[test]
fn a_run_that_was_left_in_a_scene_that_wins_resumes_at_its_checkpoint() {
    let mut game = Game::new("6,0 to 6,1: cue, scene 2\nP.C.....\n#####...\n#####...\n#####EEE");
    let mut attempt = game.resume();
    while !attempt.world().is_in_cutscene() {
        game.play(&mut attempt, "right:1");
    }
    attempt.save(&mut game.profile);
    let resumed = game.resume();
    assert_eq!((resumed.world().phase(), column(&resumed)), (Phase::Playing, 2));
    game.play(&mut attempt, "none:1");
    assert!(attempt.is_won());
}
