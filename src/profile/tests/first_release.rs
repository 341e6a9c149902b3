//! Saves and replays that the first release wrote, of its thirty levels with every wisp.

use super::*;
use crate::level::Cell;
use crate::pack::Lock;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/first-release");

/// `partway` is in 2-1, after a checkpoint.
fn saved(name: &str) -> TestHome {
    let folder = TestHome::new();
    folder.write("progress.json", fs::read(format!("{FOLDER}/{name}.json")).unwrap());
    folder
}

fn its_levels() -> impl Iterator<Item = PackLevel> {
    campaign().levels().filter(|level| level.since() == Default::default())
}

fn its_run(level: &PackLevel) -> Replay {
    Replay::open(Path::new(&format!("{FOLDER}/{}.replay", level.id()))).unwrap()
}

fn win(profile: &mut Profile, level: &PackLevel) -> WinKind {
    let (route, passed) = (Replay::from_bytes(&level.routes()[0]).unwrap(), level.clone());
    profile.progress.change(move |progress| progress.win(&passed));
    profile.record_win(&level.into(), &Arc::new(route))
}

#[test]
fn its_replays_play_tick_for_tick() {
    assert_eq!(its_levels().count(), 30);
    for level in its_levels() {
        let run = its_run(&level);
        assert!(run.verify().first_difference.is_none() && run.ends_in_a_win(), "{}", level.id());
    }
}

#[test]
fn its_saves_open_whole() {
    for name in ["partway", "finished"] {
        let folder = saved(name);
        let before = folder.json("progress.json");
        let mut profile = folder.open();
        profile.progress.change(|_| {});
        assert_eq!(profile.take_notices(), []);
        drop(profile);
        assert_eq!(folder.json("progress.json"), before);
    }
}

#[test]
fn every_wisp_and_time_is_kept_even_after_the_level_is_won_again() {
    let folder = saved("finished");
    let mut profile = folder.open();
    for level in its_levels() {
        let (source, key) = (level.source().unwrap(), LevelKey::from(&level));
        let (hash, start) = (LevelHash::of(&source), World::new(source.check().unwrap().level));
        let wisps: Vec<Cell> = start.stage().wisps().map(|(_, cell)| cell).collect();
        let record = profile.progress.record(&key);
        assert_eq!(record.wisps.among(&wisps), [true; 3], "{}", level.id());
        assert_eq!(record.best(&hash).unwrap().time(), its_run(&level).duration());

        assert_eq!(win(&mut profile, &level), WinKind::First);
        let record = profile.progress.record(&key);
        assert_eq!((record.wisps.among(&wisps), record.wisps.count()), (vec![true; 3], 3));
        assert_eq!(record.times().nth(1).unwrap().time(), its_run(&level).duration());
    }
}

#[test]
fn a_finished_game_goes_on_to_the_new_last_level_and_keeps_its_time() {
    let (folder, pack) = (saved("finished"), campaign());
    let mut profile = folder.open();
    assert!(profile.progress.current(&pack).unwrap().ends_story());
    assert!(pack.timed_levels().all(|level| profile.progress.is_unlocked(&level)));
    for level in pack.timed_levels() {
        assert_eq!(profile.progress.pack(&pack).former_game(&pack).unwrap().time(), Ticks(76_570));
        win(&mut profile, &level);
    }
    assert!(profile.progress.pack(&pack).best_game.as_ref().unwrap().is_finished(&pack));
    assert_eq!(profile.progress.pack(&pack).former_game(&pack).unwrap().time(), Ticks(76_570));
}

#[test]
fn a_new_level_never_locks_the_one_that_was_next() {
    let whole = saved("finished").json("progress.json");
    let levels = Vec::from_iter(its_levels());
    for (passed, next) in levels.iter().enumerate() {
        let (folder, mut file) = (TestHome::new(), whole.clone());
        let records = file["levels"].as_object_mut().unwrap();
        records.retain(|id, _| levels[..passed].iter().any(|level| level.id() == id));
        folder.write("progress.json", file.to_string());
        let progress = folder.open().progress.clone();
        let last_open = campaign().main_levels().rfind(|level| progress.is_unlocked(level));
        assert_eq!(last_open.unwrap().id(), next.id());
    }
}

#[test]
fn wisps_from_before_open_a_hard_level() {
    let progress = saved("partway").open().progress.clone();
    let locks = campaign().levels().filter(PackLevel::is_side).map(|level| level.lock(&progress));
    assert_eq!(Vec::from_iter(locks)[..2], [None, Some(Lock::NotReached)]);
    assert_eq!(progress.current(&campaign()).unwrap().id(), "2-1-lights-out");
}
