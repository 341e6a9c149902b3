//! The second part of a mechanic: what it does in play.

use std::fmt::Debug;
use std::hash::Hash;

use super::{Aabb, Entities, EntityId, PathPoint, Player, Tick, Ticks, Vector, patrol};
use crate::level::{Entity, Level};

/// Implemented for each type in `level/mechanics`. The hooks are in the order in which a tick calls
/// them, and each is called for one entity after another in reading order.
#[expect(unused_variables, reason = "the names say what each hook is given")]
pub trait Rules: Sized {
    /// What one entity can remember: see [`Tick::set_state`]. Checkpoints, rewinding, replay
    /// checksums and the solver all take it from here. Use [`Never`] for none.
    type State: Copy + Debug + Eq + Hash;
    /// What can happen to it: see [`Tick::emit`]. Its name is what `piao trace` prints.
    type Event: Copy + Debug + Eq + Into<&'static str>;
    /// What the solver's proofs may assume of it. Claiming too much makes `unbeatable` false.
    const ASSUMPTION: Assumption;
    /// Whether its hitbox is a moving solid, which carries and pushes other bodies.
    const IS_PLATFORM: bool = false;
    /// For a listener that the ghost races: a checkpoint that is taken again keeps what it first
    /// saved of it. Otherwise coming back late would save a race that is already lost.
    const KEEPS_FIRST_SAVE: bool = false;

    /// While it has a state, wherever the ghost is. `age` is the time since that was set.
    fn update_state(me: EntityRef<'_, Self>, age: Ticks, tick: &mut Tick<'_>) {}

    /// While the ghost is near, which is at least within a tile of its bounds.
    fn update_nearby(me: EntityRef<'_, Self>, tick: &mut Tick<'_>) {}

    /// The ghost is about to turn solid in its light.
    fn on_ghost_lit(me: EntityRef<'_, Self>, tick: &mut Tick<'_>) {}

    /// The ghost is near, and about to move. This is the place to push it or change its speed.
    fn before_move(me: EntityRef<'_, Self>, tick: &mut Tick<'_>) {}

    /// The ghost has moved to within its bounds, and was `arriving` before anything here acted on it.
    fn on_collide(me: EntityRef<'_, Self>, arriving: &Player, tick: &mut Tick<'_>) {}

    /// The ghost, or a lantern out of its hands, is within its bounds.
    fn on_touch(me: EntityRef<'_, Self>, contact: Contact, tick: &mut Tick<'_>) {}

    /// A `body` with weight is near, and not on its way up: a solid ghost, or a loose lantern at rest.
    fn on_weight(me: EntityRef<'_, Self>, body: Aabb, tick: &mut Tick<'_>) {}

    /// For one that [`Rules::is_listening`]: in every tick, wherever the ghost is.
    fn follow_link(me: EntityRef<'_, Self>, is_on: bool, tick: &mut Tick<'_>) {}

    /// Whether it must act when its link changes. One that only looks at its link need not.
    fn is_listening(me: EntityRef<'_, Self>) -> bool {
        false
    }

    /// For one that was saved with a state: a new state to have instead when the ghost comes back.
    fn restarted(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<Self::State> {
        None
    }

    /// How far ahead of the level's clock it is in its cycle.
    fn cycle_shift(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Ticks {
        Ticks::ZERO
    }

    /// Where it is on its path. Riding and drawing also ask this of the tick before.
    fn path_point(me: EntityRef<'_, Self>, entities: Entities<'_>) -> PathPoint {
        let clock = Ticks(entities.clock.0 + Self::cycle_shift(me, entities).0);
        patrol::point(&me, patrol::cycle_phase(&me, clock))
    }

    /// What it can touch from its own cell. Its bounds are this, with its light and its path.
    fn area(me: EntityRef<'_, Self>, level: &Level) -> Aabb {
        Aabb::of_region(me.region)
    }

    /// Where it is just now, and what touching it does.
    fn hitbox(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<Hitbox> {
        let aabb = Self::area(me, &entities.stage.level).moved(entities.path_offset(me.id));
        let is_block = me.kind().tile().is_obstacle();
        Some(Hitbox { aabb, kind: if is_block { HitboxKind::Solid } else { HitboxKind::Trigger } })
    }

    /// For an entity whose tile is a block or a door: whether it is there just now.
    fn is_solid(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        true
    }

    /// Whether it holds its link on. Asked only while it has a state.
    fn is_pressed(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        false
    }

    /// Where its light is while it is in its own cell.
    fn light_origin(me: EntityRef<'_, Self>) -> Vector {
        Aabb::of_cell(me.cell).centre()
    }

    /// Whether its light, if it has one, is on.
    fn is_shining(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        true
    }

    /// What the proofs may assume of an [`Assumption::FixedLight`].
    fn when_lit(me: EntityRef<'_, Self>) -> WhenLit {
        WhenLit::Sometimes
    }

    /// How much of its present state checkpoints and the solver need. The default is always right.
    fn persistence(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Persistence {
        Persistence::Timed
    }
}

/// One entity, with its mechanic's own settings.
#[derive(derive_more::Deref)]
pub struct EntityRef<'a, M> {
    pub id: EntityId,
    #[deref(forward)]
    pub entity: &'a Entity,
    pub settings: &'a M,
}

impl<M> Clone for EntityRef<'_, M> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<M> Copy for EntityRef<'_, M> {}

/// The state or the events of a mechanic that has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
pub enum Never {}

/// What the solver's proofs may assume of a tile or an entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// It never moves the ghost, and stops it only as its tile's `Collision` says. Any light or
    /// shade that it has may be on or off anywhere within its bounds.
    Passive,
    /// Passive, and its light stays in its cell.
    FixedLight,
    /// Passive, but its light can be taken anywhere.
    PortableLight,
    /// Passive, but it may kill the ghost anywhere within its bounds.
    Deadly,
    /// Within a tile and a half of it, anything may happen to the ghost. The speed that it leaves
    /// with must be no more than its own top speed sideways, or a bell's upward.
    Dynamic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum WhenLit {
    Never,
    Sometimes,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Persistence {
    /// Checkpoints save it, and the solver tells its ages apart.
    Timed,
    /// Checkpoints save it, and its age never matters.
    Permanent,
    /// Checkpoints save it, but it changes only what is seen and heard.
    Cosmetic,
    /// It soon passes, so checkpoints drop it, and the solver heeds it only near the ghost.
    Transient,
    /// The same, but its age never matters.
    Local,
}

impl Persistence {
    pub fn is_saved(self) -> bool {
        !matches!(self, Self::Transient | Self::Local)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hitbox {
    pub aabb: Aabb,
    pub kind: HitboxKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitboxKind {
    Trigger,
    Solid,
    /// The ghost does not appear while one is in its way.
    Deadly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// The ghost was outside when the tick began.
    GhostEnters,
    GhostStays,
    LanternEnters,
}
