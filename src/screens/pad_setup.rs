//! Setting up a pad by pressing each of its buttons in turn.

use super::shared::*;
use crate::input::{PadInput, SetupPrompt, SetupRequest};
use crate::ui::pad_diagram;

/// With no answer for this long it gives up, since the pad itself cannot cancel.
const PATIENCE: Ticks = Ticks(20 * TICKS_PER_SECOND);
/// Blank lines, over which the pad is drawn.
const DIAGRAM_SPACE: &str = "\n\n\n\n\n\n";
/// From the heading to the middle of the pad, in pixels.
const DIAGRAM_DROP: i32 = 46;

#[derive(Clone, Copy)]
enum SetupChoice {
    Skip,
    Cancel,
}

pub struct PadSetupScreen {
    cursor: Cursor,
    prompt: Option<SetupPrompt>,
    unanswered_for: Ticks,
}

impl PadSetupScreen {
    pub fn new(context: &mut Context) -> Self {
        context.pad_setup.requests.push(SetupRequest::Start);
        Self { cursor: Cursor::default(), prompt: None, unanswered_for: Ticks::ZERO }
    }

    fn dialog(&self, words: &Words) -> Dialog<SetupChoice> {
        let (input, step) = self.prompt.map_or((PadInput::South, 1), |it| (it.input, it.step));
        let ask = Msg::PadSetupAsk {
            input: &place(input, words),
            step: &step,
            steps: &SetupPrompt::STEPS,
        };
        let can_skip = self.prompt.is_some_and(|prompt| prompt.can_skip);
        let note = match self.prompt.and_then(|prompt| prompt.repeated) {
            Some(other) => {
                Text::plain(&words.format(Msg::PadSetupRepeated { input: &place(other, words) }))
                    .toned(Tone::Danger)
            }
            None if can_skip => Text::dim(&words.pad_setup_how_to_skip),
            None => Text::dim(&words.pad_setup_why),
        };
        let skip = Item::new(&words.pad_setup_skip, SetupChoice::Skip);
        let cancel = Item::new(&words.editor_cancel, SetupChoice::Cancel);
        let menu = Menu::new([if can_skip { skip } else { skip.locked() }, cancel]);
        let body = [Text::plain(DIAGRAM_SPACE), Text::plain(&words.format(ask)), note];
        Dialog::new(&words.pad_setup_heading, body, menu).fixed_size()
    }
}

/// By where it is, since nothing is known of its label.
fn place(input: PadInput, words: &Words) -> &str {
    match input {
        PadInput::South => &words.pad_south,
        PadInput::East => &words.pad_east,
        PadInput::West => &words.pad_west,
        PadInput::North => &words.pad_north,
        PadInput::LeftBumper => &words.pad_left_bumper,
        PadInput::RightBumper => &words.pad_right_bumper,
        PadInput::LeftTrigger => &words.pad_left_trigger,
        PadInput::RightTrigger => &words.pad_right_trigger,
        PadInput::Select => &words.pad_select,
        PadInput::Start => &words.pad_start,
        PadInput::Up => &words.pad_up,
        PadInput::Right => &words.pad_right,
        PadInput::Down => &words.pad_down,
        PadInput::Left => &words.pad_left,
        PadInput::StickUp => &words.pad_stick_up,
        PadInput::StickRight => &words.pad_stick_right,
        PadInput::StickDown => &words.pad_stick_down,
        PadInput::StickLeft => &words.pad_stick_left,
    }
}

impl Screen for PadSetupScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if matches!(action, Action::Back | Action::FocusLost) {
            return Some(Next::Pop);
        }
        match context.pick(&self.dialog(context.words()).menu, &mut self.cursor, action)?.choice {
            SetupChoice::Skip => context.pad_setup.requests.push(SetupRequest::Skip),
            SetupChoice::Cancel => return Some(Next::Pop),
        }
        None
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        let (prompt, is_settled) =
            (context.pad_setup.prompt, context.pad_setup.requests.is_empty());
        self.unanswered_for.count_up();
        if let Some(new) = prompt.filter(|_| prompt != self.prompt) {
            context.sound.chime(if new.repeated.is_some() { Chime::Refuse } else { Chime::Move });
            (self.prompt, self.unanswered_for) = (prompt, Ticks::ZERO);
        }
        (prompt.is_none() && is_settled || self.unanswered_for > PATIENCE).then_some(Next::Pop)
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let dialog = self.dialog(context.words());
        let (mut layer, heading) =
            (dialog.layer(self.cursor, context.clock), dialog.heading_rect());
        let centre = Pixel::new(heading.centre().x, heading.bottom + DIAGRAM_DROP);
        pad_diagram(&mut layer, centre, self.prompt.map(|prompt| prompt.input));
        layers.push(layer);
    }

    fn close(&mut self, context: &mut Context) {
        context.pad_setup.requests.push(SetupRequest::Cancel);
    }
}
