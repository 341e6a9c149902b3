//! What the screens share. It is also their prelude: each begins with `use super::shared::*`.

mod chapter_card;
mod clip;
mod context;
mod edge_markers;
mod export;
mod footage;
pub mod hud;
mod inset;
mod introduction;
mod level_display;
mod menu_screen;
mod pack_cache;
mod painting;
mod paste;
pub mod play_hints;
pub mod prompt;
mod route;
pub mod scores;
mod screen;
pub mod sharing;
mod signs;
mod stack;
mod story;
mod view_marks;
mod wipe;

pub use self::chapter_card::ChapterCard;
pub use self::clip::{Megabytes, RunClip};
pub use self::context::Context;
pub use self::export::Export;
pub use self::footage::{Footage, wordless_layers};
pub use self::inset::Inset;
pub use self::introduction::Introduction;
pub use self::level_display::{LevelDisplay, LiveBackdrop, ghost_on_canvas};
pub use self::menu_screen::{MenuScreen, folder_item};
pub use self::pack_cache::catalog_of;
pub use self::painting::painting_layer;
pub use self::paste::paste;
pub use self::prompt::{Answer, Prompt};
pub use self::route::{Confirmation, Destination, Next, Slide, Slideshow};
pub use self::screen::{FrameInfo, MENU_MUSIC, Presentation, Screen};
pub use self::sharing::{RunSource, ShareSubject};
pub use self::signs::SignDisplay;
pub use self::stack::ScreenStack;
pub use self::story::Story;
pub use crate::audio::{Chime, Music};
pub use crate::editor::OpenedLevel;
pub use crate::import::{LoadProblem, LoadRequest};
pub use crate::input::{Action, Command, Device, HeldControls, Mode};
pub use crate::level::{Cell, Direction, Kind};
pub use crate::render::Framing;
pub use crate::replay::{Recorder, Replay};
pub use crate::scene::{CANVAS, Layer, Point, Rect, Size};
pub use crate::session::files::file_name;
pub use crate::session::{LoadedLevel, StartMode};
pub use crate::sim::{Pixel, Side, TICKS_PER_SECOND, Ticks};
pub use crate::ui::{
    Align, Cursor, Dialog, Glyph, Hint, Hints, Item, Menu, Msg, Pick, Text, TextField, Tone, Words,
    theme,
};
