//! What is written over a level: its name, the wisps, signs, key hints and the F3 overlay.

use std::time::Duration;

use super::screen::Moment;
use crate::level::Role;
use crate::level::campaign::{CHAPTERS, Stop};
use crate::scene::{Art, CANVAS, Ink, Layer, Point, Rect, Size, Sprite, View};
use crate::sim::{Aabb, Form, Pixel, TICKS_PER_SECOND, TILE, Ticks, World};
use crate::ui::{Align, Text, panel, theme, veil};

const BAR_HEIGHT: i32 = 24;
const MARGIN: i32 = 8;
const INTRO_SECONDS: f32 = 4.0;
const SIGN_WIDTH: i32 = 300;
const SIGN_LINES: usize = 12;

/// The level itself, and all that belongs to it rather than to the player's controls.
pub fn draw_world(world: &World, view: &mut View, moment: Moment, layers: &mut Vec<Layer>) {
    let picture = view.picture(world, moment.between);
    layers.extend([picture.backdrop, picture.level]);
    layers.extend(sign(world, view.corner(moment.between)));
    layers.extend([picture.ghost, top_bar(world)]);
    let curtain = view.curtain(world);
    layers.extend((curtain > 0.0).then(|| veil(curtain)));
    if let Some(frame_time) = moment.debug {
        layers.extend([view.boxes(world, moment.between), figures(world, frame_time)]);
    }
}

/// The seconds for which the name, the chapter and the key hints are still to be shown.
fn intro_left(elapsed: Ticks) -> f32 {
    INTRO_SECONDS - elapsed.0 as f32 / TICKS_PER_SECOND as f32
}

/// Announces a chapter over the first moments of its first level.
pub fn chapter_card(stop: Stop, elapsed: Ticks) -> Option<Layer> {
    let left = intro_left(elapsed);
    let opens_chapter = Stop::all().find(|other| other.chapter() == stop.chapter()) == Some(stop);
    (opens_chapter && left > 0.0).then(|| {
        let centre = Pixel::new(CANVAS.width / 2, 60);
        let mut layer = Layer::new(Rect::around(centre, Size::new(240, 44)));
        let number = Text::plain(&format!("Chapter {}", stop.chapter() + 1));
        number.draw(&mut layer, centre.offset(0, -18), Align::Centre, theme::TEXT.faded(left));
        layer
            .fill(Rect::around(centre.offset(0, -3), Size::new(110, 1)), theme::ACCENT.faded(left));
        Text::plain(CHAPTERS[stop.chapter()]).draw(
            &mut layer,
            centre,
            Align::Centre,
            theme::ACCENT.faded(left),
        );
        layer
    })
}

/// Past the first chapter the player knows the keys, so all but the lantern's soon go away.
pub fn key_hints(world: &World, stop: Option<Stop>) -> Layer {
    let moves = match world.player().form {
        Form::Solid => "{left} {right} run    {jump} jump    {down} drop",
        Form::Spirit => "{left} {right} drift    {jump} float    {down} dive",
    };
    let hands = match world.progress().carried {
        Some(_) => "    {use} put down, or throw while moving",
        None if world.things().lantern_in_reach(world.player()).is_some() => "    {use} pick up",
        None => "",
    };
    let is_known = stop.is_some_and(|stop| stop.chapter() > 0) && intro_left(world.elapsed()) < 0.0;
    let text = if is_known {
        hands.trim().to_owned()
    } else {
        format!("{moves}{hands}    {{restart}} retry    {{back}} pause")
    };
    let mut layer = Layer::new(Rect { top: CANVAS.height - BAR_HEIGHT, ..Rect::CANVAS });
    let anchor = Pixel::new(CANVAS.width / 2, CANVAS.height - 17);
    draw_on_plaque(&Text::with_keys(&text), anchor, &mut layer);
    layer
}

/// Scenery scrolls behind the bars, so their words need a backing.
fn draw_on_plaque(text: &Text, anchor: Pixel, layer: &mut Layer) {
    let size = text.size();
    if size.width > 0 {
        layer.fill(
            Rect::new(anchor.offset(-size.width / 2, 0), size).grown(3),
            theme::NIGHT.faded(0.7),
        );
        text.draw(layer, anchor, Align::Centre, theme::TEXT);
    }
}

fn top_bar(world: &World) -> Layer {
    let mut layer = Layer::new(Rect { bottom: BAR_HEIGHT, ..Rect::CANVAS });
    let shown = intro_left(world.elapsed());
    if let Some(name) = world.level().name.as_deref().filter(|_| shown > 0.0) {
        let name = Text::plain(name).wrapped(CANVAS.width * 3 / 4).cut_to(1);
        layer.fill(
            Rect::new(Pixel::new(MARGIN, 6), name.size()).grown(3),
            theme::NIGHT.faded((shown * 2.0).min(0.7)),
        );
        name.draw(&mut layer, Pixel::new(MARGIN, 6), Align::Left, theme::ACCENT.faded(shown * 2.0));
    }
    let total = world.stage().wisp_count();
    if total > 0 {
        let count = Text::plain(&format!("{}/{total}", world.progress().wisps.len()));
        let right = CANVAS.width - MARGIN;
        layer.fill(
            Rect { left: right - count.size().width - 18, top: 2, right: right + 3, bottom: 20 },
            theme::NIGHT.faded(0.7),
        );
        count.draw(&mut layer, Pixel::new(right, 6), Align::Right, theme::TEXT);
        layer.push(Sprite::centred(
            Pixel::new(right - count.size().width - 9, 10),
            Art::Wisp.frame(0),
            Ink::Glowing,
        ));
    }
    layer
}

/// The words of the nearest sign, beside it.
fn sign(world: &World, camera: Point) -> Option<Layer> {
    let ghost = world.player().body.aabb();
    let signs =
        world.stage().things_in(ghost.grown(TILE * 4, TILE * 4)).filter_map(|(_, thing)| {
            match &thing.role {
                Role::Sign { text } if !text.is_empty() => {
                    Some((Aabb::of_cell(thing.cell).centre(), text))
                }
                _ => None,
            }
        });
    let (post, text) = signs.min_by_key(|(post, _)| {
        (post.x - ghost.centre().x).abs() + (post.y - ghost.centre().y).abs()
    })?;
    let text = Text::with_keys(text).wrapped(SIGN_WIDTH).cut_to(SIGN_LINES);
    let board =
        Rect::new(Pixel::default(), Size::new(text.size().width + 16, text.size().height + 12));
    let mut layer = Layer::new(board);
    panel(&mut layer, board);
    text.draw(&mut layer, Pixel::new(board.centre().x, 6), Align::Centre, theme::TEXT);
    // Under the floor it is out of the ghost's way.
    let buried = world.level().tile(post.cell().offset(0, 1)).is_floor();
    let below = if buried { 18 } else { -board.bottom - 26 };
    let wanted = Point::from(post.pixel().offset(-board.right / 2, below)) - camera;
    let within = |at: f32, room: i32| at.min((room - MARGIN) as f32).max(MARGIN as f32);
    layer.position = Point::new(
        within(wanted.x, CANVAS.width - board.right),
        within(wanted.y, CANVAS.height - board.bottom - BAR_HEIGHT / 2),
    );
    Some(layer)
}

fn figures(world: &World, frame_time: Duration) -> Layer {
    let player = world.player();
    let (at, speed) = (
        Point::from(player.body.aabb().corner()),
        Point::from(player.speed) * TICKS_PER_SECOND as f32,
    );
    let lines = [
        format!("{} {}", player.form.name(), player.jump.state.name()),
        format!(
            "held {}  coyote {}  buffer {}",
            player.jump.held.0, player.jump.coyote.0, player.jump.buffer.0
        ),
        format!("at {:.2}, {:.2}  cell {}", at.x, at.y, player.centre().cell()),
        format!("speed {:.0}, {:.0} px/s", speed.x, speed.y),
        format!("tick {}", world.elapsed().0),
        format!("frame {:.1} ms", frame_time.as_secs_f32() * 1000.0),
    ];
    let mut layer = Layer::new(Rect::new(Pixel::new(MARGIN, BAR_HEIGHT), Size::new(200, 94)));
    let area = layer.area;
    panel(&mut layer, area);
    Text::plain(&lines.join("\n")).draw(
        &mut layer,
        area.corner().offset(8, 6),
        Align::Left,
        theme::TEXT,
    );
    layer
}
