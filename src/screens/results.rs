//! The times and counts of a won level, and where to go from it.

use std::fmt::Display;

use super::shared::scores::{assists_note, starred};
use super::shared::*;
use crate::session::LevelResult;

pub struct ResultsScreen {
    pub level: LoadedLevel,
    pub result: LevelResult,
}

impl ResultsScreen {
    fn again(&self) -> Next {
        Next::Replace(Destination::Play(self.level.clone(), StartMode::Fresh))
    }

    fn lines(&self, context: &Context) -> Vec<Text> {
        let (words, game) = (context.words(), &context.profile.progress.game);
        let Self { level, result } = self;
        let (replay, time) = (&result.replay, result.replay.duration());
        let (par, wisps) =
            (level.start.level().par.map(Ticks::from), level.start.stage().wisp_count());
        let stat = |name: &str, value: &dyn Display| format!("{name} {value}");
        let line = |stats: [Option<String>; 3]| {
            Text::plain(&Vec::from_iter(stats.into_iter().flatten()).join("     "))
        };
        let best = level.best_time(&context.profile);
        let times = line([
            Some(stat(&words.results_time, &starred(time, replay.assists()))),
            best.map(|best| stat(&words.results_best, &starred(best.time(), &best.assists))),
            par.map(|par| stat(&words.results_par, &par)),
        ]);
        let counts = line([
            (wisps > 0).then(|| stat(&words.results_wisps, &format!("{}/{wisps}", result.wisps))),
            Some(stat(&words.results_deaths, &replay.deaths())),
            level
                .in_pack()
                .map(|_| stat(&words.results_game, &starred(game.time(), &game.assists))),
        ]);
        let is_under_par = par.is_some_and(|par| time <= par);
        let mut lines = vec![if is_under_par { times.tinted(theme::GOOD) } else { times }, counts];
        lines.extend(
            result.is_best.then(|| Text::plain(&words.results_new_best).tinted(theme::GOOD)),
        );
        if let Some(rival) = result.rival {
            let gap = &Ticks(time.0.abs_diff(rival.0));
            let gap = words.format(if time <= rival {
                Msg::ResultsAhead { time: gap }
            } else {
                Msg::ResultsBehind { time: gap }
            });
            lines.push(Text::plain(&gap).tinted(theme::DIM));
        }
        if let Some(note) = assists_note(replay.assists(), context.words()) {
            lines.push(Text::plain(&note).wrapped(CANVAS.width / 2).cut_to(3).tinted(theme::DIM));
        }
        lines
    }
}

impl MenuScreen for ResultsScreen {
    const PRESENTATION: Presentation = Presentation::Overlay;
    const ANIMATION: Animation = Animation::Scenery;

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, replay) = (context.words(), self.result.replay.clone());
        let onward = self.level.in_pack().map(|level| {
            let is_last = level.later_levels().next().is_none();
            let label = if is_last { &words.results_home } else { &words.results_next };
            Item::new(label, Next::Replace(Destination::after(level)))
        });
        let menu = Menu::new(onward.into_iter().chain([
            Item::new(&words.results_again, self.again()),
            Item::new(&words.results_watch, Next::Push(Destination::Watch(replay))),
            scores::list_item(&self.level, words),
            Item::new(&words.pause_title, Next::Replace(Destination::Title)),
        ]));
        Dialog::new(Text::plain(&context.level_name(&self.level)), self.lines(context), menu)
    }

    fn shortcut(&self, action: Action, _: Option<&Next>, _: &Context) -> Option<Next> {
        (action == Action::Restart).then(|| self.again())
    }

    fn hints(&self, _: Option<&Next>, context: &Context) -> Hints {
        let again = context.hint(&[Action::Restart], &context.words().hint_again);
        Hints(context.selection_hints().into_iter().chain([again]).collect())
    }
}
