//! Making a pack: its name, chapters, story and the order of its levels.

mod choices;
mod pages;

use std::path::{Path, PathBuf};

use self::choices::{PackChoice, PackField};
use super::shared::*;
use crate::editor::{DraftError, LevelSlot, PackDraft};
use crate::pack::InterludeKind;
use crate::ui::art;

#[derive(Clone, Debug, PartialEq, Eq)]
enum PackPage {
    Contents,
    Details,
    /// With the chapter's index, here and below.
    Chapter(usize),
    Interlude(usize, InterludeKind),
    /// With the files that could be added too, and their levels' names.
    AddLevel(usize, Vec<(PathBuf, String)>),
    Level(LevelSlot),
}

pub struct PackEditorScreen {
    draft: PackDraft,
    /// The contents, and the pages that are open over them.
    pages: Vec<(PackPage, Cursor)>,
    prompt: Option<(PackField, Prompt)>,
}

impl PackEditorScreen {
    /// `level` is the file of the one to point at.
    pub fn new(
        folder: &Path,
        level: Option<&Path>,
        context: &mut Context,
    ) -> Result<Self, DraftError> {
        let draft = PackDraft::open(folder, &context.profile.home)?;
        let (id, folder) = (draft.manifest.id(), draft.folder.clone());
        context.profile.remember_pack(id, &folder);
        let slot = level.and_then(|file| draft.slot_of(&file.canonicalize().ok()?));
        let pages = vec![(PackPage::Contents, Cursor::default())];
        let mut screen = Self { draft, pages, prompt: None };
        let is_empty = screen.draft.manifest.level_paths().next().is_none();
        screen.point_at(
            &match slot {
                Some(slot) => PackChoice::Open(PackPage::Level(slot)),
                None if is_empty => PackChoice::AddLevel(0),
                None => PackChoice::Open(PackPage::Details),
            },
            context,
        );
        Ok(screen)
    }

    fn page(&self) -> &PackPage {
        self.pages.last().map_or(&PackPage::Contents, |(page, _)| page)
    }

    fn cursor(&self) -> Cursor {
        self.pages.last().map_or(Cursor::default(), |&(_, cursor)| cursor)
    }

    /// Moves the cursor of the contents.
    fn point_at(&mut self, choice: &PackChoice, context: &Context) {
        let row = self.contents(context).menu.row_of(choice);
        if let Some((row, (_, cursor))) = row.zip(self.pages.first_mut()) {
            *cursor = cursor.moved_to(row);
        }
    }

    /// The level or chapter that the contents' cursor is on, which the arrows move.
    fn movable(&self, context: &Context) -> Option<PackPage> {
        match (self.page(), self.dialog(context).menu.selected(self.cursor())?) {
            (
                PackPage::Contents,
                PackChoice::Open(it @ (PackPage::Level(_) | PackPage::Chapter(_))),
            ) => Some(it.clone()),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Result<Option<Next>, DraftError> {
        if let Some((field, prompt)) = &mut self.prompt {
            let (field, answer) = (field.clone(), prompt.handle(action, context));
            let next = match answer {
                Some(Answer::Done(text)) => self.accept(field, text, context)?,
                Some(Answer::Cancelled) => None,
                None => return Ok(None),
            };
            self.prompt = None;
            return Ok(next);
        }
        let side = match action {
            Action::Back => return self.choose(PackChoice::Close, Side::Right, context),
            Action::Move(Direction::Left) => Some(Side::Left),
            Action::Move(Direction::Right) => Some(Side::Right),
            _ => None,
        };
        if let Some((side, movable)) = side.zip(self.movable(context)) {
            context.sound.chime(Chime::Move);
            return self.choose(PackChoice::Move(movable, side), side, context);
        }
        let menu = self.dialog(context).menu;
        let pick =
            self.pages.last_mut().and_then(|(_, cursor)| context.pick(&menu, cursor, action));
        pick.map_or(Ok(None), |Pick { choice, side }| self.choose(choice, side, context))
    }
}

impl Screen for PackEditorScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(MENU_MUSIC)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        self.act(action, context).unwrap_or_else(|error| {
            context.toasts.warn(&error.to_string());
            context.sound.chime(Chime::Refuse);
            None
        })
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let picture = match *self.page() {
            PackPage::Interlude(chapter, kind) => self.interlude(chapter, kind),
            _ => None,
        };
        let picture = picture.and_then(|it| art::picture(it.picture.as_ref()?, &self.draft.files));
        layers.push(painting_layer(picture));
        match &self.prompt {
            _ if frame.covered => {}
            Some((_, prompt)) => layers.push(prompt.layer(context)),
            None => layers.push(self.dialog(context).layer(self.cursor(), context.clock)),
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        if self.prompt.is_some() {
            return Hints::default();
        }
        let arrows = [Direction::Left, Direction::Right].map(Action::Move);
        let label = &context.words().pack_hint_move;
        context.menu_hints(self.movable(context).map(|_| context.hint(&arrows, label)))
    }

    fn mode(&self) -> Mode {
        if self.prompt.is_some() { Mode::Type } else { Mode::Menu }
    }

    fn parent(&self) -> Destination {
        Destination::CustomLevels(Some(self.draft.folder.clone()))
    }

    /// An export marks the manifest. If it cannot be read now, the next change says why.
    fn on_uncovered(&mut self, _: Option<&Replay>) {
        self.draft.reopen().ok();
    }
}
