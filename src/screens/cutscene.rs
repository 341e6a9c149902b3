//! The opening, the ending and the credits: a picture, with a few lines at a time under it.

use super::shared::*;
use crate::audio::Tune;
use crate::scene::{Art, Ink, Sprite};

const FADE_TICKS: f32 = 24.0;
/// The part of the pictures that is plain enough to write on.
const PAGE: Rect = Rect { top: 282, bottom: CANVAS.height - 21, ..Rect::CANVAS };

pub struct CutsceneScreen {
    cutscene: Cutscene,
    /// The ending's picture and music are kept from a player who has not reached it.
    shows_ending: bool,
    page: usize,
    shown_for: Ticks,
}

impl CutsceneScreen {
    pub fn new(cutscene: Cutscene, Context { profile, .. }: &Context) -> Self {
        let last =
            profile.campaign.levels().last().map(|it| profile.progress.record(&(&it).into()));
        let shows_ending = match cutscene {
            Cutscene::Opening => false,
            Cutscene::Ending => true,
            Cutscene::Credits => last.is_some_and(|record| record.won || record.skipped),
        };
        Self { cutscene, shows_ending, page: 0, shown_for: Ticks::ZERO }
    }

    fn current_page(&self, words: &'static Words) -> Option<&'static str> {
        let story = match self.cutscene {
            Cutscene::Opening => &words.story_opening,
            Cutscene::Ending => &words.story_ending,
            Cutscene::Credits => &words.story_credits,
        };
        story.split(hud::PAGE_BREAK).nth(self.page)
    }

    fn end(&self, context: &mut Context) -> Next {
        Next::Replace(match self.cutscene {
            Cutscene::Opening => {
                let pack = context.profile.campaign.clone();
                let first = pack.first();
                context.profile.progress.change(move |progress| progress.start_new_game(&pack));
                Destination::Campaign(first, StartMode::Fresh)
            }
            Cutscene::Ending => Destination::Cutscene(Cutscene::Credits),
            Cutscene::Credits => Destination::Title,
        })
    }
}

impl Screen for CutsceneScreen {
    fn presentation(&self) -> Presentation {
        let tune = if self.shows_ending { Tune::Ending } else { Tune::Title };
        Presentation::FullScreen(Music { tune, ..MENU_MUSIC })
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        match action {
            Action::Confirm | Action::Click(_) => self.page += 1,
            Action::Back => return Some(Next::Pop),
            _ => return None,
        }
        self.shown_for = Ticks::ZERO;
        context.sound.chime(Chime::Move);
        self.current_page(context.words()).is_none().then(|| self.end(context))
    }

    fn tick(&mut self, _: HeldControls, _: &mut Context) -> Option<Next> {
        self.shown_for.count_up();
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let art = if self.shows_ending { Art::ENDING } else { Art::OPENING };
        let (mut picture, mut words) = (Layer::new(Rect::CANVAS), Layer::new(PAGE));
        picture.push(Sprite::at(Pixel::default(), art.frame(0), Ink::Glowing));
        if let Some(page) = self.current_page(context.words()) {
            let style = Tone::Plain.faded(self.shown_for.0 as f32 / FADE_TICKS);
            Text::plain(page).draw(&mut words, PAGE.centre(), Align::Centre, style);
        }
        layers.extend([picture, words]);
    }

    fn hints(&self, context: &Context) -> Hints {
        let go_on = context.hint(&[Action::Confirm], &context.words().hint_go_on);
        Hints(vec![go_on, context.back_hint()])
    }
}
