//! The steps of one tick, and all that a mechanic may change in them.

use super::mechanics::{Registered, dispatch, lantern};
use super::riding::{self, Crushed};
use super::{
    Aabb, Button, Contact, Controls, Entities, EntityId, EntityRef, Event, Fixed, Form, JumpState,
    Ledges, LevelState, Player, Rules, Solids, Stage, Ticks, TimedState, umbrella, water, wind,
};
use crate::level::Glow;

pub struct Tick<'a> {
    pub stage: &'a Stage,
    pub state: &'a mut LevelState,
    pub player: &'a mut Player,
    pub clock: Ticks,
    pub controls: Controls,
    pub events: &'a mut Vec<Event>,
    /// The ghost's box when the tick began.
    pub ghost_before: Aabb,
    /// Set it to kill the ghost at the end of the tick, unless it wins or is invulnerable.
    pub is_hurt: bool,
    /// No lantern has been in hand in this tick, so Use is left for something else.
    pub has_free_hands: bool,
    pub reached_checkpoint: Option<EntityId>,
}

impl Tick<'_> {
    pub fn entities(&self) -> Entities<'_> {
        let ghost = self.player.body.aabb();
        Entities { stage: self.stage, state: self.state, clock: self.clock, ghost }
    }

    /// Its age starts again from 0, even if the state is the same.
    pub fn set_state<M: Registered>(&mut self, me: EntityRef<'_, M>, state: M::State) {
        self.state.entities.set(me.id, TimedState::new(M::wrap_state(state), self.clock));
    }

    pub fn clear_state<M>(&mut self, me: EntityRef<'_, M>) {
        self.state.entities.remove(me.id);
    }

    pub fn emit<M: Registered>(&mut self, me: EntityRef<'_, M>, event: M::Event) {
        self.events.push(Event::Entity(me.id, M::wrap_event(event)));
    }

    /// Lends the ghost together with what stops it, as [`Body::step`](super::body::Body::step) needs.
    pub fn with_solids<T>(
        &mut self,
        act: impl FnOnce(&mut Player, &Solids<'_>, &mut Vec<Event>) -> T,
    ) -> T {
        // Gates go by where the ghost began the tick, so that none opens or shuts during its move.
        let entities = Entities {
            stage: self.stage,
            state: self.state,
            clock: self.clock,
            ghost: self.ghost_before,
        };
        let ledges =
            if self.controls.holds(Button::Down) { Ledges::DropThrough } else { Ledges::Carry };
        let solids = Solids { ledges, ..entities.solids(self.player.form) };
        act(self.player, &solids, self.events)
    }

    /// What entities do by themselves, before the ghost moves.
    pub(super) fn update_entities(&mut self) {
        for (id, timed) in self.state.entities.clone().iter() {
            let age = timed.age(self.clock);
            dispatch!(self.stage, id, |me| Rules::update_state(me, age, self));
        }
        let carried = self.state.carried;
        lantern::update(self);
        self.has_free_hands = carried.or(self.state.carried).is_none();
        umbrella::update(self);
        for &id in &self.stage.near(self.player.centre()).entities {
            dispatch!(self.stage, id, |me| Rules::update_nearby(me, self));
        }
    }

    /// Turning solid waits until the ghost is clear of any grate.
    pub(super) fn update_form(&mut self) {
        let (entities, form, centre) =
            (self.entities(), self.player.form, self.player.centre().pixel());
        let is_exposed = !self.player.umbrella.is_open();
        if form.can_stay(centre, |pixel| is_exposed && entities.is_lit(pixel))
            || !entities.solids(form.other()).has_room_for(entities.ghost)
        {
            return;
        }
        let reaching = entities
            .lights_near(centre)
            .filter(|&(id, _)| self.stage.entity(id).glow == Glow::Light && form == Form::Spirit)
            .filter(|(_, light)| light.reaches(centre, &self.stage.level));
        for id in Vec::from_iter(reaching.map(|(id, _)| id)) {
            dispatch!(self.stage, id, |me| Rules::on_ghost_lit(me, self));
        }
        self.player.change_form(self.events);
        lantern::drop_if_too_heavy(self);
        // Water is no footing for weight, so it must not leave a jump to take.
        let body = self.player.body.aabb();
        if self.player.jump.state == JumpState::Grounded
            && water::is_resting_on(&self.stage.level, body)
            && !self.entities().solids(self.player.form).support(body)
        {
            self.player.jump.state = JumpState::Falling;
        }
    }

    /// Platforms, wind and other entities act on the ghost first; then it moves by itself.
    pub(super) fn move_ghost(&mut self) -> Result<(), Crushed> {
        self.with_solids(|player, solids, events| {
            riding::carry(&mut player.body, solids).map(|()| wind::blow(player, solids, events))
        })?;
        for &id in &self.stage.near(self.player.centre()).entities {
            dispatch!(self.stage, id, |me| Rules::before_move(me, self));
        }
        let controls = self.controls;
        self.with_solids(|player, solids, events| {
            player.r#move(controls, solids, events);
            let platform = || solids.entities.platform_under(player.body.aabb());
            if events.contains(&Event::Landed) && platform().is_some() {
                events.push(Event::Boarded);
            }
        });
        Ok(())
    }

    pub(super) fn collide(&mut self) {
        let arriving = *self.player;
        for id in self.stage.touching(arriving.body.aabb()) {
            dispatch!(self.stage, id, |me| Rules::on_collide(me, &arriving, self));
        }
    }

    pub(super) fn touch(&mut self) {
        let body = self.player.body.aabb();
        for id in self.stage.touching(body) {
            let was_touching = self.stage.bounds(id).overlaps(self.ghost_before);
            let contact = if was_touching { Contact::GhostStays } else { Contact::GhostEnters };
            dispatch!(self.stage, id, |me| Rules::on_touch(me, contact, self));
        }
        if self.player.form == Form::Solid && self.player.speed.y >= Fixed::ZERO {
            self.apply_weight(body);
        }
        self.follow_links();
    }

    /// Last in the tick, so that a ferry changes course only after it has carried its riders.
    fn follow_links(&mut self) {
        if self.stage.listeners().is_empty() {
            return;
        }
        let links_on = self.entities().links_on();
        for &id in self.stage.listeners() {
            let link = self.stage.entity(id).link;
            let is_on = link.is_some_and(|link| links_on.contains(link));
            dispatch!(self.stage, id, |me| Rules::follow_link(me, is_on, self));
        }
    }

    pub(super) fn apply_weight(&mut self, body: Aabb) {
        for &id in &self.stage.near(body.centre()).entities {
            dispatch!(self.stage, id, |me| Rules::on_weight(me, body, self));
        }
    }
}
