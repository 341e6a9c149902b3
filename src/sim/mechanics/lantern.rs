//! A lantern is picked up, carried, put down and thrown. It has weight, and comes home if lost.
//! Only a solid ghost can lift a bright one, and either form a dark one.

use super::*;
use crate::level::Glow;
use crate::sim::tuning::FALL_SPEED;

const SIZE: Vector = Vector::new(Fixed::pixels(8), Fixed::pixels(12));
/// Less than a tile's width with the lantern's own, so that it cannot be taken through a wall.
pub const REACH: Fixed = Fixed::pixels(8);
/// With [`GRAVITY`], two tiles up and six along.
const THROW_SPEED: Vector =
    Vector::new(Fixed::pixels_per_second(180), Fixed::pixels_per_second(-255));
const GRAVITY: Fixed = Fixed(68);
/// A checkpoint saves a lantern that lies this near. One further off may be lost, so it goes home.
const SAVED_WITHIN: Fixed = Fixed::pixels(160);

/// A lantern that is neither at home nor in the ghost's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LooseLantern {
    pub body: Body,
    pub speed: Vector,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LanternEvent {
    PickedUp,
    PutDown,
    Thrown,
    Splashed,
    LanternLost,
}

/// Where a thrown lantern would go.
pub struct ThrowPath {
    /// After each tick, until it lands.
    pub centres: Vec<Vector>,
    pub is_lost: bool,
}

impl Rules for Lantern {
    type State = Never;
    type Event = LanternEvent;
    const ASSUMPTION: Assumption = Assumption::PortableLight;

    fn hitbox(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<Hitbox> {
        Some(Hitbox { aabb: entities.lantern_box(me.id), kind: HitboxKind::Trigger })
    }
}

/// Moves the lanterns that have left home, wherever they are, and answers Use.
pub fn update(tick: &mut Tick<'_>) {
    for (id, before) in tick.state.loose.clone().iter() {
        let Some(now) = before.fly(&tick.entities().solids(Form::Solid)) else {
            tick.state.loose.remove(id);
            emit(id, LanternEvent::LanternLost, tick);
            continue;
        };
        tick.state.loose.set(id, now);
        let stage = tick.stage;
        if now.is_afloat(stage) && !before.is_afloat(stage) {
            emit(id, LanternEvent::Splashed, tick);
        }
        for other in stage
            .touching(now.body.aabb())
            .filter(|&other| !stage.bounds(other).overlaps(before.body.aabb()))
        {
            dispatch!(stage, other, |me| Rules::on_touch(me, Contact::LanternEnters, tick));
        }
        if now.speed == Vector::default() {
            tick.apply_weight(now.body.aabb());
        }
    }
    if tick.controls.presses(Button::Use) {
        use_hands(tick);
    }
}

fn use_hands(tick: &mut Tick<'_>) {
    if let Some(id) = tick.state.carried {
        // A spirit can take a dark lantern into a grate, but cannot leave it there.
        let entities = tick.entities();
        if !entities.solids(Form::Solid).has_room_for(entities.lantern_box(id)) {
            return;
        }
        tick.state.carried = None;
        let toward = tick.controls.steering().filter(|_| !tick.controls.holds(Button::Down));
        let loose = LooseLantern::from_hands(tick.player, toward);
        tick.state.loose.set(id, loose);
        let is_thrown = loose.speed != Vector::default();
        emit(id, if is_thrown { LanternEvent::Thrown } else { LanternEvent::PutDown }, tick);
    } else if let Some(id) = tick.entities().lantern_in_reach(tick.player) {
        tick.state.loose.remove(id);
        tick.state.carried = Some(id);
        emit(id, LanternEvent::PickedUp, tick);
    }
}

pub fn drop_if_too_heavy(tick: &mut Tick<'_>) {
    if let Some(id) = tick.state.drop_heavy_lantern(tick.player, tick.stage) {
        emit(id, LanternEvent::PutDown, tick);
    }
}

impl LevelState {
    /// Shade can turn a ghost that has a bright lantern in hand, and a spirit cannot hold one.
    pub fn drop_heavy_lantern(&mut self, player: &Player, stage: &Stage) -> Option<EntityId> {
        let id = self.carried.take_if(|&mut id| !can_lift(player, id, stage))?;
        self.loose.set(id, LooseLantern::from_hands(player, None));
        Some(id)
    }
}

fn can_lift(player: &Player, id: EntityId, stage: &Stage) -> bool {
    player.form == Form::Solid || stage.entity(id).glow == Glow::Shade
}

fn emit(id: EntityId, event: LanternEvent, tick: &mut Tick<'_>) {
    tick.events.push(Event::Entity(id, AnyEvent::Lantern(event)));
}

impl World {
    /// Of the lantern in hand, if it were thrown now, the way that the ghost faces.
    pub fn throw_path(&self) -> Option<ThrowPath> {
        /// Longer than a fall from the top of the view to its bottom.
        const LONGEST: u32 = 150;
        self.state().carried?;
        let (now, mut centres) = (self.entities(), Vec::new());
        let mut lantern = LooseLantern::from_hands(self.player(), Some(self.player().facing));
        // The throw is made in the next tick, and the flight begins in the one after.
        for ahead in 2..LONGEST {
            let entities = Entities { clock: Ticks(now.clock.0 + ahead), ..now };
            let Some(next) = lantern.fly(&entities.solids(Form::Solid)) else {
                return Some(ThrowPath { centres, is_lost: true });
            };
            lantern = next;
            centres.push(lantern.body.aabb().centre());
            let has_landed = entities.solids(Form::Solid).support(lantern.body.aabb());
            if has_landed && lantern.speed == Vector::default() || lantern.is_afloat(now.stage) {
                break;
            }
        }
        Some(ThrowPath { centres, is_lost: false })
    }
}

impl Entities<'_> {
    pub fn is_at_home(&self, id: EntityId) -> bool {
        self.state.carried != Some(id) && !self.state.loose.contains(id)
    }

    /// A carried lantern is inside the ghost's box, so that it is never in a wall when let go.
    pub fn lantern_box(&self, id: EntityId) -> Aabb {
        let holder = if self.state.carried == Some(id) {
            self.ghost
        } else {
            Aabb::of_cell(self.stage.entity(id).cell)
        };
        let held = Body::standing_at(holder.bottom_centre(), SIZE);
        self.state.loose.get(id).map_or(held, |loose| loose.body).aabb()
    }

    pub fn lantern_in_reach(&self, player: &Player) -> Option<EntityId> {
        let at_home = self.stage.near(player.centre()).lights.iter().copied();
        let lanterns = at_home.filter(|&id| self.stage.entity(id).is(EntityKind::Lantern));
        let reach = player.body.aabb().grown(REACH, REACH);
        let mut candidates =
            self.state.loose.keys().chain(lanterns).filter(|&id| can_lift(player, id, self.stage));
        candidates.find(|&id| self.lantern_box(id).overlaps(reach))
    }
}

impl LooseLantern {
    /// Whether a checkpoint saves it where it lies: near the checkpoint, or on a plate.
    pub fn is_saved_by(self, checkpoint: EntityId, stage: &Stage) -> bool {
        stage.bounds(checkpoint).grown(SAVED_WITHIN, SAVED_WITHIN).overlaps(self.body.aabb())
            || self.is_on_a_plate(stage)
    }

    pub fn is_on_a_plate(self, stage: &Stage) -> bool {
        stage.touching(self.body.aabb()).any(|id| stage.entity(id).is(EntityKind::Plate))
    }

    pub fn is_afloat(self, stage: &Stage) -> bool {
        water::is_afloat(&stage.level, self.body.aabb())
    }

    /// One that a current holds against a bank keeps its speed, but goes nowhere.
    pub fn is_still(self, entities: Entities<'_>) -> bool {
        self.speed == Vector::default()
            || self.is_afloat(entities.stage)
                && self.fly(&entities.solids(Form::Solid)) == Some(self)
    }

    /// Thrown toward a side, or else put down.
    fn from_hands(player: &Player, toward: Option<Side>) -> Self {
        let thrown = |side: Side| Vector::new(THROW_SPEED.x * side.sign(), THROW_SPEED.y);
        let speed = toward.map(thrown).unwrap_or_default();
        Self { body: Body::standing_at(player.body.aabb().bottom_centre(), SIZE), speed }
    }

    /// The lantern a tick later. `None` if it is lost: crushed, in spikes or down a pit.
    fn fly(mut self, solids: &Solids<'_>) -> Option<Self> {
        riding::carry(&mut self.body, solids).ok()?;
        if self.body.step(Axis::X, self.speed.x, solids).is_some() {
            self.speed.x = Fixed::ZERO;
        }
        if self.is_afloat(solids.entities.stage) {
            self.speed = water::float(&mut self.body, solids);
        } else {
            self.fall(solids);
        }
        let (level, aabb) = (&solids.entities.stage.level, self.body.aabb());
        (!hazard::touches_spikes(level, aabb) && !hazard::is_in_pit(level, aabb.centre().y))
            .then_some(self)
    }

    fn fall(&mut self, solids: &Solids<'_>) {
        self.speed.y = self.speed.y.approach(FALL_SPEED, GRAVITY);
        if self.body.step(Axis::Y, self.speed.y, solids).is_some() {
            // It stops dead where it lands, so that a throw can be aimed at a plate.
            self.speed.x = if self.speed.y > Fixed::ZERO { Fixed::ZERO } else { self.speed.x };
            self.speed.y = Fixed::ZERO;
        }
    }
}
