//! Maps that other people made for other games, against answers worked out by another reader.
//! `PIAO_MAPS=FOLDER cargo test --test public_maps -- --ignored`

mod common;

use std::path::PathBuf;

use common::Scratch;
use serde_json::json;

#[test]
#[ignore = "needs a folder of maps that are not part of the project"]
fn every_public_map_has_the_right_size_bricks_and_start() {
    let folder = PathBuf::from(std::env::var_os("PIAO_MAPS").expect("PIAO_MAPS names the folder"))
        .canonicalize()
        .unwrap();
    let (answers, scratch) =
        (std::fs::read_to_string(folder.join("expected.tsv")).unwrap(), Scratch::with(&[]));
    let mut wrong = Vec::new();
    for line in answers.lines().skip(1) {
        let [path, width, height, bricks, column, row, ..] = Vec::from_iter(line.split('\t'))[..]
        else {
            panic!("{line}")
        };
        let report = scratch.piao(&["check", "--json", folder.join(path).to_str().unwrap()]).json();
        let number = |text: &str| json!(text.parse::<u64>().unwrap());
        let warns_of = |words: &str| report["warnings"].to_string().contains(words);
        let is_right = (&report["width"], &report["height"]) == (&number(width), &number(height))
            && if bricks == "any" {
                warns_of("slopes")
            } else {
                report["bricks"] == number(bricks)
            }
            && if column == "none" {
                warns_of("no start")
            } else {
                report["start"] == json!([number(column), number(row)]) && !warns_of("no start")
            };
        wrong.extend((!is_right).then(|| format!("{line}\n{report}")));
    }
    assert!(answers.lines().count() > 1 && wrong.is_empty(), "{}", wrong.join("\n\n"));
}
