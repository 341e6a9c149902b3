//! The paintings between chapters, and the credits: a picture, with a few lines at a time under it.

use super::shared::*;
use crate::audio::Tune;
use crate::pack::{ChapterRole, Pack, PackInterlude, PackLevel};
use crate::scene::Art;
use crate::ui::{art, dim_overlay};

/// Between the pages of a story.
const PAGE_BREAK: &str = "\n\n";
const FADE_TICKS: f32 = 24.0;
/// The part of the pictures that is plain enough to write on.
const PAGE: Rect = Rect { top: 282, bottom: CANVAS.height - 21, ..Rect::CANVAS };
/// In pixels: the room for three lines of any font.
const WORDS: Size = Size::new(CANVAS.width - 40, 54);
const MOST_LINES: usize = 3;

struct StoryPage {
    picture: Option<Art>,
    tune: Tune,
    words: Text,
}

pub struct SlideshowScreen {
    pages: Vec<StoryPage>,
    then: Option<Box<Destination>>,
    page: usize,
    shown_for: Ticks,
}

impl SlideshowScreen {
    pub fn new(Slideshow { slides, then }: Slideshow, context: &Context) -> Self {
        let pages = slides.iter().flat_map(|slide| pages_of(slide, context)).collect();
        Self { pages, then, page: 0, shown_for: Ticks::ZERO }
    }

    fn end(&self) -> Next {
        self.then.clone().map_or(Next::Pop, |then| Next::Replace(*then))
    }

    fn has_new_picture(&self) -> bool {
        let picture = |page: usize| self.pages.get(page).map(|page| page.picture);
        self.page > 0 && picture(self.page) != picture(self.page - 1)
    }
}

fn pages_of(slide: &Slide, context: &Context) -> Vec<StoryPage> {
    let (interlude, text) = match slide {
        Slide::Interlude(it) => {
            (Some(it.clone()), context.translated(Some(it.text_id.clone()), &it.text))
        }
        Slide::Credits(pack) => (behind_credits(pack, context), credits(pack, context)),
    };
    let picture = |it: &PackInterlude| art::picture(it.picture.as_ref()?, it.chapter.pack.files());
    let picture = interlude.as_ref().and_then(picture);
    let tune = if interlude.as_ref().is_some_and(is_ending) { Tune::Ending } else { Tune::Title };
    let fitted = text.split(PAGE_BREAK).map(Text::plain).flat_map(|page| {
        let wrapped = page.clone().wrapped(WORDS.width);
        if wrapped.line_count() <= MOST_LINES { vec![wrapped] } else { page.pages(WORDS) }
    });
    fitted.map(|words| StoryPage { picture, tune, words }).collect()
}

fn is_ending(interlude: &PackInterlude) -> bool {
    interlude.chapter.role() == ChapterRole::Epilogue
        || interlude.follows.as_ref().is_some_and(PackLevel::ends_story)
}

/// The ending's picture and music are kept from a player who has not reached it.
fn behind_credits(pack: &Pack, context: &Context) -> Option<PackInterlude> {
    let ending = pack.interludes().find(is_ending);
    ending.filter(|it| context.profile.progress.has_seen(it)).or(pack.interludes().next())
}

fn credits(pack: &Pack, context: &Context) -> String {
    let words = context.words();
    if pack.is_campaign() {
        return words.story_credits.clone();
    }
    let by = pack.author().map(|author| words.format(Msg::PackBy { author: &author }));
    format!(
        "{}\n{}{PAGE_BREAK}{}",
        context.pack_name(pack),
        by.unwrap_or_default(),
        words.pack_thanks
    )
}

impl Screen for SlideshowScreen {
    fn presentation(&self) -> Presentation {
        let tune = self.pages.get(self.page).map_or(Tune::Title, |page| page.tune);
        Presentation::FullScreen(Music { tune, ..MENU_MUSIC })
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        self.page = match action {
            Action::Confirm | Action::Click(_) if self.page + 1 < self.pages.len() => self.page + 1,
            Action::Confirm | Action::Click(_) | Action::Back => return Some(self.end()),
            Action::Move(Direction::Left) => self.page.checked_sub(1)?,
            _ => return None,
        };
        self.shown_for = Ticks::ZERO;
        context.sound.chime(Chime::Move);
        None
    }

    fn tick(&mut self, _: HeldControls, _: &mut Context) -> Option<Next> {
        self.shown_for.count_up();
        self.pages.is_empty().then(|| self.end())
    }

    fn draw(&mut self, _: FrameInfo, _: &Context, layers: &mut Vec<Layer>) {
        let Some(page) = self.pages.get(self.page) else { return };
        let opacity = self.shown_for.0 as f32 / FADE_TICKS;
        layers.push(painting_layer(page.picture));
        if self.has_new_picture() && opacity < 1.0 {
            layers.push(dim_overlay(1.0 - opacity));
        }
        if page.picture.is_some_and(|it| art::PAINTINGS.iter().all(|own| own.1 != it)) {
            // The game's own paintings are dark there already.
            let mut band = Layer::new(Rect { bottom: CANVAS.height, ..PAGE });
            band.fill(band.area, theme::INK.faded(0.75));
            layers.push(band);
        }
        let mut words = Layer::new(PAGE);
        page.words.draw(&mut words, PAGE.centre(), Align::Centre, Tone::Plain.faded(opacity));
        layers.push(words);
    }

    fn hints(&self, context: &Context) -> Hints {
        let words = context.words();
        let leave = if self.then.is_some() { &words.hint_skip } else { &words.hint_back };
        let go_on = context.hint(&[Action::Confirm], &words.hint_go_on);
        Hints(vec![go_on, context.hint(&[Action::Back], leave)])
    }
}
