//! The first screen: the name, over a small scene in which the ghost plays by itself.

use super::screen::{Destination, Moment, Next, Screen, Tale};
use crate::input::Action;
use crate::level::{Draft, Overrides, Problem};
use crate::scene::{Art, CANVAS, Ink, Layer, Rect, Sprite, View};
use crate::sim::{Button, Buttons, Pixel, Ticks, World};
use crate::ui::{Align, Menu, Text, theme};

const MIDDLE: i32 = CANVAS.width / 2;
/// The ghost floats up and sinks back, over and over.
const BOB_PERIOD: u32 = 200;
const BOB_RISE: u32 = 26;

pub struct Title {
    world: World,
    view: View,
    menu: Menu<Next>,
    clock: Ticks,
}

impl Title {
    pub fn new() -> Result<Self, Problem> {
        let draft = Draft::from_bytes(include_bytes!("../../assets/title.piao"))?;
        let world = World::new(draft.check(Overrides::default())?.level);
        let items = [
            ("Play", Next::Replace(Destination::Story(Tale::Opening))),
            ("Choose a level", Next::Replace(Destination::Chapters)),
            ("Credits", Next::Replace(Destination::Story(Tale::Credits))),
            ("Quit", Next::Quit),
        ];
        Ok(Self {
            view: View::new(&world),
            world,
            menu: Menu::new(Pixel::new(MIDDLE, 176), items),
            clock: Ticks::ZERO,
        })
    }
}

impl Screen for Title {
    fn handle(&mut self, action: Action) -> Option<Next> {
        self.menu.handle(action)
    }

    fn tick(&mut self, _: Buttons) -> Option<Next> {
        self.clock.count_up();
        let rising = self.clock.0 % BOB_PERIOD > BOB_PERIOD - BOB_RISE;
        let events = self.world.tick(if rising { Button::Jump.into() } else { Buttons::empty() });
        self.view.watch(&self.world, &events);
        None
    }

    fn draw(&mut self, moment: Moment, layers: &mut Vec<Layer>) {
        let picture = self.view.picture(&self.world, moment.between);
        let mut front =
            Layer::new(Rect { left: MIDDLE - 150, right: MIDDLE + 150, ..Rect::CANVAS });
        front.push(Sprite::centred(Pixel::new(MIDDLE, 96), Art::Logo.frame(0), Ink::Glowing));
        Text::plain("Light gives a ghost weight").draw(
            &mut front,
            Pixel::new(MIDDLE, 152),
            Align::Centre,
            theme::DIM,
        );
        self.menu.draw(&mut front, self.clock);
        let keys = Text::with_keys("{up} {down} choose    {confirm} go");
        keys.draw(
            &mut front,
            Pixel::new(MIDDLE, CANVAS.height - 17),
            Align::Centre,
            theme::TEXT.faded(0.8),
        );
        layers.extend([picture.backdrop, picture.level, picture.ghost, front]);
    }
}
