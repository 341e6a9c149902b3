//! The first screen: the name, over a small scene in which the ghost plays by itself.

use std::sync::Arc;

use super::context::Context;
use super::course::LoadedLevel;
use super::route::{Confirmation, Cutscene, Destination, Next, StartMode};
use super::screen::{Animation, FrameInfo, MENU_MUSIC, Screen};
use crate::audio::Music;
use crate::editor::{Opened, Rescued};
use crate::import::LoadProblem;
use crate::input::{Action, HeldControls};
use crate::level::{LevelText, Overrides};
use crate::scene::{Art, CANVAS, Ink, Layer, Rect, Sprite, View};
use crate::sim::{Button, Buttons, Pixel, World};
use crate::ui::{Align, Cursor, Hints, Item, Menu, Text, theme};

const MIDDLE: i32 = CANVAS.width / 2;
/// In ticks. The ghost floats up and sinks back, over and over.
const BOB_PERIOD: u32 = 200;
const BOB_RISE: u32 = 26;

pub struct TitleScreen {
    world: World,
    view: View,
    /// Where a returning player goes on from.
    current: Option<LoadedLevel>,
    cursor: Cursor,
}

impl TitleScreen {
    pub fn new(context: &mut Context) -> Result<Self, LoadProblem> {
        if Rescued::find(&context.profile.home).is_some() {
            context.toasts.warn(&context.words().editing.rescue_waiting);
        }
        let draft = LevelText::from_bytes(include_bytes!("../../assets/title.piao"))?;
        let world = World::new(draft.check(Overrides::default())?.level);
        let current = context.profile.progress.current(&context.profile.campaign);
        let current = current.map(LoadedLevel::campaign).transpose()?;
        Ok(Self { view: View::new(&world), world, current, cursor: Cursor::default() })
    }

    fn menu(&self, context: &Context) -> Menu<Next> {
        let words = &context.words().title;
        let (first, story) = match &self.current {
            None => (
                Item::new(
                    &words.play,
                    Next::Replace(Destination::Campaign(
                        context.profile.campaign.first(),
                        StartMode::Fresh,
                    )),
                ),
                Item::new(&words.story, Next::Push(Destination::Cutscene(Cutscene::Opening))),
            ),
            Some(course) => {
                let label = words.resume.with(&[("level", &course.name(context.words()))]);
                (
                    Item::new(
                        &label,
                        Next::Replace(Destination::Play(course.clone(), StartMode::Resume)),
                    ),
                    Item::new(
                        &words.new_game,
                        Next::Push(Destination::Confirm(Confirmation::NewGame)),
                    ),
                )
            }
        };
        let mut menu = Menu::new([
            first,
            Item::new(&words.levels, Next::Push(Destination::Chapters)),
            story,
            Item::new(&words.shelf, Next::Push(Destination::CustomLevels)),
            Item::new(
                &context.words().editing.editor,
                Next::Replace(Destination::Editor(Arc::new(Opened::blank()))),
            ),
            Item::new(&words.options, Next::Push(Destination::Options)),
            Item::new(&words.credits, Next::Push(Destination::Cutscene(Cutscene::Credits))),
            Item::new(&words.quit, Next::Quit),
        ]);
        menu.anchor = Pixel::new(MIDDLE, 140);
        menu
    }
}

impl Screen for TitleScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        Some(context.pick(&self.menu(context), &mut self.cursor, action)?.choice)
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        self.tick_covered(context);
        None
    }

    fn tick_covered(&mut self, _: &mut Context) {
        let rising = self.world.elapsed().0 % BOB_PERIOD > BOB_PERIOD - BOB_RISE;
        let events = self.world.tick(if rising { Button::Jump.into() } else { Buttons::empty() });
        self.view.watch(&self.world, &events);
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        self.view.set_accessibility(context.accessibility());
        let picture = self.view.picture(&self.world, frame.between);
        layers.extend([picture.backdrop, picture.level, picture.ghost]);
        if !frame.covered {
            let mut front =
                Layer::new(Rect { left: MIDDLE - 160, right: MIDDLE + 160, ..Rect::CANVAS });
            front.push(Sprite::centred(Pixel::new(MIDDLE, 64), Art::Logo.frame(0), Ink::Glowing));
            let tagline = Text::plain(&context.words().title.tagline);
            tagline.draw(&mut front, Pixel::new(MIDDLE, 124), Align::Centre, theme::DIM);
            self.menu(context).draw(&mut front, self.cursor, context.clock);
            layers.push(front);
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        Hints(context.choosing_hints().into())
    }

    fn music(&self) -> Option<Music> {
        Some(MENU_MUSIC)
    }

    fn animation(&self) -> Animation {
        Animation::Scenery
    }
}
