//! The paintings that the story has shown so far, to be seen again.

use super::shared::*;
use crate::pack::Pack;

pub struct StoryListScreen(pub Pack);

impl MenuScreen for StoryListScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, progress) = (context.words(), &context.profile.progress);
        let seen = self.0.interludes().filter(|it| progress.has_seen(it));
        let rows = Vec::from_iter(seen.map(|interlude| {
            let title = context.translated(Some(interlude.title_id.clone()), &interlude.title);
            Item::new(&title, Next::Push(Destination::show(Slide::Interlude(interlude))))
        }));
        let note = rows.is_empty().then(|| Text::dim(&words.journal_no_story));
        let back = Item::new(&words.show_me_back, Next::Pop);
        Dialog::new(&words.title_story, note, Menu::new(rows.into_iter().chain([back])))
    }
}
