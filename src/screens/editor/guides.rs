//! What gives a sense of scale and place: the frame of one screen, and pins on the start and exits.

use super::EditorScreen;
use crate::scene::editor_view::{colour_of, icon};
use crate::scene::{Colour, view_at_rest};
use crate::screens::shared::*;
use crate::sim::TILE_PIXELS;

// All in canvas pixels.
/// Of each arm of the frame's corners, and each dash between them.
const CORNER: i32 = 10;
const DASH: i32 = 4;
/// From a pin's point to its head.
const STALK: i32 = 7;

const MOST_PINS: usize = 8;
/// A level may have thousands.
const MOST_EXITS_TRIED: usize = 256;

impl EditorScreen {
    /// What the player sees when the ghost stands at the pointer, or else at the start.
    pub(super) fn screen_guide(&self, context: &Context) -> Vec<Layer> {
        let (document, pointed) = (&self.tools.document, self.camera.cell_at(self.pointer));
        let is_pointed =
            self.is_pointing_at_the_level(context) && document.level().bounds().contains(pointed);
        let ghost = if is_pointed { Some(pointed) } else { document.start() };
        let Some(ghost) = ghost.filter(|_| self.shows_marks) else { return Vec::new() };
        let corner = view_at_rest(document.world().level(), Rect::of_cell(ghost).centre().into());
        let size = Rect::CANVAS.scaled(self.camera.magnification()).size();
        let frame = Rect::new(self.camera.to_canvas(corner).round(), size);

        // Drawn at the origin and then moved, so that it is painted only once for each zoom.
        let own = Rect::new(Pixel::default(), size);
        let mut layer = Layer::new(own.grown(2));
        draw_frame(own, &mut layer);
        layer.position = frame.grown(2).corner().into();

        let name = Text::plain(&context.words().editor_one_screen);
        let anchor = Pixel::new(frame.left + 2, frame.bottom + 9);
        let words = name.rect(anchor, Align::Left).grown(2);
        let mut label = Layer::new(words);
        name.draw(&mut label, anchor, Align::Left, Tone::Plain);
        let is_in_view = words.union(self.layout.view) == self.layout.view;
        [layer].into_iter().chain(is_in_view.then_some(label)).collect()
    }

    /// Where the level is too far off for its art.
    pub(super) fn pins(&self) -> Vec<Layer> {
        let document = &self.tools.document;
        let exits = document.world().stage().exits().iter().map(|&cell| (Kind::Exit, cell));
        let ends = document.start().map(|cell| (Kind::Start, cell)).into_iter().chain(exits);
        let in_view = ends.filter(|&(_, cell)| self.layout.view.overlaps(self.rect(cell)));
        let (mut pins, mut layers) = (Vec::<(Kind, Rect)>::new(), Vec::new());
        for (kind, cell) in in_view.filter(|_| !self.camera.shows_art()).take(MOST_EXITS_TRIED) {
            let point = Pixel::new(self.rect(cell).centre().x, self.rect(cell).top);
            let centre = point.offset(0, -STALK - TILE_PIXELS / 2 - 2);
            let head = Rect::around(centre, Size::new(TILE_PIXELS, TILE_PIXELS));
            let is_hidden = pins.iter().any(|&(other, rect)| other == kind && rect.overlaps(head));
            if !is_hidden && pins.len() < MOST_PINS {
                let colour = if kind == Kind::Start { theme::TEXT } else { colour_of(kind) };
                layers.push(pin(head.grown(2), point, colour));
                layers.push(icon(kind, document.level().info.place, head.corner()));
                pins.push((kind, head));
            }
        }
        layers
    }
}

/// Solid at the corners and dashed between, with a shadow so that it shows on any art.
fn draw_frame(frame: Rect, layer: &mut Layer) {
    let Size { width, height } = frame.size();
    let arm = CORNER.min(height / 3).max(1);
    let (mut corners, mut dashes) = (Vec::new(), Vec::new());
    let across = |x, length| {
        [-1, height].map(|y| Rect::new(frame.corner().offset(x, y), Size::new(length, 1)))
    };
    let down = |y, length| {
        [-1, width].map(|x| Rect::new(frame.corner().offset(x, y), Size::new(1, length)))
    };
    corners.extend([-1, width - arm].into_iter().flat_map(|x| across(x, arm + 1)));
    corners.extend([-1, height - arm].into_iter().flat_map(|y| down(y, arm + 1)));
    let starts = |length: i32| (arm + DASH..length - arm - DASH).step_by(2 * DASH as usize);
    dashes.extend(starts(width).flat_map(|x| across(x, DASH)));
    dashes.extend(starts(height).flat_map(|y| down(y, DASH)));
    for (lines, strength) in [(dashes, 0.45), (corners, 1.0)] {
        for &line in &lines {
            layer.fill(line.grown(1), theme::OUTLINE.faded(0.6 * strength));
        }
        for line in lines {
            layer.fill(line, theme::TEXT.faded(strength));
        }
    }
}

fn pin(head: Rect, point: Pixel, colour: Colour) -> Layer {
    let stalk = Rect { left: point.x, top: head.bottom, right: point.x + 1, bottom: point.y };
    let mut layer = Layer::new(head.union(stalk).grown(1));
    for part in [head, stalk] {
        layer.fill(part.grown(1), theme::OUTLINE);
    }
    layer.outline(head, colour);
    layer.fill(stalk, colour);
    layer
}
