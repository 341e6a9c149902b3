//! Seeded levels of ground, pits, walls and platforms. Nothing makes sure that they can be won.

use fastrand::Rng;

struct LevelGenerator {
    cells: Vec<Vec<char>>,
    rng: Rng,
}

pub fn random_level(seed: u64, width: usize, height: usize, light: &str) -> String {
    let mut generator =
        LevelGenerator { cells: vec![vec!['.'; width]; height], rng: Rng::with_seed(seed) };
    let area = width * height;
    generator.lay_ground();
    for (symbol, per_cells, longest, tallest) in
        [('#', 36, 7, 1), ('#', 150, 2, 7), ('=', 200, 5, 1), ('%', 450, 1, 4)]
    {
        for _ in 0..area / per_cells {
            generator.block(symbol, longest, tallest);
        }
    }
    for _ in 0..area / 90 {
        generator.place_on_floor('^', 0..width);
    }
    if light == "night" {
        for _ in 0..area / 130 {
            generator.block('L', 1, 1);
        }
    }
    generator.place_on_floor('P', 0..width / 6);
    generator.place_on_floor('E', width * 5 / 6..width);
    let rows: Vec<String> = generator.cells.iter().map(String::from_iter).collect();
    format!("light: {light}\n{}\n", rows.join("\n"))
}

impl LevelGenerator {
    fn lay_ground(&mut self) {
        let (width, mut column) = (self.cells[0].len(), 0);
        while column < width {
            let end = (column + self.rng.usize(3..9)).min(width);
            let is_pit = column > 0 && end < width && self.rng.u8(..5) == 0;
            let depth = if is_pit { 0 } else { self.rng.usize(1..5) };
            for row in self.cells.iter_mut().rev().take(depth) {
                row[column..end].fill('#');
            }
            column = end;
        }
    }

    fn block(&mut self, symbol: char, longest: usize, tallest: usize) {
        let (left, top) =
            (self.rng.usize(..self.cells[0].len()), self.rng.usize(..self.cells.len()));
        let (columns, rows) = (self.rng.usize(1..=longest), self.rng.usize(1..=tallest));
        for row in self.cells.iter_mut().skip(top).take(rows) {
            for cell in row.iter_mut().skip(left).take(columns) {
                *cell = symbol;
            }
        }
    }

    /// Puts `symbol` on top of some brick in these columns.
    fn place_on_floor(&mut self, symbol: char, columns: std::ops::Range<usize>) {
        let places =
            (1..self.cells.len()).flat_map(|row| columns.clone().map(move |column| (row, column)));
        let floors: Vec<_> = places
            .filter(|&(row, column)| {
                self.cells[row][column] == '#' && self.cells[row - 1][column] == '.'
            })
            .collect();
        let (row, column) = self.rng.choice(floors).unwrap_or((1, columns.start));
        self.cells[row - 1][column] = symbol;
    }
}
