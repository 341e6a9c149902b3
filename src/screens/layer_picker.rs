//! Choosing a map's level and its solid layers, beside a picture of what that makes.

use super::shared::*;
use crate::import::{Candidate, ImportReport};
use crate::level::{Level, Tile};
use crate::scene::Backdrop;
use crate::scene::editor_view::{cell_map, colour_of};
use crate::session::LayerSelection;
use crate::ui::panel;

const MARGIN: i32 = 12;
const WIDEST_NAME: i32 = 150;
/// In canvas pixels to a cell.
const LARGEST_CELL: f32 = 8.0;

#[derive(Clone)]
enum LayerChoice {
    Play,
    Level,
    Layer(String),
    Automatic,
}

pub struct LayerPickerScreen {
    selection: LayerSelection,
    /// A pixel a cell, or for every few cells of a large level.
    picture: Result<Layer, LoadProblem>,
    cursor: Cursor,
}

impl LayerPickerScreen {
    pub fn new(request: LoadRequest) -> Self {
        let mut selection = LayerSelection { request, report: ImportReport::default() };
        let picture = selection.load().map(picture);
        Self { selection, cursor: Cursor::at(usize::from(picture.is_err())), picture }
    }

    fn dialog(&self, context: &Context) -> Dialog<LayerChoice> {
        let (words, selection) = (context.words(), &self.selection);
        let play = Item::new(&words.title_play, LayerChoice::Play);
        let mut items = vec![if self.picture.is_ok() { play } else { play.locked() }];
        if let Some(level) = selection.level().filter(|_| selection.report.levels.len() > 1) {
            let item = Item::new(&words.button_level, LayerChoice::Level);
            let name = |width| Text::plain(level).fitted(width);
            items.push(item.stepper(name(90)).with_help(name(240)));
        }
        for Candidate { name, note } in &selection.report.candidates {
            let label = Text::plain(&format!("{name} {note}")).fitted(WIDEST_NAME);
            let item = Item::labelled(label, LayerChoice::Layer(name.clone()));
            items.push(item.switch(selection.is_solid(name), words));
        }
        if !selection.is_automatic() {
            items.push(Item::new(&words.map_automatic, LayerChoice::Automatic));
        }
        let ask = Text::dim(&words.map_ask);
        Dialog::new(&words.map_heading, [ask], Menu::new(items)).docked(Side::Right)
    }
}

fn picture(level: Level) -> Layer {
    let step = (level.width() / CANVAS.width).max(level.height() / CANVAS.height) + 1;
    let size = Size::new((level.width() + step - 1) / step, (level.height() + step - 1) / step);
    let mut layer = cell_map(Rect::new(Pixel::default(), size), |cell| {
        Some(colour_of(match level.tile(Cell::new(cell.column * step, cell.row * step)) {
            Tile::Brick => Kind::Brick,
            Tile::Spikes => Kind::Spikes,
            Tile::Exit => Kind::Exit,
            tile if tile.is_floor() => Kind::Ledge,
            _ => Kind::Empty,
        }))
    });
    let start = Pixel::new(level.start.column / step, level.start.row / step);
    layer.fill(Rect::new(start, Size::new(1, 1)), theme::TEXT);
    layer
}

impl Screen for LayerPickerScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(MENU_MUSIC)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if action == Action::Back {
            return Some(Next::Pop);
        }
        let menu = self.dialog(context).menu;
        let Pick { choice, side } = context.pick(&menu, &mut self.cursor, action)?;
        let selection = &mut self.selection;
        let was_the_last =
            matches!(&choice, LayerChoice::Layer(name) if selection.solid() == [&**name]);
        match choice {
            LayerChoice::Play => {
                let request = selection.request.clone();
                context.profile.remember(&request.path, Some(request.options.clone()));
                return Some(Next::Replace(Destination::File(request)));
            }
            LayerChoice::Level => {
                let is_current = |level: &String| Some(level) == selection.level();
                selection.request.options.level =
                    side.next_of(&selection.report.levels, is_current);
            }
            LayerChoice::Layer(name) => selection.toggle(name),
            LayerChoice::Automatic => selection.request.options.solid.clear(),
        }
        self.picture = selection.load().map(picture);
        if was_the_last && self.picture.is_ok() && selection.solid().len() == 1 {
            context.toasts.info(&context.words().map_last);
        }
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let dialog = self.dialog(context);
        let (right, bottom) = (dialog.rect().left - MARGIN, CANVAS.height - 3 * MARGIN);
        let room = Rect { left: MARGIN, top: MARGIN, right, bottom };
        let mut board = Layer::new(room);
        panel(&mut board, room);
        if let Err(problem) = &self.picture {
            let unknown = problem.wants_layers().then(|| context.words().map_unknown.clone());
            let message = unknown.unwrap_or_else(|| problem.summary());
            let text = Text::plain(&message).wrapped(room.size().width - 2 * MARGIN).cut_to(12);
            text.draw(&mut board, room.centre(), Align::Centre, Tone::Accent);
        }
        layers.extend([Backdrop::of_menus(), board]);
        if let Ok(mut picture) = self.picture.clone() {
            let (size, space) = (picture.area.size(), room.grown(-4).size());
            let most = (space.width as f32 / size.width as f32)
                .min(space.height as f32 / size.height as f32);
            picture.scale = if most < 1.0 { most } else { most.floor().min(LARGEST_CELL) };
            picture.position = Point::from(room.centre())
                - Point::new(size.width as f32, size.height as f32) * (picture.scale / 2.0);
            layers.push(picture);
        }
        layers.push(dialog.layer(self.cursor, context.clock));
    }
}
