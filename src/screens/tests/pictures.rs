//! Whole pictures of levels, from the sprites to the pixels.

use itertools::Itertools;
use strum::VariantArray;

use crate::level::Place;
use crate::level::testing::level;
use crate::render::{Canvas, Rgba};
use crate::scene::editor_view::EditorView;
use crate::scene::{Accessibility, Layer, MapImage, Rect, Size, View};
use crate::sim::testing::play;
use crate::sim::{Event, Pixel, World};

const GARDEN: &str = include_str!("../../../levels/1-2-lamp.piao");
/// A room with a lamp in it, on a whole canvas.
fn hall(header: &str) -> String {
    let air = format!("{}\n", ".".repeat(40));
    let floor = format!("{}\n", "#".repeat(40));
    let lamp = format!("{:.<20}K{:.<19}\n", "", "");
    format!(
        "light: night\n{header}\n{}{lamp}{}P\n{}",
        air.repeat(12),
        air.repeat(4),
        floor.repeat(5)
    )
}

fn still(view: &mut EditorView, world: &World, area: Rect, seen: Rect) -> Vec<Rgba> {
    Canvas::default().composite(seen, &view.art(world, area, true, Accessibility::default()))
}

fn lightness(pixels: &[Rgba]) -> f32 {
    let sum: u32 = pixels.iter().flat_map(|pixel| &pixel[..3]).map(|&it| u32::from(it)).sum();
    sum as f32 / (3 * pixels.len()) as f32
}

#[test]
fn ground_looks_the_same_however_it_came_into_view() {
    let (world, seen) =
        (World::new(level(GARDEN)), Rect::new(Pixel::new(900, 330), Size::new(300, 240)));
    let fresh = still(&mut EditorView::default(), &world, seen, seen);
    let mut view = EditorView::default();
    for (x, y) in [(-700, 90), (-333, -41), (-37, -120), (-1, -3)] {
        let area = Rect::new(seen.corner().offset(x, y), Size::new(641, 361));
        let pixels = still(&mut view, &world, area, seen);
        assert!(area.union(seen) != area || pixels == fresh, "from {x}, {y}");
    }
}

#[test]
fn the_map_and_the_editor_show_the_same_picture_reflections_and_all() {
    let world = World::new(level(&hall("water: 0,19 to 39,22")));
    let seen = Rect::new(Pixel::new(200, 300), Size::new(256, 64));
    let map = MapImage { world: &world, route: &[], traps: &[] }.layers(seen, 1);
    let edited = still(&mut EditorView::default(), &world, Rect::CANVAS.grown(16), seen);
    assert!(Canvas::default().composite(seen, &map) == edited);
}

#[test]
fn an_edit_leaves_nothing_of_the_old_picture() {
    let [before, after] = ["", "place: pagoda"].map(|it| World::new(level(&hall(it))));
    let mut view = EditorView::default();
    let old = still(&mut view, &before, Rect::CANVAS, Rect::CANVAS);
    view.invalidate();
    let new = still(&mut view, &after, Rect::CANVAS, Rect::CANVAS);
    assert!(
        new != old && new == still(&mut EditorView::default(), &after, Rect::CANVAS, Rect::CANVAS)
    );
}

#[test]
fn in_every_place_lamplight_is_warmer_than_the_dark_and_the_picture_is_opaque() {
    let pool = Rect::around(Pixel::new(328, 200), Size::new(100, 100));
    for &place in Place::VARIANTS {
        let [lit, dark] = ["", "blinker: phase 60"].map(|phase| {
            let world =
                World::new(level(&hall(&format!("place: {}\n{phase}", <&str>::from(place)))));
            let pixels = still(&mut EditorView::default(), &world, pool, pool);
            assert!(pixels.iter().all(|pixel| pixel[3] == u8::MAX), "{place:?}");
            pixels.iter().map(|pixel| i32::from(pixel[0]) - i32::from(pixel[2])).sum::<i32>()
                / pixels.len() as i32
        });
        assert!(lit > dark + 25, "{place:?}: {lit} against {dark}");
    }
}

#[test]
fn in_every_place_the_light_shows_right_out_to_its_edge_far_from_the_ghost() {
    // Just inside the rim, on the side away from the ghost.
    let band = Rect::new(Pixel::new(328 + 9 * 16 - 20, 176), Size::new(8, 48));
    for (&place, air) in Place::VARIANTS.iter().cartesian_product([".", ","]) {
        let [lit, dark] = [0, 60].map(|phase| {
            let header =
                format!("place: {}\nblinker: radius 9, phase {phase}", <&str>::from(place));
            let world = World::new(level(&hall(&header).replace('.', air)));
            still(&mut EditorView::default(), &world, band, band)
        });
        let channels = lit.as_flattened().iter().zip(dark.as_flattened());
        let change = channels.map(|(lit, dark)| usize::from(lit.abs_diff(*dark))).sum::<usize>();
        assert!(change / lit.len() >= 24, "{place:?} on {air}: {}", change / lit.len());
    }
}

#[test]
fn a_death_does_not_flash_the_night() {
    let run = play(&hall("blinker: radius 1").replace("P\n", "P.....^\n"), "right:50");
    assert!(run.0.iter().any(|moment| moment.events.contains(&Event::Died)));
    let (mut view, sky) =
        (View::new(&run.0[0].world), Rect::new(Pixel::new(0, 150), Size::new(200, 60)));
    let seen = run.0.iter().take_while(|it| !it.events.contains(&Event::Respawned)).map(|moment| {
        view.watch(&moment.world, &moment.events);
        let picture = view.picture(&moment.world, 1.0);
        lightness(&Canvas::default().composite(sky, &[picture.backdrop, picture.level]))
    });
    let seen = seen.collect_vec();
    assert!(seen.iter().tuple_windows().all(|(a, b)| (a - b).abs() < 2.0), "{seen:?}");
}

#[test]
fn reduced_flashing_spreads_a_blink_over_many_frames() {
    // The blinker goes out after one second, and comes on again after two.
    let run = play(&hall("blinker: period 2, radius 9"), "none:160");
    let pool = Rect::around(Pixel::new(400, 170), Size::new(60, 60));
    let largest_step = |less_flashing| {
        let (mut view, mut canvas) = (View::at_rest(&run.0[0].world), Canvas::default());
        view.set_accessibility(Accessibility {
            less_flashing,
            high_contrast: true,
            ..Default::default()
        });
        let frames = run.0.iter().map(|moment| {
            view.watch(&moment.world, &moment.events);
            let picture = view.picture(&moment.world, 1.0);
            lightness(&canvas.composite(pool, &[picture.backdrop, picture.level]))
        });
        frames.tuple_windows().map(|(before, after)| (after - before).abs()).fold(0.0, f32::max)
    };
    let [sudden, faded] = [false, true].map(largest_step);
    assert!(sudden > 30.0 && faded < sudden / 6.0, "{sudden} and {faded}");
}

#[test]
fn high_contrast_leaves_out_scenery_and_weather() {
    let world = World::new(level(&hall("blinker: phase 60\nweather: storm mist")));
    let plain = Accessibility { high_contrast: true, ..Default::default() };
    let layers = EditorView::default().art(&world, Rect::CANVAS, false, plain);
    let beside_the_floor = Rect::new(Pixel::new(500, 200), Size::new(140, 60));
    assert!(Canvas::default().composite(beside_the_floor, &layers).iter().all_equal());
}

#[test]
fn the_editor_s_tiles_join_up_and_an_edit_changes_only_those_near_it() {
    let text = hall("water: 0,19 to 39,22");
    let [before, after] = [&text, &text.replacen('.', "#", 1)].map(|it| World::new(level(it)));
    let (mut view, plain) = (EditorView::default(), Accessibility::default());
    let seen = Rect::new(Pixel::default(), Size::new(640, 368));
    let areas = seen.tiles(Pixel::default(), Size::new(320, 320)).collect_vec();
    view.keep(seen);
    let tiles = areas.iter().map(|&area| view.tile(&before, area, None, true, plain)).collect_vec();
    let whole = still(&mut EditorView::default(), &before, seen, seen);
    assert!(Canvas::default().composite(seen, &tiles) == whole);

    view.invalidate();
    assert!(
        tiles
            .iter()
            .all(|old| view.tile(&before, old.area, Some(old.clone()), true, plain) == *old)
    );
    view.invalidate();
    let is_kept = |old: &Layer| view.tile(&after, old.area, Some(old.clone()), true, plain) == *old;
    let kept = tiles.iter().map(is_kept).collect_vec();
    assert!(!kept[0] && kept[1], "{kept:?}");
}

/// A bare floor under an open sky.
fn field(header: &str, columns: usize, rows: usize) -> String {
    let (sky, floor) = (".\n".repeat(rows - 2), "#".repeat(columns));
    format!("{header}\nscatter: off\nweather: clear\n{sky}.....P\n{floor}\n")
}

#[test]
fn a_level_smaller_than_the_view_plays_with_no_roof_or_wall_that_its_map_lacks() {
    let sizes = [(60, 18), (60, 22), (24, 12), (24, 40), (8, 8)];
    for ((columns, rows), header) in sizes.into_iter().cartesian_product(["", "0,0: sun"]) {
        let world = World::new(level(&field(header, columns, rows)));
        let played = View::new(&world).picture(&world, 1.0).level;
        let image = MapImage { world: &world, route: &[], traps: &[] };
        let [_, mapped] = image.layers(Rect::new(Pixel::default(), image.size()), 1);
        for layer in [played, mapped] {
            let mut canvas = Canvas::default();
            canvas.show(&layer);
            // Clear of the ghost, and of the sun's icon.
            let is_sky = |at: &Pixel| at.y < image.size().height - 64 && at.x.max(at.y).abs() > 32;
            let mut pixels = layer.area.pixels().zip(canvas.pixels());
            let solid = pixels.find(|(at, pixel)| is_sky(at) && pixel[3] == u8::MAX);
            assert_eq!(solid, None, "{columns} x {rows} {header}");
        }
    }
}

#[test]
fn the_open_top_of_a_low_level_glints_once_the_ghost_is_near() {
    let run = play(&field("light: night", 60, 18), "jump:240");
    let over_the_ghost = [&run.0[0].world, run.world()].map(|world| {
        let (layer, mut canvas) = (View::new(world).picture(world, 1.0).level, Canvas::default());
        canvas.show(&layer);
        let pixel = Pixel::new(world.player().centre().pixel().x, -1);
        lightness(&canvas.pixels()[layer.area.index_of(pixel)..][..1])
    });
    assert!(over_the_ghost[0] < 30.0 && over_the_ghost[1] > 150.0, "{over_the_ghost:?}");
}

#[test]
fn a_route_stands_out_in_every_place_by_day_and_by_night() {
    for (&place, light) in Place::VARIANTS.iter().cartesian_product(["day", "night"]) {
        let header = format!("place: {}\nlight: {light}", <&str>::from(place));
        let run = play(&field(&header, 40, 24), "right+jump:60");
        let route = run.0.iter().map(|moment| moment.world.pose()).collect_vec();
        let seen = Rect::new(Pixel::new(128, 160), Size::new(48, 208));
        let [bare, marked] = [&[], route.as_slice()].map(|route| {
            let layers = MapImage { world: &run.0[0].world, route, traps: &[] }.layers(seen, 1);
            Canvas::default().composite(seen, &layers)
        });
        for x in seen.left..seen.right {
            let column = (seen.top..seen.bottom).map(|y| seen.index_of(Pixel::new(x, y)));
            let change = |at: usize| (lightness(&[bare[at]]) - lightness(&[marked[at]])).abs();
            assert!(column.filter(|&at| change(at) > 64.0).count() >= 2, "{header} at {x}");
        }
    }
}
