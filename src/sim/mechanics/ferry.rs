//! A ferry leaves when it is boarded, and comes to the stop where the ghost waits for it. One with
//! a link goes to its far end while that is on, and otherwise home.

use super::*;
use crate::level::{Direction, Level, Tile, TilesPerSecond};

/// A ghost this near a stop is waiting there.
const CALL_DISTANCE: Fixed = Fixed(6 * TILE.0);
/// A ghost this far over the deck has only jumped, and is still aboard.
const HEADROOM: Fixed = Fixed(5 * TILE.0);
/// An empty ferry goes at least this fast, so that nobody waits long.
const EMPTY_SPEED: TilesPerSecond = TilesPerSecond(16);
/// An empty ferry stops this far short of a ghost that is in its way.
const CLEARANCE: Fixed = Fixed::pixels(24);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Voyage {
    trip: Trip,
    load: Load,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Load {
    #[default]
    Empty,
    /// It does not leave again until its passenger has got off.
    Laden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "ferry_")]
pub enum FerryEvent {
    Left,
    Called,
    Arrived,
}

impl Rules for Ferry {
    type State = Voyage;
    type Event = FerryEvent;
    const IS_PLATFORM: bool = true;
    const KEEPS_FIRST_SAVE: bool = true;
    const ASSUMPTION: Assumption = Assumption::Dynamic;

    fn update_state(me: EntityRef<'_, Self>, age: Ticks, tick: &mut Tick<'_>) {
        let trip = FerryStatus::of(me, tick.entities()).voyage.trip;
        if trip.is_over(age) && !trip.is_over(Ticks(age.0.saturating_sub(1))) {
            tick.emit(me, FerryEvent::Arrived);
        }
    }

    /// A solid ghost that hops on the deck comes down on it again, and not in the water behind.
    fn before_move(me: EntityRef<'_, Self>, tick: &mut Tick<'_>) {
        let (now, body) = (tick.entities(), tick.player.body.aabb());
        let [from, to] = [now.a_tick_ago(), now].map(|entities| entities.platform_box(me.id));
        let is_hopping = tick.player.form == Form::Solid
            && FerryStatus::of(me, now).voyage.load == Load::Laden
            && is_aboard(to, body)
            && body.bottom < to.top
            && is_open_below(body, to, &tick.stage.level);
        if is_hopping {
            tick.with_solids(|ghost, solids, _| {
                ghost.body.step(Axis::X, to.left - from.left, solids)
            });
        }
    }

    fn on_touch(me: EntityRef<'_, Self>, contact: Contact, tick: &mut Tick<'_>) {
        if me.link.is_some() || contact == Contact::LanternEnters {
            return;
        }
        let status = FerryStatus::of(me, tick.entities());
        match next_order(me, status, tick.player) {
            Some(Order::Carry(to)) => set_off(me, status.place, to, Load::Laden, tick),
            Some(Order::Fetch(to)) => set_off(me, status.place, to, Load::Empty, tick),
            Some(Order::Wait) => set_off(me, status.place, status.place, Load::Empty, tick),
            None => {}
        }
    }

    fn is_listening(me: EntityRef<'_, Self>) -> bool {
        me.link.is_some()
    }

    fn follow_link(me: EntityRef<'_, Self>, is_on: bool, tick: &mut Tick<'_>) {
        let FerryStatus { voyage, place, .. } = FerryStatus::of(me, tick.entities());
        let end = if is_on { Route(&me.path).length() } else { Fixed::ZERO };
        if voyage.trip.to != end {
            set_off(me, place, end, Load::Laden, tick);
        }
    }

    fn area(me: EntityRef<'_, Self>, _: &Level) -> Aabb {
        let cells = Aabb::of_region(me.region);
        match me.link {
            Some(_) => Aabb { top: cells.top - HEADROOM, ..cells },
            None => cells.grown(CALL_DISTANCE, CALL_DISTANCE),
        }
    }

    fn path_point(me: EntityRef<'_, Self>, entities: Entities<'_>) -> PathPoint {
        Route(&me.path).point(FerryStatus::of(me, entities).place)
    }

    fn hitbox(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<Hitbox> {
        Some(Hitbox {
            aabb: deck_at(me, FerryStatus::of(me, entities).place),
            kind: HitboxKind::Solid,
        })
    }

    fn light_origin(me: EntityRef<'_, Self>) -> Vector {
        platform::masthead(me.region)
    }

    /// After a death, one with no link is at home, and comes when it is needed.
    fn persistence(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Persistence {
        match (me.link, FerryStatus::of(me, entities).is_moving) {
            (Some(_), true) => Persistence::Timed,
            (Some(_), false) => Persistence::Permanent,
            (None, true) => Persistence::Transient,
            (None, false) => Persistence::Local,
        }
    }
}

#[derive(Clone, Copy)]
pub struct FerryStatus {
    voyage: Voyage,
    place: Fixed,
    pub is_moving: bool,
}

impl FerryStatus {
    pub fn of(me: EntityRef<'_, Ferry>, entities: Entities<'_>) -> Self {
        let voyage = entities.state_of(me).unwrap_or_default();
        let age = entities.age(me.id).unwrap_or_default();
        Self { voyage, place: voyage.trip.place(age), is_moving: !voyage.trip.is_over(age) }
    }
}

/// A change of course, to a place on its route.
enum Order {
    Carry(Fixed),
    Fetch(Fixed),
    Wait,
}

/// What a ferry with no link does about the ghost. `None` if it carries on as it is.
fn next_order(me: EntityRef<'_, Ferry>, status: FerryStatus, ghost: &Player) -> Option<Order> {
    let FerryStatus { voyage: Voyage { trip, load }, place, is_moving } = status;
    let (deck, body) = (deck_at(me, place), ghost.body.aabb());
    let has_boarded = body.stands_on(deck) && (deck.left..=deck.right).contains(&ghost.centre().x);
    let call = || called_to(me, status, ghost).map(Order::Fetch);
    match load {
        Load::Empty if has_boarded => {
            let end = Route(&me.path).length();
            Some(Order::Carry(if trip.to == end { Fixed::ZERO } else { end }))
        }
        Load::Empty if is_in_the_way(me, place, trip.to, body) => Some(Order::Wait),
        _ if is_aboard(deck, body) => None,
        Load::Empty => call(),
        Load::Laden => call().or((!is_moving).then_some(Order::Wait)),
    }
}

fn set_off(me: EntityRef<'_, Ferry>, from: Fixed, to: Fixed, load: Load, tick: &mut Tick<'_>) {
    let (speed, event) = match load {
        Load::Laden => (me.settings.speed, FerryEvent::Left),
        Load::Empty => (me.settings.speed.max(EMPTY_SPEED), FerryEvent::Called),
    };
    tick.set_state(me, Voyage { trip: Trip::new(from, to, speed), load });
    if from != to {
        tick.emit(me, event);
    }
}

/// The stop where the ghost is waiting, unless the ferry is on its way there. One that is passing
/// close by carries on, since the ghost may mean to board it again.
fn called_to(me: EntityRef<'_, Ferry>, status: FerryStatus, ghost: &Player) -> Option<Fixed> {
    let home = platform::deck(me.region);
    let distances = Route(&me.path)
        .stops()
        .map(|(stop, offset)| (home.moved(offset).distance_to(ghost.centre()), stop));
    // The two ends of a loop are equally near.
    let (distance, stop) =
        distances.min_by_key(|&(away, stop)| (away, (stop - status.place).abs()))?;
    let is_waiting = ghost.jump.state == JumpState::Grounded || ghost.form == Form::Spirit;
    let is_passing =
        status.is_moving && deck_at(me, status.place).distance_to(ghost.centre()) <= CALL_DISTANCE;
    let is_needed = is_waiting && distance <= CALL_DISTANCE && stop != status.voyage.trip.to;
    (is_needed && !is_passing && !is_in_the_way(me, status.place, stop, ghost.body.aabb()))
        .then_some(stop)
}

fn is_in_the_way(me: EntityRef<'_, Ferry>, from: Fixed, to: Fixed, body: Aabb) -> bool {
    let deck = deck_at(me, from);
    let swept = deck.union(deck_at(me, from.approach(to, CLEARANCE)));
    // A deck that rises under the ghost only lifts it.
    let is_above = deck.gap_to(body, Direction::Up) >= Fixed::ZERO;
    from != to && !is_above && swept.overlaps(body)
}

fn is_aboard(deck: Aabb, body: Aabb) -> bool {
    deck.union(deck.shifted(Fixed::ZERO, -HEADROOM)).overlaps(body)
}

/// Whether there is no floor between the two, as there is when the ghost runs over a bridge.
fn is_open_below(body: Aabb, deck: Aabb, level: &Level) -> bool {
    let between = Aabb { top: body.bottom, bottom: deck.top, ..body };
    between.cells().all(|cell| level.tile(cell) == Tile::Water || !level.tile(cell).is_floor())
}

fn deck_at(me: EntityRef<'_, Ferry>, place: Fixed) -> Aabb {
    platform::deck(me.region).moved(Route(&me.path).point(place).offset)
}
