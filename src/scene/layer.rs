//! The list of sprites that a painter is given.

use super::{Art, Atmosphere, BakedLayer, Colour, Ink, Lightmap, Point, Rect, Shape, Size, Sprite};

/// Sprites that share one grid of pixels. Layers may sit a fraction of a pixel apart, which is
/// what makes scrolling smooth.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// The part of the sprites' own space that is shown.
    pub area: Rect,
    /// Where the area's corner lands on the canvas.
    pub position: Point,
    /// Canvas pixels to one of its own. Only the window heeds it.
    pub scale: f32,
    /// With none, every ink shows true colours.
    pub atmosphere: Option<Atmosphere>,
    /// With none, there is no lamplight.
    pub lightmap: Option<Lightmap>,
    /// What it may soon need, to be made ready before then.
    pub sheets_ahead: Vec<(Art, Ink)>,
    pub baked_ahead: Vec<BakedLayer>,
    sprites: Vec<Sprite>,
}

impl Layer {
    /// A part of the canvas, in the canvas's own coordinates.
    pub fn new(area: Rect) -> Self {
        Self {
            area,
            position: area.corner().into(),
            scale: 1.0,
            atmosphere: None,
            lightmap: None,
            sheets_ahead: Vec::new(),
            baked_ahead: Vec::new(),
            sprites: Vec::new(),
        }
    }

    /// A part of a level or its backdrop.
    pub fn in_atmosphere(area: Rect, atmosphere: Atmosphere) -> Self {
        Self { atmosphere: Some(atmosphere), ..Self::new(area) }
    }

    /// Keeps only what can be seen.
    pub fn push(&mut self, sprite: Sprite) {
        if sprite.bounds().intersection(self.area).is_some() {
            self.sprites.push(sprite);
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.push(Sprite { rect, shape: Shape::Fill(colour) });
    }

    /// A shape over the whole area.
    pub fn cover(&mut self, shape: Shape) {
        self.push(Sprite { rect: self.area, shape });
    }

    /// One pixel wide, just inside `rect`.
    pub fn outline(&mut self, rect: Rect, colour: Colour) {
        let inner = rect.grown(-1);
        self.fill(Rect { bottom: inner.top, ..rect }, colour);
        self.fill(Rect { top: inner.bottom, ..rect }, colour);
        self.fill(Rect { left: rect.left, right: inner.left, ..inner }, colour);
        self.fill(Rect { left: inner.right, right: rect.right, ..inner }, colour);
    }

    /// A dot every `spacing` pixels, which at 1 is a whole line.
    pub fn dots(&mut self, from: Point, to: Point, spacing: f32, colour: Colour) {
        let steps = ((to - from).length() / spacing).ceil().max(1.0);
        for step in 0..=steps as i32 {
            let dot = from.lerp(to, step as f32 / steps).floor();
            self.fill(Rect::new(dot, Size::new(1, 1)), colour);
        }
    }

    /// With its area cut down to what its sprites cover, which is quicker to paint and to show.
    pub fn cropped(mut self) -> Self {
        let covered = self.sprites.iter().map(Sprite::bounds).reduce(Rect::union);
        let speck = Rect::new(self.area.corner(), Size::new(1, 1));
        let area = covered.and_then(|it| it.intersection(self.area)).unwrap_or(speck);
        let moved = Point::from(area.corner()) - self.area.corner().into();
        (self.area, self.position) = (area, self.position + moved * self.scale);
        self
    }

    /// Back to front.
    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites
    }

    /// Whether painting the two would give the same pixels, wherever they are then put.
    pub fn looks_like(&self, other: &Self) -> bool {
        (self.area, self.atmosphere, &self.sprites, &self.lightmap)
            == (other.area, other.atmosphere, &other.sprites, &other.lightmap)
    }
}

impl Extend<Sprite> for Layer {
    fn extend<T: IntoIterator<Item = Sprite>>(&mut self, sprites: T) {
        for sprite in sprites {
            self.push(sprite);
        }
    }
}
