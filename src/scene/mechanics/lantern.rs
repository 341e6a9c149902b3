//! A lantern and its stand. In the ghost's hand it is drawn with the ghost.

use super::*;
use crate::sim::mechanics::lantern::LanternEvent;

const STAND: Art = art!("things/lantern_home");
/// In radians for each pixel a tick.
const TILT: f32 = 0.15;
/// In pixels: on water it rides this much above its box, clear of the crests.
const FREEBOARD: f32 = 3.0;
/// Its rise and fall there in pixels, its roll in radians, and their rate in radians a second.
const BOB: f32 = 1.3;
const ROLL: f32 = 0.13;
const BOB_RATE: f32 = 3.2;

impl Looks for Lantern {
    const ICON: Art = Art::LANTERN;
    const MAP_COLOUR: Colour = map_colour::LIGHT;

    fn draw_behind(me: EntityRef<'_, Self>, _: Painter<'_>, layer: &mut Layer) {
        layer.push(Sprite::in_cell(me.cell, STAND.frame(0), Ink::Glowing));
    }

    fn draw(me: EntityRef<'_, Self>, painter: Painter<'_>, layer: &mut Layer) {
        if painter.world.entities().is_at_home(me.id) {
            draw_lantern(me.id, painter, layer);
        }
    }

    fn feedback(event: LanternEvent) -> Feedback {
        match event {
            LanternEvent::PickedUp => sound!("PickedUp"),
            LanternEvent::PutDown => sound!("PutDown"),
            LanternEvent::Thrown => sound!("Thrown"),
            LanternEvent::Splashed => sound!("Splashed"),
            LanternEvent::LanternLost => {
                sound!("LanternLost").with(Emitter::Ring(Art::SPARK), Anchor::Entity(0.0))
            }
        }
    }
}

pub fn draw_lantern(id: EntityId, painter: Painter<'_>, layer: &mut Layer) {
    let world = painter.world;
    let speed =
        world.state().loose.get(id).map(|loose| Point::from(loose.speed)).unwrap_or_default();
    let feet = Point::from(world.entities().lantern_box(id).bottom_centre())
        - speed * (1.0 - painter.between);
    let lantern = world.stage().entity(id);
    let frame = painter.looping(lamps::lantern_art(lantern.glow), lantern.cell);
    let is_afloat = world.state().loose.get(id).is_some_and(|it| it.is_afloat(world.stage()));
    let (swell, tilt) = (painter.seconds() * BOB_RATE + f32::from(id.0)).sin_cos();
    let (rise, roll) = if is_afloat { (FREEBOARD + BOB * swell, ROLL * tilt) } else { (0.0, 0.0) };
    let feet = feet - Point::new(0.0, rise);
    let sprite = Sprite::standing(feet.round(), frame, Ink::Glowing);
    // In flight its foot trails behind.
    layer.push(sprite.turned(feet.round().offset(0, -TILE_PIXELS / 2), speed.x * TILT + roll));
}
