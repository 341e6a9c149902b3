//! A pack as the player's list shows it, without keeping its files in memory.

use std::path::Path;

use crate::pack::{Pack, PackError};
use crate::profile::LevelKey;
use crate::screens::shared::*;
use crate::session::Tally;
use crate::ui::Language;

/// In pixels.
const WIDEST_NAME: i32 = 170;

pub enum PackRow {
    Playable {
        name: String,
        author: Option<String>,
        levels: Vec<LevelKey>,
    },
    /// With the message that says why.
    Broken(String),
    NoLevels,
}

impl PackRow {
    pub fn read(path: &Path, language: Language) -> Self {
        match Pack::read(path) {
            Ok(pack) => {
                let name = catalog_of(&pack, language).format(&pack.name_id().key, None);
                Self::Playable {
                    name: name.unwrap_or_else(|| pack.name().to_owned()),
                    author: pack.author().map(str::to_owned),
                    levels: pack.levels().map(|level| (&level).into()).collect(),
                }
            }
            Err(PackError::NoLevels) if path.is_dir() => Self::NoLevels,
            Err(error) => Self::Broken(error.to_string()),
        }
    }

    /// `row` is `None` for a pack that has not been read.
    pub fn item(row: Option<&Self>, path: &Path, context: &Context) -> Item<Next> {
        let (words, open) = (context.words(), Next::Push(Destination::Open(path.to_owned())));
        let Some(Self::Playable { name, author, levels }) = row else {
            let why = if let Some(Self::Broken(why)) = row { why.as_str() } else { "" };
            return Item::new(&file_name(path), open).with_help(Text::plain(why));
        };
        let won = Tally::won(levels.iter().cloned(), &context.profile.progress);
        let name = Text::plain(name).fitted(WIDEST_NAME).toned(Tone::Accent);
        let label = name.before(Text::plain(&format!("  {won}")).glyphs());
        let about = words.format(Msg::PackAbridged { count: won.total });
        let by = author.as_ref().map(|author| words.format(Msg::PackBy { author }));
        let help = [about].into_iter().chain(by).chain([file_name(path)]);
        Item::labelled(label, open).with_help(Text::spaced(help.map(|it| Text::plain(&it))))
    }
}
