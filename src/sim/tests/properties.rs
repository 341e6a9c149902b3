//! What holds on any level with any keys.

use proptest::prelude::*;

use super::*;
use crate::level::testing::{any_level, seeded};
use crate::level::{EntityKind, Tile};

proptest! {
    #![proptest_config(seeded(900))]

    #[test]
    fn the_ghost_is_never_inside_a_brick_or_outside_the_level(text in any_level(), keys in any_keys()) {
        let mut appeared_in = std::collections::HashSet::new();
        for (tick, Moment { world, events }) in play(&text, &keys.to_string()).0.into_iter().enumerate() {
            let (level, ghost) = (world.level(), world.player());
            let body = ghost.body.aabb();
            let is_hard = |tile| tile == Tile::Brick || tile == Tile::Grate && ghost.form == Form::Solid;
            // Against every cell, so as not to trust the game's own choice of the near ones.
            let mut hard = level.tiles.iter().filter(|&(_, &tile)| is_hard(tile));
            prop_assert!(hard.all(|(cell, _)| !Aabb::of_cell(cell).overlaps(body)));
            let entities = world.entities();
            for (id, entity) in (0..).map(EntityId).zip(&level.entities) {
                let is_there = entity.kind().tile().is_obstacle() && entities.is_solid(id);
                prop_assert!(!(is_there && Aabb::of_cell(entity.cell).overlaps(body)));
                let is_inside = entity.is(EntityKind::Platform) && entities.platform_box(id).overlaps(body);
                // Only a ghost that appears inside a platform is ever alive in one.
                if !is_inside {
                    appeared_in.remove(&id);
                } else if tick == 0 || events.contains(&Event::Respawned) {
                    appeared_in.insert(id);
                }
                prop_assert!(!is_inside || appeared_in.contains(&id) || world.phase() != Phase::Playing);
            }
            for (_, lantern) in world.state().loose.iter() {
                prop_assert!(lantern.body.aabb().cells().all(|cell| level.tile(cell) != Tile::Brick));
            }
            prop_assert!(body.left >= px(0) && body.right <= TILE * level.width());
            prop_assert!(body.top >= px(0) && body.top < TILE * level.height());
        }
    }

    #[test]
    fn the_same_buttons_give_the_same_run(text in any_level(), keys in any_keys()) {
        let [first, second] = [(); 2].map(|()| play(&text, &keys.to_string()));
        prop_assert!(first.players().eq(second.players()));
        prop_assert_eq!(first.events(), second.events());
        prop_assert_eq!(first.world().state(), second.world().state());
    }
}
