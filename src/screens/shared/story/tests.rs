//! Speech and cutscenes, as a player meets them on the play screen and in the replay viewer.

use std::sync::Arc;

use super::*;
use crate::screens::tests::TestGame;
use crate::sim::testing::play;
use crate::ui::Language;

/// A game in a long corridor, whose row begins with `row`.
fn corridor(header: &str, row: &str) -> TestGame {
    TestGame::playing(&corridor_level(header, row))
}

fn corridor_level(header: &str, row: &str) -> String {
    format!("{header}\n{}\n{row}\n{}", ".".repeat(120), "#".repeat(120))
}

/// Waits, and gives each of `phrases` as it comes into view, with how many ticks it stays there.
fn read_for<'a>(game: &mut TestGame, ticks: u32, phrases: &[&'a str]) -> Vec<(&'a str, u32)> {
    const STRIDE: u32 = 10;
    let seen = Vec::from_iter((0..ticks / STRIDE).map(|_| {
        game.hold(HeldControls::empty(), STRIDE);
        let text = game.text();
        phrases.iter().copied().find(|phrase| text.contains(phrase))
    }));
    let stays = seen.chunk_by(|one, next| one == next);
    stays.filter_map(|stay| Some((stay[0]?, stay.len() as u32 * STRIDE))).collect()
}

fn order<'a>(game: &mut TestGame, ticks: u32, phrases: &[&'a str]) -> Vec<&'a str> {
    read_for(game, ticks, phrases).into_iter().map(|(phrase, _)| phrase).collect()
}

fn is_in_scene(game: &mut TestGame) -> bool {
    game.text().contains("hold to skip")
}

fn run_time(game: &TestGame) -> u32 {
    game.run().duration().0
}

/// A story with no screen round it.
struct Theatre {
    game: TestGame,
    level: LoadedLevel,
    run: World,
    view: View,
    story: Story,
}

impl Theatre {
    fn new(text: &str) -> Self {
        let game = TestGame::playing(text);
        let level =
            LoadedLevel::of_replay(Arc::new(game.run().clone()), &game.stack.context.profile);
        let (run, view) = (level.start.clone(), View::new(&level.start));
        Self { game, level, run, view, story: Story::default() }
    }

    fn tick(&mut self, held: HeldControls) -> Option<Sound> {
        let held = self.story.take_keys(held);
        if !self.story.play_scene(&mut self.view, None) {
            let events = self.run.tick(Control::buttons(held));
            self.story.watch(&self.run, &events, &mut self.view, None);
        }
        let context = &self.game.stack.context;
        self.story.speak(&self.level, LevelDisplay::SIGN_ROOM, &self.run, &mut self.view, context)
    }
}

#[test]
fn lines_are_shown_in_turn_under_their_speakers_names_while_the_ghost_plays_on() {
    let mut game =
        corridor("character: who ferryman, \"Fare? | piao: Press {jump}. | cat: No.\"", "P.N");
    let lines = ["Fare?The ferryman", "Press .Piao", "No.The cat"];
    assert_eq!(order(&mut game, 500, &lines), lines);
    assert_eq!(run_time(&game), 500);
}

#[test]
fn a_long_line_is_paged_whole_and_each_page_stays_long_enough_to_read() {
    for (word, most_a_second) in [("lantern ", 15.0), ("灯笼，", 5.0)] {
        let text = word.repeat(40);
        let mut theatre = Theatre::new(&corridor_level(&format!("0,1: cue, \"{text}\""), "P"));
        let (mut script, cue) =
            (page::Dialogue::default(), theatre.run.stage().entity(EntityId(0)));
        script.refresh(cue, &theatre.level, &theatre.game.stack.context);
        let pages = script.pages;
        let letters = |page: &page::Page| {
            page.text.glyphs().filter(|&it| it != Glyph::Character(' ')).count()
        };
        assert!(pages.len() > 2);
        assert_eq!(pages.iter().map(letters).sum::<usize>(), text.replace(' ', "").chars().count());
        let ticks = (1..).find(|_| {
            theatre.tick(HeldControls::empty());
            !theatre.story.speech.is_speaking()
        });
        let rate = text.chars().count() as f32 * 60.0 / ticks.unwrap() as f32;
        assert!((most_a_second / 2.0..most_a_second).contains(&rate), "{rate}");
    }
}

#[test]
fn speakers_who_begin_together_take_turns() {
    let mut game =
        corridor("0,1: cue, \"First\"\n2,1: character, \"Second\"\n3,1: character, \"Third\"", "P");
    let lines = ["First", "Second", "Third"];
    let stays = read_for(&mut game, 500, &lines);
    assert_eq!(Vec::from_iter(stays.iter().map(|it| it.0)), lines);
    assert!(stays.iter().all(|it| it.1 >= 70), "{stays:?}");
}

#[test]
fn a_death_neither_cuts_speech_short_nor_repeats_it() {
    let mut game = corridor("cue: \"Run! | Faster!\"", "P.Q.^");
    game.keys("right:30");
    assert_eq!(order(&mut game, 300, &["Run!", "Faster!"]), ["Run!", "Faster!"]);
    game.keys("right:30");
    assert_eq!(order(&mut game, 100, &["Run!", "Faster!"]), [""; 0]);
}

#[test]
fn a_character_speaks_again_only_to_a_ghost_that_stops_beside_it() {
    let mut game = corridor("character: \"Dear\"", "P.......N");
    game.keys("right:100");
    assert_eq!(order(&mut game, 200, &["Dear"]), ["Dear"]);
    game.keys("left:110");
    assert_eq!(order(&mut game, 200, &["Dear"]), [""; 0]);
    game.keys("right:50");
    assert_eq!(order(&mut game, 600, &["Dear"]), ["Dear"]);
}

#[test]
fn speech_waits_under_the_pause_menu_and_follows_a_change_of_language() {
    let mut game = corridor("0,1: cue, who cat, \"Hello\"", "P");
    game.keys("none:40");
    game.stack.handle(Action::Back);
    assert_eq!(order(&mut game, 300, &["Hello"]), [""; 0]);
    let chinese = Language::all().find(|&it| it != Language::ENGLISH).unwrap();
    game.stack.context.change_settings(move |it| it.language = Some(chinese.tag().to_owned()));
    game.stack.handle(Action::Back);
    assert_eq!(order(&mut game, 30, &["Hello猫"]), ["Hello猫"]);
}

#[test]
fn voices_blip_only_while_letters_appear_and_the_cat_meows_once() {
    let voices = |text: &str| {
        let mut theatre = Theatre::new(&corridor_level(&format!("0,1: cue, \"{text}\""), "P"));
        Vec::from_iter((0..300).filter_map(|_| theatre.tick(HeldControls::empty())))
    };
    assert_eq!(voices("dragon: Aaaaaaaaaaaaaaa"), [Sound::named("VoiceLow"); 5]);
    assert_eq!(voices("cat: Aaaaaaaaaaaaaaa"), [Sound::named("Meow")]);
    assert_eq!(voices("... ..."), []);
}

#[test]
fn the_scroll_keeps_off_the_ghost_and_out_of_the_signs_room() {
    let air = format!("{}\n", ".".repeat(40)).repeat(21);
    let text = "boo ".repeat(200);
    let mut theatre = Theatre::new(&format!(
        "light: night\n20,21: cue, \"{text}\"\n{air}{}P\n{}",
        ".".repeat(20),
        "#".repeat(40)
    ));
    let mut edges = Vec::new();
    for tick in 0..600 {
        theatre.tick(if tick < 200 { Control::Jump.into() } else { Control::Down.into() });
        let (shown, room) = (theatre.story.speech.shown().unwrap(), LevelDisplay::SIGN_ROOM);
        assert_eq!(shown.rect.intersection(room), Some(shown.rect));
        assert!(
            !shown.rect.overlaps(ghost_on_canvas(&theatre.run, &theatre.view)),
            "at tick {tick}"
        );
        assert!(!shown.rect.overlaps(theatre.story.room_beside(room)));
        edges.push(shown.edge);
    }
    edges.dedup();
    assert_eq!(edges, [Edge::Top, Edge::Bottom, Edge::Top]);
}

const SCENE: &str = "0,1: cue, scene 2";

#[test]
fn a_scene_takes_no_time_and_the_run_is_the_same_whether_it_is_watched_or_skipped() {
    let header = format!("{SCENE}\npursuer: right 50, harmless");
    let (mut watched, mut skipped) = (corridor(&header, "P.X"), corridor(&header, "P.X"));
    watched.keys("none:121");
    assert!(is_in_scene(&mut watched) && run_time(&watched) == 1);
    watched.keys("none:30 right:60");
    skipped.keys("none:30 use:35");
    assert!(is_in_scene(&mut skipped));
    skipped.keys("use:30 right:60");
    assert_eq!(skipped.run().keys().to_string(), "none:31 right:60");
    assert_eq!(watched.run().keys(), skipped.run().keys());
    assert_eq!(watched.run().track(), skipped.run().track());
}

#[test]
fn no_mashing_or_holding_of_keys_skips_a_scene() {
    let mash = "right+jump:2 none:1 left+down:2 restart:1 use:2 jump:2 ".repeat(12);
    for keys in [&mash, "use+right+jump:120", "none:10 use:110"] {
        let mut game = corridor(SCENE, "P");
        game.keys(keys);
        assert_eq!(run_time(&game), 1, "{keys}");
    }
}

#[test]
fn the_last_picture_is_held_until_the_lines_are_read_and_a_tap_moves_them_on() {
    let header = "0,1: cue, scene 1, \"One | Two | Three\"";
    let (mut patient, mut hasty) = (corridor(header, "P"), corridor(header, "P"));
    assert_eq!(order(&mut patient, 280, &["One", "Two", "Three"]), ["One", "Two", "Three"]);
    assert_eq!(run_time(&patient), 1);
    patient.keys("none:40");
    assert!(!is_in_scene(&mut patient));
    hasty.keys(&format!("none:30 {}", "use:2 none:18 ".repeat(3)));
    assert!(run_time(&hasty) > 1 && !hasty.run().keys().to_string().contains("use"));
}

#[test]
fn the_camera_stays_on_its_cue_while_lines_are_read_and_is_back_before_play_goes_on() {
    let header = "0,1: trigger, link a\n100,1: cue, link a, scene 1, camera 1, \"One | Two\"";
    let mut theatre = Theatre::new(&corridor_level(header, "P"));
    let mut sees_ghost = Vec::new();
    while theatre.run.elapsed().0 < 3 {
        theatre.tick(HeldControls::empty());
        let is_seen = Rect::CANVAS.overlaps(ghost_on_canvas(&theatre.run, &theatre.view));
        sees_ghost.push((theatre.story.speech.is_speaking(), is_seen));
    }
    assert!(sees_ghost[60..190].iter().all(|&it| it == (true, false)), "{sees_ghost:?}");
    assert!(sees_ghost.ends_with(&[(false, true); 3]), "{sees_ghost:?}");
}

#[test]
fn a_scene_that_has_been_seen_is_skipped_after_a_death() {
    let mut game = corridor("cue: scene 2", "P.Q.^");
    game.keys("right:60");
    assert!(is_in_scene(&mut game));
    game.keys("right:100 none:60");
    let before = run_time(&game);
    game.keys("right:60");
    assert_eq!(run_time(&game), before + 60);
}

#[test]
fn a_scene_waits_under_the_pause_menu_and_starts_again_if_it_is_rewound() {
    let mut game = corridor("cue: scene 2, \"Look\"", "P.Q");
    game.stack.context.change_settings(|it| it.rewind = true);
    game.keys("right:60");
    game.stack.handle(Action::Back);
    game.keys("none:300");
    game.stack.handle(Action::Back);
    assert!(is_in_scene(&mut game));
    game.hold(Control::Rewind.into(), 5);
    assert!(!is_in_scene(&mut game) && !game.text().contains("Look"));
    game.keys("right:50");
    assert!(is_in_scene(&mut game) && game.text().contains("Look"));
}

#[test]
fn going_back_a_checkpoint_or_reloading_the_level_ends_a_scene() {
    let level = corridor_level("cue: scene 9, \"Look\"", "P.C.Q");
    let [mut back, mut reloaded] = [(); 2].map(|()| TestGame::playing(&level));
    for game in [&mut back, &mut reloaded] {
        game.keys("right:80");
        assert!(is_in_scene(game));
    }
    back.stack.handle(Action::Back);
    back.stack.follow(Some(Next::PreviousCheckpoint));
    let file = reloaded.stack.context.profile.home.levels().join("mine.piao");
    std::fs::write(file, corridor_level("", "P.C")).unwrap();
    for game in [&mut back, &mut reloaded] {
        game.keys("none:60");
        assert!(!is_in_scene(game) && !game.text().contains("Look"));
    }
}

#[test]
fn a_level_that_is_won_in_a_scene_ends_once_the_scene_has() {
    let mut game = TestGame::playing("0,0: cue, scene 3\nP\n.\n.\nE\n#");
    game.keys("none:10");
    assert!(!game.run().ends_in_a_win());
    game.keys("none:80");
    assert!(game.run().ends_in_a_win() && game.text().contains("play again"));
}

#[test]
fn after_a_skip_the_ghost_is_in_view_at_once_and_does_not_streak_there() {
    let air = format!("{}\n", ".".repeat(50)).repeat(80);
    let run = play(&format!("0,0: cue, scene 9\nP\n{air}{}", "#".repeat(50)), "none:2");
    let mut view = View::new(&run.0[0].world);
    for moment in &run.0[1..] {
        view.watch(&moment.world, &moment.events);
    }
    let [from, to] = [0.0, 1.0].map(|between| view.picture(run.world(), between).ghost.position);
    assert!((to - from).length() < 2.0 && view.cut(run.world()).is_some());
    assert!(Rect::CANVAS.contains(ghost_on_canvas(run.world(), &view).centre()));
}

#[test]
fn a_replay_shows_its_scenes_until_they_are_skipped_and_a_walkthrough_shows_none() {
    let mut game = corridor("0,1: cue, scene 5, \"Behold\"", "P");
    game.keys("none:30 use:40 right:200");
    let replay = Arc::new(game.run().clone());
    game.go(Destination::Watch(Arc::clone(&replay)));
    game.keys("none:60");
    assert!(game.text().contains("Behold") && game.text().contains("0:00.01 /"));
    game.stack.handle(Action::Move(Direction::Right));
    game.keys("none:58");
    assert!(!game.text().contains("Behold") && game.text().contains("0:01.00 /"));
    game.go(Destination::Walkthrough(crate::session::Walkthrough { replay, from: Ticks::ZERO }));
    game.keys("none:60");
    assert!(!game.text().contains("Behold") && game.text().contains("0:01.00 /"));
}
