//! Choosing a map's level and its solid layers, beside a picture of what that makes.

use super::context::Context;
use super::route::{Destination, Next};
use super::screen::{FrameInfo, MENU_MUSIC, Screen};
use crate::audio::Music;
use crate::import::{Candidate, ImportReport, LoadProblem, LoadRequest, MapProblem};
use crate::input::Action;
use crate::level::{Cause, Cell, Kind, Level, Tile};
use crate::scene::blueprint::{cell_map, colour_of};
use crate::scene::{Backdrop, CANVAS, Layer, Point, Rect, Size};
use crate::sim::{Pixel, Side};
use crate::ui::{Align, Cursor, Dialog, Item, Menu, Pick, Text, panel, theme};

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
    request: LoadRequest,
    /// The last that there was, so that a bad choice can be taken back.
    report: ImportReport,
    /// A pixel a cell, or for every few cells of a large level.
    picture: Result<Layer, LoadProblem>,
    cursor: Cursor,
}

impl LayerPickerScreen {
    pub fn new(request: LoadRequest) -> Self {
        let mut layers = Self {
            request,
            report: ImportReport::default(),
            picture: Err(Cause::Empty.into()),
            cursor: Cursor::default(),
        };
        layers.read();
        layers.cursor = Cursor::at(usize::from(layers.picture.is_err()));
        layers
    }

    fn read(&mut self) {
        let source = self.request.open();
        match &source {
            Ok(source) => self.report = source.report.clone().unwrap_or_default(),
            Err(LoadProblem::Map(MapProblem::NoSolid(report))) => self.report = (**report).clone(),
            Err(_) => {}
        }
        self.picture =
            source.and_then(|source| source.check()).map(|checked| picture(&checked.level));
    }

    fn level(&self) -> Option<&String> {
        let is_named = |level: &&String| self.request.options.level.as_ref() == Some(level);
        self.report.levels.iter().find(is_named).or(self.report.level.as_ref())
    }

    /// What the user has named, or else what the rules took.
    fn solid(&self) -> &[String] {
        if self.request.options.solid.is_empty() {
            &self.report.solid
        } else {
            &self.request.options.solid
        }
    }

    fn dialog(&self, context: &Context) -> Dialog<LayerChoice> {
        let words = context.words();
        let play = Item::new(&words.title.play, LayerChoice::Play);
        let level = self.level().filter(|_| self.report.levels.len() > 1).map(|level| {
            Item::new(&words.buttons.level, LayerChoice::Level)
                .stepper(Text::plain(level).fitted(90))
                .with_help(Text::plain(level).fitted(240))
        });
        let layer = |Candidate { name, note }: &Candidate| {
            let is_solid = self.solid().iter().any(|solid| solid.eq_ignore_ascii_case(name));
            Item::labelled(
                Text::plain(&format!("{name} {note}")).fitted(WIDEST_NAME),
                LayerChoice::Layer(name.clone()),
            )
            .switch(is_solid, words)
        };
        let items =
            [if self.picture.is_ok() { play } else { play.locked() }].into_iter().chain(level);
        let items = items.chain(self.report.candidates.iter().map(layer)).chain(
            (!self.request.options.solid.is_empty())
                .then(|| Item::new(&words.maps.automatic, LayerChoice::Automatic)),
        );
        let ask = Text::plain(&words.maps.ask).tinted(theme::DIM);
        Dialog::new(Text::plain(&words.maps.heading), [ask], Menu::new(items)).docked(Side::Right)
    }

    fn choose(&mut self, Pick { choice, side }: Pick<LayerChoice>) {
        let (levels, mut solid) = (&self.report.levels, self.solid().to_vec());
        match choice {
            LayerChoice::Level => {
                self.request.options.level =
                    side.next_of(levels, |level| Some(level) == self.level());
            }
            LayerChoice::Layer(name) => {
                let count = solid.len();
                solid.retain(|other| !other.eq_ignore_ascii_case(&name));
                if solid.len() == count {
                    // One value of a layer takes the place of the whole layer.
                    solid.retain(|other| {
                        name.rsplit_once(':').is_none_or(|(layer, _)| layer != other)
                    });
                    solid.push(name);
                }
                self.request.options.solid = solid;
            }
            LayerChoice::Automatic | LayerChoice::Play => self.request.options.solid.clear(),
        }
        self.read();
    }
}

fn picture(level: &Level) -> Layer {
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
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if action == Action::Back {
            return Some(Next::Pop);
        }
        let pick = context.pick(&self.dialog(context).menu, &mut self.cursor, action)?;
        if let LayerChoice::Play = pick.choice {
            context.profile.remember(&self.request.path, Some(self.request.options.clone()));
            return Some(Next::Replace(Destination::File(self.request.clone())));
        }
        let is_the_last = matches!((&pick.choice, self.solid()), (LayerChoice::Layer(name), [only]) if name == only);
        self.choose(pick);
        if is_the_last && self.picture.is_ok() && self.solid().len() == 1 {
            context.toasts.info(&context.words().maps.last);
        }
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let dialog = self.dialog(context);
        let room = Rect {
            left: MARGIN,
            top: MARGIN,
            right: dialog.rect().left - MARGIN,
            bottom: CANVAS.height - 3 * MARGIN,
        };
        let mut board = Layer::new(room);
        panel(&mut board, room);
        if let Some(problem) = self.picture.as_ref().err() {
            let message = if problem.wants_layers() {
                context.words().maps.unknown.to_owned()
            } else {
                problem.summary()
            };
            let text = Text::plain(&message).wrapped(room.size().width - 2 * MARGIN).cut_to(12);
            text.draw(&mut board, room.centre(), Align::Centre, theme::ACCENT);
        }
        let picture = self.picture.clone().ok().map(|mut picture| {
            let (size, space) = (picture.area.size(), room.grown(-4).size());
            let most = (space.width as f32 / size.width as f32)
                .min(space.height as f32 / size.height as f32);
            picture.scale = if most < 1.0 { most } else { most.floor().min(LARGEST_CELL) };
            picture.position = Point::from(room.centre())
                - Point::new(size.width as f32, size.height as f32) * (picture.scale / 2.0);
            picture
        });
        layers.extend(
            [Backdrop::of_menus(), board]
                .into_iter()
                .chain(picture)
                .chain([dialog.layer(self.cursor, context.clock)]),
        );
    }

    fn music(&self) -> Option<Music> {
        Some(MENU_MUSIC)
    }
}
