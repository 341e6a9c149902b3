//! The player's totals, and the way to their achievements and the story so far.

use strum::VariantArray;

use super::shared::scores::starred;
use super::shared::*;
use crate::pack::Pack;
use crate::profile::Playthrough;
use crate::session::Medal;

pub struct JournalScreen(pub Pack);

impl MenuScreen for JournalScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, pack, summary) = (context.words(), &self.0, context.summary(&self.0));
        let pack_status = summary.status(&context.profile.progress);
        let progress = context.profile.progress.pack(pack);
        let stat = |name: &str, value: &dyn ToString| {
            Text::plain(&format!("{name} {}", value.to_string()))
        };
        let time = |game: &Playthrough| starred(game.time(), &game.assists);
        let medals = Medal::VARIANTS.iter().map(|&medal| {
            let count = pack_status.iter().filter(|it| it.medal == Some(medal)).count();
            Text::plain(&format!(" {count}")).after([scores::medal_mark(medal)])
        });
        let best = progress.best_game.iter().filter(|it| it.is_finished(pack)).map(time);
        let former = progress.former_game(pack).map(time);
        let former = former.map(|time| words.format(Msg::ResultsOutdated { time: &time }));
        let bests = Vec::from_iter(best.chain(former)).join("  ");
        // The first release kept only the whole game's time.
        let played = pack_status.played().max(progress.game.time());
        let lines = [
            Text::spaced([
                stat(&words.journal_levels, &pack_status.won(|_| true)),
                stat(&words.results_wisps, &pack_status.wisps()),
                stat(scores::secrets_name(Some(pack), words), &pack_status.secrets()),
            ]),
            Text::spaced(medals),
            Text::spaced([
                stat(&words.results_deaths, &pack_status.deaths()),
                stat(&words.journal_played, &played),
            ]),
            stat(&words.results_game, &time(&progress.game)),
        ];
        let bests = (!bests.is_empty()).then(|| stat(&words.results_best_game, &bests));
        let achievements =
            Item::new(&words.journal_achievements, Next::Push(Destination::Achievements));
        let menu = Menu::new(pack.is_campaign().then_some(achievements).into_iter().chain([
            Item::new(&words.title_story, Next::Push(Destination::StoryList(pack.clone()))),
            Item::new(&words.show_me_back, Next::Pop),
        ]));
        Dialog::new(&words.journal_heading, lines.into_iter().chain(bests), menu)
    }
}
