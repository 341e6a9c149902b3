//! The words in the corners of the view: the solver's verdict, and the file's name.

use super::EditorScreen;
use crate::editor::Analysis;
use crate::level::Lint;
use crate::screens::shared::*;
use crate::solver::{Obstacle, Verdict};

const WIDEST_NAME: i32 = 200;
/// From the top of the view to the middle of the first line, and the step to the next, in pixels.
const TOP_LINE: i32 = 11;
const LINE_STEP: usize = 20;

impl EditorScreen {
    pub(super) fn verdict_labels(&self, context: &Context) -> Vec<Layer> {
        let words = context.words();
        let lines = [self.verdict(context)].into_iter().chain(self.warnings(words));
        let label = |(y, text)| hud::label(&text, Pixel::new(10, y), Align::Left, 1.0);
        (self.layout.view.top + TOP_LINE..).step_by(LINE_STEP).zip(lines).map(label).collect()
    }

    fn verdict(&self, context: &Context) -> Text {
        let words = context.words();
        let (text, tone) = match &self.analysis.verdict {
            _ if self.tools.document.start().is_none() => (&words.verdict_no_start, Tone::Accent),
            None => (&words.verdict_thinking, Tone::Dim),
            Some(Verdict::Beatable(keys)) => {
                let text = words.format(Msg::VerdictBeatable { time: &keys.duration() });
                return Text::with_caps(Command::Solution.caps(context.prompts().layout), &text)
                    .toned(Tone::Good);
            }
            Some(Verdict::Undecided(_)) => (&words.verdict_undecided, Tone::Accent),
            Some(Verdict::Unbeatable(proof)) => match proof.obstacle {
                Obstacle::NoExit => (&words.verdict_no_exit, Tone::Danger),
                Obstacle::ExitWalledOff => (&words.verdict_walled_off, Tone::Danger),
                _ => (&words.verdict_out_of_reach, Tone::Danger),
            },
        };
        Text::plain(text).toned(tone)
    }

    fn warnings(&self, words: &Words) -> Vec<Text> {
        let Analysis { traps, reachability, .. } = &self.analysis;
        let (traps, lost, doubtful) =
            (traps.len(), reachability.lost_wisps.len(), reachability.doubtful_wisps.len());
        let [unlinked, pathless, idle, lamps] =
            [Lint::Unlinked, Lint::NoPath, Lint::IdleCue, Lint::LampsByDay]
                .map(|it| self.cells_with(it).count());
        let typos = self.cells_with_typos().count();
        let spawns = self.analysis.bad_spawns.len();
        let cell = &self.analysis.bad_spawns.first().copied().unwrap_or_default();
        let warnings = [
            (spawns, words.format(Msg::VerdictBadSpawns { count: spawns, cell }), Tone::Danger),
            (traps, words.format(Msg::VerdictTraps { count: traps }), Tone::Danger),
            (lost, words.format(Msg::VerdictLostWisps { count: lost }), Tone::Danger),
            (doubtful, words.format(Msg::VerdictDoubtfulWisps { count: doubtful }), Tone::Accent),
            (unlinked, words.format(Msg::VerdictUnlinked { count: unlinked }), Tone::Accent),
            (pathless, words.format(Msg::VerdictNoPath { count: pathless }), Tone::Accent),
            (idle, words.format(Msg::VerdictIdleCues { count: idle }), Tone::Accent),
            (typos, words.format(Msg::VerdictTypos { count: typos }), Tone::Accent),
            (lamps, words.verdict_lamps_by_day.clone(), Tone::Accent),
        ];
        let found = warnings.into_iter().filter(|&(count, ..)| count > 0);
        found.map(|(_, text, tone)| Text::plain(&text).toned(tone)).collect()
    }

    pub(super) fn cells_with(&self, lint: Lint) -> impl Iterator<Item = Cell> {
        let level = self.tools.document.world().level();
        level.entities.iter().filter(move |it| level.lint(it) == Some(lint)).map(|it| it.cell)
    }

    pub(super) fn cells_with_typos(&self) -> impl Iterator<Item = Cell> {
        let entities = &self.tools.document.world().level().entities;
        entities.iter().filter(|it| it.mechanic.typo().is_some()).map(|it| it.cell)
    }

    /// With a star while there are changes to save.
    pub(super) fn name_label(&self, context: &Context) -> Layer {
        let name =
            self.saving.file_name().or_else(|| self.tools.document.level().info.name.clone());
        let name = name.unwrap_or(context.words().editor_untitled.clone());
        let star = if self.saving.has_unsaved_changes(&self.tools.document) { "* " } else { "" };
        let name = Text::dim(&name).fitted(WIDEST_NAME).after(star.chars().map(Glyph::Character));
        hud::label(
            &name,
            Pixel::new(self.zoom_bar().left - 14, self.layout.view.top + TOP_LINE),
            Align::Right,
            1.0,
        )
    }
}
