//! The options, and the assists.

use super::shared::*;
use crate::pack::PackLevel;
use crate::profile::{Percent, Settings};
use crate::ui::Language;

/// In percentage points.
const STEP: i32 = 10;

pub enum OptionsPage {
    General,
    /// With the level that may be skipped.
    Assists(Option<PackLevel>),
}

type Setter<T> = fn(&mut Settings, T);

#[derive(Clone)]
enum OptionItem {
    Language,
    /// With the value that it has now, and the least that it may have.
    Amount(Percent, Percent, Setter<Percent>),
    Switch(bool, Setter<bool>),
    Open(Box<Destination>),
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

    fn dialog(&self, context: &Context) -> Dialog<OptionItem> {
        let words = context.words();
        let OptionsPage::Assists(level) = &self.page else {
            return Dialog::new(&words.title_options, [], general(context));
        };
        let welcome = Text::plain(&words.assist_welcome);
        Dialog::new(&words.option_assists, [welcome], assists(level.clone(), context))
    }
}

fn general(context: &Context) -> Menu<OptionItem> {
    let (words, now) = (context.words(), context.settings());
    let language =
        context.chosen_language().map_or(&words.option_system, |it| &it.words().language);
    let link = |label, page| Item::new(label, OptionItem::Open(Box::new(page)));
    let switch = |label, is_on, set| switch(label, is_on, set, context);
    Menu::new([
        Item::new(&words.option_language, OptionItem::Language).stepper(Text::plain(language)),
        amount(&words.option_music, now.music, Percent::NONE, |all, to| all.music = to),
        amount(&words.option_effects, now.effects, Percent::NONE, |all, to| all.effects = to),
        switch(&words.option_fullscreen, now.fullscreen, |all, to| all.fullscreen = to),
        switch(&words.option_whole_scaling, now.whole_scaling, |all, to| all.whole_scaling = to),
        switch(&words.option_level_timer, now.level_timer, |all, to| all.level_timer = to),
        switch(&words.option_game_timer, now.game_timer, |all, to| all.game_timer = to),
        switch(&words.option_race_best, now.race_best, |all, to| all.race_best = to),
        link(&words.option_keyboard, Destination::Controls(Device::Keyboard)),
        link(&words.option_pad, Destination::Controls(Device::Pad)),
        link(&words.option_assists, Destination::Assists(None)),
    ])
}

fn assists(level: Option<PackLevel>, context: &Context) -> Menu<OptionItem> {
    let (words, now) = (context.words(), context.settings());
    let help = |text: &str| Text::with_keys(text, context.prompts());
    let switch = |label, is_on, set| switch(label, is_on, set, context);
    let items = [
        amount(&words.assist_slow, now.game_speed(), Percent::HALF, |all, to| all.speed = to)
            .with_help(help(&words.assist_slow_help)),
        switch(&words.assist_invulnerable, now.invulnerable, |all, to| all.invulnerable = to)
            .with_help(help(&words.assist_invulnerable_help)),
        switch(&words.assist_rewind, now.rewind, |all, to| all.rewind = to)
            .with_help(help(&words.assist_rewind_help)),
        switch(&words.assist_float_toggle, now.float_toggle, |all, to| all.float_toggle = to)
            .with_help(help(&words.assist_float_toggle_help)),
        switch(&words.assist_shake, !now.no_shake, |all, to| all.no_shake = !to),
        switch(&words.assist_less_flashing, now.less_flashing, |all, to| all.less_flashing = to)
            .with_help(help(&words.assist_less_flashing_help)),
        switch(&words.assist_high_contrast, now.high_contrast, |all, to| all.high_contrast = to)
            .with_help(help(&words.assist_high_contrast_help)),
    ];
    let skip = level.map(|level| {
        Item::new(&words.assist_skip, OptionItem::Skip(level))
            .with_help(help(&words.assist_skip_help))
    });
    Menu::new(items.into_iter().chain(skip))
}

fn switch(label: &str, is_on: bool, set: Setter<bool>, context: &Context) -> Item<OptionItem> {
    Item::new(label, OptionItem::Switch(is_on, set)).switch(is_on, context.words())
}

fn amount(label: &str, now: Percent, least: Percent, set: Setter<Percent>) -> Item<OptionItem> {
    Item::new(label, OptionItem::Amount(now, least, set))
        .stepper(Text::plain(&now.to_string()).after([Glyph::Meter(now)]))
}

fn next_language(now: Option<Language>, side: Side) -> Option<Language> {
    let ring = Vec::from_iter([None].into_iter().chain(Language::all().map(Some)));
    side.next_of(&ring, |&language| language == now).flatten()
}

impl Screen for OptionsScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if action == Action::Back {
            return Some(Next::Pop);
        }
        let Pick { choice, side } =
            context.pick(&self.dialog(context).menu, &mut self.cursor, action)?;
        match choice {
            OptionItem::Language => {
                let tag = next_language(context.chosen_language(), side).map(Language::tag);
                context.change_settings(move |all| all.language = tag.map(str::to_owned));
            }
            OptionItem::Amount(now, least, set) => {
                let value = now.plus(STEP * side.sign()).max(least);
                context.change_settings(move |all| set(all, value));
            }
            OptionItem::Switch(is_on, set) => context.change_settings(move |all| set(all, !is_on)),
            OptionItem::Open(page) => return Some(Next::Push(*page)),
            OptionItem::Skip(level) => return Some(Next::Replace(Destination::Skip(level))),
        }
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }

    fn hints(&self, context: &Context) -> Hints {
        let arrows = [Direction::Left, Direction::Right].map(Action::Move);
        context.menu_hints([context.hint(&arrows, &context.words().hint_change)])
    }
}
