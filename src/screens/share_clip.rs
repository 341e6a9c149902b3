//! Choosing the part of a run that a GIF shows, while that part plays over and over.

use std::ops::Range;
use std::sync::Arc;

use super::shared::*;
use crate::replay::Playback;
use crate::scene::Accessibility;

// All in ticks.
const STEP: u32 = TICKS_PER_SECOND;
const USUAL_LENGTH: u32 = 5 * STEP;
/// Any longer, and the picture would have to be too small to follow.
const LONGEST: u32 = 20 * STEP;
/// After a win, to see the ghost go through the gate.
const AFTER_WIN: u32 = 45;

#[derive(Clone, Copy)]
enum TrimChoice {
    Save,
    Start,
    Length,
}

pub struct TrimClipScreen {
    run: Arc<Replay>,
    ticks: Range<Ticks>,
    /// Kept near the clip's start.
    playback: Playback,
    preview: Footage,
    accessibility: Accessibility,
    cursor: Cursor,
}

impl TrimClipScreen {
    /// It begins with the seconds that lead up to `moment`, or else the run's first.
    pub fn new(run: Arc<Replay>, moment: Ticks, context: &Context) -> Self {
        let last = last_tick(&run);
        let end = if moment < run.duration() { moment.0.max(USUAL_LENGTH).min(last) } else { last };
        let ticks = Ticks(end.saturating_sub(USUAL_LENGTH))..Ticks(end);
        let accessibility = context.accessibility();
        let mut playback = Playback::new(Arc::clone(&run));
        let preview = Footage::roughly_at(&mut playback, ticks.start, accessibility);
        Self { run, ticks, playback, preview, accessibility, cursor: Cursor::default() }
    }

    fn length(&self) -> u32 {
        self.ticks.end.0 - self.ticks.start.0
    }

    /// A clip that would run past the end begins earlier.
    fn trim(&mut self, start: u32, length: u32) {
        let last = last_tick(&self.run);
        let length = length.clamp(STEP, LONGEST).min(last);
        let start = start.min(last - length);
        self.ticks = Ticks(start)..Ticks(start + length);
        self.rewind();
    }

    fn rewind(&mut self) {
        self.preview =
            Footage::roughly_at(&mut self.playback, self.ticks.start, self.accessibility);
    }

    fn dialog(&self, context: &Context) -> Dialog<TrimChoice> {
        let words = context.words();
        let seconds = Msg::FieldSeconds { count: self.length().div_ceil(STEP) as usize };
        let items = [
            Item::new(&words.share_gif_save, TrimChoice::Save),
            Item::new(&words.share_gif_from, TrimChoice::Start)
                .stepper(Text::plain(&self.ticks.start.to_string())),
            Item::new(&words.share_gif_length, TrimChoice::Length)
                .stepper(Text::plain(&words.format(seconds))),
        ];
        let note = words.format(Msg::ShareGifNote { count: Megabytes::CHAT_LIMIT.0 as usize });
        Dialog::new(&words.share_gif, [Text::dim(&note)], Menu::new(items)).docked(Side::Right)
    }
}

fn last_tick(run: &Replay) -> u32 {
    run.duration().0 + if run.ends_in_a_win() { AFTER_WIN } else { 0 }
}

impl Screen for TrimClipScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(Music::of(self.run.start(), true))
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if action == Action::Back {
            return Some(Next::Pop);
        }
        let Pick { choice, side } =
            context.pick(&self.dialog(context).menu, &mut self.cursor, action)?;
        let stepped = |ticks: u32| ticks.saturating_add_signed(STEP as i32 * side.sign());
        match choice {
            TrimChoice::Start => self.trim(stepped(self.ticks.start.0), self.length()),
            TrimChoice::Length => self.trim(self.ticks.start.0, stepped(self.length())),
            TrimChoice::Save => {
                let (run, ticks) = (Arc::clone(&self.run), self.ticks.clone());
                let (accessibility, limit) = (self.accessibility, Some(Megabytes::CHAT_LIMIT));
                let clip = RunClip { run, ticks, accessibility, limit };
                return Some(Next::Push(Destination::Save(Export::Gif(clip))));
            }
        }
        None
    }

    fn tick(&mut self, _: HeldControls, _: &mut Context) -> Option<Next> {
        match self.preview.now() {
            now if now < self.ticks.end => self.preview.play_to(Ticks(now.0 + 1)),
            _ => self.rewind(),
        }
        None
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.extend(self.preview.layers(if frame.covered { 1.0 } else { frame.between }));
        if !frame.covered {
            layers.push(self.dialog(context).layer(self.cursor, context.clock));
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        let arrows = [Direction::Left, Direction::Right].map(Action::Move);
        context.menu_hints([context.hint(&arrows, &context.words().hint_change)])
    }
}
