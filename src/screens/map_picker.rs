//! Choosing a map's level, solid layers, start and exit, beside a picture of what that makes.

mod preview;

use self::preview::MapPreview;
use super::shared::*;
use crate::import::{Candidate, Marker};
use crate::scene::Backdrop;
use crate::session::{MapNote, MapSetup};
use crate::ui::panel;

// All in pixels.
const MARGIN: i32 = 12;
const WIDEST_NAME: i32 = 130;
const NOTE_WIDTH: i32 = 210;
const PIN: Size = Size::new(9, 9);

#[derive(Clone)]
enum MapChoice {
    Play,
    Level,
    Place(Marker),
    AutomaticExit,
    Layer(String),
    Reset,
}

pub struct MapPickerScreen {
    setup: MapSetup,
    preview: Option<MapPreview>,
    cursor: Cursor,
    /// The marker that is being moved, and the cell that is pointed at.
    placing: Option<(Marker, Cell)>,
}

impl MapPickerScreen {
    pub fn new(request: LoadRequest, context: &Context) -> Self {
        let setup = MapSetup::new(request, &context.profile);
        let preview = setup.level.as_ref().ok().map(MapPreview::new);
        Self { setup, preview, cursor: Cursor::default(), placing: None }
    }

    fn refresh(&mut self) {
        self.preview = self.setup.level.as_ref().ok().map(MapPreview::new);
    }

    fn cell_of(&self, marker: Marker) -> Option<Cell> {
        let moving = self.placing.filter(|placing| placing.0 == marker);
        moving.map(|placing| placing.1).or_else(|| self.setup.cell_of(marker))
    }

    fn dialog(&self, context: &Context) -> Dialog<MapChoice> {
        let (words, setup) = (context.words(), &self.setup);
        let if_loaded = |item: Item<_>| if setup.level.is_ok() { item } else { item.locked() };
        let mut items = vec![if_loaded(Item::new(&words.title_play, MapChoice::Play))];
        if let Some(level) = setup.level_name().filter(|_| setup.report.levels.len() > 1) {
            let item = Item::new(&words.button_level, MapChoice::Level);
            let name = |width| Text::plain(level).fitted(width);
            items.push(item.stepper(name(90)).with_help(name(NOTE_WIDTH)));
        }
        for marker in [Marker::Start, Marker::Exit] {
            let place = match self.cell_of(marker) {
                _ if marker == Marker::Exit && setup.is_searching() => Text::dim("..."),
                Some(cell) => Text::plain(&cell.to_string()),
                None => Text::dim(&words.map_none),
            };
            items.push(if_loaded(
                Item::new(name(marker, words), MapChoice::Place(marker)).with_cells([place]),
            ));
        }
        items.push(
            Item::new(&words.map_farthest, MapChoice::AutomaticExit)
                .switch(setup.is_exit_automatic(), words),
        );
        for Candidate { name, note } in &setup.report.candidates {
            let label = Text::plain(&format!("{name} {note}")).fitted(WIDEST_NAME);
            let solid = if setup.is_solid(name) {
                Text::plain(&words.map_solid)
            } else {
                Text::dim(&words.map_open)
            };
            items.push(Item::labelled(label, MapChoice::Layer(name.clone())).stepper(solid));
        }
        if setup.has_choices() {
            items.push(Item::new(&words.map_automatic, MapChoice::Reset));
        }
        let note = match setup.note() {
            Some(MapNote::WalledIn) => Text::plain(&words.map_walled_in).toned(Tone::Danger),
            Some(MapNote::ExitNotReached) => {
                Text::plain(&words.map_not_reached).toned(Tone::Danger)
            }
            Some(MapNote::DoubtfulGround) => Text::plain(&words.map_doubt).toned(Tone::Danger),
            Some(MapNote::ExitMoved) => Text::plain(&words.map_exit_moved),
            Some(MapNote::StartMoved) => Text::plain(&words.map_start_moved),
            None => Text::dim(&words.map_ask),
        };
        Dialog::new(&words.map_heading, [note.wrapped(NOTE_WIDTH)], Menu::new(items))
            .docked(Side::Right)
    }

    fn room(&self, context: &Context) -> Rect {
        let right = self.dialog(context).rect().left - MARGIN;
        Rect { left: MARGIN, top: MARGIN, right, bottom: CANVAS.height - 3 * MARGIN }
    }

    fn choose(
        &mut self,
        Pick { choice, side }: Pick<MapChoice>,
        context: &mut Context,
    ) -> Option<Next> {
        let setup = &mut self.setup;
        match choice {
            MapChoice::Play => {
                setup.wait_for_exit();
                context.profile.remember_choices(&setup.request);
                return Some(Next::Replace(Destination::File(setup.request.clone())));
            }
            MapChoice::Level => setup.step_level(side),
            MapChoice::Place(marker) => {
                self.placing = setup
                    .cell_of(marker)
                    .or(setup.cell_of(Marker::Start))
                    .map(|cell| (marker, cell));
            }
            MapChoice::AutomaticExit => setup.toggle_automatic_exit(),
            MapChoice::Layer(name) if setup.solid() == [&*name] => {
                context.toasts.info(&context.words().map_last)
            }
            MapChoice::Layer(name) => setup.toggle(name),
            MapChoice::Reset => setup.forget_choices(),
        }
        self.refresh();
        None
    }

    fn move_marker(&mut self, action: Action, context: &mut Context) -> Option<()> {
        let (room, preview, (marker, mut cell)) =
            (self.room(context), self.preview.as_ref()?, self.placing?);
        match action {
            Action::Move(way) => {
                cell = Some(cell.next(way)).filter(|&next| preview.contains(next))?
            }
            Action::Point(pixel) | Action::Click(pixel) => cell = preview.cell_at(pixel, room)?,
            _ => {}
        }
        self.placing = Some((marker, cell)).filter(|_| action != Action::Back);
        if matches!(action, Action::Confirm | Action::Click(_)) {
            let is_placed = self.setup.place(marker, cell);
            context.sound.chime(if is_placed { Chime::Confirm } else { Chime::Refuse });
            if is_placed {
                self.placing = None;
            } else {
                context.toasts.info(&context.words().map_no_room);
            }
            self.refresh();
        }
        Some(())
    }

    /// A ring round each marker's cell, and its name, since a cell may be smaller than a pixel.
    fn pins(&self, preview: &MapPreview, room: Rect, words: &Words) -> Layer {
        let mut layer = Layer::new(room);
        // The exit's name goes below, so that the two never cover each other when they are near.
        for (marker, rise) in [(Marker::Start, 12), (Marker::Exit, -12)] {
            let Some(cell) = self.cell_of(marker) else { continue };
            let is_moving = self.placing.is_some_and(|placing| placing.0 == marker);
            let (at, tone) =
                (preview.centre_of(cell, room), if is_moving { Tone::Accent } else { Tone::Plain });
            layer.outline(Rect::around(at, PIN).grown(1), theme::INK);
            layer.outline(Rect::around(at, PIN), theme::TEXT);
            let text = Text::plain(name(marker, words));
            let inside = room.grown(-MARGIN);
            let half = text.size().width / 2;
            let x = at.x.min(room.right - half - 2).max(room.left + half + 2);
            let anchor = Pixel::new(x, (at.y - rise).clamp(inside.top, inside.bottom));
            layer.fill(text.rect(anchor, Align::Centre), theme::INK.faded(0.6));
            text.draw(&mut layer, anchor, Align::Centre, tone);
        }
        layer
    }
}

fn name(marker: Marker, words: &Words) -> &str {
    match marker {
        Marker::Start => &words.map_start,
        Marker::Exit => &words.map_exit,
    }
}

impl Screen for MapPickerScreen {
    fn presentation(&self) -> Presentation {
        Presentation::FullScreen(MENU_MUSIC)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if self.placing.is_some() {
            self.move_marker(action, context);
            return None;
        }
        if action == Action::Back {
            return Some(Next::Pop);
        }
        if let Action::Click(pixel) = action
            && let Some(cell) =
                self.preview.as_ref().and_then(|it| it.cell_at(pixel, self.room(context)))
        {
            let distance =
                |&marker: &Marker| self.cell_of(marker).map_or(0, |it| it.steps_to(cell));
            let nearest = [Marker::Start, Marker::Exit].into_iter().min_by_key(distance);
            self.placing = nearest.map(|marker| (marker, cell));
            return None;
        }
        let pick = context.pick(&self.dialog(context).menu, &mut self.cursor, action)?;
        self.choose(pick, context)
    }

    fn tick(&mut self, _: HeldControls, _: &mut Context) -> Option<Next> {
        if self.setup.poll() {
            self.refresh();
        }
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        let (room, words) = (self.room(context), context.words());
        let mut board = Layer::new(room);
        panel(&mut board, room);
        if let Err(problem) = &self.setup.level {
            let unknown = problem.wants_layers().then(|| words.map_unknown.clone());
            let message = unknown.unwrap_or_else(|| problem.summary());
            let text = Text::plain(&message).wrapped(room.size().width - 2 * MARGIN).cut_to(12);
            text.draw(&mut board, room.centre(), Align::Centre, Tone::Accent);
        }
        layers.extend([Backdrop::of_menus(), board]);
        if let Some(preview) = &self.preview {
            layers.push(preview.layer(room));
            layers.push(self.pins(preview, room, words));
        }
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }

    fn hints(&self, context: &Context) -> Hints {
        let words = context.words();
        let cancel = context.hint(&[Action::Back], &words.hint_cancel);
        if self.placing.is_none() {
            return Hints(context.selection_hints().into_iter().chain([cancel]).collect());
        }
        Hints(vec![
            context.hint(&Direction::ALL.map(Action::Move), &words.hint_move),
            context.hint(&[Action::Confirm], &words.hint_put_here),
            cancel,
        ])
    }
}
