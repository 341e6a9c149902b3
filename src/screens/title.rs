//! The first screen: the name, over a small scene in which the ghost plays by itself.

use super::shared::*;
use crate::editor::RecoveredWork;
use crate::level::{LevelText, Overrides};
use crate::scene::{Art, Ink, Sprite};
use crate::sim::{Button, Buttons, World};

const MIDDLE: i32 = CANVAS.width / 2;
const COLUMN: Rect = Rect { left: MIDDLE - 160, right: MIDDLE + 160, ..Rect::CANVAS };
/// In ticks. The ghost floats up and sinks back, over and over.
const BOB_PERIOD: u32 = 200;
const BOB_RISE: u32 = 26;

pub struct TitleScreen {
    backdrop: LiveBackdrop,
    /// Where a returning player goes on from.
    current: Option<LoadedLevel>,
    cursor: Cursor,
}

impl TitleScreen {
    pub fn new(context: &mut Context) -> Result<Self, LoadProblem> {
        if RecoveredWork::find(&context.profile.home).is_some() {
            context.toasts.warn(&context.words().editor_rescue_waiting);
        }
        let text = LevelText::from_bytes(include_bytes!("../../assets/title.piao"))?;
        let world = World::new(text.check(Overrides::default())?.level);
        let current = context.profile.progress.current(&context.profile.campaign);
        let current = current.map(LoadedLevel::campaign).transpose()?;
        Ok(Self { backdrop: LiveBackdrop::new(world), current, cursor: Cursor::default() })
    }

    fn menu(&self, context: &Context) -> Menu<Next> {
        use Next::{Push, Replace};
        let words = context.words();
        let (play, story) = if let Some(level) = &self.current {
            let label = words.format(Msg::TitleResume { level: &context.level_name(level) });
            let resume = Replace(Destination::Play(level.clone(), StartMode::Resume));
            let new_game = Push(Destination::Confirm(Confirmation::NewGame));
            (Item::new(&label, resume), Item::new(&words.title_new_game, new_game))
        } else {
            let first = Destination::Campaign(context.profile.campaign.first(), StartMode::Fresh);
            let opening = Push(Destination::Cutscene(Cutscene::Opening));
            (Item::new(&words.title_play, Replace(first)), Item::new(&words.title_story, opening))
        };
        let mut menu = Menu::new([
            play,
            Item::new(&words.title_levels, Push(Destination::Chapters)),
            story,
            Item::new(&words.title_custom_levels, Push(Destination::CustomLevels)),
            Item::new(&words.editor_heading, Replace(Destination::edit(OpenedLevel::blank()))),
            Item::new(&words.title_options, Push(Destination::Options)),
            Item::new(&words.title_credits, Push(Destination::Cutscene(Cutscene::Credits))),
            Item::new(&words.title_quit, Next::Quit),
        ]);
        menu.anchor = Pixel::new(MIDDLE, 140);
        menu
    }
}

impl Screen for TitleScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(MENU_MUSIC)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        Some(context.pick(&self.menu(context), &mut self.cursor, action)?.choice)
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        self.tick_covered(context);
        None
    }

    fn tick_covered(&mut self, _: &mut Context) {
        let rising = self.backdrop.world.elapsed().0 % BOB_PERIOD > BOB_PERIOD - BOB_RISE;
        self.backdrop.tick(if rising { Button::Jump.into() } else { Buttons::empty() });
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.extend(self.backdrop.layers(frame, context));
        if !frame.covered {
            let mut front = Layer::new(COLUMN);
            front.push(Sprite::centred(Pixel::new(MIDDLE, 64), Art::LOGO.frame(0), Ink::Glowing));
            let tagline = Text::plain(&context.words().title_tagline);
            tagline.draw(&mut front, Pixel::new(MIDDLE, 124), Align::Centre, theme::DIM);
            self.menu(context).draw(&mut front, self.cursor, context.clock);
            layers.push(front);
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        Hints(context.selection_hints().into())
    }

    fn animation(&self) -> Animation {
        Animation::Scenery
    }
}
