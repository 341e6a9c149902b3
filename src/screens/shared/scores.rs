//! How times, wisps and assists are shown, wherever they are.

use super::*;
use crate::pack::PackLevel;
use crate::replay::Assist;

/// More than this are counted, not drawn.
const MOST_WISPS_DRAWN: usize = 5;

/// A star marks a time that was set with assists.
pub fn starred<'a>(time: Ticks, assists: impl IntoIterator<Item = &'a String>) -> String {
    format!("{time}{}", if assists.into_iter().next().is_some() { "*" } else { "" })
}

/// An assist that this version does not know is shown by its stored name.
fn assist_label<'a>(name: &'a str, words: &'a Words) -> &'a str {
    let Some(assist) = Assist::from_name(name) else { return name };
    match assist {
        Assist::Slow => &words.assist_slow,
        Assist::Invulnerable => &words.assist_invulnerable,
        Assist::Rewind => &words.assist_rewind,
        Assist::FloatToggle => &words.assist_float_toggle,
        Assist::Skip => &words.assist_skip,
    }
}

/// What the star stands for, if there is one.
pub fn assists_note(names: &[String], words: &Words) -> Option<String> {
    let list = Vec::from_iter(names.iter().map(|name| assist_label(name, words)));
    let list = &list.join(&words.list_separator);
    (!names.is_empty()).then(|| words.format(Msg::ResultsAssisted { list }))
}

pub fn headings(words: &Words) -> [Text; 3] {
    [&words.results_wisps, &words.results_best, &words.results_par].map(|word| Text::plain(word))
}

/// A level's row in a list, under [`headings`].
pub fn row<T: Clone>(level: &LoadedLevel, choice: T, context: &Context) -> Item<T> {
    let (words, item) = (context.words(), Item::new(&context.level_name(level), choice));
    let Some(key) = level.key() else { return item };
    let record = context.profile.progress.record(&key);
    let (best, par) = (record.best(&level.hash), level.start.level().par.map(Ticks::from));
    let is_outdated = best.is_some_and(|best| best.hash != level.hash);
    let time = best.map_or(Text::plain("-").toned(Tone::Disabled), |best| {
        let time = starred(best.time(), &best.assists);
        match par {
            _ if is_outdated => Text::dim(&words.format(Msg::ResultsOutdated { time: &time })),
            Some(par) if best.time() <= par => Text::plain(&time).toned(Tone::Good),
            _ => Text::plain(&time),
        }
    });
    let can_resume = record.unfinished.as_ref().is_some_and(|run| run.hash == level.hash);
    let help = [
        is_outdated.then(|| words.results_outdated_help.clone()),
        best.and_then(|best| assists_note(&best.assists, words)),
        can_resume.then(|| words.levels_unfinished.clone()),
        (record.skipped && !record.won).then(|| words.levels_skipped.clone()),
    ];
    let par = Text::dim(&par.map(|par| par.to_string()).unwrap_or_default());
    item.with_cells([wisps(&record.wisps(level.start.stage())), time, par])
        .with_help(Text::plain(&help.into_iter().flatten().next().unwrap_or_default()))
}

pub fn watch_best(level: &LoadedLevel, context: &Context) -> Option<Next> {
    let path = context.profile.home.replay(&level.best_time(&context.profile)?.replay);
    Some(Next::Push(Destination::watch(&path, Replay::open(&path))))
}

pub fn watch_best_hint(level: &LoadedLevel, context: &Context) -> Option<Hint> {
    level.best_time(&context.profile)?;
    Some(context.hint(&[Action::Secondary], &context.words().hint_watch_best))
}

/// Opens the list that a level is in. Leaving the list comes back.
pub fn list_item(level: &LoadedLevel, pointed_at: Option<PackLevel>, words: &Words) -> Item<Next> {
    let file = level.watcher.as_ref().map(|watcher| watcher.request.path.clone());
    let (label, list) = match level.in_pack() {
        Some(_) => (&words.title_levels, Destination::Chapters(pointed_at)),
        None => (&words.title_custom_levels, Destination::CustomLevels(file)),
    };
    Item::new(label, Next::Push(list))
}

fn wisps(found: &[bool]) -> Text {
    if found.len() <= MOST_WISPS_DRAWN {
        return found.iter().map(|&found| Glyph::Wisp { found }).collect();
    }
    Text::plain(&format!("{}/{}", found.iter().filter(|&&found| found).count(), found.len()))
}
