//! What is written over a level: the timers, and labels of any kind.

use super::scores::starred;
use super::*;
use crate::pack::ChapterRole;
use crate::session::LevelAttempt;
use crate::ui::{brush_strokes, brushed_area};

pub(super) const MARGIN: i32 = 12;
/// The middle of the top line of words.
pub(super) const TOP_LINE: i32 = 13;
/// A label lets a little of the level through.
const LABEL_OPACITY: f32 = 0.8;

/// Shows the command line's notes about a custom level, since the player may have no terminal.
pub fn show_import_notes(level: &LoadedLevel, context: &mut Context) {
    let words = context.words();
    let report = level.map_request().and(level.source.report.as_ref());
    let layers =
        report.and_then(|it| it.solid_to_mention()).map(|solid| solid.join(&words.list_separator));
    let taken = layers.map(|layers| words.format(Msg::MapTaken { layers: &layers }));
    let no_exit = level.start.stage().exits().is_empty().then(|| words.map_no_exit.clone());
    let moved =
        level.map_request().and_then(|map| map.markers.exit).map(|_| words.map_own_exit.clone());
    if let Some(notes) = join_lines([taken, no_exit.or(moved)]) {
        context.toasts.info(&notes);
    }
}

pub fn join_lines(lines: [Option<String>; 2]) -> Option<String> {
    lines.into_iter().flatten().reduce(|first, second| format!("{first}\n{second}"))
}

/// A prologue has none: it is there to tell the story.
pub fn timers(attempt: &LevelAttempt, context: &Context) -> Vec<Layer> {
    if attempt.level.in_pack().is_some_and(|it| it.chapter().role() == ChapterRole::Prologue) {
        return Vec::new();
    }
    let (settings, progress) = (context.settings(), &context.profile.progress);
    let (assists, mut times) = (attempt.recorder.replay().assists(), Vec::new());
    if settings.level_timer {
        times.push(Text::plain(&starred(attempt.world().elapsed(), assists)));
    }
    if let Some(level) = attempt.level.in_pack().filter(|_| settings.game_timer) {
        let assists = assists.iter().chain(&progress.pack(&level.pack).game.assists);
        times.push(Text::dim(&starred(attempt.game_time(progress), assists)));
    }
    // From a fixed left edge, since a centred time would jitter as its digits change.
    let left = CANVAS.width / 2 - 36 * times.len() as i32 + MARGIN;
    let show = |(x, time)| label(&time, Pixel::new(x, TOP_LINE), Align::Left, 1.0);
    (left..).step_by(76).zip(times).map(show).collect()
}

/// Stays for as long as there is progress that could not be written.
pub fn unsaved_mark(context: &Context) -> Option<Layer> {
    context.profile.failure()?;
    let text = Text::plain(&context.words().problem_unsaved).toned(Tone::Danger);
    Some(label(&text, Pixel::new(CANVAS.width - 100, TOP_LINE), Align::Right, 1.0))
}

pub fn label(text: &Text, anchor: Pixel, align: Align, opacity: f32) -> Layer {
    let rect = text.rect(anchor, align);
    let mut layer = Layer::new(brushed_area(rect));
    // Strokes that overlap would show as bands if they were translucent.
    let most = if text.line_count() > 1 { 1.0 } else { LABEL_OPACITY };
    brush_strokes(&mut layer, rect, theme::INK.faded(opacity.min(most)));
    text.draw(&mut layer, anchor, align, Tone::Plain.faded(opacity));
    layer
}
