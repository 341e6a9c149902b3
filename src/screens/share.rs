//! The Share menu: all the ways to pass on, or to remix, a level and a run of it.

use std::error::Error;
use std::sync::Arc;

use strum::VariantArray;

use super::shared::*;
use crate::editor::{standalone_text, with_writable_start};
use crate::import::{CHAT_LIMIT, share_line};
use crate::replay::PlayerName;
use crate::session::LevelOrigin;

/// In pixels.
const NAME_WIDTH: i32 = 200;

/// In the menu's order.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray)]
enum ShareChoice {
    Edit,
    Copy,
    KeepLevel,
    KeepRun,
    Picture,
    Map,
    Gif,
    ExportRun,
    Rename,
    ShowFolder,
}

impl ShareChoice {
    fn item(self, context: &Context) -> Item<Self> {
        let (words, folder) =
            (context.words(), context.profile.home.shared().display().to_string());
        let (label, help) = match self {
            Self::Edit => (&words.share_edit, &words.share_edit_help),
            Self::Copy => (&words.share_copy, &words.share_copy_help),
            Self::KeepLevel => (&words.share_keep_level, &words.share_keep_level_help),
            Self::KeepRun => (&words.share_keep_run, &words.share_keep_run_help),
            Self::Picture => (&words.share_picture, &words.share_picture_help),
            Self::Map => (&words.share_map, &words.share_map_help),
            Self::Gif => (&words.share_gif, &words.share_gif_help),
            Self::ExportRun => (&words.share_export, &words.share_export_help),
            Self::Rename => (&words.share_name, &words.share_name_help),
            Self::ShowFolder => (&words.levels_open_folder, &folder),
        };
        let name = context.settings().player_name.as_deref().and_then(PlayerName::new);
        let label = match name.filter(|_| self == Self::Rename) {
            Some(name) => &format!("{label}  ({name})"),
            None => label,
        };
        Item::new(label, self).with_help(Text::plain(help))
    }
}

pub struct ShareScreen {
    subject: ShareSubject,
    cursor: Cursor,
    /// With the choice that it was opened for.
    name_prompt: Option<(Prompt, ShareChoice)>,
}

impl ShareScreen {
    pub fn new(subject: ShareSubject) -> Self {
        Self { subject, cursor: Cursor::default(), name_prompt: None }
    }

    fn dialog(&self, context: &Context) -> Dialog<ShareChoice> {
        let offered = ShareChoice::VARIANTS.iter().filter(|&&it| self.offers(it, context));
        let menu = Menu::new(offered.map(|choice| choice.item(context)));
        Dialog::new(&context.words().share_heading, [], menu)
    }

    fn offers(&self, choice: ShareChoice, context: &Context) -> bool {
        use ShareChoice::*;
        let ShareSubject { level, run, source, .. } = &self.subject;
        let (is_played, is_watched) = (run.duration() > Ticks::ZERO, *source == RunSource::Watched);
        match choice {
            Copy | Picture | Map | ShowFolder => true,
            Edit => level.origin != LevelOrigin::Editor,
            // In play, the pause menu and the results have it.
            KeepLevel => is_watched && sharing::is_loose(level),
            KeepRun => is_watched && !self.is_makers_run() && !self.is_players_best(context),
            Gif | ExportRun => is_played,
            Rename => is_played && self.is_players_own(context),
        }
    }

    fn choose(&mut self, choice: ShareChoice, context: &mut Context) -> Option<Next> {
        let ShareSubject { level, run, moment, .. } = self.subject.clone();
        Some(match choice {
            ShareChoice::KeepRun | ShareChoice::ExportRun if !run.begins_at_the_start() => {
                context.toasts.warn(&context.words().share_began_midway);
                return None;
            }
            ShareChoice::Edit => Next::Replace(Destination::edit(OpenedLevel::copy_of(
                &with_writable_start(&level.source),
            ))),
            ShareChoice::KeepLevel => Next::Push(Destination::KeepLevel(level, None)),
            ShareChoice::KeepRun => Next::Push(Destination::Save(Export::KeptRun(run))),
            ShareChoice::Picture => Next::Push(Destination::Save(Export::Picture(run, moment))),
            ShareChoice::Map => Next::Push(Destination::Save(Export::Map(run))),
            ShareChoice::Gif => Next::Push(Destination::TrimClip(run, moment)),
            ShareChoice::ShowFolder => Next::ShowFolder(context.profile.home.shared()),
            ShareChoice::ExportRun => return self.export_run(context),
            ShareChoice::Rename => return self.ask_name(choice, context),
            ShareChoice::Copy => {
                let words = context.words();
                match self.copy(context) {
                    Ok(message) => context.toasts.info(&message),
                    Err(cause) => {
                        context.toasts.warn(&words.format(Msg::ShareNotCopied { cause: &cause }))
                    }
                }
                return None;
            }
        })
    }

    fn is_makers_run(&self) -> bool {
        self.subject.level.makers_run().is_some_and(|it| it.keys() == self.subject.run.keys())
    }

    /// Only such a run is given the player's name.
    fn is_players_own(&self, context: &Context) -> bool {
        match self.subject.source {
            RunSource::Played => true,
            RunSource::Watched => self.is_players_best(context) && !self.is_makers_run(),
            RunSource::Solver => false,
        }
    }

    fn is_players_best(&self, context: &Context) -> bool {
        let ShareSubject { level, run, .. } = &self.subject;
        let best = level.best_time(&context.profile).filter(|best| best.hash == level.hash);
        run.player().is_none() && best.is_some_and(|best| best.time() == run.duration())
    }

    /// Gives what to tell the player.
    fn copy(&self, context: &mut Context) -> Result<String, Box<dyn Error>> {
        let line = share_line(&standalone_text(&with_writable_start(&self.subject.level.source))?)?;
        let count = line.len();
        context.clipboard.set_text(line)?;
        Ok(context.words().format(match count <= CHAT_LIMIT {
            true => Msg::ShareCopied { count },
            false => Msg::ShareCopiedLong { count },
        }))
    }

    fn export_run(&mut self, context: &mut Context) -> Option<Next> {
        let run = &self.subject.run;
        let run = match &context.settings().player_name {
            _ if !self.is_players_own(context) => Arc::clone(run),
            Some(name) => Arc::new(run.signed(PlayerName::new(name))),
            None => return self.ask_name(ShareChoice::ExportRun, context),
        };
        Some(Next::Push(Destination::Save(Export::Run(run))))
    }

    fn ask_name(&mut self, purpose: ShareChoice, context: &Context) -> Option<Next> {
        let field = TextField::new(context.settings().player_name.as_deref().unwrap_or_default());
        let field = field.with_limit(PlayerName::LONGEST).with_width(NAME_WIDTH).selected();
        self.name_prompt = Some((Prompt::new(&context.words().share_ask_name, field), purpose));
        None
    }

    fn answer_name(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        let answer = self.name_prompt.as_mut()?.0.handle(action, context)?;
        let (Answer::Done(name), (_, purpose)) = (answer, self.name_prompt.take()?) else {
            return None;
        };
        let name = name.unwrap_or_default();
        context.change_settings(move |all| all.player_name = Some(name.clone()));
        if purpose == ShareChoice::ExportRun { self.export_run(context) } else { None }
    }
}

impl Screen for ShareScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if self.name_prompt.is_some() {
            return self.answer_name(action, context);
        }
        if action == Action::Back {
            return Some(Next::Pop);
        }
        let choice = context.pick(&self.dialog(context).menu, &mut self.cursor, action)?.choice;
        self.choose(choice, context)
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(match &self.name_prompt {
            Some((prompt, _)) => prompt.layer(context),
            None => self.dialog(context).layer(self.cursor, context.clock),
        });
    }

    fn hints(&self, context: &Context) -> Hints {
        if self.name_prompt.is_some() { Hints::default() } else { context.menu_hints([]) }
    }

    fn mode(&self) -> Mode {
        if self.name_prompt.is_some() { Mode::Type } else { Mode::Menu }
    }
}
