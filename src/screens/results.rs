//! What a won level came to, and where to go from it.

use std::fmt::Display;
use std::sync::Arc;

use super::context::Context;
use super::course::LoadedLevel;
use super::route::{Destination, LevelResult, Next, StartMode};
use super::scores::{self, assists_note, starred};
use super::screen::{Animation, FrameInfo, Screen};
use crate::input::Action;
use crate::scene::{CANVAS, Layer};
use crate::sim::Ticks;
use crate::ui::{Cursor, Dialog, Hints, Item, Menu, Text, theme};

pub struct ResultsScreen {
    course: LoadedLevel,
    result: LevelResult,
    cursor: Cursor,
}

impl ResultsScreen {
    pub fn new(course: LoadedLevel, result: LevelResult) -> Self {
        Self { course, result, cursor: Cursor::default() }
    }

    fn again(&self) -> Next {
        Next::Replace(Destination::Play(self.course.clone(), StartMode::Fresh))
    }

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let onward = self.course.in_pack().map(|level| {
            let is_last = level.later_levels().next().is_none();
            let label = if is_last { &words.results.home } else { &words.results.next };
            Item::new(label, Next::Replace(Destination::after(level)))
        });
        let others = [
            Item::new(&words.results.again, self.again()),
            Item::new(
                &words.results.watch,
                Next::Push(Destination::Watch(Arc::clone(&self.result.replay))),
            ),
            scores::list_item(&self.course, words),
            Item::new(&words.pause.title, Next::Replace(Destination::Title)),
        ];
        let menu = Menu::new(onward.into_iter().chain(others));
        Dialog::new(Text::plain(&self.course.name(words)), self.lines(context), menu)
    }

    fn lines(&self, context: &Context) -> Vec<Text> {
        let (words, progress) = (&context.words().results, &context.profile.progress);
        let (replay, level) = (&self.result.replay, self.course.start.level());
        let (time, wisps) = (replay.duration(), self.course.start.stage().wisp_count());
        let figure = |name: &str, value: &dyn Display| format!("{name} {value}");
        let line = |figures: &[Option<String>]| {
            Text::plain(&Vec::from_iter(figures.iter().flatten().cloned()).join("     "))
        };
        let best = self.course.key().and_then(|key| progress.record(&key).best(&self.course.hash));
        let mut lines = vec![
            line(&[
                Some(figure(&words.time, &starred(time, !replay.assists().is_empty()))),
                best.map(|best| {
                    figure(&words.best, &starred(best.time(), !best.assists.is_empty()))
                }),
                level.par.map(|par| figure(&words.par, &Ticks::from(par))),
            ]),
            line(&[
                (wisps > 0)
                    .then(|| figure(&words.wisps, &format!("{}/{wisps}", self.result.wisps))),
                Some(figure(&words.deaths, &replay.deaths())),
                (self.course.in_pack().map(|_| &progress.game)).map(|game| {
                    figure(&words.game, &starred(game.time(), !game.assists.is_empty()))
                }),
            ]),
        ];
        if level.par.is_some_and(|par| time <= par.into()) {
            lines[0] = lines[0].clone().tinted(theme::GOOD);
        }
        lines.extend(self.result.is_best.then(|| Text::plain(&words.new_best).tinted(theme::GOOD)));
        lines.extend(self.result.rival.map(|rival| {
            let phrase = if time <= rival { &words.ahead } else { &words.behind };
            Text::plain(&phrase.with(&[("time", &Ticks(time.0.abs_diff(rival.0)))]))
                .tinted(theme::DIM)
        }));
        let note = assists_note(replay.assists(), context.words());
        lines.extend(
            note.map(|note| {
                Text::plain(&note).wrapped(CANVAS.width / 2).cut_to(3).tinted(theme::DIM)
            }),
        );
        lines
    }
}

impl Screen for ResultsScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        match action {
            Action::Restart => Some(self.again()),
            _ => Some(context.pick(&self.dialog(context).menu, &mut self.cursor, action)?.choice),
        }
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }

    fn hints(&self, context: &Context) -> Hints {
        let again = context.hint(&[Action::Restart], &context.words().hint.again);
        Hints(context.choosing_hints().into_iter().chain([again]).collect())
    }

    fn animation(&self) -> Animation {
        Animation::Scenery
    }
}
