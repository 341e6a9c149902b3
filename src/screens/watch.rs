//! Watching a replay, with pause, speed, frame step and the keys shown.

use std::sync::Arc;

use super::hud;
use super::screen::{Moment, Next, Screen};
use crate::input::Action;
use crate::level::Direction;
use crate::replay::{Playback, Replay};
use crate::scene::{CANVAS, Layer, Rect, Size, View};
use crate::sim::{Button, Buttons, Pixel, TICKS_PER_SECOND, Ticks};
use crate::ui::{Align, Text, panel, theme};

/// Speeds are counted in these parts of a tick.
const PARTS: u32 = 8;
const SPEEDS: [(u32, &str); 7] =
    [(1, "1/8"), (2, "1/4"), (4, "1/2"), (8, "1"), (16, "2"), (32, "4"), (64, "8")];
const NORMAL_SPEED: usize = 3;
const SKIP: u32 = 3 * TICKS_PER_SECOND;
/// Holding Left or Right for this long steps on by itself.
const REPEAT_DELAY: Ticks = Ticks(20);
const DESK: Rect = Rect::new(Pixel::new(8, CANVAS.height - 46), Size::new(CANVAS.width - 16, 42));
const TIMELINE: Rect = Rect::new(Pixel::new(DESK.left + 210, DESK.top + 10), Size::new(230, 4));

pub struct Watch {
    playback: Playback,
    view: View,
    /// Where Esc leads.
    leave: Next,
    paused: bool,
    speed: usize,
    /// Parts of the next tick that have passed.
    parts: u32,
    stepping_for: Ticks,
}

impl Watch {
    pub fn new(replay: Arc<Replay>, leave: Next) -> Self {
        let playback = Playback::new(replay);
        let view = View::new(playback.world());
        Self {
            playback,
            view,
            leave,
            paused: false,
            speed: NORMAL_SPEED,
            parts: 0,
            stepping_for: Ticks::ZERO,
        }
    }

    fn now(&self) -> Ticks {
        self.playback.world().elapsed()
    }

    fn is_over(&self) -> bool {
        self.now() == self.playback.replay().duration()
    }

    fn step(&mut self) {
        let events = self.playback.step().unwrap_or_default();
        self.view.watch(self.playback.world(), &events);
    }

    /// The camera and the dust have a past, so the last second is played into a fresh view.
    fn seek(&mut self, tick: Ticks) {
        let tick = tick.min(self.playback.replay().duration());
        self.playback.seek(Ticks(tick.0.saturating_sub(TICKS_PER_SECOND)));
        self.view = View::new(self.playback.world());
        while self.now() < tick {
            self.step();
        }
    }

    fn nudge(&mut self, direction: Direction) {
        let (now, ticks) = (self.now().0, if self.paused { 1 } else { SKIP });
        match direction {
            Direction::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Direction::Down => self.speed = self.speed.saturating_sub(1),
            Direction::Left => self.seek(Ticks(now.saturating_sub(ticks))),
            Direction::Right if self.paused => self.step(),
            Direction::Right => self.seek(Ticks(now + ticks)),
        }
    }

    fn desk(&self) -> Layer {
        let mut layer = Layer::new(DESK);
        panel(&mut layer, DESK);
        let (replay, top) = (self.playback.replay(), DESK.top + 6);
        let mut left = DESK.left + 8;
        for button in Buttons::all() {
            let colour = if self.playback.world().buttons().contains(button) {
                theme::ACCENT
            } else {
                theme::BORDER.faded(0.6)
            };
            let name = Text::plain(button.name());
            name.draw(&mut layer, Pixel::new(left, top), Align::Left, colour);
            left += name.size().width + 7;
        }
        layer.fill(TIMELINE, theme::BORDER.faded(0.5));
        let played = u64::from(self.now().0) * TIMELINE.size().width as u64
            / u64::from(replay.duration().0.max(1));
        layer.fill(Rect { right: TIMELINE.left + played as i32, ..TIMELINE }, theme::ACCENT);
        let pace = if self.paused {
            format!("tick {}", self.now().0)
        } else {
            format!("x{}", SPEEDS[self.speed].1)
        };
        let clock = Text::plain(&format!("{pace}    {} / {}", self.now(), replay.duration()));
        clock.draw(&mut layer, Pixel::new(DESK.right - 8, top), Align::Right, theme::TEXT);
        let keys = match self.paused {
            true => {
                "{confirm} play    {left} {right} step    {up} {down} speed    {restart} rewind    {back} leave"
            }
            false => {
                "{confirm} pause    {left} {right} skip    {up} {down} speed    {restart} rewind    {back} leave"
            }
        };
        Text::with_keys(keys).draw(
            &mut layer,
            Pixel::new(DESK.centre().x, top + 17),
            Align::Centre,
            theme::DIM,
        );
        layer
    }

    fn caveats(&self) -> Option<Layer> {
        let assists = self.playback.replay().assists();
        let caveats = [
            self.playback
                .follows_track()
                .then(|| "Played by other rules: this is the recorded path.".to_owned()),
            (!assists.is_empty()).then(|| format!("Assists: {}.", assists.join(", "))),
        ];
        let text =
            caveats.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))?;
        let mut layer = Layer::new(Rect { top: DESK.top - 20, bottom: DESK.top, ..DESK });
        let text = Text::plain(&text).wrapped(DESK.size().width - 30).cut_to(1);
        text.draw(
            &mut layer,
            Pixel::new(DESK.centre().x, DESK.top - 17),
            Align::Centre,
            theme::TEXT,
        );
        Some(layer)
    }
}

impl Screen for Watch {
    fn handle(&mut self, action: Action) -> Option<Next> {
        match action {
            Action::Back => return Some(self.leave.clone()),
            Action::Confirm if self.is_over() => {
                self.paused = false;
                self.seek(Ticks::ZERO);
            }
            Action::Confirm => self.paused = !self.paused,
            Action::Restart => self.seek(Ticks::ZERO),
            Action::Move(direction) => self.nudge(direction),
            Action::Click(pixel) if TIMELINE.grown(6).contains(pixel) => {
                let share = (pixel.x - TIMELINE.left) as f32 / TIMELINE.size().width as f32;
                self.seek(Ticks((share * self.playback.replay().duration().0 as f32) as u32));
            }
            _ => {}
        }
        None
    }

    fn tick(&mut self, buttons: Buttons) -> Option<Next> {
        let held = [(Button::Left, Direction::Left), (Button::Right, Direction::Right)]
            .into_iter()
            .find(|&(button, _)| buttons == button);
        self.stepping_for =
            if held.is_some() { Ticks(self.stepping_for.0 + 1) } else { Ticks::ZERO };
        match held {
            Some((_, direction)) if self.paused && self.stepping_for > REPEAT_DELAY => {
                self.nudge(direction)
            }
            _ if self.paused => {}
            _ => {
                self.parts += SPEEDS[self.speed].0;
                (0..self.parts / PARTS).for_each(|_| self.step());
                self.parts %= PARTS;
            }
        }
        None
    }

    fn draw(&mut self, moment: Moment, layers: &mut Vec<Layer>) {
        let parts = self.parts as f32 + moment.between * SPEEDS[self.speed].0.min(PARTS) as f32;
        let between = if self.paused { 1.0 } else { (parts / PARTS as f32).min(1.0) };
        hud::draw_world(
            self.playback.world(),
            &mut self.view,
            Moment { between, ..moment },
            layers,
        );
        layers.push(self.desk());
        layers.extend(self.caveats());
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::level::{Overrides, Source};
    use crate::replay::Recorder;
    use crate::sim::World;

    fn watch() -> Watch {
        let source = Source::from_bytes(Path::new("x"), b"P..\n###", Overrides::default()).unwrap();
        let start = World::new(source.check().unwrap().level);
        let replay =
            Recorder::new(Arc::new(source), start).finish_with(&"right:400".parse().unwrap());
        Watch::new(Arc::new(replay), Next::Quit)
    }

    /// The tick that is shown after these actions and then eight ticks of real time.
    fn after(actions: &[Action]) -> u32 {
        let mut watch = watch();
        actions.iter().for_each(|&action| drop(watch.handle(action)));
        (0..8).for_each(|_| drop(watch.tick(Buttons::empty())));
        watch.now().0
    }

    #[test]
    fn the_controls_pause_step_skip_and_change_the_speed() {
        let [up, right, down, left] = Direction::ALL.map(Action::Move);
        assert_eq!(after(&[]), 8);
        assert_eq!(after(&[up, up]), 32);
        assert_eq!(after(&[down, down, down, down]), 1);
        assert_eq!(after(&[Action::Confirm, right, right, right, left]), 2);
        assert_eq!(after(&[right, right, left]), 188);
        assert_eq!(after(&[right, right, right]), 400);
        assert_eq!(after(&[right, Action::Restart]), 8);
    }
}
