//! Every shipped level has a committed replay that wins it. `.ci/remake-replays` writes them.

mod common;

use common::{Scratch, project_file};

#[test]
fn every_level_is_won_by_the_keys_of_its_replay() {
    let scratch = Scratch::with(&[]);
    for level in
        std::fs::read_dir(project_file("levels")).unwrap().map(|entry| entry.unwrap().path())
    {
        let replay =
            project_file("tests/replays").join(level.with_extension("replay").file_name().unwrap());
        let report = scratch.piao(&["verify", "--json", replay.to_str().unwrap()]).json();
        assert!(report["ok"] == true && report["won"] == true, "{report}");
        let traced = scratch.piao(&[
            "trace",
            level.to_str().unwrap(),
            "--keys",
            report["keys"].as_str().unwrap(),
        ]);
        assert_eq!(traced.lines().last().unwrap()["events"][0], "won", "{}", level.display());
    }
}
