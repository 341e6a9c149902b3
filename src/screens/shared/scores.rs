//! How times, wisps, medals and assists are shown, wherever they are.

use std::sync::Arc;

use super::*;
use crate::pack::{Pack, PackLevel};
use crate::profile::{BestTime, LevelHash, LevelRecord};
use crate::replay::Assist;
use crate::session::{Achievement, Medal};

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
    let (record, times) = (context.profile.progress.record(&key), level.medal_times());
    let medal = record.quickest(&level.hash).and_then(|time| times.earned_by(time));
    let time = record.best(&level.hash).map_or(Text::plain("-").toned(Tone::Disabled), |best| {
        let time = Text::plain(&best_time(best, &level.hash, words));
        match best.hash == level.hash {
            true => time.before(medal.map(medal_mark)),
            false => time.toned(Tone::Dim),
        }
    });
    let cells = Vec::from_iter(level.start.stage().wisps().map(|(_, cell)| cell));
    let par = Text::dim(&times.par.map(|par| par.to_string()).unwrap_or_default());
    item.with_cells([wisps(&record.wisps.among(&cells)), time, par])
        .with_help(Text::plain(&note(record, &level.hash, words).unwrap_or_default()))
}

/// Marked if it was assisted, or is of another version of the level than `hash`.
pub fn best_time(best: &BestTime, hash: &LevelHash, words: &Words) -> String {
    let time = starred(best.time(), &best.assists);
    if best.hash == *hash { time } else { words.format(Msg::ResultsOutdated { time: &time }) }
}

/// What most needs saying of a level's record.
pub fn note(record: &LevelRecord, hash: &LevelHash, words: &Words) -> Option<String> {
    let best = record.best(hash);
    let can_resume = record.unfinished.as_ref().is_some_and(|run| run.hash == *hash);
    let notes = [
        best.filter(|best| best.hash != *hash).map(|_| words.results_outdated_help.clone()),
        best.and_then(|best| assists_note(&best.assists, words)),
        can_resume.then(|| words.levels_unfinished.clone()),
        (record.skipped && !record.won).then(|| words.levels_skipped.clone()),
    ];
    notes.into_iter().flatten().next()
}

/// What hidden characters are called. In the campaign each is a cat.
pub fn secrets_name<'a>(pack: Option<&Pack>, words: &'a Words) -> &'a str {
    if pack.is_some_and(Pack::is_campaign) { &words.journal_secrets } else { &words.journal_hidden }
}

pub fn medal_mark(medal: Medal) -> Glyph {
    Glyph::Medal(Some(medal))
}

/// Its name, and the time that earns it.
pub fn medal_goal(medal: Medal, limit: Ticks, words: &Words) -> String {
    let medal = match medal {
        Medal::Bronze => &words.medal_bronze,
        Medal::Silver => &words.medal_silver,
        Medal::Gold => &words.medal_gold,
        Medal::Jade => &words.medal_jade,
    };
    words.format(Msg::MedalGoal { medal, time: &limit })
}

/// Its name, and what it is for.
pub fn achievement_text(achievement: Achievement, words: &Words) -> [&str; 2] {
    match achievement {
        Achievement::Story => [&words.achievement_story, &words.achievement_story_help],
        Achievement::Epilogue => [&words.achievement_epilogue, &words.achievement_epilogue_help],
        Achievement::FirstSecret => {
            [&words.achievement_first_cat, &words.achievement_first_cat_help]
        }
        Achievement::AllSecrets => [&words.achievement_all_cats, &words.achievement_all_cats_help],
        Achievement::AllWisps => [&words.achievement_all_wisps, &words.achievement_all_wisps_help],
        Achievement::SideLevels => {
            [&words.achievement_side_levels, &words.achievement_side_levels_help]
        }
        Achievement::Golds => [&words.achievement_golds, &words.achievement_golds_help],
        Achievement::MakersRun => [&words.achievement_makers, &words.achievement_makers_help],
        Achievement::FlawlessChapter => {
            [&words.achievement_flawless, &words.achievement_flawless_help]
        }
        Achievement::Deaths => [&words.achievement_deaths, &words.achievement_deaths_help],
    }
}

pub fn race(level: &LoadedLevel, rival: &Arc<Replay>) -> Next {
    Next::Replace(Destination::Play(level.with_rival(rival), StartMode::Fresh))
}

pub fn watch_best(level: &LoadedLevel, context: &Context) -> Option<Next> {
    let path = context.profile.home.replay(&level.best_time(&context.profile)?.replay);
    Some(Next::Push(Destination::Open(path)))
}

pub fn watch_best_hint(level: &LoadedLevel, context: &Context) -> Option<Hint> {
    level.best_time(&context.profile)?;
    Some(context.hint(&[Action::Secondary], &context.words().hint_watch_best))
}

/// Opens the list that a level is in. Leaving the list comes back.
pub fn list_item(level: &LoadedLevel, pointed_at: Option<PackLevel>, words: &Words) -> Item<Next> {
    let file = level.watcher.as_ref().map(|watcher| watcher.request.path.clone());
    let (label, list) = match pointed_at {
        Some(level) => (&words.title_levels, Destination::WorldMap(level)),
        None => (&words.title_custom_levels, Destination::CustomLevels(file)),
    };
    Item::new(label, Next::Push(list))
}

pub fn wisps(found: &[bool]) -> Text {
    if found.len() <= MOST_WISPS_DRAWN {
        return found.iter().map(|&found| Glyph::Wisp { found }).collect();
    }
    Text::plain(&format!("{}/{}", found.iter().filter(|&&found| found).count(), found.len()))
}
