//! The way through one pack.

use serde::{Deserialize, Serialize};

use super::{LevelKey, Playthrough, UnknownFields};
use crate::pack::{Pack, PackLevel};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PackProgress {
    /// Where Continue leads.
    pub(super) current: Option<LevelKey>,
    pub game: Playthrough,
    /// The quickest that was finished, with an unassisted one before any other.
    pub best_game: Option<Playthrough>,
    /// Those that were the best before the pack grew.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) former_games: Vec<Playthrough>,
    /// Where it was last opened, if it is a folder outside the player's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) folder: Option<String>,
    #[serde(flatten)]
    pub(super) unknown: UnknownFields,
}

impl PackProgress {
    /// The best whole game from before the pack last grew.
    pub fn former_game(&self, pack: &Pack) -> Option<&Playthrough> {
        self.best_game.as_ref().filter(|it| !it.is_finished(pack)).or(self.former_games.last())
    }

    pub(super) fn pass(&mut self, level: &PackLevel) {
        self.game.pass(level);
        if level.is_side() {
            return;
        }
        let unpassed = level.later_levels().find(|later| !self.game.has_passed(later));
        let onward = unpassed.or(level.later_levels().next());
        self.current = Some(onward.as_ref().unwrap_or(level).into());
        if self.game.is_finished(&level.pack) {
            self.former_games.extend(self.best_game.take_if(|it| !it.is_finished(&level.pack)));
            if self.best_game.as_ref().is_none_or(|best| self.game.beats(best)) {
                self.best_game = Some(self.game.clone());
            }
        }
    }
}
