//! The line above the palette: what the pointer can do where it is, and a measure.

use super::EditorScreen;
use super::buttons::{EditorButton, command_words};
use crate::editor::{BodyDrag, Flip, Handle, Overlay, PalettePage, Part, Tool, adjustable_at};
use crate::level::setting::{LinkEnd, path_length};
use crate::level::{AnyMechanic, Region};
use crate::screens::shared::*;

/// In pixels.
const MARGIN: i32 = 4;

impl EditorScreen {
    pub(super) fn draw_tip(&self, layer: &mut Layer, context: &Context) {
        let bar = self.layout.tip_bar;
        let y = bar.centre().y + 1;
        let status = Text::plain(&self.status(context.words()).unwrap_or_default());
        status.draw(layer, Pixel::new(bar.right - MARGIN, y), Align::Right, Tone::Dim);
        let tip = self.tip(context).fitted(bar.size().width - 3 * MARGIN - status.size().width);
        tip.draw(layer, Pixel::new(MARGIN, y), Align::Left, Tone::Dim);
    }

    fn tip(&self, context: &Context) -> Text {
        let (words, tools) = (context.words(), &self.tools);
        let is_at_level = self.is_pointing_at_the_level(context);
        let handle = tools.handle_at(self.camera.cell_at(self.pointer));
        let row_help = self.inspector(context).and_then(|it| it.help_at(self.pointer, words));
        let caps = |command: Command| command.caps(context.prompts().layout);
        match (self.button_at(self.pointer, context), row_help, handle) {
            (Some(EditorButton::Tune(_)), ..) if context.settings().music.get() == 0 => {
                Text::plain(&words.mood_muted)
            }
            (Some(button), ..) => {
                let keys = button.command().map(caps).unwrap_or_default();
                let tip = &button.words(words)[1];
                if keys.is_empty() { Text::plain(tip) } else { Text::with_caps(keys, tip) }
            }
            _ if self.is_on_the_navigator(context) => Text::plain(&words.tip_overview),
            _ if tools.is_pasting() => {
                let flips = [Flip::Sideways, Flip::UpsideDown].map(Command::Flip);
                let flips = flips.map(|it| Text::with_caps(caps(it), command_words(it, words)[0]));
                Text::spaced([Text::plain(&words.tip_pasting)].into_iter().chain(flips))
            }
            (_, Some(help), _) => Text::plain(&help),
            _ if is_at_level && self.is_on_an_edge() => Text::plain(&words.tip_resize),
            (.., Some(handle)) if is_at_level && !tools.is_busy() => {
                Text::plain(&self.handle_tip(handle, words))
            }
            _ if tools.page.is_for_overlays() && tools.tool != Tool::Select => {
                Text::plain(&self.overlay_tip(is_at_level, words))
            }
            _ => Text::plain(&self.tool_tip(is_at_level, words)),
        }
    }

    fn tool_tip(&self, is_at_level: bool, words: &Words) -> String {
        let tools = &self.tools;
        let under = tools.document.level().grid.get(self.camera.cell_at(self.pointer));
        let in_use = match tools.tool {
            Tool::Eraser if is_at_level && !tools.is_busy() && under == Some(&Kind::Indoors) => {
                return words.tip_bare_wall.clone();
            }
            Tool::Pencil if tools.removes_walls => EditorButton::NoWall,
            Tool::Pencil if tools.brush.kind != Kind::Brick => {
                EditorButton::Brush(tools.brush.kind)
            }
            tool => EditorButton::Command(Command::Tool(tool)),
        };
        let [_, help] = in_use.words(words);
        help
    }

    /// On the pages for scenery and waypoints.
    fn overlay_tip(&self, is_at_level: bool, words: &Words) -> String {
        let tools = &self.tools;
        let grip = tools.grip_at(self.camera.cell_at(self.pointer), self.picture_under_pointer());
        let grip = grip.filter(|_| is_at_level && !tools.is_busy());
        let tip = match (tools.tool, grip) {
            (Tool::Eraser, _) => &words.tip_erase_overlay,
            (Tool::Picker, _) => &words.tip_pick_piece,
            (_, Some(grip)) if grip.fixed_corner.is_some() => &words.tip_resize_water,
            (_, Some(_)) => &words.tip_move_overlay,
            (Tool::Pencil, _) if tools.page == PalettePage::Waypoints => {
                let before = match tools.chosen {
                    Some(Overlay::Waypoint(index)) => index + 1,
                    _ => tools.document.level().info.waypoints.len(),
                };
                let count = before + usize::from(!tools.is_busy());
                return words.format(Msg::TipAddWaypoint { count });
            }
            (Tool::Pencil, _) if tools.stamp.piece.is_none() => &words.scenery_water_help,
            (Tool::Pencil, _) => &words.tip_place_piece,
            _ if tools.page == PalettePage::Waypoints => &words.tip_move_overlay,
            _ => &words.tip_choose_piece,
        };
        tip.clone()
    }

    fn handle_tip(&self, Handle { entity, part }: Handle, words: &Words) -> String {
        let (level, cell) = (self.tools.document.level(), self.camera.cell_at(self.pointer));
        let drag = entity.get(level).and_then(BodyDrag::of).map(|drag| match drag {
            BodyDrag::Path => &words.tip_path,
            BodyDrag::Radius => &words.tip_light,
            BodyDrag::Angle => &words.tip_sun,
            BodyDrag::Region => &words.tip_region,
        });
        let is_shared =
            self.tools.inspected == Some(entity) && adjustable_at(level, cell).nth(1).is_some();
        let (first, second) = match (part, entity.kind.link_end(), drag) {
            (Part::PathEnd, ..) => (&words.tip_path_end, Some(&words.tip_move)),
            (Part::PathCorner(_), ..) => (&words.tip_path_corner, None),
            (Part::PathLeg(_), ..) => (&words.tip_path_leg, None),
            (Part::FarCorner | Part::SideCorner, ..) => (&words.tip_region, None),
            (_, None, None) => (&words.tip_move, None),
            (_, Some(LinkEnd::Control), _) => (&words.tip_link, Some(&words.tip_move)),
            (_, Some(LinkEnd::Target), None) => (&words.tip_link_back, None),
            (_, end, Some(drag)) => {
                (drag, Some(end.map_or(&words.tip_move, |_| &words.tip_linkable)))
            }
        };
        let second = if is_shared { Some(&words.tip_shared_cell) } else { second };
        second.map_or(first.clone(), |second| format!("{first} {second}"))
    }

    /// The size of what is being dragged, or else the pointer's cell.
    fn status(&self, words: &Words) -> Option<String> {
        let (tools, cell) = (&self.tools, self.camera.cell_at(self.pointer));
        let size = |region: Region| format!("{} x {}", region.size().column, region.size().row);
        let dragged = self.inspected_entity().filter(|_| tools.is_dragging());
        let measure = dragged.and_then(|entity| match &entity.mechanic {
            AnyMechanic::Sun(sun) => Some(format!("{}°", sun.from.0)),
            // What a chase is planned by.
            AnyMechanic::Pursuer(pursuer) if !entity.path.is_empty() => {
                let count = (path_length(&entity.path) as usize).div_ceil(pursuer.speed.0 as usize);
                Some(words.format(Msg::FieldSeconds { count }))
            }
            _ => (entity.region.first != entity.region.last).then(|| size(entity.region)),
        });
        let is_on_a_cell = self.layout.view.contains(self.pointer)
            && tools.document.level().bounds().contains(cell);
        let water = tools.chosen.filter(|it| matches!(it, Overlay::Water(_)));
        let water = water.and_then(|it| it.region(tools.document.level()));
        (tools.new_frame().or(tools.selection).or(water).map(size))
            .or(measure)
            .or(is_on_a_cell.then(|| cell.to_string()))
    }
}
