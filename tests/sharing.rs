//! `piao share`, `piao clip`, and replays where a level is expected.

mod common;

use std::fs;

use common::{Scratch, project_file};

const ROOM: &str = "// A room\nlight: night\n\n#,,,,,,,,,,,,#\n#P,,,L,,,,,,E#\n##############\n";

/// With `room.piao`, and `run.replay`, which wins it.
fn with_a_run() -> Scratch {
    let scratch = Scratch::with(&[("room.piao", ROOM)]);
    scratch.piao(&["trace", "room.piao", "--keys", "none:30 right:200", "--record", "run.replay"]);
    scratch
}

fn text_of(scratch: &Scratch, file: &str, flags: &[&str]) -> String {
    let ran = scratch.piao(&[&["convert", file, "out.piao"], flags].concat());
    assert_eq!(ran.status, 0, "{}", ran.messages);
    fs::read_to_string(scratch.path("out.piao")).expect("the converted level")
}

fn share_to_file(scratch: &Scratch, arguments: &[&str]) -> String {
    let line = scratch.piao(&[&["share"], arguments].concat()).out;
    fs::write(scratch.path("chat.txt"), &line).expect("a scratch file");
    line
}

struct Gif {
    size: (u16, u16),
    /// In hundredths of a second.
    length: u32,
    /// As they are shown, in RGB.
    frames: Vec<Vec<u8>>,
}

fn read_gif(scratch: &Scratch) -> Gif {
    let file = fs::File::open(scratch.path("out.gif")).expect("the clip");
    let mut decoder = gif::Decoder::new(file).expect("a GIF");
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let palette = decoder.global_palette().expect("one palette for all").to_vec();
    let mut gif = Gif { size: (decoder.width(), decoder.height()), length: 0, frames: Vec::new() };
    while let Some(frame) = decoder.read_next_frame().expect("a whole frame") {
        let mut shown = gif.frames.last().cloned().unwrap_or(vec![0; frame.buffer.len() * 3]);
        for (pixel, &index) in shown.chunks_mut(3).zip(&*frame.buffer) {
            if Some(index) != frame.transparent {
                pixel.copy_from_slice(&palette[usize::from(index) * 3..][..3]);
            }
        }
        gif.length += u32::from(frame.delay);
        gif.frames.push(shown);
    }
    gif
}

/// The mean difference of a channel from `piao shot` at that tick.
fn distance_from_shot(scratch: &Scratch, frame: &[u8], replay: &str, tick: &str) -> f64 {
    scratch.piao(&["shot", replay, "-o", "shot.png", "--tick", tick]);
    let file = fs::File::open(scratch.path("shot.png")).expect("the picture");
    let mut shot = vec![0; frame.len()];
    png::Decoder::new(file).read_info().and_then(|mut it| it.next_frame(&mut shot)).expect("a PNG");
    shot.iter().zip(frame).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / shot.len() as f64
}

#[test]
fn every_level_of_the_campaign_is_one_line_for_a_chat_and_comes_back_byte_for_byte() {
    let scratch = Scratch::with(&[]);
    let files = fs::read_dir(project_file("levels")).unwrap().map(|entry| entry.unwrap().path());
    let levels = Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "piao")));
    assert!(levels.len() >= 50);
    for level in levels {
        let line = share_to_file(&scratch, &[level.to_str().unwrap()]);
        assert!(line.len() < 2000, "{level:?} takes {}", line.len());
        assert!(line.trim_end().bytes().all(|byte| byte.is_ascii_alphanumeric()));
        assert_eq!(text_of(&scratch, "chat.txt", &[]), fs::read_to_string(&level).unwrap());
    }
}

#[test]
fn a_file_with_a_line_opens_in_every_command_under_the_levels_own_name() {
    let scratch = with_a_run();
    share_to_file(&scratch, &["room.piao"]);
    assert_eq!(scratch.piao(&["check", "chat.txt", "--json"]).json()["name"], "room");
    let trace = |file| scratch.piao(&["trace", file, "--keys", "right+jump:40"]).out;
    assert_eq!(trace("chat.txt"), trace("room.piao"));
    assert_eq!(scratch.piao(&["solve", "chat.txt", "--json"]).json()["verdict"], "beatable");
    for command in ["shot", "map"] {
        assert_eq!(scratch.piao(&[command, "chat.txt", "-o", "out.png"]).status, 0);
    }
}

#[test]
fn a_line_holds_what_the_flags_have_changed() {
    let scratch = with_a_run();
    share_to_file(&scratch, &["run.replay", "--light", "day", "--start", "2,0", "--exit", "9,1"]);
    let checked = scratch.piao(&["check", "chat.txt", "--json"]).json();
    assert_eq!(format!("{} {}", checked["start"], checked["exits"]), "[2,0] [[9,1]]");
    assert!(!text_of(&scratch, "chat.txt", &[]).contains("night"));
}

#[test]
fn a_cut_line_is_refused_with_how_much_of_it_is_there() {
    let scratch = with_a_run();
    let line = share_to_file(&scratch, &["room.piao"]);
    fs::write(scratch.path("chat.txt"), &line[..30]).unwrap();
    scratch.piao(&["check", "chat.txt"]).assert_failed(1, "cut short: it has 30 of its");
}

#[test]
fn convert_takes_the_level_out_of_a_replay() {
    let scratch = with_a_run();
    assert_eq!(text_of(&scratch, "run.replay", &[]), ROOM);
    assert!(text_of(&scratch, "run.replay", &["--exit", "8,1"]).contains("#P,,,L,,E,,,,#"));
    fs::write(scratch.path("level.replay"), ROOM).unwrap();
    assert_eq!(text_of(&scratch, "level.replay", &[]), ROOM);
    fs::write(scratch.path("cut.replay"), &fs::read(scratch.path("run.replay")).unwrap()[..60])
        .unwrap();
    for command in [&["convert", "cut.replay", "out.piao"][..], &["edit", "cut.replay"]] {
        scratch.piao(command).assert_failed(1, "the replay is cut short");
    }
}

#[test]
fn a_clip_is_what_shot_draws_at_the_speed_of_play() {
    let (scratch, route) = (Scratch::with(&[]), project_file("assets/routes/1-2-lamp.replay"));
    let route = route.to_str().unwrap();
    scratch.piao(&["clip", route, "-o", "out.gif", "--from", "600", "--to", "630"]);
    let gif = read_gif(&scratch);
    assert_eq!((gif.size, gif.length, gif.frames.len()), ((640, 360), 50, 10));
    for (frame, tick) in [(0, "600"), (9, "627")] {
        assert!(distance_from_shot(&scratch, &gif.frames[frame], route, tick) < 4.0);
    }
    assert!(distance_from_shot(&scratch, &gif.frames[9], route, "600") > 8.0);
}

#[test]
fn a_clip_is_made_smaller_to_fit() {
    let (scratch, route) = (Scratch::with(&[]), project_file("assets/routes/1-2-lamp.replay"));
    let range = ["--from", "600", "--to", "690"];
    scratch.piao(
        &[&["clip", route.to_str().unwrap(), "-o", "out.gif", "--fit", "1"], &range[..]].concat(),
    );
    let (gif, bytes) = (read_gif(&scratch), scratch.path("out.gif").metadata().unwrap().len());
    assert!((500_000..=1_000_000).contains(&bytes) && gif.size.0 < 640, "{bytes}");
    assert_eq!(gif.length, 150);
}

#[test]
fn a_clip_that_cannot_be_made_says_why_and_writes_nothing() {
    let scratch = with_a_run();
    scratch.piao(&["trace", "room.piao", "--keys", "none:18001", "--record", "long.replay"]);
    let clip = |arguments: &[&str]| scratch.piao(&[&["clip", "-o", "out.gif"], arguments].concat());
    clip(&["run.replay", "--to", "9000"]).assert_failed(1, "the replay ends at tick");
    clip(&["run.replay", "--from", "9000"]).assert_failed(1, "the replay ends at tick");
    clip(&["run.replay", "--from", "9", "--to", "8"]).assert_failed(2, "before");
    clip(&["long.replay"]).assert_failed(1, "at most 18000 ticks");
    clip(&["room.piao"]).assert_failed(1, "not a Piao replay");
    scratch.piao(&["clip", "run.replay", "-o", "out.png"]).assert_failed(1, "(.gif)");
    assert!(!scratch.path("out.gif").exists());
    clip(&["run.replay", "--from", "9", "--to", "9"]);
    assert_eq!(read_gif(&scratch).frames.len(), 1);
}
