//! The editor's buttons: what each says, and where it is.

use super::layout::EditorLayout;
use crate::editor::{Flip, PalettePage, Tool};
use crate::level::{Hundredths, MusicChoice, Place, WaypointKind, Weather};
use crate::scene::scenery_kit::{PieceAnchor, PieceKind, all_pieces};
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

/// In pixels, everywhere but in the top bar.
pub const ROW_HEIGHT: i32 = 17;
/// In pixels: the room that a column needs besides its widest label.
const COLUMN_PADDING: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorButton {
    Command(Command),
    /// Delete, for a single thing.
    Remove,
    Brush(Kind),
    NoWall,

    /// With its index in `all_pieces`.
    Piece(usize),
    MorePieces(Side),
    Gallery,
    Kit(Place),
    StillWater,
    FlipPiece,
    AutomaticHeading,
    NoScatter,
    KeepScatter,

    WeatherHeading,
    /// `None` is the place's own, here and for a tune.
    WeatherKind(Option<Weather>),
    DawnHeading,
    Dawn(Hundredths),
    StepDawn(Side),
    MusicHeading,
    Tune(Option<MusicChoice>),

    /// Chooses the kind that the pencil places.
    NewWaypoint(WaypointKind),
    ChangeWaypoint(WaypointKind),
    MoveWaypoint(Side),
    ClearWaypoints,
}

pub type PlacedButton = (EditorButton, Rect);

/// In the top bar, after the menu and the tools.
const TOP_COMMANDS: [Command; 6] =
    [Command::Undo, Command::Redo, Command::Level, Command::Save, Command::Test, Command::Help];

impl EditorButton {
    /// The command that it stands for, whose key does the same.
    pub fn command(self) -> Option<Command> {
        match self {
            Self::Command(command) => Some(command),
            Self::Remove => Some(Command::Delete),
            Self::FlipPiece => Some(Command::Flip(Flip::Sideways)),
            Self::MoveWaypoint(side) => Some(Command::Reorder(side)),
            _ => None,
        }
    }

    /// A heading does nothing, but has a tip.
    pub fn is_heading(self) -> bool {
        use EditorButton::{AutomaticHeading, DawnHeading, MusicHeading, WeatherHeading};
        matches!(self, AutomaticHeading | WeatherHeading | DawnHeading | MusicHeading)
    }

    /// Its label, and what it does.
    pub fn words(self, words: &Words) -> [String; 2] {
        let pair: [&str; 2] = match self {
            Self::Command(command) => command_words(command, words),
            Self::Remove => [&words.field_delete, &words.field_delete],
            Self::Brush(kind) => return words.kind(kind),
            Self::NoWall => [&words.palette_no_wall, &words.palette_no_wall_help],
            Self::Piece(index) => ["", &about_piece(all_pieces()[index].1, words)],
            Self::MorePieces(Side::Left) => ["←", &words.scenery_scroll],
            Self::MorePieces(Side::Right) => ["→", &words.scenery_scroll],
            Self::Gallery => [&words.scenery_gallery, &words.scenery_gallery_help],
            Self::Kit(place) => [&words.choice(place.into()), &words.scenery_gallery_help],
            Self::StillWater => [&words.scenery_water, &words.scenery_water_help],
            Self::FlipPiece => [&words.scenery_flip, &words.scenery_flip_help],
            Self::AutomaticHeading => [&words.scenery_automatic, &words.scenery_automatic_help],
            Self::NoScatter => [&words.scenery_off, &words.scenery_off_help],
            Self::KeepScatter => [&words.scenery_keep, &words.scenery_keep_help],
            Self::WeatherHeading => [&words.mood_weather, &words.mood_weather_help],
            Self::WeatherKind(Some(kind)) => [weather_name(kind, words), &words.mood_weather_help],
            Self::WeatherKind(None) | Self::Tune(None) => {
                [&words.mood_usual, &words.mood_usual_help]
            }
            Self::DawnHeading => [&words.mood_dawn, &words.mood_dawn_help],
            Self::Dawn(Hundredths(percent)) => [&format!("{percent}%"), &words.mood_dawn_help],
            Self::StepDawn(Side::Left) => [&words.mood_darker, &words.mood_dawn_help],
            Self::StepDawn(Side::Right) => [&words.mood_paler, &words.mood_dawn_help],
            Self::MusicHeading => [&words.mood_music, &words.mood_music_help],
            Self::Tune(Some(music)) => [&words.choice(music.into()), &words.mood_music_help],
            Self::NewWaypoint(kind) | Self::ChangeWaypoint(kind) => waypoint_words(kind, words),
            Self::MoveWaypoint(Side::Left) => {
                [&words.waypoint_earlier, &words.waypoint_earlier_help]
            }
            Self::MoveWaypoint(Side::Right) => [&words.waypoint_later, &words.waypoint_later_help],
            Self::ClearWaypoints => [&words.waypoint_clear, &words.waypoint_clear_help],
        };
        pair.map(str::to_owned)
    }
}

pub fn waypoint_words(kind: WaypointKind, words: &Words) -> [&str; 2] {
    match kind {
        WaypointKind::Visit => [&words.waypoint_visit, &words.waypoint_visit_help],
        WaypointKind::Carry => [&words.waypoint_carry, &words.waypoint_carry_help],
        WaypointKind::Leave => [&words.waypoint_leave, &words.waypoint_leave_help],
    }
}

/// Its name as a level's text has it, its size in cells, and where it belongs.
fn about_piece(kind: &PieceKind, words: &Words) -> String {
    let Size { width, height } = kind.art.size();
    let [columns, rows] = [width, height].map(|pixels| (pixels + TILE_PIXELS - 1) / TILE_PIXELS);
    let anchor = match kind.rules.anchor {
        PieceAnchor::Floor => &words.scenery_stands,
        PieceAnchor::Ceiling => &words.scenery_hangs,
        PieceAnchor::Wall => &words.scenery_on_wall,
        PieceAnchor::Ground => &words.scenery_in_ground,
        PieceAnchor::Sky => &words.scenery_in_sky,
        PieceAnchor::Water => &words.scenery_floats,
        PieceAnchor::Foreground => &words.scenery_in_front,
    };
    words.format(Msg::SceneryAbout {
        name: &kind.name,
        size: &format!("{columns} x {rows}"),
        anchor,
    })
}

fn weather_name(kind: Weather, words: &Words) -> &str {
    match kind {
        Weather::Clear => &words.option_off,
        Weather::Fireflies => &words.weather_fireflies,
        Weather::Petals => &words.weather_petals,
        Weather::Ash => &words.weather_ash,
        Weather::Rain => &words.weather_rain,
        Weather::Storm => &words.weather_storm,
        Weather::Mist => &words.weather_mist,
        Weather::Drips => &words.weather_drips,
        Weather::Embers => &words.weather_embers,
        Weather::Lanterns => &words.weather_lanterns,
        Weather::Dust => &words.weather_dust,
    }
}

/// A command's label, and what it does.
pub fn command_words(command: Command, words: &Words) -> [&str; 2] {
    use Tool::*;
    let label = match command {
        Command::Menu => return [&words.button_menu, &words.button_menu_help],
        Command::Tool(Pencil) => return [&words.button_pencil, &words.button_pencil_help],
        Command::Tool(Rectangle) => {
            return [&words.button_rectangle, &words.button_rectangle_help];
        }
        Command::Tool(Fill) => return [&words.button_fill, &words.button_fill_help],
        Command::Tool(Eraser) => return [&words.button_eraser, &words.button_eraser_help],
        Command::Tool(Picker) => return [&words.button_picker, &words.button_picker_help],
        Command::Tool(Select) => return [&words.button_select, &words.button_select_help],
        Command::Tool(Adjust) => return [&words.button_adjust, &words.button_adjust_help],
        Command::Page(PalettePage::Tiles) => return [&words.page_tiles, &words.page_tiles_help],
        Command::Page(PalettePage::Scenery) => {
            return [&words.page_scenery, &words.page_scenery_help];
        }
        Command::Page(PalettePage::Mood) => return [&words.page_mood, &words.page_mood_help],
        Command::Page(PalettePage::Waypoints) => {
            return [&words.page_waypoints, &words.page_waypoints_help];
        }
        Command::Flip(Flip::Sideways) => {
            return [&words.command_flip_sideways, &words.command_flip_sideways_help];
        }
        Command::Flip(Flip::UpsideDown) => {
            return [&words.command_flip_upside_down, &words.command_flip_upside_down_help];
        }
        Command::Foreground => return [&words.scenery_front, &words.scenery_front_help],
        Command::Reorder(Side::Left) => {
            return [&words.scenery_to_back, &words.scenery_to_back_help];
        }
        Command::Reorder(Side::Right) => {
            return [&words.scenery_to_front, &words.scenery_to_front_help];
        }
        Command::Reroll => return [&words.scenery_reroll, &words.scenery_reroll_help],
        Command::Level => return [&words.button_level, &words.button_level_help],
        Command::Test => return [&words.button_test, &words.button_test_help],
        Command::Undo => &words.button_undo,
        Command::Redo => &words.button_redo,
        Command::Save => &words.button_save,
        Command::Help => &words.button_help,
        Command::NextBrush(_) => &words.command_brush,
        Command::Cut => &words.command_cut,
        Command::Copy => &words.command_copy,
        Command::Paste => &words.command_paste,
        Command::SelectAll => &words.command_select_all,
        Command::Delete => &words.command_delete,
        Command::SaveAs => &words.command_save_as,
        Command::New => &words.command_new,
        Command::Open => &words.command_open,
        Command::TestHere => &words.command_test_here,
        Command::Solution => &words.command_solution,
        Command::ToggleMarks => &words.command_marks,
        Command::ZoomIn => &words.command_zoom_in,
        Command::ZoomOut => &words.command_zoom_out,
        Command::ZoomToFit => &words.command_fit,
    };
    [label, label]
}

fn widest_label(column: &[EditorButton], words: &Words) -> i32 {
    let width = |button: &EditorButton| Text::plain(&button.words(words)[0]).size().width;
    column.iter().map(width).max().unwrap_or(0)
}

/// In pixels.
pub fn needed_width(columns: &[&[EditorButton]], words: &Words) -> i32 {
    columns.iter().map(|column| widest_label(column, words) + COLUMN_PADDING).sum()
}

/// Columns as wide as their labels need, sharing the spare room. `row` is the first row.
pub fn lay_out(columns: &[&[EditorButton]], row: Rect, words: &Words) -> Vec<PlacedButton> {
    let widths = Vec::from_iter(columns.iter().map(|column| widest_label(column, words)));
    let spare = (row.size().width - widths.iter().sum::<i32>()) / columns.len() as i32;
    let (mut left, mut placed) = (row.left, Vec::new());
    for (column, width) in columns.iter().zip(widths) {
        let size = Size::new(width + spare, row.size().height);
        let rect = |index| Rect::new(Pixel::new(left, row.top + index * size.height), size);
        placed.extend(column.iter().copied().zip((0..).map(rect)));
        left += width + spare;
    }
    placed
}

pub fn top_buttons(layout: EditorLayout, words: &Words) -> Vec<PlacedButton> {
    let row = Rect { bottom: layout.top_bar.bottom - 1, ..layout.top_bar };
    let top = [Command::Menu].into_iter().chain(Tool::ALL.map(Command::Tool)).chain(TOP_COMMANDS);
    let top = Vec::from_iter(top.map(EditorButton::Command));
    lay_out(&Vec::from_iter(top.chunks(1)), row, words)
}
