//! Finds the places where the ghost appears and then dies with no key pressed.

use super::conditions::{Condition, Conditions, restart_pursuers};
use super::{Findings, SpawnId, WORK, snapshot_at};
use crate::level::{Direction, SpawnRisk, Tile};
use crate::sim::dead_end::{Flow, Work};
use crate::sim::mechanics::AnyEvent;
use crate::sim::mechanics::pursuer::PursuerEvent;
use crate::sim::tuning::SPAWN_GRACE;
use crate::sim::world::safe_moment::wait_until_safe;
use crate::sim::world::saves::Snapshot;
use crate::sim::{
    Aabb, Assumption, Buttons, Entities, EntityId, Event, Fixed, JumpState, Phase, Stage, TILE,
    Ticks, Vector, World, hazard,
};

/// A tick costs about as much as looking at this many entities, besides those that are near.
const TICK_WORK: usize = 8;
/// A ghost that is in calm air for longer has had time to save itself.
const LONGEST_FALL: Ticks = Ticks(180);
/// A spirit cannot fly against the wind, but the wind may take it round and round.
const LONGEST_RIDE: Ticks = Ticks(1800);

impl Findings {
    /// Every place is tried at one phase of the clock before any is tried at the next.
    pub(super) fn add_deaths(&mut self, start: &World, checkpoints: &[SpawnId]) {
        let mut test = IdleTest { start, conditions: Conditions::of(start.stage()), work: WORK };
        let mut pending = [&[None], checkpoints].concat();
        for clock in phases(start.stage()) {
            for id in std::mem::take(&mut pending) {
                match test.in_every_condition(id, clock) {
                    Flow::Continue(Outcome::Risky(risk)) => {
                        self.risks.insert(id, risk);
                    }
                    // The start is only ever seen at the first phase.
                    Flow::Continue(Outcome::SafeForNow) if id.is_some() => pending.push(id),
                    Flow::Continue(_) => {}
                    Flow::Break(_) => {
                        self.untested.insert(id);
                    }
                }
            }
        }
    }
}

/// Every tick of the level's cycle, in an order that spreads the first few over all of it.
fn phases(stage: &Stage) -> impl Iterator<Item = Ticks> {
    /// Prime, and so sharing no factor with any cycle.
    const STRIDE: u32 = 557;
    let cycle = stage.cycle().map_or(1, |cycle| cycle.0);
    (0..cycle).map(move |index| Ticks(index * STRIDE % cycle))
}

enum Outcome {
    Risky(SpawnRisk),
    /// Another phase of the clock may end otherwise.
    SafeForNow,
    AlwaysSafe,
}

struct IdleTest<'a> {
    start: &'a World,
    conditions: Conditions<'a>,
    work: Work,
}

impl IdleTest<'_> {
    /// Tries each combination of the conditions that matter. Which do is only found out on the way,
    /// since one open gate lets the ghost fall to the next.
    fn in_every_condition(&mut self, id: SpawnId, clock: Ticks) -> Flow<Outcome> {
        let mut outcome = Outcome::AlwaysSafe;
        // Each save is listed with the conditions that are already settled in it, one way or the other.
        let mut stack = vec![(snapshot_at(id, clock), Vec::new())];
        while let Some((save, mut met)) = stack.pop() {
            let settled = met.len();
            match self.idle(save.clone(), &mut met)? {
                risky @ Outcome::Risky(_) => return Flow::Continue(risky),
                Outcome::SafeForNow => outcome = Outcome::SafeForNow,
                Outcome::AlwaysSafe => {}
            }
            // The start has no other state than the first.
            for index in (settled..met.len()).filter(|_| id.is_some()) {
                self.work.spend(met.len())?;
                let mut changed = save.clone();
                self.conditions.apply(met[index], &mut changed);
                stack.push((changed, met[..=index].to_vec()));
            }
        }
        Flow::Continue(outcome)
    }

    /// What comes of pressing nothing until the grace is over and the ghost has come to rest.
    /// The conditions that could have changed that are added to `met`.
    fn idle(&mut self, mut save: Snapshot, met: &mut Vec<Condition>) -> Flow<Outcome> {
        let stage = self.start.stage();
        let mut world = self.start.clone();
        world.restore(&save);
        if hazard::touches_spikes(&stage.level, world.player.hurt_box()) {
            return Flow::Continue(Outcome::Risky(SpawnRisk::Spikes));
        }
        let around = world.player.body.aabb().grown(Fixed::PIXEL, Fixed::PIXEL);
        let near = stage.touching(around).filter(|&id| may_disturb(id, around, world.entities()));
        let movers = near.count();
        let stays_put = movers == 0 && is_on_firm_ground(world.entities());
        if stays_put && stage.touching(around).all(|id| stage.assumption(id) != Assumption::Deadly)
        {
            return Flow::Continue(Outcome::AlwaysSafe);
        }
        self.work.spend(movers * SPAWN_GRACE.0 as usize + stage.listeners().len())?;
        if save.state.checkpoint.is_some() {
            restart_pursuers(&mut save, stage);
        }
        let is_blocked = wait_until_safe(save.entities(stage)).is_none();
        save.skip_to_safe_moment(stage);
        world.restore(&save);
        let outcome = self.fall(world, met)?;
        Flow::Continue(match outcome {
            Outcome::Risky(_) => outcome,
            _ if is_blocked => Outcome::Risky(SpawnRisk::InPlatform),
            // A pursuer takes no notice of the clock's phase.
            _ if stays_put => Outcome::AlwaysSafe,
            _ => outcome,
        })
    }

    fn fall(&mut self, mut world: World, met: &mut Vec<Condition>) -> Flow<Outcome> {
        let stage = self.start.stage();
        let (mut outcome, mut in_calm) = (Outcome::AlwaysSafe, Ticks::ZERO);
        let (is_at_start, mut in_control) = (world.state.checkpoint.is_none(), Ticks::ZERO);
        while in_control < LONGEST_RIDE {
            let before = world.player;
            let entities = stage.near(before.centre()).entities.len() + stage.listeners().len();
            self.work.spend(TICK_WORK + entities + met.len())?;
            // No tick takes the ghost further than this.
            let near = Vec::from_iter(stage.touching(before.body.aabb().grown(TILE, TILE)));
            if near.iter().any(|&id| stage.entity(id).cycle.is_some()) {
                outcome = Outcome::SafeForNow;
            }
            let lantern = self.conditions.of_form(before.form);
            let links = near.iter().filter_map(|&id| self.conditions.of_entity(id));
            for condition in links.chain(lantern) {
                if !met.contains(&condition) {
                    met.push(condition);
                }
            }

            let events = if world.is_in_cutscene() {
                world.tick_cutscene()
            } else {
                in_control.count_up();
                world.tick(Buttons::empty())
            };
            if events.contains(&Event::Died) {
                return Flow::Continue(match cause_of_death(&world, &events) {
                    // In any chase, a ghost that goes on waiting is caught.
                    SpawnRisk::Caught if in_control > SPAWN_GRACE => outcome,
                    risk => Outcome::Risky(risk),
                });
            }
            // A scene at a checkpoint was played when the ghost first came there.
            if !is_at_start {
                world.state.cutscene = Default::default();
            }
            let ghost = world.player;
            if !ghost.in_wind && !world.is_in_cutscene() {
                in_calm.count_up();
            }
            let is_at_rest = match ghost.in_wind {
                true => ghost.body == before.body,
                false => ghost.jump.state == JumpState::Grounded && ghost.speed.x == Fixed::ZERO,
            };
            let is_safe = is_at_rest && in_control >= SPAWN_GRACE || in_calm >= LONGEST_FALL;
            if is_safe || world.phase == Phase::Won {
                break;
            }
        }
        Flow::Continue(outcome)
    }
}

fn is_on_firm_ground(entities: Entities<'_>) -> bool {
    let (level, cell) = (&entities.stage.level, entities.ghost.first_cell());
    matches!(level.tile(cell.next(Direction::Down)), Tile::Brick | Tile::Ledge)
        && !matches!(level.tile(cell), Tile::Wind(_))
}

/// An entity's bounds take in its light, which disturbs nothing, so this goes by its box.
fn may_disturb(id: EntityId, space: Aabb, entities: Entities<'_>) -> bool {
    let is_dynamic = entities.stage.assumption(id) == Assumption::Dynamic;
    entities.hitbox(id).filter(|_| is_dynamic).is_some_and(|hitbox| {
        let at_home = hitbox.aabb.moved(Vector::default() - entities.path_offset(id));
        let ends = entities.stage.entity(id).path.iter().map(|&end| at_home.moved(end.into()));
        ends.fold(at_home, Aabb::union).overlaps(space)
    })
}

fn cause_of_death(world: &World, events: &[Event]) -> SpawnRisk {
    let is_caught =
        |event: &Event| matches!(event, Event::Entity(_, AnyEvent::Pursuer(PursuerEvent::Caught)));
    if events.contains(&Event::Crushed) {
        SpawnRisk::Crushed
    } else if events.contains(&Event::Drowned) {
        SpawnRisk::Drowned
    } else if hazard::is_in_pit(world.level(), world.player.centre().y) {
        SpawnRisk::Pit
    } else if hazard::touches_spikes(world.level(), world.player.hurt_box()) {
        SpawnRisk::Spikes
    } else if events.iter().any(is_caught) {
        SpawnRisk::Caught
    } else {
        SpawnRisk::Bat
    }
}
