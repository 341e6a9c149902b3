//! Picks the solid layers of another game's map: by what the map says, and then by their shapes.

use std::cmp::Reverse;
use std::mem;

use itertools::{Itertools, chain};

use super::doubt::{Doubt, DoubtReason};
use super::evidence::{self, Contender, GROUND_SCORE};
use super::footprint::{Footprint, Survey, share_of};
use super::named::{is_data, likely_pick, stated_pick};
use super::open_tiles::{air_tile, is_unnamed, loose_values};
use super::reading::{Pick, Reading};
use crate::import::{LayerType, Map, MapItem, MapLayer, Role};
use crate::level::{Cell, Kind, Quote};

/// The most layers that are compared by shape. The largest are taken.
const MAX_CONTENDERS: usize = 16;
/// The lead in score that makes the best layer a sure guess.
const SURE_LEAD: f64 = 2.5;
/// A layer with more of its surface than this along solid cells is only a picture of them.
const PICTURE_COVER: f64 = 0.5;
/// A layer with less floor than this, beside what is taken, is not worth a doubt.
const MINOR_FLOOR: f64 = 0.25;

struct Guess<'a> {
    map: &'a Map,
    survey: Survey,
    reading: Reading,
    /// The bricks and ledges so far.
    solid: Footprint,
    /// With the choices that it suggests.
    doubt: Option<(DoubtReason, Vec<Vec<String>>)>,
}

/// `None` if nothing in the map can be solid.
pub fn guess(map: &Map) -> Option<(Reading, Option<Doubt>)> {
    let mut guess = Guess::new(map);
    guess.take_named();
    let mut rivals = guess.contenders();
    guess.take_by_shape(&mut rivals);
    let taken = guess.taken();
    if taken.is_empty() {
        return None;
    }
    guess.take_coin_blocks();
    guess.doubt_left_out(&rivals);
    guess.doubt_start();
    let others = rivals.iter().filter(|it| it.score >= GROUND_SCORE && guess.is_plausible(it));
    let instead = others.map(|rival| vec![rival.layer.name.clone()]).collect_vec();
    let doubt = guess.doubt.map(|(reason, choices)| Doubt::new(reason, chain(choices, instead)));
    Some((guess.reading, doubt))
}

/// The reading with the user's layers, by index.
pub fn with_layers(map: &Map, indices: &[usize]) -> Reading {
    let mut guess = Guess::new(map);
    for layer in indices.iter().map(|&index| &map.layers[index]) {
        let has_bricks = guess.reading.bricks(layer, Pick::Named) > 0;
        let pick = if has_bricks { Pick::Named } else { Pick::Forced };
        let footprint = guess.footprint(layer, pick);
        // Only where the level would otherwise have no room at all.
        let air = guess.air_tile(&footprint).filter(|_| guess.survey.is_covered_by(&footprint));
        let reading = &mut guess.reading.layers[layer.index];
        (reading.pick, reading.open_tiles) = (pick, Vec::from_iter(air));
    }
    guess.reading
}

impl<'a> Guess<'a> {
    fn new(map: &'a Map) -> Self {
        let (mut survey, mut reading) = (Survey::new(map), Reading::new(map));
        for layer in &map.layers {
            let is_platform =
                |it: MapItem<'_>| it.shape.is_none() && it.metadata.role() == Role::Platform;
            // A ledge is one cell thick.
            let platforms = survey.footprint(layer, is_platform);
            let is_thick = share_of(platforms.cells(), |cell| platforms.buries(cell)) > 0.4;
            reading.layers[layer.index].platforms_are_ground |= is_thick;
        }
        Self { map, survey, reading, solid: Footprint::default(), doubt: None }
    }

    /// Takes what names and properties call solid, less any pictures of it.
    fn take_named(&mut self) {
        let layers = self.map.layers.iter();
        let named = layers
            .filter_map(|layer| Some((layer, stated_pick(&self.reading, layer)?)))
            .collect_vec();
        // One object called `floor` or the like may be anything, so it competes with the rest.
        if let [(layer, Pick::Marked)] = named[..]
            && self.reading.bricks(layer, Pick::Marked) == 1
            && layer.count(|item| item.metadata.says_solid() == Some(true)) == 0
        {
            return;
        }
        let is_collision = |layer: &MapLayer| layer.role == Role::Collision;
        let has_collision = named.iter().any(|(layer, _)| is_collision(layer));
        let has_property = named.iter().any(|(it, _)| it.metadata.says_solid() == Some(true));
        let (data, pictures): (Vec<_>, Vec<_>) = named.into_iter().partition(|&(layer, pick)| {
            if has_collision { is_collision(layer) } else { is_data(layer) || pick == Pick::Marked }
        });
        for (layer, pick) in data {
            self.take(layer, pick);
        }
        let data = mem::take(&mut self.solid);
        let data_floor = data.floor_length();
        // Where a property marks the solid layers, tiles without it are not solid.
        for (layer, pick) in pictures.into_iter().filter(|it| !has_property || is_data(it.0)) {
            let footprint = self.footprint(layer, pick);
            if !self.leaves_room(&footprint) || is_picture_of(&footprint, &data) {
                continue;
            }
            if !has_collision || layer.role == Role::Platform || is_data(layer) {
                self.take(layer, pick);
            } else if layer.role.is_solid() && footprint.floor_length() > data_floor {
                self.doubt(DoubtReason::Uncovered(Quote::new(&layer.name)), |it| vec![it.taken()]);
                self.take(layer, pick);
            } else if layer.role.is_solid() {
                self.doubt_without(layer);
            }
        }
        self.solid.add(&data);
    }

    /// The layers that are not taken but could be, the likeliest first.
    fn contenders(&mut self) -> Vec<Contender<'a>> {
        let layers = self.map.layers.iter().filter(|layer| !self.is_taken(layer));
        let picks = layers.filter_map(|layer| Some((layer, likely_pick(&self.reading, layer)?)));
        let largest = picks.sorted_by_cached_key(|(layer, _)| Reverse(layer.count(|_| true)));
        let mut contenders = Vec::new();
        for (layer, pick) in largest.take(MAX_CONTENDERS) {
            let footprint = self.footprint(layer, pick);
            let shapes = if layer.tiles().is_some() { 0 } else { self.reading.bricks(layer, pick) };
            contenders.push(Contender { layer, pick, footprint, shapes, score: 0.0 });
        }
        evidence::rank(self.map, &self.survey, &mut contenders);
        contenders
    }

    /// Takes the best of the rivals, if what is named is not the whole ground.
    fn take_by_shape(&mut self, rivals: &mut Vec<Contender<'a>>) {
        let is_first = self.solid.is_empty();
        let is_needed = |rival: &Contender<'_>| is_first || self.is_missing(rival);
        let Some(index) = rivals.iter().position(is_needed) else { return };
        let best = rivals.remove(index);
        let serious = |rival: &&Contender<'_>| {
            self.is_plausible(rival) && !is_picture_of(&rival.footprint, &best.footprint)
        };
        let is_grid = best.layer.layer_type == LayerType::IntGrid;
        let is_sure = match rivals.iter().find(serious) {
            _ if !is_grid && !self.is_plausible(&best) => {
                rivals.iter().all(|it| it.layer.tiles().is_none())
            }
            _ if !is_grid && !is_first => false,
            Some(second) => best.score - second.score >= SURE_LEAD,
            None => true,
        };
        if !is_sure {
            let name = || best.layer.name.clone();
            let choices = match rivals.iter().find(serious) {
                _ if !is_first => vec![vec![name()], self.taken()],
                Some(Contender { layer, .. }) => {
                    vec![vec![layer.name.clone()], vec![name(), layer.name.clone()]]
                }
                None => rivals.iter().map(|rival| vec![rival.layer.name.clone()]).collect(),
            };
            self.doubt(DoubtReason::TakenByShape(Quote::new(&best.layer.name)), |_| choices);
        }
        self.take(best.layer, best.pick);
    }

    /// Takes a layer of boxes called coins, if they are set into rows of floating bricks.
    fn take_coin_blocks(&mut self) {
        let is_boxes = |layer: &&MapLayer| {
            layer.role == Role::Pickup
                && layer.layer_type == LayerType::TiledObjects
                && is_data(layer)
        };
        for layer in self.map.layers.iter().filter(is_boxes).take(MAX_CONTENDERS) {
            let boxes = self.footprint(layer, Pick::Named);
            let is_floating =
                |cell: Cell| self.solid.has(cell) && !self.solid.has(cell.offset(0, 1));
            let is_set_in = |cell: Cell| {
                !self.solid.has(cell)
                    && [-1, 1].iter().any(|&side| is_floating(cell.offset(side, 0)))
            };
            let are_plain = self.reading.bricks(layer, Pick::Named) == layer.objects().len();
            if are_plain && share_of(boxes.cells(), is_set_in) >= 0.2 {
                self.doubt(DoubtReason::TakenByShape(Quote::new(&layer.name)), |it| {
                    vec![it.taken()]
                });
                self.take(layer, Pick::Named);
            }
        }
    }

    /// Whether it could be ground at all.
    fn is_plausible(&self, rival: &Contender<'_>) -> bool {
        rival.layer.role != Role::Scenery
            && rival.layer.layer_type != LayerType::AutoLayer
            && !rival.footprint.is_mural()
            && self.leaves_room(&rival.footprint)
    }

    fn leaves_room(&self, footprint: &Footprint) -> bool {
        let buries_start = self.survey.start.is_some_and(|start| footprint.buries(start));
        !buries_start && !self.survey.is_backdrop(footprint)
    }

    /// Whether it has floor of its own, away from what is taken.
    fn adds_ground(&self, rival: &Contender<'_>) -> bool {
        self.is_plausible(rival)
            && !is_picture_of(&rival.footprint, &self.solid)
            && rival.resting_on(&self.solid) < 0.5
    }

    /// Whether the level makes no sense without it.
    fn is_missing(&self, rival: &Contender<'_>) -> bool {
        let catches = |solid: &Footprint| {
            self.survey.start.is_some_and(|start| solid.holds_up(start, self.survey.size().row))
        };
        let dwarfs = rival.footprint.len() > 3 * self.solid.len()
            && rival.footprint.floor_length() > self.solid.floor_length();
        let has_collision =
            self.map.layers.iter().any(|it| it.role == Role::Collision && self.is_taken(it));
        let is_grid = rival.layer.layer_type == LayerType::IntGrid;
        self.adds_ground(rival)
            && (catches(&rival.footprint) && !catches(&self.solid)
                || dwarfs && (is_grid || !has_collision && !catches(&self.solid)))
    }

    fn doubt_left_out(&mut self, rivals: &[Contender<'_>]) {
        let least_floor = self.solid.floor_length() as f64 * MINOR_FLOOR;
        let has_data =
            self.map.layers.iter().any(|layer| {
                self.is_taken(layer) && (is_data(layer) || layer.role == Role::Collision)
            });
        let is_missed = |rival: &&Contender<'_>| {
            // Beside a layer that is there only to be read, tiles are there to be seen.
            let is_art = has_data && !is_data(rival.layer);
            !is_art
                && rival.shapes != 1
                && self.adds_ground(rival)
                && rival.footprint.floor_length() as f64 > least_floor
        };
        if let Some(Contender { layer, .. }) = rivals.iter().find(is_missed) {
            self.doubt_without(layer);
        }
    }

    fn doubt_without(&mut self, layer: &MapLayer) {
        let with = |it: &Self| vec![chain(it.taken(), [layer.name.clone()]).collect()];
        self.doubt(DoubtReason::LeftOut(Quote::new(&layer.name)), with);
    }

    fn doubt_start(&mut self) {
        let Some(start) = self.survey.start else { return };
        if self.solid.buries(start) && self.solid.buries(start.offset(0, -2)) {
            self.doubt(DoubtReason::Buried, |_| Vec::new());
        } else if !self.solid.buries(start) && !self.solid.holds_up(start, self.survey.size().row) {
            self.doubt(DoubtReason::NoFloor, |_| Vec::new());
        }
    }

    fn take(&mut self, layer: &MapLayer, pick: Pick) {
        self.reading.layers[layer.index].pick = pick;
        let (mut footprint, name) = (self.footprint(layer, pick), Quote::new(&layer.name));
        let is_brick = |&item: &MapItem<'_>| self.reading.kind_of(item) == Some(Kind::Brick);
        let bricks = || layer.items().filter(is_brick);
        let mut open = Vec::new();
        if layer.layer_type == LayerType::IntGrid
            && bricks().count() > 1
            && bricks().any(is_unnamed)
        {
            open = loose_values(layer, &footprint, self.survey.start);
            let commonest = footprint.ids().first().map(|id| format!("{}:{id}", layer.name));
            let choices = chain(commonest, [layer.name.clone()]).map(|name| vec![name]);
            self.doubt(DoubtReason::UnnamedValues(name.clone()), |_| choices.collect());
            footprint.remove(&open);
        }
        if let Some(air) = self.air_tile(&footprint) {
            let others = footprint.ids().into_iter().filter(|&id| id != air);
            let one = others.map(|id| vec![format!("{}:{id}", layer.name)]).next();
            self.doubt(DoubtReason::Full(name), |_| Vec::from_iter(one));
            footprint.remove(&[air]);
            open.push(air);
        }
        self.reading.layers[layer.index].open_tiles = open;
        self.solid.add(&footprint);
    }

    fn air_tile(&self, footprint: &Footprint) -> Option<u32> {
        self.survey.is_full(footprint).then(|| air_tile(footprint, self.survey.start)).flatten()
    }

    /// Of its bricks and ledges.
    fn footprint(&mut self, layer: &MapLayer, pick: Pick) -> Footprint {
        let kind = |item| self.reading.kind_with(pick, item);
        self.survey.footprint(layer, |item| matches!(kind(item), Some(Kind::Brick | Kind::Ledge)))
    }

    fn is_taken(&self, layer: &MapLayer) -> bool {
        self.reading.layers[layer.index].pick != Pick::Nothing
    }

    fn taken(&self) -> Vec<String> {
        let taken = self.map.layers.iter().filter(|layer| self.is_taken(layer));
        taken.map(|layer| layer.name.clone()).unique().collect()
    }

    /// Only the first doubt is told, so the choices of any other are never worked out.
    fn doubt(&mut self, reason: DoubtReason, choices: impl FnOnce(&Self) -> Vec<Vec<String>>) {
        if self.doubt.is_none() {
            self.doubt = Some((reason, choices(self)));
        }
    }
}

fn is_picture_of(picture: &Footprint, solid: &Footprint) -> bool {
    share_of(picture.tops(), |cell| solid.is_near(cell)) > PICTURE_COVER
}
