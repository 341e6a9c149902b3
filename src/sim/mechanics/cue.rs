//! A cue fires once, after its delay. What it does then follows from how long ago that was, so a
//! checkpoint or a rewind puts the light, the camera and the music back too.

use super::*;
use crate::level::{AnyMechanic, MusicChoice, Seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CueState {
    Delayed,
    Fired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CueEvent {
    Cued,
    /// These follow `Cued`.
    Shook,
    Flashed,
}

impl Rules for Cue {
    type State = CueState;
    type Event = CueEvent;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn update_state(me: EntityRef<'_, Self>, age: Ticks, tick: &mut Tick<'_>) {
        let is_delayed = tick.entities().state_of(me) == Some(CueState::Delayed);
        if is_delayed && age >= me.settings.delay.into() {
            fire(me, tick);
        }
    }

    fn on_touch(me: EntityRef<'_, Self>, contact: Contact, tick: &mut Tick<'_>) {
        if me.link.is_none() && contact != Contact::LanternEnters {
            start(me, tick);
        }
    }

    fn is_listening(me: EntityRef<'_, Self>) -> bool {
        me.link.is_some()
    }

    fn follow_link(me: EntityRef<'_, Self>, is_on: bool, tick: &mut Tick<'_>) {
        if is_on {
            start(me, tick);
        }
    }

    fn persistence(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Persistence {
        let Cue { flash, scene, .. } = *me.settings;
        let is_pending = entities.state_of(me) == Some(CueState::Delayed)
            || entities.age(me.id).is_some_and(|age| lasts(flash, age));
        match (flash.or(scene), is_pending) {
            (None, _) => Persistence::Cosmetic,
            (Some(_), true) => Persistence::Timed,
            (Some(_), false) => Persistence::Permanent,
        }
    }
}

fn start(me: EntityRef<'_, Cue>, tick: &mut Tick<'_>) {
    match tick.entities().state_of(me) {
        None if me.settings.delay == Seconds(0) => fire(me, tick),
        None => tick.set_state(me, CueState::Delayed),
        Some(_) => {}
    }
}

fn fire(me: EntityRef<'_, Cue>, tick: &mut Tick<'_>) {
    tick.set_state(me, CueState::Fired);
    tick.emit(me, CueEvent::Cued);
    if me.settings.shakes {
        tick.emit(me, CueEvent::Shook);
    }
    if me.settings.flash.is_some() {
        tick.emit(me, CueEvent::Flashed);
    }
    if let Some(scene) = me.settings.scene {
        tick.state.cutscene.run_for(scene.into());
    }
}

fn lasts(duration: Option<Seconds>, age: Ticks) -> bool {
    duration.is_some_and(|duration| age < duration.into())
}

impl<'a> Entities<'a> {
    /// How much longer a cue lights the whole level, if one does.
    pub fn flash_left(self) -> Option<Ticks> {
        let left = self.flashes().map(|(age, duration)| duration.0.saturating_sub(age.0));
        left.max().filter(|&left| left > 0).map(Ticks)
    }

    /// The age and the duration of each flash that has begun, over or not.
    pub fn flashes(self) -> impl Iterator<Item = (Ticks, Ticks)> {
        self.fired_cues().filter_map(|(_, cue, age)| Some((age, cue.flash?.into())))
    }

    /// The point that a cue has the camera look at.
    pub fn camera_cue(self) -> Option<Vector> {
        let looking = self.fired_cues().filter(|&(_, cue, age)| lasts(cue.camera, age));
        let (id, ..) = looking.min_by_key(|&(.., age)| age)?;
        Some(self.stage.bounds(id).centre())
    }

    /// The music that a cue last asked for.
    pub fn music_cue(self) -> Option<MusicChoice> {
        let asked = self.fired_cues().filter_map(|(_, cue, age)| Some((age, cue.music?)));
        asked.min_by_key(|&(age, _)| age).map(|(_, music)| music)
    }

    /// Each with how long ago it fired.
    fn fired_cues(self) -> impl Iterator<Item = (EntityId, &'a Cue, Ticks)> {
        let states = self.state.entities.iter();
        let fired = states.filter(|(_, timed)| timed.state == AnyState::Cue(CueState::Fired));
        fired.filter_map(move |(id, timed)| match &self.stage.entity(id).mechanic {
            AnyMechanic::Cue(cue) => Some((id, cue, timed.age(self.clock))),
            _ => None,
        })
    }
}
