//! The sun is in the sky, not in its cell.

use super::*;

impl Looks for Sun {
    const ICON: Art = art!("things/sun_icon");
    const IS_SHADED: bool = false;

    fn draw(_: EntityRef<'_, Self>, _: Painter<'_>, _: &mut Layer) {}

    fn feedback(event: Never) -> Feedback {
        match event {}
    }
}
