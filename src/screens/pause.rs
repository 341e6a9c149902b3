//! The pause menu.

use std::sync::Arc;

use super::shared::Next::{Pop, Push, Quit, Replace};
use super::shared::*;
use crate::replay::Recorder;

pub struct PauseScreen {
    pub level: LoadedLevel,
    pub run: Arc<Recorder>,
}

impl MenuScreen for PauseScreen {
    const PRESENTATION: Presentation = Presentation::Overlay;

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, level) = (context.words(), || self.level.clone());
        let mut items = vec![
            Item::new(&words.pause.resume, Pop),
            Item::new(
                &words.pause.restart,
                Replace(Destination::Play(level(), StartMode::Restart)),
            ),
            Item::new(&words.pause.show_me, Push(Destination::ShowMe(level(), self.run.clone()))),
            Item::new(&words.pause.race, Push(Destination::Race(level()))),
            Item::new(
                &words.options.assists,
                Push(Destination::Assists(self.level.in_pack().cloned())),
            ),
            Item::new(&words.title.options, Push(Destination::Options)),
            scores::list_item(&self.level, words),
            Item::new(&words.pause.title, Replace(Destination::Title)),
            Item::new(&words.title.quit, Quit),
        ];
        if let Some(map) = self.level.map_request().cloned() {
            items.insert(2, Item::new(&words.maps.heading, Push(Destination::LayerPicker(map))));
        }
        let mut name = context.level_name(&self.level);
        if let Some(author) = &self.level.start.level().author {
            name = words.pause.by.with(&[("level", &name), ("author", author)]);
        }
        let name = Text::plain(&name).wrapped(CANVAS.width / 2).cut_to(3).tinted(theme::DIM);
        Dialog::new(Text::plain(&words.pause.heading), [name], Menu::new(items))
    }

    fn hints(&self, _: Option<&Next>, context: &Context) -> Hints {
        let resume = context.hint(&[Action::Back], &context.words().hint.resume);
        Hints(context.selection_hints().into_iter().chain([resume]).collect())
    }
}
