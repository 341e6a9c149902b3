//! Saves survive damage, failed writes, newer versions, crashes and other running games.

mod bad_values;
mod first_release;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;
use crate::import::LevelSource;
use crate::level::Overrides;
use crate::pack::{PackLevel, campaign};
use crate::replay::Recorder;
use crate::sim::{Ticks, World};

const LEVEL: &str = "P*.E\n####";

struct TestHome(TempDir);

impl TestHome {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with_fixtures() -> Self {
        let folder = Self::new();
        folder.write("settings.json", include_str!("../../tests/fixtures/settings-1.json"));
        folder.write("progress.json", include_str!("../../tests/fixtures/progress-1.json"));
        folder
    }

    fn open(&self) -> Profile {
        Profile::open(Home::at(self.0.path()))
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }
}

fn run(level: &str, keys: &str) -> Arc<Replay> {
    let source =
        LevelSource::from_bytes(Path::new("a"), level.as_bytes(), Overrides::default()).unwrap();
    let start = World::new(source.check().unwrap().level);
    Arc::new(Recorder::new(Arc::new(source), start).finish_with(&keys.parse().unwrap()))
}

/// Counting from the first after the prologue.
fn nth(index: usize) -> PackLevel {
    campaign().timed_levels().nth(index).unwrap()
}

fn key(index: usize) -> LevelKey {
    LevelKey::from(&nth(index))
}

fn play_a_tick(profile: &mut Profile) {
    profile
        .progress
        .change(|progress| progress.pack_mut(&campaign()).game.add(&nth(2), Ticks(1), &[]));
}

fn ticks(profile: &Profile) -> u32 {
    profile.progress.pack(&campaign()).game.time().0
}

#[test]
fn files_of_version_1_open_whole_and_are_written_back_the_same() {
    let folder = TestHome::with_fixtures();
    let before = ["settings.json", "progress.json"].map(|name| folder.json(name));
    let mut profile = folder.open();
    assert_eq!(profile.take_notices(), []);
    assert_eq!((profile.settings.music.get(), profile.settings.game_speed().get()), (30, 70));
    assert_eq!(profile.settings.keys["jump"], ["Z", "LeftShift"]);
    assert_eq!((profile.progress.current(&campaign()), ticks(&profile)), (Some(nth(2)), 9000));
    assert!(profile.progress.is_unlocked(&nth(2)) && !profile.progress.is_unlocked(&nth(3)));
    profile.settings.change(|_| {});
    profile.progress.change(|_| {});
    drop(profile);
    assert_eq!(["settings.json", "progress.json"].map(|name| folder.json(name)), before);
}

#[test]
fn unknown_entries_survive_at_every_depth() {
    let folder = TestHome::with_fixtures();
    let places = ["", "/game", "/levels/1-1-float", "/levels/1-1-float/best"];
    let mut file = folder.json("progress.json");
    for place in places {
        file.pointer_mut(place).unwrap()["hat"] = json!([1, "red"]);
    }
    folder.write("progress.json", file.to_string());
    play_a_tick(&mut folder.open());
    file["game"]["ticks"] = json!(9001);
    assert_eq!(folder.json("progress.json"), file);
}

#[test]
fn a_damaged_file_is_set_aside_whole_and_the_backup_is_used() {
    let folder = TestHome::new();
    play_a_tick(&mut folder.open());
    let damage = ["", "{\"version\": 1, \"ga", "\0\0\0\0", "[]", "{}", "{\"name\": 3}"];
    for (number, text) in (1..).zip(damage) {
        folder.write("progress.json", text);
        let mut profile = folder.open();
        assert!(matches!(profile.take_notices()[..], [SaveNotice::Restored(_)]));
        assert_eq!(ticks(&profile), 1);
        assert_eq!(folder.read(&format!("progress.json.damaged-{number}")), text);
        assert_eq!(folder.open().take_notices(), []);
    }
}

#[test]
fn with_no_good_copy_both_damaged_files_are_kept() {
    let folder = TestHome::new();
    folder.write("settings.json", "first");
    folder.write("settings.json.bak", "second");
    assert!(matches!(folder.open().take_notices()[..], [SaveNotice::Lost(_)]));
    assert_eq!(folder.read("settings.json.damaged-1"), "first");
    assert_eq!(folder.read("settings.json.damaged-2"), "second");
}

#[test]
fn a_file_saved_again_by_a_text_editor_is_not_damaged() {
    let folder = TestHome::new();
    let text = "\u{feff}{\r\n\t\"music\": 250.0, \"version\": 1\r\n}";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        folder.write("settings.json", bytes);
        let mut profile = folder.open();
        assert_eq!((profile.take_notices(), profile.settings.music), (vec![], Percent::FULL));
    }
}

#[test]
fn a_newer_file_is_never_written_and_play_is_saved_beside_it() {
    for newer in [r#"{"version": 2, "game": {"ticks": 0}}"#, r#"{"version": 2, "game": "new"}"#] {
        let folder = TestHome::new();
        folder.write("progress.json", newer);
        play_a_tick(&mut folder.open());
        let mut profile = folder.open();
        assert!(matches!(profile.take_notices()[..], [SaveNotice::Newer { .. }]));
        assert_eq!((ticks(&profile), folder.read("progress.json").as_str()), (1, newer));
    }
}

#[test]
fn a_failed_write_is_told_once_and_made_good_when_it_can_be() {
    let folder = TestHome::new();
    let home = folder.0.path().join("blocked/home");
    let mut profile = Profile::open(Home::at(&home));
    folder.write("blocked", "a file, where a folder is wanted");
    for _ in 0..2 {
        play_a_tick(&mut profile);
        profile.flush();
    }
    profile.record_win(&key(0), &run(LEVEL, "right:60"));
    profile.flush();
    assert!(matches!(profile.take_notices()[..], [SaveNotice::Failed(_)]));
    assert!(profile.failure().is_some() && ticks(&profile) == 2);
    fs::remove_file(folder.0.path().join("blocked")).unwrap();
    profile.flush();
    assert!(profile.failure().is_none());
    assert_eq!(ticks(&Profile::open(Home::at(&home))), 2);
    assert_eq!(fs::read_dir(profile.home.replays()).unwrap().count(), 1);
}

#[test]
fn two_games_at_once_keep_each_other_s_progress() {
    let folder = TestHome::new();
    let slow = run(LEVEL, "none:9 right:60");
    let quick = run(LEVEL, "right:60");
    let games = [(folder.open(), &quick, key(1)), (folder.open(), &slow, key(2))];
    std::thread::scope(|scope| {
        for (mut profile, replay, own) in games {
            scope.spawn(move || {
                for _ in 0..20 {
                    play_a_tick(&mut profile);
                    profile.flush();
                }
                profile.record_win(&key(0), replay);
                profile.record_win(&own, replay);
            });
        }
    });
    let profile = folder.open();
    let best = |index| {
        let record = profile.progress.record(&key(index));
        record.best(&LevelHash::of(quick.source())).unwrap().time()
    };
    assert_eq!([0, 1, 2].map(best), [&quick, &quick, &slow].map(|run| run.duration()));
    assert_eq!(ticks(&profile), 40);
}

#[test]
fn a_changed_level_keeps_its_unlock_and_its_old_time_gives_way_to_any_new_one() {
    let (folder, level) = (TestHome::new(), key(0));
    let (old, new) = (run(LEVEL, "right:60"), run("P*....E\n#######", "right:60"));
    let mut profile = folder.open();
    let kinds = [(); 2].map(|()| profile.record_win(&level, &old));
    assert_eq!(kinds, [WinKind::First, WinKind::Slower]);
    let hash = LevelHash::of(new.source());
    assert_ne!(profile.progress.record(&level).best(&hash).unwrap().hash, hash);
    assert!(profile.progress.is_unlocked(&nth(1)));
    assert_eq!(profile.record_win(&level, &new), WinKind::First);
    profile.flush();
    let best = profile.progress.record(&level).best(&hash).unwrap();
    assert_eq!(Replay::open(&profile.home.replay(&best.replay)).unwrap().keys(), new.keys());
    assert_eq!(profile.progress.record(&level).times().nth(1).unwrap().time(), old.duration());
}

#[test]
fn an_assisted_time_never_hides_a_plain_one() {
    let (folder, level) = (TestHome::new(), key(0));
    let (plain, assisted) = (run(LEVEL, "none:9 right:60"), run(LEVEL, "right+ward:60"));
    let mut profile = folder.open();
    let mut shown = |replay: &Arc<Replay>| {
        profile.record_win(&level, replay);
        let best = profile.progress.record(&level).best(&LevelHash::of(plain.source()));
        best.unwrap().assists.clone()
    };
    assert_eq!(shown(&assisted), ["invulnerable"]);
    assert!(shown(&plain).is_empty() && shown(&assisted).is_empty());
    let quickest = profile.progress.record(&level).quickest(&LevelHash::of(plain.source()));
    assert_eq!(quickest, Some(assisted.duration()), "nor does a plain one take its medal");
}

#[test]
fn the_whole_game_clock_stops_when_every_level_is_passed() {
    let mut progress = Progress::default();
    for level in campaign().levels().chain([nth(0)]) {
        progress.pack_mut(&campaign()).game.add(&level, Ticks(10), &[]);
        progress.win(&level);
    }
    progress.start_new_game(&campaign());
    for level in campaign().levels() {
        progress.skip(&level);
    }
    assert_eq!(progress.pack(&campaign()).game.assists, ["skip".to_owned()].into());
    assert_eq!(
        progress.pack(&campaign()).best_game.as_ref().unwrap().time(),
        Ticks(10 * campaign().timed_levels().count() as u32)
    );
}

#[cfg(target_os = "linux")]
#[test]
fn files_whose_names_are_not_utf8_are_listed_and_keep_their_times_apart() {
    use std::os::unix::ffi::OsStrExt;

    let folder = TestHome::new();
    let (home, replay) = (Home::at(folder.0.path()), run(LEVEL, "right:60"));
    fs::create_dir(home.levels()).unwrap();
    let paths = [&b"caf\xe8"[..], b"caf\xe9", b"levels/\xe9", b"levels/old\xff"]
        .map(|name| folder.0.path().join(std::ffi::OsStr::from_bytes(name)));
    let keys = paths.clone().map(|path| {
        fs::write(&path, LEVEL).unwrap();
        LevelKey::of_file(&path, &home).unwrap()
    });
    folder
        .write("progress.json", r#"{"version": 1, "levels": {"levels/old\ufffd": {"won": true}}}"#);
    folder.open().record_win(&keys[0], &replay);
    for path in &paths {
        folder.open().remember(path);
    }
    let progress = folder.open().progress.clone();
    assert_eq!(keys.map(|key| progress.record(&key).won), [true, false, false, true]);
    assert!(progress.files(&home).filter(|path| path.exists()).eq(paths));
}

/// The test runs itself as the process to be killed, with this set to the folder.
const WRITER: &str = "PIAO_TEST_WRITER";

#[test]
fn a_game_killed_during_writes_200_times_loses_nothing_that_it_had_saved() {
    if let Some(folder) = std::env::var_os(WRITER) {
        let mut profile = Profile::open(Home::at(Path::new(&folder)));
        loop {
            play_a_tick(&mut profile);
            profile.flush();
            println!("saved {}", ticks(&profile));
        }
    }
    let (folder, mut random) = (TestHome::with_fixtures(), fastrand::Rng::with_seed(1));
    for _ in 0..200 {
        let mut writer = Command::new(std::env::current_exe().unwrap())
            .args(["a_game_killed_during_writes", "--nocapture"])
            .env(WRITER, folder.0.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(writer.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut saved = lines.filter_map(|line| line.split_once("saved ")?.1.parse::<u32>().ok());
        let first = saved.next().unwrap();
        std::thread::sleep(Duration::from_micros(random.u64(..4000)));
        writer.kill().unwrap();
        writer.wait().unwrap();
        let last = saved.last().unwrap_or(first);
        let mut profile = folder.open();
        assert_eq!(profile.take_notices(), []);
        assert!((last..=last + 1).contains(&ticks(&profile)));
        assert!(profile.progress.record(&key(0)).won);
    }
}
