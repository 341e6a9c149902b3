//! What goes wrong when save, move and revert is written the plain way.
//! That the frame rate does not matter is tested beside the tick clock.

use super::*;
use crate::level::testing::level;
use crate::sim::body::Axis;

#[test]
fn the_ghost_ends_flush_with_floors_walls_and_ceilings() {
    let room = "#######\n#.....#\n#..P..#\n#.....#\n#######";
    assert_eq!(play(room, "none:30").body().bottom, TILE * 4);
    assert_eq!(play(room, "right:60").body().right, TILE * 6);
    assert_eq!(play(room, "left:60").body().left, TILE);
    assert_eq!(
        play(room, "none:30").until("jump", |ghost| ghost.speed.y == px(0)).body().top,
        TILE
    );
}

#[test]
fn a_ghost_flush_with_the_floor_can_walk() {
    let run = play("P.......\n########", "right:30");
    assert!(run.body().left > TILE * 4);
    assert!(run.players().all(|ghost| ghost.jump.state == Grounded));
}

#[test]
fn no_speed_tunnels_through_a_floor() {
    let world = World::new(level("P\n.\n.\n#\n.\n.\n.\n.\n.\n."));
    let solids = world.entities().solids(Form::Solid);
    for pixels in 33..200 {
        let mut body = world.player().body;
        assert!(body.step(Axis::Y, px(pixels), &solids).is_some());
        assert_eq!(body.aabb().bottom, TILE * 3);
    }
}

#[test]
fn the_ghost_does_not_cling_to_a_ceiling() {
    let run = play("#\n.\nP\n#", "jump:30");
    assert_eq!(run.players().filter(|ghost| ghost.body.y == TILE).count(), 1);
    assert_eq!(run.events(), [Event::Jumped, Event::Bumped, Event::Landed]);
}

#[test]
fn there_is_no_jump_in_mid_air_long_after_leaving_a_ledge() {
    assert_eq!(off_the_cliff().then("none:10 jump:30").count(Event::Jumped), 0);
}

#[test]
fn holding_jump_does_not_hop() {
    assert_eq!(play(&field("day"), "jump:300").count(Event::Jumped), 1);
}

#[test]
fn the_edges_are_walls_and_the_ghost_comes_away_from_them() {
    let level = "light: night\n...\n.P.\n###";
    assert_eq!(play(level, "left+jump:60").body().corner(), Vector::default());
    assert_eq!(play(level, "left+jump:60 right:90").body().right, TILE * 3);
    assert_eq!(play(level, "left+jump:60 right:90").body().bottom, TILE * 2);
}

#[test]
fn only_what_is_nearby_is_looked_at() {
    let far_end = format!("{}\n", ".".repeat(100) + &"L*#M.FWK_G".repeat(20)).repeat(40);
    let world = World::new(level(&format!("P\n{far_end}")));
    let body = world.player().body.aabb();
    assert_eq!(body.cells().count(), 1);
    assert_eq!(body.shifted(TILE / 2, TILE / 2).cells().count(), 4);
    assert_eq!(world.stage().near(body.centre()).entities, []);
}
