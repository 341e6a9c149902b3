//! The times and counts of a won level, and where to go from it.

use super::shared::scores::{assists_note, starred};
use super::shared::*;
use crate::pack::PackLevel;
use crate::session::LevelResult;
use crate::ui::art::GRADE_SEALS;

pub struct ResultsScreen {
    pub level: LoadedLevel,
    pub result: LevelResult,
}

impl ResultsScreen {
    fn next_level(&self) -> Option<PackLevel> {
        self.level.in_pack()?.later_levels().next()
    }

    fn again(&self) -> Next {
        Next::Replace(Destination::Play(self.level.clone(), StartMode::Fresh))
    }

    fn is_under_par(&self) -> bool {
        let par = self.level.start.level().par.map(Ticks::from);
        par.is_some_and(|par| self.result.replay.duration() <= par)
    }

    fn lines(&self, context: &Context) -> Vec<Text> {
        let (words, game) = (context.words(), &context.profile.progress.game);
        let Self { level, result } = self;
        let (replay, time) = (&result.replay, result.replay.duration());
        let par = level.start.level().par.map(Ticks::from);
        let wisps = level.start.stage().wisp_count();
        let stat = |name: &str, value: String| format!("{name} {value}");
        let line = |stats: &[Option<String>]| {
            Text::dim(&Vec::from_iter(stats.iter().flatten().cloned()).join("     "))
        };
        let best = level.best_time(&context.profile);
        let times = line(&[
            best.map(|best| stat(&words.results_best, starred(best.time(), &best.assists))),
            par.map(|par| stat(&words.results_par, par.to_string())),
        ]);
        let game_time = level.in_pack().map(|_| starred(game.time(), &game.assists));
        let counts = line(&[
            (wisps > 0).then(|| stat(&words.results_wisps, format!("{}/{wisps}", result.wisps))),
            Some(stat(&words.results_deaths, replay.deaths().to_string())),
            game_time.map(|time| stat(&words.results_game, time)),
        ]);
        let tone = if self.is_under_par() { Tone::Good } else { Tone::Plain };
        let mut lines = vec![Text::heading(&starred(time, replay.assists())).toned(tone)];
        if result.is_best {
            lines.push(Text::plain(&words.results_new_best).toned(Tone::Accent));
        }
        lines.extend([times, counts]);
        if let Some(rival) = result.rival {
            let is_ahead = time <= rival;
            let time = &Ticks(time.0.abs_diff(rival.0));
            let gap =
                if is_ahead { Msg::ResultsAhead { time } } else { Msg::ResultsBehind { time } };
            lines.push(Text::dim(&words.format(gap)));
        }
        lines.extend(assists_note(replay.assists(), words).map(|note| Text::note(&note)));
        lines
    }
}

impl MenuScreen for ResultsScreen {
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
            scores::list_item(&self.level, self.next_level(), words),
            Item::new(&words.pause_title, Next::Replace(Destination::Title)),
        ]));
        Dialog::new(&context.level_name(&self.level), self.lines(context), menu)
            .sealed(GRADE_SEALS.frame(self.is_under_par().into()))
    }

    fn shortcut(&self, action: Action, _: Option<&Next>, _: &Context) -> Option<Next> {
        (action == Action::Restart).then(|| self.again())
    }

    fn hints(&self, _: Option<&Next>, context: &Context) -> Hints {
        let again = context.hint(&[Action::Restart], &context.words().hint_again);
        Hints(context.selection_hints().into_iter().chain([again]).collect())
    }
}
