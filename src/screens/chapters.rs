//! Choosing a level: one chapter at a time, over a view of the level that is pointed at.

use super::course::Course;
use super::screen::{Destination, Moment, Next, Screen};
use crate::input::Action;
use crate::level::campaign::{CHAPTERS, Stop};
use crate::level::{Direction, Problem};
use crate::scene::{CANVAS, Layer, Rect, Size, View};
use crate::sim::{Buttons, Pixel, Ticks, World};
use crate::ui::{Align, Menu, Text, panel, theme};

const BOARD: Rect = Rect::new(Pixel::new(CANVAS.width - 226, 92), Size::new(210, 176));
const HEADING_HEIGHT: i32 = 32;

pub struct Chapters {
    /// A menu for each chapter.
    menus: Vec<Menu<Course>>,
    chapter: usize,
    preview: Preview,
    clock: Ticks,
}

/// A level left to run by itself.
struct Preview {
    stop: Option<Stop>,
    world: World,
    view: View,
}

impl Preview {
    fn of(course: &Course) -> Self {
        Self { stop: course.stop, world: course.start.clone(), view: View::new(&course.start) }
    }
}

impl Chapters {
    pub fn new() -> Result<Self, Problem> {
        let courses = Stop::all().map(Course::campaign).collect::<Result<Vec<_>, _>>()?;
        let chapter = |course: &Course| course.stop.map(Stop::chapter);
        let anchor = Pixel::new(BOARD.centre().x, BOARD.top + HEADING_HEIGHT + 4);
        let menus = (courses.chunk_by(|a, b| chapter(a) == chapter(b))).map(|courses| {
            Menu::new(anchor, courses.iter().map(|course| (course.name(), course.clone())))
        });
        Ok(Self {
            menus: menus.collect(),
            chapter: 0,
            preview: Preview::of(&courses[0]),
            clock: Ticks::ZERO,
        })
    }

    fn turn(&mut self, direction: Direction) {
        self.chapter =
            (self.chapter as i32 + direction.step().0).rem_euclid(self.menus.len() as i32) as usize;
    }
}

impl Screen for Chapters {
    fn handle(&mut self, action: Action) -> Option<Next> {
        let heading = Rect { bottom: BOARD.top + HEADING_HEIGHT, ..BOARD };
        match action {
            Action::Back => return Some(Next::Replace(Destination::Title)),
            Action::Move(direction @ (Direction::Left | Direction::Right)) => self.turn(direction),
            Action::Click(pixel) if heading.contains(pixel) => {
                self.turn(if pixel.x < heading.centre().x {
                    Direction::Left
                } else {
                    Direction::Right
                });
            }
            _ => {
                return self.menus[self.chapter]
                    .handle(action)
                    .map(|course| Next::Replace(Destination::Play(course)));
            }
        }
        None
    }

    fn tick(&mut self, _: Buttons) -> Option<Next> {
        self.clock.count_up();
        let pointed_at = self.menus[self.chapter].selected();
        if pointed_at.stop != self.preview.stop {
            self.preview = Preview::of(pointed_at);
        }
        let events = self.preview.world.tick(Buttons::empty());
        self.preview.view.watch(&self.preview.world, &events);
        None
    }

    fn draw(&mut self, moment: Moment, layers: &mut Vec<Layer>) {
        let picture = self.preview.view.picture(&self.preview.world, moment.between);
        let mut board = Layer::new(BOARD);
        panel(&mut board, BOARD);
        let top = Pixel::new(BOARD.centre().x, BOARD.top + 11);
        Text::plain(CHAPTERS[self.chapter]).draw(&mut board, top, Align::Centre, theme::ACCENT);
        for (arrow, x) in [("←", -80), ("→", 80)] {
            Text::plain(arrow).draw(&mut board, top.offset(x, 0), Align::Centre, theme::TEXT);
        }
        self.menus[self.chapter].draw(&mut board, self.clock);
        let keys = Text::with_keys("{confirm} play    {back} back");
        keys.draw(&mut board, Pixel::new(top.x, BOARD.bottom - 22), Align::Centre, theme::DIM);
        layers.extend([picture.backdrop, picture.level, picture.ghost, board]);
    }
}
