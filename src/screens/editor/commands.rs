//! What each of the editor's commands does.

use super::panels::{Panel, PromptKind};
use super::{EditorScreen, report};
use crate::editor::{Document, PalettePage};
use crate::import::LevelSource;
use crate::level::{LevelData, Overrides, SceneryOption};
use crate::screens::shared::*;
use crate::session::files::custom_levels;
use crate::session::{LevelOrigin, Walkthrough};
use crate::solver::Verdict;

impl EditorScreen {
    pub(super) fn command(&mut self, command: Command, context: &mut Context) -> Option<Next> {
        let view = self.layout.view;
        let pointer = if view.contains(self.pointer) { self.pointer } else { view.centre() };
        let cell = self.camera.cell_at(pointer);
        if matches!(command, Command::Save | Command::SaveAs | Command::Test | Command::TestHere) {
            report(self.tools.commit_gesture(), context);
        }
        self.gallery.close();
        match command {
            Command::Tool(tool) => self.tools.set_tool(tool),
            Command::NextBrush(side) => self.next_brush(side, context),
            Command::Page(page) => self.open_page(page),
            Command::Flip(flip) => report(self.tools.flip(flip, cell), context),
            Command::Foreground if self.tools.page != PalettePage::Scenery => {}
            Command::Foreground => report(self.tools.toggle_option(SceneryOption::Front), context),
            Command::Reorder(side) => report(self.tools.reorder(side), context),
            Command::Reroll => self.reroll(context),
            Command::Undo | Command::Redo | Command::Cut if self.tools.cancel() => {}
            Command::Undo => self.edit(Document::undo, context),
            Command::Redo => self.edit(Document::redo, context),
            Command::Copy => self.clipboard = self.tools.copy().or(self.clipboard.take()),
            Command::Cut if self.tools.selection.is_none() && self.tools.chosen.is_none() => {}
            Command::Cut => {
                self.clipboard = self.tools.copy();
                report(self.tools.delete(), context);
            }
            Command::Delete => report(self.tools.delete(), context),
            Command::Paste => {
                self.tools.cancel();
                self.saving.autosave_now(&self.tools.document, context);
                self.tools.paste(self.clipboard.clone()?, cell);
            }
            Command::SelectAll => self.tools.select_all(),
            Command::Save => return self.save(context),
            Command::SaveAs => self.ask(PromptKind::SaveAs, context),
            Command::New => return Some(Next::Replace(Destination::edit(OpenedLevel::blank()))),
            Command::Open => self.open_panel(Panel::Open(custom_levels(&context.profile))),
            Command::Test => return self.play_test(None, context),
            Command::TestHere => return self.play_test(Some(cell), context),
            Command::Solution => return self.watch_solution(context),
            Command::ToggleMarks => self.shows_marks = !self.shows_marks,
            Command::ZoomIn | Command::ZoomOut => {
                self.point(self.pointer, |camera| camera.zoom(command == Command::ZoomIn, pointer))
            }
            Command::ZoomToFit => self.camera.fit(self.tools.document.level()),
            Command::Level => self.open_panel(Panel::Level),
            Command::Help => self.open_panel(Panel::Help),
            Command::Menu => self.open_panel(Panel::Menu),
        }
        None
    }

    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Document), context: &mut Context) {
        report(self.tools.edit(edit), context);
        self.camera.keep_near(self.tools.document.level());
    }

    fn play_test(&mut self, start: Option<Cell>, context: &mut Context) -> Option<Next> {
        Some(Next::Push(Destination::Play(self.load_for_play(start, context)?, StartMode::Fresh)))
    }

    /// Made from the text that would be saved, so that the play-test matches the saved file.
    fn load_for_play(&mut self, start: Option<Cell>, context: &mut Context) -> Option<LoadedLevel> {
        self.tools.cancel();
        if start.or(self.tools.document.start()).is_none() {
            context.toasts.info(&context.words().verdict_no_start);
            return None;
        }
        let file_stem = self.saving.file_name().unwrap_or_default();
        let data = LevelData::Editable(self.tools.document.level().clone());
        let overrides = Overrides { start, lighting: None };
        let source = LevelSource { data, overrides, file_stem, report: None };
        let checked = source.check().inspect_err(|why| context.toasts.info(&why.summary())).ok()?;
        Some(LoadedLevel::new(source, checked, LevelOrigin::Editor))
    }

    fn watch_solution(&mut self, context: &mut Context) -> Option<Next> {
        let is_current = self.analysis.is_up_to_date(&self.tools.document);
        let verdict = self.analysis.verdict.clone().filter(|_| is_current);
        let Some(Verdict::Beatable(keys)) = verdict else {
            context.toasts.info(&context.words().editor_no_solution);
            return None;
        };
        let level = self.load_for_play(None, context)?;
        let replay = Recorder::new(level.source, level.start).finish_with(&keys);
        let solution = Walkthrough { replay: replay.into(), from: Ticks::ZERO };
        Some(Next::Push(Destination::Walkthrough(solution)))
    }
}
