//! One of the cast, who waits, gives chase and gives up. While it can catch the ghost, all of its
//! box is filled: by the figure itself, or by flames or clouds round it.

use super::*;
use crate::level::{Speaker, Tiles};
use crate::scene::cast::{Costume, Grip, dragon, mass};
use crate::sim::mechanics::pursuer::{PursuerEvent, is_chasing, place};

/// In pixels, from its box: it lunges at a ghost this near.
const LUNGE_DISTANCE: f32 = 40.0;
/// In pixels: the side of the box that a figure fills by itself.
const FIGURE_SIDE: i32 = 24;
/// A larger figure than this stands among clouds.
const LARGEST_BARE: Tiles = Tiles(3);
/// How long flames and clouds take to fill the box, and to die down.
const SWELL_TICKS: f32 = 6.0;
const SUBSIDE_TICKS: f32 = 50.0;
/// Of a fire or a storm that cannot catch just now.
const RESTING_OPACITY: f32 = 0.55;
/// How long it stamps at the end of its path, before it turns away.
const TANTRUM_TICKS: f32 = 70.0;
/// The steps in which it swings round its lamp when it turns.
const TURN_STEPS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum ChasePhase {
    Waiting,
    /// Each with for how many ticks. A chase that is begun again is counted from its path's start.
    Chasing(f32),
    GivenUp(f32),
}

impl Looks for Pursuer {
    const ICON: Art = Costume::of(Figure::WhiteWarden).idle;
    const MAP_COLOUR: Colour = map_colour::DANGER;

    fn target_frame(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<u32> {
        Some(if facing(me, entities) == Side::Right { TURN_STEPS } else { 0 })
    }

    /// The dragon's body does no harm, so it passes behind the terrain.
    fn draw_behind(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        if me.settings.who == Figure::Dragon {
            let (route, home) = (Route(&me.path), Self::area(me, painter.world.level()).centre());
            let place = painter.blend(|entities| {
                place(me, entities).unwrap_or_default().clamp(Fixed::ZERO, route.length())
            });
            dragon::draw_body(route, home.into(), place, painter, layer);
        }
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        let (entities, &Pursuer { who, size, catches, .. }) =
            (painter.world.entities(), me.settings);
        let (phase, costume) = (ChasePhase::of(me, entities), Costume::of(who));
        let rect = filled_box(me, phase, painter);
        let is_swollen = rect.size().width > FIGURE_SIDE;
        match who {
            _ if is_swollen && mass::is_crowded(layer) => mass::draw_plain(rect, catches, layer),
            Figure::Fire if is_swollen => mass::draw_flames(rect, costume.moving, painter, layer),
            Figure::Storm if is_swollen => {
                mass::draw_clouds(rect, catches, painter, layer);
                mass::draw_bolts(rect, painter, layer);
            }
            _ if is_swollen && catches && size.0 > LARGEST_BARE.0 => {
                mass::draw_clouds(rect, catches, painter, layer);
                // So that the figure stands out from them.
                layer.push(Sprite { rect, shape: Shape::Spot(Colour::INK.faded(0.9)) });
            }
            _ => {}
        }

        let ghost = Point::from(entities.ghost.centre());
        let is_speaking = painter.animations.speaker == Some(Speaker::Figure(who));
        let is_lunging = catches && rect.distance_to(ghost) < LUNGE_DISTANCE;
        let art = match phase {
            ChasePhase::Chasing(_) if is_lunging || who == Figure::Fire => costume.reacting,
            ChasePhase::Chasing(_) => costume.moving,
            _ if is_speaking || is_in_tantrum(me, phase) => costume.reacting,
            _ => costume.idle,
        };
        let frame = painter.looping(art, me.cell);
        let sprite = match Grip::of(who) {
            Some(grip) => Sprite::standing(feet(me, grip, phase, painter), frame, Ink::Glowing),
            None if who == Figure::Dragon => {
                Sprite::centred(whole_box(me, painter).centre(), frame, Ink::Glowing)
            }
            None => Sprite::centred(face_centre(rect, art.size(), ghost), frame, Ink::Glowing)
                .faded(RESTING_OPACITY + phase.fury()),
        };
        layer.push(sprite.facing(facing(me, entities)));
        if Grip::of(who).is_some_and(|grip| grip.painted != Some(me.glow)) {
            lamps::draw_carried(me, lamps::Mount::Hand, painter, layer);
        }
    }

    fn feedback(event: PursuerEvent) -> Feedback {
        match event {
            PursuerEvent::PursuerStarted => sound!("PursuerStarted"),
            PursuerEvent::Caught => sound!("Caught"),
        }
    }
}

impl ChasePhase {
    fn of(me: EntityRef<'_, Pursuer>, entities: Entities<'_>) -> Self {
        let ticks = |distance: Fixed| distance.0 as f32 / Fixed::from(me.settings.speed).0 as f32;
        match place(me, entities).filter(|&place| place >= Fixed::ZERO) {
            None => Self::Waiting,
            Some(place) if is_chasing(me, entities) => Self::Chasing(ticks(place)),
            Some(place) => Self::GivenUp(ticks(place - Route(&me.path).length())),
        }
    }

    /// From 0 at rest to 1 in full chase.
    fn fury(self) -> f32 {
        match self {
            Self::Waiting => 0.0,
            Self::Chasing(ticks) => (ticks / SWELL_TICKS).min(1.0),
            Self::GivenUp(ticks) => (1.0 - ticks / SUBSIDE_TICKS).max(0.0),
        }
    }
}

fn is_in_tantrum(me: EntityRef<'_, Pursuer>, phase: ChasePhase) -> bool {
    me.settings.catches && matches!(phase, ChasePhase::GivenUp(ticks) if ticks < TANTRUM_TICKS)
}

/// A person who has failed to catch the ghost sulks, and turns away.
fn facing(me: EntityRef<'_, Pursuer>, entities: Entities<'_>) -> Side {
    let (phase, ahead) = (ChasePhase::of(me, entities), entities.path_point(me.id).facing);
    let is_sulking = me.settings.catches
        && Grip::of(me.settings.who).is_some()
        && matches!(phase, ChasePhase::GivenUp(_))
        && !is_in_tantrum(me, phase);
    match (ahead, is_sulking) {
        (Side::Left, true) => Side::Right,
        (Side::Right, true) => Side::Left,
        (ahead, false) => ahead,
    }
}

fn whole_box(me: EntityRef<'_, Pursuer>, painter: Painter<'_>) -> Rect {
    painter.moved(me.id, Pursuer::area(me, painter.world.level()))
}

/// Its box while it chases. Before and after, that shrinks to the figure's own size.
fn filled_box(me: EntityRef<'_, Pursuer>, phase: ChasePhase, painter: Painter<'_>) -> Rect {
    let whole = whole_box(me, painter);
    let inset =
        ((whole.size().width - FIGURE_SIDE).max(0) as f32 * (1.0 - phase.fury()) / 2.0) as i32;
    whole.grown(-inset).moved(0, inset)
}

/// The face of a fire or a storm keeps to the part of it that is nearest to the ghost.
fn face_centre(rect: Rect, face: Size, ghost: Point) -> Pixel {
    let (centre, size, ghost) = (rect.centre(), rect.size(), ghost.round());
    // A fire that is smaller than its face stands on the bottom of its box.
    let lift = (face.height - size.height).max(0) / 4;
    let [across, down] = [size.width - face.width, size.height - face.height]
        .map(|spare| (spare + TILE_PIXELS).max(0) / 2);
    let toward = |from: i32, to: i32, most: i32| from + (to - from).clamp(-most, most);
    Pixel::new(toward(centre.x, ghost.x, across), toward(centre.y, ghost.y, down) - lift)
}

/// One who has a light stands back, so that the lamp is where the light comes from.
fn feet(me: EntityRef<'_, Pursuer>, grip: Grip, phase: ChasePhase, painter: Painter<'_>) -> Pixel {
    let turned = painter.animations.eased_frame(painter.world, me.id) as i32;
    let steps = TURN_STEPS as i32;
    let back = me.light.map_or(0, |_| grip.reach * (steps - 2 * turned) / steps);
    let is_aloft = is_in_tantrum(me, phase) && (painter.animations.clock.0 / 6).is_multiple_of(2);
    painter.feet(me.id).offset(back, -2 * i32::from(is_aloft))
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;
    use crate::scene::painter::testing::frames_drawn;
    use crate::sim::testing::{Run, play};

    /// The ghost is out of its way.
    fn chase(settings: &str, ticks: u32) -> Run {
        let air = format!("{}\n", ".".repeat(60)).repeat(32);
        let level =
            format!("pursuer: {settings}\nP\n#\n{air}{}X\n{}", ".".repeat(25), "#".repeat(60));
        play(&level, &format!("none:{ticks}"))
    }

    const EVERYWHERE: Rect = Rect::new(Pixel::new(0, 0), Size::new(1000, 600));

    #[test]
    fn a_warden_waits_chases_stamps_and_turns_away() {
        let (warden, run) = (Costume::of(Figure::WhiteWarden), chase("right 5", 200));
        let seen = [0, 30, 90, 200].map(|tick| {
            let drawn = frames_drawn(&run.0[tick].world, EVERYWHERE);
            (drawn[0].art, drawn[0].facing.sign())
        });
        assert_eq!(
            seen,
            [(warden.idle, 1), (warden.moving, 1), (warden.reacting, 1), (warden.idle, -1)]
        );
    }

    #[test]
    fn whatever_catches_the_ghost_is_drawn_and_little_else() {
        for (who, size) in itertools::iproduct!(Figure::VARIANTS, [1, 2, 4, 9, 20]) {
            let run = chase(&format!("who {who}, size {size}, right 20"), 30);
            let hitbox = Rect::from(run.world().entities().hitbox(EntityId(0)).unwrap().aabb);
            let drawn = frames_drawn(run.world(), EVERYWHERE);
            let is_seen = |pixel| drawn.iter().any(|it| it.rect.grown(4).contains(pixel));
            assert!(hitbox.pixels().step_by(7).all(is_seen), "{who} {size}");
            let is_near =
                drawn.iter().all(|it| hitbox.grown(TILE_PIXELS).contains(it.rect.centre()));
            assert!(is_near || *who == "dragon", "{who} {size}");
        }
    }

    #[test]
    fn a_fire_that_has_given_up_dies_down_to_one_flame() {
        let run = chase("who fire, size 9, right 5", 120);
        let flames = [50, 120].map(|tick| frames_drawn(&run.0[tick].world, EVERYWHERE).len());
        assert!(flames[0] > 20 && flames[1] == 1, "{flames:?}");
    }

    #[test]
    fn no_figure_pops_in_at_the_edge_of_the_view() {
        for who in Figure::VARIANTS {
            let run = chase(&format!("who {who}, size 1, right 1"), 1);
            for whole in frames_drawn(run.world(), EVERYWHERE) {
                let Rect { left, top, right, bottom } = whole.rect;
                for corner in [Pixel::new(left, top), Pixel::new(right - 1, bottom - 1)] {
                    let glimpse = frames_drawn(run.world(), Rect::new(corner, Size::new(1, 1)));
                    assert!(glimpse.contains(&whole), "{who}");
                }
            }
        }
    }
}
