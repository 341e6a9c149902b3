//! Medals for time.

use strum::VariantArray;

use crate::sim::{TICKS_PER_SECOND, Ticks};

/// From the least to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    /// For matching the makers' run.
    Jade,
}

/// What a level's medals are measured against.
#[derive(Clone, Copy, Debug, Default)]
pub struct MedalTimes {
    pub par: Option<Ticks>,
    pub makers: Option<Ticks>,
}

impl MedalTimes {
    /// For a level that gives none: twice the makers' run and two seconds, up to a whole second.
    /// That is generous, since the run may be the solver's.
    pub fn par_for(makers: Ticks) -> Ticks {
        Ticks((2 * (makers.0 + TICKS_PER_SECOND)).next_multiple_of(TICKS_PER_SECOND))
    }

    /// The slowest time that earns it, if the level offers it.
    pub fn limit(self, medal: Medal) -> Option<Ticks> {
        let sixths_of_par = |sixths| self.par.map(|par| Ticks(par.0 * sixths / 6));
        match medal {
            Medal::Bronze => sixths_of_par(9),
            Medal::Silver => self.par,
            Medal::Gold => sixths_of_par(5),
            Medal::Jade => self.makers,
        }
    }

    pub fn all(self) -> impl DoubleEndedIterator<Item = (Medal, Ticks)> {
        Medal::VARIANTS.iter().filter_map(move |&medal| Some((medal, self.limit(medal)?)))
    }

    pub fn earned_by(self, time: Ticks) -> Option<Medal> {
        self.all().rfind(|&(_, limit)| time <= limit).map(|(medal, _)| medal)
    }

    pub fn next_after(self, held: Option<Medal>) -> Option<(Medal, Ticks)> {
        self.all().find(|&(medal, _)| Some(medal) > held)
    }
}

#[cfg(test)]
mod tests {
    use super::Medal::*;
    use super::*;

    #[test]
    fn each_medal_is_earned_on_its_last_tick() {
        let times = MedalTimes { par: Some(Ticks(1800)), makers: Some(Ticks(1200)) };
        let earned = [2701, 2700, 1800, 1501, 1500, 1200].map(|it| times.earned_by(Ticks(it)));
        assert_eq!(
            earned,
            [None, Some(Bronze), Some(Silver), Some(Silver), Some(Gold), Some(Jade)]
        );
        assert_eq!(times.next_after(Some(Silver)), Some((Gold, Ticks(1500))));
        assert_eq!(MedalTimes { makers: None, ..times }.next_after(Some(Gold)), None);
        assert_eq!(MedalTimes::default().earned_by(Ticks(1)), None);
    }
}
