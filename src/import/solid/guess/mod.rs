//! Picks the solid layers of another game's map: by what the map says, and then by their shapes.

mod by_name;
mod by_shape;
mod evidence;
mod footprint;
mod open_tiles;

use itertools::{Itertools, chain};

use self::evidence::GROUND_SCORE;
use self::footprint::{Footprint, Survey, share_of};
use self::open_tiles::{air_tile, is_unnamed, loose_values};
use super::doubt::{Doubt, DoubtReason};
use super::reading::{LayerPick, Reading, is_doubtful_hazard};
use crate::import::{LayerType, Map, MapItem, MapLayer, Role, precedence};
use crate::level::{Kind, Quote};

/// A layer with more of its surface than this along solid cells is only a picture of them.
const PICTURE_COVER: f64 = 0.5;
/// Platforms with more of their cells than this under another are too thick for ledges.
const THICK_SHARE: f64 = 0.4;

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
    if guess.taken().is_empty() {
        return None;
    }
    guess.take_coin_blocks();
    guess.doubt_spikes();
    guess.doubt_left_out(&rivals);
    guess.doubt_start();
    let others = rivals.iter().filter(|it| it.score >= GROUND_SCORE && guess.is_plausible(it));
    let instead = others.map(|rival| vec![rival.layer.name.clone()]).collect_vec();
    let doubt = guess.doubt.map(|(reason, choices)| Doubt::new(reason, chain(choices, instead)));
    Some((guess.reading, doubt))
}

/// The reading with these layers, by index, in place of a guess.
pub fn with_layers(map: &Map, indices: &[usize]) -> Reading {
    let mut guess = Guess::new(map);
    guess.reading.is_chosen = true;
    for layer in indices.iter().map(|&index| &map.layers[index]) {
        let has_bricks = guess.reading.bricks(layer, LayerPick::Named) > 0;
        let pick = if has_bricks { LayerPick::Named } else { LayerPick::Forced };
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
            let platforms = survey.footprint(layer, is_platform);
            let is_thick = share_of(platforms.cells(), |cell| platforms.buries(cell)) > THICK_SHARE;
            reading.layers[layer.index].platforms_are_ground |= is_thick;
        }
        Self { map, survey, reading, solid: Footprint::default(), doubt: None }
    }

    fn leaves_room(&self, footprint: &Footprint) -> bool {
        let buries_start = self.survey.start.is_some_and(|start| footprint.buries(start));
        !buries_start && !self.survey.is_backdrop(footprint)
    }

    fn doubt_without(&mut self, layer: &MapLayer) {
        let with = |it: &Self| vec![chain(it.taken(), [layer.name.clone()]).collect()];
        self.doubt(DoubtReason::LeftOut(Quote::new(&layer.name)), with);
    }

    /// Both where a word among others has made spikes, and where it has been overruled.
    fn doubt_spikes(&mut self) {
        let is_spikes = |item| self.reading.kind_of(item) == Some(Kind::Spikes);
        let is_mixed = |it: &&MapLayer| self.is_taken(it) && precedence::mentions_hazard(&it.name);
        if let Some(item) = self.map.items().find(|&it| is_doubtful_hazard(it) && is_spikes(it)) {
            let name = &item.layer.name;
            let with = |it: &Self| chain(it.taken(), [name.clone()]).unique().collect();
            self.doubt(DoubtReason::Spikes(Quote::new(name)), |it| vec![it.taken(), with(it)]);
        } else if let Some(MapLayer { name, .. }) = self.map.layers.iter().find(is_mixed) {
            let others = |it: &Self| it.taken().into_iter().filter(|it| it != name).collect();
            self.doubt(DoubtReason::MixedName(Quote::new(name)), |it| vec![others(it)]);
        }
    }

    fn doubt_start(&mut self) {
        let Some(start) = self.survey.start else { return };
        if self.solid.buries(start) && self.solid.buries(start.offset(0, -2)) {
            self.doubt(DoubtReason::Buried, |_| Vec::new());
        } else if !self.solid.buries(start) && !self.solid.holds_up(start, self.survey.size().row) {
            self.doubt(DoubtReason::NoFloor, |_| Vec::new());
        }
    }

    fn take(&mut self, layer: &MapLayer, pick: LayerPick) {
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
    fn footprint(&mut self, layer: &MapLayer, pick: LayerPick) -> Footprint {
        let kind = |item| self.reading.kind_with(pick, item);
        self.survey.footprint(layer, |item| matches!(kind(item), Some(Kind::Brick | Kind::Ledge)))
    }

    fn is_taken(&self, layer: &MapLayer) -> bool {
        self.reading.layers[layer.index].pick != LayerPick::Nothing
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

/// Whether it is there for the game to read, and not to be seen.
fn is_data(layer: &MapLayer) -> bool {
    match layer.layer_type {
        LayerType::IntGrid | LayerType::Entities => true,
        LayerType::TiledObjects => layer.objects().iter().any(|object| !object.is_tile),
        LayerType::TiledTiles | LayerType::LdtkTiles | LayerType::AutoLayer => false,
    }
}

fn is_picture_of(picture: &Footprint, solid: &Footprint) -> bool {
    share_of(picture.tops(), |cell| solid.is_near(cell)) > PICTURE_COVER
}
