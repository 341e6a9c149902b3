//! The plunge, the swoop, the slam and the vault.

use super::*;

#[test]
fn without_the_ability_down_does_nothing_to_a_solid_ghost_in_the_air() {
    let [plain, down] = ["none:20", "down:20"].map(|keys| off_the_cliff().then(keys));
    assert!(plain.players().eq(down.players()));
}
