//! Choosing a level: one chapter at a time, over a view of the level that is pointed at.

use super::shared::scores::starred;
use super::shared::*;
use crate::pack::PackLevel;
use crate::profile::Playthrough;
use crate::sim::Buttons;

pub struct ChaptersScreen {
    levels: Vec<(PackLevel, LoadedLevel)>,
    chapter: usize,
    /// Since the page was turned.
    card_age: Ticks,
    cursor: Cursor,
    previewed: Option<PackLevel>,
    preview: LiveBackdrop,
}

impl ChaptersScreen {
    pub fn new(level: Option<PackLevel>, context: &Context) -> Result<Self, LoadProblem> {
        let pack = &context.profile.campaign;
        let current =
            level.or_else(|| context.profile.progress.current(pack)).unwrap_or(pack.first());
        let load = |level: PackLevel| Ok((level.clone(), LoadedLevel::campaign(level)?));
        Ok(Self {
            levels: pack.levels().map(load).collect::<Result<_, LoadProblem>>()?,
            chapter: current.chapter(),
            card_age: Ticks::ZERO,
            cursor: Cursor::at(current.index_in_chapter()),
            previewed: Some(current.clone()),
            preview: LiveBackdrop::new(LoadedLevel::campaign(current)?.start),
        })
    }

    fn turn_page(&mut self, step: i32, context: &mut Context) {
        let count = context.profile.campaign.chapters().len() as i32;
        self.chapter = (self.chapter as i32 + step).rem_euclid(count) as usize;
        self.card_age = Ticks::ZERO;
        context.sound.chime(Chime::Move);
    }

    /// A locked level's choice is `None`.
    fn dialog(&self, context: &Context) -> Dialog<Option<LoadedLevel>> {
        let (words, progress) = (context.words(), &context.profile.progress);
        let levels = self.levels.iter().filter(|(in_pack, _)| in_pack.chapter() == self.chapter);
        let rows = levels.map(|(in_pack, level)| match progress.is_unlocked(in_pack) {
            true => scores::row(level, Some(level.clone()), context),
            false => Item::new(&context.level_name(level), None)
                .locked()
                .with_help(Text::plain(&words.levels_locked)),
        });
        let heading = format!("←     {}     →", context.chapter_name(self.chapter));
        let menu = Menu::new(rows).with_headings(scores::headings(words));
        Dialog::new(&heading, self.totals(context), menu).fixed_size().docked(Side::Right)
    }

    fn totals(&self, context: &Context) -> Vec<Text> {
        let (words, progress) = (context.words(), &context.profile.progress);
        let wisps = Vec::from_iter(self.levels.iter().flat_map(|(in_pack, level)| {
            progress.record(&in_pack.into()).wisps(level.start.stage())
        }));
        let (found, total) = (wisps.iter().filter(|&&found| found).count(), wisps.len());
        let time = |game: &Playthrough| starred(game.time(), &game.assists);
        let game = format!("{} {}", words.results_game, time(&progress.game));
        let first = format!("{} {found}/{total}     {game}", words.results_wisps);
        let best =
            progress.best_game.iter().map(|it| format!("{} {}", words.results_best_game, time(it)));
        [first].into_iter().chain(best).map(|line| Text::dim(&line)).collect()
    }

    fn selected(&self, context: &Context) -> Option<LoadedLevel> {
        self.dialog(context).menu.selected(self.cursor)?.clone()
    }
}

impl Screen for ChaptersScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(MENU_MUSIC)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        let dialog = self.dialog(context);
        let heading = dialog.heading_rect();
        match action {
            Action::Back => return Some(Next::Pop),
            Action::Secondary => return scores::watch_best(&self.selected(context)?, context),
            Action::Move(Direction::Left) => self.turn_page(-1, context),
            Action::Move(Direction::Right) => self.turn_page(1, context),
            Action::Click(pixel) if heading.contains(pixel) => {
                self.turn_page(if pixel.x < heading.centre().x { -1 } else { 1 }, context);
            }
            _ => {
                if let Some(pick) = context.pick(&dialog.menu, &mut self.cursor, action) {
                    return Some(Next::Replace(Destination::Play(pick.choice?, StartMode::Resume)));
                }
            }
        }
        let level = self.selected(context)?;
        if level.in_pack() != self.previewed.as_ref() {
            self.previewed = level.in_pack().cloned();
            self.preview = LiveBackdrop::new(level.start);
        }
        None
    }

    fn tick(&mut self, _: HeldControls, _: &mut Context) -> Option<Next> {
        self.card_age.count_up();
        self.preview.tick(Buttons::empty());
        None
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.extend(self.preview.layers(frame, context));
        let card = ChapterCard::new(self.chapter, Side::Left, context);
        layers.extend(card.calligraphy_layer(self.card_age));
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }

    fn hints(&self, context: &Context) -> Hints {
        let arrows = [Direction::Left, Direction::Right].map(Action::Move);
        let turn = context.hint(&arrows, &context.words().hint_chapter);
        let watch = self.selected(context).and_then(|it| scores::watch_best_hint(&it, context));
        context.menu_hints([turn].into_iter().chain(watch))
    }
}
