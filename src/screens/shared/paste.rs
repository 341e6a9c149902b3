//! Opens the level on the clipboard.

use super::*;
use crate::editor::standalone_text;
use crate::import::{LevelSource, ShareLine, ShareLineError};
use crate::level::{LevelData, LevelText, Overrides};
use crate::profile::Profile;
use crate::session::LevelOrigin;
use crate::session::files::{custom_levels, safe_stem};

/// Plays it from its file, if the player has kept it before.
pub fn paste(context: &mut Context) -> Destination {
    let (words, text) = (context.words(), context.clipboard.text().unwrap_or_default());
    let level = match pasted_level(&text) {
        Ok(Some(level)) => level,
        Ok(None) => return Destination::NotPasted(words.share_nothing_to_paste.clone()),
        Err(problem) => return Destination::NotPasted(explain(&problem, words)),
    };
    if let Some(kept) = kept_copy(&level, &context.profile) {
        return Destination::Play(kept, StartMode::Resume);
    }
    context.toasts.info(&words.share_pasted);
    Destination::Play(level, StartMode::Fresh)
}

/// A shared line, or else a level's plain text.
fn pasted_level(clipboard: &str) -> Result<Option<LoadedLevel>, LoadProblem> {
    // A stray word, such as "up", can be read as a level of one row.
    let is_meant = |level: &LoadedLevel| level.start.level().height() > 1;
    match ShareLine::find(clipboard) {
        Some(line) => load(&line?.unpack()?).map(Some),
        None => Ok(load(clipboard).ok().filter(is_meant)),
    }
}

/// With what to do, for the faults that a chat can cause.
fn explain(problem: &LoadProblem, words: &Words) -> String {
    match problem {
        LoadProblem::Shared(ShareLineError::Cut { .. } | ShareLineError::OnlyTheStart) => {
            words.share_line_cut.clone()
        }
        LoadProblem::Shared(ShareLineError::Damaged) => words.share_line_damaged.clone(),
        LoadProblem::Shared(ShareLineError::TooNew(_)) => words.share_line_newer.clone(),
        other => other.to_string(),
    }
}

fn load(text: &str) -> Result<LoadedLevel, LoadProblem> {
    let text = LevelText::from_text(text)?;
    // The file that its author's editor will have given it, by which their game knows a run of it.
    let file_stem = safe_stem(&text.to_editable()?.info.name.unwrap_or_default());
    let (data, overrides) = (LevelData::Text(text), Overrides::default());
    let source = LevelSource { data, overrides, file_stem, report: None };
    let checked = source.check()?;
    Ok(LoadedLevel::new(source, checked, LevelOrigin::Transient))
}

fn kept_copy(level: &LoadedLevel, profile: &Profile) -> Option<LoadedLevel> {
    let text_of =
        |level: &LoadedLevel| standalone_text(&level.source).ok().map(|it| it.to_string());
    let (text, stem) = (text_of(level), &level.source.file_stem);
    let namesakes = custom_levels(profile).into_iter().filter(|it| file_name(it).starts_with(stem));
    let mut levels =
        namesakes.flat_map(|path| LoadedLevel::find(&LoadRequest::new(&path), profile));
    levels.find(|kept| text_of(kept) == text)
}
