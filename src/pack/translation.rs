//! A pack's translations: the ids of its texts, and the limits that keep Fluent safe to run.

use std::fmt::{Display, Write};

use fluent_bundle::FluentResource;
use itertools::Itertools;

use super::limits::MAX_STORY;
use super::{Pack, PackError, PackLevel, PackWarning, text_of};
use crate::import::FileBundle;
use crate::level::AnyMechanic;

/// In one message or attribute. Fluent's parser recurses once for each, and has no limit of its own.
const MOST_BRACKETS: usize = 64;
/// In a row, where a plural may be chosen by them. Fluent panics on a number that overflows.
const MOST_DIGITS: usize = 15;
/// In bytes.
const LONGEST_MESSAGE: usize = 5 * MAX_STORY;

/// Names one of a pack's texts in its translations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextId {
    pub pack: Pack,
    /// A Fluent message's id, or `ID.ATTRIBUTE`.
    pub key: String,
}

impl TextId {
    pub(super) fn new(pack: &Pack, key: String) -> Self {
        Self { pack: pack.clone(), key }
    }

    pub(super) fn attribute(&self, name: impl Display) -> Self {
        Self::new(&self.pack, format!("{}.{name}", self.key))
    }
}

#[derive(Debug)]
pub struct Translation {
    /// The stem of its file, such as `zh-Hans`.
    pub tag: String,
    pub text: String,
}

/// Those in the `text` folder.
pub fn read_all(files: &FileBundle) -> Result<Vec<Translation>, PackError> {
    let tagged = files.iter().filter_map(|(path, bytes)| {
        let (folder, name) = path.split_once('/')?;
        let (tag, extension) = name.rsplit_once('.')?;
        let is_one = folder.eq_ignore_ascii_case("text") && extension.eq_ignore_ascii_case("ftl");
        is_one.then_some((path, tag, bytes))
    });
    let read = tagged.map(|(path, tag, bytes)| {
        let text = text_of(path, bytes)?;
        match first_unsafe_line(&text) {
            Some(line) => Err(PackError::BadTranslation(path.into(), line)),
            None => Ok(Translation { tag: tag.to_owned(), text }),
        }
    });
    read.collect()
}

impl Translation {
    pub fn path_for(tag: &str) -> String {
        format!("text/{tag}.ftl")
    }

    /// For the first thing in it that is not a message.
    pub(super) fn warning(&self) -> Option<PackWarning> {
        let (_, errors) = FluentResource::try_new(self.text.clone()).err()?;
        let before = self.text.bytes().take(errors.first()?.pos.start);
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        Some(PackWarning::UnreadMessage(Self::path_for(&self.tag).as_str().into(), line))
    }
}

/// From 1. No expression can run on past a line that begins a message or an attribute.
fn first_unsafe_line(text: &str) -> Option<usize> {
    let (mut start, mut message) = (1, String::new());
    let is_unsafe = |message: &str| {
        let mut numbers = message.split(|c: char| !c.is_ascii_digit() && c != '.');
        message.len() > LONGEST_MESSAGE
            || message.matches(['{', '(']).count() > MOST_BRACKETS
            || message.contains('{') && numbers.any(|it| it.trim_matches('.').len() > MOST_DIGITS)
    };
    for (number, line) in (1..).zip(text.lines()).filter(|it| !it.1.starts_with('#')) {
        if begins_a_message(line) {
            if is_unsafe(&std::mem::take(&mut message)) {
                return Some(start);
            }
            start = number;
        }
        message.extend([line, "\n"]);
    }
    is_unsafe(&message).then_some(start)
}

fn begins_a_message(line: &str) -> bool {
    let line = line.trim_start_matches(' ').strip_prefix('.').unwrap_or(line);
    let name = line.split_once('=').map_or("", |(name, _)| name.trim_end_matches(' '));
    !name.is_empty() && name.chars().all(is_allowed_in_id)
}

fn is_allowed_in_id(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// Fluent's ids are ASCII, so any other character is written as its code: 飘 is `u98d8`.
pub fn as_id(text: &str) -> String {
    let spell = |c| if is_allowed_in_id(c) { c.to_string() } else { format!("u{:04x}", c as u32) };
    text.chars().map(spell).collect()
}

impl Pack {
    /// The id and the words of all that can be translated. An attribute follows its message.
    pub fn texts(&self) -> Vec<(String, String)> {
        let mut texts = vec![(self.name_id(), self.name().to_owned())];
        for chapter in self.chapters() {
            texts.push((chapter.name_id(), chapter.name().to_owned()));
            for it in chapter.interludes() {
                texts.extend([(it.title_id, it.title), (it.text_id, it.text)]);
            }
            let levels = self.levels().filter(|level| level.chapter() == chapter);
            texts.extend(levels.flat_map(|level| texts_of(&level).unwrap_or_default()));
        }
        texts.into_iter().map(|(id, text)| (id.key, text)).collect()
    }

    /// A Fluent file that holds the pack's own words, for a translator to write over.
    pub fn translation_template(&self) -> String {
        let mut file = String::new();
        for (id, text) in self.texts().into_iter().unique_by(|it| it.0.clone()) {
            let (head, indent) = match id.split_once('.') {
                Some((_, attribute)) => (format!("    .{attribute}"), "\n        "),
                None => (format!("\n{id}"), "\n    "),
            };
            let gap = if text.contains('\n') { indent } else { " " };
            _ = writeln!(file, "{head} ={gap}{}", text.split('\n').map(as_pattern).join(indent));
        }
        file.lines().skip(1).map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

/// `None` for a level that does not open.
fn texts_of(in_pack: &PackLevel) -> Option<Vec<(TextId, String)>> {
    let level = in_pack.source().ok()?.check().ok()?.level;
    let spoken = level.entities.iter().filter_map(|entity| {
        let text = match (&entity.mechanic, entity.mechanic.speech()) {
            (AnyMechanic::Sign(sign), _) => &sign.text,
            (_, speech) => speech?.1,
        };
        Some((in_pack.text_id(entity), text.to_string()))
    });
    Some([(in_pack.name_id(), level.name.clone()?)].into_iter().chain(spoken).collect())
}

/// Quotes what Fluent would take for its own syntax. A key's name, such as `{jump}`, stays.
fn as_pattern(line: &str) -> String {
    let line = line.trim();
    let is_key = |rest: &str| {
        let name = rest.split_once('}').map_or("", |(name, _)| name);
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    let (mut pattern, mut is_in_key) = (String::new(), false);
    for (at, character) in line.char_indices() {
        is_in_key |= character == '{' && is_key(&line[at + 1..]);
        match character {
            '{' | '}' if !is_in_key => pattern += &format!("{{\"{character}\"}}"),
            '.' | '[' | '*' if at == 0 => pattern += &format!("{{\"{character}\"}}"),
            _ => pattern.push(character),
        }
        is_in_key &= character != '}';
    }
    pattern
}
