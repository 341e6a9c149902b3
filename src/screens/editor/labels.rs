//! The words in the corners of the view: the solver's verdict, and the file's name.

use super::EditorScreen;
use super::buttons::with_caps;
use super::camera::VIEW;
use crate::input::Command;
use crate::level::Lint;
use crate::screens::shared::*;
use crate::solver::{Obstacle, Verdict};
use crate::ui::Glyph;

const WIDEST_NAME: i32 = 200;

impl EditorScreen {
    pub(super) fn verdict_labels(&self, context: &Context) -> Vec<Layer> {
        let (words, found, level) =
            (&context.words().verdict, &self.analysis, self.tools.document.world().level());
        let verdict = match &found.verdict {
            _ if self.tools.document.start().is_none() => {
                (Text::plain(&words.no_start), theme::ACCENT)
            }
            None => (Text::plain(&words.thinking), theme::DIM),
            Some(Verdict::Beatable(keys)) => (
                with_caps(Command::Solution, &words.beatable.with(&[("time", &keys.duration())])),
                theme::GOOD,
            ),
            Some(Verdict::Undecided(_)) => (Text::plain(&words.undecided), theme::ACCENT),
            Some(Verdict::Unbeatable(proof)) => (
                Text::plain(match proof.obstacle {
                    Obstacle::NoExit => &words.no_exit,
                    Obstacle::ExitWalledOff => &words.walled_off,
                    _ => &words.out_of_reach,
                }),
                theme::DANGER,
            ),
        };
        let count =
            |lint| level.entities.iter().filter(|entity| level.lint(entity) == Some(lint)).count();
        let counts = [
            (&words.traps, found.traps.len(), theme::DANGER),
            (&words.lost_wisps, found.survey.lost_wisps.len(), theme::DANGER),
            (&words.doubtful_wisps, found.survey.doubtful_wisps.len(), theme::ACCENT),
            (&words.idle, count(Lint::Unlinked), theme::ACCENT),
            (&words.lamps_by_day, count(Lint::LampsByDay).min(1), theme::ACCENT),
        ];
        let notes = counts.into_iter().filter(|note| note.1 > 0);
        let notes = notes.map(|(phrase, count, colour)| {
            (Text::plain(&phrase.with(&[("count", &count)])), colour)
        });
        let lines = (0..).zip([verdict].into_iter().chain(notes));
        lines
            .map(|(line, (text, colour))| {
                hud::label(
                    &text,
                    Pixel::new(6, VIEW.top + 11 + 20 * line),
                    Align::Left,
                    colour,
                    1.0,
                )
            })
            .collect()
    }

    /// With a star while there are changes to save.
    pub(super) fn name_label(&self, context: &Context) -> Layer {
        let name =
            self.saving.file_name().unwrap_or_else(|| context.words().editing.untitled.to_owned());
        let star = self
            .saving
            .has_unsaved_changes(&self.tools.document)
            .then_some([Glyph::Character('*'), Glyph::Character(' ')]);
        let name = Text::plain(&name).fitted(WIDEST_NAME).after(star.into_iter().flatten());
        hud::label(
            &name,
            Pixel::new(CANVAS.width - 6, VIEW.top + 11),
            Align::Right,
            theme::DIM,
            1.0,
        )
    }
}
