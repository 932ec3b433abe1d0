//! The poses, as angles of the joints that `art/README.md` describes.

use tiny_skia::Transform;

use crate::games::arena::rules::stance::Stance;

const FEET: (f32, f32) = (120.0, 262.0);
const HIPS: (f32, f32) = (120.0, 200.0);
const NECK: (f32, f32) = (120.0, 126.0);
const THIGH: (f32, f32) = (106.0, 204.0);
const SHOULDER: (f32, f32) = (94.0, 142.0);
const HAND: (f32, f32) = (94.0, 192.0);
const GRIP: (f32, f32) = (210.0, 190.0);
const SHIELD: (f32, f32) = (36.0, 190.0);
const BETWEEN_LEGS: f32 = 28.0;
const BETWEEN_SHOULDERS: f32 = 52.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Pose {
    Ready,
    Strike,
    Feint,
    Parry,
    Hit,
    Down,
    Victory,
}

/// Angles are in degrees, clockwise. Each pair has the shield's side first, and then the weapon's.
struct Joints {
    shift: (f32, f32),
    /// The whole figure's angle, around its feet.
    tilt: f32,
    torso: f32,
    head: f32,
    arms: [f32; 2],
    legs: [f32; 2],
    /// The weapon's angle from upright, whatever the arm does.
    weapon: f32,
}

impl From<Stance> for Pose {
    fn from(stance: Stance) -> Self {
        match stance {
            Stance::Strike => Self::Strike,
            Stance::Feint => Self::Feint,
            Stance::Parry => Self::Parry,
        }
    }
}

impl Pose {
    fn joints(self) -> Joints {
        let (shift, tilt, torso, head, arms, legs, weapon) = match self {
            Self::Ready => ((0.0, 2.0), 0.0, 3.0, -2.0, [22.0, -58.0], [12.0, -10.0], 16.0),
            Self::Strike => ((26.0, 10.0), 0.0, 16.0, -10.0, [55.0, -104.0], [42.0, -32.0], 72.0),
            Self::Feint => ((-6.0, 8.0), 0.0, -13.0, 8.0, [60.0, -30.0], [26.0, -30.0], 112.0),
            Self::Parry => ((-6.0, 7.0), 0.0, -6.0, 8.0, [-84.0, -100.0], [28.0, -20.0], 12.0),
            Self::Hit => ((-18.0, 0.0), -13.0, -12.0, -10.0, [85.0, -112.0], [4.0, -34.0], 40.0),
            Self::Down => ((70.0, -26.0), -86.0, 0.0, 14.0, [-12.0, -26.0], [-4.0, -26.0], 172.0),
            Self::Victory => ((0.0, -8.0), 0.0, -3.0, -6.0, [118.0, -128.0], [14.0, -14.0], 18.0),
        };
        Joints { shift, tilt, torso, head, arms, legs, weapon }
    }

    fn face(self) -> &'static str {
        match self {
            Self::Ready => "face-calm",
            Self::Strike | Self::Parry => "face-fierce",
            Self::Feint => "face-sly",
            Self::Hit => "face-hurt",
            Self::Down => "face-out",
            Self::Victory => "face-happy",
        }
    }

    /// A figure's groups from back to front, each with where it goes when the feet are at the origin.
    pub(super) fn layers(self, scale: f32, has_a_bow: bool) -> Vec<(&'static str, Transform)> {
        let Joints { shift, tilt, torso, head, arms, legs, weapon } = self.joints();
        // A bow is aimed, and not swung.
        let weapon = if has_a_bow && self != Self::Down { weapon / 8.0 } else { weapon };
        let turned = |limb: Transform, angle, (x, y)| limb.pre_concat(Transform::from_rotate_at(angle, x, y));
        let standing = Transform::from_scale(scale, scale).pre_translate(shift.0 - FEET.0, shift.1 - FEET.1);
        let whole = turned(standing, tilt, (FEET.0, FEET.1 - 12.0));
        let body = turned(whole, torso, HIPS);
        let head = turned(body, head, NECK);
        // A parry brings the shield's shoulder round to the front.
        let reach = if self == Self::Parry { 34.0 } else { 0.0 };
        let shield_arm = turned(body.pre_translate(reach, 0.0), arms[0], SHOULDER);
        let weapon_arm = turned(body.pre_translate(BETWEEN_SHOULDERS, 0.0), arms[1], SHOULDER);
        let held =
            |arm, angle, (x, y): (f32, f32)| turned(arm, angle, HAND).pre_translate(HAND.0 - x, HAND.1 - y);
        let layers = [
            ("back", body),
            ("back-hair", head),
            ("leg", turned(whole.pre_translate(BETWEEN_LEGS, 0.0), legs[1], THIGH)),
            ("leg", turned(whole, legs[0], THIGH)),
            ("torso", body),
            ("weapon", held(weapon_arm, weapon - arms[1] - torso, GRIP)),
            ("head", head),
            (self.face(), head),
            ("hair", head),
            ("arm", weapon_arm),
            ("arm", shield_arm),
            ("shield", held(shield_arm, -arms[0], SHIELD)),
        ];
        // A cape would hang into the ground.
        layers[usize::from(self == Self::Down)..].to_vec()
    }

    /// The same for a figure that has no joints and faces left, and so can only lean.
    pub(super) fn rigid_layers(self, scale: f32) -> Vec<(&'static str, Transform)> {
        const FEET: (f32, f32) = (180.0, 310.0);
        let (groups, tilt): (&[_], _) = match self {
            Self::Ready => (&["body", "face-calm"], 0.0),
            Self::Strike => (&["body", "face-fierce"], -7.0),
            Self::Feint | Self::Parry | Self::Victory => (&["body", "face-fierce"], 0.0),
            Self::Hit => (&["body", "face-hurt"], 5.0),
            Self::Down => (&["fallen"], 0.0),
        };
        let placing = Transform::from_scale(scale, scale).pre_rotate(tilt).pre_translate(-FEET.0, -FEET.1);
        groups.iter().map(|&group| (group, placing)).collect()
    }
}
