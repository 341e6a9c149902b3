//! One chapter of a pack, and the paintings that open and end it.

use super::manifest::{Chapter, Interlude};
use super::{ChapterRole, Pack, PackLevel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackChapter {
    index: usize,
    pack: Pack,
}

/// A chapter's opening or ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackInterlude {
    /// The ids of its title and text in a translation.
    pub title_id: String,
    pub text_id: String,
    pub title: String,
    pub text: String,
    pub picture: Option<String>,
    /// The level whose win shows it. The first chapter's opening has none.
    pub follows: Option<PackLevel>,
    pub role: ChapterRole,
}

impl PackChapter {
    pub(super) fn new(pack: &Pack, index: usize) -> Self {
        Self { index, pack: pack.clone() }
    }

    /// Among [`Pack::chapters`].
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn name(&self) -> &str {
        &self.entry().name
    }

    pub fn card(&self) -> Option<&str> {
        self.entry().card.as_deref()
    }

    pub fn role(&self) -> ChapterRole {
        self.entry().role
    }

    /// From 1. A prologue has none.
    pub fn number(&self) -> Option<usize> {
        let so_far = &self.pack.manifest.chapters[..=self.index];
        let number = so_far.iter().filter(|it| it.role != ChapterRole::Prologue).count();
        (number > 0).then_some(number)
    }

    /// The id of its name in a translation.
    pub fn name_id(&self) -> String {
        format!("chapter-{}", self.number().unwrap_or(0))
    }

    pub fn main_levels(&self) -> impl DoubleEndedIterator<Item = PackLevel> + use<> {
        let index = self.index;
        self.pack.main_levels().filter(move |level| level.entry().chapter == index)
    }

    fn interludes(&self) -> impl Iterator<Item = PackInterlude> + use<> {
        let Chapter { opening, ending, .. } = self.entry();
        let before = self.pack.main_levels().rfind(|level| level.entry().chapter < self.index);
        let last = self.main_levels().next_back();
        let named = |part: &str, Interlude { title, picture, text }: &Interlude, follows| {
            let text_id = format!("{}.{part}", self.name_id());
            let (title_id, text) = (format!("{text_id}-title"), text.trim().replace("\r\n", "\n"));
            let (title, picture) = (title.clone(), picture.clone());
            PackInterlude { title_id, text_id, title, text, picture, follows, role: self.role() }
        };
        let opening = opening.as_ref().map(|it| named("opening", it, before));
        opening.into_iter().chain(ending.as_ref().map(|it| named("ending", it, last)))
    }

    fn entry(&self) -> &Chapter {
        &self.pack.manifest.chapters[self.index]
    }
}

impl Pack {
    /// In the order in which they are seen.
    pub fn interludes(&self) -> impl Iterator<Item = PackInterlude> + use<> {
        self.chapters().flat_map(|chapter| chapter.interludes())
    }
}
