//! Achievements. Each follows from the player's records, and is kept once it is earned.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::{LevelSummary, Medal, Standings, Tally};
use crate::pack::{ChapterRole, PackLevel};
use crate::profile::Profile;

const DEATHS: usize = 100;
const GOLDS: usize = 10;

/// Saves know them by these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Achievement {
    Story,
    Epilogue,
    FirstSecret,
    AllSecrets,
    AllWisps,
    SideLevels,
    Golds,
    MakersRun,
    FlawlessChapter,
    Deaths,
}

impl Achievement {
    pub fn progress(self, standings: &Standings<'_>) -> Tally {
        let toward = |done: usize, total| Tally { done: done.min(total), total };
        match self {
            Self::Story => standings.won(PackLevel::ends_story),
            Self::Epilogue => standings.won(|it| it.chapter().role() == ChapterRole::Epilogue),
            Self::FirstSecret => toward(standings.secrets().done, 1),
            Self::AllSecrets => standings.secrets(),
            Self::AllWisps => standings.wisps(),
            Self::SideLevels => standings.won(PackLevel::is_side),
            Self::Golds => toward(standings.medals(Medal::Gold).done, GOLDS),
            Self::MakersRun => toward(standings.medals(Medal::Jade).done, 1),
            Self::FlawlessChapter => nearest_to_flawless(standings),
            Self::Deaths => toward(standings.deaths(), DEATHS),
        }
    }

    pub fn is_earned(self, standings: &Standings<'_>, profile: &Profile) -> bool {
        self.is_saved(profile) || self.progress(standings).is_complete()
    }

    /// Saves those that have been earned since it was last called, and returns them.
    pub fn award(summaries: &[LevelSummary], profile: &mut Profile) -> Vec<Self> {
        let standings = Standings::new(summaries, &profile.progress);
        let is_new = |it: &Self| !it.is_saved(profile) && it.is_earned(&standings, profile);
        let new = Self::VARIANTS.iter().copied().filter(is_new).collect_vec();
        for name in new.iter().map(<&str>::from) {
            profile.progress.change(move |progress| _ = progress.achievements.insert(name.into()));
        }
        new
    }

    fn is_saved(self, profile: &Profile) -> bool {
        profile.progress.achievements.contains(<&str>::from(self))
    }
}

fn nearest_to_flawless(standings: &Standings<'_>) -> Tally {
    let timed = standings.iter().filter(|it| it.summary.level.is_timed());
    let chapters = timed.chunk_by(|it| it.summary.level.chapter().index());
    let tallies = chapters.into_iter().map(|(_, all)| all.map(|it| it.record.flawless).collect());
    tallies.min_by_key(|it: &Tally| it.total - it.done).unwrap_or_default()
}
