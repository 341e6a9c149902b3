use std::io::Write;
use std::path::Path;

use proptest::prelude::*;

use super::format::{ReplayError, ReplayFile, pack, unpack};
use super::*;
use crate::level::testing::{any_level, seeded};
use crate::level::{Cell, Lighting, Overrides};
use crate::sim::Event;
use crate::sim::testing::any_keys;

const LEVEL: &str = "// 飘\n..........\n..........\nP*.C.*^..E\n##########\n";
/// Dies on the spikes once, then jumps them.
const KEYS: &str = "right:45 none:30 right:6 right+jump:8 right:120";

fn record_with(text: &str, overrides: Overrides, keys: &Keys) -> Replay {
    let source =
        LevelSource::from_bytes(Path::new("sample.piao"), text.as_bytes(), overrides).unwrap();
    let start = World::new(source.check().unwrap().level);
    Recorder::new(Arc::new(source), start).finish_with(keys)
}

fn sample() -> Replay {
    record_with(LEVEL, Overrides::default(), &KEYS.parse().unwrap())
}

fn altered(change: impl FnOnce(&mut ReplayFile)) -> Result<Replay, ReplayError> {
    let mut file = ReplayFile::new(&sample());
    change(&mut file);
    Replay::from_bytes(&pack(&file, 1).unwrap())
}

fn watch(replay: Replay) -> (Vec<Pose>, Vec<Event>) {
    let mut playback = Playback::new(Arc::new(replay));
    let (mut poses, mut events) = (vec![playback.world().pose()], Vec::new());
    while let Some(happened) = playback.step() {
        poses.push(playback.world().pose());
        // A track does not show whether a rise ended at a ceiling.
        events.extend(happened.into_iter().filter(|&event| event != Event::Bumped));
    }
    (poses, events)
}

#[test]
fn recording_stops_at_the_win() {
    let replay = sample();
    assert!(replay.ends_in_a_win());
    assert_eq!(replay.keys().duration(), replay.verify().end.elapsed());
    assert!(replay.duration() < KEYS.parse::<Keys>().unwrap().duration());
}

#[test]
fn a_replay_carries_its_level_and_the_flags_that_it_was_played_with() {
    let overrides = Overrides { lighting: Some(Lighting::Night), start: Some(Cell::new(8, 0)) };
    let replay = record_with(LEVEL, overrides, &"right:90".parse().unwrap());
    let read = Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap();
    assert_eq!(read.source, replay.source);
    assert_eq!(read.start().level(), replay.start().level());
}

#[test]
fn verifying_names_the_first_tick_that_differs() {
    let difference =
        |change: fn(&mut ReplayFile)| altered(change).unwrap().verify().first_difference;
    assert_eq!(difference(|_| {}), None);
    assert_eq!(difference(|file| file.rules += 1), None, "other rules may give the same run");
    assert_eq!(difference(|file| file.track.dy[17] += 1), Some(Ticks(17)));
    let turned_back =
        difference(|file| file.keys = file.keys.replacen("right:45", "right:9 left:36", 1));
    assert_eq!(turned_back, Some(Ticks(10)));
    // The ghost moves as before, so only a checksum can notice the missing wisp.
    assert_eq!(difference(|file| file.level = file.level.replace("P*", "P.")), Some(Ticks(60)));
}

#[test]
fn a_difference_is_put_down_to_a_respawn_only_until_a_checksum_has_agreed() {
    let replay = record_with(LEVEL, Overrides::default(), &"none:9 restart:99".parse().unwrap());
    assert!(!replay.verify().differs_at_respawn);
    let is_at_respawn = |tick: usize| {
        let mut moved = replay.clone();
        moved.track[tick].form = moved.track[tick].form.other();
        moved.verify().differs_at_respawn
    };
    assert_eq!([9, 10, 60, 61].map(is_at_respawn), [false, true, true, false]);
}

#[test]
fn a_run_that_the_rules_no_longer_give_is_watched_along_its_track() {
    let blocked = altered(|file| file.level = file.level.replace("*.C", "*#C")).unwrap();
    assert!(Playback::new(Arc::new(blocked.clone())).follows_track());
    assert_eq!(watch(blocked), watch(sample()));
    assert!(watch(sample()).1.contains(&Event::Died));
}

#[test]
fn seeking_goes_both_ways_and_stops_at_the_end() {
    let replay = Arc::new(sample());
    let mut playback = Playback::new(Arc::clone(&replay));
    for tick in [80, 20, 21, 0] {
        playback.seek(Ticks(tick));
        assert_eq!(playback.world().pose(), replay.track()[tick as usize]);
    }
    playback.seek(Ticks(u32::MAX));
    assert_eq!(playback.world().elapsed(), replay.duration());
}

#[test]
fn a_replay_cut_anywhere_says_so() {
    let bytes = sample().to_bytes().unwrap();
    for length in 1..bytes.len() {
        let error = Replay::from_bytes(&bytes[..length]).unwrap_err();
        assert_eq!(error, ReplayError::Cut, "at {length}");
    }
}

#[test]
fn a_flipped_bit_is_refused_or_changes_nothing() {
    let bytes = sample().to_bytes().unwrap();
    let flip = |bit: usize| {
        let mut damaged = bytes.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        Replay::from_bytes(&damaged).ok()
    };
    // Only the bits of gzip's header that say nothing about the content get through.
    let accepted = Vec::from_iter((0..bytes.len() * 8).filter_map(flip));
    assert!((1..80).contains(&accepted.len()), "{} were accepted", accepted.len());
    assert!(accepted.iter().all(|replay| replay.to_bytes().unwrap() == bytes));
}

#[test]
fn what_cannot_be_a_run_is_refused_by_name() {
    let error = |change: fn(&mut ReplayFile)| altered(change).unwrap_err().to_string();
    let ages = error(|file| file.keys = "none:4000000000 left:4000000000".into());
    assert!(ages.contains("too long"));
    assert!(error(|file| file.keys += " none:1").contains("track does not fit"));
    assert!(error(|file| file.track.dx[3] = i32::MAX).contains("track does not fit"));
    assert!(error(|file| file.track.act.replace_range(..3, "飘")).contains("track does not fit"));
    assert!(error(|file| file.assists = vec![String::new(); 999]).contains("assists"));
    assert!(error(|file| file.checksums.clear()).contains("checksums"));
    assert!(error(|file| file.level.clear()).contains("level in the replay"));
    assert_eq!(unpack(b"piao replay 3\nanything").unwrap_err(), ReplayError::TooNew(3));
    assert_eq!(unpack(LEVEL.as_bytes()).unwrap_err(), ReplayError::NotAReplay);
}

#[test]
fn a_small_file_that_unpacks_to_too_much_is_refused() {
    let mut encoder =
        flate2::write::GzEncoder::new(b"piao replay 1\n".to_vec(), flate2::Compression::fast());
    encoder.write_all(&vec![b' '; 129 << 20]).unwrap();
    assert_eq!(unpack(&encoder.finish().unwrap()).unwrap_err(), ReplayError::TooLarge);
}

#[test]
fn assists_that_this_game_does_not_know_are_kept() {
    let replay = altered(|file| file.assists = vec!["wings".into()]).unwrap();
    assert_eq!(replay.assists(), ["wings"]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_run_survives_its_file_and_verifies(text in any_level(), keys in any_keys()) {
        let replay = record_with(&text, Overrides::default(), &keys);
        let read = Replay::from_bytes(&replay.to_bytes().unwrap()).unwrap();
        prop_assert_eq!(read.track(), replay.track());
        prop_assert_eq!(read.verify().first_difference, None);
    }

    #[test]
    fn a_rewound_run_is_the_run_that_stopped_there(
        text in any_level(), kept in any_keys(), undone in any_keys(), after in any_keys(),
    ) {
        let blank = record_with(&text, Overrides::default(), &Keys::default());
        let mut straight = Recorder::new(Arc::clone(blank.source()), blank.start().clone());
        straight.play(&kept);
        let mut rewound = straight.clone();
        rewound.play(&undone);
        while rewound.replay().duration() > straight.replay().duration() {
            rewound.rewind();
        }
        let [straight, rewound] = [straight, rewound].map(|run| run.finish_with(&after));
        prop_assert_eq!((rewound.keys(), rewound.track()), (straight.keys(), straight.track()));
        prop_assert_eq!(rewound.verify().first_difference, None);
    }
}

#[test]
fn a_name_is_written_only_if_there_is_one_and_needs_no_newer_version() {
    let json = |replay: &Replay| serde_json::to_string(&ReplayFile::new(replay)).unwrap();
    assert!(!json(&sample()).contains("player"));
    let bytes = sample().signed(PlayerName::new("小梅")).to_bytes().unwrap();
    assert!(bytes.starts_with(b"piao replay 1\n"));
    assert_eq!(Replay::from_bytes(&bytes).unwrap().player().unwrap().to_string(), "小梅");
}

#[test]
fn any_name_in_a_file_becomes_one_short_printable_line() {
    let long = "x".repeat(5000);
    let names = [
        (" Mei \n Li ", Some("Mei Li")),
        ("a\u{1b}\u{202e}", Some("a\u{fffd}\u{fffd}")),
        (" ", None),
        (&long, Some(&long[..20])),
    ];
    for (written, read) in names {
        let replay = altered(|file| file.player = Some(written.to_owned())).unwrap();
        assert_eq!(replay.player().map(PlayerName::to_string).as_deref(), read);
    }
    let json = serde_json::to_string(&ReplayFile::new(&sample())).unwrap();
    let file: ReplayFile =
        serde_json::from_str(&json.replacen('{', r#"{"player":[7],"#, 1)).unwrap();
    assert_eq!(file.player, None);
}
