//! The whole way from one person's empty folder to another's, and back, by keys and mouse alone.

use std::path::PathBuf;

use super::common::Scratch;
use super::desktop::{Desktop, Process, wait_for};
use super::editor::{CHARACTER, MENU, PURSUER, TRIGGER, cell};
use super::{shows_a_dialog, shows_a_replay_s_timeline};

/// Someone with a profile of their own, at the window.
struct Person<'a> {
    desktop: &'a Desktop,
    scratch: Scratch,
}

impl<'a> Person<'a> {
    fn at(desktop: &'a Desktop) -> Self {
        Self { desktop, scratch: Scratch::with(&[]) }
    }

    fn start(&self, arguments: &[&str]) -> Process {
        self.desktop.open(self.scratch.command(arguments))
    }

    fn quit(&self, game: Process) {
        self.desktop.send("key alt+F4");
        assert_eq!(game.status(), Some(0));
    }

    fn press(&self, keys: &str) {
        for key in keys.split(' ') {
            self.desktop.send(&format!("key {key} sleep 0.25"));
        }
    }

    fn answer(&self, word: &str, done: &str) {
        self.desktop.send(&format!("type --delay 80 {word}"));
        self.press(done);
    }

    /// Of its home, in the order of their names.
    fn files_in(&self, folder: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.scratch.path("home").join(folder));
        let paths = entries.into_iter().flatten().flatten().map(|entry| entry.path());
        let is_whole = |path: &PathBuf| path.extension().is_some();
        Vec::from_iter(std::collections::BTreeSet::from_iter(paths.filter(is_whole)))
    }

    fn wait_for_text(&self, file: &str, words: &[&str]) {
        let path = self.scratch.path("home").join(file);
        let has_all = |text: &String| words.iter().all(|it| text.contains(it));
        wait_for(&format!("{words:?} in {file}"), || {
            std::fs::read_to_string(&path).ok().filter(has_all)
        });
    }

    /// From Add a level in the pack editor, and back there. `words` are what `draw` puts in its file.
    fn make_level(&self, name: &str, words: &[&str], draw: impl Fn()) {
        self.press("Return Return");
        self.answer(name, "Return");
        self.desktop.wait_to_see("the editor", |shot| !shows_a_dialog(shot));
        self.desktop.send("sleep 0.5");
        draw();
        self.press("ctrl+s");
        self.wait_for_text(&format!("levels/lamp/{name}.piao"), words);
        self.desktop.click(MENU);
        self.press("Up Up Up Return");
        self.desktop.wait_to_see("the pack", shows_a_dialog);
        self.press("Down");
    }

    fn run_to_the_results(&self) {
        self.desktop.wait_to_see("the level", |shot| !shows_a_dialog(shot));
        self.desktop.send("sleep 0.5 keydown d");
        self.desktop.wait_to_see("the results", shows_a_dialog);
        self.desktop.send("keyup d sleep 0.3");
    }

    /// Returns the exported file.
    fn make_a_pack(&self) -> PathBuf {
        let (desktop, game) = (self.desktop, self.start(&[]));
        // Extras, Your levels, Make a pack, New pack.
        self.press("Down Down Return Return Down Return Return");
        self.answer("Lamp", "Return");
        self.answer("Ana", "Return");
        self.wait_for_text("levels/lamp/pack.toml", &["Ana"]);
        self.make_level("garden", &["scenery: ", " 20,12"], || {
            self.press("n");
            desktop.click(cell(20, 12));
        });
        self.make_level("visit", &["character", "Hello"], || {
            desktop.click(CHARACTER);
            desktop.click(cell(12, 12));
            self.answer("Hello", "ctrl+Return");
        });
        self.make_level("chase", &["pursuer", "trigger", "link"], || {
            desktop.click(PURSUER);
            desktop.drag(1, cell(1, 12), cell(30, 12));
            desktop.click(TRIGGER);
            desktop.drag(1, cell(7, 5), cell(8, 12));
            desktop.drag(1, cell(8, 9), cell(1, 12));
        });
        // The chapter, its ending, and that one's words.
        self.press("Up Up Up Up Return Down Down Return Return");
        self.answer("Goodnight", "ctrl+Return");
        // Export is the last but one.
        self.press("Escape Escape Up Up Up Return");
        let zip = wait_for("the export", || self.files_in("shared").pop());
        self.quit(game);
        zip
    }

    /// Returns the exported run of its last level.
    fn finish(&self, zip: &str) -> PathBuf {
        self.quit(self.start(&[zip]));
        let game = self.start(&[]);
        // Extras, Your levels, the pack, and Play.
        self.press("Down Down Return Return Return");
        for _ in 0..3 {
            self.desktop.send("sleep 1");
            self.press("Return");
            self.run_to_the_results();
        }
        // Share and remix, and Export the run.
        self.press("Up Return Up Up Up Return");
        self.answer("Bo", "Return");
        let run = wait_for("the run", || self.files_in("shared").pop());
        self.quit(game);
        run
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_pack_is_made_sent_finished_and_answered_with_a_run_to_race() {
    let desktop = Desktop::new();
    let (author, friend) = (Person::at(&desktop), Person::at(&desktop));
    let zip = author.make_a_pack().display().to_string();
    let levels = friend.scratch.piao(&["check", &zip, "--json"]).lines();
    let is_sound = |it: &serde_json::Value| it["has_route"] == true && it["warnings"][0].is_null();
    assert!(levels.len() == 3 && levels.iter().all(is_sound), "{levels:?}");

    let run = friend.finish(&zip).display().to_string();
    let progress = std::fs::read(friend.scratch.path("home/progress.json")).unwrap();
    let progress: serde_json::Value = serde_json::from_slice(&progress).unwrap();
    let pack = progress["packs"].as_object().unwrap().values().next().unwrap();
    assert_eq!(pack["best_game"]["passed"].as_array().unwrap().len(), 3);
    let report = author.scratch.piao(&["verify", &run, "--json"]).json();
    assert!(report["won"] == true && report["player"] == "Bo", "{report}");

    let game = author.start(&[&run, "--record", "race.replay"]);
    desktop.wait_to_see("the friend's run", shows_a_replay_s_timeline);
    author.press("Tab");
    author.run_to_the_results();
    author.quit(game);
    assert_eq!(author.scratch.piao(&["verify", "race.replay", "--json"]).json()["won"], true);
}
