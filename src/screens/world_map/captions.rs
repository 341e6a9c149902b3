//! What is written over the map: the chapter, the totals, and the level that is pointed at.

use crate::pack::{Lock, PackChapter};
use crate::screens::shared::*;
use crate::session::{LevelStatus, Medal, PackStatus};
use crate::ui::{brush_strokes, brushed_area};

// All in pixels.
const CHAPTER: Pixel = Pixel::new(16, 26);
const TOTALS: Pixel = Pixel::new(CANVAS.width - 30, 22);
const LEVEL: Pixel = Pixel::new(CANVAS.width / 2, 302);
const WIDEST_CHAPTER: i32 = 200;
const WIDEST_REWARD: i32 = 350;
const WIDEST_LEVEL: i32 = 540;
const LINE_GAP: i32 = 2;

pub fn chapter(chapter: &PackChapter, context: &Context) -> Layer {
    let number = Text::plain(&context.chapter_number(chapter)).toned(Tone::Accent);
    let name = Text::heading(&context.chapter_name(chapter)).fitted(WIDEST_CHAPTER);
    block(&[number, name], CHAPTER, Align::Left)
}

pub fn totals(pack_status: &PackStatus<'_>, context: &Context) -> Layer {
    let tallies = [
        (Glyph::Wisp { found: true }, pack_status.wisps()),
        (Glyph::Secret { found: true }, pack_status.secrets()),
        (scores::medal_mark(Medal::Gold), pack_status.medals(Medal::Gold)),
    ];
    let counts = tallies.into_iter().filter(|(_, tally)| tally.total > 0);
    let counts = counts.map(|(mark, tally)| Text::plain(&format!(" {tally}")).after([mark]));
    let reward = pack_status.next_reward().map(|(level, count)| {
        let level = &context.pack_level_name(&level.level, &level.name);
        Text::dim(&context.words().format(Msg::WorldNextReward { count, level }))
    });
    let lines = [Text::spaced(counts)].into_iter().chain(reward.map(|it| it.fitted(WIDEST_REWARD)));
    block(&Vec::from_iter(lines), TOTALS, Align::Right)
}

pub fn level(status: &LevelStatus<'_>, context: &Context) -> Layer {
    let (words, summary) = (context.words(), status.summary);
    // The story's names are kept until they are reached.
    let is_named = status.lock.is_none() || summary.level.is_side();
    let name = match is_named {
        true => context.pack_level_name(&summary.level, &summary.name),
        false => summary.level.label().unwrap_or_default(),
    };
    let mut lines = vec![Text::heading(&name)];
    let note = match (status.lock, summary.level.wisps_needed()) {
        (Some(Lock::Wisps(count)), _) => Some(words.format(Msg::WorldNeedsWisps { count })),
        (Some(Lock::NotReached), Some(count)) => Some(words.format(Msg::WorldSideLevel { count })),
        (Some(Lock::NotReached), None) => Some(words.levels_locked.clone()),
        (None, _) if context.profile.progress.is_new(&summary.level) => {
            Some(words.world_new.clone())
        }
        (None, _) => scores::note(status.record, &summary.hash, words),
    };
    if status.lock.is_none() {
        lines.push(record_line(status, words));
    }
    lines.extend(note.map(|note| Text::dim(&note)));
    let lines = Vec::from_iter(lines.into_iter().map(|line| line.fitted(WIDEST_LEVEL)));
    block(&lines, LEVEL, Align::Centre)
}

fn record_line(status: &LevelStatus<'_>, words: &Words) -> Text {
    let summary = status.summary;
    let secrets = status.secrets.iter().map(|&found| Glyph::Secret { found });
    let best = status.best.map(|best| {
        let time = scores::best_time(best, &summary.hash, words);
        Text::plain(&format!("{} {time} ", words.results_best))
            .before(status.medal.map(scores::medal_mark))
    });
    let next = status.best.and(summary.medal_times.next_after(status.medal));
    let next = next.map(|(medal, time)| Text::plain(&scores::medal_goal(medal, time, words)));
    let found = scores::wisps(&status.wisps).before(secrets.take(3));
    Text::spaced([found].into_iter().chain(best).chain(next))
}

/// Lines of their own fonts and tones, on one patch of ink. `anchor` is halfway down.
fn block(lines: &[Text], anchor: Pixel, align: Align) -> Layer {
    let height: i32 = lines.iter().map(|line| line.size().height + LINE_GAP).sum();
    let placed = Vec::from_iter(lines.iter().scan(anchor.y - height / 2, |top, line| {
        let middle = Pixel::new(anchor.x, *top + line.size().height / 2);
        *top += line.size().height + LINE_GAP;
        Some((line, middle))
    }));
    let rects = placed.iter().map(|&(line, middle)| line.rect(middle, align));
    let words = rects.reduce(Rect::union).unwrap_or_default().grown(2);
    let mut layer = Layer::new(brushed_area(words));
    brush_strokes(&mut layer, words, theme::INK);
    for (line, middle) in placed {
        line.draw(&mut layer, middle, align, Tone::Plain);
    }
    layer
}
