//! The achievements, and how near each is.

use strum::VariantArray;

use super::shared::*;
use crate::session::Achievement;

pub struct AchievementsScreen;

impl MenuScreen for AchievementsScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, summary) = (context.words(), context.campaign_summary());
        let pack_status = summary.status(&context.profile.progress);
        let rows = Achievement::VARIANTS.iter().map(|&achievement| {
            let [name, help] = scores::achievement_text(achievement, words);
            let status = match achievement.is_earned(&pack_status, &context.profile) {
                true => Text::plain(&words.journal_earned).toned(Tone::Good),
                false => Text::dim(&achievement.progress(&pack_status).to_string()),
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
