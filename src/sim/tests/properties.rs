//! What holds on any level with any keys.

use proptest::prelude::*;

use super::*;
use crate::level::testing::{any_level, level, seeded};
use crate::level::{Cause, Cell, Entity, EntityKind, LevelText, Overrides, Tile};

fn is_hard_for(form: Form, tile: Tile) -> bool {
    tile == Tile::Brick || tile == if form == Form::Solid { Tile::Grate } else { Tile::Water }
}

fn is_platform(entity: &Entity) -> bool {
    entity.is(EntityKind::Platform) || entity.is(EntityKind::Ferry)
}

/// Random play seldom finds a cue, so here its start is in one.
fn any_level_with_a_scene() -> impl Strategy<Value = String> {
    (any_level(), 0..3).prop_map(|(text, delay)| {
        format!("{}: cue, scene 1, delay {delay}\n{text}", level(&text).start)
    })
}

#[test]
fn a_checkpoint_cannot_put_the_ghost_in_the_water_under_a_ferry() {
    let text = LevelText::from_text("2,1: checkpoint\nP...E\n#ORO#").unwrap();
    let cause = text.check(Overrides::default()).err().map(|problem| problem.cause);
    assert_eq!(cause, Some(Cause::NoRoom("checkpoint", Cell::new(2, 1))));
}

proptest! {
    #![proptest_config(seeded(900))]

    #[test]
    fn the_ghost_is_never_inside_a_brick_or_outside_the_level(text in any_level(), keys in any_keys()) {
        let mut appeared_in = std::collections::HashSet::new();
        let mut has_respawned = false;
        for (tick, Moment { world, events }) in play(&text, &keys.to_string()).0.into_iter().enumerate() {
            let (level, ghost) = (world.level(), world.player());
            let body = ghost.body.aabb();
            let is_hard = |tile| is_hard_for(ghost.form, tile);
            // Against every cell, so as not to trust the game's own choice of the near ones.
            let mut hard = level.tiles.iter().filter(|&(_, &tile)| is_hard(tile));
            prop_assert!(hard.all(|(cell, _)| !Aabb::of_cell(cell).overlaps(body)));
            let entities = world.entities();
            for (id, entity) in (0..).map(EntityId).zip(&level.entities) {
                let is_there = entity.kind().tile().is_obstacle() && entities.is_solid(id);
                prop_assert!(!(is_there && Aabb::of_cell(entity.cell).overlaps(body)));
                let is_inside = is_platform(entity) && entities.platform_box(id).overlaps(body);
                // Only a ghost that appears inside a platform is ever alive in one.
                if !is_inside {
                    appeared_in.remove(&id);
                } else if tick == 0 || events.contains(&Event::Respawned) {
                    appeared_in.insert(id);
                }
                prop_assert!(!is_inside || appeared_in.contains(&id) || world.phase() != Phase::Playing);
            }
            // A respawn makes a crumbled brick whole, even round a lantern that was falling through it.
            has_respawned |= events.contains(&Event::Respawned);
            let is_shut = |id| entities.is_solid(id)
                && !(has_respawned && world.stage().entity(id).is(EntityKind::Crumble));
            for (_, lantern) in world.state().loose.iter() {
                let is_open = |cell| !is_hard_for(Form::Solid, level.tile(cell))
                    && !world.stage().block_at(cell).is_some_and(is_shut);
                prop_assert!(lantern.body.aabb().cells().all(is_open), "a lantern, at tick {tick}");
            }
            prop_assert!(body.left >= px(0) && body.right <= TILE * level.width());
            // A plunge can take all of it out of the level in the tick in which it dies.
            let is_dead = matches!(world.phase(), Phase::Dead { .. });
            prop_assert!(body.top >= px(0) && (is_dead || body.top < TILE * level.height()));
        }
    }

    #[test]
    fn the_same_buttons_give_the_same_run(text in any_level(), keys in any_keys()) {
        let [first, second] = [(); 2].map(|()| play(&text, &keys.to_string()));
        prop_assert!(first.players().eq(second.players()));
        prop_assert_eq!(first.events(), second.events());
        prop_assert_eq!(first.world().state(), second.world().state());
    }

    #[test]
    fn a_run_is_the_same_however_much_of_its_scenes_is_watched(
        text in any_level_with_a_scene(), keys in any_keys(), watched in 1..90,
    ) {
        let mut skipping = World::new(level(&text));
        let mut watching = skipping.clone();
        let outcome = |world: &World| (world.pose(), world.checksum(), world.entities().clock);
        // A retry abandons a scene, so the screen holds it back during one.
        for buttons in keys.each_tick().map(|buttons| buttons - Button::Restart) {
            for _ in 0..watched {
                watching.tick_cutscene();
            }
            skipping.tick(buttons);
            watching.tick(buttons);
            prop_assert_eq!(outcome(&skipping), outcome(&watching));
            // One that was watched to a win has no last tick left to count.
            prop_assert!(skipping.elapsed() == watching.elapsed() || skipping.phase() == Phase::Won);
            prop_assert_eq!((skipping.player(), skipping.state()), (watching.player(), watching.state()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_level_gets_at_most_one_warning_for_each_spawn(text in any_level()) {
        let start = World::new(level(&text));
        let spawns = 1 + start.level().entities.iter().filter(|it| it.is(EntityKind::Checkpoint)).count();
        prop_assert!(spawn_warnings(&start).len() <= spawns);
    }
}
