//! One palette for a whole animation, so that no colour changes from frame to frame.

use super::picture::Rgb;

/// The last index of a GIF's 256 is left for "as it was".
pub const COLOURS: usize = 255;
/// The bits of each channel that tell colours apart.
const BITS: u32 = 6;
const BINS: usize = 1 << (3 * BITS);
/// How much the eye minds an error in red, in green and in blue.
const WEIGHTS: [u32; 3] = [3, 4, 2];
const REFINEMENTS: usize = 4;

/// The square of how different two colours look. One step in all three channels is 9.
pub fn difference(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|it| WEIGHTS[it] * u32::from(a[it].abs_diff(b[it])).pow(2)).sum()
}

fn bin_of(colour: Rgb) -> usize {
    colour.iter().fold(0, |bin, &channel| bin << BITS | usize::from(channel >> (8 - BITS)))
}

#[derive(Clone, Copy, Default)]
struct Cluster {
    weight: f64,
    sums: [f64; 3],
    squares: [f64; 3],
}

impl Cluster {
    fn add(&mut self, (colour, weight): Sample) {
        self.weight += weight;
        for (it, channel) in colour.map(f64::from).into_iter().enumerate() {
            self.sums[it] += weight * channel;
            self.squares[it] += weight * channel * channel;
        }
    }

    fn of(samples: &[Sample]) -> Self {
        let mut cluster = Self::default();
        for &sample in samples {
            cluster.add(sample);
        }
        cluster
    }

    fn mean(&self) -> Rgb {
        self.sums.map(|sum| (sum / self.weight).round() as u8)
    }

    /// The channel that varies most, and the error that it causes.
    fn widest(&self) -> (usize, f64) {
        let error = |it: usize| {
            (it, f64::from(WEIGHTS[it]) * (self.squares[it] - self.sums[it].powi(2) / self.weight))
        };
        (0..3).map(error).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    }
}

/// A colour, and how much it matters.
type Sample = (Rgb, f64);

/// The colours of some of the frames.
pub struct Histogram(Vec<Cluster>);

impl Histogram {
    pub fn new() -> Self {
        Self(vec![Cluster::default(); BINS])
    }

    pub fn add(&mut self, pixels: &[Rgb]) {
        for &pixel in pixels {
            self.0[bin_of(pixel)].add((pixel, 1.0));
        }
    }

    /// Splits the colours where they vary most, and then refines the means as k-means does.
    pub fn palette(&self) -> GifPalette {
        // By the square root, so that the sky does not take the colours that a red scarf needs.
        let used = self.0.iter().filter(|bin| bin.weight > 0.0);
        let samples = Vec::from_iter(used.map(|bin| (bin.mean(), bin.weight.sqrt())));
        let mut colours = split_by_variance(samples.clone());
        for _ in 0..REFINEMENTS {
            let mut clusters = vec![Cluster::default(); colours.len()];
            for &sample in &samples {
                clusters[usize::from(nearest(&colours, sample.0))].add(sample);
            }
            colours = clusters.iter().filter(|it| it.weight > 0.0).map(Cluster::mean).collect();
        }
        GifPalette { colours, nearest: vec![None; BINS] }
    }
}

fn split_by_variance(samples: Vec<Sample>) -> Vec<Rgb> {
    let mut groups = vec![(Cluster::of(&samples), samples)];
    while groups.len() < COLOURS {
        let error = |&index: &usize| groups[index].0.widest().1 as u64;
        let Some(worst) = (0..groups.len()).max_by_key(error).filter(|it| error(it) > 0) else {
            break;
        };
        let (cluster, samples) = groups.swap_remove(worst);
        let channel = cluster.widest().0;
        let middle = cluster.sums[channel] / cluster.weight;
        let halves: (Vec<_>, Vec<_>) =
            samples.into_iter().partition(|sample| f64::from(sample.0[channel]) < middle);
        groups.extend(<[_; 2]>::from(halves).map(|half| (Cluster::of(&half), half)));
    }
    groups.iter().map(|group| group.0.mean()).collect()
}

fn nearest(colours: &[Rgb], colour: Rgb) -> u8 {
    (0..colours.len()).min_by_key(|&it| difference(colours[it], colour)).unwrap_or(0) as u8
}

#[derive(Clone)]
pub struct GifPalette {
    pub colours: Vec<Rgb>,
    /// For each bin that has been asked about.
    nearest: Vec<Option<u8>>,
}

impl GifPalette {
    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        *self.nearest[bin_of(colour)].get_or_insert_with(|| nearest(&self.colours, colour))
    }
}
