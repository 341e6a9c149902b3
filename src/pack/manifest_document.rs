//! Changes a `pack.toml`, and keeps the comments and layout of all that it does not change.

use std::fmt::{self, Display};

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, TableLike, Value, value};

use super::manifest::{FORMAT, InterludeKind, LevelPath, Manifest};
use super::{PackError, PackId, PackRevision};

/// What a key belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Section {
    Pack,
    /// By its index, here and below.
    Chapter(usize),
    Interlude(usize, InterludeKind),
    /// By its id.
    Level(String),
}

#[derive(Clone, Debug)]
pub struct ManifestDocument(DocumentMut);

impl ManifestDocument {
    /// With one chapter, of the same name, and no levels.
    pub fn new(name: &str) -> Self {
        let mut document = Self(DocumentMut::new());
        document.set(&Section::Pack, "format", Some(i64::from(FORMAT)));
        document.set(&Section::Pack, "name", Some(name));
        document.add_chapter(name);
        document
    }

    pub fn parse(text: &str) -> Result<Self, PackError> {
        Manifest::parse(text)?;
        text.parse().map(Self).map_err(PackError::syntax)
    }

    pub fn manifest(&self) -> Result<Manifest, PackError> {
        Manifest::parse(&self.to_string())
    }

    pub fn set_id(&mut self, id: &PackId) {
        self.set(&Section::Pack, "id", Some(id.to_string()));
    }

    pub fn set_exported(&mut self, revision: Option<PackRevision>) {
        self.set(&Section::Pack, "exported", revision.map(|it| i64::from(it.0)));
    }

    /// `None` removes the key.
    pub fn set(&mut self, section: &Section, key: &str, new: Option<impl Into<Value>>) {
        let Some(table) = self.table(section) else { return };
        match (new.map(Into::into), table.get_mut(key).and_then(Item::as_value_mut)) {
            (Some(mut new), Some(old)) => {
                new.decor_mut().clone_from(old.decor());
                *old = new;
            }
            (Some(new), None) => drop(table.insert(key, value(new))),
            (None, _) => drop(table.remove(key)),
        }
        if table.is_empty() {
            self.remove(section);
        }
    }

    pub fn remove(&mut self, section: &Section) {
        match section {
            Section::Pack => {}
            Section::Chapter(index) => self.edit_chapters(|all| {
                if *index < all.len() {
                    all.remove(*index);
                }
            }),
            Section::Interlude(index, kind) => {
                self.table(&Section::Chapter(*index)).and_then(|it| it.remove(kind.into()));
            }
            Section::Level(id) => {
                let levels = self.0.get_mut("levels").and_then(Item::as_table_like_mut);
                if levels.is_some_and(|all| all.remove(id).is_some() && all.is_empty()) {
                    self.0.remove("levels");
                }
            }
        }
    }

    pub fn add_chapter(&mut self, name: &str) {
        let chapter = [("name", Value::from(name)), ("levels", Array::new().into())];
        self.edit_chapters(|all| all.push(Table::from_iter(chapter)));
    }

    pub fn swap_chapters(&mut self, one: usize, other: usize) {
        self.edit_chapters(|all| {
            if one.max(other) < all.len() {
                all.swap(one, other);
            }
        });
    }

    /// One to a line. A level that was in the chapter keeps the comments before it.
    pub fn set_levels(&mut self, chapter: usize, levels: &[LevelPath]) {
        let section = Section::Chapter(chapter);
        let old = self.table(&section).and_then(|it| it.get("levels")?.as_array().cloned());
        let mut new = old.clone().unwrap_or_default();
        let on_its_line = |text: Option<&toml_edit::RawString>| {
            text.and_then(|it| it.as_str()).filter(|it| it.contains('\n')).map(str::to_owned)
        };
        new.clear();
        for LevelPath(path) in levels {
            let before = old.iter().flatten().find(|it| it.as_str() == Some(path));
            let prefix = on_its_line(before.and_then(|it| it.decor().prefix()));
            new.push_formatted(Value::from(path).decorated(prefix.unwrap_or("\n  ".into()), ""));
        }
        new.set_trailing(on_its_line(Some(new.trailing())).unwrap_or("\n".into()));
        new.set_trailing_comma(!levels.is_empty());
        self.set(&section, "levels", Some(new));
    }

    /// Makes an opening, an ending or a level's options, if there are none.
    fn table(&mut self, section: &Section) -> Option<&mut dyn TableLike> {
        let inline = || value(toml_edit::InlineTable::new());
        let item = match section {
            Section::Pack => self.0.as_item_mut(),
            Section::Chapter(index) => self.0.get_mut("chapters")?.get_mut(*index)?,
            Section::Interlude(index, kind) => {
                let chapter = self.0.get_mut("chapters")?.get_mut(*index)?;
                let new = if chapter.is_table() { toml_edit::table() } else { inline() };
                chapter.as_table_like_mut()?.entry(kind.into()).or_insert(new)
            }
            Section::Level(id) => {
                let levels = self.0.entry("levels").or_insert(toml_edit::table());
                levels.as_table_like_mut()?.entry(id).or_insert(inline())
            }
        };
        item.as_table_like_mut()
    }

    fn edit_chapters(&mut self, edit: impl FnOnce(&mut Vec<Table>)) {
        let old = self.0.remove("chapters").and_then(|it| it.into_array_of_tables().ok());
        let mut chapters = Vec::from_iter(old.into_iter().flatten());
        edit(&mut chapters);
        self.0.insert("chapters", ArrayOfTables::from_iter(chapters).into());
        // The levels' options read best after the chapters.
        if let Some((key, levels)) = self.0.remove_entry("levels") {
            self.0.insert_formatted(&key, levels);
        }
        renumber(self.0.as_table_mut(), &mut 0);
    }
}

/// Tables are written in the order of their positions, which they keep when they are moved.
fn renumber(table: &mut Table, next: &mut isize) {
    table.set_position(Some(*next));
    *next += 1;
    for (_, item) in table.iter_mut() {
        match item {
            Item::Table(inner) => renumber(inner, next),
            Item::ArrayOfTables(all) => all.iter_mut().for_each(|inner| renumber(inner, next)),
            Item::None | Item::Value(_) => {}
        }
    }
}

impl Display for ManifestDocument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
