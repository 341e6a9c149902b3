//! Starting a pack, or choosing one to go on making.

use std::path::PathBuf;

use super::shared::*;
use crate::editor::PackDraft;
use crate::pack::Manifest;
use crate::scene::Backdrop;
use crate::session::installed_packs;

#[derive(Clone)]
enum ChooserItem {
    New,
    Go(Box<Next>),
}

pub struct PackChooserScreen {
    /// Each folder that has a manifest, with its name.
    drafts: Vec<(PathBuf, String)>,
    prompt: Option<Prompt>,
    /// Of a new pack, while its author is asked for.
    name: Option<String>,
    cursor: Cursor,
}

impl PackChooserScreen {
    pub fn new(context: &Context) -> Self {
        let named = |folder: PathBuf| {
            let name = Manifest::in_folder(&folder)?.map_or(file_name(&folder), |it| it.name);
            Some((folder, name))
        };
        let drafts = installed_packs(&context.profile).into_iter().filter_map(named).collect();
        Self { drafts, prompt: None, name: None, cursor: Cursor::default() }
    }

    fn dialog(&self, words: &Words) -> Dialog<ChooserItem> {
        let go = |label, next| Item::new(label, ChooserItem::Go(Box::new(next)));
        let drafts = (self.drafts.iter())
            .map(|(folder, name)| go(name, Next::Replace(Destination::edit_pack(folder))));
        let new = Item::new(&words.pack_new, ChooserItem::New);
        let items = [new].into_iter().chain(drafts).chain([go(&words.show_me_back, Next::Pop)]);
        let about = Text::dim(&words.pack_about).balanced(CANVAS.width / 2);
        Dialog::new(&words.pack_make, [about], Menu::new(items))
    }

    /// The name comes first, and then the author.
    fn accept(&mut self, text: Option<String>, context: &mut Context) -> Option<Next> {
        let Some(name) = &self.name else {
            self.name = Some(text?);
            let player = context.settings().player_name.as_deref().unwrap_or_default();
            let field = TextField::new(player).selected();
            self.prompt = Some(Prompt::new(&context.words().field_author, field));
            return None;
        };
        if let Some(author) = text.clone().filter(|_| context.settings().player_name.is_none()) {
            context.change_settings(move |all| all.player_name = Some(author.clone()));
        }
        match PackDraft::create(name, text.as_deref(), &context.profile.home) {
            Ok(draft) => return Some(Next::Replace(Destination::edit_pack(&draft.folder))),
            Err(error) => context.toasts.warn(&error.to_string()),
        }
        None
    }
}

impl Screen for PackChooserScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(MENU_MUSIC)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        let words = context.words();
        if let Some(prompt) = &mut self.prompt {
            match prompt.handle(action, context)? {
                Answer::Done(text) => return self.accept(text, context),
                Answer::Cancelled => (self.prompt, self.name) = (None, None),
            }
            return None;
        }
        if action == Action::Back {
            return Some(Next::Pop);
        }
        match context.pick(&self.dialog(words).menu, &mut self.cursor, action)?.choice {
            ChooserItem::Go(next) => return Some(*next),
            ChooserItem::New => {
                self.prompt = Some(Prompt::new(&words.pack_ask_name, TextField::new("")));
            }
        }
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(Backdrop::of_menus());
        layers.push(match &self.prompt {
            Some(prompt) => prompt.layer(context),
            None => self.dialog(context.words()).layer(self.cursor, context.clock),
        });
    }

    fn hints(&self, context: &Context) -> Hints {
        if self.prompt.is_some() { Hints::default() } else { context.menu_hints([]) }
    }

    fn mode(&self) -> Mode {
        if self.prompt.is_some() { Mode::Type } else { Mode::Menu }
    }
}
