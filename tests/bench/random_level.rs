//! Seeded levels of ground, pits, walls and platforms. Nothing makes sure that they can be won.

use fastrand::Rng;

struct Sketch {
    cells: Vec<Vec<char>>,
    random: Rng,
}

pub fn random_level(seed: u64, width: usize, height: usize, light: &str) -> String {
    let mut sketch = Sketch { cells: vec![vec!['.'; width]; height], random: Rng::with_seed(seed) };
    let area = width * height;
    sketch.lay_ground();
    for (symbol, per_cells, longest, tallest) in
        [('#', 36, 7, 1), ('#', 150, 2, 7), ('=', 200, 5, 1), ('%', 450, 1, 4)]
    {
        (0..area / per_cells).for_each(|_| sketch.block(symbol, longest, tallest));
    }
    (0..area / 90).for_each(|_| sketch.stand('^', 0..width));
    if light == "night" {
        (0..area / 130).for_each(|_| sketch.block('L', 1, 1));
    }
    sketch.stand('P', 0..width / 6);
    sketch.stand('E', width * 5 / 6..width);
    let rows: Vec<String> = sketch.cells.iter().map(String::from_iter).collect();
    format!("light: {light}\n{}\n", rows.join("\n"))
}

impl Sketch {
    fn lay_ground(&mut self) {
        let (width, mut column) = (self.cells[0].len(), 0);
        while column < width {
            let end = (column + self.random.usize(3..9)).min(width);
            let is_pit = column > 0 && end < width && self.random.u8(..5) == 0;
            let depth = if is_pit { 0 } else { self.random.usize(1..5) };
            self.cells.iter_mut().rev().take(depth).for_each(|row| row[column..end].fill('#'));
            column = end;
        }
    }

    fn block(&mut self, symbol: char, longest: usize, tallest: usize) {
        let (left, top) =
            (self.random.usize(..self.cells[0].len()), self.random.usize(..self.cells.len()));
        let (columns, rows) = (self.random.usize(1..=longest), self.random.usize(1..=tallest));
        for row in self.cells.iter_mut().skip(top).take(rows) {
            row.iter_mut().skip(left).take(columns).for_each(|cell| *cell = symbol);
        }
    }

    /// Puts `symbol` on top of some brick in these columns.
    fn stand(&mut self, symbol: char, columns: std::ops::Range<usize>) {
        let places =
            (1..self.cells.len()).flat_map(|row| columns.clone().map(move |column| (row, column)));
        let floors: Vec<_> = places
            .filter(|&(row, column)| {
                self.cells[row][column] == '#' && self.cells[row - 1][column] == '.'
            })
            .collect();
        let (row, column) = self.random.choice(floors).unwrap_or((1, columns.start));
        self.cells[row - 1][column] = symbol;
    }
}
