//! A player's pack's own title screen, over the level that it goes on from.

use std::path::Path;

use super::shared::Next::{Pop, Push, Replace};
use super::shared::*;
use crate::pack::{Pack, PackLevel};
use crate::scene::{Backdrop, View};
use crate::session::{PackSummary, Tally, is_own_zip};
use crate::sim::Buttons;

pub struct PackCoverScreen {
    summary: PackSummary,
    /// Where a returning player goes on from.
    current: Option<PackLevel>,
    /// Of that level or the first, as it is written.
    level_name: String,
    /// `None` if that level does not open.
    backdrop: Option<LiveBackdrop>,
    /// Away from the ghost.
    side: Side,
    /// Whether it can be taken off the list without moving its folder.
    is_removable: bool,
    cursor: Cursor,
}

impl PackCoverScreen {
    pub fn new(pack: &Pack, context: &Context) -> Self {
        let Context { profile, .. } = context;
        let (summary, current) = (context.summary(pack), profile.progress.current(pack));
        summary.read_ahead();
        let shown = current.clone().unwrap_or(pack.first());
        let world = LoadedLevel::of_pack(shown.clone()).ok().map(|level| level.start);
        let name = world.as_ref().and_then(|it| it.level().name.as_deref()).unwrap_or(shown.id());
        let ghost = world.as_ref().map(|world| ghost_on_canvas(world, &View::new(world)));
        let is_on_the_right = ghost.is_some_and(|it| it.left > CANVAS.width / 2);
        let is_removable = |path: &Path| {
            is_own_zip(path, &profile.home) || profile.progress.pack_folders().any(|it| it == path)
        };
        Self {
            level_name: name.to_owned(),
            side: if is_on_the_right { Side::Left } else { Side::Right },
            backdrop: world.map(LiveBackdrop::new),
            is_removable: pack.path().is_some_and(is_removable),
            cursor: Cursor::default(),
            summary,
            current,
        }
    }

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let (words, pack) = (context.words(), self.summary.pack());
        let by = pack.author().map(|author| words.format(Msg::PackBy { author: &author }));
        let won = match self.summary.is_read() {
            true => {
                let levels = pack.levels().map(|level| (&level).into());
                format!(
                    "{} {}",
                    words.journal_levels,
                    Tally::won(levels, &context.profile.progress)
                )
            }
            false => words.pack_reading.clone(),
        };
        let lines = by.into_iter().chain([won]).map(|it| Text::dim(&it).fitted(CANVAS.width / 2));
        Dialog::new(&context.pack_name(pack), lines, self.menu(context)).docked(self.side)
    }

    fn menu(&self, context: &Context) -> Menu<Next> {
        let (words, pack) = (context.words(), self.summary.pack());
        let play = match &self.current {
            Some(level) => {
                let resume = Replace(Destination::PackLevel(level.clone(), StartMode::Resume));
                let name = Text::plain(&context.pack_level_name(level, &self.level_name));
                Item::new(&words.title_resume, resume).with_help(name.fitted(CANVAS.width / 3))
            }
            None => Item::new(&words.title_play, Replace(Destination::start_of(pack))),
        };
        let once_read = |label, destination| match self.summary.is_read() {
            true => Item::new(label, Push(destination)),
            false => Item::new(label, Pop).locked(),
        };
        let confirm =
            |label, confirmation| Item::new(label, Push(Destination::Confirm(confirmation)));
        let count = pack.levels().filter(|level| context.profile.progress.is_new(level)).count();
        let news = (count > 0).then(|| words.format(Msg::TitleNewLevels { count }));
        let edit = match pack.path().filter(|path| path.is_dir()) {
            Some(folder) => Item::new(&words.pack_edit, Replace(Destination::edit_pack(folder))),
            None => Item::new(&words.share_edit, Replace(Destination::CopyPack(pack.clone()))),
        };
        let map = Destination::WorldMap(self.current.clone().unwrap_or(pack.first()));
        let items = [
            Some(play),
            Some(
                once_read(&words.title_levels, map)
                    .with_help(Text::plain(&news.unwrap_or_default())),
            ),
            Some(once_read(&words.journal_heading, Destination::Journal(pack.clone()))),
            self.current
                .is_some()
                .then(|| confirm(&words.title_new_game, Confirmation::NewGame(pack.clone()))),
            Some(edit),
            self.is_removable
                .then(|| confirm(&words.pack_remove, Confirmation::Uninstall(pack.clone()))),
            Some(Item::new(&words.show_me_back, Pop)),
        ];
        Menu::new(items.into_iter().flatten())
    }
}

impl Screen for PackCoverScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(MENU_MUSIC)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if action == Action::Back {
            return Some(Pop);
        }
        Some(context.pick(&self.dialog(context).menu, &mut self.cursor, action)?.choice)
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        self.tick_covered(context);
        None
    }

    fn tick_covered(&mut self, _: &mut Context) {
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.tick(Buttons::empty());
        }
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        match &mut self.backdrop {
            Some(backdrop) => layers.extend(backdrop.layers(frame, context)),
            None => layers.push(Backdrop::of_menus()),
        }
        if !frame.covered {
            layers.push(self.dialog(context).layer(self.cursor, context.clock));
        }
    }
}
