//! The times and counts of a won level, and where to go from it.

use super::shared::scores::{assists_note, starred};
use super::shared::*;
use crate::pack::PackLevel;
use crate::profile::WinKind;
use crate::session::{Achievement, LevelResult, Tally};
use crate::ui::art::GRADE_SEALS;

pub struct ResultsScreen {
    level: LoadedLevel,
    result: LevelResult,
    /// Those that this win has earned.
    achievements: Vec<Achievement>,
}

impl ResultsScreen {
    pub fn new(level: LoadedLevel, result: LevelResult, context: &mut Context) -> Self {
        let achievements = level.in_pack().filter(|it| it.pack.is_campaign());
        let achievements = achievements.map(|_| context.award_achievements());
        Self { level, result, achievements: achievements.unwrap_or_default() }
    }

    fn again(&self) -> Next {
        Next::Replace(Destination::Play(self.level.clone(), StartMode::Fresh))
    }

    fn is_under_par(&self) -> bool {
        self.level.medal_times().par.is_some_and(|par| self.result.replay.duration() <= par)
    }

    fn lines(&self, context: &Context) -> Vec<Text> {
        let (words, replay) = (context.words(), &self.result.replay);
        let medal = self.level.medal_times().earned_by(replay.duration());
        let tone = if self.is_under_par() { Tone::Good } else { Tone::Plain };
        let time = Text::heading(&starred(replay.duration(), replay.assists())).toned(tone);
        let space = medal.map(|_| Glyph::Character(' '));
        let mut lines = vec![time.before(space).before(medal.map(scores::medal_mark))];
        lines.extend(self.news(context).map(|news| news.fitted(CANVAS.width - 100)));
        lines.extend([self.times(context), self.counts(context)]);
        lines.extend(assists_note(replay.assists(), words).map(|note| Text::note(&note)));
        lines
    }

    /// A record, a side level that has opened, and achievements.
    fn news(&self, context: &Context) -> Option<Text> {
        let words = context.words();
        let record =
            (self.result.kind == Some(WinKind::Record)).then(|| words.results_new_best.clone());
        let opened = self.result.opened.iter().filter_map(|level| {
            let level = &level.label()?;
            Some(words.format(Msg::ResultsOpened { level }))
        });
        let earned = self.achievements.first().map(|&first| {
            let (name, count) =
                (scores::achievement_text(first, words)[0], self.achievements.len());
            words.format(Msg::ResultsAchievement { name: &name, count: count - 1 })
        });
        let news = record.into_iter().chain(opened.take(1)).chain(earned);
        let news = Vec::from_iter(news.map(|news| Text::plain(&news)));
        (!news.is_empty()).then(|| Text::spaced(news).toned(Tone::Accent))
    }

    /// The best, the next medal, and how the race went.
    fn times(&self, context: &Context) -> Text {
        let (words, time) = (context.words(), self.result.replay.duration());
        let best = self.level.best_time(&context.profile).filter(|it| it.hash == self.level.hash);
        let record = self.level.key().map(|key| context.profile.progress.record(&key));
        let quickest = record.and_then(|record| record.quickest(&self.level.hash));
        let held = self.level.medal_times().earned_by(quickest.unwrap_or(time));
        let best = best.filter(|best| best.time() != time);
        let best =
            best.map(|it| format!("{} {}", words.results_best, starred(it.time(), &it.assists)));
        let goal = self.level.medal_times().next_after(held);
        let goal = goal.map(|(medal, limit)| scores::medal_goal(medal, limit, words));
        let gap = self.result.rival.map(|rival| {
            let (is_ahead, time) = (time <= rival, &Ticks(time.0.abs_diff(rival.0)));
            let player = self.level.rival.as_ref().and_then(|run| run.player());
            words.format(match (is_ahead, player) {
                (true, None) => Msg::ResultsAhead { time },
                (false, None) => Msg::ResultsBehind { time },
                (true, Some(player)) => Msg::ShareAhead { time, player },
                (false, Some(player)) => Msg::ShareBehind { time, player },
            })
        });
        dim_line([best, goal, gap])
    }

    fn counts(&self, context: &Context) -> Text {
        let (words, in_pack) = (context.words(), self.level.in_pack());
        let wisps = Tally { done: self.result.wisps, total: self.level.start.stage().wisp_count() };
        let secrets = Tally::from_iter(self.result.secrets.iter().copied());
        let tally = |name: &str, tally: Tally| (tally.total > 0).then(|| format!("{name} {tally}"));
        let game = in_pack
            .filter(|it| it.is_timed())
            .map(|it| &context.profile.progress.pack(&it.pack).game);
        dim_line([
            tally(&words.results_wisps, wisps),
            tally(scores::secrets_name(in_pack.map(|it| &it.pack), words), secrets),
            Some(format!("{} {}", words.results_deaths, self.result.replay.deaths())),
            game.map(|game| {
                format!("{} {}", words.results_game, starred(game.time(), &game.assists))
            }),
        ])
    }
}

fn dim_line(parts: impl IntoIterator<Item = Option<String>>) -> Text {
    Text::spaced(parts.into_iter().flatten().map(|part| Text::plain(&part))).toned(Tone::Dim)
}

impl MenuScreen for ResultsScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, replay) = (context.words(), self.result.replay.clone());
        let onward = self.level.in_pack().map(|level| {
            let label = match level.is_side() || level.ends_chapter() {
                _ if level.ends_story() && level.pack.is_campaign() => &words.results_home,
                true => &words.results_go_on,
                false => &words.results_next,
            };
            Item::new(label, Next::Replace(Destination::after(level)))
        });
        let race = self.level.makers_run().map(|run| scores::race(&self.level, run));
        // The first time, the only way on is through the chapter's ending.
        let has_ending = self.result.kind == Some(WinKind::First)
            && self.level.in_pack().is_some_and(PackLevel::ends_chapter);
        let exits = [
            scores::list_item(
                &self.level,
                self.level.in_pack().map(PackLevel::next_or_same),
                words,
            ),
            Item::new(&words.pause_title, Next::Replace(Destination::Title)),
        ];
        let items = [
            onward,
            Some(Item::new(&words.results_again, self.again())),
            race.map(|race| Item::new(&words.times_race_makers, race)),
            sharing::keep_item(&self.level, Some(replay.clone()), words),
            Some(Item::new(&words.results_watch, Next::Push(Destination::Watch(replay.clone())))),
            Some(sharing::share_item(&ShareSubject::played(&self.level, replay), words)),
        ];
        let menu =
            Menu::new(items.into_iter().flatten().chain(exits.into_iter().filter(|_| !has_ending)));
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
