//! The panel in which the text of a sign, a character or a cue is written, under its preview.

use super::speech_lines::SpeechLines;
use super::speech_list::SpeechList;
use crate::editor::{Document, EntityKey, change_properties};
use crate::input::Control;
use crate::level::limits::MAX_TEXT;
use crate::level::setting::TEXT;
use crate::level::{Typo, Value};
use crate::screens::shared::prompt::{Closing, FINISH, Footer, length_warning};
use crate::screens::shared::*;
use crate::ui::theme::Backing;
use crate::ui::{BUTTON_HEIGHT, ButtonRow};

// In pixels.
const WIDTH: i32 = 540;
const GAP: i32 = 5;
const SIGN_ROWS: usize = 4;

pub struct WritingPanel {
    entity: EntityKey,
    body: WritingBody,
    /// The body's text before any change. It may be written otherwise in the level.
    original: Option<String>,
    footer: Footer,
}

enum WritingBody {
    Sign(TextField),
    Speech(SpeechList),
}

impl WritingPanel {
    pub fn new(document: &Document, entity: EntityKey) -> Option<Self> {
        let (level, Kind::Entity(kind)) = (document.level(), entity.kind) else { return None };
        let properties = &entity.get(level)?.brush.properties;
        let text = properties.text(TEXT).unwrap_or_default();
        let body = match kind.mechanic(properties).speaker() {
            Some(owner) => {
                WritingBody::Speech(SpeechList::new(SpeechLines::new(owner, text), WIDTH))
            }
            None => WritingBody::Sign(TextField::multi_line(text, SIGN_ROWS).with_width(WIDTH)),
        };
        Some(Self { entity, original: body.text(), body, footer: Footer::new(FINISH) })
    }

    /// Gives the entity its text. One that has not been changed stays as its author wrote it.
    pub fn apply(&self, document: &mut Document) {
        if self.is_changed() {
            let text = self.body.text().map(Value::Text);
            change_properties(document, self.entity, |properties| properties.set(TEXT, text));
        }
    }

    pub fn handle(&mut self, action: Action, context: &mut Context) -> Option<Closing> {
        let area = self.dialog(context.words()).content();
        let action = self.footer.translate(action, area, context);
        let key =
            if let Action::Click(at) = action { key_buttons(area, context).at(at) } else { None };
        let key = key.map(|control| format!("{{{}}}", control.name()));
        let is_taken = match (&mut self.body, key) {
            (WritingBody::Sign(field), Some(key)) => {
                field.insert(&key);
                true
            }
            (WritingBody::Speech(list), Some(key)) => {
                list.lines.insert(&key);
                true
            }
            (WritingBody::Sign(field), None) => {
                field.handle_at(action, area.corner(), &mut context.clipboard)
            }
            (WritingBody::Speech(list), None) => list.handle(action, area.corner(), context),
        };
        if is_taken { None } else { self.footer.closing(action, self.is_changed(), context) }
    }

    pub fn layers(&self, context: &Context) -> Vec<Layer> {
        let dialog = self.dialog(context.words());
        let (mut layer, area) = (dialog.layer(Cursor::default(), context.clock), dialog.content());
        let (focus, pointer) = (self.footer.focus(context), self.footer.pointer);
        let above = Rect { bottom: dialog.rect().top, ..Rect::CANVAS };
        let mut layers = match &self.body {
            WritingBody::Sign(field) => {
                field.draw(&mut layer, area.corner(), Backing::Paper, focus);
                Vec::from_iter(field.value().map(|text| sign_preview(&text, above, context)))
            }
            WritingBody::Speech(list) => {
                list.draw(&mut layer, area.corner(), focus, pointer, context);
                speech_preview(&list.lines, above, context)
            }
        };
        let keys = key_buttons(area, context);
        keys.draw(&mut layer, pointer);
        let anchor = Pixel::new(area.left, keys.corner.y + BUTTON_HEIGHT / 2);
        let label = Text::plain(&context.words().typing_insert_key);
        label.draw(&mut layer, anchor, Align::Left, Tone::Dim.on(Backing::Paper));
        self.footer.draw(&mut layer, area, self.note(context), context);
        layers.push(layer);
        layers
    }

    fn is_changed(&self) -> bool {
        self.body.text() != self.original
    }

    fn dialog(&self, words: &Words) -> Dialog<()> {
        let (heading, height) = match &self.body {
            WritingBody::Sign(field) => (&words.editor_ask_sign, field.size().height),
            WritingBody::Speech(list) if list.is_choosing_speaker() => {
                (&words.typing_ask_speaker, SpeechList::HEIGHT)
            }
            WritingBody::Speech(_) => (&words.editor_ask_speech, SpeechList::HEIGHT),
        };
        let height = height + GAP + BUTTON_HEIGHT + Footer::SIZE.height;
        Dialog::holding(heading, None, Size::new(WIDTH, height)).at_bottom()
    }

    /// What is wrong, or else how near the limit it is, or else the keys that have no button.
    fn note(&self, context: &Context) -> Option<Text> {
        let (words, text) = (context.words(), self.body.text().unwrap_or_default());
        let (too_long, typo, keys) = match &self.body {
            WritingBody::Sign(_) => {
                let count = SignDisplay::lines_shown_if_cut(&text, context);
                (count.map(|count| Msg::TypingSignTooLong { count }), Typo::in_sign(&text), None)
            }
            WritingBody::Speech(list) => {
                let refusal = Msg::TypingSpeechTooLong { count: MAX_TEXT };
                let keys = SpeechList::key_help(context);
                (list.lines.was_refused().then_some(refusal), Typo::in_speech(&text), Some(keys))
            }
        };
        let typo = typo.as_ref().map(|typo| match typo {
            Typo::Speaker(typed, _) => Msg::TypingNotASpeaker { typed },
            Typo::Key(typed, _) => Msg::TypingNotAKey { typed },
        });
        let problem =
            too_long.or(typo).map(|it| Text::plain(&words.format(it)).toned(Tone::Danger));
        problem.or(length_warning(text.chars().count(), MAX_TEXT)).or(keys)
    }
}

impl WritingBody {
    fn text(&self) -> Option<String> {
        match self {
            Self::Sign(field) => field.value(),
            Self::Speech(list) => Some(list.lines.text()).filter(|text| !text.is_empty()),
        }
    }
}

/// Above the footer, and after their label. Rewind is left out, as only an assist has it.
fn key_buttons(area: Rect, context: &Context) -> ButtonRow<Control> {
    let words = context.words();
    let buttons = [
        (&words.typing_key_left, Control::Left),
        (&words.typing_key_right, Control::Right),
        (&words.typing_key_jump, Control::Jump),
        (&words.typing_key_down, Control::Down),
        (&words.typing_key_use, Control::Use),
        (&words.typing_key_look, Control::Look),
        (&words.typing_key_restart, Control::Restart),
    ];
    let left = area.left + Text::plain(&words.typing_insert_key).size().width + GAP;
    let row = Rect { left, top: area.bottom - Footer::SIZE.height - BUTTON_HEIGHT, ..area };
    ButtonRow::new(buttons.map(|(label, control)| (Text::plain(label), control)))
        .aligned(row, Align::Left)
}

/// One that is too tall for its room goes behind the dialog.
fn sign_preview(text: &str, room: Rect, context: &Context) -> Layer {
    let mut layer = SignDisplay::preview(text, context);
    let corner = Rect::around(room.centre(), layer.area.size()).corner();
    layer.position = Pixel::new(corner.x, corner.y.max(room.top)).into();
    layer
}

fn speech_preview(lines: &SpeechLines, room: Rect, context: &Context) -> Vec<Layer> {
    let (words, caret) = (context.words(), lines.field().selection().end);
    let Some(preview) = Story::preview(lines.all(), lines.current(), caret, context) else {
        return Vec::new();
    };
    let seconds = preview.duration.0.div_ceil(TICKS_PER_SECOND) as usize;
    let captions = [
        (
            Msg::TypingPage { page: &preview.page, count: preview.pages },
            room.left + 2 * GAP,
            Align::Left,
        ),
        (Msg::TypingReadingTime { count: seconds }, room.right - 2 * GAP, Align::Right),
    ];
    let mut layer = Layer::new(room);
    for (caption, x, align) in captions {
        let anchor = Pixel::new(x, room.centre().y + GAP);
        Text::plain(&words.format(caption)).draw(&mut layer, anchor, align, Tone::Plain);
    }
    let corner = Rect::around(room.centre(), preview.scroll.size()).corner();
    preview.scroll.layers(corner).into_iter().chain([layer]).collect()
}
