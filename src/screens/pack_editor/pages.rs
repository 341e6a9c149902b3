//! What each page of the pack editor shows.

use std::path::PathBuf;

use super::choices::PackChoice::{self, *};
use super::choices::{PackField, PackStepper};
use super::{PackEditorScreen, PackPage};
use crate::editor::LevelSlot;
use crate::pack::{ChapterRole, InterludeKind, LevelPath};
use crate::screens::shared::*;
use crate::ui::Language;

/// In pixels, of the author's own words in a cell.
const WIDEST_VALUE: i32 = 180;
/// Sets a chapter's levels in from its name.
const INDENT: &str = "      ";

impl PackEditorScreen {
    pub(super) fn dialog(&self, context: &Context) -> Dialog<PackChoice> {
        let words = context.words();
        let (heading, mut items) = match *self.page() {
            PackPage::Contents => return self.contents(context),
            PackPage::Details => (words.pack_details.clone(), self.details(words)),
            PackPage::Chapter(index) => self.chapter(index, words).unwrap_or_default(),
            PackPage::Interlude(index, kind) => {
                (interlude_name(kind, words).to_owned(), self.interlude_items(index, kind, words))
            }
            PackPage::AddLevel(index, ref files) => {
                (words.pack_add_level.clone(), additions(index, files, words))
            }
            PackPage::Level(slot) => self.level(slot, words).unwrap_or_default(),
        };
        items.push(Item::new(&words.show_me_back, Close));
        Dialog::new(&heading, [], Menu::new(items))
    }

    pub(super) fn contents(&self, context: &Context) -> Dialog<PackChoice> {
        let (words, manifest) = (context.words(), &self.draft.manifest);
        let mut items = vec![Item::new(&words.pack_details, Open(PackPage::Details))];
        for (chapter, it) in manifest.chapters.iter().enumerate() {
            let role = match it.role {
                ChapterRole::Story => {
                    words.format(Msg::PlayChapter { number: &self.number_of(chapter) })
                }
                role => role_name(role, words).to_owned(),
            };
            let name = Text::plain(&format!("{role}  {}", it.name)).toned(Tone::Accent);
            let row =
                Item::labelled(name.fitted(CANVAS.width / 2), Open(PackPage::Chapter(chapter)));
            let row = row.with_cells([Text::default(), Text::dim(&words.pack_story)]);
            items.push(row.with_help(Text::plain(&words.pack_chapter_help)));
            let levels = it.levels.iter().enumerate();
            items.extend(
                levels.map(|(index, it)| self.row(it, LevelSlot { chapter, index }, words)),
            );
            items
                .push(Item::new(&format!("{INDENT}+ {}", words.pack_add_level), AddLevel(chapter)));
        }
        items.extend([
            Item::new(&format!("+ {}", words.pack_add_chapter), Ask(PackField::NewChapter)),
            Item::new(&words.pack_play, Play),
            Item::new(&words.pack_export, Export).with_help(Text::plain(&words.pack_export_help)),
            Item::new(&words.show_me_back, Close),
        ]);
        Dialog::new(&manifest.name, [], Menu::new(items)).fixed_size()
    }

    /// From 1. A prologue's is 0.
    fn number_of(&self, chapter: usize) -> usize {
        let so_far = self.draft.manifest.chapters.iter().take(chapter + 1);
        so_far.filter(|it| it.role != ChapterRole::Prologue).count()
    }

    fn row(&self, path: &LevelPath, slot: LevelSlot, words: &Words) -> Item<PackChoice> {
        let Some(level) = self.draft.level(path) else { return Item::new(&path.0, Close).locked() };
        let (state, help) = match &level.problem {
            Some(problem) => {
                (Text::plain(&words.pack_broken).toned(Tone::Danger), problem.summary())
            }
            None if level.has_run => {
                (Text::plain(&words.pack_won).toned(Tone::Good), words.pack_won_help.clone())
            }
            None => (Text::dim(&words.pack_not_won), words.pack_not_won_help.clone()),
        };
        let wisps = self.draft.manifest.options_of(path).wisps;
        let wisps =
            wisps.map(|it| Text::plain(&format!(" {it}")).after([Glyph::Wisp { found: true }]));
        Item::new(&format!("{INDENT}{}", level.name), Open(PackPage::Level(slot)))
            .with_cells([wisps.unwrap_or_default(), state])
            .with_help(Text::plain(&help))
    }

    fn details(&self, words: &Words) -> Vec<Item<PackChoice>> {
        let manifest = &self.draft.manifest;
        let mut items = vec![
            typed(&words.field_name, Some(&manifest.name), PackField::Name),
            typed(&words.field_author, manifest.author.as_ref(), PackField::Author),
            named(&words.title_levels, manifest.map.as_ref(), PackStepper::Map, words),
        ];
        items.extend(Language::all().map(|it| {
            let label = words.format(Msg::PackTranslate { language: &it.words().language });
            Item::new(&label, Translate(it)).with_help(Text::plain(&words.pack_translate_help))
        }));
        let folder = Text::plain(&self.draft.folder.display().to_string());
        items.push(Item::new(&words.levels_open_folder, ShowFolder).with_help(folder));
        items
    }

    fn chapter(&self, index: usize, words: &Words) -> Option<(String, Vec<Item<PackChoice>>)> {
        let chapters = &self.draft.manifest.chapters;
        let chapter = chapters.get(index)?;
        let interlude = |kind| {
            let text = chapter.interlude(kind).map(|it| it.text.lines().next().unwrap_or_default());
            Item::new(interlude_name(kind, words), Open(PackPage::Interlude(index, kind)))
                .with_cells([Text::plain(text.unwrap_or("-")).fitted(WIDEST_VALUE)])
                .with_help(Text::plain(&words.pack_interlude_help))
        };
        let mut items = vec![
            typed(&words.field_name, Some(&chapter.name), PackField::ChapterName(index)),
            interlude(InterludeKind::Opening),
            interlude(InterludeKind::Ending),
            Item::new(&words.pack_role, Step(PackStepper::Role(index)))
                .stepper(Text::plain(role_name(chapter.role, words)))
                .with_help(Text::plain(&words.pack_role_help)),
            named(&words.pack_card, chapter.card.as_ref(), PackStepper::Card(index), words)
                .with_help(Text::plain(&words.pack_card_help)),
        ];
        if chapters.len() > 1 {
            let remove = Item::new(&words.pack_remove_chapter, RemoveChapter(index));
            items.extend(movers(&PackPage::Chapter(index), words));
            items.push(remove.with_help(Text::plain(&words.pack_remove_chapter_help)));
        }
        Some((format!("{}  {}", self.number_of(index), chapter.name), items))
    }

    fn interlude_items(
        &self,
        index: usize,
        kind: InterludeKind,
        words: &Words,
    ) -> Vec<Item<PackChoice>> {
        let now = self.interlude(index, kind);
        let picture = now.and_then(|it| it.picture.as_ref());
        let mut items = vec![
            typed(&words.pack_words, now.map(|it| &it.text), PackField::Story(index, kind)),
            typed(&words.pack_title, now.map(|it| &it.title), PackField::Title(index, kind))
                .with_help(Text::plain(&words.pack_title_help)),
            named(&words.pack_picture, picture, PackStepper::Picture(index, kind), words),
            Item::new(&words.pack_own_pictures, ShowPictures)
                .with_help(Text::plain(&words.pack_own_pictures_help)),
        ];
        if now.is_some() {
            items.push(Item::new(&words.pack_preview, Preview(index, kind)));
            items.push(Item::new(&words.field_delete, RemoveInterlude(index, kind)));
        }
        items
    }

    fn level(&self, slot: LevelSlot, words: &Words) -> Option<(String, Vec<Item<PackChoice>>)> {
        let path = self.draft.path_at(slot)?;
        let wisps = self.draft.manifest.options_of(path).wisps.map(|it| it.to_string());
        let level = self.draft.level(path)?;
        let mut items = vec![match level.is_converted {
            true => Item::new(&words.pack_edit_as_text, EditLevel(slot))
                .with_help(Text::plain(&words.pack_edit_as_text_help)),
            false => Item::new(&words.pack_edit_level, EditLevel(slot)),
        }];
        items.extend(movers(&PackPage::Level(slot), words));
        items.extend([
            named(&words.pack_wisps, wisps.as_ref(), PackStepper::Wisps(slot), words)
                .with_help(Text::plain(&words.pack_wisps_help)),
            Item::new(&words.pack_take_out, TakeOut(slot))
                .with_help(Text::plain(&words.pack_take_out_help)),
        ]);
        Some((
            format!("{}-{}  {}", self.number_of(slot.chapter), slot.index + 1, level.name),
            items,
        ))
    }
}

fn additions(chapter: usize, files: &[(PathBuf, String)], words: &Words) -> Vec<Item<PackChoice>> {
    let new = Item::new(&words.command_new, Ask(PackField::NewLevel(chapter)));
    let files = files.iter().map(|(file, name)| {
        Item::new(name, AddFile(chapter, file.clone()))
            .with_help(Text::plain(&words.pack_add_level_help))
    });
    [new].into_iter().chain(files).collect()
}

fn movers(page: &PackPage, words: &Words) -> [Item<PackChoice>; 2] {
    [(&words.pack_earlier, Side::Left), (&words.pack_later, Side::Right)]
        .map(|(label, side)| Item::new(label, Move(page.clone(), side)))
}

/// Shows the first line of its text.
fn typed(label: &str, text: Option<&String>, field: PackField) -> Item<PackChoice> {
    let line = text.and_then(|it| it.trim().lines().next()).unwrap_or("-");
    Item::new(label, Ask(field)).with_cells([Text::plain(line).fitted(WIDEST_VALUE)])
}

fn named(
    label: &str,
    name: Option<&String>,
    stepper: PackStepper,
    words: &Words,
) -> Item<PackChoice> {
    let value = name.map_or(Text::dim(&words.map_none), |name| Text::plain(name));
    Item::new(label, Step(stepper)).stepper(value.fitted(WIDEST_VALUE))
}

fn role_name(role: ChapterRole, words: &Words) -> &str {
    match role {
        ChapterRole::Prologue => &words.play_prologue,
        ChapterRole::Story => &words.title_story,
        ChapterRole::Epilogue => &words.pack_epilogue,
    }
}

fn interlude_name(kind: InterludeKind, words: &Words) -> &str {
    match kind {
        InterludeKind::Opening => &words.pack_opening,
        InterludeKind::Ending => &words.pack_ending,
    }
}
