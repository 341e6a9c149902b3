//! The solver under a limit that the system sets on memory, where an allocation can fail.
#![cfg(target_os = "linux")]

mod common;

use std::process::Command;

use self::common::{Ran, Scratch};

/// In KiB. The program needs some of it to start.
const LIMIT: u32 = 96 << 10;

/// A gate that never opens, and two lanterns that make the states before it endless.
fn endless_search() -> String {
    let air = format!("{}#.\n", ".".repeat(110)).repeat(30);
    format!("light: night\n{air}P.H..H{}GE\n{}\n", ".".repeat(104), "#".repeat(112))
}

/// Little to read, but each flood fill of it takes 36 MiB.
fn vast() -> String {
    format!("{}\n{}P.E\n###\n", "#".repeat(3072), ".\n".repeat(3069))
}

fn limited(level: &str, kibibytes: u32, arguments: &str) -> Ran {
    let scratch = Scratch::with(&[("level.piao", level)]);
    let mut shell = Command::new("sh");
    let script = format!("ulimit -v {kibibytes} && exec \"$0\" {arguments}");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_piao")]).current_dir(scratch.path(""));
    Ran::from(shell)
}

#[test]
fn a_search_that_outgrows_the_limit_is_undecided() {
    let ran = limited(&endless_search(), LIMIT, "solve level.piao --time 3600 --no-traps");
    assert_eq!(ran.status, 3, "{}", ran.messages);
    assert!(ran.out.starts_with("undecided: memory ran out\n"), "{}", ran.out);
}

#[test]
fn a_level_too_large_to_flood_is_undecided_and_its_traps_are_not_searched() {
    let ran = limited(&vast(), 80 << 10, "solve level.piao");
    assert_eq!(ran.status, 3, "{}", ran.messages);
    assert!(ran.out.starts_with("undecided: memory ran out\n"), "{}", ran.out);
    assert!(ran.out.ends_with("(not fully searched: memory ran out)\n"), "{}", ran.out);
}

#[test]
fn a_level_that_needs_little_is_still_solved() {
    let ran = limited(".\n.\n.\nP...^...E\n#########\n", LIMIT, "solve level.piao");
    assert_eq!(ran.status, 0, "{}{}", ran.out, ran.messages);
}
