//! Small random levels in which mechanics meet each other, and the edges of lights. They have no
//! exit, so that play goes on wherever it gets to.

use fastrand::Rng;
use itertools::Itertools;

use crate::level::{Cell, Direction, Grid, LevelText, Overrides, Region};
use crate::sim::{Aabb, Pixel, World};

/// The symbols of one level come from a few of these, so that they are dense enough to meet.
const THEMES: [&str; 28] = [
    "=", "%", "^", "=%", "LL%", "KL", "WS", "O", "OO=", "D%", "DLO", "T5%", "67", "8%", "XN9",
    "H_G", "~", "B", "F3", "M12", "<>", "UV", "CC*", "U=", "0_%", "HO<", "RO", "TAI",
];
/// Those with which the model is at its tightest, since nothing in them is dynamic.
const STILL_THEMES: usize = 15;
const WINDS: [(Direction, char); 4] =
    [(Direction::Left, '<'), (Direction::Right, '>'), (Direction::Up, 'U'), (Direction::Down, 'V')];

/// A level before it is checked.
struct Sketch {
    header: String,
    cells: Grid<char>,
    /// The light must reach the first pixel and not the second.
    light_ends_between: Option<[Pixel; 2]>,
}

/// The text of a level, and its start.
pub fn random_level(rng: &mut Rng) -> (String, World) {
    let kind = rng.u8(..7);
    let sketch = || match kind {
        0 | 1 => corridor(rng),
        2 | 3 => room(&THEMES, rng),
        4 => shaft(rng),
        _ => room(&THEMES[..STILL_THEMES], rng),
    };
    std::iter::repeat_with(sketch).take(1000).find_map(Sketch::build).expect("a playable level")
}

impl Sketch {
    /// `None` if an extra has no room, a row spells a word, or the light ends elsewhere.
    fn build(self) -> Option<(String, World)> {
        let symbols = Vec::from_iter(self.cells.iter().map(|(_, &symbol)| symbol));
        let rows = symbols.chunks(self.cells.width() as usize).map(String::from_iter).join("\n");
        let text = self.header + &rows;
        let checked = LevelText::from_text(&text).and_then(|text| text.check(Overrides::default()));
        let world = World::new(checked.ok()?.level);
        let is_lit = self.light_ends_between.map(|ends| ends.map(|it| world.entities().is_lit(it)));
        is_lit.is_none_or(|is_lit| is_lit == [true, false]).then_some((text, world))
    }
}

/// Platforms and ferries up to as fast as they may be, in any direction, and any abilities.
fn marks(rng: &mut Rng) -> String {
    let mut leg = || format!("{} {}", pick(&["left", "right", "up", "down"], rng), rng.u8(1..=8));
    let [first, second, third] = [leg(), leg(), leg()];
    let abilities = match rng.u8(..10) {
        0..4 => "",
        4..8 => "abilities: swoop\n",
        8 => "abilities: umbrella\n",
        _ => "abilities: swoop, umbrella\n",
    };
    format!(
        "{abilities}1: platform, {first}, period 2\n2: platform, {second}, period 2, radius 1\n\
         3: bat, {third}, period 2\nblinker: radius 2, period 2\nwatchman: radius 1\n\
         5: shade, off, link a\n6: watchman, jumpy, dark\n7: blinker, dark\n8: cue, flash 1\n\
         9: cue, scene 1\n0: lantern, dark, radius 1\nA: gate, link a\nI: ferry, {third}, link a\n\
         shade: radius 1\ntrigger: link a\nferry: {first}, speed 24\n\
         pursuer: {second}, speed 2, size 1, radius 1\n"
    )
}

/// Narrow and tall, or wide and low, so that jumps fall short in few cells.
fn room(themes: &[&str], rng: &mut Rng) -> Sketch {
    let width = rng.i32(2..=9);
    let mut cells = Grid::filled(width, rng.i32(14..=28) / width + 1, '.');
    let mut symbols = vec!['#'; rng.u8(2..6).into()];
    for _ in 0..rng.u8(1..=3) {
        symbols.extend(pick(themes, rng).chars());
    }
    let mut header = format!("light: {}\n", pick(&["day", "night", "night"], rng));
    header += &format!("lamp: radius {}\n", rng.u8(1..=4));
    for _ in 0..cells.width() * cells.height() * rng.i32(2..=5) / 10 {
        cells.set(any_cell(&cells, rng), pick(&symbols, rng));
    }
    let start = Cell::new(rng.i32(0..width), cells.height() - 2);
    cells.set(any_cell(&cells, rng), 'L');
    if rng.u8(..5) == 0 {
        let (angle, until) = (rng.u8(5..=175), rng.u8(5..=175));
        let until = if rng.bool() { angle } else { until };
        header += &format!("sun: angle {angle}, until {until}, period 2\n");
        cells.set(any_cell(&cells, rng), 'Y');
    }
    cells.set(start.next(Direction::Down), pick(&['#', '#', '=', '%'], rng));
    cells.set(start, 'P');
    if rng.u8(..4) == 0 {
        let corner = any_cell(&cells, rng);
        header += &format!("{corner} to {}: checkpoint\n", corner.offset(0, rng.i32(1..=3)));
    }
    Sketch { header: header + &marks(rng), cells, light_ends_between: None }
}

/// A drop from a high start through light into the dark, which gives a swoop room to reach its top
/// speed, with corners to be helped round.
fn shaft(rng: &mut Rng) -> Sketch {
    let (width, height) = (rng.i32(3..=5), rng.i32(8..=11));
    let mut cells = Grid::filled(width, height, '.');
    for column in 0..width {
        cells.set(Cell::new(column, height - 1), pick(&['#', '#', '#', 'O'], rng));
    }
    for _ in 0..rng.u8(2..7) {
        cells.set(any_cell(&cells, rng), pick(&['#', '#', '#', '=', '%'], rng));
    }
    cells.set(Cell::new(rng.i32(0..width), height - rng.i32(2..=4)), 'D');
    cells.set(Cell::new(rng.i32(0..width), rng.i32(0..3)), 'P');
    let header = format!("abilities: swoop\nshade: radius {}\n", rng.u8(1..=3));
    Sketch { header, cells, light_ends_between: None }
}

/// A passage one cell wide that carries the ghost toward a grate, with a lamp behind the grate. The
/// light reaches just far enough in to leave a sliver in which a spirit turns solid.
fn corridor(rng: &mut Rng) -> Sketch {
    // Only on the way left can a wall be on a lane's edge, where the model is tightest.
    let (way, wind) = if rng.bool() { WINDS[0] } else { pick(&WINDS, rng) };
    let (mouth, depth, side) = (rng.i32(2..=4), rng.i32(1..=3), rng.i32(1..=2));
    let (last, flipped) = (mouth + 1 + depth, rng.bool());
    // Five tiles are a whole number of lanes.
    let padding = if way == Direction::Left { 4 - depth } else { rng.i32(0..5) };
    let place = |along: i32, across: i32| {
        let across = if flipped { side - across } else { across };
        let cell = match way {
            Direction::Right => Cell::new(along, across),
            Direction::Left => Cell::new(last - along, across),
            Direction::Down => Cell::new(across, along),
            Direction::Up => Cell::new(across, last - along),
        };
        cell.offset(padding, 0)
    };
    let corner = Region::between(place(0, 0), place(last, side)).last;
    let mut cells = Grid::filled(corner.column + 1, corner.row + 2, '#');
    let (filling, behind) = pick(&[(wind, wind), (wind, '4'), ('.', '4'), (wind, 'B')], rng);
    for along in 2..=mouth {
        cells.set(place(along, 0), filling);
    }
    cells.set(place(0, 0), behind);
    if rng.u8(..3) == 0 {
        for along in 0..=1 {
            cells.set(place(along, 0).next(Direction::Down), '4');
        }
    }
    for across in 0..=side {
        cells.set(place(mouth + 1, across), '%');
        for along in mouth + 2..=last {
            cells.set(place(along, across), pick(&['.', '.', '.', '.', '%'], rng));
        }
    }
    cells.set(place(rng.i32(mouth + 1..=last), rng.i32(0..=side)), 'L');
    if rng.u8(..3) == 0 {
        cells.set(any_cell(&cells, rng), pick(&['.', '#', '=', '^', 'C', 'K', '1', '~'], rng));
    }
    cells.set(place(1, 0), 'P');
    let heading = format!("{way:?}").to_lowercase();
    let ferry = format!("4: platform, {heading} {}, period 2", rng.u8(4..=8));
    let header = format!("light: night\nlamp: radius {}\n{ferry}\n{}", rng.u8(1..=5), marks(rng));
    let (centre, (x, y)) = (Aabb::of_cell(place(mouth, 0)).centre().pixel(), way.step());
    let light_ends_between = Some([1, 8].map(|back| centre.offset(-back * x, -back * y)));
    Sketch { header, cells, light_ends_between }
}

fn any_cell(cells: &Grid<char>, rng: &mut Rng) -> Cell {
    Cell::new(rng.i32(0..cells.width()), rng.i32(0..cells.height()))
}

fn pick<T: Copy>(choices: &[T], rng: &mut Rng) -> T {
    choices[rng.u32(..choices.len() as u32) as usize]
}
