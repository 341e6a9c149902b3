//! The pack that is compiled into the game: `levels/`, with `assets/routes/` as its `routes/`.

use std::sync::LazyLock;

use super::Pack;

/// Written by `build.rs`.
pub(super) const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/campaign_files.rs"));

pub fn campaign() -> Pack {
    static CAMPAIGN: LazyLock<Pack> = LazyLock::new(|| {
        let files = FILES.iter().map(|&(path, bytes)| (path.into(), bytes.into()));
        Pack::open(files.collect())
            .unwrap_or_else(|error| panic!("the campaign is broken: {error}"))
    });
    CAMPAIGN.clone()
}
