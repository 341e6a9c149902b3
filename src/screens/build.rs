//! The one place that knows every screen.

use super::chapters::Chapters;
use super::context::Context;
use super::controls::Controls;
use super::course::Course;
use super::editor::Editor;
use super::layers::Layers;
use super::options::{Options, Page};
use super::pause::Pause;
use super::play::Play;
use super::question::Question;
use super::race::Race;
use super::results::Results;
use super::route::{Destination, Start};
use super::screen::Screen;
use super::shelf::Shelf;
use super::show_me::ShowMe;
use super::story::Story;
use super::title::Title;
use super::watch::Watch;
use crate::import::LoadProblem;

/// An error is a message for the player.
pub fn build(destination: Destination, context: &mut Context) -> Result<Box<dyn Screen>, String> {
    let plainly = |problem: LoadProblem| problem.to_string();
    Ok(match destination {
        Destination::Title => Box::new(Title::new(context).map_err(plainly)?),
        Destination::Chapters => Box::new(Chapters::new(context).map_err(plainly)?),
        Destination::Shelf => Box::new(Shelf::new(context)),
        Destination::Story(tale) => Box::new(Story::new(tale)),
        Destination::Ask(doubt) => Box::new(Question::new(doubt)),
        Destination::Options => Box::new(Options::new(Page::General)),
        Destination::Assists(stop) => Box::new(Options::new(Page::Assists(stop))),
        Destination::Controls(device) => Box::new(Controls::new(device)),
        Destination::Campaign(stop, start) => {
            Box::new(Play::new(Course::campaign(stop).map_err(plainly)?, start, context))
        }
        Destination::File(request) => match Course::find(&request, &context.profile) {
            Ok(course) => Box::new(Play::new(course, Start::Resume, context)),
            Err(problem) if problem.wants_layers() => Box::new(Layers::new(request)),
            Err(problem) => return Err(problem.in_file(&request.path)),
        },
        Destination::Layers(request) => {
            context.toasts.dismiss_infos();
            Box::new(Layers::new(request))
        }
        Destination::Play(course, start) => Box::new(Play::new(course, start, context)),
        Destination::Pause(course, run) => Box::new(Pause::new(course, run)),
        Destination::Race(course) => Box::new(Race::new(course, context)),
        Destination::ShowMe(course, run) => Box::new(ShowMe::new(&course, &run)),
        Destination::Results(course, score) => Box::new(Results::new(course, score)),
        Destination::Watch(replay) => Box::new(Watch::new(replay, None, context)),
        Destination::Lesson(replay, from) => Box::new(Watch::new(replay, Some(from), context)),
        Destination::Editor(opened) => Box::new(Editor::new(&opened, context).map_err(plainly)?),
        Destination::BadFile(message) => return Err(message),
    })
}
