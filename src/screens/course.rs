//! A level that is ready to be played, and where it came from.

use std::sync::Arc;

use crate::level::campaign::Stop;
use crate::level::{Level, Problem, Source};
use crate::sim::World;

#[derive(Clone, Debug)]
pub struct Course {
    pub source: Arc<Source>,
    /// Before its first tick.
    pub start: World,
    /// `None` for a player's own file.
    pub stop: Option<Stop>,
}

impl Course {
    pub fn custom(source: Source, level: Level) -> Self {
        Self { source: Arc::new(source), start: World::new(level), stop: None }
    }

    pub fn campaign(stop: Stop) -> Result<Self, Problem> {
        let source = stop.source()?;
        let level = source.check()?.level;
        Ok(Self { stop: Some(stop), ..Self::custom(source, level) })
    }

    /// With its number, if it is in the campaign.
    pub fn name(&self) -> String {
        let name = self.start.level().name.as_deref().unwrap_or_default();
        self.stop.map_or(name.to_owned(), |stop| format!("{}  {name}", stop.label()))
    }
}
