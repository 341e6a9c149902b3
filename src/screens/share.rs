//! The Share menu: all the ways to pass on, or to remix, a level and a run of it.

use std::error::Error;
use std::sync::Arc;

use super::shared::*;
use crate::editor::standalone_text;
use crate::import::{CHAT_LIMIT, share_line};
use crate::replay::PlayerName;
use crate::session::LevelOrigin;

/// In pixels.
const NAME_WIDTH: i32 = 200;

#[derive(Clone)]
enum ShareChoice {
    Go(Box<Next>),
    Copy,
    ExportRun,
    Rename,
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
        let (words, ShareSubject { level, run, moment, source }) = (context.words(), &self.subject);
        let item =
            |label, help: &str, choice| Item::new(label, choice).with_help(Text::plain(help));
        let go = |next| ShareChoice::Go(Box::new(next));
        let open = |destination| go(Next::Push(destination));
        let save = |export| open(Destination::Save(export));
        let edit = || go(Next::Replace(Destination::edit(OpenedLevel::copy_of(&level.source))));
        let folder = context.profile.home.shared();
        let is_played = run.duration() > Ticks::ZERO;
        let player = context.settings().player_name.as_deref().and_then(PlayerName::new);
        let player = Text::plain(&player.map_or("-".to_owned(), |it| it.to_string()));
        let items = [
            (level.origin != LevelOrigin::Editor)
                .then(|| item(&words.share_edit, &words.share_edit_help, edit())),
            Some(item(&words.share_copy, &words.share_copy_help, ShareChoice::Copy)),
            (*source == RunSource::Watched && sharing::is_loose(level)).then(|| {
                let keep = open(Destination::KeepLevel(level.clone(), None));
                item(&words.share_keep_level, &words.share_keep_level_help, keep)
            }),
            self.can_keep_run(context).then(|| {
                item(
                    &words.share_keep_run,
                    &words.share_keep_run_help,
                    save(Export::KeptRun(run.clone())),
                )
            }),
            Some(item(
                &words.share_picture,
                &words.share_picture_help,
                save(Export::Picture(run.clone(), *moment)),
            )),
            Some(item(&words.share_map, &words.share_map_help, save(Export::Map(run.clone())))),
            is_played.then(|| {
                item(
                    &words.share_gif,
                    &words.share_gif_help,
                    open(Destination::TrimClip(run.clone(), *moment)),
                )
            }),
            is_played.then(|| {
                item(&words.share_export, &words.share_export_help, ShareChoice::ExportRun)
            }),
            (is_played && self.is_players_own()).then(|| {
                item(&words.share_name, &words.share_name_help, ShareChoice::Rename)
                    .with_cells([player.fitted(NAME_WIDTH)])
            }),
            Some(item(
                &words.levels_open_folder,
                &folder.display().to_string(),
                go(Next::ShowFolder(folder.clone())),
            )),
        ];
        Dialog::new(&words.share_heading, [], Menu::new(items.into_iter().flatten()))
    }

    fn is_makers_run(&self) -> bool {
        self.subject.level.makers_run().is_some_and(|it| it.keys() == self.subject.run.keys())
    }

    /// Only such a run is given the player's name.
    fn is_players_own(&self) -> bool {
        match self.subject.source {
            RunSource::Played => true,
            RunSource::Watched => self.subject.run.player().is_none() && !self.is_makers_run(),
            RunSource::Solver => false,
        }
    }

    /// The makers' run and the player's best are among those to race already.
    fn can_keep_run(&self, context: &Context) -> bool {
        let ShareSubject { level, run, source, .. } = &self.subject;
        let best = level.best_time(&context.profile).filter(|best| best.hash == level.hash);
        let is_best = run.player().is_none() && best.is_some_and(|it| it.time() == run.duration());
        *source == RunSource::Watched && !is_best && !self.is_makers_run()
    }

    fn copy(&self, context: &mut Context) -> Result<String, Box<dyn Error>> {
        let line = share_line(&standalone_text(&self.subject.level.source)?)?;
        let count = line.len();
        context.clipboard.set_text(line)?;
        Ok(context.words().format(match count <= CHAT_LIMIT {
            true => Msg::ShareCopied { count },
            false => Msg::ShareCopiedLong { count },
        }))
    }

    fn export_run(&mut self, context: &mut Context) -> Option<Next> {
        let run = &self.subject.run;
        if !run.begins_at_the_start() {
            context.toasts.warn(&context.words().share_began_midway);
            return None;
        }
        let run = match &context.settings().player_name {
            _ if !self.is_players_own() => Arc::clone(run),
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
        matches!(purpose, ShareChoice::ExportRun).then(|| self.export_run(context))?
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
        match context.pick(&self.dialog(context).menu, &mut self.cursor, action)?.choice {
            ShareChoice::Go(next) => Some(*next),
            ShareChoice::ExportRun => self.export_run(context),
            ShareChoice::Rename => self.ask_name(ShareChoice::Rename, context),
            ShareChoice::Copy => {
                let words = context.words();
                match self.copy(context) {
                    Ok(message) => context.toasts.info(&message),
                    Err(cause) => {
                        context.toasts.warn(&words.format(Msg::ShareNotCopied { cause: &cause }))
                    }
                }
                None
            }
        }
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
