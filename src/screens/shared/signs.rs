//! Shows the words of the sign that the ghost is near.
//!
//! They are fixed to a place in the level, so they scroll with it until the view's edge pushes them
//! along. They fade if the ghost is in their way, or if they are left out of view. If that lasts
//! and the ghost slows down to read, they are written somewhere else.

mod placement;
#[cfg(test)]
mod tests;

use self::placement::Surroundings;
use super::level_display::ghost_rect;
use super::*;
use crate::level::Entity;
use crate::level::mechanics::{AnyMechanic, Sign};
use crate::scene::{Ink, Sprite};
use crate::sim::{Aabb, Light, TILE, TILE_PIXELS, Vector, World};
use crate::ui::{art, brush_strokes, brushed_area};

/// In tiles, from the ghost to a sign that it can read.
const REACH: i32 = 4;
/// In pixels: further than a sign is ever read from, so that only a wall hides one.
const SIGHT: i32 = 160;
/// The widths that the words may be wrapped to, in pixels, each with the most lines it may have.
const SHAPES: [(i32, usize); 3] = [(300, 12), (190, 3), (130, 4)];
/// In pixels, left of the words.
const SEAL_ROOM: i32 = 19;
const PADDING: i32 = 2;
/// In pixels, above the middle of the post's cell.
const MARKER_HEIGHT: i32 = 13;
const FADE_TICKS: f32 = 8.0;
/// How long the words wait for their place before they take another.
const PATIENCE: Ticks = Ticks(30);
/// In pixels a tick. Words that moved for a ghost any faster would only flicker past.
const READING_SPEED: f32 = 1.5;

#[derive(Default)]
pub struct SignDisplay {
    board: Option<SignBoard>,
    /// The menu clock at the last frame.
    drawn_at: Ticks,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum BoardState {
    Clear,
    /// Its place has been taken, or out of view, for this long.
    Blocked(Ticks),
    /// No place was clear, so it stays in the best that there was.
    Cramped,
}

struct SignBoard {
    post: Cell,
    /// Before wrapping. It changes with the language and the device.
    source: Text,
    text: Text,
    /// In the level's pixels.
    rect: Rect,
    opacity: f32,
    state: BoardState,
}

impl SignDisplay {
    /// `room` is the part of the canvas that words may be in, and `camera` its corner in the level.
    pub fn layers(
        &mut self,
        level: &LoadedLevel,
        world: &World,
        room: Rect,
        camera: Point,
        context: &Context,
    ) -> Vec<Layer> {
        let corner = camera.round();
        let room = room.moved(corner.x, corner.y);
        let surroundings = Surroundings { world, room, ghost: ghost_rect(world) };
        let elapsed = Ticks(context.clock.0.saturating_sub(self.drawn_at.0));
        self.drawn_at = context.clock;

        let sign = nearest_sign(world);
        if let Some(board) = &mut self.board {
            board.update(elapsed, sign.map(|(post, _)| post.cell), &surroundings);
        }
        if let Some((entity, written)) = sign {
            let (post, id) = (entity.cell, level.in_pack().map(|it| it.text_id(entity)));
            let source = Text::with_keys(&context.translated(id, written), context.prompts());
            let is_lingering = Point::from(world.player().speed).length() <= READING_SPEED;
            self.board.take_if(|it| {
                it.post != post || it.source != source || is_lingering && it.has_given_up()
            });
            self.board.get_or_insert_with(|| SignBoard::new(post, source, &surroundings));
        } else {
            self.board.take_if(|board| board.opacity == 0.0);
        }
        let mut layers = Vec::from_iter(self.board.iter().flat_map(|it| [it.marker(), it.layer()]));
        for layer in &mut layers {
            layer.position = layer.position - camera;
        }
        layers
    }

    /// The words in their widest shape, at the origin.
    pub fn preview(written: &str, context: &Context) -> Layer {
        board_layer(&widest(Text::with_keys(written, context.prompts())), 1.0)
    }

    /// `None` if all of the words are shown.
    pub fn lines_shown_if_cut(written: &str, context: &Context) -> Option<usize> {
        let (text, (width, lines)) = (Text::with_keys(written, context.prompts()), SHAPES[0]);
        (text.wrapped(width).line_count() > lines).then_some(lines)
    }
}

impl SignBoard {
    fn new(post: Cell, source: Text, surroundings: &Surroundings<'_>) -> Self {
        let [_, narrower @ ..] = SHAPES;
        let mut texts = vec![widest(source.clone())];
        for (width, lines) in narrower {
            texts
                .extend(Some(source.clone().balanced(width)).filter(|it| it.line_count() <= lines));
        }
        let sizes = Vec::from_iter(texts.iter().map(|it| brushed_area(words_rect(it)).size()));
        let (index, rect) = surroundings.best_place(post, &sizes);
        let state = if surroundings.allows(rect) { BoardState::Clear } else { BoardState::Cramped };
        Self { post, source, text: texts.swap_remove(index), rect, opacity: 0.0, state }
    }

    fn update(
        &mut self,
        elapsed: Ticks,
        post_in_reach: Option<Cell>,
        surroundings: &Surroundings<'_>,
    ) {
        if self.state == BoardState::Clear && post_in_reach == Some(self.post) {
            self.rect = surroundings.pushed_into_view(self.rect).unwrap_or(self.rect);
        }
        self.state = match self.state {
            _ if surroundings.allows(self.rect) => BoardState::Clear,
            BoardState::Clear => BoardState::Blocked(elapsed),
            BoardState::Blocked(time) => BoardState::Blocked(Ticks(time.0 + elapsed.0)),
            BoardState::Cramped => BoardState::Cramped,
        };
        let is_blocked = matches!(self.state, BoardState::Blocked(_));
        let fade = elapsed.0 as f32 / FADE_TICKS;
        self.opacity = if is_blocked && self.rect.intersection(surroundings.ghost).is_some() {
            0.0
        } else if is_blocked || post_in_reach != Some(self.post) {
            (self.opacity - fade).max(0.0)
        } else {
            (self.opacity + fade).min(1.0)
        };
    }

    fn has_given_up(&self) -> bool {
        matches!(self.state, BoardState::Blocked(time) if time >= PATIENCE)
    }

    /// The same seal over the post says whose words they are.
    fn marker(&self) -> Layer {
        let feet = Rect::of_cell(self.post).centre().offset(0, -MARKER_HEIGHT);
        let seal = Sprite::standing(feet, art::SEAL.frame(0), Ink::Glowing).faded(self.opacity);
        let mut layer = Layer::new(seal.rect);
        layer.push(seal);
        layer
    }

    fn layer(&self) -> Layer {
        let mut layer = board_layer(&self.text, self.opacity);
        layer.position = self.rect.corner().into();
        layer
    }
}

fn widest(text: Text) -> Text {
    let (width, lines) = SHAPES[0];
    text.balanced(width).cut_to(lines)
}

fn board_layer(text: &Text, opacity: f32) -> Layer {
    let words = words_rect(text);
    let mut layer = Layer::new(brushed_area(words));
    // The brush runs across, and the words follow it.
    let brushed = (words.right as f32 * (2.0 * opacity).min(1.0)) as i32;
    for (drop, colour) in [(1, theme::CINNABAR.faded(0.5)), (0, theme::INK)] {
        let rect = Rect::new(Pixel::new(0, drop), Size::new(brushed, words.bottom));
        brush_strokes(&mut layer, rect, colour.faded(4.0 * opacity));
    }
    let opacity = (2.0 * opacity - 1.0).max(0.0);
    let (seal, y) = (art::SEAL.frame(0), words.centre().y);
    let centre = Pixel::new(seal.art.size().width / 2, y);
    layer.push(Sprite::centred(centre, seal, Ink::Glowing).faded(opacity));
    text.draw(&mut layer, Pixel::new(SEAL_ROOM, y), Align::Left, Tone::Plain.faded(opacity));
    layer
}

/// The seal and the text, at the origin.
fn words_rect(text: &Text) -> Rect {
    let Size { width, height } = text.size();
    Rect::new(Pixel::default(), Size::new(SEAL_ROOM + width, height + 2 * PADDING))
}

fn nearest_sign(world: &World) -> Option<(&Entity, &str)> {
    let ghost = world.player().body.aabb();
    let near = world.stage().entities_in(ghost.grown(TILE * REACH, TILE * REACH));
    let signs = near.filter_map(|(_, entity)| {
        let AnyMechanic::Sign(Sign { text }) = &entity.mechanic else { return None };
        (!text.is_empty()).then(|| (Aabb::of_cell(entity.cell).centre(), entity, text))
    });
    let centre = ghost.centre();
    let is_in_sight = |post: Vector| {
        Light { centre: post.pixel(), radius: SIGHT }.reaches(centre.pixel(), world.level())
    };
    let distance = |post: Vector| (post.x - centre.x).abs() + (post.y - centre.y).abs();
    let visible = signs.filter(|sign| is_in_sight(sign.0));
    let (_, entity, text) = visible.min_by_key(|sign| distance(sign.0))?;
    Some((entity, text))
}
