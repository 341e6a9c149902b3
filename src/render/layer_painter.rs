//! Paints a frame's layers on two threads: the backdrop on one, and the rest on the other.

use std::thread;

use super::canvas::Canvas;
use super::pixel::Rgba;
use crate::scene::Layer;

#[derive(Default)]
pub struct LayerPainter {
    back: Canvas,
    front: Canvas,
}

impl LayerPainter {
    /// Calls `painted` with each layer's index and pixels, in no fixed order.
    pub fn paint(&mut self, layers: &[(usize, &Layer)], mut painted: impl FnMut(usize, &[Rgba])) {
        let Self { back, front } = self;
        let (backmost, rest) = match layers {
            [(0, backmost), rest @ ..] => (Some(*backmost), rest),
            _ => (None, layers),
        };
        let is_back_painted = thread::scope(|scope| {
            let worker = backmost.zip(Some(&mut *back)).and_then(|(layer, back)| {
                thread::Builder::new().spawn_scoped(scope, || back.show(layer)).ok()
            });
            for &(index, layer) in rest {
                front.show(layer);
                painted(index, front.pixels());
            }
            worker.is_some()
        });
        if let Some(layer) = backmost {
            if !is_back_painted {
                back.show(layer);
            }
            painted(0, back.pixels());
        }
    }
}
