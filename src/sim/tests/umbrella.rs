//! The umbrella.

use super::*;

#[test]
fn without_the_ability_use_opens_nothing() {
    assert!(play(&field("day"), "use:30").players().all(|ghost| ghost.form == Form::Solid));
}
