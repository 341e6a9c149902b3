//! The options, and the assists.

use super::shared::*;
use crate::input::Device;
use crate::level::Direction;
use crate::pack::PackLevel;
use crate::profile::{Percent, Settings};
use crate::ui::{Glyph, Language};

/// In percentage points.
const STEP: i32 = 10;

pub enum OptionsPage {
    General,
    /// With the level that may be skipped.
    Assists(Option<PackLevel>),
}

#[derive(Clone)]
enum OptionChoice {
    Language,
    /// With the value that it has now, and the least that it may have.
    Amount(Percent, Percent, fn(&mut Settings, Percent)),
    Switch(bool, fn(&mut Settings, bool)),
    Controls(Device),
    Assists,
    Skip(PackLevel),
}

pub struct OptionsScreen {
    page: OptionsPage,
    cursor: Cursor,
}

impl OptionsScreen {
    pub fn new(page: OptionsPage) -> Self {
        Self { page, cursor: Cursor::default() }
    }

    fn dialog(&self, context: &Context) -> Dialog<OptionChoice> {
        let words = context.words();
        match &self.page {
            OptionsPage::General => {
                Dialog::new(Text::plain(&words.title.options), [], general(context))
            }
            OptionsPage::Assists(level) => {
                let welcome = Text::plain(&words.assists.welcome);
                Dialog::new(
                    Text::plain(&words.options.assists),
                    [welcome],
                    assists(level.clone(), context),
                )
            }
        }
    }
}

fn general(context: &Context) -> Menu<OptionChoice> {
    let (words, now) = (&context.words().options, context.settings());
    let language =
        context.chosen_language().map_or(&words.system, |chosen| &chosen.words().language);
    let switch = |label, is_on, set| switch(label, is_on, set, context);
    Menu::new([
        Item::new(&words.language, OptionChoice::Language).stepper(Text::plain(language)),
        amount(&words.music, now.music, Percent::NONE, |all, to| all.music = to),
        amount(&words.effects, now.effects, Percent::NONE, |all, to| all.effects = to),
        switch(&words.fullscreen, now.fullscreen, |all, to| all.fullscreen = to),
        switch(&words.level_timer, now.level_timer, |all, to| all.level_timer = to),
        switch(&words.game_timer, now.game_timer, |all, to| all.game_timer = to),
        switch(&words.race_best, now.race_best, |all, to| all.race_best = to),
        Item::new(&words.keyboard, OptionChoice::Controls(Device::Keyboard)),
        Item::new(&words.pad, OptionChoice::Controls(Device::Pad)),
        Item::new(&words.assists, OptionChoice::Assists),
    ])
}

fn assists(level: Option<PackLevel>, context: &Context) -> Menu<OptionChoice> {
    let (words, now) = (&context.words().assists, context.settings());
    let help = |text: &str| Text::with_keys(text, context.prompts());
    let switch = |label, is_on, set| switch(label, is_on, set, context);
    let items = [
        amount(&words.slow, now.game_speed(), Percent::HALF, |all, to| all.speed = to)
            .with_help(help(&words.slow_help)),
        switch(&words.invulnerable, now.invulnerable, |all, to| all.invulnerable = to)
            .with_help(help(&words.invulnerable_help)),
        switch(&words.rewind, now.rewind, |all, to| all.rewind = to)
            .with_help(help(&words.rewind_help)),
        switch(&words.float_toggle, now.float_toggle, |all, to| all.float_toggle = to)
            .with_help(help(&words.float_toggle_help)),
        switch(&words.shake, !now.no_shake, |all, to| all.no_shake = !to),
        switch(&words.less_flashing, now.less_flashing, |all, to| all.less_flashing = to)
            .with_help(help(&words.less_flashing_help)),
        switch(&words.high_contrast, now.high_contrast, |all, to| all.high_contrast = to)
            .with_help(help(&words.high_contrast_help)),
    ];
    let skip = level.map(|level| {
        Item::new(&words.skip, OptionChoice::Skip(level)).with_help(help(&words.skip_help))
    });
    Menu::new(items.into_iter().chain(skip))
}

fn switch(
    label: &str,
    is_on: bool,
    set: fn(&mut Settings, bool),
    context: &Context,
) -> Item<OptionChoice> {
    Item::new(label, OptionChoice::Switch(is_on, set)).switch(is_on, context.words())
}

fn amount(
    label: &str,
    now: Percent,
    least: Percent,
    set: fn(&mut Settings, Percent),
) -> Item<OptionChoice> {
    Item::new(label, OptionChoice::Amount(now, least, set))
        .stepper(Text::plain(&now.to_string()).after([Glyph::Meter(now)]))
}

fn next_language(now: Option<Language>, side: Side) -> Option<Language> {
    let ring = Vec::from_iter([None].into_iter().chain(Language::ALL.map(Some)));
    side.next_of(&ring, |&language| language == now).flatten()
}

impl Screen for OptionsScreen {
    fn presentation(&self) -> Presentation {
        Presentation::Overlay
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if action == Action::Back {
            return Some(Next::Pop);
        }
        let Pick { choice, side } =
            context.pick(&self.dialog(context).menu, &mut self.cursor, action)?;
        match choice {
            OptionChoice::Language => {
                let tag = next_language(context.chosen_language(), side).map(Language::tag);
                context.change_settings(move |all| all.language = tag.map(str::to_owned));
            }
            OptionChoice::Amount(now, least, set) => {
                context
                    .change_settings(move |all| set(all, now.plus(STEP * side.sign()).max(least)));
            }
            OptionChoice::Switch(is_on, set) => {
                context.change_settings(move |all| set(all, !is_on))
            }
            OptionChoice::Controls(device) => {
                return Some(Next::Push(Destination::Controls(device)));
            }
            OptionChoice::Assists => return Some(Next::Push(Destination::Assists(None))),
            OptionChoice::Skip(level) => {
                let next = Destination::after(&level);
                context.profile.progress.change(move |progress| progress.skip(&level));
                return Some(Next::Replace(next));
            }
        }
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }

    fn hints(&self, context: &Context) -> Hints {
        let turns = [Direction::Left, Direction::Right].map(Action::Move);
        context.menu_hints([context.hint(&turns, &context.words().hint.change)])
    }
}
