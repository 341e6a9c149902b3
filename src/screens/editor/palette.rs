//! The palette's four pages: which buttons each has, and what they do.

use itertools::{Itertools, chain};
use strum::VariantArray;

use super::buttons::{EditorButton as Button, PlacedButton, ROW_HEIGHT, lay_out, needed_width};
use super::{EditorScreen, report};
use crate::editor::PalettePage;
use crate::level::limits::MAX_DECORATIONS;
use crate::level::{Decoration, Hundredths, MusicChoice, Scatter, WaypointKind, Weather};
use crate::scene::scenery_kit::{all_pieces, automatic_scenery, weather_of};
use crate::screens::shared::*;

const ROWS: usize = 4;
/// By their symbols, a column at a time, so that like things are together.
const TILE_ORDER: &str =
    concat!(".,#", "=%~O", "U>V<", "PEC*", "LKHW", "DYMR", "S_GB", "^FXN", "!TQ");
/// In hundredths.
const DAWN_STEP: i32 = 5;
/// In pixels, on each side of the words about waypoints.
const TEXT_MARGIN: i32 = 10;

/// Every kind, with any that the order does not name at the end, and the wall's eraser after the wall.
fn tiles() -> Vec<Button> {
    let place = |kind: &Kind| TILE_ORDER.find(kind.symbol()).unwrap_or(usize::MAX);
    let buttons = Kind::all().sorted_by_key(place).flat_map(|kind| {
        chain([Button::Brush(kind)], (kind == Kind::Indoors).then_some(Button::NoWall))
    });
    buttons.collect()
}

/// Lays columns out at one side of `room`, and takes their width from it.
fn dock(buttons: &[Button], side: Side, room: &mut Rect, words: &Words) -> Vec<PlacedButton> {
    let (columns, mut own) = (buttons.chunks(ROWS).collect_vec(), *room);
    let width = needed_width(&columns, words);
    match side {
        Side::Left => (own.right, room.left) = (room.left + width, room.left + width),
        Side::Right => (own.left, room.right) = (room.right - width, room.right - width),
    }
    lay_out(&columns, Rect { bottom: own.top + ROW_HEIGHT, ..own }, words)
}

impl EditorScreen {
    /// The tabs and the page's buttons, and the room that they leave.
    pub(super) fn palette_buttons(&self, words: &Words) -> (Vec<PlacedButton>, Rect) {
        let mut room = Rect { top: self.layout.palette.top + 1, ..self.layout.palette };
        let tabs = PalettePage::ALL.map(|page| Button::Command(Command::Page(page)));
        let mut placed = dock(&tabs, Side::Left, &mut room, words);
        let first_row = Rect { bottom: room.top + ROW_HEIGHT, ..room };
        let spread = |all: Vec<_>| lay_out(&all.chunks(ROWS).collect_vec(), first_row, words);
        match self.tools.page {
            PalettePage::Tiles => placed.extend(spread(tiles())),
            PalettePage::Mood => placed.extend(spread(self.mood_buttons())),
            PalettePage::Scenery => {
                let options = [
                    Button::Gallery,
                    Button::StillWater,
                    Button::FlipPiece,
                    Button::Command(Command::Foreground),
                ];
                placed.extend(dock(&options, Side::Left, &mut room, words));
                let automatic = [
                    Button::AutomaticHeading,
                    Button::Command(Command::Reroll),
                    Button::NoScatter,
                    Button::KeepScatter,
                ];
                placed.extend(dock(&automatic, Side::Right, &mut room, words));
                placed.extend(self.gallery.strip(room));
            }
            PalettePage::Waypoints => {
                let kinds = WaypointKind::VARIANTS.iter().copied().map(Button::NewWaypoint);
                let buttons = kinds.chain([Button::ClearWaypoints]).collect_vec();
                placed.extend(dock(&buttons, Side::Left, &mut room, words));
            }
        }
        (placed, room)
    }

    /// Whatever a page has besides its buttons, in the room that they leave.
    pub(super) fn draw_page_note(&self, layer: &mut Layer, room: Rect, words: &Words) {
        if self.tools.page == PalettePage::Waypoints {
            let note =
                Text::plain(&words.waypoint_about).wrapped(room.size().width - 2 * TEXT_MARGIN);
            let anchor = Pixel::new(room.left + TEXT_MARGIN, room.centre().y);
            note.draw(layer, anchor, Align::Left, Tone::Dim);
        }
    }

    pub(super) fn press_button(&mut self, button: Button, context: &mut Context) -> Option<Next> {
        let level = self.tools.document.level();
        match button {
            Button::Command(_) | Button::FlipPiece | Button::MoveWaypoint(_) | Button::Remove => {
                return self.command(button.command()?, context);
            }
            Button::Brush(kind) => self.tools.set_brush(self.tools.document.default_brush(kind)),
            Button::NoWall => self.tools.set_wall_eraser(),
            Button::Gallery => self.gallery.toggle(level.info.place),
            Button::Kit(place) => self.gallery.open(place),
            Button::Piece(index) => self.choose_piece(index, context.words()),
            Button::MorePieces(side) => {
                self.scroll_pieces(side, self.pieces_in_strip(context.words()))
            }
            Button::StillWater => {
                self.gallery.close();
                self.tools.set_piece(None)
            }
            Button::NoScatter => {
                self.edit(|it| it.edit_ambience(|it| it.scatter = toggled(it.scatter)), context)
            }
            Button::KeepScatter => self.keep_automatic_scenery(context),
            Button::WeatherKind(None) => {
                self.edit(|it| it.edit_ambience(|it| it.weather = None), context)
            }
            Button::WeatherKind(Some(kind)) => {
                let kinds =
                    (weather_of(self.tools.document.world().level()) - Weather::Clear) ^ kind;
                self.edit(|it| it.edit_ambience(|it| it.weather = Some(kinds)), context)
            }
            Button::StepDawn(side) => self.step_dawn(side, context),
            Button::Tune(music) => self.edit(|it| it.edit_ambience(|it| it.music = music), context),
            Button::NewWaypoint(kind) => self.tools.set_waypoint_kind(kind),
            Button::ChangeWaypoint(kind) => report(self.tools.change_waypoint(kind), context),
            Button::ClearWaypoints => {
                self.edit(|it| it.edit_info(|info| info.waypoints.clear()), context)
            }
            Button::AutomaticHeading
            | Button::WeatherHeading
            | Button::DawnHeading
            | Button::MusicHeading
            | Button::Dawn(_) => {}
        }
        None
    }

    /// Says whether the pointer is on something that the wheel turns, or that hides the level.
    pub(super) fn palette_takes_wheel(&mut self, is_up: bool, context: &mut Context) -> bool {
        let [up, along] = [is_up, !is_up].map(|it| if it { Side::Right } else { Side::Left });
        match self.button_at(self.pointer, context) {
            _ if self.is_on_the_gallery() => self.gallery.step_kit(along),
            Some(Button::Piece(_) | Button::MorePieces(_)) => self.scroll_pieces(along, 1),
            Some(Button::Dawn(_) | Button::StepDawn(_)) => self.step_dawn(up, context),
            _ => return false,
        }
        true
    }

    /// The next or the last of whatever the page offers the pencil.
    pub(super) fn next_brush(&mut self, side: Side, context: &mut Context) {
        let offered = match self.tools.page {
            PalettePage::Tiles | PalettePage::Mood => tiles(),
            PalettePage::Scenery => (0..all_pieces().len()).map(Button::Piece).collect(),
            PalettePage::Waypoints => {
                WaypointKind::VARIANTS.iter().copied().map(Button::NewWaypoint).collect()
            }
        };
        if let Some(next) = side.next_of(&offered, |&button| self.is_loaded_with(button)) {
            self.press_button(next, context);
        }
    }

    /// Whether it is what the pencil would draw on the button's page.
    pub(super) fn is_loaded_with(&self, button: Button) -> bool {
        let (tools, piece) = (&self.tools, self.tools.stamp.piece.as_ref());
        match button {
            Button::Brush(kind) => tools.brush.kind == kind && !tools.removes_walls,
            Button::NoWall => tools.removes_walls,
            Button::Piece(index) => piece == Some(&all_pieces()[index].1.name),
            Button::StillWater => piece.is_none(),
            Button::NewWaypoint(kind) => tools.stamp.waypoint == kind,
            _ => false,
        }
    }

    /// Scenery opens at the kit of the level's place, until that is changed.
    pub(super) fn open_page(&mut self, page: PalettePage) {
        let place = self.tools.document.level().info.place;
        if page == PalettePage::Scenery
            && let Some(first) = self.gallery.start_in(place)
        {
            self.tools.set_piece(Some(all_pieces()[first].1.name.clone()));
        }
        self.tools.set_page(page);
    }

    pub(super) fn reroll(&mut self, context: &mut Context) {
        let next = |scatter| match scatter {
            Scatter::Seed(seed) => Scatter::Seed(seed.wrapping_add(1)),
            Scatter::Off => Scatter::default(),
        };
        self.edit(|it| it.edit_ambience(|it| it.scatter = next(it.scatter)), context);
    }

    fn mood_buttons(&self) -> Vec<Button> {
        let weather = Weather::VARIANTS.iter().copied().filter(|&kind| kind != Weather::Clear);
        let dawn = self.tools.document.ambience().dawn;
        Vec::from_iter(chain!(
            [Button::WeatherHeading, Button::WeatherKind(None)],
            weather.map(|kind| Button::WeatherKind(Some(kind))),
            [
                Button::DawnHeading,
                Button::StepDawn(Side::Right),
                Button::Dawn(dawn),
                Button::StepDawn(Side::Left)
            ],
            [Button::MusicHeading, Button::Tune(None)],
            MusicChoice::VARIANTS.iter().map(|&music| Button::Tune(Some(music))),
        ))
    }

    fn step_dawn(&mut self, side: Side, context: &mut Context) {
        let now = i32::from(self.tools.document.ambience().dawn.0);
        let dawn = Hundredths((now + DAWN_STEP * side.sign()).clamp(0, 100) as u8);
        self.edit(|it| it.edit_ambience(|it| it.dawn = dawn), context);
    }

    fn keep_automatic_scenery(&mut self, context: &mut Context) {
        // One too many is enough for the step to be refused.
        let pieces =
            automatic_scenery(self.tools.document.world().stage()).take(MAX_DECORATIONS + 1);
        let pieces = pieces.map(Decoration::Scenery).collect_vec();
        let count = pieces.len();
        let kept = self.tools.edit(|document| {
            document.edit_ambience(|ambience| ambience.scatter = Scatter::Off);
            document.edit_info(|info| info.decorations.extend(pieces));
        });
        if kept.is_ok() {
            context.toasts.info(&context.words().format(Msg::SceneryKept { count }));
        }
        report(kept, context);
    }
}

fn toggled(scatter: Scatter) -> Scatter {
    if scatter == Scatter::Off { Scatter::default() } else { Scatter::Off }
}
