//! The level editor: this file routes the input, and each module is a part of the screen.

mod action_bar;
mod bars;
mod buttons;
mod camera;
mod commands;
mod dialogs;
mod entry;
mod gallery;
mod guides;
mod help;
mod inspector;
mod labels;
mod layout;
mod marks;
mod navigator;
mod overlays;
mod palette;
mod panels;
mod picture;
mod saving;
mod sharing;
mod tips;
mod wiring;

use self::camera::EditorCamera;
use self::gallery::Gallery;
use self::inspector::InspectorFocus;
use self::layout::EditorLayout;
use self::navigator::Overview;
use self::panels::Panel;
use self::picture::EditorPicture;
use self::saving::SaveState;
use super::shared::*;
use crate::audio::Tune;
use crate::editor::{Analysis, Clip, PalettePage, RecoveredWork, Tool, ToolState};
use crate::level::Cause;
use crate::sim::{Form, Pose};
use crate::ui::dim_overlay;

/// In canvas pixels.
const PAN_STEP: f32 = 48.0;
/// A drag this near the view's edge scrolls it, by `SCROLL_STEP` pixels a tick.
const SCROLL_MARGIN: i32 = 3;
const SCROLL_STEP: f32 = 4.0;

pub struct EditorScreen {
    tools: ToolState,
    analysis: Analysis,
    saving: SaveState,
    layout: EditorLayout,
    camera: EditorCamera,
    picture: EditorPicture,
    overview: Overview,
    gallery: Gallery,
    clipboard: Option<Clip>,
    pointer: Pixel,
    is_panning: bool,
    shows_marks: bool,
    /// Of the last play-test.
    trail: Vec<Pose>,
    last_test: Option<Replay>,
    panel: Option<Panel>,
    /// Where the keyboard is, if it is in the inspector.
    focus: Option<InspectorFocus>,
    /// In the panel.
    cursor: Cursor,
}

impl EditorScreen {
    pub fn new(opened: &OpenedLevel, context: &mut Context) -> Result<Self, LoadProblem> {
        let recovered = RecoveredWork::find(&context.profile.home);
        context.toasts.dismiss(&context.words().editor_rescue_waiting);
        Ok(Self { panel: recovered.map(Panel::Recover), ..Self::of(opened, context)? })
    }

    fn of(opened: &OpenedLevel, context: &Context) -> Result<Self, LoadProblem> {
        let (document, layout) = (opened.document()?, EditorLayout::new(CANVAS));
        Ok(Self {
            saving: SaveState::new(opened.file.clone(), context),
            layout,
            camera: EditorCamera::new(&document, layout.view),
            picture: EditorPicture::default(),
            overview: Overview::default(),
            tools: ToolState::new(document),
            analysis: Analysis::default(),
            gallery: Gallery::default(),
            clipboard: None,
            pointer: layout.view.centre(),
            is_panning: false,
            shows_marks: true,
            trail: Vec::new(),
            last_test: None,
            panel: None,
            focus: None,
            cursor: Cursor::default(),
        })
    }

    fn open_panel(&mut self, panel: Panel) {
        self.tools.cancel();
        self.focus = None;
        self.overview.release();
        (self.panel, self.cursor, self.is_panning) = (Some(panel), Cursor::default(), false);
    }

    fn click(&mut self, pixel: Pixel, context: &mut Context) -> Option<Next> {
        let Some(button) = self.button_at(pixel, context) else {
            if !self.inspector_takes(None, context) && self.is_pointing_at_the_level(context) {
                self.press_on_level(context.words());
            }
            return None;
        };
        context.sound.chime(Chime::Move);
        self.press_button(button, context)
    }

    /// Moves the pointer, the view or both, and lets a gesture follow.
    fn point(&mut self, pixel: Pixel, move_view: impl FnOnce(&mut EditorCamera)) {
        let before = self.camera.cell_at(self.pointer);
        if self.is_panning {
            self.camera.pan(Point::from(self.pointer) - pixel.into());
        }
        self.pointer = pixel;
        move_view(&mut self.camera);
        self.camera.keep_near(self.tools.document.level());
        if self.camera.cell_at(pixel) != before {
            self.tools.drag_to(self.camera.cell_at(pixel));
        }
    }

    fn release(&mut self, context: &mut Context) {
        self.is_panning = false;
        let (was_busy, frame) = (self.tools.is_busy(), self.tools.new_frame());
        let is_placing = self.tools.tool != Tool::Adjust;
        report(self.tools.release(), context);
        self.camera.keep_near(self.tools.document.level());
        self.trail.retain(|_| frame.is_none());
        if was_busy {
            self.ask_for_missing_text(is_placing);
        }
    }
}

fn report(result: Result<(), Cause>, context: &mut Context) {
    if let Err(cause) = result {
        context.toasts.info(&cause.to_string());
        context.sound.chime(Chime::Refuse);
    }
}

impl Screen for EditorScreen {
    fn presentation(&self) -> Presentation {
        // Quiet, but while it is being chosen.
        let (tune, muffled) =
            (Tune::of(self.tools.document.world().level()), self.tools.page != PalettePage::Mood);
        let form = if muffled { Form::Spirit } else { Form::Solid };
        Presentation::FullScreen(Music { tune, form, muffled })
    }

    fn framing(&self) -> Framing {
        Framing::WholeWindow
    }

    fn resize(&mut self, canvas: Size) {
        self.layout = EditorLayout::new(canvas);
        self.camera.set_view(self.layout.view, &self.tools.document);
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if self.panel.is_some() {
            return self.handle_panel(self.layout.inset().action(action), context);
        }
        if self.focus_takes(action, context) {
            return None;
        }
        if self.open_kit().is_none() && self.navigator_takes(action, context) {
            return None;
        }
        let pointer = self.pointer;
        match action {
            Action::Command(command) => return self.command(command, context),
            // A release was missed. What the press takes hold of must not be part of that drag.
            Action::Click(_) | Action::ShiftClick(_) if self.tools.is_dragging() => {
                self.release(context);
                return self.handle(action, context);
            }
            Action::Click(pixel) => {
                self.point(pixel, |_| {});
                return self.click(pixel, context);
            }
            Action::ShiftClick(pixel) => {
                self.point(pixel, |_| {});
                if self.tools.page != PalettePage::Tiles || !self.is_pointing_at_the_level(context)
                {
                    return self.handle(Action::Click(pixel), context);
                }
                let (cell, reach) = (self.camera.cell_at(pixel), self.camera.edge_reach());
                report(self.tools.press_with_shift(cell, reach), context);
            }
            Action::RightClick(pixel) => {
                self.point(pixel, |_| {});
                if self.is_pointing_at_the_level(context) {
                    self.erase_on_level();
                }
            }
            Action::Grab(pixel) => (self.pointer, self.is_panning) = (pixel, true),
            Action::Release | Action::FocusLost => self.release(context),
            Action::Point(pixel) => self.point(pixel, |_| {}),
            Action::Scroll(way) if self.palette_takes_wheel(way == Direction::Up, context) => {}
            Action::Scroll(way) => {
                let is_up = way == Direction::Up;
                if !self
                    .inspector_takes(Some(if is_up { Side::Right } else { Side::Left }), context)
                {
                    self.point(pointer, |camera| camera.zoom(is_up, pointer));
                }
            }
            Action::Move(way) => {
                let (x, y) = way.step();
                self.point(pointer, |camera| camera.pan(Point::new(x as f32, y as f32) * PAN_STEP));
            }
            Action::Back if self.gallery.close() => {}
            Action::Back => {
                let was_busy = self.tools.cancel()
                    | self.tools.selection.take().is_some()
                    | self.tools.chosen.take().is_some()
                    | self.tools.inspected.take().is_some();
                if !was_busy {
                    return self.command(Command::Menu, context);
                }
            }
            _ => {}
        }
        None
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        if self.tools.is_dragging() {
            let inner = self.layout.view.grown(-SCROLL_MARGIN);
            let Pixel { x, y } = self.pointer;
            let (x, y) =
                (x - x.clamp(inner.left, inner.right), y - y.clamp(inner.top, inner.bottom));
            let way = Point::new(x.signum() as f32, y.signum() as f32);
            self.point(self.pointer, |camera| camera.pan(way * SCROLL_STEP));
        }
        self.tick_covered(context);
        None
    }

    /// A drag in progress is hidden from the solver and the autosave until it ends.
    fn tick_covered(&mut self, context: &mut Context) {
        if !self.tools.is_busy() && self.tools.document.is_settled() {
            self.analysis.update(&self.tools.document);
            self.saving.autosave(&self.tools.document, context);
        }
    }

    fn draw(&mut self, frame: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        // A gesture that is past a limit is reported when it ends.
        self.tools.document.refresh().ok();
        if std::mem::take(&mut self.tools.document.needs_redraw) {
            self.picture.invalidate();
            self.overview.invalidate();
        }
        let (document, accessibility) = (&self.tools.document, context.accessibility());
        layers.extend(self.picture.layers(document, &self.camera, self.pointer, accessibility));
        layers.extend(self.marks(context));
        layers.extend(self.overlay_layers(context));
        layers.extend(self.bars(context));
        layers.extend(self.navigator(context));
        layers.extend(self.bars_over_the_view(context.words()));
        if self.panel.is_some() {
            let inset = self.layout.inset();
            layers.push(inset.covering(dim_overlay(0.8)));
            layers.extend(self.panel_layer(context).into_iter().map(|it| inset.centred(it)));
        } else {
            layers.extend(self.inspector_layers(context));
            // With an overlay's own dimming this is as dark as under a panel, so its hints can be read.
            layers.extend(frame.covered.then(|| self.layout.inset().covering(dim_overlay(0.6))));
        }
    }

    fn hints(&self, context: &Context) -> Hints {
        self.panel.as_ref().map(|panel| panel.hints(context)).unwrap_or_default()
    }

    fn mode(&self) -> Mode {
        let own = if self.focus.is_some() { Mode::Type } else { Mode::Edit };
        self.panel.as_ref().map_or(own, Panel::mode)
    }

    fn on_uncovered(&mut self, run: Option<&Replay>) {
        if let Some(run) = run {
            self.trail = run.track().to_vec();
            self.last_test = Some(run.clone());
        }
    }

    fn blocks_closing(&mut self, next: &Next) -> bool {
        self.tools.cancel();
        self.keep_writing();
        let blocks = self.saving.has_unsaved_changes(&self.tools.document);
        if blocks {
            self.open_panel(Panel::Unsaved);
            self.saving.after_save = Some(next.clone());
        }
        blocks
    }

    fn close(&mut self, _: &mut Context) {
        self.saving.autosave.clear();
    }

    fn abandon(&mut self, context: &mut Context) {
        self.tools.cancel();
        self.keep_writing();
        self.saving.autosave_and_wait(&self.tools.document, context);
    }
}
