//! The pause menu.

use std::sync::Arc;

use super::context::Context;
use super::course::LoadedLevel;
use super::route::{Destination, Next, StartMode};
use super::scores;
use super::screen::{FrameInfo, Screen};
use crate::input::Action;
use crate::replay::Recorder;
use crate::scene::{CANVAS, Layer};
use crate::ui::{Cursor, Dialog, Hints, Item, Menu, Text, theme};

pub struct PauseScreen {
    course: LoadedLevel,
    run: Arc<Recorder>,
    cursor: Cursor,
}

impl PauseScreen {
    pub fn new(course: LoadedLevel, run: Arc<Recorder>) -> Self {
        Self { course, run, cursor: Cursor::default() }
    }

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, course) = (context.words(), || self.course.clone());
        let name = match &self.course.start.level().author {
            Some(author) => {
                words.pause.by.with(&[("level", &self.course.name(words)), ("author", author)])
            }
            None => self.course.name(words),
        };
        let layers = self.course.map_request().map(|request| {
            Item::new(&words.maps.heading, Next::Push(Destination::LayerPicker(request.clone())))
        });
        let mut items = vec![
            Item::new(&words.pause.resume, Next::Pop),
            Item::new(
                &words.pause.restart,
                Next::Replace(Destination::Play(course(), StartMode::Restart)),
            ),
            Item::new(
                &words.pause.show_me,
                Next::Push(Destination::ShowMe(course(), Arc::clone(&self.run))),
            ),
            Item::new(&words.pause.race, Next::Push(Destination::Race(course()))),
            Item::new(
                &words.options.assists,
                Next::Push(Destination::Assists(self.course.in_pack().cloned())),
            ),
            Item::new(&words.title.options, Next::Push(Destination::Options)),
            scores::list_item(&self.course, words),
            Item::new(&words.pause.title, Next::Replace(Destination::Title)),
            Item::new(&words.title.quit, Next::Quit),
        ];
        items.splice(2..2, layers);
        let name = Text::plain(&name).wrapped(CANVAS.width / 2).cut_to(3).tinted(theme::DIM);
        Dialog::new(Text::plain(&words.pause.heading), [name], Menu::new(items))
    }
}

impl Screen for PauseScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        context.lead(&self.dialog(context).menu, &mut self.cursor, action)
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }

    fn hints(&self, context: &Context) -> Hints {
        let resume = context.hint(&[Action::Back], &context.words().hint.resume);
        Hints(context.choosing_hints().into_iter().chain([resume]).collect())
    }
}
