//! How time looks when it runs backward: the picture washes to ink, the ghost leaves after-images,
//! and dust and sparks return to where they came from.

use std::collections::VecDeque;

use super::noise::HashRng;
use super::{Accessibility, CANVAS, Colour, Ink, Layer, Point, Rect, Shape, Size, Sprite};
use crate::level::Cell;
use crate::sim::{TICKS_PER_SECOND, Ticks};

/// How many ticks are kept to be played backward.
const HISTORY: usize = 10 * TICKS_PER_SECOND as usize;
/// The wash comes and goes over this many ticks, or over the second with flashing reduced.
const FADE_TICKS: (f32, f32) = (7.0, 30.0);
/// A little colour is left, so that links and hazards can still be told apart.
const WASH: f32 = 0.86;
/// Both in ticks.
const IMAGE_PERIOD: u32 = 8;
const IMAGE_LIFE: u32 = 36;
const IMAGE_COLOUR: Colour = Colour::rgb(150, 226, 255);
const STREAKS: i32 = 22;
const STREAK_COLOUR: Colour = Colour::rgb(234, 217, 178);

/// The latest states of something, each with the run's time.
pub struct Snapshots<T>(VecDeque<(Ticks, T)>);

impl<T: Clone> Snapshots<T> {
    pub fn new() -> Self {
        Self(VecDeque::new())
    }

    pub fn record(&mut self, time: Ticks, state: &T) {
        self.0.truncate(HISTORY - 1);
        self.0.push_front((time, state.clone()));
    }

    /// Forgets all that came after `time`. `None` if that is further back than it goes.
    pub fn back_to(&mut self, time: Ticks) -> Option<T> {
        self.0.drain(..self.0.partition_point(|(then, _)| *then > time));
        self.0.front().map(|(_, state)| state.clone())
    }
}

struct AfterImage {
    /// In the level's pixels.
    sprites: Vec<Sprite>,
    age: u32,
}

#[derive(Default)]
pub struct RewindEffect {
    /// From 0 in play to 1.
    strength: f32,
    /// How long it has been showing, in ticks.
    age: u32,
    images: Vec<AfterImage>,
}

impl RewindEffect {
    /// Call every tick. While time runs backward, `ghost` is its layer, placed in the level.
    pub fn tick(&mut self, ghost: Option<&Layer>, accessibility: Accessibility) {
        let ticks = if accessibility.less_flashing { FADE_TICKS.1 } else { FADE_TICKS.0 };
        let step = if ghost.is_some() { ticks.recip() } else { -ticks.recip() };
        self.strength = (self.strength + step).clamp(0.0, 1.0);
        self.images.retain_mut(|image| {
            image.age += 1;
            image.age < IMAGE_LIFE
        });
        let due = ghost.filter(|_| self.age.is_multiple_of(IMAGE_PERIOD));
        self.images.extend(due.map(|ghost| AfterImage { sprites: silhouette(ghost), age: 0 }));
        self.age = if self.strength > 0.0 { self.age + 1 } else { 0 };
    }

    pub fn strength(&self) -> f32 {
        self.strength
    }

    pub fn draw(&self, accessibility: Accessibility, backdrop: &mut Layer, level: &mut Layer) {
        if self.strength == 0.0 {
            return;
        }
        // High contrast tells things apart by their colours.
        if !accessibility.high_contrast {
            let wash = Shape::InkWash((255.0 * WASH * self.strength) as u8);
            backdrop.cover(wash.clone());
            level.cover(wash);
            if !accessibility.less_flashing {
                self.draw_streaks(level);
            }
        }
        for image in &self.images {
            let opacity = 0.8 * self.strength * (1.0 - image.age as f32 / IMAGE_LIFE as f32);
            level.extend(image.sprites.iter().map(|sprite| sprite.clone().faded(opacity)));
        }
    }

    /// The hairs of a dry brush, dragged leftward along the top and the bottom of the picture.
    fn draw_streaks(&self, layer: &mut Layer) {
        for index in 0..STREAKS {
            let mut random = HashRng::new("streak").at(Cell::new(index, 0));
            let depth = (random.share().powi(2) * CANVAS.height as f32 / 3.0) as i32;
            let y = if index % 2 == 0 { depth } else { CANVAS.height - depth };
            let (length, speed) = (60 + random.next() % 160, 9 + random.next() % 12);
            let lap = CANVAS.width as u32 + 2 * length;
            let x = CANVAS.width - ((random.next() % lap + self.age * speed) % lap) as i32;
            // Each third is fainter than the one ahead of it.
            for third in 0..3 {
                let size = Size::new(length as i32 / 3, 1);
                let corner = layer.area.corner().offset(x + third * size.width, y);
                let opacity = self.strength * 0.12 * (3 - third) as f32;
                layer.fill(Rect::new(corner, size), STREAK_COLOUR.faded(opacity));
            }
        }
    }
}

fn silhouette(ghost: &Layer) -> Vec<Sprite> {
    let shift = ghost.position - Point::from(ghost.area.corner());
    let frames = ghost.sprites().iter().filter_map(|sprite| {
        let Shape::Frame { frame, facing, .. } = sprite.shape else { return None };
        let corner = (Point::from(sprite.rect.corner()) + shift).round();
        Some(Sprite::at(corner, frame, Ink::Flat(IMAGE_COLOUR)).facing(facing))
    });
    frames.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_history_gives_back_each_state_for_as_far_as_it_goes() {
        let mut history = Snapshots::new();
        for tick in 0..1000 {
            history.record(Ticks(tick), &tick);
        }
        let found = [998, 990, 400, 399].map(|tick| history.back_to(Ticks(tick)));
        assert_eq!(found, [Some(998), Some(990), Some(400), None]);
    }
}
