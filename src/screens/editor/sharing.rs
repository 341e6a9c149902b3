//! Opens the Share menu on the level as it is now, saved or not.

use std::path::Path;
use std::sync::Arc;

use super::EditorScreen;
use crate::import::LevelSource;
use crate::level::{LevelData, Overrides};
use crate::screens::shared::*;
use crate::session::LevelOrigin;
use crate::sim::Keys;
use crate::solver::Verdict;

impl EditorScreen {
    /// With the last play-test if it was from the start and of this very level, or else the solver's win.
    pub(super) fn share(&mut self, context: &mut Context) -> Option<Next> {
        let level = self.as_saved(context)?;
        let document = &self.tools.document;
        let is_current = |test: &&Replay| {
            let is_same =
                matches!(&test.source().data, LevelData::Editable(it) if it == document.level());
            is_same && test.duration() > Ticks::ZERO && test.source().overrides.start.is_none()
        };
        let verdict =
            self.analysis.verdict.as_ref().filter(|_| self.analysis.is_up_to_date(document));
        let (run, source) = match (self.last_test.as_ref().filter(is_current), verdict) {
            (Some(test), _) => (recorded(&level, test.keys(), test.assists()), RunSource::Played),
            (None, Some(Verdict::Beatable(keys))) => {
                (recorded(&level, keys, &[]), RunSource::Solver)
            }
            (None, _) => (recorded(&level, &Keys::default(), &[]), RunSource::Played),
        };
        let subject = ShareSubject { level, run, moment: Ticks::ZERO, source };
        Some(Next::Push(Destination::Share(subject)))
    }

    /// From the very text that saving writes, so that a run of it is a run of that file.
    fn as_saved(&self, context: &mut Context) -> Option<LoadedLevel> {
        let words = context.words();
        if self.tools.document.start().is_none() {
            context.toasts.info(&words.verdict_no_start);
            return None;
        }
        let file = self.saving.file_name().unwrap_or_else(|| words.editor_untitled.clone());
        let file_stem = Path::new(&file).file_stem()?.to_string_lossy().into_owned();
        let data = LevelData::Text(self.tools.document.text());
        let source = LevelSource { data, overrides: Overrides::default(), file_stem, report: None };
        let checked = source.check().inspect_err(|why| context.toasts.info(&why.summary())).ok()?;
        Some(LoadedLevel::new(source, checked, LevelOrigin::Editor))
    }
}

fn recorded(level: &LoadedLevel, keys: &Keys, assists: &[String]) -> Arc<Replay> {
    let mut recorder = Recorder::new(Arc::clone(&level.source), level.start.clone());
    for assist in assists {
        recorder.mark(assist);
    }
    Arc::new(recorder.finish_with(keys))
}
