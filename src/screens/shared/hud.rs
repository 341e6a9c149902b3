//! What is written over a level: its name, the timers, the wisps and the opening lines.

use super::scores::starred;
use super::*;

use crate::session::LevelAttempt;
use crate::ui::text_backing;

/// How long the name, the chapter and each page of the opening are shown.
pub const INTRODUCTION: Ticks = Ticks(4 * TICKS_PER_SECOND);
const PAGE: Ticks = Ticks(6 * TICKS_PER_SECOND);
const FADE_TICKS: f32 = 30.0;
/// Between the pages of a story.
pub const PAGE_BREAK: &str = "\n\n";

pub(super) const MARGIN: i32 = 8;
/// The middle of the top line of words.
pub(super) const TOP_LINE: i32 = 12;
const CARD: Pixel = Pixel::new(CANVAS.width / 2, 76);
const WIDEST_NAME: i32 = 250;

/// The level's name; a chapter's over its first level; and the story over the very first, so that
/// a new player need not read it before playing.
pub fn introduction(level: &LoadedLevel, shown_for: Ticks, context: &Context) -> Vec<Layer> {
    let words = context.words();
    let Some(later) = shown_for.0.checked_sub(INTRODUCTION.0) else {
        let opacity = (INTRODUCTION.0 - shown_for.0) as f32 / FADE_TICKS;
        let name =
            Text::plain(&context.level_name(level)).fitted(WIDEST_NAME).tinted(theme::ACCENT);
        let name = label(&name, Pixel::new(MARGIN, TOP_LINE), Align::Left, opacity);
        let card = level.in_pack().filter(|level| level.index_in_chapter() == 0);
        let card = card.map(|level| chapter_card(level.chapter(), opacity, context));
        return [name].into_iter().chain(card).collect();
    };
    let first = context.profile.campaign.first();
    let is_won = context.profile.progress.record(&(&first).into()).won;
    let page = words.story_opening.split(PAGE_BREAK).nth((later / PAGE.0) as usize);
    let page = page.filter(|_| level.in_pack() == Some(&first) && !is_won);
    let opacity = (later % PAGE.0).min(PAGE.0 - later % PAGE.0) as f32 / FADE_TICKS;
    let show = |page| label(&Text::plain(page), CARD.offset(0, -16), Align::Centre, opacity);
    Vec::from_iter(page.map(show))
}

/// Shows the command line's notes about a custom level, since the player may have no terminal.
pub fn show_import_notes(level: &LoadedLevel, context: &mut Context) {
    let words = context.words();
    let report = level.map_request().and(level.source.report.as_ref());
    let layers = report.map(|report| report.solid.join(&words.list_separator));
    let taken = layers.map(|layers| words.format(Msg::MapTaken { layers: &layers }));
    let no_exit = level.start.stage().exits().is_empty().then(|| words.map_no_exit.clone());
    if let Some(notes) = join_lines([taken, no_exit]) {
        context.toasts.info(&notes);
    }
}

pub fn join_lines(lines: [Option<String>; 2]) -> Option<String> {
    lines.into_iter().flatten().reduce(|first, second| format!("{first}\n{second}"))
}

fn chapter_card(chapter: usize, opacity: f32, context: &Context) -> Layer {
    let (words, mut layer) = (context.words(), Layer::new(Rect::around(CARD, Size::new(240, 48))));
    let number = Text::plain(&words.format(Msg::PlayChapter { number: &(chapter + 1) }));
    number.draw(&mut layer, CARD.offset(0, -10), Align::Centre, theme::TEXT.faded(opacity));
    layer.fill(Rect::around(CARD, Size::new(110, 1)), theme::ACCENT.faded(opacity));
    let name = Text::plain(&context.chapter_name(chapter));
    name.draw(&mut layer, CARD.offset(0, 11), Align::Centre, theme::ACCENT.faded(opacity));
    layer
}

pub fn timers(attempt: &LevelAttempt, context: &Context) -> Vec<Layer> {
    let (settings, progress) = (context.settings(), &context.profile.progress);
    let (assists, mut times) = (attempt.recorder.replay().assists(), Vec::new());
    if settings.level_timer {
        times.push(Text::plain(&starred(attempt.world().elapsed(), assists)));
    }
    if settings.game_timer && attempt.level.in_pack().is_some() {
        let assists = assists.iter().chain(&progress.game.assists);
        times.push(Text::dim(&starred(attempt.game_time(progress), assists)));
    }
    // From a fixed left edge, since a centred time would jitter as its digits change.
    let left = CANVAS.width / 2 - 28 * times.len() as i32 + MARGIN;
    let show = |(x, time)| label(&time, Pixel::new(x, TOP_LINE), Align::Left, 1.0);
    (left..).step_by(60).zip(times).map(show).collect()
}

/// Stays for as long as there is progress that could not be written.
pub fn unsaved_mark(context: &Context) -> Option<Layer> {
    context.profile.failure()?;
    let text = Text::plain(&context.words().problem_unsaved).tinted(theme::DANGER);
    Some(label(&text, Pixel::new(CANVAS.width - 70, TOP_LINE), Align::Right, 1.0))
}

pub fn label(text: &Text, anchor: Pixel, align: Align, opacity: f32) -> Layer {
    let rect = text.rect(anchor, align);
    let mut layer = Layer::new(rect.grown(4));
    text_backing(&mut layer, rect, opacity);
    text.draw(&mut layer, anchor, align, theme::TEXT.faded(opacity));
    layer
}
