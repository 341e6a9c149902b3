//! What holds on any level with any keys.

use proptest::prelude::*;

use super::*;
use crate::level::Tile;
use crate::level::testing::{any_level, seeded};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_ghost_is_never_inside_a_brick_or_outside_the_level(text in any_level(), keys in any_keys()) {
        for Moment { world, .. } in play(&text, &keys.to_string()).0 {
            let (level, ghost) = (world.level(), world.player());
            let body = ghost.body.aabb();
            let is_hard = |tile| tile == Tile::Brick || tile == Tile::Grate && ghost.form == Form::Solid;
            // Against every cell, so as not to trust the game's own choice of the near ones.
            let mut hard = level.tiles.iter().filter(|&(_, &tile)| is_hard(tile));
            prop_assert!(hard.all(|(cell, _)| !Aabb::of_cell(cell).overlaps(body)));
            prop_assert!(body.left >= px(0) && body.right <= TILE * level.width());
            prop_assert!(body.top >= px(0) && body.top < TILE * level.height());
        }
    }

    #[test]
    fn the_same_buttons_give_the_same_run(text in any_level(), keys in any_keys()) {
        let [first, second] = [(); 2].map(|()| play(&text, &keys.to_string()));
        prop_assert!(first.players().eq(second.players()));
        prop_assert_eq!(first.events(), second.events());
        prop_assert_eq!(first.world().progress(), second.world().progress());
    }
}
