//! Playing a level. Every run is recorded.

use std::sync::Arc;

use super::shared::*;
use crate::input::{Control, LookFilter};
use crate::profile::WinKind;
use crate::scene::View;
use crate::session::{LevelAttempt, LevelOrigin, LevelResult, ResumeOutcome};
use crate::sim::{Event, World};

/// Long enough to see the ghost go through the gate.
const RESULTS_DELAY: Ticks = Ticks(36);
/// In ticks.
const WATCH_PERIOD: u32 = 15;

pub struct PlayScreen {
    attempt: LevelAttempt,
    view: View,
    look: LookFilter,
    signs: SignDisplay,
    story: Story,
    introduction: Introduction,
    /// From the win until the results.
    ending: Option<(LevelResult, Ticks)>,
    /// Under the pause menu, where the picture must hold still.
    frozen: bool,
    /// After a reload, until a key is pressed: the author may still be in another window.
    is_waiting: bool,
}

impl PlayScreen {
    pub fn new(level: LoadedLevel, start: StartMode, context: &mut Context) -> Self {
        let attempt = LevelAttempt::begin(level, start, &mut context.profile);
        match attempt.resumed {
            Some(ResumeOutcome::Resumed) => context.toasts.info(&context.words().play_resumed),
            Some(ResumeOutcome::LevelChanged) => context.toasts.info(&context.words().play_changed),
            None => {}
        }
        hud::show_import_notes(&attempt.level, context);
        let (view, signs) = (View::new(attempt.world()), SignDisplay::default());
        let introduction = Introduction::new(ghost_on_canvas(attempt.world(), &view));
        Self {
            attempt,
            view,
            look: LookFilter::default(),
            signs,
            story: Story::default(),
            introduction,
            ending: None,
            frozen: false,
            is_waiting: false,
        }
    }

    fn is_play_test(&self) -> bool {
        self.attempt.level.origin == LevelOrigin::Editor
    }

    /// The way back is in the pause menu, which a play-test does not have.
    fn is_stuck(&self) -> bool {
        self.attempt.is_stuck() && !self.is_play_test()
    }

    /// The run's own, or a cutscene's copy of it.
    fn shown_world(&self) -> &World {
        self.story.world(self.attempt.world())
    }

    /// The part of the canvas that words may be in.
    fn room(&self, context: &Context) -> Rect {
        self.introduction.room_beside(LevelDisplay::SIGN_ROOM, &self.attempt.level, context)
    }

    fn rewind(&mut self, context: &mut Context) {
        self.attempt.rewind();
        self.story.step_back(self.attempt.world(), &mut self.view);
        context.sound.rewind(self.attempt.world().elapsed());
    }

    fn go_forward(&mut self, held: HeldControls, context: &mut Context) {
        if !self.story.play_scene(&mut self.view, Some(&mut context.sound)) {
            self.advance(held, context);
        }
        let (level, run, room) = (&self.attempt.level, self.attempt.world(), self.room(context));
        if let Some(voice) = self.story.speak(level, room, run, &mut self.view, context) {
            context.sound.play(voice);
        }
    }

    fn advance(&mut self, held: HeldControls, context: &mut Context) {
        let was_stuck = self.is_stuck();
        let events = self.attempt.tick(Control::buttons(held), context.settings());
        if self.is_stuck() && !was_stuck {
            context.toasts.info(&context.words().play_stuck);
        }
        self.story.watch(self.attempt.world(), &events, &mut self.view, Some(&mut context.sound));
        if events.contains(&Event::Won) {
            self.ending = Some((self.attempt.finish(&mut context.profile), RESULTS_DELAY));
        } else if events.iter().any(|event| matches!(event, Event::Checkpoint(_))) {
            self.attempt.save(&mut context.profile);
        }
    }
}

impl Screen for PlayScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(Music::of(self.shown_world(), self.frozen))
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        let pauses = matches!(action, Action::Back | Action::FocusLost | Action::PadLost);
        if !pauses || self.attempt.is_won() {
            return None;
        }
        if self.is_play_test() {
            return Some(Next::Pop);
        }
        self.frozen = true;
        self.attempt.save(&mut context.profile);
        let run = Arc::new(self.attempt.recorder.clone());
        Some(Next::Push(Destination::Pause(self.attempt.level.clone(), run)))
    }

    fn tick(&mut self, held: HeldControls, context: &mut Context) -> Option<Next> {
        self.is_waiting &= held.is_empty();
        self.frozen = self.is_waiting;
        if self.is_waiting {
            return None;
        }
        self.introduction.tick();
        let (held, pan) = self.look.split(self.story.take_keys(held));
        self.view.set_pan(pan.filter(|_| !self.story.is_in_scene()));
        if held.contains(Control::Rewind) && context.settings().rewind && !self.attempt.is_won() {
            self.rewind(context);
        } else {
            self.go_forward(held, context);
        }
        self.ending.as_mut()?.1.count_down();
        let (result, _) = self.ending.take_if(|(_, left)| *left == Ticks::ZERO)?;
        if self.is_play_test() {
            return Some(Next::Pop);
        }
        if result.kind == Some(WinKind::Record) {
            context.sound.chime(Chime::Record);
        }
        Some(Next::Push(Destination::Results(self.attempt.level.clone(), result)))
    }

    fn tick_covered(&mut self, _: &mut Context) {
        if !self.frozen {
            self.view.set_speaker(None);
            self.view.watch(self.attempt.world(), &[]);
        }
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let frame = if self.frozen { FrameInfo { between: 1.0, ..frame } } else { frame };
        let (level, run, story) = (&self.attempt.level, self.attempt.world(), &self.story);
        let rival = self.attempt.rival.as_deref().filter(|_| !self.attempt.is_won());
        let (rival, sign_room) = (rival.map(Replay::track), self.room(context));
        let display = LevelDisplay { level, run, story, rival, sign_room };
        layers.extend(display.layers(&mut self.view, &mut self.signs, frame, context));
        layers.extend(hud::timers(&self.attempt, context));
        if !frame.covered {
            layers.extend(self.introduction.layers(
                level,
                ghost_on_canvas(self.shown_world(), &self.view),
                context,
            ));
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        if self.attempt.is_won() {
            return Hints::default();
        }
        if let Some(hints) = self.story.hints(context) {
            return hints;
        }
        if self.view.is_panned() {
            return play_hints::looking(context);
        }
        // Past the first chapter the player knows the keys.
        let is_known =
            self.attempt.level.in_pack().is_some_and(|it| it.chapter().number() > Some(1))
                && !self.introduction.shows_name();
        let (words, prompts) = (context.words(), context.prompts());
        let mut hints = play_hints::controls(self.attempt.world(), is_known, context);
        let pause = match self.is_play_test() {
            _ if self.is_stuck() => Some(&words.hint_go_back),
            _ if is_known => None,
            true => Some(&words.editor_testing),
            false => Some(&words.hint_pause),
        };
        let pause = pause.map(|label| Hint::clickable([(prompts.pause(), Action::Back)], label));
        hints.extend(
            pause.map(|hint| if self.is_stuck() { hint.toned(Tone::Accent) } else { hint }),
        );
        Hints(hints)
    }

    fn mode(&self) -> Mode {
        Mode::Play
    }

    fn run(&self) -> Option<&Replay> {
        Some(self.attempt.run())
    }

    fn go_back(&mut self, context: &mut Context) {
        let events = self.attempt.go_back();
        self.story.skip_scene();
        self.story.watch(self.attempt.world(), &events, &mut self.view, Some(&mut context.sound));
        context.toasts.dismiss_infos();
        self.attempt.save(&mut context.profile);
    }

    fn reload(&mut self, context: &mut Context) -> bool {
        let is_due = context.clock.0.is_multiple_of(WATCH_PERIOD);
        let reloaded = is_due.then(|| self.attempt.reload(&context.profile));
        let Some(result) = reloaded.flatten() else { return false };
        let words = context.words();
        context.toasts.dismiss_all();
        if let Err(cause) = result {
            context.toasts.warn(&words.format(Msg::MapNotReloaded { cause: &cause }));
            return false;
        }
        context.toasts.info(&words.map_reloaded);
        (self.view, self.signs) = (View::at_rest(self.attempt.world()), SignDisplay::default());
        (self.story, self.ending, self.is_waiting) = (Story::default(), None, true);
        true
    }

    fn close(&mut self, context: &mut Context) {
        self.attempt.save(&mut context.profile);
    }

    fn is_running(&self) -> bool {
        !self.is_waiting
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::TestGame;

    #[test]
    fn looking_around_gives_the_ghost_no_keys() {
        let mut game = TestGame::playing(&format!("P\n{}", "#".repeat(100)));
        assert!(game.text().contains("look"));
        game.hold(Control::Look | Control::Right | Control::Jump, 30);
        assert!(game.text().contains("look around"));
        game.hold(Control::Right.into(), 5);
        game.hold(HeldControls::empty(), 1);
        game.hold(Control::Right.into(), 4);
        assert_eq!(game.run().keys().to_string(), "none:36 right:4");
    }

    #[test]
    fn a_timed_gate_out_of_view_shows_its_seconds() {
        let level = format!("plate: hold 47\nP._{}G\n{}", ".".repeat(90), "#".repeat(94));
        let mut game = TestGame::playing(&level);
        assert!(!game.text().contains("47"));
        game.keys("right:40");
        assert!(game.text().contains("47"));
    }
}
