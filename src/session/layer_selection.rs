//! Which level of a Tiled or LDtk map is to be played, and which of its layers are solid.

use crate::import::{ImportReport, LoadProblem, LoadRequest};
use crate::level::Level;

pub struct LayerSelection {
    pub request: LoadRequest,
    /// From the last load that gave one, so that a bad choice can be taken back.
    pub report: ImportReport,
}

impl LayerSelection {
    pub fn load(&mut self) -> Result<Level, LoadProblem> {
        let source = self.request.open();
        match source.as_ref().map_err(LoadProblem::layers_to_choose) {
            Ok(source) => self.report = source.report.clone().unwrap_or_default(),
            Err(Some(report)) => self.report = report.clone(),
            Err(None) => {}
        }
        Ok(source?.check()?.level)
    }

    pub fn level(&self) -> Option<&String> {
        let is_chosen = |level: &&String| self.request.options.level.as_ref() == Some(level);
        self.report.levels.iter().find(is_chosen).or(self.report.level.as_ref())
    }

    pub fn is_automatic(&self) -> bool {
        self.request.options.solid.is_empty()
    }

    pub fn solid(&self) -> &[String] {
        if self.is_automatic() { &self.report.solid } else { &self.request.options.solid }
    }

    pub fn is_solid(&self, name: &str) -> bool {
        self.solid().iter().any(|solid| solid.eq_ignore_ascii_case(name))
    }

    pub fn toggle(&mut self, name: String) {
        let mut solid = self.solid().to_vec();
        solid.retain(|other| !other.eq_ignore_ascii_case(&name));
        if !self.is_solid(&name) {
            // `LAYER:VALUE` replaces the whole of its layer.
            solid.retain(|other| name.rsplit_once(':').is_none_or(|(layer, _)| layer != other));
            solid.push(name);
        }
        self.request.options.solid = solid;
    }
}
