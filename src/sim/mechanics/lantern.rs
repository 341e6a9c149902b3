//! A lantern is picked up, carried, put down and thrown. It has weight, and comes home if lost.

use super::*;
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
    LanternLost,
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
    if let Some(id) = tick.state.carried.take() {
        let loose = LooseLantern::from_hands(tick.player, tick.controls);
        tick.state.loose.set(id, loose);
        let is_thrown = loose.speed != Vector::default();
        emit(id, if is_thrown { LanternEvent::Thrown } else { LanternEvent::PutDown }, tick);
    } else if let Some(id) = tick.entities().lantern_in_reach(tick.player) {
        tick.state.loose.remove(id);
        tick.state.carried = Some(id);
        emit(id, LanternEvent::PickedUp, tick);
    }
}

fn emit(id: EntityId, event: LanternEvent, tick: &mut Tick<'_>) {
    tick.events.push(Event::Entity(id, AnyEvent::Lantern(event)));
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
            self.state.loose.keys().chain(lanterns).filter(|_| player.form == Form::Solid);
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

    /// Thrown if the ghost is steering, and otherwise put down.
    fn from_hands(player: &Player, controls: Controls) -> Self {
        let speed = match controls.steering() {
            Some(side) if !controls.holds(Button::Down) => {
                Vector::new(THROW_SPEED.x * side.sign(), THROW_SPEED.y)
            }
            _ => Vector::default(),
        };
        Self { body: Body::standing_at(player.body.aabb().bottom_centre(), SIZE), speed }
    }

    /// The lantern a tick later. `None` if it is lost: crushed, in spikes or down a pit.
    fn fly(mut self, solids: &Solids<'_>) -> Option<Self> {
        riding::carry(&mut self.body, solids).ok()?;
        if self.body.step(Axis::X, self.speed.x, solids).is_some() {
            self.speed.x = Fixed::ZERO;
        }
        self.speed.y = self.speed.y.approach(FALL_SPEED, GRAVITY);
        if self.body.step(Axis::Y, self.speed.y, solids).is_some() {
            // It stops dead where it lands, so that a throw can be aimed at a plate.
            self.speed.x = if self.speed.y > Fixed::ZERO { Fixed::ZERO } else { self.speed.x };
            self.speed.y = Fixed::ZERO;
        }
        let (level, aabb) = (&solids.entities.stage.level, self.body.aabb());
        (!hazard::touches_spikes(level, aabb) && !hazard::is_in_pit(level, aabb.centre().y))
            .then_some(self)
    }
}
