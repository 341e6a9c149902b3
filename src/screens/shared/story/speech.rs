//! Decides who speaks when. Speech keeps the screen's time, and the rules know nothing of it.
//!
//! Speakers take turns. What has been heard is not said again, except by a character that stays
//! where it is, to a ghost that stops beside it. A death interrupts nothing.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::page::{Dialogue, Page, ReadingPace};
use super::*;
use crate::level::{AnyMechanic, Figure};
use crate::scene::{Expression, Sound};
use crate::sim::mechanics::character::CharacterEvent;
use crate::ui::SpeechScroll;

/// With more than this, the one that has waited longest gives up its turn.
const MOST_TALKS: usize = 6;
/// How long the ghost must stay beside a character to hear it again.
const LINGER: Ticks = Ticks(TICKS_PER_SECOND);
// All in ticks.
const UNROLL_TICKS: u32 = 10;
const BLIP_PERIOD: u32 = 5;
/// How long the eyes are shut, and how often.
const BLINK: (u32, u32) = (7, 110);
/// In pixels: the scroll opens this far from the ghost if it can, and moves if it comes this near.
const GHOST_ROOM: i32 = 40;
const GHOST_CLEARANCE: i32 = 4;

const MEOW: Sound = Sound::named("Meow");
const VOICE_LOW: Sound = Sound::named("VoiceLow");
const VOICE_MID: Sound = Sound::named("VoiceMid");
const VOICE_HIGH: Sound = Sound::named("VoiceHigh");

#[derive(Default)]
pub struct Speech {
    /// The first is being shown.
    talks: VecDeque<Talk>,
    heard: FxHashSet<EntityId>,
    /// A character that has been heard, and how long the ghost has been beside it.
    lingering: Option<(EntityId, Ticks)>,
    shown: Option<Shown>,
}

/// The text of one character or cue, being said or waiting to be.
struct Talk {
    source: EntityId,
    script: Dialogue,
    /// On the run's clock.
    began: Ticks,
    /// Past the last page, the scroll is rolling up.
    page: usize,
    /// Of that page.
    age: Ticks,
    /// The player has asked for the rest of the page, or for the next.
    is_prompted: bool,
    /// In ticks, up to [`UNROLL_TICKS`].
    unrolled: u32,
    edge: Edge,
}

/// Of the room that the scroll is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Top,
    Bottom,
}

pub struct Shown {
    pub scroll: SpeechScroll,
    pub speaker: Speaker,
    /// On the canvas.
    pub rect: Rect,
    pub edge: Edge,
}

/// Both on the canvas.
#[derive(Clone, Copy)]
pub struct SpeechRoom {
    /// Where the scroll may be.
    pub room: Rect,
    pub ghost: Rect,
}

impl Speech {
    /// Call after each tick of the world that is shown. A cat with nothing to say gives a meow.
    pub fn watch(&mut self, world: &World, events: &[Event]) -> Option<Sound> {
        let mut sound = None;
        for &event in events {
            match event {
                Event::Entity(id, AnyEvent::Cue(CueEvent::Cued)) => self.offer(id, world),
                Event::Entity(id, AnyEvent::Character(CharacterEvent::Greeted)) => {
                    sound = sound.or(self.greet(id, world));
                }
                _ => {}
            }
        }
        let is_beside = |id| world.stage().bounds(id).overlaps(world.player().body.aabb());
        self.lingering.take_if(|&mut (id, _)| !is_beside(id) || events.contains(&Event::Respawned));
        if let Some((_, time)) = self.lingering.as_mut().filter(|_| self.talks.is_empty()) {
            time.count_up();
        }
        if let Some((id, _)) = self.lingering.take_if(|&mut (_, time)| time >= LINGER) {
            self.heard.remove(&id);
            self.offer(id, world);
        }
        sound
    }

    fn greet(&mut self, id: EntityId, world: &World) -> Option<Sound> {
        let entity = world.stage().entity(id);
        let AnyMechanic::Character(character) = &entity.mechanic else { return None };
        let has_been_heard = self.heard.contains(&id);
        if has_been_heard && entity.path.is_empty() && entity.link.is_none() {
            self.lingering = Some((id, Ticks::ZERO));
        }
        self.offer(id, world);
        let is_silent = has_been_heard || character.text.is_empty();
        (character.who == Figure::Cat && is_silent).then_some(MEOW)
    }

    fn offer(&mut self, source: EntityId, world: &World) {
        let speech = world.stage().entity(source).mechanic.speech();
        let is_new =
            !self.heard.contains(&source) && self.talks.iter().all(|it| it.source != source);
        if is_new && speech.is_some() {
            self.talks.push_back(Talk::new(source, world.elapsed()));
        }
        if self.talks.len() > MOST_TALKS {
            self.talks.remove(1);
        }
    }

    /// Types, turns pages and places the scroll. Gives the voice's sound, if it makes one.
    pub fn tick(
        &mut self,
        level: &LoadedLevel,
        room: SpeechRoom,
        context: &Context,
    ) -> Option<Sound> {
        self.shown = None;
        let pace = if self.talks.len() > 1 { ReadingPace::Hurried } else { ReadingPace::Easy };
        let talk = self.talks.front_mut()?;
        talk.script.refresh(level.start.stage().entity(talk.source), level, context);
        let sound = talk.advance(pace);
        self.shown = talk.show(room, context.words());
        if talk.page >= talk.script.pages.len() && talk.unrolled == 0 {
            self.heard.insert(talk.source);
            self.talks.pop_front();
        }
        sound
    }

    pub fn is_speaking(&self) -> bool {
        !self.talks.is_empty()
    }

    pub fn shown(&self) -> Option<&Shown> {
        self.shown.as_ref()
    }

    /// Types the rest of the page at once or, if that is done, turns it.
    pub fn prompt(&mut self) {
        if let Some(talk) = self.talks.front_mut() {
            talk.is_prompted = true;
        }
    }

    /// All that is being said or is waiting counts as heard.
    pub fn dismiss(&mut self) {
        self.heard.extend(self.talks.drain(..).map(|talk| talk.source));
        self.shown = None;
    }

    /// What began after `time` has not happened. The rest waits for time to run forward again.
    pub fn step_back(&mut self, time: Ticks) {
        self.talks.retain(|talk| talk.began <= time);
        (self.lingering, self.shown) = (None, None);
    }
}

impl Talk {
    fn new(source: EntityId, began: Ticks) -> Self {
        let (script, page, age, edge) = (Dialogue::default(), 0, Ticks::ZERO, Edge::Top);
        Self { source, script, began, page, age, is_prompted: false, unrolled: 0, edge }
    }

    fn advance(&mut self, pace: ReadingPace) -> Option<Sound> {
        let Some(page) = self.script.pages.get(self.page) else {
            self.unrolled = self.unrolled.saturating_sub(1);
            return None;
        };
        if self.unrolled < UNROLL_TICKS {
            self.unrolled += 1;
            return None;
        }
        let is_prompted = std::mem::take(&mut self.is_prompted);
        self.age.count_up();
        if is_prompted && self.age < page.typing_time() {
            self.age = page.typing_time();
        } else if is_prompted || self.age >= page.duration(pace) {
            (self.page, self.age) = (self.page + 1, Ticks::ZERO);
        }
        voice(page, self.age)
    }

    fn show(&mut self, room: SpeechRoom, words: &Words) -> Option<Shown> {
        let pages = &self.script.pages;
        let (page, age) = match pages.get(self.page) {
            Some(page) => (page, self.age),
            None => pages.last().map(|last| (last, last.duration(ReadingPace::Easy)))?,
        };
        let mut scroll = self.script.scroll(self.page.min(pages.len() - 1), words)?;
        scroll.portrait = expression(page, age).portrait(page.speaker);
        scroll.words = scroll.words.typed(page.typed(age));
        scroll.has_more &= age >= page.typing_time();
        let (speaker, rect) = (page.speaker, self.place(scroll.size(), room));
        scroll.unrolled = self.unrolled as f32 / UNROLL_TICKS as f32;
        Some(Shown { scroll, speaker, rect, edge: self.edge })
    }

    /// It keeps to its edge until the ghost comes there, and then unrolls afresh at the other.
    fn place(&mut self, size: Size, SpeechRoom { room, ghost }: SpeechRoom) -> Rect {
        let rect_at = |edge| {
            let top = if edge == Edge::Top { room.top } else { room.bottom - size.height };
            let centred = (CANVAS.width - size.width) / 2;
            Rect::new(Pixel::new(centred.min(room.right - size.width).max(room.left), top), size)
        };
        let other = if self.edge == Edge::Top { Edge::Bottom } else { Edge::Top };
        let margin = if self.unrolled <= 1 { GHOST_ROOM } else { GHOST_CLEARANCE };
        let is_blocked = |edge, margin| rect_at(edge).overlaps(ghost.grown(margin));
        if is_blocked(self.edge, margin) && !is_blocked(other, margin)
            || is_blocked(self.edge, 0) && !is_blocked(other, 0)
        {
            (self.edge, self.unrolled) = (other, self.unrolled.min(1));
        }
        rect_at(self.edge)
    }
}

/// The cat begins each line with a meow. The others make a blip now and then as letters appear.
fn voice(page: &Page, age: Ticks) -> Option<Sound> {
    use Figure::*;
    let blip = match page.speaker {
        Speaker::Figure(Cat) => return (page.is_first && age == Ticks(1)).then_some(MEOW),
        Speaker::Piao => VOICE_HIGH,
        Speaker::Figure(Grandmother | Scholar | WhiteWarden) => VOICE_MID,
        Speaker::Figure(Ferryman | BlackWarden | Dragon | Fire | Storm) => VOICE_LOW,
    };
    let is_due = age.0 % BLIP_PERIOD == 1;
    (is_due && page.is_voiced(Ticks(age.0.saturating_sub(BLIP_PERIOD)), age)).then_some(blip)
}

fn expression(page: &Page, age: Ticks) -> Expression {
    let beat = age.0 / BLIP_PERIOD;
    let is_voiced = page.is_voiced(Ticks(beat * BLIP_PERIOD), Ticks((beat + 1) * BLIP_PERIOD));
    match age.0.checked_sub(page.typing_time().0) {
        None if is_voiced && beat.is_multiple_of(2) && age > Ticks::ZERO => Expression::Talking,
        Some(silence) if (silence + BLINK.1 / 2) % BLINK.1 < BLINK.0 => Expression::Blinking,
        _ => Expression::Calm,
    }
}
