//! The screens, one to a module. Each says where to go next, and only [`build`] makes them.

mod shared;
#[cfg(test)]
mod tests;

mod achievements;
mod confirm;
mod controls;
mod custom_levels;
mod editor;
mod file_browser;
mod journal;
mod map_picker;
mod notice;
mod options;
mod pack_chooser;
mod pack_cover;
mod pack_editor;
mod pack_export;
mod pack_opening;
mod pad_setup;
mod pause;
mod play;
mod race;
mod replay_viewer;
mod results;
mod share;
mod share_clip;
mod share_saving;
mod show_me;
mod slideshow;
mod story_list;
mod times;
mod title;
mod world_map;

use std::error::Error;

use self::notice::NoticeScreen;
use self::options::{OptionsPage, OptionsScreen};
use self::play::PlayScreen;
use self::replay_viewer::ReplayViewerScreen;
use self::share_saving::SavingScreen;
pub use self::shared::{
    Context, Destination, FrameInfo, Megabytes, RunClip, ScreenStack, wordless_layers,
};
use self::shared::{MenuScreen, Screen, paste, sharing};
use crate::import::LoadRequest;
use crate::level::read_file;
use crate::pack::{self, is_pack};
use crate::replay::{Replay, is_replay};
use crate::session::{LoadedLevel, StartMode};

/// A screen that cannot be opened becomes a notice that says why.
fn build(destination: Destination, context: &mut Context) -> Box<dyn Screen> {
    try_build(destination, context)
        .unwrap_or_else(|error| NoticeScreen::BadFile(error.to_string()).boxed())
}

fn try_build(to: Destination, context: &mut Context) -> Result<Box<dyn Screen>, Box<dyn Error>> {
    use Destination::*;
    Ok(match to {
        Title => Box::new(title::TitleScreen::new(context)?),
        WorldMap(level) => Box::new(world_map::WorldMapScreen::new(&level, context)),
        Times(level) => times::TimesScreen::new(LoadedLevel::of_pack(level)?).boxed(),
        Journal(pack) => journal::JournalScreen(pack).boxed(),
        Achievements => achievements::AchievementsScreen.boxed(),
        StoryList(pack) => story_list::StoryListScreen(pack).boxed(),
        NewGame(pack) => {
            let start = Destination::start_of(&pack);
            context.profile.progress.change(move |progress| progress.start_new_game(&pack));
            build(start, context)
        }
        Pack(pack) => Box::new(pack_cover::PackCoverScreen::new(&pack, context)),
        InstallPack(pack) => {
            pack_opening::install_and_tell(&pack, context);
            build(Pack(pack), context)
        }
        Uninstall(pack) => build(pack_opening::remove(&pack, context)?, context),
        PackChooser => Box::new(pack_chooser::PackChooserScreen::new(context)),
        PackEditor(folder, level) => {
            let screen = pack_editor::PackEditorScreen::new(&folder, level.as_deref(), context);
            Box::new(screen.map_err(|error| format!("{}: {error}", folder.display()))?)
        }
        CopyPack(pack) => build(pack_opening::copy(&pack, context)?, context),
        ExportPack(pack) => pack_export::PackExportScreen::new(pack, context).boxed(),
        CustomLevels(file) => custom_levels::CustomLevelsScreen::new(file, context).boxed(),
        FileBrowser(folder) => file_browser::FileBrowserScreen::new(folder, context).boxed(),
        Open(path) if is_pack(&path) => {
            let pack =
                pack::Pack::read(&path).map_err(|why| format!("{}: {why}", path.display()))?;
            build(InstallPack(pack), context)
        }
        Open(path) => match read_file(&path).ok().filter(|bytes| is_replay(&path, bytes)) {
            Some(bytes) => build(Destination::watch(&path, Replay::from_bytes(&bytes)), context),
            None => build(File(LoadRequest::new(&path)), context),
        },
        Slideshow(slides) => Box::new(slideshow::SlideshowScreen::new(slides, context)),
        Confirm(confirmation) => confirm::ConfirmScreen(confirmation).boxed(),
        Options => Box::new(OptionsScreen::new(OptionsPage::General)),
        Assists(level) => Box::new(OptionsScreen::new(OptionsPage::Assists(level))),
        Controls(device) => Box::new(controls::ControlsScreen::new(device)),
        PadSetup => Box::new(pad_setup::PadSetupScreen::new(context)),
        PackLevel(level, start) => build(pack_opening::play(level, start), context),
        BrokenLevel(level, message) => NoticeScreen::BrokenLevel(level, message).boxed(),
        Skip(level) => build(pack_opening::skip(level, context), context),
        File(request) => match LoadedLevel::find(&request, &context.profile) {
            Ok(level) => match level.map_to_set_up(&context.profile) {
                Some(map) => build(MapPicker(map.clone()), context),
                None => build(Play(level, StartMode::Resume), context),
            },
            Err(problem) if !problem.wants_layers() => Err(problem.in_file(&request.path))?,
            Err(_) => build(MapPicker(request), context),
        },
        MapPicker(request) => {
            context.toasts.dismiss_infos();
            Box::new(map_picker::MapPickerScreen::new(request, context))
        }
        Play(level, start) => Box::new(PlayScreen::new(level, start, context)),
        Pause(level, run) => pause::PauseScreen::new(&level, run).boxed(),
        Race(level) => race::RaceScreen::new(level, context).boxed(),
        ShowMe(level, run) => show_me::ShowMeScreen::new(&level, &run).boxed(),
        Results(level, result) => results::ResultsScreen::new(level, result, context).boxed(),
        Watch(replay) => Box::new(ReplayViewerScreen::new(replay, None, context)),
        Walkthrough(way) => Box::new(ReplayViewerScreen::new(way.replay, Some(way.from), context)),
        Editor(opened) => Box::new(editor::EditorScreen::new(&opened, context)?),
        Share(subject) => Box::new(share::ShareScreen::new(subject)),
        TrimClip(run, moment) => Box::new(share_clip::TrimClipScreen::new(run, moment, context)),
        Save(export) => SavingScreen::start(export, context).boxed(),
        KeepLevel(level, win) => {
            SavingScreen::ended(sharing::keep_level(&level, win.as_ref(), &mut context.profile))
                .boxed()
        }
        Paste => build(paste(context), context),
        NotPasted(message) => NoticeScreen::NotPasted(message).boxed(),
        BadFile(message) => NoticeScreen::BadFile(message).boxed(),
        Crash(report) => NoticeScreen::Crash(report).boxed(),
    })
}
