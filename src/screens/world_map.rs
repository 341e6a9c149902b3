//! Choosing a level on the pack's map, a long painting that scrolls sideways.

mod captions;
mod painting;

use self::painting::MapPainting;
use super::shared::*;
use crate::pack::{ChapterRole, PackLevel};
use crate::session::PackSummary;

/// The share of the way that the view, and the ghost, move in each tick.
const CAMERA_EASING: f32 = 0.14;
const GHOST_EASING: f32 = 0.2;

pub struct WorldMapScreen {
    /// The first of the pack's levels: an epilogue is a surprise, and is not shown until it opens.
    levels: Vec<PackLevel>,
    summary: PackSummary,
    painting: MapPainting,
    selected: usize,
    /// The level that the view is making for. Pointing with the mouse leaves it alone.
    followed: usize,
    /// In pixels, as of the tick before last and the last: the view's left edge, and the ghost.
    camera: [f32; 2],
    ghost: [Point; 2],
}

impl WorldMapScreen {
    pub fn new(level: &PackLevel, context: &Context) -> Self {
        let (pack, progress) = (&level.pack, &context.profile.progress);
        let is_shown = |level: &PackLevel| {
            level.chapter().role() != ChapterRole::Epilogue
                || level.chapter().main_levels().any(|level| progress.is_unlocked(&level))
        };
        let levels = Vec::from_iter(pack.levels().take_while(is_shown));
        let (selected, painting) = (level.index().min(levels.len() - 1), MapPainting::of(&levels));
        Self {
            camera: [painting.view_of(selected); 2],
            ghost: [painting.spot(selected).into(); 2],
            followed: selected,
            selected,
            summary: context.summary(pack),
            levels,
            painting,
        }
    }

    fn level(&self) -> &PackLevel {
        &self.levels[self.selected]
    }

    /// The first level of the next chapter; or backward, of this one and then the one before.
    fn chapter_start(&self, side: Side) -> Option<usize> {
        let mut starts = self.levels.iter().filter(|it| it.starts_chapter()).map(PackLevel::index);
        match side {
            Side::Left => starts.rfind(|&start| start < self.selected),
            Side::Right => starts.find(|&start| start > self.selected),
        }
    }

    fn point_at(&mut self, index: usize, context: &mut Context) {
        if index != self.selected {
            self.selected = index;
            context.sound.chime(Chime::Move);
        }
    }

    fn under(&self, pixel: Pixel) -> Option<usize> {
        self.painting.level_at(pixel.offset(self.camera[1] as i32, 0))
    }

    fn if_unlocked(&self, next: Next, context: &mut Context) -> Option<Next> {
        let is_unlocked = context.profile.progress.is_unlocked(self.level());
        context.sound.chime(if is_unlocked { Chime::Confirm } else { Chime::Refuse });
        is_unlocked.then_some(next)
    }

    fn play(&self, context: &mut Context) -> Option<Next> {
        let level = Destination::PackLevel(self.level().clone(), StartMode::Resume);
        self.if_unlocked(Next::Replace(level), context)
    }
}

impl Screen for WorldMapScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(MENU_MUSIC)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        let index = match action {
            Action::Back => return Some(Next::Pop),
            Action::Confirm => return self.play(context),
            Action::Restart => {
                return Some(Next::Push(Destination::Journal(self.level().pack.clone())));
            }
            Action::Secondary => {
                let times = Destination::Times(self.level().clone());
                return self.if_unlocked(Next::Push(times), context);
            }
            Action::Point(pixel) | Action::Click(pixel) => {
                self.point_at(self.under(pixel)?, context);
                return if action == Action::Click(pixel) { self.play(context) } else { None };
            }
            Action::Move(Direction::Up) => self.chapter_start(Side::Left)?,
            Action::Move(Direction::Down) => self.chapter_start(Side::Right)?,
            Action::Move(Direction::Left) | Action::Scroll(Direction::Left | Direction::Up) => {
                self.selected.checked_sub(1)?
            }
            Action::Move(_) | Action::Scroll(_) => (self.selected + 1).min(self.levels.len() - 1),
            _ => return None,
        };
        self.point_at(index, context);
        self.followed = index;
        None
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        self.tick_covered(context);
        None
    }

    fn tick_covered(&mut self, _: &mut Context) {
        let ([_, camera], [_, ghost]) = (self.camera, self.ghost);
        let to_go = self.painting.view_of(self.followed) - camera;
        self.camera =
            [camera, camera + if to_go.abs() < 0.1 { to_go } else { to_go * CAMERA_EASING }];
        self.ghost = [ghost, ghost.lerp(self.painting.spot(self.selected).into(), GHOST_EASING)];
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let pack_status = self.summary.status(&context.profile.progress);
        let left = self.camera[0] + (self.camera[1] - self.camera[0]) * frame.between;
        let ghost = self.ghost[0].lerp(self.ghost[1], frame.between);
        layers.extend(self.painting.layers(left, &pack_status, context.clock));
        layers.push(painting::ghost_layer(
            self.ghost,
            ghost - Point::new(left, 0.0),
            context.clock,
        ));
        if !frame.covered {
            layers.push(captions::chapter(&self.level().chapter(), context));
            layers.push(captions::totals(&pack_status, context));
            layers.push(captions::level(&pack_status[self.selected], context));
        }
    }

    fn parent(&self) -> Destination {
        let pack = self.summary.pack();
        if pack.is_campaign() { Destination::Title } else { Destination::Pack(pack.clone()) }
    }

    fn hints(&self, context: &Context) -> Hints {
        let (words, [up, right, down, left]) = (context.words(), Direction::ALL.map(Action::Move));
        Hints(vec![
            context.hint(&[left, right], &words.hint_choose),
            context.hint(&[up, down], &words.hint_chapter),
            context.hint(&[Action::Confirm], &words.hint_go),
            context.hint(&[Action::Secondary], &words.hint_times),
            context.hint(&[Action::Restart], &words.hint_journal),
            context.back_hint(),
        ])
    }
}
