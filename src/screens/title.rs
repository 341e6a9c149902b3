//! The first screen: the name and a menu, beside a scene in which the ghost plays by itself.

use super::shared::Next::{Push, Replace};
use super::shared::*;
use crate::editor::RecoveredWork;
use crate::level::{LevelText, Overrides};
use crate::pack::PackLevel;
use crate::scene::{Ink, Sprite};
use crate::session::LevelSummary;
use crate::sim::{Button, Buttons, World};
use crate::ui::{MenuStyle, art, written};

/// Wide enough for Continue and the longest name of a level.
const MENU_AREA: Rect = Rect { left: 0, top: 176, right: 380, bottom: Hints::TOP };
// All in pixels.
const LOGO: Pixel = Pixel::new(14, 14);
const TAGLINE: Pixel = Pixel::new(28, 162);
const MENU_CORNER: Pixel = Pixel::new(28, 190);
/// The logo is not begun under the wipe.
const LOGO_DELAY: Ticks = Ticks(12);
/// In ticks. The ghost floats up and sinks back, over and over.
const BOB_PERIOD: u32 = 200;
const BOB_RISE: u32 = 26;

#[derive(Clone, Copy, PartialEq, Eq)]
enum TitlePage {
    Main,
    Extras,
}

#[derive(Clone)]
enum TitleChoice {
    Go(Box<Next>),
    Show(TitlePage),
}

pub struct TitleScreen {
    backdrop: LiveBackdrop,
    /// Where a returning player goes on from, with its name as it is written.
    current: Option<(PackLevel, String)>,
    page: TitlePage,
    /// One for each page.
    cursors: [Cursor; 2],
}

impl TitleScreen {
    pub fn new(context: &mut Context) -> Result<Self, LoadProblem> {
        if RecoveredWork::find(&context.profile.home).is_some() {
            context.toasts.warn(&context.words().editor_rescue_waiting);
        }
        let text = LevelText::from_bytes(include_bytes!("../../assets/title.piao"))?;
        let world = World::new(text.check(Overrides::default())?.level);
        let current = context.profile.progress.current(&context.profile.campaign);
        Ok(Self {
            backdrop: LiveBackdrop::new(world),
            current: current.map(|level| (level.clone(), LevelSummary::name_of(level))),
            page: TitlePage::Main,
            cursors: Default::default(),
        })
    }

    fn menu(&self, context: &Context) -> Menu<TitleChoice> {
        let mut menu = Menu::new(match self.page {
            TitlePage::Main => Vec::from(self.main_items(context)),
            TitlePage::Extras => self.extra_items(context),
        });
        menu.style = MenuStyle::Title;
        menu.anchor = MENU_CORNER.offset(menu.size().width / 2, 0);
        menu
    }

    fn main_items(&self, context: &Context) -> [Item<TitleChoice>; 5] {
        let words = context.words();
        let (pack, progress) = (&context.profile.campaign, &context.profile.progress);
        let play = if let Some((level, name)) = &self.current {
            let resume = Replace(Destination::PackLevel(level.clone(), StartMode::Resume));
            link(&words.title_resume, resume)
                .with_help(Text::plain(&context.pack_level_name(level, name)))
        } else {
            link(&words.title_play, Replace(Destination::start_of(pack)))
        };
        let current = self.current.as_ref().map(|it| it.0.clone());
        let count = pack.levels().filter(|level| progress.is_new(level)).count();
        let news = (count > 0).then(|| words.format(Msg::TitleNewLevels { count }));
        [
            play,
            link(&words.title_levels, Push(Destination::WorldMap(current.unwrap_or(pack.first()))))
                .with_help(Text::plain(&news.unwrap_or_default())),
            Item::labelled(
                Text::heading(&words.title_extras),
                TitleChoice::Show(TitlePage::Extras),
            ),
            link(&words.title_options, Push(Destination::Options)),
            link(&words.title_quit, Next::Quit),
        ]
    }

    fn extra_items(&self, context: &Context) -> Vec<Item<TitleChoice>> {
        let (words, pack) = (context.words(), || context.profile.campaign.clone());
        let new_game = Push(Destination::Confirm(Confirmation::NewGame(pack())));
        let items = [
            link(&words.title_custom_levels, Push(Destination::CustomLevels(None))),
            link(&words.browser_heading, Push(Destination::FileBrowser(None))),
            link(&words.editor_heading, Replace(Destination::edit(OpenedLevel::blank()))),
            link(&words.journal_heading, Push(Destination::Journal(pack()))),
            link(&words.title_credits, Push(Destination::show(Slide::Credits(pack())))),
        ];
        let new_game = self.current.is_some().then(|| link(&words.title_new_game, new_game));
        items.into_iter().chain(new_game).collect()
    }

    fn show(&mut self, page: TitlePage) {
        self.page = page;
        self.cursors[TitlePage::Extras as usize] = Cursor::default();
    }

    /// Apart from the menu, whose marker moves, so that it is seldom painted again.
    fn logo_layer(&self, words: &Words) -> Layer {
        let wash = Sprite::at(Pixel::default(), art::TITLE_WASH.frame(0), Ink::Flat(theme::INK));
        let mut layer = Layer::new(wash.rect);
        layer.push(wash);
        let age = Ticks(self.backdrop.world.elapsed().0.saturating_sub(LOGO_DELAY.0));
        layer.push(Sprite::at(LOGO, written(art::LOGO, age), Ink::Glowing));
        Text::plain(&words.title_tagline).draw(&mut layer, TAGLINE, Align::Left, Tone::Accent);
        layer
    }
}

fn link(label: &str, next: Next) -> Item<TitleChoice> {
    Item::labelled(Text::heading(label), TitleChoice::Go(Box::new(next)))
}

impl Screen for TitleScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(MENU_MUSIC)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if action == Action::Back && self.page == TitlePage::Extras {
            context.sound.chime(Chime::Back);
            self.show(TitlePage::Main);
        }
        let menu = self.menu(context);
        match context.pick(&menu, &mut self.cursors[self.page as usize], action)?.choice {
            TitleChoice::Go(next) => return Some(*next),
            TitleChoice::Show(page) => self.show(page),
        }
        None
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
            let mut menu = Layer::new(MENU_AREA);
            self.menu(context).draw(&mut menu, self.cursors[self.page as usize], context.clock);
            layers.extend([self.logo_layer(context.words()), menu]);
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        match self.page {
            TitlePage::Main => Hints(context.selection_hints().into()),
            TitlePage::Extras => context.menu_hints([]),
        }
    }
}
