//! The one place that knows every screen.

use super::chapters::ChaptersScreen;
use super::confirm::ConfirmScreen;
use super::context::Context;
use super::controls::ControlsScreen;
use super::course::LoadedLevel;
use super::custom_levels::CustomLevelsScreen;
use super::cutscene::CutsceneScreen;
use super::editor::EditorScreen;
use super::layer_picker::LayerPickerScreen;
use super::options::{OptionsPage, OptionsScreen};
use super::pause::PauseScreen;
use super::play::PlayScreen;
use super::race::RaceScreen;
use super::replay_viewer::ReplayViewerScreen;
use super::results::ResultsScreen;
use super::route::{Destination, StartMode};
use super::screen::Screen;
use super::show_me::ShowMeScreen;
use super::title::TitleScreen;
use crate::import::LoadProblem;

/// An error is a message for the player.
pub fn build(destination: Destination, context: &mut Context) -> Result<Box<dyn Screen>, String> {
    let plainly = |problem: LoadProblem| problem.to_string();
    Ok(match destination {
        Destination::Title => Box::new(TitleScreen::new(context).map_err(plainly)?),
        Destination::Chapters => Box::new(ChaptersScreen::new(context).map_err(plainly)?),
        Destination::CustomLevels => Box::new(CustomLevelsScreen::new(context)),
        Destination::Cutscene(cutscene) => Box::new(CutsceneScreen::new(cutscene)),
        Destination::Confirm(confirmation) => Box::new(ConfirmScreen::new(confirmation)),
        Destination::Options => Box::new(OptionsScreen::new(OptionsPage::General)),
        Destination::Assists(level) => Box::new(OptionsScreen::new(OptionsPage::Assists(level))),
        Destination::Controls(device) => Box::new(ControlsScreen::new(device)),
        Destination::Campaign(level, start) => Box::new(PlayScreen::new(
            LoadedLevel::campaign(level).map_err(plainly)?,
            start,
            context,
        )),
        Destination::File(request) => match LoadedLevel::find(&request, &context.profile) {
            Ok(course) => Box::new(PlayScreen::new(course, StartMode::Resume, context)),
            Err(problem) if problem.wants_layers() => Box::new(LayerPickerScreen::new(request)),
            Err(problem) => return Err(problem.in_file(&request.path)),
        },
        Destination::LayerPicker(request) => {
            context.toasts.dismiss_infos();
            Box::new(LayerPickerScreen::new(request))
        }
        Destination::Play(course, start) => Box::new(PlayScreen::new(course, start, context)),
        Destination::Pause(course, run) => Box::new(PauseScreen::new(course, run)),
        Destination::Race(course) => Box::new(RaceScreen::new(course, context)),
        Destination::ShowMe(course, run) => Box::new(ShowMeScreen::new(&course, &run)),
        Destination::Results(course, result) => Box::new(ResultsScreen::new(course, result)),
        Destination::Watch(replay) => Box::new(ReplayViewerScreen::new(replay, None, context)),
        Destination::Walkthrough(replay, from) => {
            Box::new(ReplayViewerScreen::new(replay, Some(from), context))
        }
        Destination::Editor(opened) => {
            Box::new(EditorScreen::new(&opened, context).map_err(plainly)?)
        }
        Destination::BadFile(message) => return Err(message),
    })
}
