//! The pack that is compiled into the game: `levels/`, with `assets/routes/` as its `routes/`.

use std::sync::{Arc, LazyLock};

use super::{Pack, PackContents, PackId};

/// Written by `build.rs`.
pub(super) const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/campaign_files.rs"));

pub fn campaign() -> Pack {
    static CAMPAIGN: LazyLock<Pack> = LazyLock::new(|| {
        let files = FILES.iter().map(|&(path, bytes)| (path.into(), bytes.into()));
        let contents = PackContents::new(files.collect(), "")
            .unwrap_or_else(|error| panic!("the campaign is broken: {error}"));
        Pack(Arc::new(PackContents { id: PackId::CAMPAIGN, ..contents }))
    });
    CAMPAIGN.clone()
}
