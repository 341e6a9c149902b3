//! Laying out and painting every frame of every campaign level's route, with no window.

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::pack::campaign;
use crate::render::layer_painter::LayerPainter;
use crate::replay::{Playback, Replay};
use crate::scene::View;
use crate::sim::World;

/// Each frame counts at its best, so that a busy moment of the machine is not taken for a hitch.
const RUNS: usize = 3;

pub fn run(only: Option<&str>) {
    let mut levels = Vec::new();
    for level in
        campaign().levels().filter(|level| only.is_none_or(|it| level.id().starts_with(it)))
    {
        let route = Arc::new(Replay::from_bytes(&level.routes()[0]).expect("a replay"));
        let runs = (0..RUNS).map(|_| frame_times(&route));
        let best = runs.reduce(|best, run| best.iter().zip(run).map(|(a, b)| b.min(*a)).collect());
        // The first frame paints the whole view, as the level opens.
        let mut times = best.expect("a run").split_off(1);
        times.sort();
        let (median, slowest, id) = (times[times.len() / 2], times[times.len() - 1], level.id());
        println!("Painting {id}: the median frame {median:.2?}; the slowest {slowest:.2?}");
        levels.push((slowest, id.to_owned()));
    }
    let (slowest, label) = levels.iter().max().expect("a level");
    println!("Painting the busiest frame, in {label}: {slowest:.2?}");
}

fn frame_times(route: &Arc<Replay>) -> Vec<Duration> {
    let (mut playback, mut view) = (Playback::new(Arc::clone(route)), View::new(route.start()));
    let (mut painter, mut times) = (LayerPainter::default(), Vec::new());
    while let Some(events) = playback.step() {
        let started = Instant::now();
        view.watch(playback.world(), &events);
        paint(&mut view, playback.world(), &mut painter);
        times.push(started.elapsed());
    }
    times
}

pub fn paint(view: &mut View, world: &World, painter: &mut LayerPainter) {
    let picture = view.picture(world, 1.0);
    let layers = [(0, &picture.backdrop), (1, &picture.level), (2, &picture.ghost)];
    painter.paint(&layers, |_, pixels| _ = black_box(pixels));
}
