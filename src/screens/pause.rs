//! The pause menu.

use std::sync::Arc;

use super::shared::Next::{Pop, PreviousCheckpoint, Push, Quit, Replace};
use super::shared::*;

pub struct PauseScreen {
    run: Arc<Recorder>,
    shared: ShareSubject,
}

impl PauseScreen {
    pub fn new(level: &LoadedLevel, run: Arc<Recorder>) -> Self {
        Self { shared: ShareSubject::played(level, Arc::new(run.replay().clone())), run }
    }
}

impl MenuScreen for PauseScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, level) = (context.words(), &self.shared.level);
        let restart = Destination::Play(level.clone(), StartMode::Restart);
        let assists = Destination::Assists(level.in_pack().cloned());
        let mut items = vec![
            Item::new(&words.pause_resume, Pop),
            Item::new(&words.pause_restart, Replace(restart)),
            Item::new(
                &words.pause_show_me,
                Push(Destination::ShowMe(level.clone(), self.run.clone())),
            ),
            Item::new(&words.pause_race, Push(Destination::Race(level.clone()))),
            sharing::share_item(&self.shared, words),
            Item::new(&words.option_assists, Push(assists)),
            Item::new(&words.title_options, Push(Destination::Options)),
            scores::list_item(level, level.in_pack().cloned(), words),
            Item::new(&words.pause_title, Replace(Destination::Title)),
            Item::new(&words.title_quit, Quit),
        ];
        if let Some(keep) = sharing::keep_item(level, None, words) {
            items.insert(2, keep);
        }
        if let Some(map) = level.map_request().cloned() {
            items.insert(2, Item::new(&words.map_heading, Push(Destination::MapPicker(map))));
        }
        if self.run.world().state().checkpoint.is_some() {
            let help = Text::plain(&words.pause_go_back_help);
            items.insert(1, Item::new(&words.pause_go_back, PreviousCheckpoint).with_help(help));
        }
        let mut name = context.level_name(level);
        if let Some(author) = &level.start.level().author {
            name = words.format(Msg::PauseBy { level: &name, author });
        }
        Dialog::new(&words.pause_heading, [Text::note(&name)], Menu::new(items))
    }

    fn hints(&self, _: Option<&Next>, context: &Context) -> Hints {
        let resume = context.hint(&[Action::Back], &context.words().hint_resume);
        Hints(context.selection_hints().into_iter().chain([resume]).collect())
    }
}
