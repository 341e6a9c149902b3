//! What each choice in the pack editor does.

use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::{PackEditorScreen, PackPage};
use crate::editor::{DraftError, LevelSlot};
use crate::level::{LevelText, read_file};
use crate::pack::limits::MAX_STORY;
use crate::pack::{ChapterRole, Interlude, InterludeKind, PICTURES, Pack, Section};
use crate::screens::shared::*;
use crate::session::files::custom_levels;
use crate::ui::{Language, art};

const STORY_ROWS: usize = 10;
/// In bytes. A larger level is listed by its file's name, so that the list opens at once.
const LARGEST_NAMED: u64 = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackChoice {
    Open(PackPage),
    Close,
    Ask(PackField),
    Step(PackStepper),
    /// A level or a chapter, by its page.
    Move(PackPage, Side),
    /// With the chapter's index, here and below.
    AddLevel(usize),
    AddFile(usize, PathBuf),
    RemoveChapter(usize),
    Preview(usize, InterludeKind),
    RemoveInterlude(usize, InterludeKind),
    EditLevel(LevelSlot),
    TakeOut(LevelSlot),
    Translate(Language),
    ShowFolder,
    ShowPictures,
    Play,
    Export,
}

/// What can be typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackField {
    Name,
    Author,
    NewChapter,
    /// With the chapter's index, here and below.
    ChapterName(usize),
    NewLevel(usize),
    Title(usize, InterludeKind),
    Story(usize, InterludeKind),
}

/// What Left and Right change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackStepper {
    Map,
    Role(usize),
    Card(usize),
    Picture(usize, InterludeKind),
    Wisps(LevelSlot),
}

type ChoiceResult = Result<Option<Next>, DraftError>;

impl PackEditorScreen {
    pub(super) fn interlude(&self, chapter: usize, kind: InterludeKind) -> Option<&Interlude> {
        self.draft.manifest.chapters.get(chapter)?.interlude(kind)
    }

    pub(super) fn choose(
        &mut self,
        choice: PackChoice,
        side: Side,
        context: &mut Context,
    ) -> ChoiceResult {
        use PackChoice::*;
        let pack = || Pack::read(&self.draft.folder);
        match choice {
            Close if self.pages.len() == 1 => return Ok(Some(Next::Pop)),
            Play => return Ok(Some(Next::Push(Destination::Pack(pack()?)))),
            Export => return Ok(Some(Next::Push(Destination::ExportPack(pack()?)))),
            ShowFolder => return Ok(Some(Next::ShowFolder(self.draft.folder.clone()))),
            ShowPictures => return Ok(Some(Next::ShowFolder(self.draft.folder.join(PICTURES)))),
            EditLevel(slot) => return self.edit_level(slot),
            Preview(chapter, kind) => {
                let interlude = pack()?.chapters().nth(chapter).and_then(|it| it.interlude(kind));
                return Ok(interlude.map(|it| Next::Push(Destination::show(Slide::Interlude(it)))));
            }
            Translate(language) => {
                let file = self.draft.start_translation(language.tag())?;
                let message = Msg::PackTranslateStarted { file: &file_name(&file) };
                context.toasts.info(&context.words().format(message));
                return Ok(file.parent().map(|folder| Next::ShowFolder(folder.to_owned())));
            }
            Close => drop(self.pages.pop()),
            Open(page) => {
                // The author may have put pictures in the folder meanwhile.
                if let PackPage::Interlude(..) = page {
                    self.draft.reopen()?;
                }
                self.pages.push((page, Cursor::default()));
            }
            AddLevel(chapter) => {
                self.draft.reopen()?;
                let files = [self.draft.unlisted(), custom_levels(&context.profile)].concat();
                let files = files.into_iter().map(|file| (file.clone(), name_of(&file))).collect();
                self.pages.push((PackPage::AddLevel(chapter, files), Cursor::default()));
            }
            Ask(field) => {
                self.prompt = Some((field.clone(), self.prompt_for(&field, context.words())))
            }
            Step(stepper) => self.step(stepper, side)?,
            Move(page, side) => self.move_by(page, side, context)?,
            AddFile(chapter, file) => {
                let source =
                    context.profile.with_choices(&LoadRequest::new(&file), LoadRequest::open)?;
                self.draft.add_level(chapter, &file, &source)?;
                self.pages.truncate(1);
                self.point_at(&AddLevel(chapter), context);
            }
            RemoveChapter(chapter) => {
                self.draft.remove_chapter(chapter)?;
                self.pages.truncate(1);
            }
            RemoveInterlude(chapter, kind) => {
                self.draft.change(|it| it.remove(&Section::Interlude(chapter, kind)))?;
                self.pages.pop();
            }
            TakeOut(slot) => {
                self.draft.take_out(slot)?;
                self.pages.truncate(1);
            }
        }
        Ok(None)
    }

    /// A name that is left blank stays as it was.
    pub(super) fn accept(
        &mut self,
        field: PackField,
        text: Option<String>,
        context: &Context,
    ) -> ChoiceResult {
        let (section, key) = match (field, &text) {
            (PackField::Author, _) => (Section::Pack, "author"),
            (PackField::Title(chapter, kind), _) => (Section::Interlude(chapter, kind), "title"),
            (PackField::Story(chapter, kind), _) => (Section::Interlude(chapter, kind), "text"),
            (_, None) => return Ok(None),
            (PackField::Name, _) => (Section::Pack, "name"),
            (PackField::ChapterName(chapter), _) => (Section::Chapter(chapter), "name"),
            (PackField::NewChapter, Some(name)) => {
                self.draft.change(|document| document.add_chapter(name))?;
                self.point_at(
                    &PackChoice::AddLevel(self.draft.manifest.chapters.len() - 1),
                    context,
                );
                return Ok(None);
            }
            (PackField::NewLevel(chapter), Some(name)) => {
                let slot = self.draft.add_new_level(chapter, name)?;
                return self.edit_level(slot);
            }
        };
        self.draft.change(|document| document.set(&section, key, text)).map(|()| None)
    }

    fn prompt_for(&self, field: &PackField, words: &Words) -> Prompt {
        let manifest = &self.draft.manifest;
        let (question, text) = match *field {
            PackField::Name => (&words.pack_ask_name, Some(&manifest.name)),
            PackField::Author => (&words.field_author, manifest.author.as_ref()),
            PackField::NewChapter => (&words.pack_ask_chapter, None),
            PackField::ChapterName(index) => {
                (&words.pack_ask_chapter, manifest.chapters.get(index).map(|it| &it.name))
            }
            PackField::NewLevel(_) => (&words.editor_ask_name, None),
            PackField::Title(chapter, kind) => {
                (&words.pack_title, self.interlude(chapter, kind).map(|it| &it.title))
            }
            PackField::Story(chapter, kind) => {
                let text = self.interlude(chapter, kind).map_or("", |it| it.text.trim());
                let field = TextField::multi_line(text, STORY_ROWS).with_limit(MAX_STORY);
                return Prompt::new(&words.pack_words, field)
                    .with_note(Text::dim(&words.pack_words_help));
            }
        };
        Prompt::new(question, TextField::new(text.map_or("", String::as_str)).selected())
    }

    fn edit_level(&mut self, slot: LevelSlot) -> ChoiceResult {
        let Some(file) = self.draft.editable_file(slot)? else { return Ok(None) };
        Ok(Some(Next::Replace(Destination::edit(OpenedLevel::read(&LoadRequest::new(&file))?))))
    }

    fn move_by(&mut self, page: PackPage, side: Side, context: &Context) -> Result<(), DraftError> {
        let moved = match page {
            PackPage::Level(slot) => PackPage::Level(self.draft.move_level(slot, side)?),
            PackPage::Chapter(index) => PackPage::Chapter(self.draft.move_chapter(index, side)?),
            _ => return Ok(()),
        };
        if let Some((open, _)) = self.pages.get_mut(1) {
            open.clone_from(&moved);
        }
        self.point_at(&PackChoice::Open(moved), context);
        Ok(())
    }

    fn step(&mut self, stepper: PackStepper, side: Side) -> Result<(), DraftError> {
        let manifest = &self.draft.manifest;
        let chapter = |index: usize| manifest.chapters.get(index);
        let after = |now: Option<&str>, names: Vec<&str>| {
            let ring = Vec::from_iter([None].into_iter().chain(names.into_iter().map(Some)));
            side.next_of(&ring, |&name| name == now).flatten().map(str::to_owned)
        };
        let (section, key, name) = match stepper {
            PackStepper::Map => {
                (Section::Pack, "map", after(manifest.map.as_deref(), art::names(art::MAPS)))
            }
            PackStepper::Role(index) => {
                let now = chapter(index).map(|it| it.role);
                let role = side.next_of(ChapterRole::VARIANTS, |&role| Some(role) == now);
                let role = role.filter(|&role| role != ChapterRole::Story);
                (Section::Chapter(index), "role", role.map(|role| <&str>::from(role).to_owned()))
            }
            PackStepper::Card(index) => {
                let now = chapter(index).and_then(|it| it.card.as_deref());
                (Section::Chapter(index), "card", after(now, art::names(art::CARDS)))
            }
            PackStepper::Picture(index, kind) => {
                let now = self.interlude(index, kind).and_then(|it| it.picture.as_deref());
                let names = self.draft.pictures().chain(art::names(art::PAINTINGS)).collect();
                (Section::Interlude(index, kind), "picture", after(now, names))
            }
            PackStepper::Wisps(slot) => {
                let Some(path) = self.draft.path_at(slot) else { return Ok(()) };
                let now = manifest.options_of(path).wisps.unwrap_or(0);
                let wisps = (now as i64).saturating_add(side.sign().into());
                let (section, wisps) =
                    (Section::Level(path.id()), Some(wisps).filter(|&it| it > 0));
                return self.draft.change(|document| document.set(&section, "wisps", wisps));
            }
        };
        self.draft.change(|document| document.set(&section, key, name))
    }
}

fn name_of(file: &Path) -> String {
    let written = || {
        file.metadata().ok().filter(|it| it.len() <= LARGEST_NAMED)?;
        LevelText::from_bytes(&read_file(file).ok()?).ok()?.to_editable().ok()?.info.name
    };
    written().unwrap_or_else(|| file_name(file))
}
