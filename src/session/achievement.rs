//! Achievements. Each follows from the player's records, and is kept once it is earned.

use itertools::Itertools;
use strum::{IntoStaticStr, VariantArray};

use super::{Medal, PackStatus, PackSummary, Tally};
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
    pub fn progress(self, pack_status: &PackStatus<'_>) -> Tally {
        let toward = |done: usize, total| Tally { done: done.min(total), total };
        match self {
            Self::Story => pack_status.won(PackLevel::ends_story),
            Self::Epilogue => pack_status.won(|it| it.chapter().role() == ChapterRole::Epilogue),
            Self::FirstSecret => toward(pack_status.secrets().done, 1),
            Self::AllSecrets => pack_status.secrets(),
            Self::AllWisps => pack_status.wisps(),
            Self::SideLevels => pack_status.won(PackLevel::is_side),
            Self::Golds => toward(pack_status.medals(Medal::Gold).done, GOLDS),
            Self::MakersRun => toward(pack_status.medals(Medal::Jade).done, 1),
            Self::FlawlessChapter => nearest_to_flawless(pack_status),
            Self::Deaths => toward(pack_status.deaths(), DEATHS),
        }
    }

    pub fn is_earned(self, pack_status: &PackStatus<'_>, profile: &Profile) -> bool {
        self.is_saved(profile) || self.progress(pack_status).is_complete()
    }

    /// Saves those that have been earned since it was last called, and returns them.
    pub fn award(campaign: &PackSummary, profile: &mut Profile) -> Vec<Self> {
        let pack_status = campaign.status(&profile.progress);
        let is_new = |it: &Self| !it.is_saved(profile) && it.is_earned(&pack_status, profile);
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

fn nearest_to_flawless(pack_status: &PackStatus<'_>) -> Tally {
    let timed = pack_status.iter().filter(|it| it.summary.level.is_timed());
    let chapters = timed.chunk_by(|it| it.summary.level.chapter().index());
    let tallies = chapters.into_iter().map(|(_, all)| all.map(|it| it.record.flawless).collect());
    tallies.min_by_key(|it: &Tally| it.total - it.done).unwrap_or_default()
}
