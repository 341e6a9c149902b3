//! Places what is made for the fixed canvas, such as a dialog, on a larger one.

use super::*;

/// The fixed canvas, in the middle of one that is at least as large.
#[derive(Clone, Copy)]
pub struct Inset {
    outer: Size,
}

impl Inset {
    pub fn of(outer: Size) -> Self {
        Self { outer }
    }

    pub fn centred(self, layer: Layer) -> Layer {
        moved(layer, self.corner().into())
    }

    /// For what hangs from the top edge.
    pub fn at_top(self, layer: Layer) -> Layer {
        moved(layer, Pixel { y: 0, ..self.corner() }.into())
    }

    /// Enlarges what is meant to cover the whole canvas until it does.
    pub fn covering(self, mut layer: Layer) -> Layer {
        let Size { width, height } = self.outer;
        let times = (width as f32 / CANVAS.width as f32).max(height as f32 / CANVAS.height as f32);
        (layer.position, layer.scale) = (layer.position * times, layer.scale * times);
        layer
    }

    /// With the mouse counted from the fixed canvas's corner.
    pub fn action(self, action: Action) -> Action {
        action.map_pixel(|pixel| pixel.offset(-self.corner().x, -self.corner().y))
    }

    fn corner(self) -> Pixel {
        Pixel::new((self.outer.width - CANVAS.width) / 2, (self.outer.height - CANVAS.height) / 2)
    }
}

fn moved(mut layer: Layer, by: Point) -> Layer {
    layer.position = layer.position + by;
    layer
}
