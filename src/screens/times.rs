//! A level's medals and times, and the runs that can be watched or raced.

use std::sync::Arc;

use super::shared::*;

const MOST_TIMES: usize = 4;

pub struct TimesScreen {
    level: LoadedLevel,
}

impl TimesScreen {
    pub fn new(level: LoadedLevel) -> Self {
        Self { level }
    }

    fn lines(&self, context: &Context) -> Vec<Text> {
        let (words, Some(key)) = (context.words(), self.level.key()) else { return Vec::new() };
        let (record, hash) = (context.profile.progress.record(&key), &self.level.hash);
        let (best, current) = (record.best(hash), record.quickest(hash));
        let medals = self.level.medal_times().all().rev().map(|(medal, limit)| {
            let line = Text::plain(&format!(" {}", scores::medal_goal(medal, limit, words)));
            match current.is_some_and(|time| time <= limit) {
                true => line.after([scores::medal_mark(medal)]).toned(Tone::Good),
                false => line.after([Glyph::Medal(None)]),
            }
        });
        let times = record.times().take(MOST_TIMES);
        let times = times.map(|it| Text::plain(&scores::best_time(it, hash, words)));
        let best =
            best.map(|_| Text::spaced([Text::plain(&words.results_best)].into_iter().chain(times)));
        let deaths = Text::dim(&format!("{} {}", words.results_deaths, record.deaths));
        medals.chain(best).chain([deaths]).collect()
    }
}

impl MenuScreen for TimesScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let makers = self.level.makers_run().into_iter().flat_map(|run| {
            let watch = Next::Push(Destination::Watch(Arc::clone(run)));
            [
                Item::new(&words.times_race_makers, scores::race(&self.level, run)),
                Item::new(&words.times_watch_makers, watch),
            ]
        });
        let best = scores::watch_best(&self.level, context);
        let best = best.map(|next| Item::new(&words.times_watch_best, next));
        let share = sharing::share_item(&ShareSubject::unplayed(&self.level), words);
        let menu =
            Menu::new(makers.chain(best).chain([share, Item::new(&words.show_me_back, Next::Pop)]));
        Dialog::new(&context.level_name(&self.level), self.lines(context), menu).aligned_left()
    }
}
