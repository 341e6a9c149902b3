//! A cue is a scripted moment. It fires once: when its link comes on or, with no link, when the
//! ghost enters its region.

use super::*;

const DELAY: Setting = Setting::number("delay", Unit::Seconds, 0, 120).with_default(0);
const SHAKE: Setting = Setting::new("shake", ValueType::Flag);
const FLASH: Setting = Setting::number("flash", Unit::Seconds, 1, 60);
const CAMERA: Setting = Setting::number("camera", Unit::Seconds, 1, 60);
const SCENE: Setting = Setting::number("scene", Unit::Seconds, 1, 60);
const SETTINGS: &[Setting] = &[LINK, DELAY, SHAKE, FLASH, CAMERA, SCENE, MUSIC, WHO, TEXT];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    pub delay: Seconds,
    pub shakes: bool,
    /// How long the whole level is lit.
    pub flash: Option<Seconds>,
    /// How long the camera looks at the cue.
    pub camera: Option<Seconds>,
    /// How long a cutscene lasts.
    pub scene: Option<Seconds>,
    pub music: Option<MusicChoice>,
    /// With nobody named, the ghost speaks.
    pub who: Option<Figure>,
    pub text: String,
}

impl Mechanic for Cue {
    const DESCRIPTION: Description = Description::new('Q', "cue", Placement::Zone, SETTINGS);

    fn new(properties: &Properties) -> Self {
        Self {
            delay: properties.seconds(DELAY).unwrap_or_default(),
            shakes: properties.has(SHAKE),
            flash: properties.seconds(FLASH),
            camera: properties.seconds(CAMERA),
            scene: properties.seconds(SCENE),
            music: properties.choice(MUSIC),
            who: properties.choice(WHO),
            text: properties.text(TEXT).unwrap_or_default().to_owned(),
        }
    }

    fn lint(&self, _: LintContext) -> Option<Lint> {
        let idle = Self { delay: self.delay, who: self.who, ..Self::default() };
        (*self == idle).then_some(Lint::IdleCue)
    }
}
