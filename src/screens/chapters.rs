//! Choosing a level: one chapter at a time, over a view of the level that is pointed at.

use super::context::Context;
use super::course::LoadedLevel;
use super::route::{Destination, Next, StartMode};
use super::scores::{self, starred};
use super::screen::{Animation, FrameInfo, MENU_MUSIC, Screen};
use crate::audio::{Chime, Music};
use crate::import::LoadProblem;
use crate::input::{Action, HeldControls};
use crate::level::Direction;
use crate::pack::PackLevel;
use crate::profile::Playthrough;
use crate::scene::{Layer, View};
use crate::sim::{Buttons, Side, World};
use crate::ui::{Cursor, Dialog, Hints, Item, Menu, Text, theme};

pub struct ChaptersScreen {
    /// The levels of each chapter.
    chapters: Vec<Vec<(PackLevel, LoadedLevel)>>,
    chapter: usize,
    cursor: Cursor,
    preview: LevelPreview,
}

/// A level left to run by itself.
struct LevelPreview {
    of: Option<PackLevel>,
    world: World,
    view: View,
}

impl LevelPreview {
    fn of(course: &LoadedLevel) -> Self {
        Self {
            of: course.in_pack().cloned(),
            world: course.start.clone(),
            view: View::new(&course.start),
        }
    }
}

impl ChaptersScreen {
    pub fn new(context: &Context) -> Result<Self, LoadProblem> {
        let pack = &context.profile.campaign;
        let current = context.profile.progress.current(pack).unwrap_or(pack.first());
        let mut chapters = vec![Vec::new(); pack.chapters().len()];
        for level in pack.levels() {
            chapters[level.chapter()].push((level.clone(), LoadedLevel::campaign(level)?));
        }
        Ok(Self {
            chapters,
            chapter: current.chapter(),
            cursor: Cursor::at(current.index_in_chapter()),
            preview: LevelPreview::of(&LoadedLevel::campaign(current)?),
        })
    }

    fn turn(&mut self, direction: Direction, context: &mut Context) {
        self.chapter = (self.chapter as i32 + direction.step().0)
            .rem_euclid(self.chapters.len() as i32) as usize;
        context.sound.chime(Chime::Move);
    }

    /// A locked level has no course to choose.
    fn dialog(&self, context: &Context) -> Dialog<Option<LoadedLevel>> {
        let (words, progress) = (context.words(), &context.profile.progress);
        let rows = self.chapters[self.chapter].iter().map(|(in_pack, course)| {
            match progress.is_unlocked(in_pack) {
                true => scores::row(course, Some(course.clone()), context),
                false => Item::new(&course.name(words), None)
                    .locked()
                    .with_help(Text::plain(&words.levels.locked)),
            }
        });
        let heading = Text::plain(&format!("←     {}     →", context.chapter_name(self.chapter)));
        let menu = Menu::new(rows).with_headings(scores::headings(words));
        Dialog::new(heading, self.totals(context), menu).fixed_size().docked(Side::Right)
    }

    fn totals(&self, context: &Context) -> Vec<Text> {
        let (words, progress) = (&context.words().results, &context.profile.progress);
        let wisps = self.chapters.iter().flatten().flat_map(|(in_pack, course)| {
            progress.record(&in_pack.into()).wisps(course.start.stage())
        });
        let (found, total) =
            wisps.fold((0, 0), |(found, total), is_found| (found + u32::from(is_found), total + 1));
        let time = |name: &str, game: &Playthrough| {
            format!("{name} {}", starred(game.time(), !game.assists.is_empty()))
        };
        let first =
            format!("{} {found}/{total}     {}", &*words.wisps, time(&words.game, &progress.game));
        let best = progress.best_game.as_ref().map(|best| time(&words.best_game, best));
        [first].into_iter().chain(best).map(|line| Text::plain(&line).tinted(theme::DIM)).collect()
    }

    fn selected(&self, context: &Context) -> Option<LoadedLevel> {
        self.dialog(context).menu.selected(self.cursor)?.clone()
    }
}

impl Screen for ChaptersScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        let dialog = self.dialog(context);
        let heading = dialog.heading_rect();
        match action {
            Action::Back => return Some(Next::Pop),
            Action::Secondary => return scores::watch_best(&self.selected(context)?, context),
            Action::Move(way @ (Direction::Left | Direction::Right)) => self.turn(way, context),
            Action::Click(pixel) if heading.contains(pixel) => {
                let is_left = pixel.x < heading.centre().x;
                self.turn(if is_left { Direction::Left } else { Direction::Right }, context);
            }
            _ => {
                if let Some(pick) = context.pick(&dialog.menu, &mut self.cursor, action) {
                    return Some(Next::Replace(Destination::Play(pick.choice?, StartMode::Resume)));
                }
            }
        }
        if let Some(course) =
            self.selected(context).filter(|course| course.in_pack() != self.preview.of.as_ref())
        {
            self.preview = LevelPreview::of(&course);
        }
        None
    }

    fn tick(&mut self, _: HeldControls, _: &mut Context) -> Option<Next> {
        let events = self.preview.world.tick(Buttons::empty());
        self.preview.view.watch(&self.preview.world, &events);
        None
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        self.preview.view.set_accessibility(context.accessibility());
        let picture = self.preview.view.picture(&self.preview.world, frame.between);
        let board = self.dialog(context).layer(self.cursor, context.clock);
        layers.extend([picture.backdrop, picture.level, picture.ghost, board]);
    }

    fn hints(&self, context: &Context) -> Hints {
        let words = &context.words().hint;
        let has_best = self
            .selected(context)
            .is_some_and(|course| scores::best_file(&course, context).is_some());
        let turn =
            context.hint(&[Direction::Left, Direction::Right].map(Action::Move), &words.chapter);
        let watch = has_best.then(|| context.hint(&[Action::Secondary], &words.watch_best));
        context.menu_hints([turn].into_iter().chain(watch))
    }

    fn music(&self) -> Option<Music> {
        Some(MENU_MUSIC)
    }

    fn animation(&self) -> Animation {
        Animation::Scenery
    }
}
