//! A tick and a frame in a huge level, beside the same scene in a small one; and painting in the editor.

use std::hint::black_box;
use std::time::Instant;

use crate::editor::Document;
use crate::level::limits::MAX_ENTITIES;
use crate::level::{Cell, EditableLevel, EntityKind, Kind, LevelData, LevelText, Lighting};
use crate::painting::paint;
use crate::race;
use crate::render::layer_painter::LayerPainter;
use crate::scene::View;
use crate::sim::{Keys, World};

const SCENE: Cell = Cell::new(100, 30);
const THINGS: [EntityKind; 10] = [
    EntityKind::Lamp,
    EntityKind::Wisp,
    EntityKind::Blinker,
    EntityKind::Platform,
    EntityKind::Watchman,
    EntityKind::Bat,
    EntityKind::Bell,
    EntityKind::Crumble,
    EntityKind::Lantern,
    EntityKind::Switch,
];
const KEYS: &str = "right:100 right+jump:20 right:150 left+jump:25 left:200 none:25 right:80";

/// The scene is at the bottom left. The rest of the things are strewn far from it.
fn level(width: i32, height: i32) -> EditableLevel {
    let (mut level, floor) = (EditableLevel::blank(width, height), height - 3);
    level.info.lighting = Lighting::Night;
    Cell::new(0, floor)
        .through(level.bounds().last)
        .for_each(|cell| level.paint(cell, &Kind::Brick.into()));
    Cell::new(0, floor - 8)
        .through(Cell::new(width, floor - 8))
        .for_each(|cell| level.paint(cell, &Kind::Brick.into()));
    level.paint(Cell::new(3, floor - 1), &Kind::Start.into());
    let near = (6..SCENE.column).step_by(3).map(|column| Cell::new(column, floor - 5));
    let far = Cell::default()
        .through(Cell::new(width / 16, height / 16))
        .map(|cell| Cell::new(cell.column * 16, cell.row * 16));
    let far = far.filter(|cell| {
        cell.column > 2 * SCENE.column && cell.column < width && cell.row < floor - 9
    });
    for (cell, kind) in near.chain(far).take(MAX_ENTITIES).zip(THINGS.into_iter().cycle()) {
        level.paint(cell, &Kind::Entity(kind).into());
    }
    level
}

pub fn run() {
    let keys: Keys = KEYS.parse().expect("keys");
    let [small, huge] = [(SCENE.column, SCENE.row), (4096, 1024)]
        .map(|(width, height)| World::new(level(width, height).preview().expect("a level")));
    assert_eq!(huge.level().entities.len(), MAX_ENTITIES);
    let ticks = |start: &World| {
        let mut world = start.clone();
        keys.each_tick().for_each(|buttons| drop(black_box(world.tick(buttons))));
    };
    let frames = |start: &World| {
        let (mut world, mut view, mut painter) =
            (start.clone(), View::new(start), LayerPainter::default());
        for buttons in keys.each_tick() {
            let events = world.tick(buttons);
            view.watch(&world, &events);
            paint(&mut view, &world, &mut painter);
        }
    };
    for (what, work) in [("tick", &ticks as &dyn Fn(&World)), ("frame", &frames)] {
        let [small, huge] =
            race(|| work(&small), || work(&huge)).map(|time| time / keys.duration().0);
        println!(
            "A {what}: {huge:.2?} in 4096 x 1024; {small:.2?} in 100 x 30; {:.2} times as long",
            huge.div_duration_f64(small)
        );
    }

    let mut document =
        Document::open(LevelData::Text(LevelText::default().rewritten(&level(1000, 300))))
            .expect("a level");
    let (started, strokes) = (Instant::now(), 200);
    for column in 0..strokes {
        document.put(Cell::new(column, 5), Kind::Brick.into());
        document.refresh().expect("a level");
    }
    println!("Painting a cell in 1000 x 300: {:.2?}", started.elapsed() / strokes as u32);
}
