//! Watching a replay, with pause, speed, frame step and the keys shown.

use std::sync::Arc;

use super::shared::scores::assists_note;
use super::shared::*;
use crate::audio::Soundtrack;
use crate::replay::Playback;
use crate::scene::View;
use crate::sim::World;
use crate::ui::{brush_strokes, brushed_area};

/// Speeds are counted in these parts of a tick.
const PARTS: u32 = 8;
const SPEEDS: [(u32, &str); 7] =
    [(1, "1/8"), (2, "1/4"), (4, "1/2"), (8, "1"), (16, "2"), (32, "4"), (64, "8")];
const NORMAL_SPEED: usize = 3;
const SKIP: u32 = 3 * TICKS_PER_SECOND;
/// A skip back is shown as a rewind, which undoes this many ticks in each.
const REWIND_STRIDE: u32 = 6;
/// How long the controls stay after the last input, while the replay plays.
const CONTROLS_TIME: Ticks = Ticks(5 * TICKS_PER_SECOND / 2);
const FADE_TICKS: f32 = 12.0;
const BAR: Rect = Rect::new(Pixel::new(200, CANVAS.height - 43), Size::new(412, 16));
const TIMELINE: Rect = Rect::new(Pixel::new(BAR.left + 2, BAR.top + 7), Size::new(232, 2));
/// The middle of the first key's left edge.
const KEYS: Pixel = Pixel::new(14, BAR.centre().y);
/// The middle of the line with the player's name, in pixels from the top or from a caption.
const CREDIT_LINE: i32 = 13;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Volume {
    Heard,
    Muted,
}

pub struct ReplayViewerScreen {
    playback: Playback,
    level: LoadedLevel,
    view: View,
    signs: SignDisplay,
    story: Story,
    /// The worlds that a skip back has still to show, the next last. The playback waits at the first.
    rewinding: Vec<World>,
    /// The tick at which playback starts, if this is a walkthrough.
    walkthrough: Option<Ticks>,
    /// The last tick at which a walkthrough paused itself, having shown the way to a checkpoint.
    stopped_at: Option<Ticks>,
    paused: bool,
    speed: usize,
    /// Parts of the next tick that have passed.
    parts: u32,
    /// Until the controls are hidden.
    controls_left: Ticks,
}

impl ReplayViewerScreen {
    pub fn new(replay: Arc<Replay>, walkthrough: Option<Ticks>, context: &Context) -> Self {
        let level = LoadedLevel::of_replay(Arc::clone(&replay), &context.profile);
        let (playback, view) = (Playback::new(replay), View::new(&level.start));
        let (speed, parts) = (NORMAL_SPEED, 0);
        let mut viewer = Self {
            playback,
            level,
            view,
            signs: SignDisplay::default(),
            story: Story::default(),
            rewinding: Vec::new(),
            walkthrough,
            stopped_at: None,
            paused: false,
            speed,
            parts,
            controls_left: CONTROLS_TIME,
        };
        viewer.seek(Ticks::ZERO);
        viewer
    }

    fn start(&self) -> Ticks {
        self.walkthrough.unwrap_or_default()
    }

    fn now(&self) -> Ticks {
        self.playback.world().elapsed()
    }

    fn is_over(&self) -> bool {
        self.now() == self.playback.replay().duration()
    }

    /// A walkthrough is there to show the way, so it leaves out cutscenes and speech.
    fn step(&mut self, mut sound: Option<&mut Soundtrack>) {
        self.rewinding.clear();
        if self.story.play_scene(&mut self.view, sound.as_deref_mut()) {
            return;
        }
        let events = self.playback.step().unwrap_or_default();
        self.story.watch(self.playback.world(), &events, &mut self.view, sound);
        if self.walkthrough.is_some() {
            self.story = Story::default();
        } else if self.is_over() {
            self.story.skip_scene();
        }
    }

    fn step_and_speak(&mut self, volume: Volume, context: &mut Context) {
        let checkpoint = self.playback.world().state().checkpoint;
        self.step((volume == Volume::Heard).then_some(&mut context.sound));
        if self.walkthrough.is_some() && self.playback.world().state().checkpoint != checkpoint {
            (self.paused, self.stopped_at) = (true, Some(self.now()));
        }
        let (run, room) = (self.playback.world(), self.room(context));
        let voice = self.story.speak(&self.level, room, run, &mut self.view, context);
        if let Some(voice) = voice.filter(|_| volume == Volume::Heard) {
            context.sound.play(voice);
        }
    }

    /// The part of the canvas that words may be in.
    fn room(&self, context: &Context) -> Rect {
        let room = LevelDisplay::SIGN_ROOM;
        let top = self.caption(context).map_or(room.top, |it| it.area.bottom.max(room.top));
        Rect { top, bottom: brushed_area(BAR).top, ..room }
    }

    /// The camera and particles depend on earlier ticks, so the last second is played again.
    fn seek(&mut self, tick: Ticks) {
        let tick = tick.max(self.start()).min(self.playback.replay().duration());
        self.playback.seek(Ticks(tick.0.saturating_sub(TICKS_PER_SECOND)));
        (self.view, self.story) = (View::new(self.playback.world()), Story::default());
        self.rewinding.clear();
        while self.now() < tick {
            self.story.skip_scene();
            self.step(None);
        }
    }

    /// With flashing reduced the level does not rush past: the picture only washes out and back.
    fn skip_back(&mut self, context: &Context) {
        let (from, to) = (self.now(), Ticks(self.now().0.saturating_sub(SKIP)).max(self.start()));
        self.rewinding.clear();
        self.story = Story::default();
        for tick in (to.0..from.0).step_by(REWIND_STRIDE as usize) {
            self.playback.seek(if context.settings().less_flashing { to } else { Ticks(tick) });
            self.rewinding.push(self.playback.world().clone());
        }
        self.playback.seek(to);
        if let Some(first) = self.rewinding.last() {
            self.story.step_back(first, &mut self.view);
        }
    }

    fn rewind(&mut self, context: &mut Context) {
        self.rewinding.pop();
        if let Some(world) = self.rewinding.last() {
            self.view.step_back(world);
            context.sound.rewind(Ticks(self.rewinding.len() as u32));
        }
    }

    fn nudge(&mut self, direction: Direction, context: &mut Context) {
        let now = self.now().0;
        match direction {
            Direction::Up => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Direction::Down => self.speed = self.speed.saturating_sub(1),
            Direction::Left if self.paused => self.seek(Ticks(now.saturating_sub(1))),
            Direction::Left => self.skip_back(context),
            Direction::Right if self.paused => self.step_and_speak(Volume::Muted, context),
            Direction::Right if self.story.is_in_scene() => self.seek(Ticks(now + 1)),
            Direction::Right => self.seek(Ticks(now + SKIP)),
        }
    }

    fn length(&self) -> u32 {
        self.playback.replay().duration().0.saturating_sub(self.start().0)
    }

    /// The keys of the run, lit while they are down.
    fn keys(&self, opacity: f32, context: &Context) -> Layer {
        let caps = HeldControls::all().into_iter().filter_map(|control| {
            let cap = *context.prompts().control(control).first()?;
            let is_down = self.playback.world().buttons().contains(control.button()?);
            Some((Glyph::KeyCap(cap), is_down))
        });
        let caps = Vec::from_iter(caps);
        let rect = Text::from_iter(caps.iter().map(|cap| cap.0)).rect(KEYS, Align::Left);
        let (mut layer, mut anchor) = (Layer::new(brushed_area(rect)), KEYS);
        brush_strokes(&mut layer, rect, theme::INK.faded(opacity));
        for (cap, is_down) in caps {
            let cap = Text::from_iter([cap]);
            let style = Tone::Plain.faded(opacity * if is_down { 1.0 } else { 0.4 });
            cap.draw(&mut layer, anchor, Align::Left, style);
            anchor.x += cap.size().width;
        }
        layer
    }

    fn control_bar(&self, opacity: f32, context: &Context) -> Layer {
        let (mut layer, y) = (Layer::new(brushed_area(BAR)), BAR.centre().y);
        brush_strokes(&mut layer, BAR, theme::INK.faded(opacity));
        let (shown, length) = (Ticks(self.now().0 - self.start().0), self.length());
        let played = u64::from(shown.0) * TIMELINE.size().width as u64 / u64::from(length.max(1));
        layer.fill(TIMELINE, theme::BORDER.faded(opacity));
        let now = Pixel::new(TIMELINE.left + played as i32, y);
        layer.fill(Rect { right: now.x, ..TIMELINE }, theme::ACCENT.faded(opacity));
        layer.fill(Rect::around(now, Size::new(4, 8)), theme::CINNABAR.faded(opacity));
        let speed = match self.paused {
            true => context.words().format(Msg::WatchTick { number: &self.now().0 }),
            false => format!("x{}", SPEEDS[self.speed].1),
        };
        let beside_timeline = Pixel::new(TIMELINE.right + 8, y);
        Text::plain(&speed).draw(
            &mut layer,
            beside_timeline,
            Align::Left,
            Tone::Dim.faded(opacity),
        );
        let clock = Text::plain(&format!("{shown} / {}", Ticks(length)));
        clock.draw(&mut layer, Pixel::new(BAR.right, y), Align::Right, Tone::Plain.faded(opacity));
        layer
    }

    /// Whose run it is, in the corner.
    fn credit(&self, context: &Context) -> Option<Layer> {
        let player = self.playback.replay().player()?;
        let text = Text::plain(&context.words().format(Msg::ShareRunBy { player }));
        let top = self.caption(context).map_or(0, |caption| caption.area.bottom);
        Some(hud::label(&text, Pixel::new(KEYS.x, top + CREDIT_LINE), Align::Left, 1.0))
    }

    fn caption(&self, context: &Context) -> Option<Layer> {
        let words = context.words();
        let text = match self.walkthrough {
            Some(_) if self.stopped_at == Some(self.now()) => words.show_me_stopped.clone(),
            Some(_) => words.show_me_caption.clone(),
            None => hud::join_lines([
                self.playback.follows_track().then(|| words.watch_other_rules.clone()),
                assists_note(self.playback.replay().assists(), words),
            ])?,
        };
        let text = Text::plain(&text).wrapped(CANVAS.width - 140).cut_to(3);
        let anchor = Pixel::new(CANVAS.width / 2, 6 + text.size().height / 2);
        Some(hud::label(&text, anchor, Align::Centre, 1.0))
    }
}

impl Screen for ReplayViewerScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(Music::of(self.story.world(self.playback.world()), self.paused))
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        self.controls_left = CONTROLS_TIME;
        match action {
            Action::Back => return Some(Next::Pop),
            Action::Secondary if self.walkthrough.is_none() => {
                let race = Destination::Play(self.level.clone(), StartMode::Fresh);
                return Some(Next::Replace(race));
            }
            Action::Tertiary if self.walkthrough.is_none() => {
                self.paused = true;
                let (level, run) = (self.level.clone(), Arc::clone(self.playback.replay()));
                let subject =
                    ShareSubject { level, run, moment: self.now(), source: RunSource::Watched };
                return Some(Next::Push(Destination::Share(subject)));
            }
            Action::Confirm if self.is_over() => {
                self.paused = false;
                self.seek(Ticks::ZERO);
            }
            Action::Confirm => self.paused = !self.paused,
            Action::FocusLost | Action::PadLost => self.paused = true,
            Action::Restart => self.seek(Ticks::ZERO),
            Action::Move(direction) | Action::Scroll(direction) => self.nudge(direction, context),
            Action::Click(pixel) if TIMELINE.grown(8).contains(pixel) => {
                let share = (pixel.x - TIMELINE.left) as f32 / TIMELINE.size().width as f32;
                self.seek(Ticks(self.start().0 + (share * self.length() as f32) as u32));
            }
            _ => {}
        }
        None
    }

    fn tick(&mut self, held: HeldControls, context: &mut Context) -> Option<Next> {
        self.controls_left.count_down();
        if self.paused || self.is_over() || !held.is_empty() {
            self.controls_left = CONTROLS_TIME;
        }
        if !self.rewinding.is_empty() {
            self.rewind(context);
        } else if self.paused {
            self.view.fade_rewind();
        } else {
            self.parts += SPEEDS[self.speed].0;
            for _ in 0..self.parts / PARTS {
                let is_heard = !self.is_over() && self.speed <= NORMAL_SPEED;
                self.step_and_speak(if is_heard { Volume::Heard } else { Volume::Muted }, context);
                if self.paused {
                    break;
                }
            }
            self.parts %= PARTS;
        }
        None
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let parts = self.parts as f32 + frame.between * SPEEDS[self.speed].0.min(PARTS) as f32;
        let (run, between) = match self.rewinding.last() {
            Some(world) => (world, frame.between),
            None if self.paused => (self.playback.world(), 1.0),
            None => (self.playback.world(), (parts / PARTS as f32).min(1.0)),
        };
        let (level, story, sign_room) = (&self.level, &self.story, self.room(context));
        let display = LevelDisplay { level, run, story, rival: None, sign_room };
        layers.extend(display.layers(
            &mut self.view,
            &mut self.signs,
            FrameInfo { between, ..frame },
            context,
        ));
        if frame.covered {
            return;
        }
        let opacity = (self.controls_left.0 as f32 / FADE_TICKS).min(1.0);
        // A walkthrough is there to show the keys.
        let keys_opacity = if self.walkthrough.is_some() { 1.0 } else { opacity };
        layers.extend((keys_opacity > 0.0).then(|| self.keys(keys_opacity, context)));
        layers.extend((opacity > 0.0).then(|| self.control_bar(opacity, context)));
        layers.extend(self.caption(context));
        layers.extend(self.credit(context));
    }

    fn hints(&self, context: &Context) -> Hints {
        if self.controls_left == Ticks::ZERO {
            return Hints::default();
        }
        let (words, [up, right, down, left]) = (context.words(), Direction::ALL.map(Action::Move));
        let toggle = if self.paused { &words.hint_resume } else { &words.hint_pause };
        let sideways = if self.paused { &words.hint_step } else { &words.hint_skip };
        let race = self.walkthrough.is_none().then_some(&words.hint_race);
        let hints = [
            Some(context.hint(&[Action::Confirm], toggle)),
            Some(context.hint(&[left, right], sideways)),
            Some(context.hint(&[down, up], &words.hint_speed)),
            Some(context.hint(&[Action::Restart], &words.hint_restart)),
            race.map(|label| context.hint(&[Action::Secondary], label)),
            race.map(|_| context.hint(&[Action::Tertiary], &words.hint_share)),
            Some(context.back_hint()),
        ];
        Hints(hints.into_iter().flatten().collect())
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::TestGame;

    /// The tick that is shown after these actions and then eight ticks of real time.
    fn after(actions: &[Action]) -> u32 {
        let mut game = TestGame::playing("P..\n###");
        game.keys("right:400");
        let (replay, context) = (Arc::new(game.run().clone()), &mut game.stack.context);
        let mut viewer = ReplayViewerScreen::new(replay, None, context);
        for &action in actions {
            viewer.handle(action, context);
        }
        for _ in 0..8 {
            viewer.tick(HeldControls::empty(), context);
        }
        viewer.now().0
    }

    #[test]
    fn the_controls_hide_while_it_plays_and_come_back_on_any_input() {
        let mut game = TestGame::playing("P..\n###");
        game.keys("right:600");
        game.go(Destination::Watch(Arc::new(game.run().clone())));
        let shows_after = |game: &mut TestGame, ticks| {
            game.hold(HeldControls::empty(), ticks);
            ["/ 0:10.00", "race it"].map(|words| game.text().contains(words))
        };
        assert_eq!(shows_after(&mut game, 149), [true; 2]);
        assert_eq!(shows_after(&mut game, 1), [false; 2]);
        game.stack.handle(Action::Point(Pixel::default()));
        assert_eq!(shows_after(&mut game, 0), [true; 2]);
        game.stack.handle(Action::Confirm);
        assert_eq!(shows_after(&mut game, 300), [true; 2], "while paused");
        game.stack.handle(Action::Confirm);
        assert_eq!(shows_after(&mut game, 300), [false; 2]);
        assert_eq!(shows_after(&mut game, 200), [true; 2], "at the end");
    }

    #[test]
    fn a_skip_back_is_shown_as_a_rewind_and_then_plays_on() {
        let mut game = TestGame::playing("P..\n###");
        game.keys("right:400");
        let (replay, context) = (Arc::new(game.run().clone()), &mut game.stack.context);
        let mut viewer = ReplayViewerScreen::new(replay, None, context);
        viewer.seek(Ticks(300));
        viewer.handle(Action::Move(Direction::Left), context);
        let shown = Vec::from_iter((0..45).map(|_| {
            viewer.tick(HeldControls::empty(), context);
            let world = viewer.rewinding.last().unwrap_or(viewer.playback.world());
            (world.elapsed().0, viewer.view.rewind_strength())
        }));
        assert_eq!([shown[9], shown[28], shown[44]], [(234, 1.0), (120, 1.0), (135, 0.0)]);
    }

    #[test]
    fn the_controls_pause_step_skip_and_change_the_speed() {
        let [up, right, down, left] = Direction::ALL.map(Action::Move);
        assert_eq!(after(&[]), 8);
        assert_eq!(after(&[up, up]), 32);
        assert_eq!(after(&[down, down, down, down]), 1);
        assert_eq!(after(&[Action::Confirm, right, right, right, left]), 2);
        assert_eq!(after(&[right, right, left]), 180, "it waits while the rewind is shown");
        assert_eq!(after(&[right, right, right]), 400);
        assert_eq!(after(&[right, Action::Restart]), 8);
    }
}
