//! The common kind of screen that is one dialog, in which every item leads somewhere.

use std::path::PathBuf;

use super::*;
use crate::scene::Backdrop;

pub trait MenuScreen: Sized + 'static {
    const PRESENTATION: Presentation = Presentation::Overlay;

    fn dialog(&self, context: &Context) -> Dialog<Next>;

    /// Where the cursor starts.
    fn first_row(&self) -> usize {
        0
    }

    /// Answers the keys that the menu itself does not.
    fn shortcut(&self, action: Action, _selected: Option<&Next>, _: &Context) -> Option<Next> {
        (action == Action::Back).then_some(Next::Pop)
    }

    fn tick(&mut self, _: &Context) -> Option<Next> {
        None
    }

    fn hints(&self, _selected: Option<&Next>, context: &Context) -> Hints {
        context.menu_hints([])
    }

    fn boxed(self) -> Box<dyn Screen> {
        Box::new(WithCursor { cursor: Cursor::at(self.first_row()), screen: self })
    }
}

struct WithCursor<T> {
    screen: T,
    cursor: Cursor,
}

impl<T: MenuScreen> Screen for WithCursor<T> {
    fn presentation(&self) -> Presentation {
        T::PRESENTATION
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        let menu = self.screen.dialog(context).menu;
        let shortcut = self.screen.shortcut(action, menu.selected(self.cursor), context);
        shortcut.or_else(|| Some(context.pick(&menu, &mut self.cursor, action)?.choice))
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        self.screen.tick(context)
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.extend(T::PRESENTATION.is_full_screen().then(Backdrop::of_menus));
        layers.push(self.screen.dialog(context).layer(self.cursor, context.clock));
    }

    fn hints(&self, context: &Context) -> Hints {
        self.screen.hints(self.screen.dialog(context).menu.selected(self.cursor), context)
    }
}

pub fn folder_item(folder: PathBuf, words: &Words) -> Item<Next> {
    let help = Text::plain(&folder.display().to_string()).wrapped(CANVAS.width / 2);
    Item::new(&words.levels_open_folder, Next::ShowFolder(folder)).with_help(help)
}
