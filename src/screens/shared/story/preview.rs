//! Speech as it will be shown, for the editor.

use super::page::{Dialogue, ReadingPace};
use super::*;
use crate::level::SpokenLine;
use crate::ui::SpeechScroll;

pub struct SpeechPreview {
    pub scroll: SpeechScroll,
    /// Counted from 1.
    pub page: usize,
    pub pages: usize,
    /// Of them all.
    pub duration: Ticks,
}

impl Story {
    /// At the page that has this character of this line. `None` if nothing is said.
    pub fn preview(
        lines: &[SpokenLine],
        line: usize,
        character: usize,
        context: &Context,
    ) -> Option<SpeechPreview> {
        let dialogue_of = |lines: &[SpokenLine]| {
            let mut dialogue = Dialogue::default();
            dialogue.set_lines(lines, context.prompts());
            dialogue
        };
        let before = String::from_iter(lines.get(line)?.words.chars().take(character));
        let mut to_pass = visible_glyphs(&Text::with_keys(&before, context.prompts()));
        let own = dialogue_of(&lines[line..=line]).pages;
        let passed = own.iter().take(own.len().saturating_sub(1)).take_while(|page| {
            to_pass = to_pass.saturating_sub(visible_glyphs(&page.text));
            to_pass > 0
        });
        let (index, all) =
            (dialogue_of(&lines[..line]).pages.len() + passed.count(), dialogue_of(lines));
        // A blank line has no page, and shows the one before.
        let index = if own.is_empty() { index.saturating_sub(1) } else { index };
        let durations = all.pages.iter().map(|page| page.duration(ReadingPace::Easy).0);
        Some(SpeechPreview {
            scroll: all.scroll(index, context.words())?,
            page: index + 1,
            pages: all.pages.len(),
            duration: Ticks(durations.sum()),
        })
    }
}

/// Wrapping drops some spaces, so none is counted.
fn visible_glyphs(text: &Text) -> usize {
    text.glyphs().filter(|&glyph| glyph != Glyph::Character(' ')).count()
}
