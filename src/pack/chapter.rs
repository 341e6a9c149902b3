//! One chapter of a pack, and the paintings that open and end it.

use super::manifest::{Chapter, Interlude, InterludeKind};
use super::{ChapterRole, Pack, PackLevel, TextId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackChapter {
    index: usize,
    pub pack: Pack,
}

/// A chapter's opening or ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackInterlude {
    /// The ids of its title and text in a translation.
    pub title_id: TextId,
    pub text_id: TextId,
    pub title: String,
    pub text: String,
    /// The name of one of the game's paintings, or the path of one of the pack's.
    pub picture: Option<String>,
    /// The level whose win shows it. The first chapter's opening has none.
    pub follows: Option<PackLevel>,
    pub chapter: PackChapter,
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
        let so_far = &self.pack.0.manifest.chapters[..=self.index];
        let number = so_far.iter().filter(|it| it.role != ChapterRole::Prologue).count();
        (number > 0).then_some(number)
    }

    /// The id of its name in a translation.
    pub fn name_id(&self) -> TextId {
        TextId::new(&self.pack, format!("chapter-{}", self.number().unwrap_or(0)))
    }

    pub fn main_levels(&self) -> impl DoubleEndedIterator<Item = PackLevel> + use<> {
        let index = self.index;
        self.pack.main_levels().filter(move |level| level.entry().chapter == index)
    }

    pub fn interlude(&self, kind: InterludeKind) -> Option<PackInterlude> {
        let Interlude { title, picture, text, .. } = self.entry().interlude(kind)?;
        let key = <&str>::from(kind);
        let follows = match kind {
            InterludeKind::Opening => {
                self.pack.main_levels().rfind(|it| it.entry().chapter < self.index)
            }
            InterludeKind::Ending => self.main_levels().next_back(),
        };
        Some(PackInterlude {
            title_id: self.name_id().attribute(format_args!("{key}-title")),
            text_id: self.name_id().attribute(key),
            title: if title.trim().is_empty() { self.name() } else { title }.to_owned(),
            text: text.trim().to_owned(),
            picture: picture.clone(),
            follows,
            chapter: self.clone(),
        })
    }

    pub fn interludes(&self) -> impl Iterator<Item = PackInterlude> + use<> {
        [InterludeKind::Opening, InterludeKind::Ending]
            .map(|it| self.interlude(it))
            .into_iter()
            .flatten()
    }

    fn entry(&self) -> &Chapter {
        &self.pack.0.manifest.chapters[self.index]
    }
}

impl Pack {
    /// In the order in which they are seen.
    pub fn interludes(&self) -> impl Iterator<Item = PackInterlude> + use<> {
        self.chapters().flat_map(|chapter| chapter.interludes())
    }
}
