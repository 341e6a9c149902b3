//! The words in the corners of the view: the solver's verdict, and the file's name.

use super::EditorScreen;
use super::camera::VIEW;
use crate::editor::Analysis;
use crate::level::Lint;
use crate::screens::shared::*;
use crate::solver::{Obstacle, Verdict};

const WIDEST_NAME: i32 = 200;
/// The middle of the first line, and the step to the next, in pixels.
const TOP_LINE: i32 = VIEW.top + 11;
const LINE_STEP: usize = 20;

impl EditorScreen {
    pub(super) fn verdict_labels(&self, context: &Context) -> Vec<Layer> {
        let words = context.words();
        let lines = [self.verdict(words)].into_iter().chain(self.warnings(words));
        let label = |(y, text)| hud::label(&text, Pixel::new(6, y), Align::Left, 1.0);
        (TOP_LINE..).step_by(LINE_STEP).zip(lines).map(label).collect()
    }

    fn verdict(&self, words: &Words) -> Text {
        let (text, colour) = match &self.analysis.verdict {
            _ if self.tools.document.start().is_none() => (&words.verdict_no_start, theme::ACCENT),
            None => (&words.verdict_thinking, theme::DIM),
            Some(Verdict::Beatable(keys)) => {
                let text = words.format(Msg::VerdictBeatable { time: &keys.duration() });
                return Text::with_caps(Command::Solution.caps(), &text).tinted(theme::GOOD);
            }
            Some(Verdict::Undecided(_)) => (&words.verdict_undecided, theme::ACCENT),
            Some(Verdict::Unbeatable(proof)) => match proof.obstacle {
                Obstacle::NoExit => (&words.verdict_no_exit, theme::DANGER),
                Obstacle::ExitWalledOff => (&words.verdict_walled_off, theme::DANGER),
                _ => (&words.verdict_out_of_reach, theme::DANGER),
            },
        };
        Text::plain(text).tinted(colour)
    }

    fn warnings(&self, words: &Words) -> Vec<Text> {
        let Analysis { traps, reachability, .. } = &self.analysis;
        let (traps, lost, doubtful) =
            (traps.len(), reachability.lost_wisps.len(), reachability.doubtful_wisps.len());
        let [unlinked, lamps] =
            [Lint::Unlinked, Lint::LampsByDay].map(|it| self.cells_with(it).count());
        let warnings = [
            (traps, words.format(Msg::VerdictTraps { count: traps }), theme::DANGER),
            (lost, words.format(Msg::VerdictLostWisps { count: lost }), theme::DANGER),
            (doubtful, words.format(Msg::VerdictDoubtfulWisps { count: doubtful }), theme::ACCENT),
            (unlinked, words.format(Msg::VerdictUnlinked { count: unlinked }), theme::ACCENT),
            (lamps, words.verdict_lamps_by_day.clone(), theme::ACCENT),
        ];
        let found = warnings.into_iter().filter(|&(count, ..)| count > 0);
        found.map(|(_, text, colour)| Text::plain(&text).tinted(colour)).collect()
    }

    pub(super) fn cells_with(&self, lint: Lint) -> impl Iterator<Item = Cell> {
        let level = self.tools.document.world().level();
        level.entities.iter().filter(move |it| level.lint(it) == Some(lint)).map(|it| it.cell)
    }

    /// With a star while there are changes to save.
    pub(super) fn name_label(&self, context: &Context) -> Layer {
        let name = self.saving.file_name().unwrap_or(context.words().editor_untitled.clone());
        let star = if self.saving.has_unsaved_changes(&self.tools.document) { "* " } else { "" };
        let name = Text::dim(&name).fitted(WIDEST_NAME).after(star.chars().map(Glyph::Character));
        hud::label(&name, Pixel::new(CANVAS.width - 6, TOP_LINE), Align::Right, 1.0)
    }
}
