//! Shows what went wrong, to someone who may have no terminal.

use std::path::PathBuf;

use super::shared::*;
use crate::pack::PackLevel;
use crate::render::font::Font;

pub enum NoticeScreen {
    BadFile(String),
    /// It may be skipped.
    BrokenLevel(PackLevel, String),
    NotPasted(String),
    Crash(PathBuf),
}

impl MenuScreen for NoticeScreen {
    const PRESENTATION: Presentation = Presentation::FullScreen(MENU_MUSIC);

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let (heading, message) = match self {
            Self::BadFile(message) | Self::BrokenLevel(_, message) => {
                (&words.problem_bad_file, message.clone())
            }
            Self::NotPasted(message) => (&words.share_not_pasted, message.clone()),
            Self::Crash(report) => (
                &words.problem_crashed,
                words.format(Msg::ProblemCrashReport { folder: &report.display() }),
            ),
        };
        // Fixed-width, so that the caret stands under the column that it points at.
        let font = if message.ends_with('^') {
            Font::Universal
        } else {
            Font::Small.or_fallback(&message)
        };
        let message = Text::in_font(font, &message).wrapped(CANVAS.width - 64).cut_to(12);
        let back = Item::new(&words.show_me_back, Next::Pop);
        let onward = match self {
            Self::BrokenLevel(level, _) => {
                Item::new(&words.assist_skip, Next::Replace(Destination::Skip(level.clone())))
            }
            _ => Item::new(&words.title_quit, Next::Quit),
        };
        let menu = Menu::new([back, onward]);
        Dialog::new(heading, [message], menu).into_error()
    }
}
