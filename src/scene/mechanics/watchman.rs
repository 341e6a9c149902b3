//! Someone with a lantern, who stands still at each end of the round. Nothing stops a watchman, so
//! he rides a cloud where there is no floor, and turns to mist where a person would not fit.

use super::*;
use crate::level::setting::path_length;
use crate::level::{Cell, Direction, Glow, Tile};
use crate::sim::mechanics::watchman::WatchmanEvent;
use crate::sim::tuning::PATROL_REST;

/// Each row is a different person.
const WATCHMAN: Art = art!("things/watchman");
const DARK_WATCHMAN: Art = art!("things/dark_watchman");
/// Each walking, and startled.
const JUMPY: [Art; 2] = [art!("things/jumpy_watchman"), art!("things/jumpy_watchman_startled")];
const DARK_JUMPY: [Art; 2] =
    [art!("things/dark_jumpy_watchman"), art!("things/dark_jumpy_watchman_startled")];
const BOO: Art = art!("effects/boo");
/// In pixels: how far from the ghost's middle a boo starts, and how far it flies in a tick.
const BOO_FLIGHT: (f32, f32) = (16.0, 1.2);
const DARK_MIST: Colour = Colour::rgb(100, 72, 176).faded(0.8);
const CLOUD: Art = art!("things/watchman_cloud");
const MIST: Art = art!("things/watchman_mist");
/// The steps in which the cloud gathers.
const CLOUD_STEPS: u32 = 3;
/// In pixels from his middle to a wall on his way: he is all mist at the first, and whole at the second.
const FADE: [f32; 2] = [8.0, 20.0];
/// In pixels: he is whole at the end of his round even beside a wall, and takes this far to fade.
const FADE_FROM_REST: f32 = 6.0;

impl Looks for Watchman {
    const ICON: Art = WATCHMAN;
    const MAP_COLOUR: Colour = map_colour::LIGHT;

    /// How far the cloud has gathered. It starts to as he nears the edge.
    fn target_frame(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<u32> {
        let feet = Aabb::of_cell(me.cell).moved(entities.path_offset(me.id)).bottom_centre();
        let is_floor = |toes: i32| {
            let cell = feet.pixel().offset(toes, 0).cell();
            entities.stage.level.tile(cell) == Tile::Ledge || is_blocked(cell, entities)
        };
        Some(if is_floor(-7) && is_floor(7) { 0 } else { CLOUD_STEPS })
    }

    /// So that a shut gate is always seen to be shut.
    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let (feet, mist) = (painter.feet(me.id), 1.0 - presence(me, painter));
        let ink = if me.glow == Glow::Shade { Ink::Flat(DARK_MIST) } else { Ink::Glowing };
        let sprite = Sprite::standing(feet, painter.looping(MIST, me.cell), ink);
        layer.extend((mist > 0.0).then(|| sprite.facing(painter.facing(me.id)).faded(mist)));
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let (entities, feet) = (painter.world.entities(), painter.feet(me.id));
        let cloud = painter.animations.eased_frame(painter.world, me.id);
        let is_walking = entities.cycle_phase(me.id).since_turn > PATROL_REST
            && path_length(&me.path) > 0
            && cloud < CLOUD_STEPS;
        let (walk, start) = sheets(me);
        let since_boo = entities.age(me.id).map(|age| age.0);
        let startled = start.zip(since_boo).and_then(|(start, ticks)| start.played_once(ticks));
        let frame =
            startled.unwrap_or(walk.frame_at(if is_walking { entities.clock.0 } else { 0 }));
        let person = Sprite::standing(feet, frame.in_row(me.id.0.into()), Ink::Glowing);
        let under =
            Sprite::centred(feet.offset(0, 2), painter.looping(CLOUD, me.cell), Ink::Glowing);
        let presence = presence(me, painter);
        for (sprite, share) in [(person, 1.0), (under, cloud as f32 / CLOUD_STEPS as f32)] {
            let opacity = share * presence;
            layer.extend(
                (opacity > 0.0).then(|| sprite.facing(painter.facing(me.id)).faded(opacity)),
            );
        }
        layer.extend(since_boo.and_then(|ticks| boo(entities.ghost.centre().into(), feet, ticks)));
    }

    fn feedback(event: WatchmanEvent) -> Feedback {
        match event {
            WatchmanEvent::Spotted => sound!("Spotted"),
            WatchmanEvent::Boo => sound!("Boo"),
            WatchmanEvent::Startled => sound!("Startled"),
        }
    }
}

/// Of him walking, and startled if he can be.
fn sheets(me: EntityRef<'_, Watchman>) -> (Art, Option<Art>) {
    let (plain, [walk, start]) = match me.glow {
        Glow::Light => (WATCHMAN, JUMPY),
        Glow::Shade => (DARK_WATCHMAN, DARK_JUMPY),
    };
    if me.settings.is_jumpy { (walk, Some(start)) } else { (plain, None) }
}

/// On its way from the ghost toward his head. `None` once it is over.
fn boo(ghost: Point, feet: Pixel, ticks: u32) -> Option<Sprite> {
    let way = Point::from(feet.offset(0, -TILE_PIXELS)) - ghost;
    let flown = (BOO_FLIGHT.0 + BOO_FLIGHT.1 * ticks as f32).min(way.length());
    let centre = ghost + way * (flown / way.length().max(1.0));
    let sprite = Sprite::centred(centre.round(), BOO.played_once(ticks)?, Ink::Glowing);
    Some(sprite.facing(if way.x < 0.0 { Side::Left } else { Side::Right }))
}

fn is_blocked(cell: Cell, entities: Entities<'_>) -> bool {
    !entities.solids(Form::Solid).has_room_for(Aabb::of_cell(cell))
}

/// From 0 for mist to 1 for a person, who is two cells tall.
fn presence(me: EntityRef<'_, Watchman>, painter: Painter<'_>) -> f32 {
    let (entities, x) = (painter.world.entities(), painter.feet(me.id).x);
    let fits = |column| {
        let cell = Cell::new(column, me.cell.row);
        let head = cell.next(Direction::Up);
        entities.stage.level.tile(cell) != Tile::Spikes
            && !is_blocked(cell, entities)
            && (head.row < 0 || !is_blocked(head, entities))
    };
    let to_middle = |column: i32| (x - column * TILE_PIXELS - TILE_PIXELS / 2).abs() as f32;
    let stops = || me.path.iter().map(|leg| leg.column).chain([0]).map(|it| me.cell.column + it);
    let (first, last) = (stops().fold(i32::MAX, i32::min), stops().fold(i32::MIN, i32::max));
    let here = x.div_euclid(TILE_PIXELS);
    let walls = (first.max(here - 2)..=last.min(here + 2)).filter(|&column| !fits(column));
    let gaps = walls.map(|column| to_middle(column) - (TILE_PIXELS / 2) as f32);
    let clear = gaps.map(|gap| (gap - FADE[0]) / (FADE[1] - FADE[0])).fold(1.0, f32::min);
    let resting = [first, last].into_iter().filter(|&column| fits(column));
    resting.map(|column| 1.0 - to_middle(column) / FADE_FROM_REST).fold(clear.max(0.0), f32::max)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::painter::testing::frames_drawn;
    use crate::sim::testing::play;

    /// After each tick: where he is, in pixels, and the sheets that are drawn of him.
    fn round(level: &str, keys: &str) -> Vec<(i32, Vec<Art>)> {
        let mut animations = Animations::default();
        let seen = play(level, keys).0.into_iter().map(|moment| {
            animations.watch(&moment.world, &moment.events, Rect::CANVAS.into());
            let (painter, mut layer) =
                (Painter::still(&moment.world, &animations), Layer::new(Rect::CANVAS));
            painter.draw_behind(&mut layer);
            painter.draw_in_front(&mut layer);
            let his = layer.sprites().iter().filter_map(|sprite| match sprite.shape {
                Shape::Frame { frame, .. } if [WATCHMAN, CLOUD, MIST].contains(&frame.art) => {
                    Some((sprite.rect.centre().x, frame.art))
                }
                _ => None,
            });
            let (places, sheets): (Vec<_>, Vec<_>) = his.unzip();
            (places[0], sheets)
        });
        seen.collect()
    }

    fn sheets_in_column(round: &[(i32, Vec<Art>)], column: i32) -> Vec<Art> {
        let middle = column * TILE_PIXELS + TILE_PIXELS / 2;
        round.iter().min_by_key(|(x, _)| (x - middle).abs()).unwrap().1.clone()
    }

    #[test]
    fn he_passes_a_wall_or_a_shut_gate_as_mist_and_an_open_gate_on_foot() {
        for (obstacle, expected) in [("#", MIST), ("G", MIST), ("%", MIST), ("1", WATCHMAN)] {
            let level =
                format!("1: gate, open\nwatchman: right 4\n......\nPW..{obstacle}.\n######");
            let round = round(&level, "none:240");
            assert_eq!(
                [1, 4, 5].map(|it| sheets_in_column(&round, it)),
                [[WATCHMAN], [expected], [WATCHMAN]]
            );
        }
    }

    #[test]
    fn a_boo_flies_at_him_and_he_leaps_with_the_lamp_that_he_has() {
        for (settings, [walk, start]) in [("jumpy", JUMPY), ("jumpy, dark", DARK_JUMPY)] {
            let level = format!("watchman: right 6, {settings}\n.........\nP.W......\n#########");
            let run = play(&level, "none:30 use:1 none:60");
            let seen = [29, 36, 90].map(|tick| {
                let drawn = frames_drawn(&run.0[tick].world, Rect::CANVAS);
                Vec::from_iter(drawn.iter().map(|it| it.art))
            });
            assert_eq!(seen, [&[walk][..], &[start, BOO], &[walk]]);
        }
    }

    #[test]
    fn he_rides_a_cloud_over_a_gap_and_over_a_brick_that_has_crumbled() {
        let gap = round("watchman: right 6\n........\nPW......\n###...##", "none:240");
        assert_eq!(
            [1, 4].map(|it| sheets_in_column(&gap, it)),
            [&[WATCHMAN][..], &[WATCHMAN, CLOUD]]
        );
        let crumbling = round("0,1: watchman, right 0\n.\nP\n~\n.\n#", "none:60");
        assert_eq!([20, 60].map(|tick| crumbling[tick].1.len()), [1, 2]);
    }
}
