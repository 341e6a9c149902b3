//! The player's totals, their achievements, and the story so far.

use strum::VariantArray;

use super::shared::scores::starred;
use super::shared::*;
use crate::profile::Playthrough;
use crate::session::{Achievement, Medal};

pub struct JournalScreen;
pub struct AchievementsScreen;
pub struct StoryListScreen;

impl MenuScreen for JournalScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, standings) = (context.words(), context.standings());
        let (pack, progress) = (&context.profile.campaign, &context.profile.progress);
        let stat = |name: &str, value: &dyn ToString| {
            Text::plain(&format!("{name} {}", value.to_string()))
        };
        let time = |game: &Playthrough| starred(game.time(), &game.assists);
        let medals = Medal::VARIANTS.iter().map(|&medal| {
            let count = standings.iter().filter(|it| it.medal == Some(medal)).count();
            Text::plain(&format!(" {count}")).after([scores::medal_mark(medal)])
        });
        let best = progress.best_game.iter().filter(|it| it.is_finished(pack)).map(time);
        let former = progress.former_game(pack).map(time);
        let former = former.map(|time| words.format(Msg::ResultsOutdated { time: &time }));
        let bests = Vec::from_iter(best.chain(former)).join("  ");
        let lines = [
            Text::spaced([
                stat(&words.journal_levels, &standings.won(|_| true)),
                stat(&words.results_wisps, &standings.wisps()),
                stat(&words.journal_secrets, &standings.secrets()),
            ]),
            Text::spaced(medals),
            Text::spaced([
                stat(&words.results_deaths, &standings.deaths()),
                stat(&words.journal_played, &standings.played()),
            ]),
            stat(&words.results_game, &time(&progress.game)),
        ];
        let bests = (!bests.is_empty()).then(|| stat(&words.results_best_game, &bests));
        let menu = Menu::new([
            Item::new(&words.journal_achievements, Next::Push(Destination::Achievements)),
            Item::new(&words.title_story, Next::Push(Destination::StoryList)),
            Item::new(&words.show_me_back, Next::Pop),
        ]);
        Dialog::new(&words.journal_heading, lines.into_iter().chain(bests), menu)
    }
}

impl MenuScreen for AchievementsScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, standings) = (context.words(), context.standings());
        let rows = Achievement::VARIANTS.iter().map(|&achievement| {
            let [name, help] = scores::achievement_text(achievement, words);
            let status = match achievement.is_earned(&standings, &context.profile) {
                true => Text::plain(&words.journal_earned).toned(Tone::Good),
                false => Text::dim(&achievement.progress(&standings).to_string()),
            };
            Item::new(name, Next::Pop).with_cells([status]).with_help(Text::plain(help))
        });
        Dialog::new(&words.journal_achievements, [], Menu::new(rows))
    }

    fn hints(&self, _: Option<&Next>, context: &Context) -> Hints {
        let [choose, _] = context.selection_hints();
        Hints(vec![choose, context.back_hint()])
    }
}

impl MenuScreen for StoryListScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, progress) = (context.words(), &context.profile.progress);
        let seen = context.profile.campaign.interludes().filter(|it| progress.has_seen(it));
        let rows = Vec::from_iter(seen.map(|interlude| {
            let title = context.translated(Some(interlude.title_id.clone()), &interlude.title);
            Item::new(&title, Next::Push(Destination::show(Slide::Interlude(interlude))))
        }));
        let note = rows.is_empty().then(|| Text::dim(&words.journal_no_story));
        let back = Item::new(&words.show_me_back, Next::Pop);
        Dialog::new(&words.title_story, note, Menu::new(rows.into_iter().chain([back])))
    }
}
